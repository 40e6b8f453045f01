//! Ratings worked out again from the results, with skillratings alone.

use std::collections::HashMap;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use sqlx::Row;
use sqlx::any::AnyRow;

use super::audit::Audit;
use super::stored;
use crate::harness::Database;

#[derive(Clone, Copy, Debug, Default)]
struct Standing {
    rating: Glicko2Rating,
    wins: i64,
    losses: i64,
}

impl Audit {
    /// Everyone plays on one server only.
    pub(super) async fn ratings(&mut self, database: &Database) {
        let query = "SELECT won.game, won.player, won.opponent,
                            won.rating_after AS winner, lost.rating_after AS loser
                     FROM results won JOIN results lost ON lost.game = won.game AND lost.won = 0
                     WHERE won.won = 1 AND won.rating_after IS NOT NULL ORDER BY won.ended_at";
        let mut table = HashMap::<i64, Standing>::new();
        for row in stored::rows(database, query).await {
            let ids: [i64; 2] = [row.get("player"), row.get("opponent")];
            let [mut winner, mut loser] = ids.map(|id| table.get(&id).copied().unwrap_or_default());
            (winner.rating, loser.rating) =
                glicko2(&winner.rating, &loser.rating, &Outcomes::WIN, &Glicko2Config::new());
            (winner.wins, loser.losses) = (winner.wins + 1, loser.losses + 1);
            table.extend(ids.into_iter().zip([winner, loser]));
            if !(is(&row, "winner", winner.rating.rating) && is(&row, "loser", loser.rating.rating))
            {
                let game: i64 = row.get("game");
                self.complaints.push(format!("game {game} should give {winner:?} and {loser:?}"));
            }
        }

        for row in stored::rows(database, "SELECT * FROM standings").await {
            let player: i64 = row.get("player");
            let due = table.remove(&player);
            let right = due.is_some_and(|Standing { rating, wins, losses }| {
                is(&row, "rating", rating.rating)
                    && is(&row, "deviation", rating.deviation)
                    && is(&row, "volatility", rating.volatility)
                    && (wins, losses) == (row.get("wins"), row.get("losses"))
            });
            self.count("standings recomputed", 1);
            self.complaints.extend((!right).then(|| format!("{player} should stand at {due:?}")));
        }
        self.complaints.extend(table.keys().map(|player| format!("{player} has no standing")));
    }
}

fn is(row: &AnyRow, column: &str, value: f64) -> bool {
    (row.get::<f64, _>(column) - value).abs() < 1e-6
}

//! Results, and the standings that they add up to.

use super::sql::{Row, sql};
use super::{Result, Transaction};
use crate::game::Tally;
use crate::league::{Rating, Standing, Table};
use crate::model::{GameId, Level, PlayerId, RatingChange, Realm, Timestamp};

/// How one player fared in one game.
pub struct GameResult {
    pub game: GameId,
    pub realm: Realm,
    pub player: PlayerId,
    pub opponent: PlayerId,
    pub ended_at: Timestamp,
    pub won: bool,
    /// The player won by sinking every ship.
    pub sank_all: bool,
    /// The computer's, if it was the opponent.
    pub level: Option<Level>,
    pub tally: Tally,
    pub classic: bool,
    pub rating: Option<RatingChange>,
    /// The run of wins after a rated game.
    pub streak: Option<u32>,
}

impl Transaction {
    /// A player's standing in the present season.
    pub async fn standing(&mut self, realm: Realm, player: PlayerId) -> Result<Option<Standing>> {
        let select = "SELECT * FROM standings WHERE realm = $1 AND player = $2
                      AND season = (SELECT season FROM realms WHERE id = $1)";
        sql(select).bind(realm).bind(player).first(self.connection(), read_standing).await
    }

    pub async fn save_standing(
        &mut self,
        realm: Realm,
        player: PlayerId,
        standing: &Standing,
    ) -> Result<()> {
        let upsert = sql("INSERT INTO standings (realm, season, player, rating, deviation, volatility, wins, losses,
                              played_at, settled_until, best, best_settled, shots, hits, streak, best_streak)
                          VALUES ($1, (SELECT season FROM realms WHERE id = $1), $2, $3, $4, $5, $6, $7, $8, $9,
                                  $10, $11, $12, $13, $14, $15)
                          ON CONFLICT (realm, season, player) DO UPDATE
                          SET rating = $3, deviation = $4, volatility = $5, wins = $6, losses = $7,
                              played_at = $8, settled_until = $9, best = $10, best_settled = $11, shots = $12,
                              hits = $13, streak = $14, best_streak = $15")
        .bind(realm)
        .bind(player)
        .bind(standing.rating.rating)
        .bind(standing.rating.deviation)
        .bind(standing.rating.volatility)
        .bind(standing.wins)
        .bind(standing.losses)
        .bind(standing.played_at)
        .bind(standing.settled_until())
        .bind(standing.best)
        .bind(standing.best_settled)
        .bind(standing.tally.shots)
        .bind(standing.tally.hits)
        .bind(standing.streak)
        .bind(standing.best_streak);
        self.write(upsert).await
    }

    /// Without a standing, the player is in none of the season's tables.
    pub async fn remove_standing(&mut self, realm: Realm, player: PlayerId) -> Result<()> {
        let delete = sql("DELETE FROM standings WHERE realm = $1 AND player = $2
                          AND season = (SELECT season FROM realms WHERE id = $1)");
        self.write(delete.bind(realm).bind(player)).await
    }

    /// Counts a player's opponents of this season in the results, as far as a table needs.
    pub async fn count_opponents(&mut self, realm: Realm, player: PlayerId) -> Result<()> {
        let update = sql("UPDATE standings SET opponents = (
                              SELECT COUNT(*) FROM (
                                  SELECT DISTINCT opponent FROM results
                                  WHERE realm = $1 AND player = $2 AND rating_after + 0 IS NOT NULL
                                    AND season = (SELECT season FROM realms WHERE id = $1) LIMIT $3) met)
                          WHERE realm = $1 AND player = $2 AND season = (SELECT season FROM realms WHERE id = $1)");
        self.write(update.bind(realm).bind(player).bind(Table::OPPONENTS)).await
    }

    pub async fn insert_result(&mut self, result: &GameResult) -> Result<()> {
        let insert = sql("INSERT INTO results (game, player, opponent, realm, season, ended_at, won, shots, hits,
                                               classic, rating_before, rating_after, streak, level, sank_all)
                          VALUES ($1, $2, $3, $4, (SELECT season FROM realms WHERE id = $4), $5, $6, $7, $8, $9,
                                  $10, $11, $12, $13, $14)")
        .bind(result.game)
        .bind(result.player)
        .bind(result.opponent)
        .bind(result.realm)
        .bind(result.ended_at)
        .bind(result.won)
        .bind(result.tally.shots)
        .bind(result.tally.hits)
        .bind(result.classic)
        .bind(result.rating.map(|change| change.before))
        .bind(result.rating.map(|change| change.after))
        .bind(result.streak)
        .bind(result.level)
        .bind(result.sank_all);
        self.write(insert).await
    }
}

pub(super) fn read_standing(row: &Row) -> Result<Standing> {
    Ok(Standing {
        rating: Rating {
            rating: row.get("rating")?,
            deviation: row.get("deviation")?,
            volatility: row.get("volatility")?,
        },
        best: row.get("best")?,
        best_settled: row.get("best_settled")?,
        tally: Tally { shots: row.get("shots")?, hits: row.get("hits")? },
        streak: row.get("streak")?,
        best_streak: row.get("best_streak")?,
        wins: row.get("wins")?,
        losses: row.get("losses")?,
        played_at: row.get("played_at")?,
    })
}

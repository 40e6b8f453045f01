//! Results, the ratings that follow from them, and the table.

use super::sql::{Row, sql};
use super::{Fault, Store, Transaction};
use crate::game::Tally;
use crate::league::{Rating, Standing};
use crate::model::{GameId, PlayerId, RatingChange, Realm, Timestamp};

/// How one player fared in one game.
pub struct GameResult {
    pub game: GameId,
    pub realm: Realm,
    pub player: PlayerId,
    pub opponent: PlayerId,
    pub ended_at: Timestamp,
    pub won: bool,
    pub tally: Tally,
    pub classic: bool,
    pub rating: Option<RatingChange>,
}

/// A line of the table.
pub struct Ranked {
    pub place: u32,
    /// How many lines the whole table has.
    pub of: u32,
    pub player: PlayerId,
    pub name: Option<String>,
    pub rating: f64,
    pub provisional: bool,
    pub wins: u32,
    pub losses: u32,
}

impl Store {
    /// The lines from place `first` to place `last`, and `caller`'s own wherever it is.
    pub async fn table(
        &self,
        realm: Realm,
        (first, last): (u32, u32),
        caller: PlayerId,
        now: Timestamp,
    ) -> Result<Vec<Ranked>, Fault> {
        sql("SELECT t.*, m.name FROM (
                 SELECT player, rating, wins, losses, settled_until, COUNT(*) OVER () AS lines,
                        ROW_NUMBER() OVER (ORDER BY settled_until <= $2, rating DESC, player) AS place
                 FROM standings
                 WHERE realm = $1 AND season = (SELECT season FROM realms WHERE id = $1)
             ) t
             LEFT JOIN members m ON m.realm = $1 AND m.player = t.player
             WHERE t.place BETWEEN $3 AND $4 OR t.player = $5
             ORDER BY t.place")
        .bind(realm)
        .bind(now)
        .bind(first)
        .bind(last)
        .bind(caller)
        .all(&self.reader, |row| {
            Ok(Ranked {
                place: row.get("place")?,
                of: row.get("lines")?,
                player: row.get("player")?,
                name: row.get("name")?,
                rating: row.get("rating")?,
                provisional: row.get::<Timestamp>("settled_until")? <= now,
                wins: row.get("wins")?,
                losses: row.get("losses")?,
            })
        })
        .await
    }
}

impl Transaction {
    /// In the present season.
    pub async fn standing(
        &mut self,
        realm: Realm,
        player: PlayerId,
    ) -> Result<Option<Standing>, Fault> {
        sql("SELECT * FROM standings
             WHERE realm = $1 AND season = (SELECT season FROM realms WHERE id = $1) AND player = $2")
        .bind(realm)
        .bind(player)
        .first(&mut *self.inner, read_standing)
        .await
    }

    pub async fn save_standing(
        &mut self,
        realm: Realm,
        player: PlayerId,
        standing: &Standing,
    ) -> Result<(), Fault> {
        sql("INSERT INTO standings (realm, season, player, rating, deviation, volatility, wins, losses,
                                    played_at, settled_until)
             VALUES ($1, (SELECT season FROM realms WHERE id = $1), $2, $3, $4, $5, $6, $7, $8, $9)
             ON CONFLICT (realm, season, player) DO UPDATE
             SET rating = $3, deviation = $4, volatility = $5, wins = $6, losses = $7,
                 played_at = $8, settled_until = $9")
        .bind(realm)
        .bind(player)
        .bind(standing.rating.rating)
        .bind(standing.rating.deviation)
        .bind(standing.rating.volatility)
        .bind(standing.wins)
        .bind(standing.losses)
        .bind(standing.played_at)
        .bind(standing.settled_until())
        .run(&mut *self.inner)
        .await
        .map(drop)
    }

    pub async fn insert_result(&mut self, result: &GameResult) -> Result<(), Fault> {
        sql("INSERT INTO results (game, player, opponent, realm, season, ended_at, won, shots, hits,
                                  classic, rating_before, rating_after)
             VALUES ($1, $2, $3, $4, (SELECT season FROM realms WHERE id = $4), $5, $6, $7, $8, $9,
                     $10, $11)")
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
        .run(&mut *self.inner)
        .await
        .map(drop)
    }
}

fn read_standing(row: &Row) -> Result<Standing, Fault> {
    Ok(Standing {
        rating: Rating {
            rating: row.get("rating")?,
            deviation: row.get("deviation")?,
            volatility: row.get("volatility")?,
        },
        wins: row.get("wins")?,
        losses: row.get("losses")?,
        played_at: row.get("played_at")?,
    })
}

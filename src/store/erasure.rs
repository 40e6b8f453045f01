//! Erasing a player.

use sqlx::AssertSqlSafe;

use super::sql::sql;
use super::{Engine, EngineTransaction, Result, Store, Transaction};
use crate::model::{PlayerId, Realm};

/// How many finished games one transaction erases a player from. Others wait for its lock.
const BATCH: usize = 200;

/// Run in this order, with the player as `$1`. Opponents keep their rows, which then name player 0.
/// A ban stays, or erasing would be a way out of one. The row of each of the player's boards goes once
/// its message says that the game is over.
const ERASURES: [&str; 14] = [
    "DELETE FROM games WHERE host = $1 AND realm = 0 - $1",
    "UPDATE games SET host = 0 WHERE host = $1",
    "UPDATE games SET guest = 0 WHERE guest = $1",
    "UPDATE results SET opponent = 0 WHERE opponent = $1 AND game IN (SELECT game FROM results WHERE player = $1)",
    "DELETE FROM results WHERE player = $1",
    "DELETE FROM standings WHERE player = $1",
    "UPDATE seasons SET champion = 0 WHERE champion = $1",
    "UPDATE tournaments SET organiser = 0 WHERE organiser = $1",
    "UPDATE entrants SET player = 0, locale = NULL WHERE player = $1",
    "DELETE FROM attempts WHERE player = $1",
    "DELETE FROM solvers WHERE player = $1",
    "DELETE FROM members WHERE player = $1",
    "DELETE FROM players WHERE id = $1",
    "DELETE FROM realms WHERE id = 0 - $1",
];

/// The same for a batch of finished games. A list of their ids is appended to each statement, and
/// `+ 0` makes SQLite search by that list instead of by the player.
const ERASURES_FROM_GAMES: [&str; 5] = [
    "DELETE FROM games WHERE realm + 0 = 0 - $1 AND id IN",
    "UPDATE games SET host = 0 WHERE host + 0 = $1 AND id IN",
    "UPDATE games SET guest = 0 WHERE guest + 0 = $1 AND id IN",
    "UPDATE results SET opponent = 0 WHERE opponent = $1 AND game IN",
    "DELETE FROM results WHERE player + 0 = $1 AND game IN",
];

impl Store {
    /// Erases a player from their finished games in full batches. [`Transaction::erase`] takes the
    /// remainder, and the games that still have a message to update.
    pub async fn erase_from_old_games(&self, player: PlayerId) -> Result<()> {
        let games = sql("SELECT game FROM results
                         WHERE player = $1 AND NOT EXISTS (SELECT 1 FROM surfaces WHERE subject = game)
                         ORDER BY ended_at");
        let games = games.bind(player).rows_without_timeout(&self.reader).await?;
        for batch in games.chunks_exact(BATCH) {
            let ids: Result<Vec<_>> =
                batch.iter().map(|row| Ok(row.get::<i64>("game")?.to_string())).collect();
            let (ids, mut tx) = (ids?.join(", "), self.lock_player(player).await?);
            for erasure in ERASURES_FROM_GAMES {
                tx.write(sql(AssertSqlSafe(format!("{erasure} ({ids})"))).bind(player)).await?;
            }
            tx.commit().await?;
        }
        Ok(())
    }

    /// Locks every realm that has stored the player's name, in an order that cannot deadlock, and
    /// keeps any other realm from storing it.
    pub async fn lock_player(&self, player: PlayerId) -> Result<Transaction> {
        let Engine::Postgres { .. } = self.engine else { return self.begin().await };
        loop {
            let mut tx = self.begin().await?;
            let mut realms = async |select| {
                let select = sql(select).bind(player);
                select.all(tx.connection(), |row| row.get::<Realm>("id")).await
            };
            let locked = realms(
                "SELECT id FROM realms WHERE id IN (SELECT realm FROM members WHERE player = $1)
                 ORDER BY id FOR UPDATE",
            )
            .await?;
            realms("SELECT CAST(0 AS BIGINT) AS id FROM pg_advisory_xact_lock($1)").await?;
            let known = realms("SELECT realm AS id FROM members WHERE player = $1").await?;
            if known.iter().all(|realm| locked.contains(realm)) {
                return Ok(tx);
            }
        }
    }
}

impl Transaction {
    /// Holds off the player's erasure until this transaction ends, or waits for one that has begun.
    /// On SQLite every transaction does that.
    pub(super) async fn hold_off_erasure(&mut self, player: PlayerId) -> Result<()> {
        if let EngineTransaction::Postgres(_) = self.0 {
            self.write(sql("SELECT 1 FROM pg_advisory_xact_lock_shared($1)").bind(player)).await?;
        }
        Ok(())
    }

    pub async fn erase(&mut self, player: PlayerId) -> Result<()> {
        for erasure in ERASURES {
            self.write(sql(erasure).bind(player)).await?;
        }
        Ok(())
    }
}

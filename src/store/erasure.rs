//! Erasing a player.

use sqlx::AssertSqlSafe;

use super::sql::{Sql, sql};
use super::{Engine, EngineTransaction, Result, Store, Transaction};
use crate::model::{PlayerId, Realm};

/// How many finished games one transaction erases a player from. Others wait for its lock.
const BATCH: usize = 200;

/// Run in this order, with the player as `$1`. `ALIAS` becomes a random negative number, with which
/// the results that others keep can still be counted again. A rated game keeps one row even if both
/// of its players are erased. A ban stays, or erasing would be a way out of one. The row of each of
/// the player's boards goes once its message says that the game is over.
const ERASURES: [&str; 19] = [
    "DELETE FROM games WHERE host = $1 AND realm = 0 - $1",
    "UPDATE games SET host = 0 WHERE host = $1",
    "UPDATE games SET guest = 0 WHERE guest = $1",
    "UPDATE results SET opponent = ALIAS WHERE opponent = $1 AND game IN (SELECT game FROM results WHERE player = $1)",
    "UPDATE results SET player = ALIAS WHERE player = $1 AND opponent <= 0 AND rating_after + 0 IS NOT NULL",
    "DELETE FROM results WHERE player = $1",
    "DELETE FROM standings WHERE player = $1",
    "UPDATE seasons SET champion = 0 WHERE champion = $1",
    "UPDATE tournaments SET organiser = 0 WHERE organiser = $1",
    "UPDATE entrants SET player = 0, locale = NULL WHERE player = $1",
    "DELETE FROM attempts WHERE player = $1",
    "DELETE FROM solvers WHERE player = $1",
    "UPDATE rulings SET referee = 0 WHERE referee = $1",
    "UPDATE rulings SET player = ALIAS WHERE player = $1",
    "UPDATE realms SET recount = recount + 1 WHERE recount IS NOT NULL AND id IN (SELECT realm FROM members WHERE player = $1)",
    "DELETE FROM leavers WHERE player = $1",
    "DELETE FROM members WHERE player = $1",
    "DELETE FROM players WHERE id = $1",
    "DELETE FROM realms WHERE id = 0 - $1",
];

/// The same for a batch of finished games. A list of their ids is appended to each statement, and
/// `+ 0` makes SQLite search by that list instead of by the player.
const ERASURES_FROM_GAMES: [&str; 6] = [
    "DELETE FROM games WHERE realm + 0 = 0 - $1 AND id IN",
    "UPDATE games SET host = 0 WHERE host + 0 = $1 AND id IN",
    "UPDATE games SET guest = 0 WHERE guest + 0 = $1 AND id IN",
    "UPDATE results SET opponent = ALIAS WHERE opponent = $1 AND game IN",
    "UPDATE results SET player = ALIAS WHERE player + 0 = $1 AND opponent <= 0 AND rating_after + 0 IS NOT NULL AND game IN",
    "DELETE FROM results WHERE player + 0 = $1 AND game IN",
];

/// One player's erasure.
#[derive(Clone, Copy)]
pub struct Erasure {
    player: PlayerId,
    alias: i64,
}

impl Erasure {
    pub fn of(player: PlayerId) -> Self {
        Self { player, alias: rand::random_range(-i64::MAX..0) }
    }

    fn statement(self, text: &str) -> Sql {
        sql(AssertSqlSafe(text.replace("ALIAS", &self.alias.to_string()))).bind(self.player)
    }
}

impl Store {
    /// Erases a player from their finished games in full batches. [`Transaction::erase`] takes the
    /// remainder, and the games that still have a message to update.
    pub async fn erase_from_old_games(&self, erasure: Erasure) -> Result<()> {
        let player = erasure.player;
        let games = sql("SELECT game FROM results
                         WHERE player = $1 AND NOT EXISTS (SELECT 1 FROM surfaces WHERE subject = game)
                         ORDER BY ended_at");
        let games = games.bind(player).rows_without_timeout(&self.reader).await?;
        for batch in games.chunks_exact(BATCH) {
            let ids: Result<Vec<_>> =
                batch.iter().map(|row| Ok(row.get::<i64>("game")?.to_string())).collect();
            let (ids, mut tx) = (ids?.join(", "), self.lock_player(player).await?);
            for text in ERASURES_FROM_GAMES {
                tx.write(erasure.statement(&format!("{text} ({ids})"))).await?;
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

    pub async fn erase(&mut self, erasure: Erasure) -> Result<()> {
        for text in ERASURES {
            self.write(erasure.statement(text)).await?;
        }
        Ok(())
    }
}

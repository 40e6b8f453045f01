//! All the SQL, written once for SQLite and PostgreSQL.
//!
//! A [`Transaction`] holds the lock on one realm and is on disk when it commits. Reads take no
//! lock. The bookkeeping of messages, which can be redone, does not wait for the disk.

mod backup;
mod challenges;
mod check;
mod copy;
mod games;
mod location;
mod open;
mod outages;
mod people;
mod privacy;
mod sql;
mod standings;
mod stats;
mod surfaces;
mod tables;
#[cfg(test)]
mod tests;
mod tournaments;

use std::sync::Arc;

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyPool};
use tokio::sync::{Mutex, OwnedMutexGuard};

pub use backup::back_up;
pub use check::check;
pub use copy::copy;
pub use people::Profile;
pub use privacy::Dossier;
pub use standings::GameResult;
pub use stats::Stats;
pub use surfaces::{SurfaceKey, SurfaceRow};
pub use tables::{Ranked, Seasons};

use crate::model::{GameId, Realm};
use sql::{Sql, sql, timely};

/// Something went wrong that no player caused.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("the database did not answer in time")]
    Slow,
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error("a stored value makes no sense")]
    Corrupt,
    /// Never holds the parser's message, which could quote a fleet.
    #[error("game {0} cannot be read")]
    Unreadable(GameId),
}

#[derive(Clone)]
pub struct Store {
    reader: AnyPool,
    writer: AnyPool,
    /// Writes that need not wait for the disk.
    jotter: AnyPool,
    engine: Engine,
}

#[derive(Clone)]
enum Engine {
    /// SQLite has one writer at a time. Queueing here spares its sleep-and-retry. The jotter's one
    /// connection stays in the lock, since each return to its pool is a trip to SQLite's thread.
    Sqlite(Arc<Mutex<Option<PoolConnection<Any>>>>),
    Postgres,
}

type Turn = OwnedMutexGuard<Option<PoolConnection<Any>>>;

/// Dropping it undoes it.
pub struct Transaction {
    inner: sqlx::Transaction<'static, Any>,
    _turn: Option<Turn>,
}

impl Store {
    /// Locks a realm, which settles every race inside it, also between processes.
    pub async fn lock(&self, realm: Realm) -> Result<Transaction, Fault> {
        let mut tx = self.begin().await?;
        sql("INSERT INTO realms (id) VALUES ($1) ON CONFLICT (id) DO UPDATE SET season = realms.season")
            .bind(realm)
            .run(&mut *tx.inner)
            .await?;
        Ok(tx)
    }

    /// Locks the realm that a game is in.
    pub async fn lock_game(&self, game: GameId) -> Result<Transaction, Fault> {
        let mut tx = self.begin().await?;
        if let Engine::Postgres = self.engine {
            sql("SELECT id FROM realms WHERE id = (SELECT realm FROM games WHERE id = $1) FOR UPDATE")
                .bind(game)
                .run(&mut *tx.inner)
                .await?;
        }
        Ok(tx)
    }

    pub async fn close(&self) {
        drop(self.turn().await.and_then(|mut turn| turn.take()));
        tokio::join!(self.reader.close(), self.jotter.close());
        self.writer.close().await;
    }

    async fn begin(&self) -> Result<Transaction, Fault> {
        timely(async {
            let turn = self.turn().await;
            let begin = if turn.is_some() { "BEGIN IMMEDIATE" } else { "BEGIN" };
            Ok(Transaction { inner: self.writer.begin_with(begin).await?, _turn: turn })
        })
        .await
    }

    /// Runs one statement that a power cut may undo, and says how many rows it changed.
    async fn jot(&self, statement: Sql) -> Result<u64, Fault> {
        timely(async {
            let Some(mut turn) = self.turn().await else {
                return statement.run(&self.jotter).await;
            };
            let connection = match turn.take() {
                Some(kept) => kept,
                None => self.jotter.acquire().await?,
            };
            statement.run(&mut **turn.insert(connection)).await
        })
        .await
    }

    async fn turn(&self) -> Option<Turn> {
        match &self.engine {
            Engine::Sqlite(queue) => Some(Arc::clone(queue).lock_owned().await),
            Engine::Postgres => None,
        }
    }
}

impl Transaction {
    /// Not cut short like other statements, since nobody could then say whether it had happened.
    pub async fn commit(self) -> Result<(), Fault> {
        Ok(self.inner.commit().await?)
    }
}

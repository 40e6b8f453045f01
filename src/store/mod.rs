//! All the SQL, written once for SQLite and PostgreSQL.
//!
//! A [`Transaction`] holds the lock on one realm and is on disk when it commits. Reads take no
//! lock. The bookkeeping of messages, which can be redone, does not wait for the disk.

mod backup;
mod challenges;
mod check;
mod claim;
mod copy;
mod desk;
mod due;
mod erasure;
mod fault;
mod games;
mod location;
mod open;
mod outages;
mod owner;
mod people;
mod privacy;
mod schema;
mod sql;
mod standings;
mod stats;
mod surfaces;
mod tables;
#[cfg(test)]
mod tests;
mod tournaments;

use std::time::Duration;

use sqlx::{Any, AnyConnection, AnyPool};

pub use backup::back_up;
pub use check::check;
pub use claim::Claim;
pub use copy::copy;
pub use fault::Fault;
pub use outages::{Heartbeat, SILENCE};
pub use owner::{Owner, Ownership};
pub use people::Profile;
pub use privacy::Dossier;
pub use standings::GameResult;
pub use stats::Stats;
pub use surfaces::{SurfaceKey, SurfaceRow};
pub use tables::{Ranked, Seasons};

use crate::model::Realm;
use desk::Desk;
use sql::{Row, Sql, sql, timely};

/// How long a read waits for SQLite's writer before it goes to a reader.
const GLANCE_PATIENCE: Duration = Duration::from_millis(20);

#[derive(Clone)]
pub struct Store {
    reader: AnyPool,
    engine: Engine,
}

#[derive(Clone)]
enum Engine {
    Sqlite(Desk),
    /// The jotter's writes do not wait for the disk.
    Postgres {
        writer: AnyPool,
        jotter: AnyPool,
    },
}

/// Dropping it undoes it.
pub struct Transaction(Open);

enum Open {
    Sqlite(desk::Open),
    Postgres(sqlx::Transaction<'static, Any>),
}

impl Store {
    /// Locks a realm, which settles every race inside it, also between processes.
    pub async fn lock(&self, realm: Realm) -> Result<Transaction, Fault> {
        let mut tx = self.begin().await?;
        sql("INSERT INTO realms (id) VALUES ($1) ON CONFLICT (id) DO UPDATE SET season = realms.season")
            .bind(realm)
            .run(tx.connection())
            .await?;
        Ok(tx)
    }

    pub async fn close(&self) {
        self.reader.close().await;
        match &self.engine {
            Engine::Sqlite(desk) => desk.close().await,
            Engine::Postgres { writer, jotter } => {
                tokio::join!(writer.close(), jotter.close());
            }
        }
    }

    async fn begin(&self) -> Result<Transaction, Fault> {
        Ok(Transaction(match &self.engine {
            Engine::Sqlite(desk) => Open::Sqlite(desk.begin(sql("")).await?.0),
            Engine::Postgres { writer, .. } => {
                Open::Postgres(timely(async { Ok(writer.begin().await?) }).await?)
            }
        }))
    }

    /// Runs one statement that a power cut may undo, and says how many rows it changed.
    async fn jot(&self, statement: Sql) -> Result<u64, Fault> {
        match &self.engine {
            Engine::Sqlite(desk) => {
                timely(async { statement.run(&mut *desk.turn().await?).await }).await
            }
            Engine::Postgres { jotter, .. } => statement.run(jotter).await,
        }
    }

    /// Runs a read that is over in a moment. SQLite's writer has the newest pages at hand, where a
    /// reader must load them again after every write.
    async fn glance(&self, statement: Sql) -> Result<Vec<Row>, Fault> {
        if let Engine::Sqlite(desk) = &self.engine
            && let Ok(turn) = tokio::time::timeout(GLANCE_PATIENCE, desk.turn()).await
        {
            return statement.rows(&mut *turn?).await;
        }
        statement.rows(&self.reader).await
    }
}

impl Transaction {
    /// Not cut short like other statements, since nobody could then say whether it had happened.
    pub async fn commit(self) -> Result<(), Fault> {
        match self.0 {
            Open::Sqlite(open) => open.commit(sql("")).await.map(drop),
            Open::Postgres(open) => Ok(open.commit().await?),
        }
    }

    /// Runs one more statement and commits.
    async fn commit_after(self, last: Sql) -> Result<Vec<Row>, Fault> {
        match self.0 {
            Open::Sqlite(open) => open.commit(last).await,
            Open::Postgres(mut open) => {
                let rows = last.rows(&mut *open).await?;
                open.commit().await?;
                Ok(rows)
            }
        }
    }

    fn connection(&mut self) -> &mut AnyConnection {
        match &mut self.0 {
            Open::Sqlite(open) => open.connection(),
            Open::Postgres(open) => open,
        }
    }
}

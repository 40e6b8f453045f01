//! All the SQL, written once for SQLite and PostgreSQL.
//!
//! A [`Transaction`] holds the lock on one realm and is on disk when it commits.
//! Reads take no lock. Writes that track messages can be redone, so they do not
//! wait for the disk.

mod attempts;
mod backup;
mod challenges;
mod check;
mod claim;
mod copy;
mod daily_posts;
mod due;
mod erasure;
mod fault;
mod finished;
mod games;
mod honours;
mod leavers;
mod location;
mod open;
mod outages;
mod own_record;
mod owner;
mod people;
mod played;
mod privacy;
mod rulings;
mod schema;
mod seasons;
mod sql;
mod sqlite_writer;
mod standings;
mod stats;
mod surfaces;
mod tables;
mod tasks;
#[cfg(test)]
mod tests;
mod tournaments;

use std::time::Duration;

use sqlx::{Any, AnyConnection, AnyPool};

pub use attempts::OtherDays;
pub use backup::back_up;
pub use check::check;
pub use claim::Claim;
pub use copy::copy;
pub use daily_posts::{DuePost, Roundup, Solved};
pub use due::NextDue;
pub use erasure::Erasure;
pub use fault::{Fault, QUARANTINE};
pub use finished::Scope;
pub use honours::Honours;
pub use outages::{Heartbeat, OUTAGE_AFTER};
pub use own_record::OwnRecord;
pub use owner::{Owner, Ownership};
pub use people::Profile;
pub use played::Cursor;
pub use privacy::{GameRow, PersonalData};
pub use seasons::{Champion, Seasons};
pub use standings::GameResult;
pub use stats::Stats;
pub use surfaces::{SurfaceKey, SurfaceRow};
pub use tables::Ranked;
pub use tasks::DueTask;

use crate::model::Realm;
use fault::Result;
use sql::{Row, Sql, sql, with_timeout};
use sqlite_writer::SqliteWriter;

/// PostgreSQL's driver logs pieces of the URL and of `.pgpass` here, even in its warnings.
pub const LOGS_WITH_SECRETS: &[&str] = &["sqlx_postgres::options"];
/// How long a read waits for SQLite's writer before it goes to a reader.
const WAIT_FOR_WRITER: Duration = Duration::from_millis(20);

#[derive(Clone)]
pub struct Store {
    reader: AnyPool,
    engine: Engine,
}

#[derive(Clone)]
enum Engine {
    Sqlite(SqliteWriter),
    /// Writes through `unsynced` do not wait for the disk.
    Postgres {
        writer: AnyPool,
        unsynced: AnyPool,
    },
}

/// Dropping it rolls it back.
pub struct Transaction(EngineTransaction);

enum EngineTransaction {
    Sqlite(sqlite_writer::SqliteTransaction),
    Postgres(sqlx::Transaction<'static, Any>),
}

impl Store {
    /// Begins a transaction that locks a realm. That orders all actions in the realm, also between
    /// processes.
    pub async fn lock(&self, realm: Realm) -> Result<Transaction> {
        let mut tx = self.begin().await?;
        let lock = "INSERT INTO realms (id) VALUES ($1)
                    ON CONFLICT (id) DO UPDATE SET season = realms.season";
        tx.write(sql(lock).bind(realm)).await?;
        Ok(tx)
    }

    pub async fn close(&self) {
        self.reader.close().await;
        match &self.engine {
            Engine::Sqlite(writer) => writer.close().await,
            Engine::Postgres { writer, unsynced } => {
                tokio::join!(writer.close(), unsynced.close());
            }
        }
    }

    async fn begin(&self) -> Result<Transaction> {
        Ok(Transaction(match &self.engine {
            Engine::Sqlite(writer) => EngineTransaction::Sqlite(writer.begin(sql("")).await?.0),
            Engine::Postgres { writer, .. } => EngineTransaction::Postgres(
                with_timeout(async { Ok(writer.begin().await?) }).await?,
            ),
        }))
    }

    /// Runs one statement that a power cut may undo, and says how many rows it changed.
    async fn write_unsynced(&self, statement: Sql) -> Result<u64> {
        match &self.engine {
            Engine::Sqlite(writer) => {
                with_timeout(async { statement.run(&mut *writer.lock().await?).await }).await
            }
            Engine::Postgres { unsynced, .. } => statement.run(unsynced).await,
        }
    }

    /// Runs a short read, on SQLite's writer if that is free. The writer has the newest pages
    /// cached, while a reader must load them again after every write.
    async fn read_quickly<T>(
        &self,
        select: Sql,
        read: impl Fn(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        let rows = if let Engine::Sqlite(writer) = &self.engine
            && let Ok(connection) = tokio::time::timeout(WAIT_FOR_WRITER, writer.lock()).await
        {
            select.rows(&mut *connection?).await?
        } else {
            select.rows(&self.reader).await?
        };
        rows.iter().map(read).collect()
    }
}

impl Transaction {
    /// Has no timeout, since after one nobody could tell whether the commit had happened.
    pub async fn commit(self) -> Result<()> {
        match self.0 {
            EngineTransaction::Sqlite(open) => open.commit(sql("")).await.map(drop),
            EngineTransaction::Postgres(open) => Ok(open.commit().await?),
        }
    }

    /// Runs one more statement and commits.
    async fn commit_after(self, last: Sql) -> Result<Vec<Row>> {
        match self.0 {
            EngineTransaction::Sqlite(open) => open.commit(last).await,
            EngineTransaction::Postgres(mut open) => {
                let rows = last.rows(&mut *open).await?;
                open.commit().await?;
                Ok(rows)
            }
        }
    }

    async fn write(&mut self, statement: Sql) -> Result<()> {
        statement.run(self.connection()).await.map(drop)
    }

    fn connection(&mut self) -> &mut AnyConnection {
        match &mut self.0 {
            EngineTransaction::Sqlite(open) => open.connection(),
            EngineTransaction::Postgres(open) => open,
        }
    }
}

//! The one connection that writes to SQLite.
//!
//! SQLite has one writer at a time, and queueing here spares its sleep-and-retry. sqlx runs every
//! statement on the connection's own thread, and that trip costs more than most statements do. So
//! a transaction begins in the trip of its first statement and commits in that of its last, and
//! the connection is kept out of a pool, which would add a trip each time that it was given back.

use std::sync::Arc;

use sqlx::{AnyConnection, Connection};
use tokio::runtime::Handle;
use tokio::sync::{Mutex, OwnedMappedMutexGuard, OwnedMutexGuard};

use super::Result;
use super::sql::{Row, Sql, with_timeout};

/// Holds `None` once it is closed.
#[derive(Clone)]
pub(super) struct SqliteWriter(Arc<Mutex<Option<AnyConnection>>>);

/// Sole use of the connection. What is written outside a transaction does not wait for the disk.
pub(super) type WriterGuard = OwnedMappedMutexGuard<Option<AnyConnection>, AnyConnection>;

impl SqliteWriter {
    pub fn new(connection: AnyConnection) -> Self {
        Self(Arc::new(Mutex::new(Some(connection))))
    }

    pub async fn lock(&self) -> Result<WriterGuard> {
        let guard = Arc::clone(&self.0).lock_owned().await;
        OwnedMutexGuard::try_map(guard, Option::as_mut).map_err(|_| sqlx::Error::PoolClosed.into())
    }

    /// Begins a transaction that waits for the disk, and returns the rows of its first statement.
    pub async fn begin(&self, first: Sql) -> Result<(SqliteTransaction, Vec<Row>)> {
        with_timeout(async {
            let mut tx = SqliteTransaction(Some(self.lock().await?));
            let first = first.between("PRAGMA synchronous = FULL; BEGIN IMMEDIATE; ", "");
            let rows = first.rows(tx.connection()).await?;
            Ok((tx, rows))
        })
        .await
    }

    pub async fn close(&self) {
        if let Some(connection) = self.0.lock().await.take() {
            connection.close().await.ok();
        }
    }
}

/// Holds the writer's lock until it is committed, or dropped and rolled back.
pub(super) struct SqliteTransaction(Option<WriterGuard>);

impl SqliteTransaction {
    pub fn connection(&mut self) -> &mut AnyConnection {
        self.0.as_mut().expect("a transaction holds the writer until it ends")
    }

    /// Returns the rows of the last statement.
    pub async fn commit(mut self, last: Sql) -> Result<Vec<Row>> {
        let last = last.between("", "; COMMIT; PRAGMA synchronous = NORMAL");
        let rows = last.rows_without_timeout(self.connection()).await?;
        self.0 = None;
        Ok(rows)
    }
}

impl Drop for SqliteTransaction {
    fn drop(&mut self) {
        if let (Some(mut guard), Ok(runtime)) = (self.0.take(), Handle::try_current()) {
            runtime.spawn(async move {
                // Run separately, since `ROLLBACK` fails if `BEGIN` did.
                for statement in ["ROLLBACK", "PRAGMA synchronous = NORMAL"] {
                    sqlx::query(statement).execute(&mut *guard).await.ok();
                }
            });
        }
    }
}

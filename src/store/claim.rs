//! Keeps two processes from running the same shard on one database, and on PostgreSQL gives all
//! processes one time.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail};
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Executor, PgConnection};
use tokio::time::{sleep, timeout};

use super::location::{CONNECT_TIMEOUT, Location, companion_file, connect_postgres};
use crate::model::{Clock, Shards, Timestamp};

/// A process that has just been killed may hold its claim a moment longer.
const TRIES: u32 = 20;
const PAUSE: Duration = Duration::from_millis(100);
const CHECK_EVERY: Duration = Duration::from_secs(1);
/// Longer than PostgreSQL takes to notice that this process's own earlier connection is dead.
const LOST_AFTER: Duration = Duration::from_secs(60);
const KEEPALIVE: &str =
    "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3";

/// The claim ends when this is dropped, or the process dies.
pub struct Claim(Lock);

enum Lock {
    File(File),
    Postgres { server: Box<PgConnectOptions>, shards: Shards, connection: Box<PgConnection> },
}

impl Claim {
    /// On SQLite the claim is for the whole database, whatever the shards.
    pub async fn take(url: &str, shards: Shards, clock: &Clock) -> anyhow::Result<Self> {
        let server = match url.parse()? {
            Location::Sqlite { path, .. } => return Ok(Self(Lock::File(lock_file(&path).await?))),
            Location::Postgres(server) => server,
        };
        let (mut connection, mut tries) = (Box::new(connect_postgres(&server).await?), 1);
        while let Some(conflict) = lock_shards(&mut connection, shards).await? {
            if tries == TRIES {
                bail!(conflict);
            }
            tries += 1;
            sleep(PAUSE).await;
        }
        set_clock(&mut connection, clock).await?;
        Ok(Self(Lock::Postgres { server, shards, connection }))
    }

    /// Takes the claim again whenever its connection is lost, and keeps the clock in step with
    /// PostgreSQL's. Returns only if another process has taken the claim.
    pub async fn keep(&mut self, clock: &Clock) -> anyhow::Error {
        let Lock::Postgres { server, shards, connection } = &mut self.0 else {
            return std::future::pending().await;
        };
        loop {
            while let Ok(Ok(())) = timeout(CONNECT_TIMEOUT, set_clock(connection, clock)).await {
                sleep(CHECK_EVERY).await;
            }
            let mut refused_since = None;
            loop {
                let again = async {
                    **connection = server.connect().await?;
                    lock_shards(connection, *shards).await
                };
                match timeout(CONNECT_TIMEOUT, again).await {
                    Ok(Ok(None)) => break,
                    Ok(Ok(Some(conflict))) => {
                        if refused_since.get_or_insert_with(Instant::now).elapsed() > LOST_AFTER {
                            return anyhow!(conflict);
                        }
                    }
                    // Other tasks report a database that is unreachable.
                    Ok(Err(_)) | Err(_) => {}
                }
                sleep(CHECK_EVERY).await;
            }
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Lock::File(file) = &self.0 {
            file.unlock().ok();
        }
    }
}

/// The database file itself is not locked, since SQLite's own locks are on it.
async fn lock_file(database: &Path) -> anyhow::Result<File> {
    let path = companion_file(database, "-lock");
    let file = File::options().create(true).append(true).open(&path);
    let file = file.with_context(|| format!("cannot write {}", path.display()))?;
    for _ in 0..TRIES {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) => sleep(PAUSE).await,
            Err(TryLockError::Error(error)) => bail!("cannot lock {}: {error}", path.display()),
        }
    }
    bail!(
        "another battleship-bot is already running on {}: stop it first, since two copies would \
         both answer every command",
        database.display()
    )
}

/// Takes an advisory lock for each shard, and a shared one that names the total. If that conflicts
/// with another process, it takes none and says how.
async fn lock_shards(
    connection: &mut PgConnection,
    shards: Shards,
) -> sqlx::Result<Option<String>> {
    let (first, last) = (shards.own().start().cast_signed(), shards.own().end().cast_signed());
    connection.execute(KEEPALIVE).await?;
    let lock_own = sqlx::query_scalar(
        "SELECT min(shard) FROM generate_series($1, $2) AS shard
         WHERE NOT pg_try_advisory_lock(hashtext('shard of ' || current_schema()), shard)",
    );
    let taken: Option<i32> = lock_own.bind(first).bind(last).fetch_one(&mut *connection).await?;
    let lock_total =
        "SELECT pg_advisory_lock_shared(hashtext('total of ' || current_schema()), $1)";
    sqlx::query(lock_total).bind(shards.total().cast_signed()).execute(&mut *connection).await?;
    let other_total: Option<i64> = sqlx::query_scalar(
        "SELECT min(objid::bigint) FROM pg_locks
         WHERE locktype = 'advisory' AND classid = hashtext('total of ' || current_schema())::oid
           AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
           AND objsubid = 2 AND objid::bigint <> $1",
    )
    .bind(i64::from(shards.total()))
    .fetch_one(&mut *connection)
    .await?;

    let conflict = match (other_total, taken) {
        (None, None) => return Ok(None),
        (Some(total), _) => format!(
            "another battleship-bot is already running on it with a total of {total} in SHARDS: \
             stop every process before you change the total"
        ),
        (None, Some(shard)) => format!(
            "another battleship-bot is already running shard {shard} on it: stop it first, or give \
             each process its own SHARDS"
        ),
    };
    connection.execute("SELECT pg_advisory_unlock_all()").await?;
    Ok(Some(conflict))
}

async fn set_clock(connection: &mut PgConnection, clock: &Clock) -> sqlx::Result<()> {
    let (time, asked) =
        ("SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint", Instant::now());
    clock.follow(Timestamp(sqlx::query_scalar(time).fetch_one(connection).await?), asked);
    Ok(())
}

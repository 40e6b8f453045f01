//! Connecting to a database, and creating or migrating it.

use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, anyhow, bail};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyPool, ConnectOptions, Connection, Executor, SqliteConnection};

use super::location::{CONNECT_TIMEOUT, Location, reach, read_only, sqlite_url};
use super::{Engine, Store};

pub(super) static MIGRATIONS: Migrator = sqlx::migrate!();

pub(super) const LATEST_SCHEMA: &str = "SELECT max(version) FROM _sqlx_migrations";

impl Store {
    /// Opens `sqlite://…` or `postgres://…`. No error quotes the URL, which may hold a password.
    pub async fn open(url: &str) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let store = match url.parse()? {
            Location::Sqlite { path, create } => {
                look_before_writing(&path).await?;
                let store = Self::sqlite(&sqlite_url(&path, create))?;
                let opened = store.writer.acquire().await.map(drop);
                opened.map_err(|error| anyhow!("cannot open {}: {error}", path.display()))?;
                store
            }
            Location::Postgres(server) => {
                reach(&server).await?.close().await?;
                Self::postgres(url)?
            }
        };
        store.migrate().await?;
        Ok(store)
    }

    fn sqlite(url: &str) -> anyhow::Result<Self> {
        let pool = |size, set_up| {
            let options = AnyPoolOptions::new().max_connections(size).test_before_acquire(false);
            pool(options.idle_timeout(None).max_lifetime(None), url, set_up)
        };
        Ok(Self {
            reader: pool(2, "PRAGMA busy_timeout = 1200; PRAGMA cache_size = -500")?,
            writer: pool(
                1,
                "PRAGMA busy_timeout = 1200; PRAGMA cache_size = -500; PRAGMA synchronous = FULL",
            )?,
            jotter: pool(
                1,
                "PRAGMA busy_timeout = 1200; PRAGMA cache_size = -200; PRAGMA synchronous = NORMAL",
            )?,
            engine: Engine::Sqlite(Default::default()),
        })
    }

    fn postgres(url: &str) -> anyhow::Result<Self> {
        let pool = |size, set_up| pool(AnyPoolOptions::new().max_connections(size), url, set_up);
        Ok(Self {
            reader: pool(4, "SET statement_timeout = '30s'")?,
            // A process that freezes must not hold a server's lock against the others.
            writer: pool(8, "SET idle_in_transaction_session_timeout = '10s'")?,
            jotter: pool(4, "SET synchronous_commit = off; SET statement_timeout = '2s'")?,
            engine: Engine::Postgres,
        })
    }

    async fn migrate(&self) -> anyhow::Result<()> {
        match MIGRATIONS.run(&self.writer).await {
            Err(MigrateError::VersionMissing(version)) => return Err(too_new(version)),
            other => other.context("cannot bring its tables up to date")?,
        }
        if let Engine::Sqlite(_) = self.engine {
            self.writer.execute("PRAGMA journal_mode = WAL").await?;
        }
        Ok(())
    }
}

/// A connection that may write folds the write-ahead log into the file when it closes, so a newer
/// release's database is spotted with one that may not. Other trouble is for the migration to name.
async fn look_before_writing(path: &Path) -> anyhow::Result<()> {
    let Ok(mut file) = read_only(path).await else { return Ok(()) };
    let schema = schema_of(&mut file).await;
    file.close().await?;
    schema.map_or(Ok(()), |schema| refuse_newer(schema).map(drop))
}

pub(super) async fn schema_of(file: &mut SqliteConnection) -> anyhow::Result<i64> {
    let schema = sqlx::query_scalar(LATEST_SCHEMA).fetch_one(file).await;
    schema.map_err(|error| anyhow!("cannot read it as a database of battleship-bot: {error}"))
}

pub(super) fn refuse_newer(schema: i64) -> anyhow::Result<i64> {
    match MIGRATIONS.iter().any(|known| known.version >= schema) {
        true => Ok(schema),
        false => Err(too_new(schema)),
    }
}

fn too_new(schema: i64) -> anyhow::Error {
    anyhow!(
        "it was written by a newer release of battleship-bot (schema {schema}) and has been left \
         untouched: upgrade the bot, or restore a backup"
    )
}

fn pool(options: AnyPoolOptions, url: &str, set_up: &'static str) -> anyhow::Result<AnyPool> {
    let Ok(address) = AnyConnectOptions::from_str(url) else { bail!("it is not a valid URL") };
    Ok(options
        .acquire_timeout(CONNECT_TIMEOUT)
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(set_up).await.map(drop) })
        })
        .connect_lazy_with(address.disable_statement_logging()))
}

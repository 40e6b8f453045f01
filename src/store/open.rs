//! Connecting to a database, and creating or migrating it.

use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, bail};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyPool, ConnectOptions, Executor};

use super::{Engine, Store};

static MIGRATIONS: Migrator = sqlx::migrate!();

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

impl Store {
    /// Opens `sqlite://…` or `postgres://…`. No error quotes the URL, which may hold a password.
    pub async fn open(url: &str) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let store = match url.split_once(':') {
            Some(("sqlite", _)) => Self::sqlite(url)?,
            Some(("postgres" | "postgresql", _)) => Self::postgres(url)?,
            _ => bail!("it must start with sqlite:// or postgres://"),
        };
        store.migrate().await?;
        Ok(store)
    }

    fn sqlite(url: &str) -> anyhow::Result<Self> {
        let url = match url.contains('?') {
            true => url.to_owned(),
            false => format!("{url}?mode=rwc"),
        };
        let pool = |size, set_up| {
            let options = AnyPoolOptions::new().max_connections(size).test_before_acquire(false);
            pool(options.idle_timeout(None).max_lifetime(None), &url, set_up)
        };
        Ok(Self {
            reader: pool(2, "PRAGMA busy_timeout = 1200; PRAGMA cache_size = -500")?,
            writer: pool(1, "PRAGMA busy_timeout = 1200; PRAGMA synchronous = FULL")?,
            jotter: pool(1, "PRAGMA busy_timeout = 1200; PRAGMA synchronous = NORMAL")?,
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
        self.writer.acquire().await.context("cannot connect")?;
        match MIGRATIONS.run(&self.writer).await {
            Err(MigrateError::VersionMissing(version)) => bail!(
                "it was written by a newer release of battleship-bot (schema {version}) and has been \
                 left untouched: upgrade the bot, or restore a backup"
            ),
            other => other.context("cannot bring its tables up to date")?,
        }
        if let Engine::Sqlite(_) = self.engine {
            self.writer.execute("PRAGMA journal_mode = WAL").await?;
        }
        Ok(())
    }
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

//! Connecting to a database, and creating or migrating it.

use std::path::Path;
use std::str::FromStr;

use anyhow::{anyhow, bail};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::{AnyPool, ConnectOptions, Connection, Executor};

use super::desk::Desk;
use super::location::{CONNECT_TIMEOUT, Location, reach, read_only, sqlite_url};
use super::schema::{migrate, refuse_newer, schema_of};
use super::{Engine, Store};

impl Store {
    /// Opens `sqlite://…` or `postgres://…`. No error quotes the URL, which may hold a password.
    pub async fn open(url: &str) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        match url.parse()? {
            Location::Sqlite { path, create } => Self::sqlite(&path, create).await,
            Location::Postgres(server) => {
                reach(&server).await?.close().await?;
                Self::postgres(url).await
            }
        }
    }

    async fn sqlite(path: &Path, create: bool) -> anyhow::Result<Self> {
        look_before_writing(path).await?;
        let pool = |size| {
            let options = AnyPoolOptions::new().max_connections(size).test_before_acquire(false);
            let set_up = "PRAGMA busy_timeout = 1200; PRAGMA cache_size = -500";
            pool(options, &sqlite_url(path, create), set_up)
        };
        let writer = pool(1)?;
        writer
            .acquire()
            .await
            .map_err(|error| anyhow!("cannot open {}: {error}", path.display()))?;
        migrate(&writer).await?;
        let mut writer = writer.acquire().await?.detach();
        writer.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL").await?;
        Ok(Self { reader: pool(2)?, engine: Engine::Sqlite(Desk::new(writer)) })
    }

    async fn postgres(url: &str) -> anyhow::Result<Self> {
        let pool = |size, set_up| pool(AnyPoolOptions::new().max_connections(size), url, set_up);
        // A process that freezes must not hold a server's lock against the others.
        let writer = pool(8, "SET idle_in_transaction_session_timeout = '10s'")?;
        let jotter = pool(4, "SET synchronous_commit = off; SET statement_timeout = '2s'")?;
        migrate(&writer).await?;
        Ok(Self {
            reader: pool(4, "SET statement_timeout = '30s'")?,
            engine: Engine::Postgres { writer, jotter },
        })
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

fn pool(options: AnyPoolOptions, url: &str, set_up: &'static str) -> anyhow::Result<AnyPool> {
    let Ok(address) = AnyConnectOptions::from_str(url) else { bail!("it is not a valid URL") };
    Ok(options
        .acquire_timeout(CONNECT_TIMEOUT)
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(set_up).await.map(drop) })
        })
        .connect_lazy_with(address.disable_statement_logging()))
}

//! Connecting to a database, and then creating or migrating it.

use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, bail};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::{AnyConnection, AnyPool, ConnectOptions, Connection, Executor};

use super::location::{
    CONNECT_TIMEOUT, Location, connect_postgres, open_read_only, refuse_leftover_log, sqlite_url,
    write_ahead_log,
};
use super::schema::{migrate, refuse_newer, schema_version};
use super::sqlite_writer::SqliteWriter;
use super::{Engine, Fault, Store};

/// Reading the schema shows at once whether the file is a database.
const SQLITE_SET_UP: &str =
    "PRAGMA busy_timeout = 1200; PRAGMA cache_size = -500; SELECT count(*) FROM sqlite_schema";

impl Store {
    /// Connects to `sqlite://…` or `postgres://…`, and changes nothing until [`Self::migrate`]. No
    /// error quotes the URL, which may hold a password.
    pub async fn connect(url: &str) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let store = match url.parse()? {
            Location::Sqlite { path, create } => Self::sqlite(&path, create).await?,
            Location::Postgres(server) => {
                connect_postgres(&server).await?.close().await?;
                Self::postgres(url)?
            }
        };
        refuse_newer(store.schema().await?)?;
        Ok(store)
    }

    /// Creates the tables, or brings them up to date.
    pub async fn migrate(&self) -> anyhow::Result<()> {
        match &self.engine {
            Engine::Postgres { writer, .. } => migrate(writer).await,
            Engine::Sqlite(writer) => {
                migrate(&self.reader).await?;
                let set_up = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL";
                writer.lock().await?.execute(set_up).await.map_err(Fault::from)?;
                Ok(())
            }
        }
    }

    async fn sqlite(path: &Path, create: bool) -> anyhow::Result<Self> {
        refuse_leftover_log(path)?;
        refuse_newer_file(path).await?;
        let url = sqlite_url(path, create);
        // A pool would try again until it timed out, and hide the cause.
        let connect = async {
            let options = AnyConnectOptions::from_str(&url)?.disable_statement_logging();
            let mut writer = AnyConnection::connect_with(&options).await?;
            writer.execute(SQLITE_SET_UP).await?;
            Ok::<_, Fault>(writer)
        };
        let writer = connect.await.with_context(|| cannot_open(path))?;
        let readers = AnyPoolOptions::new().max_connections(2).test_before_acquire(false);
        let reader = pool(readers, &url, SQLITE_SET_UP)?;
        Ok(Self { reader, engine: Engine::Sqlite(SqliteWriter::new(writer)) })
    }

    fn postgres(url: &str) -> anyhow::Result<Self> {
        let pool = |size, set_up| pool(AnyPoolOptions::new().max_connections(size), url, set_up);
        // A process that freezes must not hold a server's lock against the others.
        let writer = pool(8, "SET idle_in_transaction_session_timeout = '10s'")?;
        let unsynced = pool(4, "SET synchronous_commit = off; SET statement_timeout = '2s'")?;
        let reader = pool(4, "SET statement_timeout = '30s'")?;
        Ok(Self { reader, engine: Engine::Postgres { writer, unsynced } })
    }
}

/// Refuses a newer release's database without changing it. That takes a read-only connection, since
/// any other folds the write-ahead log into the file when it closes. If the file cannot be read,
/// the real connection reports why.
async fn refuse_newer_file(path: &Path) -> anyhow::Result<()> {
    let Ok(mut file) = open_read_only(path).await else { return Ok(()) };
    let schema = schema_version(&mut file).await;
    file.close().await?;
    schema.map_or(Ok(()), |schema| refuse_newer(schema).map(drop))
}

fn cannot_open(path: &Path) -> String {
    let Some(log) = write_ahead_log(path) else { return format!("cannot open {}", path.display()) };
    let (name, log) = (path.display(), log.display());
    format!("cannot open {name} (if it is a restored copy, move the leftover {log} away)")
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

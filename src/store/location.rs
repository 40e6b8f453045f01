//! What a `DATABASE_URL` means. No error quotes it, since it may hold a password.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, PgConnection, SqliteConnection};

pub(super) const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// PostgreSQL may have been started together with the bot, so it gets this many tries.
const CONNECT_TRIES: u32 = 10;
const CONNECT_PAUSE: Duration = Duration::from_millis(500);
/// PostgreSQL's error code for "the database system is starting up".
const STARTING_UP: &str = "57P03";

pub(super) enum Location {
    Sqlite { path: PathBuf, create: bool },
    Postgres(Box<PgConnectOptions>),
}

impl FromStr for Location {
    type Err = anyhow::Error;

    fn from_str(url: &str) -> anyhow::Result<Self> {
        match url.split_once(':') {
            Some(("sqlite", _)) => sqlite(url),
            Some(("postgres" | "postgresql", _)) => postgres(url),
            _ => bail!("it must start with sqlite:// or postgres://"),
        }
    }
}

/// Accepts nothing but a file that is written to. SQLite has many ways to ask for a database that
/// vanishes, and each would look like a working bot until its first restart.
fn sqlite(url: &str) -> anyhow::Result<Location> {
    let (file, query) = url.split_once('?').unwrap_or((url, ""));
    let options = SqliteConnectOptions::from_str(file).ok().context("it is not a valid URL")?;
    let name = options.get_filename().to_string_lossy();
    ensure!(
        !name.is_empty() && !name.starts_with("file:") && !name.contains(":memory:"),
        "it must name a file, such as sqlite://battleship.db, or every game is lost at a restart"
    );
    let mut create = true;
    for option in query.split('&') {
        match option {
            "mode=rw" => create = false,
            "" | "mode=rwc" | "cache=private" | "cache=shared" => {}
            _ => bail!("after the ? it takes only mode=rwc or mode=rw, so that no game is lost"),
        }
    }
    Ok(Location::Sqlite { path: std::path::absolute(options.get_filename())?, create })
}

fn postgres(url: &str) -> anyhow::Result<Location> {
    // A stray / or # in a password can leave a valid URL, of another server.
    let after_server = url.splitn(4, '/').nth(3).and_then(|rest| rest.split('?').next());
    let is_whole = !url.contains('#') && !after_server.is_some_and(|name| name.contains('@'));
    let options = PgConnectOptions::from_str(url).ok().filter(|_| is_whole).context(
        "it is not a valid URL. In a password, write / as %2F, # as %23, ? as %3F and % as %25",
    )?;
    Ok(Location::Postgres(Box::new(options.disable_statement_logging())))
}

/// Spelled so that any path survives being parsed as a URL.
pub(super) fn sqlite_url(path: &Path, create: bool) -> String {
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    let path: String = bytes.map(|byte| format!("%{byte:02X}")).collect();
    format!("sqlite:{path}?mode={}", if create { "rwc" } else { "rw" })
}

/// A file that belongs with the database, such as its `-wal`. It is beside a link's target.
pub(super) fn companion_file(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.canonicalize().unwrap_or_else(|_| database.into()).into_os_string();
    name.push(suffix);
    name.into()
}

/// The database's write-ahead log, if it has one that is not empty.
pub(super) fn write_ahead_log(database: &Path) -> Option<PathBuf> {
    Some(companion_file(database, "-wal"))
        .filter(|log| log.metadata().is_ok_and(|log| log.len() > 0))
}

/// A backup is not in WAL mode, so a write-ahead log beside it is that of the database which it
/// replaced. SQLite would apply the log all the same, and damage the backup.
pub(super) fn refuse_leftover_log(database: &Path) -> anyhow::Result<()> {
    const WRITE_VERSION_AT: usize = 18;
    const NOT_WAL: u8 = 1;
    let Some(log) = write_ahead_log(database) else { return Ok(()) };
    let mut header = [0; WRITE_VERSION_AT + 1];
    let read = File::open(database).and_then(|mut file| file.read_exact(&mut header));
    ensure!(
        read.is_err() || header[WRITE_VERSION_AT] != NOT_WAL,
        "{} is left over from the database that this backup replaced: move it and {} away",
        log.display(),
        companion_file(database, "-shm").display()
    );
    Ok(())
}

/// A connection that can neither create the file nor change a byte of it.
pub(super) async fn open_read_only(path: &Path) -> anyhow::Result<SqliteConnection> {
    ensure!(path.is_file(), "there is no database at {}", path.display());
    refuse_leftover_log(path)?;
    let options = SqliteConnectOptions::new().filename(path).read_only(true);
    let connection = options.disable_statement_logging().connect().await;
    connection.with_context(|| format!("cannot open {}", path.display()))
}

/// Connects without a pool, whose only error would be that it timed out.
pub(super) async fn connect_postgres(server: &PgConnectOptions) -> anyhow::Result<PgConnection> {
    const UNREACHABLE: &str = "cannot reach PostgreSQL: check that it is up, and the host and port";
    for _ in 1..CONNECT_TRIES {
        match tokio::time::timeout(CONNECT_TIMEOUT, server.connect()).await.context(UNREACHABLE)? {
            Err(error) if is_unreachable(&error) => tokio::time::sleep(CONNECT_PAUSE).await,
            Err(error) => bail!("cannot connect to PostgreSQL: {error}"),
            Ok(connection) => return Ok(connection),
        }
    }
    let last =
        tokio::time::timeout(CONNECT_TIMEOUT, server.connect()).await.context(UNREACHABLE)?;
    last.map_err(|error| anyhow!("{UNREACHABLE}: {error}"))
}

fn is_unreachable(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Database(error) => error.code().is_some_and(|code| code == STARTING_UP),
        other => matches!(other, sqlx::Error::Io(_)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_database_that_would_forget_its_games_is_refused() {
        for url in [
            "sqlite::memory:",
            "sqlite://:memory:",
            "sqlite://%3Amemory%3A",
            "sqlite://",
            "sqlite://?mode=rwc",
            "sqlite://games.db?mode=memory",
            "sqlite://games.db?mode=ro",
            "sqlite://games.db?vfs=memdb",
            "sqlite://games.db?immutable=1",
            "sqlite://file:games%3Fmode=memory",
            ":memory:",
        ] {
            assert!(url.parse::<Location>().is_err(), "{url}");
        }
    }

    #[test]
    fn a_file_is_created_unless_the_mode_says_otherwise() {
        for (query, created) in [("", true), ("?cache=shared", true), ("?mode=rw", false)] {
            let location = format!("sqlite://my games.db{query}").parse();
            let Ok(Location::Sqlite { path, create }) = location else { panic!("{query}") };
            assert_eq!((path, create), (std::path::absolute("my games.db").unwrap(), created));
        }
    }

    #[test]
    fn a_password_that_cuts_the_url_short_is_refused_unquoted() {
        for password in ["12/s3cret", "12#s3cret", "s3cret?"] {
            let error = format!("postgres://bot:{password}@db/games").parse::<Location>().err();
            let error = format!("{:#}", error.unwrap());
            assert!(error.contains("%2F") && !error.contains("s3cret"), "{error}");
        }
    }
}

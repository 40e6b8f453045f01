//! An empty database for one test: in SQLite, or in the PostgreSQL that `TEST_POSTGRES_URL` names.

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use tempfile::TempDir;

pub struct Database {
    url: String,
    _folder: Option<TempDir>,
}

impl Database {
    pub async fn new() -> Self {
        Self::postgres().await.unwrap_or_else(Self::sqlite)
    }

    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self {
            url: format!("sqlite://{}", folder.path().join("battleship.db").display()),
            _folder: Some(folder),
        }
    }

    /// It is left behind, so the server should be one that is thrown away.
    pub async fn postgres() -> Option<Self> {
        let server = std::env::var("TEST_POSTGRES_URL").ok()?;
        let name = format!("test_{:x}", rand::random::<u64>());
        connect(&server)
            .await
            .execute(AssertSqlSafe(format!("CREATE DATABASE {name}")))
            .await
            .unwrap();
        Some(Self { url: format!("{}/{name}", server.rsplit_once('/').unwrap().0), _folder: None })
    }

    pub fn url(&self) -> String {
        self.url.clone()
    }

    /// Of an SQLite database.
    pub fn path(&self) -> String {
        self.url.replace("sqlite://", "")
    }

    pub fn is_sqlite(&self) -> bool {
        self.url.starts_with("sqlite")
    }

    /// A connection of the test's own, as an operator's tools would have.
    pub async fn connect(&self) -> AnyConnection {
        connect(&self.url).await
    }

    /// A connection to another database of the same server, if this is PostgreSQL.
    pub async fn connect_to_server(&self) -> Option<AnyConnection> {
        Some(connect(&std::env::var("TEST_POSTGRES_URL").ok()?).await)
    }
}

async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await.unwrap()
}

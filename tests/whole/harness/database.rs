//! An empty database for one test.

use tempfile::TempDir;

pub struct Database(TempDir);

impl Database {
    pub async fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn url(&self) -> String {
        format!("sqlite://{}", self.0.path().join("battleship.db").display())
    }
}

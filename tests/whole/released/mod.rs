//! What releases have promised: the databases that they wrote, and the names that people rely on.
//! Component ids are held in `src/discord/control/tests.rs`.
//!
//! A fixture is never changed. A release that adds something adds a fixture: run
//! `cargo test --test whole -- --ignored write_a_fixture`, rename the files `new*`, and list them.

mod commands;
mod games;
mod league;
#[cfg(unix)]
mod program;

use std::path::PathBuf;

use sqlx::{AssertSqlSafe, Executor};

use crate::harness::Database;

/// The bot that the databases belong to.
const APPLICATION: u64 = 1586057224344567808;

fn fixture(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "fixtures", name].iter().collect()
}

pub fn copy_of(name: &str) -> Database {
    let database = Database::sqlite();
    std::fs::copy(fixture(name), database.url().trim_start_matches("sqlite://")).unwrap();
    database
}

/// Writes a database as a fixture.
async fn keep(database: &Database, name: &str) {
    let copy = format!("VACUUM INTO '{}'", fixture(name).display());
    database.connect().await.execute(AssertSqlSafe(copy)).await.unwrap();
}

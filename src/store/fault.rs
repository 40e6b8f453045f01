//! What can go wrong that no player caused.

use std::time::Duration;

use sqlx::postgres::PgDatabaseError;

use crate::model::SubjectId;

/// How long a game that cannot be read is left alone, in case someone repairs it.
pub const QUARANTINE: Duration = Duration::from_secs(60 * 60);

const FULL: &str = "the database's disk is full";
const READ_ONLY: &str = "the database is read-only";
const DISK_ERROR: &str = "the database's disk is full or failing";
const DAMAGED: &str = "the database is damaged";

pub type Result<T, E = Fault> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("the database did not answer in time")]
    Slow,
    #[error("{}", describe(.0))]
    Database(sqlx::Error),
    #[error("a stored value makes no sense")]
    Corrupt,
    /// Never holds the parser's message, which could quote a fleet.
    #[error("game {0} cannot be read")]
    Unreadable(SubjectId),
    #[error("{0} cannot be read, and are not overwritten: repair the JSON, or set it to NULL")]
    UnreadableSettings(String),
    #[error("the bot panicked: please report this as a bug")]
    Panic,
}

impl From<sqlx::Error> for Fault {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error)
    }
}

impl Fault {
    /// The cause in plain words, if it lies with the storage and so needs the operator.
    pub fn storage_trouble(&self) -> Option<&'static str> {
        if let Self::Database(error) = self { storage_trouble(error) } else { None }
    }
}

fn describe(error: &sqlx::Error) -> String {
    storage_trouble(error).map_or_else(|| error.to_string(), |why| format!("{why} ({error})"))
}

fn storage_trouble(error: &sqlx::Error) -> Option<&'static str> {
    let error = error.as_database_error()?;
    let code = error.code()?;
    if error.try_downcast_ref::<PgDatabaseError>().is_some() {
        return match &*code {
            "53100" => Some(FULL),
            "25006" => Some(READ_ONLY),
            "58030" => Some(DISK_ERROR),
            "XX001" | "XX002" => Some(DAMAGED),
            _ => None,
        };
    }
    // The low byte of SQLite's extended result code is its kind.
    match code.parse::<u32>().ok()? & 0xFF {
        8 => Some(READ_ONLY),
        10 => Some(DISK_ERROR),
        11 | 26 => Some(DAMAGED),
        13 => Some(FULL),
        _ => None,
    }
}

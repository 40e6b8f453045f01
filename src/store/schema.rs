//! The migrations that the binary carries, and which of them a database has had.

use std::sync::LazyLock;

use anyhow::{Context, anyhow};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyPool, SqlSafeStr, SqliteConnection};

use super::{Engine, Fault, Result, Store};

/// A migration's version is its place here. One that has been released is never edited.
const STEPS: [(&str, &str); 5] = [
    ("schema", include_str!("../../migrations/0001_schema.sql")),
    ("proof of hearing", include_str!("../../migrations/0002_proof_of_hearing.sql")),
    ("called off", include_str!("../../migrations/0003_called_off.sql")),
    ("daily", include_str!("../../migrations/0004_daily.sql")),
    ("league", include_str!("../../migrations/0005_league.sql")),
];

pub(super) static MIGRATIONS: LazyLock<Migrator> = LazyLock::new(|| {
    let steps = STEPS.into_iter().zip(1..).map(|((name, sql), version)| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    Migrator::with_migrations(steps.collect())
});

pub(super) const LATEST_SCHEMA: &str = "SELECT max(version) FROM _sqlx_migrations";

impl Store {
    pub async fn is_new(&self) -> Result<bool> {
        Ok(self.schema().await? == 0)
    }

    /// The last migration that the database has had, or 0 if it is new.
    pub(super) async fn schema(&self) -> Result<i64> {
        let tables = match self.engine {
            Engine::Sqlite(_) => "SELECT 1 FROM sqlite_schema WHERE name = '_sqlx_migrations'",
            Engine::Postgres { .. } => "SELECT 1 WHERE to_regclass('_sqlx_migrations') IS NOT NULL",
        };
        if sqlx::query(tables).fetch_optional(&self.reader).await?.is_none() {
            return Ok(0);
        }
        let latest: Option<i64> = sqlx::query_scalar(LATEST_SCHEMA).fetch_one(&self.reader).await?;
        Ok(latest.unwrap_or(0))
    }
}

pub(super) async fn migrate(database: &AnyPool) -> anyhow::Result<()> {
    match MIGRATIONS.run(database).await {
        Err(MigrateError::VersionMissing(version)) => Err(too_new(version)),
        Err(MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _)) => {
            Err(Fault::from(error)).context("cannot bring its tables up to date")
        }
        other => other.context("cannot bring its tables up to date"),
    }
}

pub(super) async fn schema_version(file: &mut SqliteConnection) -> anyhow::Result<i64> {
    let schema = sqlx::query_scalar(LATEST_SCHEMA).fetch_one(file).await;
    schema.map_err(|error| anyhow!("cannot read it as a database of battleship-bot: {error}"))
}

pub(super) fn refuse_newer(schema: i64) -> anyhow::Result<i64> {
    if schema <= STEPS.len() as i64 { Ok(schema) } else { Err(too_new(schema)) }
}

fn too_new(schema: i64) -> anyhow::Error {
    anyhow!(
        "it was written by a newer release of battleship-bot (schema {schema}) and has been left \
         untouched: upgrade the bot, or restore a backup"
    )
}

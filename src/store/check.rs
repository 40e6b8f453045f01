//! Whether a database works, found out without changing it.

use std::fs::OpenOptions;

use anyhow::{Context, ensure};
use sqlx::PgConnection;

use super::location::{Location, connect_postgres, open_read_only};
use super::owner::OWNED_FROM;
use super::schema::{LATEST_SCHEMA, refuse_newer, schema_version};
use super::sql::sql;
use super::{Result, Store};

const APPLICATION: &str = "SELECT id FROM application";

pub struct Findings {
    pub description: String,
    /// The application that the database belongs to, if it says.
    pub application: Option<i64>,
}

/// Says what the bot would find at its start. It migrates nothing, because an older release may
/// be running on the database.
pub async fn check(url: &str) -> anyhow::Result<Findings> {
    let (name, schema, application) = match url.parse()? {
        Location::Sqlite { path, create } => {
            let name = path.display();
            // SQLite keeps two more files beside the database.
            tempfile::tempfile_in(path.parent().unwrap_or(&path))
                .with_context(|| format!("cannot write in the folder of {name}"))?;
            if create && !path.exists() {
                let description = format!("SQLite at {name}, which the first start will create");
                return Ok(Findings { description, application: None });
            }
            let writable = OpenOptions::new().write(true).open(&path);
            let size = writable.with_context(|| format!("cannot write {name}"))?.metadata()?.len();
            let (mut schema, mut application) = (None, None);
            if size > 0 {
                let mut file = open_read_only(&path).await?;
                schema = Some(refuse_newer(schema_version(&mut file).await?)?);
                if schema >= Some(OWNED_FROM) {
                    application = sqlx::query_scalar(APPLICATION).fetch_optional(&mut file).await?;
                }
            }
            (format!("SQLite at {name}"), schema, application)
        }
        Location::Postgres(server) => {
            let mut server = connect_postgres(&server).await?;
            let schema = postgres_schema(&mut server).await?.map(refuse_newer).transpose()?;
            let application = match schema >= Some(OWNED_FROM) {
                true => sqlx::query_scalar(APPLICATION).fetch_optional(&mut server).await?,
                false => None,
            };
            ("PostgreSQL".into(), schema, application)
        }
    };
    let description = match schema {
        Some(schema) => format!("{name}, at schema {schema}"),
        None => format!("{name}, whose tables the first start will create"),
    };
    Ok(Findings { description, application })
}

async fn postgres_schema(server: &mut PgConnection) -> anyhow::Result<Option<i64>> {
    let state = "SELECT to_regclass('_sqlx_migrations') IS NOT NULL, \
                 coalesce(has_schema_privilege(current_schema(), 'CREATE'), false)";
    let (has_tables, may_create): (bool, bool) =
        sqlx::query_as(state).fetch_one(&mut *server).await?;
    ensure!(may_create, "the user may not create tables: make it the owner of the database");
    Ok(if has_tables { sqlx::query_scalar(LATEST_SCHEMA).fetch_one(server).await? } else { None })
}

impl Store {
    /// Reads a real table, since SQLite answers `SELECT 1` without its file.
    pub async fn ping(&self) -> Result<()> {
        self.read_quickly(sql("SELECT id FROM realms LIMIT 1"), |_| Ok(())).await.map(drop)
    }
}

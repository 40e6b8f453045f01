//! Moving from SQLite to PostgreSQL. Tables and columns come from the schema, so a new migration
//! needs nothing here.

use anyhow::{Context, bail, ensure};
use futures_util::{StreamExt, TryStreamExt};
use sqlx::postgres::PgArguments;
use sqlx::sqlite::SqliteRow;
use sqlx::{Arguments, AssertSqlSafe, Connection, Decode, PgConnection, Row, Sqlite};
use sqlx::{SqliteConnection, Type};

use super::location::{Location, connect_postgres, open_read_only};
use super::schema::{MIGRATIONS, refuse_newer, schema_version};

/// The rows that are in memory at once.
const BATCH: usize = 500;

/// Copies one snapshot in one transaction, and says how many rows each table had.
///
/// The tables are made in that transaction too, at the source's version. So a failure leaves the
/// target empty, and the next start migrates it as it would have migrated the source.
pub async fn copy(from: &str, to: &str) -> anyhow::Result<Vec<(String, u64)>> {
    let Location::Sqlite { path, .. } = from.parse().context("DATABASE_URL")? else {
        bail!("DATABASE_URL must name the SQLite database to copy from")
    };
    let Ok(Location::Postgres(server)) = to.parse() else {
        bail!("the target must be a URL such as postgres://user:password@host/database")
    };
    let mut source = open_read_only(&path).await.context("DATABASE_URL")?;
    let mut snapshot = source.begin().await?;
    let schema =
        schema_version(&mut snapshot).await.and_then(refuse_newer).context("DATABASE_URL")?;

    let mut target = connect_postgres(&server).await?;
    let mut tx = target.begin().await?;
    let present = "SELECT count(*) FROM pg_tables WHERE schemaname = current_schema()";
    let present: i64 = sqlx::query_scalar(present).fetch_one(&mut *tx).await?;
    ensure!(present == 0, "the target is not empty: make a new database, with no tables in it");
    MIGRATIONS.run_to(schema, &mut *tx).await.context("cannot make the tables in the target")?;

    let tables = "SELECT tablename::text FROM pg_tables \
                  WHERE schemaname = current_schema() AND tablename <> '_sqlx_migrations' ORDER BY 1";
    let mut counts = Vec::new();
    for table in sqlx::query_scalar::<_, String>(tables).fetch_all(&mut *tx).await? {
        let rows = copy_table(&table, &mut snapshot, &mut tx).await;
        let rows = rows.with_context(|| format!("cannot copy {table}, so nothing was copied"))?;
        counts.push((table, rows));
    }
    sqlx::query("ANALYZE").execute(&mut *tx).await?;
    tx.commit().await?;
    Ok(counts)
}

async fn copy_table(
    table: &str,
    source: &mut SqliteConnection,
    target: &mut PgConnection,
) -> anyhow::Result<u64> {
    let columns = sqlx::query_as("SELECT name, upper(type) FROM pragma_table_info($1)");
    let columns: Vec<(String, String)> = columns.bind(table).fetch_all(&mut *source).await?;
    let names: Vec<_> = columns.iter().map(|(name, _)| quoted(name)).collect();
    let arrays: Vec<_> = (1..=columns.len()).map(|n| format!("${n}")).collect();
    let (table, names, arrays) = (quoted(table), names.join(", "), arrays.join(", "));
    let insert = format!("INSERT INTO {table} ({names}) SELECT * FROM unnest({arrays})");

    // A migration may have put rows there, which the source has too.
    sqlx::query(AssertSqlSafe(format!("DELETE FROM {table}"))).execute(&mut *target).await?;
    let select = sqlx::query(AssertSqlSafe(format!("SELECT {names} FROM {table}")));
    let mut batches = select.fetch(source).try_chunks(BATCH);
    let mut copied = 0;
    while let Some(rows) = batches.next().await {
        let rows = rows.map_err(|error| error.1)?;
        let mut arrays = PgArguments::default();
        for (at, (name, kind)) in columns.iter().enumerate() {
            match kind.as_str() {
                "BIGINT" => arrays.add(column::<i64>(&rows, at)?),
                "DOUBLE PRECISION" => arrays.add(column::<f64>(&rows, at)?),
                "TEXT" => arrays.add(column::<String>(&rows, at)?),
                _ => bail!("{name} has the unknown type {kind}"),
            }
            .map_err(sqlx::Error::Encode)?;
        }
        let insert = sqlx::query_with(AssertSqlSafe(insert.as_str()), arrays);
        copied += insert.execute(&mut *target).await?.rows_affected();
    }
    Ok(copied)
}

fn column<T>(rows: &[SqliteRow], at: usize) -> sqlx::Result<Vec<Option<T>>>
where
    T: for<'a> Decode<'a, Sqlite> + Type<Sqlite>,
{
    rows.iter().map(|row| row.try_get(at)).collect()
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

//! A copy of the SQLite database, taken while the bot runs.

use std::path::Path;

use anyhow::{Context, bail, ensure};
use sqlx::Connection;

use super::location::{Location, open_read_only};
use super::schema::schema_version;

/// Writes beside `file` and renames at the end, so that `file` is whole or absent.
pub async fn back_up(url: &str, file: &Path) -> anyhow::Result<()> {
    let Location::Sqlite { path, .. } = url.parse().context("DATABASE_URL")? else {
        bail!("DATABASE_URL names a PostgreSQL database: back it up with pg_dump")
    };
    let mut source = open_read_only(&path).await.context("DATABASE_URL")?;
    schema_version(&mut source).await.context("DATABASE_URL")?;

    let file = std::path::absolute(file)?;
    let name = file.display();
    ensure!(file.symlink_metadata().is_err(), "{name} exists already: choose a new name");
    let folder = file.parent().unwrap_or(&file);
    std::fs::create_dir_all(folder).with_context(|| format!("cannot make the folder of {name}"))?;
    let partial = tempfile::Builder::new().suffix(".partial").tempfile_in(folder);
    let partial = partial.with_context(|| format!("cannot write {name}"))?;

    let into = partial.path().to_str().context("the folder's name is not Unicode")?;
    let written = sqlx::query("VACUUM INTO $1").bind(into).execute(&mut source).await;
    written.with_context(|| format!("cannot write {name}"))?;
    source.close().await?;

    let mut copy = open_read_only(partial.path()).await?;
    let verdict: String = sqlx::query_scalar("PRAGMA integrity_check").fetch_one(&mut copy).await?;
    copy.close().await?;
    ensure!(verdict == "ok", "the copy is damaged: {verdict}");

    partial.as_file().sync_all()?;
    partial.persist_noclobber(&file).with_context(|| format!("cannot write {name}"))?;
    #[cfg(unix)]
    std::fs::File::open(folder)?.sync_all()?;
    Ok(())
}

//! The operator's subcommands, and what they print.

use std::path::Path;

use anyhow::{Context, ensure};

use crate::config::Config;
use crate::discord;
use crate::store;

/// Tries both, so that one run shows everything that is wrong.
pub async fn check(config: &Config) -> anyhow::Result<()> {
    let (account, database) =
        tokio::join!(discord::check(config), store::check(&config.database_url));
    let account = account.map(|it| format!("logged in as {}\ninvite link: {}", it.name, it.invite));
    let mut failed = Vec::new();
    for (part, outcome) in [("database", database.context("DATABASE_URL")), ("token", account)] {
        match outcome {
            Ok(found) => println!("{part}: ok, {found}"),
            Err(error) => {
                eprintln!("{part}: failed: {error:#}");
                failed.push(part);
            }
        }
    }
    ensure!(failed.is_empty(), "the check of the {} failed", failed.join(" and the "));
    Ok(())
}

pub async fn back_up(config: &Config, file: &Path) -> anyhow::Result<()> {
    store::back_up(&config.database_url, file).await?;
    println!("backed up to {}", file.display());
    Ok(())
}

pub async fn copy_to(config: &Config, url: &str) -> anyhow::Result<()> {
    for (table, rows) in store::copy(&config.database_url, url).await? {
        println!("{rows:>9} {table}");
    }
    println!("copied: now set DATABASE_URL to the new database, and start the bot");
    Ok(())
}

//! The operator's subcommands, and what they print.

use std::num::NonZeroU64;
use std::path::Path;

use anyhow::{Context, ensure};

use crate::config::Config;
use crate::discord::{self, Outcome, Step};
use crate::store;

/// Tries everything that it can, so that one run shows all that is wrong.
pub async fn check(config: &Config, channel: Option<NonZeroU64>) -> anyhow::Result<()> {
    let (account, database) =
        tokio::join!(discord::check(config), store::check(&config.database_url));
    let channel = channel.filter(|_| account.is_ok());
    let database =
        database.context("DATABASE_URL").and_then(|found| match (found.application, &account) {
            (Some(id), Ok(account)) if id != account.owner.application => {
                Err(discord::other_application(id, account))
            }
            _ => Ok(found.description),
        });
    let account = account.map(|it| {
        let (invite, install) = (it.invite_link(), it.user_installs());
        format!("logged in as {}\ninvite link: {invite}\n{install}", it.name)
    });
    let mut failed = Vec::new();
    for (part, outcome) in [("database", database), ("token", account)] {
        match outcome {
            Ok(found) => println!("{part}: ok, {found}"),
            Err(error) => {
                eprintln!("{part}: failed: {error:#}");
                failed.push(part);
            }
        }
    }
    if let Some(channel) = channel
        && !check_channel(config, channel).await?
    {
        failed.push("channel");
    }
    ensure!(failed.is_empty(), "the check of the {} failed", failed.join(" and the "));
    Ok(())
}

/// Says whether every step worked.
async fn check_channel(config: &Config, channel: NonZeroU64) -> anyhow::Result<bool> {
    let mut passed = true;
    let mut print = |Step { name, outcome }| match outcome {
        Outcome::Done(time) => println!("{name}: ok, {} ms", time.as_millis()),
        Outcome::Skipped(why) => println!("{name}: skipped, {why}"),
        Outcome::Failed(why) => {
            eprintln!("{name}: failed: {why}");
            passed = false;
        }
    };
    discord::check_channel(config, channel, &mut print).await?;
    Ok(passed)
}

/// A channel's id, its mention, or a link to it or to one of its messages.
pub fn channel_id(typed: &str) -> Result<NonZeroU64, &'static str> {
    let linked = typed.split_once("/channels/").and_then(|(_, path)| path.split('/').nth(1));
    let id = linked.unwrap_or(typed).trim().trim_matches(['<', '#', '>', '"', '\'']);
    id.parse().map_err(|_| "give the channel's id or link: right-click it and choose Copy Link")
}

pub async fn adopt(config: &Config) -> anyhow::Result<()> {
    let account = discord::adopt(config).await?;
    println!(
        "the database now belongs to {} (application {})",
        account.name, account.owner.application
    );
    println!(
        "the next start calls off the games in servers that this bot is not in, so invite it first:"
    );
    println!("{}", account.invite_link());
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

//! A database belongs to one application. Run with another's token, the bot would find itself in
//! none of the servers, and call every game off.

use anyhow::{Context, anyhow};
use serde::de::IgnoredAny;

use super::account::{self, Account};
use crate::config::Config;
use crate::discord::ids;
use crate::discord::rest::{Body, Call, Failure, Sender, read_json, send_with_retries};
use crate::model::{Clock, Realm, Shards};
use crate::store::{Claim, Ownership, Store};

/// How many servers are asked about, to recognise a database that does not name its application.
const SERVERS_ASKED: usize = 25;

/// Fails if the database is another application's. It changes nothing.
pub async fn verify(store: &Store, sender: &Sender, account: &Account) -> anyhow::Result<()> {
    let evidence = match store.ownership().await.context("DATABASE_URL")? {
        Ownership::Recorded(owner) if owner.application != account.owner.application => {
            return Err(other_application(owner.application, account));
        }
        Ownership::Unrecorded { bot: Some(bot), .. } if bot != account.owner.bot => {
            format!("its games against the computer were played by bot {}", bot.0)
        }
        Ownership::Unrecorded { bot: None, dm_channel, active_servers } => {
            let own_dms = match dm_channel {
                Some(channel) => has_access(sender, Call::Channel(ids::channel(channel))).await?,
                None => None,
            };
            match own_dms {
                Some(false) => "its DM channels are another bot's".to_owned(),
                None if is_in_none(sender, &active_servers).await? => {
                    "this bot is in none of the servers where it has open games".to_owned()
                }
                _ => return Ok(()),
            }
        }
        _ => return Ok(()),
    };
    Err(mismatch(&format!("seems to belong to another application ({evidence})"), account))
}

pub fn other_application(application: i64, account: &Account) -> anyhow::Error {
    mismatch(&format!("belongs to application {application}"), account)
}

fn mismatch(finding: &str, account: &Account) -> anyhow::Error {
    anyhow!(
        "the database {finding}, but DISCORD_TOKEN is that of {} (application {}). Nothing has been \
         changed. Use the right token or another DATABASE_URL. To give the database to this \
         application on purpose, run `battleship-bot adopt`",
        account.name,
        account.owner.application
    )
}

async fn is_in_none(sender: &Sender, servers: &[Realm]) -> anyhow::Result<bool> {
    for server in servers.iter().copied().filter_map(ids::guild).take(SERVERS_ASKED) {
        if has_access(sender, Call::Server(server)).await? != Some(false) {
            return Ok(false);
        }
    }
    Ok(!servers.is_empty())
}

/// Whether the bot may see a channel or a server, if Discord's answer says.
async fn has_access(sender: &Sender, look: Call) -> anyhow::Result<Option<bool>> {
    match send_with_retries(sender, look, Body::default()).await {
        Err(failed) if failed.is_not_a_member() => Ok(Some(false)),
        Err(failed) if failed.failure == Failure::Gone => Ok(None),
        answer => read_json::<IgnoredAny>(answer).map(|_| Some(true)),
    }
}

/// Gives the database to the token's application, which it returns. The bot must be stopped.
pub async fn adopt(config: &Config) -> anyhow::Result<Account> {
    let account = account::check(config).await?;
    let adopt = async {
        let (store, clock) = (Store::connect(&config.database_url).await?, Clock::default());
        let _claim = Claim::take(&config.database_url, Shards::all(1), &clock).await?;
        let old_bot = match store.ownership().await? {
            Ownership::Recorded(owner) => Some(owner.bot),
            Ownership::Unrecorded { bot, .. } => bot,
            Ownership::New => None,
        };
        store.migrate().await?;
        match old_bot == Some(account.owner.bot) {
            true => store.record_owner(account.owner).await?,
            false => store.change_owner(old_bot, account.owner, clock.now()).await?,
        }
        store.close().await;
        anyhow::Ok(())
    };
    adopt.await.context("DATABASE_URL")?;
    Ok(account)
}

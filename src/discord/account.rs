//! What Discord is asked before the bot runs, and by the operator's subcommands.

use std::time::Duration;

use anyhow::{Context, bail};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::all::{ApplicationId, Permissions, UserId};

use super::ids;
use super::sender::{Body, Call, CallError, Failure, Response, Sender};
use crate::config::Config;
use crate::store::Owner;

/// Embeds hold text boards that are too long for a message.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::EMBED_LINKS);

const TRIES: u32 = 5;
/// A longer wait that Discord asks for is reported, and not sat out in silence.
const SHORT_WAIT: Duration = Duration::from_secs(5);

/// Whom a token belongs to.
pub struct Account {
    pub name: String,
    pub owner: Owner,
}

#[derive(Deserialize)]
struct User {
    id: UserId,
    username: String,
}

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
}

/// Tries the token. It opens no session and registers nothing, so a running bot is not disturbed.
pub async fn check(config: &Config) -> anyhow::Result<Account> {
    Account::ask(&Sender::new(config.token()?, config.api_url.clone())?).await
}

impl Account {
    pub(super) async fn ask(sender: &Sender) -> anyhow::Result<Self> {
        let user: User = read(ask(sender, Call::CurrentUser, Body::default()).await)?;
        let Application { id } = read(ask(sender, Call::Application, Body::default()).await)?;
        sender.set_application(id);
        let owner = Owner { application: id.get().cast_signed(), bot: ids::from_user(user.id) };
        Ok(Self { name: user.username, owner })
    }

    pub fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            self.owner.application,
            PERMISSIONS.bits()
        )
    }
}

/// Makes a call that is safe to repeat, and tries again after brief trouble.
pub(super) async fn ask(sender: &Sender, call: Call, body: Body) -> Result<Response, CallError> {
    for tries in 1..TRIES {
        match sender.send_unlogged(call.clone(), body.clone()).await {
            Err(failed) if is_brief(failed.failure) => {
                tokio::time::sleep(Duration::from_millis(100) * 2u32.pow(tries)).await
            }
            outcome => return outcome,
        }
    }
    sender.send_unlogged(call, body).await
}

fn is_brief(failure: Failure) -> bool {
    matches!(failure, Failure::Later(wait) if wait <= SHORT_WAIT) || failure == Failure::Unanswered
}

/// An answer's JSON, or an error that says what the operator should look at.
pub(super) fn read<T: DeserializeOwned>(answer: Result<Response, CallError>) -> anyhow::Result<T> {
    let failed = match answer {
        Ok(response) => {
            return response.json().context("that is not Discord's API: check DISCORD_API_URL");
        }
        Err(failed) => failed,
    };
    match failed.failure {
        Failure::Unauthorized => bail!(
            "DISCORD_TOKEN: Discord does not accept it. Copy a new one from the Bot page of \
             https://discord.com/developers/applications"
        ),
        Failure::Later(wait) if !wait.is_zero() => Err(failed.into()),
        _ => Err(failed).context("check the network and DISCORD_API_URL"),
    }
}

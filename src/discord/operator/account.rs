//! What Discord is asked before the bot runs, and by the operator's subcommands.

use serde::Deserialize;
use serenity::all::{ApplicationId, Permissions, UserId};

use crate::config::Config;
use crate::discord::ids;
use crate::discord::rest::{Body, Call, Sender, read_json, send_with_retries};
use crate::store::Owner;

/// Embeds hold text boards that are too long for a message.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::EMBED_LINKS);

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
    pub async fn ask(sender: &Sender) -> anyhow::Result<Self> {
        let user: User =
            read_json(send_with_retries(sender, Call::CurrentUser, Body::default()).await)?;
        let Application { id } =
            read_json(send_with_retries(sender, Call::Application, Body::default()).await)?;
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

//! What Discord is asked before the bot runs, and by the operator's subcommands.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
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
    /// Whether people may add the app to their own accounts.
    pub has_user_installs: bool,
}

#[derive(Deserialize)]
struct User {
    id: UserId,
    username: String,
}

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    /// By the number of each kind of installation that is switched on.
    integration_types_config: Option<HashMap<String, IgnoredAny>>,
}

/// Tries the token. It opens no session and registers nothing, so a running bot is not disturbed.
pub async fn check(config: &Config) -> anyhow::Result<Account> {
    Account::ask(&Sender::new(config.token()?, config.api_url.clone())?).await
}

impl Account {
    pub async fn ask(sender: &Sender) -> anyhow::Result<Self> {
        let user: User =
            read_json(send_with_retries(sender, Call::CurrentUser, Body::default()).await)?;
        let Application { id, integration_types_config } =
            read_json(send_with_retries(sender, Call::Application, Body::default()).await)?;
        sender.set_application(id);
        let owner = Owner { application: id.get().cast_signed(), bot: ids::from_user(user.id) };
        let has_user_installs = integration_types_config.is_some_and(|it| it.contains_key("1"));
        Ok(Self { name: user.username, owner, has_user_installs })
    }

    pub fn install_link(&self) -> Option<String> {
        self.has_user_installs.then(|| {
            format!(
                "https://discord.com/oauth2/authorize?client_id={}&scope=applications.commands&integration_type=1",
                self.owner.application
            )
        })
    }

    /// A line for the operator, with the link or with how to get one.
    pub fn user_installs(&self) -> String {
        match self.install_link() {
            Some(link) => format!("add it to your own account: {link}"),
            None => "user installs are off: to play in any chat, tick User Install on the \
                     application's Installation page"
                .into(),
        }
    }

    pub fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            self.owner.application,
            PERMISSIONS.bits()
        )
    }
}

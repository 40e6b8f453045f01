//! The one message that the bot posts unasked: its panel, when a server has added it.

use std::time::Duration;

use serenity::all::{ChannelId, GuildId};

use crate::app::App;
use crate::discord::application::Application;
use crate::discord::delivery::message;
use crate::discord::rest::{Call, Failure, PostRoute, Sender, send_with_retries};
use crate::discord::{ids, pages};
use crate::model::Timestamp;
use crate::phrases::Language;
use crate::store::Fault;

/// A server that added the bot while it was down is still welcomed within this time.
const NEW_FOR: Duration = Duration::from_secs(24 * 60 * 60);

/// At the first start, a server can arrive before the commands that its welcome names have their ids.
const WAIT_FOR_COMMANDS: Duration = Duration::from_secs(5);

/// What the gateway says of a server that has a system channel, at every connection.
pub struct Arrival {
    pub server: GuildId,
    pub system_channel: ChannelId,
    pub joined_at: serenity::all::Timestamp,
    pub locale: String,
}

impl Arrival {
    pub fn is_recent(&self, now: Timestamp) -> bool {
        now < Timestamp(self.joined_at.unix_timestamp() * 1000) + NEW_FOR
    }
}

/// Posts nothing in a server that has been welcomed, or where anyone has used the bot. The nonce makes
/// one message of two tries, should the bot stop before it has noted the first.
pub async fn welcome(
    app: &App,
    sender: &Sender,
    application: &Application,
    arrival: Arrival,
) -> Result<(), Fault> {
    let server = ids::from_guild(arrival.server);
    if app.store.knows(server).await? {
        return Ok(());
    }
    tokio::time::timeout(WAIT_FOR_COMMANDS, application.wait_for_commands()).await.ok();
    let language = Language::first_of([Some(arrival.locale.as_str())]);
    let post = async |may_attach| {
        let page = pages::welcome(language, server, application, may_attach);
        let body = message(page).silent(true).nonce(arrival.server.to_string()).body();
        let call = Call::Post(PostRoute::Channel(arrival.system_channel));
        send_with_retries(sender, call, body).await.err().map(|failed| failed.failure)
    };
    let failure = match post(true).await {
        Some(Failure::MissingPermission) => post(false).await,
        other => other,
    };
    // Otherwise the next connection tries again.
    if failure.is_none_or(|failure| failure.is_refusal() || failure.is_uncertain()) {
        app.referee.note_server(server).await?;
    }
    Ok(())
}

//! Whether the caller may see another channel of their server. An interaction says that only of its
//! own channel, so Discord is asked for the roles and the channel's overwrites.

use serde::de::DeserializeOwned;
use serenity::all::{ChannelType, GuildChannel, Member, PartialGuild};
use tokio::sync::OnceCell;

use super::Request;
use crate::discord::ids;
use crate::discord::rest::{Body, Call};
use crate::model::ChannelId;

pub struct Visibility<'a> {
    request: &'a Request,
    member: Option<&'a Member>,
    server: OnceCell<Option<PartialGuild>>,
}

impl<'a> Visibility<'a> {
    pub fn new(request: &'a Request, member: Option<&'a Member>) -> Self {
        Self { request, member, server: OnceCell::new() }
    }

    /// `None` if it cannot be known: Discord does not answer, or the channel is a private thread or
    /// has an age limit.
    pub async fn of(&self, channel: ChannelId) -> Option<bool> {
        let place = self.request.caller.actor.place;
        if channel == place.channel {
            return Some(true);
        }
        let mut channel: GuildChannel = self.ask(Call::Channel(ids::channel(channel))).await?;
        let is_private_thread = channel.kind == ChannelType::PrivateThread;
        if is_private_thread
            || matches!(channel.kind, ChannelType::PublicThread | ChannelType::NewsThread)
        {
            channel = self.ask(Call::Channel(channel.parent_id?)).await?;
        }
        let (server, member) = (Call::Server(ids::guild(place.realm)?), self.member?);
        let server = self.server.get_or_init(|| self.ask(server)).await.as_ref()?;
        match server.user_permissions_in(&channel, member).view_channel() {
            true if is_private_thread || channel.nsfw => None,
            may_see => Some(may_see),
        }
    }

    async fn ask<T: DeserializeOwned>(&self, call: Call) -> Option<T> {
        self.request.delivery.sender.send_unlogged(call, Body::default()).await.ok()?.json()
    }
}

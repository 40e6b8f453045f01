//! The calls that the bot makes, and the limits that each falls under.

use std::fmt;
use std::hash::Hash;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serenity::all::{ApplicationId, ChannelId, GuildId, InteractionId, MessageId, RoleId, UserId};
use serenity::http::{LightMethod, Request, Route};

/// An answer that takes longer has missed Discord's three seconds.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(3);
/// More than a busy channel gets while one post is on its way.
const MESSAGES_LISTED: u8 = 20;
/// The most that Discord lists at once.
const LATEST_LISTED: u8 = 100;

/// An interaction's token: a secret, so it never prints.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct InteractionToken(String);

impl From<&str> for InteractionToken {
    fn from(token: &str) -> Self {
        Self(token.to_owned())
    }
}

impl InteractionToken {
    pub(super) fn remove_from(&self, text: &str) -> String {
        text.replace(&self.0, "…")
    }
}

impl fmt::Debug for InteractionToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

/// A way to post.
#[derive(Clone, Debug, PartialEq)]
pub enum PostRoute {
    Channel(ChannelId),
    FollowUp(InteractionToken),
}

/// A way to reach a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    Channel(ChannelId, MessageId),
    /// The message that an interaction was answered with, or updated.
    Original(InteractionToken),
    FollowUp(InteractionToken, MessageId),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Call {
    /// With `needs_id`, the response says which message the answer made.
    Answer {
        interaction: InteractionId,
        token: InteractionToken,
        needs_id: bool,
    },
    Post(PostRoute),
    Fetch(Address),
    /// The first few messages after this id. Without Read Message History, Discord lists none.
    MessagesAfter(ChannelId, MessageId),
    LatestMessages(ChannelId),
    Edit(Address),
    Delete(Address),
    OpenDm(UserId),
    OpenThread(ChannelId),
    OpenThreadOn(ChannelId, MessageId),
    EditThread(ChannelId),
    DeleteThread(ChannelId),
    Channel(ChannelId),
    Server(GuildId),
    Member(GuildId, UserId),
    GiveRole(GuildId, UserId, RoleId),
    TakeRole(GuildId, UserId, RoleId),
    Gateway,
    Application,
    CurrentUser,
    Commands,
    RegisterCommands,
}

/// Calls that share a rate limit.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Bucket {
    InteractionToken(InteractionToken),
    /// DMs are opened side by side, and all wait when Discord says that their limit is used up.
    Recipient(UserId),
    Route(&'static str, Option<ChannelId>),
    Server(&'static str, GuildId),
}

impl Call {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Answer { .. } => "answer",
            Self::Post(_) => "post",
            Self::Fetch(_) | Self::MessagesAfter(..) | Self::LatestMessages(_) => "fetch",
            Self::Edit(_) => "edit",
            Self::Delete(_) => "delete",
            Self::OpenDm(_) => "open_dm",
            Self::OpenThread(_) | Self::OpenThreadOn(..) => "open_thread",
            Self::EditThread(_) => "edit_thread",
            Self::DeleteThread(_) => "delete_thread",
            Self::Channel(_) => "channel",
            Self::Server(_) => "server",
            Self::Member(..) => "member",
            Self::GiveRole(..) | Self::TakeRole(..) => "role",
            Self::Commands => "commands",
            Self::Gateway => "gateway",
            Self::Application => "application",
            Self::CurrentUser => "current_user",
            Self::RegisterCommands => "register_commands",
        }
    }

    pub fn token(&self) -> Option<&InteractionToken> {
        match (self, self.address()) {
            (Self::Answer { token, .. } | Self::Post(PostRoute::FollowUp(token)), _)
            | (_, Some(Address::Original(token) | Address::FollowUp(token, _))) => Some(token),
            _ => None,
        }
    }

    /// Calls through an interaction's token are exempt from the global limit.
    pub fn is_paced(&self) -> bool {
        self.token().is_none()
    }

    pub(super) fn channel(&self) -> Option<ChannelId> {
        match (self, self.address()) {
            (
                Self::Post(PostRoute::Channel(channel))
                | Self::MessagesAfter(channel, _)
                | Self::LatestMessages(channel)
                | Self::OpenThread(channel)
                | Self::OpenThreadOn(channel, _)
                | Self::EditThread(channel)
                | Self::DeleteThread(channel)
                | Self::Channel(channel),
                _,
            )
            | (_, Some(Address::Channel(channel, _))) => Some(*channel),
            _ => None,
        }
    }

    pub(super) fn bucket(&self) -> Option<Bucket> {
        match (self, self.token()) {
            (Self::Answer { .. }, _) => None,
            (Self::OpenDm(recipient), _) => Some(Bucket::Recipient(*recipient)),
            (
                Self::Member(server, _) | Self::GiveRole(server, ..) | Self::TakeRole(server, ..),
                _,
            ) => Some(Bucket::Server(self.name(), *server)),
            (_, Some(token)) => Some(Bucket::InteractionToken(token.clone())),
            (_, None) => Some(Bucket::Route(self.name(), self.channel())),
        }
    }

    pub(super) fn timeout(&self) -> Duration {
        if let Self::Answer { .. } = self { ANSWER_TIMEOUT } else { super::TIMEOUT }
    }

    pub(super) fn request(&self, application_id: ApplicationId) -> Request<'_> {
        use LightMethod::{Delete, Get, Patch, Post, Put};
        match self {
            Self::Answer { interaction, token, needs_id } => {
                let route =
                    Route::InteractionResponse { interaction_id: *interaction, token: &token.0 };
                Request::new(route, Post)
                    .params(needs_id.then(|| vec![("with_response", "true".into())]))
            }
            Self::Post(PostRoute::Channel(channel)) => {
                Request::new(Route::ChannelMessages { channel_id: *channel }, Post)
            }
            Self::Post(PostRoute::FollowUp(token)) => Request::new(
                Route::WebhookFollowupMessages { application_id, token: &token.0 },
                Post,
            ),
            Self::Fetch(address) => Request::new(address.route(application_id), Get),
            &Self::MessagesAfter(channel_id, after) => {
                let params =
                    vec![("after", after.to_string()), ("limit", MESSAGES_LISTED.to_string())];
                Request::new(Route::ChannelMessages { channel_id }, Get).params(Some(params))
            }
            &Self::LatestMessages(channel_id) => {
                let params = vec![("limit", LATEST_LISTED.to_string())];
                Request::new(Route::ChannelMessages { channel_id }, Get).params(Some(params))
            }
            Self::Edit(address) => Request::new(address.route(application_id), Patch),
            Self::Delete(address) => Request::new(address.route(application_id), Delete),
            Self::OpenDm(_) => Request::new(Route::UserMeDmChannels, Post),
            Self::OpenThread(channel) => {
                Request::new(Route::ChannelThreads { channel_id: *channel }, Post)
            }
            &Self::OpenThreadOn(channel_id, message_id) => {
                Request::new(Route::ChannelMessageThreads { channel_id, message_id }, Post)
            }
            &Self::EditThread(channel_id) => Request::new(Route::Channel { channel_id }, Patch),
            &Self::DeleteThread(channel_id) => Request::new(Route::Channel { channel_id }, Delete),
            &Self::Channel(channel_id) => Request::new(Route::Channel { channel_id }, Get),
            &Self::Server(guild_id) => Request::new(Route::Guild { guild_id }, Get),
            &Self::Member(guild_id, user_id) => {
                Request::new(Route::GuildMember { guild_id, user_id }, Get)
            }
            &Self::GiveRole(guild_id, user_id, role_id) => {
                Request::new(Route::GuildMemberRole { guild_id, user_id, role_id }, Put)
            }
            &Self::TakeRole(guild_id, user_id, role_id) => {
                Request::new(Route::GuildMemberRole { guild_id, user_id, role_id }, Delete)
            }
            Self::Commands => Request::new(Route::Commands { application_id }, Get)
                .params(Some(vec![("with_localizations", "true".into())])),
            Self::Gateway => Request::new(Route::GatewayBot, Get),
            Self::Application => Request::new(Route::Oauth2ApplicationCurrent, Get),
            Self::CurrentUser => Request::new(Route::UserMe, Get),
            Self::RegisterCommands => Request::new(Route::Commands { application_id }, Put),
        }
    }

    fn address(&self) -> Option<&Address> {
        match self {
            Self::Fetch(address) | Self::Edit(address) | Self::Delete(address) => Some(address),
            _ => None,
        }
    }
}

impl Address {
    fn route(&self, application_id: ApplicationId) -> Route<'_> {
        match self {
            &Self::Channel(channel_id, message_id) => {
                Route::ChannelMessage { channel_id, message_id }
            }
            Self::Original(token) => {
                Route::WebhookOriginalInteractionResponse { application_id, token: &token.0 }
            }
            Self::FollowUp(token, message) => Route::WebhookFollowupMessage {
                application_id,
                token: &token.0,
                message_id: *message,
            },
        }
    }
}

//! The calls that the bot makes, and the limits that each falls under.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serenity::all::{ApplicationId, ChannelId, InteractionId, MessageId};
use serenity::http::{LightMethod, Request, Route};

/// An answer that takes longer has missed Discord's three seconds.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(3);

/// An interaction's token: a secret, so it never prints.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Token(String);

impl From<&str> for Token {
    fn from(token: &str) -> Self {
        Self(token.to_owned())
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

/// A way to post.
#[derive(Clone, Debug, PartialEq)]
pub enum Door {
    Channel(ChannelId),
    FollowUp(Token),
}

/// A way to reach a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    Channel(ChannelId, MessageId),
    /// The message that an interaction was answered with, or updated.
    Original(Token),
    FollowUp(Token, MessageId),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Call {
    /// With `fetch`, the response says which message the answer made.
    Answer {
        interaction: InteractionId,
        token: Token,
        fetch: bool,
    },
    Post(Door),
    Fetch(Address),
    Edit(Address),
    Delete(Address),
    OpenDm,
    OpenThread(ChannelId),
    Gateway,
    Application,
    CurrentUser,
    RegisterCommands,
}

/// Calls that share a rate limit.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Bucket {
    Token(Token),
    Route(&'static str, Option<ChannelId>),
}

impl Call {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Answer { .. } => "answer",
            Self::Post(_) => "post",
            Self::Fetch(_) => "fetch",
            Self::Edit(_) => "edit",
            Self::Delete(_) => "delete",
            Self::OpenDm => "open_dm",
            Self::OpenThread(_) => "open_thread",
            Self::Gateway => "gateway",
            Self::Application => "application",
            Self::CurrentUser => "current_user",
            Self::RegisterCommands => "register_commands",
        }
    }

    pub fn token(&self) -> Option<&Token> {
        match (self, self.address()) {
            (Self::Answer { token, .. } | Self::Post(Door::FollowUp(token)), _)
            | (_, Some(Address::Original(token) | Address::FollowUp(token, _))) => Some(token),
            _ => None,
        }
    }

    /// Calls through an interaction's token are exempt from the global limit.
    pub fn is_paced(&self) -> bool {
        self.token().is_none()
    }

    pub(super) fn bucket(&self) -> Option<Bucket> {
        let channel = match (self, self.address()) {
            (Self::Answer { .. }, _) => return None,
            (Self::Post(Door::Channel(channel)) | Self::OpenThread(channel), _)
            | (_, Some(Address::Channel(channel, _))) => Some(*channel),
            _ => None,
        };
        Some(self.token().cloned().map_or(Bucket::Route(self.name(), channel), Bucket::Token))
    }

    pub(super) fn timeout(&self) -> Duration {
        if let Self::Answer { .. } = self { ANSWER_TIMEOUT } else { super::TIMEOUT }
    }

    pub(super) fn request(&self, application_id: ApplicationId) -> Request<'_> {
        use LightMethod::{Delete, Get, Patch, Post, Put};
        match self {
            Self::Answer { interaction, token, fetch } => {
                let route =
                    Route::InteractionResponse { interaction_id: *interaction, token: &token.0 };
                Request::new(route, Post)
                    .params(fetch.then(|| vec![("with_response", "true".into())]))
            }
            Self::Post(Door::Channel(channel)) => {
                Request::new(Route::ChannelMessages { channel_id: *channel }, Post)
            }
            Self::Post(Door::FollowUp(token)) => Request::new(
                Route::WebhookFollowupMessages { application_id, token: &token.0 },
                Post,
            ),
            Self::Fetch(address) => Request::new(address.route(application_id), Get),
            Self::Edit(address) => Request::new(address.route(application_id), Patch),
            Self::Delete(address) => Request::new(address.route(application_id), Delete),
            Self::OpenDm => Request::new(Route::UserMeDmChannels, Post),
            Self::OpenThread(channel) => {
                Request::new(Route::ChannelThreads { channel_id: *channel }, Post)
            }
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

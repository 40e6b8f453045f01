//! The routes that exist, and how each is limited.

use axum::http::Method;

use super::limits::Bucket;
use crate::{
    Route,
    world::{Target, Token},
};

#[derive(Clone, Copy, Debug)]
pub(super) enum Call {
    Gateway,
    GatewayBot,
    CurrentUser,
    CurrentApplication,
    GetCommands,
    PutCommands,
    Callback(Token),
    FollowUp(Token),
    TokenRead(Token, Target),
    TokenEdit(Token, Target),
    TokenDelete(Token, Target),
    OpenDm,
    OpenThread { channel: u64 },
    OpenThreadOn { channel: u64, message: u64 },
    ChangeThread { channel: u64 },
    DeleteThread { channel: u64 },
    GetChannel { channel: u64 },
    GetGuild { server: u64 },
    GetChannels { server: u64 },
    GetMember { server: u64, user: u64 },
    SetRole { server: u64, user: u64, role: u64, is_held: bool },
    Post { channel: u64 },
    List { channel: u64 },
    Read { channel: u64, message: u64 },
    Edit { channel: u64, message: u64 },
    Delete { channel: u64, message: u64 },
}

impl Call {
    /// The call, and the application that its path names, if any.
    pub fn parse(method: &Method, path: &str) -> Option<(Self, Option<u64>)> {
        let path = path.strip_prefix("/api/v10/")?.replace("%40", "@");
        let segments: Vec<_> = path.split('/').collect();
        let id = |text: &str| text.parse::<u64>().ok();
        let call = match (method.as_str(), &segments[..]) {
            ("GET", ["gateway"]) => Self::Gateway,
            ("GET", ["gateway", "bot"]) => Self::GatewayBot,
            ("GET", ["users", "@me"]) => Self::CurrentUser,
            ("GET", ["applications", "@me"] | ["oauth2", "applications", "@me"]) => {
                Self::CurrentApplication
            }
            ("GET", ["applications", _, "commands"]) => Self::GetCommands,
            ("PUT", ["applications", _, "commands"]) => Self::PutCommands,
            ("POST", ["interactions", interaction, token, "callback"]) => {
                Self::Callback(Token { interaction: id(interaction)?, ..Token::parse(token) })
            }
            ("POST", ["webhooks", _, token]) => Self::FollowUp(Token::parse(token)),
            (method, ["webhooks", _, token, "messages", target]) => {
                let token = Token::parse(token);
                let target =
                    if *target == "@original" { Target::Original } else { Target::Id(id(target)?) };
                match method {
                    "GET" => Self::TokenRead(token, target),
                    "PATCH" => Self::TokenEdit(token, target),
                    "DELETE" => Self::TokenDelete(token, target),
                    _ => return None,
                }
            }
            ("POST", ["users", "@me", "channels"]) => Self::OpenDm,
            ("GET", ["guilds", server]) => Self::GetGuild { server: id(server)? },
            ("GET", ["guilds", server, "channels"]) => Self::GetChannels { server: id(server)? },
            ("GET", ["guilds", server, "members", user]) => {
                Self::GetMember { server: id(server)?, user: id(user)? }
            }
            (method @ ("PUT" | "DELETE"), ["guilds", server, "members", user, "roles", role]) => {
                let (server, user, role) = (id(server)?, id(user)?, id(role)?);
                Self::SetRole { server, user, role, is_held: method == "PUT" }
            }
            ("GET", ["channels", channel]) => Self::GetChannel { channel: id(channel)? },
            ("PATCH", ["channels", channel]) => Self::ChangeThread { channel: id(channel)? },
            ("DELETE", ["channels", channel]) => Self::DeleteThread { channel: id(channel)? },
            ("POST", ["channels", channel, "messages"]) => Self::Post { channel: id(channel)? },
            ("POST", ["channels", channel, "threads"]) => {
                Self::OpenThread { channel: id(channel)? }
            }
            ("POST", ["channels", channel, "messages", message, "threads"]) => {
                Self::OpenThreadOn { channel: id(channel)?, message: id(message)? }
            }
            ("GET", ["channels", channel, "messages"]) => Self::List { channel: id(channel)? },
            (method, ["channels", channel, "messages", message]) => {
                let (channel, message) = (id(channel)?, id(message)?);
                match method {
                    "GET" => Self::Read { channel, message },
                    "PATCH" => Self::Edit { channel, message },
                    "DELETE" => Self::Delete { channel, message },
                    _ => return None,
                }
            }
            _ => return None,
        };
        let application = match segments[..] {
            ["applications", application, "commands"] | ["webhooks", application, ..] => {
                Some(id(application)?)
            }
            _ => None,
        };
        Some((call, application))
    }

    /// The interaction's token, which stands in for the bot's and exempts from the global limit.
    pub fn token(self) -> Option<Token> {
        match self {
            Self::Callback(token)
            | Self::FollowUp(token)
            | Self::TokenRead(token, _)
            | Self::TokenEdit(token, _)
            | Self::TokenDelete(token, _) => Some(token),
            _ => None,
        }
    }

    pub fn needs_bot_token(self) -> bool {
        self.token().is_none() && !matches!(self, Self::Gateway)
    }

    /// The route as faults know it.
    pub fn route(self) -> Route {
        match self {
            Self::Gateway
            | Self::GatewayBot
            | Self::CurrentUser
            | Self::CurrentApplication
            | Self::GetCommands
            | Self::PutCommands => Route::StartUp,
            Self::Callback(_) => Route::Callback,
            Self::FollowUp(_) => Route::FollowUp,
            Self::TokenEdit(..) => Route::TokenEdit,
            Self::OpenDm => Route::OpenDm,
            Self::OpenThread { .. } | Self::OpenThreadOn { .. } => Route::OpenThread,
            Self::Post { .. } => Route::Post,
            Self::Edit { .. } => Route::Edit,
            Self::TokenDelete(..) | Self::Delete { .. } => Route::Delete,
            Self::TokenRead(..) | Self::Read { .. } | Self::List { .. } => Route::Read,
            Self::ChangeThread { .. } | Self::DeleteThread { .. } => Route::CloseThread,
            Self::SetRole { .. } => Route::Role,
            Self::GetChannel { .. }
            | Self::GetGuild { .. }
            | Self::GetChannels { .. }
            | Self::GetMember { .. } => Route::Lookup,
        }
    }

    pub fn bucket(self) -> Option<Bucket> {
        match self {
            Self::Callback(_) => None,
            Self::Post { channel }
            | Self::OpenThread { channel }
            | Self::OpenThreadOn { channel, .. }
            | Self::ChangeThread { channel }
            | Self::DeleteThread { channel }
            | Self::GetChannel { channel }
            | Self::List { channel }
            | Self::Read { channel, .. }
            | Self::Edit { channel, .. }
            | Self::Delete { channel, .. } => Some(Bucket::Channel(channel, self.route())),
            _ => self.token().map(|token| Bucket::Token(token.interaction)),
        }
    }
}

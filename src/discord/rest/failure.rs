//! Discord's many errors, as the few things that can be done about them and a cause for the log.

use std::time::Duration;

use reqwest::StatusCode;

use super::Call;
use super::error_body::{
    ALREADY_ACKNOWLEDGED, CANNOT_DM, ENTRY_POINT_LEFT_OUT, ErrorBody, INVALID_WEBHOOK_TOKEN,
    MISSING_ACCESS, MISSING_PERMISSIONS, NO_SERVER_IN_COMMON, OPENING_DMS_TOO_FAST,
    THREAD_ARCHIVED, THREAD_EXISTS, THREAD_LOCKED, TOO_MANY_FOLLOW_UPS, TOO_MANY_OLD_EDITS,
    UNKNOWN_CHANNEL, UNKNOWN_INTERACTION, UNKNOWN_MEMBER, UNKNOWN_SERVER, UNKNOWN_WEBHOOK,
};
use super::rate_limit::Limit;

/// What can be done about a call that failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// It may or may not have happened, but it will not happen now. Try again after the wait.
    #[error("Discord is busy or out of reach")]
    Later(Duration),
    /// It may still happen.
    #[error("Discord did not answer in time")]
    Unanswered,
    #[error("the message, channel or server is gone")]
    Gone,
    #[error("the interaction's token has expired")]
    Expired,
    #[error("the interaction has been answered already")]
    AlreadyAnswered,
    #[error("the message has a thread already")]
    ThreadExists,
    /// Perhaps only the one to attach files.
    #[error("the bot lacks a permission: `battleship-bot check --channel ID` names it")]
    MissingPermission,
    #[error("the bot may not use that channel or message")]
    Forbidden,
    #[error("a player's DMs are closed to the bot")]
    DmsClosed,
    /// An error that the bot does not know, such as one for a malformed request.
    #[error("Discord rejected the bot's request: please report this as a bug")]
    Rejected,
    #[error("Discord does not accept DISCORD_TOKEN")]
    Unauthorized,
}

impl Failure {
    /// Its name in the metrics.
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Later(wait) if !wait.is_zero() => "rate_limited",
            Self::Later(_) => "unavailable",
            Self::Unanswered => "unanswered",
            Self::Gone => "gone",
            Self::Expired | Self::AlreadyAnswered => "expired",
            Self::ThreadExists => "thread_exists",
            Self::Unauthorized => "unauthorized",
            Self::MissingPermission | Self::Forbidden => "forbidden",
            Self::DmsClosed => "dms_closed",
            Self::Rejected => "rejected",
        }
    }

    /// Whether the call may have been carried out all the same, or may yet be.
    pub fn is_uncertain(self) -> bool {
        matches!(self, Self::Unanswered | Self::Later(Duration::ZERO))
    }

    /// Whether Discord has refused the call, so that repeating it would not help.
    pub fn is_refusal(self) -> bool {
        matches!(self, Self::Gone | Self::Forbidden | Self::MissingPermission | Self::Rejected)
    }
}

/// A failure with its cause, in words that hold no token.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub struct CallError {
    pub failure: Failure,
    /// The HTTP status and Discord's own code, each 0 where there was none.
    pub(super) codes: (u16, u32),
    cause: String,
}

impl CallError {
    pub fn new(failure: Failure, cause: impl Into<String>) -> Self {
        Self { failure, codes: (0, 0), cause: cause.into() }
    }

    pub(super) fn from_response(
        status: StatusCode,
        body: Option<ErrorBody>,
        limit: Option<Limit>,
        call: &Call,
    ) -> Self {
        let wait = limit.map_or(Duration::ZERO, |limit| limit.wait);
        let seconds = wait.as_secs_f32();
        let codes = (status.as_u16(), body.as_ref().map_or(0, |body| body.code));
        if body.is_none() && matches!(codes.0, 403 | 429) {
            let cause = format!(
                "Cloudflare, in front of Discord, has blocked this address for {seconds:.0} s \
                 (HTTP {status}): if other bots share the address, move to one of your own"
            );
            return Self { failure: Failure::Later(wait), codes, cause };
        }

        let failure = classify(codes, wait, call);
        let summary = match failure {
            Failure::Later(wait) if !wait.is_zero() => {
                format!("Discord's rate limit is used up for {seconds:.1} s")
            }
            Failure::Later(_) => "Discord has trouble of its own: see discordstatus.com".into(),
            Failure::Expired if matches!(call, Call::Answer { .. }) => TOO_LATE.into(),
            other => other.to_string(),
        };
        let details = body.map(|body| body.details()).unwrap_or_default();
        let details = call.token().map_or(details.clone(), |token| token.remove_from(&details));
        Self { failure, codes, cause: format!("{summary} (HTTP {status}{details})") }
    }

    pub(super) fn from_network(error: reqwest::Error, call: &Call) -> Self {
        if error.is_timeout() && !error.is_connect() {
            let cause = match call {
                Call::Answer { .. } => TOO_LATE.into(),
                _ => format!("Discord did not answer within {} s", call.timeout().as_secs()),
            };
            return Self::new(Failure::Unanswered, cause);
        }
        // The URL may hold a token.
        let reason = anyhow::Error::from(error.without_url());
        Self::new(Failure::Later(Duration::ZERO), format!("cannot reach Discord: {reason:#}"))
    }

    /// Whether Discord has said that the bot is not in the server that it asked about.
    pub fn is_not_a_member(&self) -> bool {
        matches!(self.codes.1, UNKNOWN_SERVER | MISSING_ACCESS)
    }

    /// Whether Discord has said that a channel or a member is not there, as far as the bot may see.
    pub fn is_absent(&self) -> bool {
        self.is_not_a_member() || matches!(self.codes.1, UNKNOWN_CHANNEL | UNKNOWN_MEMBER)
    }

    pub fn is_unknown_member(&self) -> bool {
        self.codes.1 == UNKNOWN_MEMBER
    }

    /// Whether a list of commands was refused because it left out the application's Activity.
    pub fn lacks_entry_point(&self) -> bool {
        self.codes.1 == ENTRY_POINT_LEFT_OUT
    }
}

const TOO_LATE: &str = "an answer missed Discord's 3 seconds, so a player saw \"This interaction \
                        failed\": the network or this machine is too slow";

fn classify((status, code): (u16, u32), wait: Duration, call: &Call) -> Failure {
    match (status, code) {
        (
            _,
            UNKNOWN_WEBHOOK | UNKNOWN_INTERACTION | INVALID_WEBHOOK_TOKEN | TOO_MANY_FOLLOW_UPS,
        ) => Failure::Expired,
        (_, ALREADY_ACKNOWLEDGED) => Failure::AlreadyAnswered,
        (_, THREAD_EXISTS) => Failure::ThreadExists,
        (_, MISSING_PERMISSIONS) => Failure::MissingPermission,
        (_, MISSING_ACCESS | TOO_MANY_OLD_EDITS | THREAD_ARCHIVED | THREAD_LOCKED) => {
            Failure::Forbidden
        }
        (_, CANNOT_DM | NO_SERVER_IN_COMMON) => Failure::DmsClosed,
        (429, _) | (_, OPENING_DMS_TOO_FAST) => Failure::Later(wait),
        (408 | 500.., _) => Failure::Later(Duration::ZERO),
        (401, _) if call.token().is_some() => Failure::Expired,
        (401, _) => Failure::Unauthorized,
        (404, _) => Failure::Gone,
        _ => Failure::Rejected,
    }
}

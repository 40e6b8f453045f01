//! Discord's many errors, as the few things that can be done about them.

use std::time::Duration;

use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde::Deserialize;

use super::Call;

const UNKNOWN_WEBHOOK: u32 = 10015;
const UNKNOWN_INTERACTION: u32 = 10062;
const TOO_MANY_OLD_EDITS: u32 = 30046;
const OPENING_DMS_TOO_FAST: u32 = 40003;
const ALREADY_ACKNOWLEDGED: u32 = 40060;
const CANNOT_DM: u32 = 50007;
const MISSING_PERMISSIONS: u32 = 50013;
const INVALID_WEBHOOK_TOKEN: u32 = 50027;
const THREAD_ARCHIVED: u32 = 50083;
const NO_SERVER_IN_COMMON: u32 = 50278;
const THREAD_LOCKED: u32 = 160005;

/// Bounds a wait that Discord asks for, in case the figure is nonsense.
const LONGEST_WAIT: Duration = Duration::from_secs(60 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// It may or may not have happened, but it will not happen now. Try again after the wait.
    #[error("Discord is busy or out of reach")]
    Later(Duration),
    /// It may still happen.
    #[error("Discord did not answer in time")]
    Unanswered,
    #[error("the message or channel is gone")]
    Gone,
    #[error("the interaction's token has expired")]
    Expired,
    #[error("the interaction has been answered already")]
    AlreadyAnswered,
    /// Perhaps only the one to attach files.
    #[error("a permission is missing")]
    MissingPermission,
    #[error("Discord does not allow it")]
    Forbidden,
    #[error("Discord does not accept the bot's token")]
    Unauthorized,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    message: String,
    retry_after: Option<f64>,
    global: bool,
}

impl Failure {
    pub(super) fn read(status: StatusCode, body: &[u8], limit: Option<Limit>, call: &Call) -> Self {
        let error: ErrorBody = serde_json::from_slice(body).unwrap_or_default();
        match (status.as_u16(), error.code) {
            (_, UNKNOWN_WEBHOOK | UNKNOWN_INTERACTION | INVALID_WEBHOOK_TOKEN) => Self::Expired,
            (_, ALREADY_ACKNOWLEDGED) => Self::AlreadyAnswered,
            (_, MISSING_PERMISSIONS) => Self::MissingPermission,
            (_, TOO_MANY_OLD_EDITS | THREAD_ARCHIVED | THREAD_LOCKED) => Self::Forbidden,
            (_, CANNOT_DM | NO_SERVER_IN_COMMON) => Self::Forbidden,
            (_, OPENING_DMS_TOO_FAST) => Self::Later(Duration::from_secs(5)),
            (429, _) => Self::Later(limit.map_or(Duration::ZERO, |limit| limit.wait)),
            (408 | 500.., _) => Self::Later(Duration::ZERO),
            (401, _) if call.token().is_some() => Self::Expired,
            (401, _) => Self::Unauthorized,
            (403, _) => Self::Forbidden,
            (404, _) => Self::Gone,
            (status, code) => {
                tracing::error!(
                    call = call.name(),
                    status,
                    code,
                    error.message,
                    "Discord rejected a call"
                );
                Self::Forbidden
            }
        }
    }
}

/// Drops the error itself, whose URL holds a token.
impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        if error.is_timeout() && !error.is_connect() {
            Self::Unanswered
        } else {
            Self::Later(Duration::ZERO)
        }
    }
}

/// A rate limit that has been used up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Limit {
    pub wait: Duration,
    pub global: bool,
}

impl Limit {
    pub fn read(status: StatusCode, headers: &HeaderMap, body: &[u8]) -> Option<Self> {
        let header = |name| headers.get(name)?.to_str().ok()?.parse::<f64>().ok();
        let (seconds, global) = if status == StatusCode::TOO_MANY_REQUESTS {
            let error: ErrorBody = serde_json::from_slice(body).unwrap_or_default();
            if error.code == TOO_MANY_OLD_EDITS {
                return None;
            }
            let global = error.global || headers.contains_key("x-ratelimit-global");
            (error.retry_after.or(header("retry-after")).unwrap_or(1.0), global)
        } else if header("x-ratelimit-remaining")? < 1.0 {
            (header("x-ratelimit-reset-after")?, false)
        } else {
            return None;
        };
        // Discord rounds its figure to the millisecond.
        let wait = Duration::try_from_secs_f64(seconds + 0.002).unwrap_or_default();
        Some(Self { wait: wait.min(LONGEST_WAIT), global })
    }
}

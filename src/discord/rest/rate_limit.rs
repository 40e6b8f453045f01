//! What a response says of the rate limits.

use std::time::Duration;

use reqwest::StatusCode;
use reqwest::header::HeaderMap;

use super::error_body::{ErrorBody, OPENING_DMS_TOO_FAST, TOO_MANY_OLD_EDITS};

/// Bounds a wait that Discord asks for, in case the figure is nonsense.
const LONGEST_WAIT: Duration = Duration::from_secs(60 * 60);
/// In seconds, for a refusal that names no wait.
const DEFAULT_WAIT: f64 = 1.0;
const WAIT_TO_OPEN_DMS: f64 = 5.0;

/// A rate limit that has been used up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Limit {
    pub wait: Duration,
    pub global: bool,
    /// It is not the bot's own limit. Follow-ups share one with all the webhooks of a channel.
    pub shared: bool,
}

impl Limit {
    /// An error with no `body` that the API would send is Cloudflare's, which blocks every route.
    pub fn read(status: StatusCode, headers: &HeaderMap, body: Option<&ErrorBody>) -> Option<Self> {
        let header = |name| headers.get(name)?.to_str().ok()?.parse::<f64>().ok();
        let (seconds, global) = match (status.as_u16(), body) {
            (403 | 429, None) => (header("retry-after").unwrap_or(DEFAULT_WAIT), true),
            (_, Some(body)) if body.code == TOO_MANY_OLD_EDITS => return None,
            (_, Some(body)) if body.code == OPENING_DMS_TOO_FAST => (WAIT_TO_OPEN_DMS, false),
            (429, Some(body)) => (
                body.retry_after.or(header("retry-after")).unwrap_or(DEFAULT_WAIT),
                body.global || headers.contains_key("x-ratelimit-global"),
            ),
            _ if header("x-ratelimit-remaining")? < 1.0 => {
                (header("x-ratelimit-reset-after")?, false)
            }
            _ => return None,
        };
        // Discord rounds its figure to the millisecond.
        let wait = Duration::try_from_secs_f64(seconds + 0.002).unwrap_or_default();
        let shared = headers.get("x-ratelimit-scope").is_some_and(|scope| scope == "shared");
        Some(Self { wait: wait.min(LONGEST_WAIT), global, shared })
    }
}

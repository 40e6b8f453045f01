//! What the bot has cost Discord so far.

use std::time::Duration;

/// Totals since the server started.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// Calls that count against the global rate limit.
    pub counted_calls: u64,
    /// Calls made through an interaction's token, which do not.
    pub exempt_calls: u64,
    /// The size of all request bodies.
    pub bytes_received: u64,
    /// Answers of 429 that the bot brought on itself.
    pub provoked_429s: u64,
    /// Calls that came before an injected 429's `retry_after` had passed.
    pub early_retries: u64,
    /// Answers of 401, 403 and 429 that count towards a ban of the bot's address.
    pub invalid_calls: u64,
    /// Answers of 401 to a token under 15 minutes old. Discord would give none, so they do not count.
    pub early_expiries: u64,
    /// Answers of 403.
    pub forbidden: u64,
    /// Faults that struck, whether injected one by one or by chaos.
    pub faults: u64,
    /// Calls that asked for a DM channel.
    pub dms_opened: u64,
    /// Identifies, whether or not a session came of them.
    pub identifies: u64,
    /// Gateway sessions resumed.
    pub resumes: u64,
    /// Heartbeats received.
    pub heartbeats: u64,
    /// Interactions sent to the bot.
    pub interactions: u64,
    /// The longest wait for an acknowledgement that came in time.
    pub slowest_acknowledgement: Duration,
}

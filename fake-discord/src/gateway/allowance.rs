//! How many identifies are left, and when the count starts again.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::Settings;

pub(crate) const DAILY_IDENTIFIES: u64 = 1_000;
pub(crate) const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub(crate) struct Allowance {
    left: u64,
    resets_at: Instant,
}

impl Allowance {
    pub fn new(settings: &Settings) -> Self {
        let resets_at = Instant::now() + settings.identifies_reset_after;
        Self { left: settings.identifies_left, resets_at }
    }

    /// Counts an identify. Returns false if none was left.
    pub(super) fn spend(&mut self) -> bool {
        self.reset_if_due();
        let allowed = self.left > 0;
        self.left -= u64::from(allowed);
        allowed
    }

    /// Discord's `session_start_limit`.
    pub fn report(&mut self) -> Value {
        self.reset_if_due();
        let reset_after = self.resets_at.saturating_duration_since(Instant::now());
        json!({
            "total": DAILY_IDENTIFIES,
            "remaining": self.left,
            // Rounded up, so that waiting this long is always enough.
            "reset_after": reset_after.as_nanos().div_ceil(1_000_000) as u64,
            "max_concurrency": 1,
        })
    }

    fn reset_if_due(&mut self) {
        let now = Instant::now();
        if self.resets_at <= now {
            *self = Self { left: DAILY_IDENTIFIES, resets_at: now + DAY };
        }
    }
}

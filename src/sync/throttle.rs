//! Keeps a repeated fault from flooding the log.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

const PERIOD: Duration = Duration::from_secs(60);
/// With more keys than this, those that have not been logged within the period are forgotten.
const MOST_KEYS: usize = 256;

/// Allows one log line a minute for each key.
pub struct Throttle<K>(Mutex<HashMap<K, Logged>>);

struct Logged {
    at: Instant,
    skipped_since: u64,
}

impl<K> Default for Throttle<K> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Hash + Eq> Throttle<K> {
    /// If a line is due, says how many were skipped since the last.
    pub fn allow(&self, key: K) -> Option<u64> {
        self.allow_at(key, Instant::now())
    }

    fn allow_at(&self, key: K, now: Instant) -> Option<u64> {
        let mut keys = self.0.lock();
        if let Some(logged) = keys.get_mut(&key).filter(|logged| now < logged.at + PERIOD) {
            logged.skipped_since += 1;
            return None;
        }
        let before = keys.insert(key, Logged { at: now, skipped_since: 0 });
        if keys.len() > MOST_KEYS {
            keys.retain(|_, logged| now < logged.at + PERIOD);
        }
        Some(before.map_or(0, |logged| logged.skipped_since))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeat_is_counted_and_reported_with_the_next_line() {
        let (throttle, start) = (Throttle::default(), Instant::now());
        assert_eq!(throttle.allow_at("disk", start), Some(0));
        assert_eq!(throttle.allow_at("network", start), Some(0));
        assert_eq!(throttle.allow_at("disk", start + PERIOD / 2), None);
        assert_eq!(throttle.allow_at("disk", start + PERIOD), Some(1));
    }
}

//! Moments, and the clock that tells them.

use std::ops::{Add, Sub};
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, Instant, SystemTime};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

/// How far the clock may differ from the one that it follows before it is corrected.
const TOLERANCE: Duration = Duration::from_millis(20);

/// Milliseconds since 1970, UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub i64);

impl Timestamp {
    pub fn seconds(self) -> i64 {
        self.0.div_euclid(1000)
    }

    /// Zero if `earlier` is in fact later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).max(0).unsigned_abs())
    }
}

fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(millis(duration)))
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(millis(duration)))
    }
}

/// The system's time, which a test can move forward instead of waiting. Clones share the skips.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    skipped: Arc<AtomicI64>,
    /// The followed clock's time at some instant. If set, it replaces the system's time.
    anchor: Arc<Mutex<Option<(Timestamp, Instant)>>>,
}

impl Clock {
    /// Makes it later by `duration`, as if the bot had been running all the while.
    pub fn skip(&self, duration: Duration) {
        self.skipped.fetch_add(millis(duration), Ordering::Relaxed);
    }

    pub(crate) fn now(&self) -> Timestamp {
        self.unskipped() + self.skipped()
    }

    pub(crate) fn skipped(&self) -> Duration {
        Duration::from_millis(self.skipped.load(Ordering::Relaxed).unsigned_abs())
    }

    pub(crate) fn unskipped(&self) -> Timestamp {
        match *self.anchor.lock() {
            Some((time, at)) => time + at.elapsed(),
            None => Timestamp(millis(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())),
        }
    }

    /// Follows another clock, which showed `reading` at some moment between `asked` and now.
    pub(crate) fn follow(&self, reading: Timestamp, asked: Instant) {
        let (own, trip) = (self.unskipped(), asked.elapsed());
        let agrees = (own - trip - TOLERANCE..=own + TOLERANCE).contains(&reading);
        let time = if agrees { own } else { reading + trip / 2 };
        let mut anchor = self.anchor.lock();
        if !agrees || anchor.is_none() {
            *anchor = Some((time, Instant::now()));
        }
    }
}

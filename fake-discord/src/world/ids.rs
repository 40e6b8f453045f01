//! Snowflakes: ids that grow, and that carry the time of their making.

use std::time::{Duration, SystemTime};

const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;
const TIME_SHIFT: u32 = 22;
/// Divisible by every count of shards up to 16.
const SHARD_CYCLE: u64 = 720_720;

pub(super) struct Ids {
    last: u64,
    next_server_ms: u64,
    /// The id that the next thing made gets, whatever it is.
    pub chosen: Option<u64>,
}

impl Ids {
    pub fn new() -> Self {
        // Some moment between 2016 and 2019, so that two fakes can share one database.
        Self {
            last: 0,
            chosen: None,
            next_server_ms: SHARD_CYCLE * rand::random_range(70_000..200_000),
        }
    }

    pub fn next(&mut self) -> u64 {
        self.last = (self.last + 1).max(now_ms() << TIME_SHIFT);
        self.chosen.take().unwrap_or(self.last)
    }

    /// The first server falls on shard 0, the second on shard 1, and so on around.
    pub fn next_server(&mut self) -> u64 {
        let id = self.next_server_ms << TIME_SHIFT;
        self.next_server_ms += 1;
        self.chosen.take().unwrap_or(id)
    }
}

fn now_ms() -> u64 {
    let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    (since_1970.as_millis() as u64).saturating_sub(DISCORD_EPOCH_MS)
}

/// When an id was made.
pub(crate) fn unix_millis(id: u64) -> u64 {
    (id >> TIME_SHIFT) + DISCORD_EPOCH_MS
}

/// How long ago an id was made.
pub(super) fn elapsed(id: u64) -> Duration {
    Duration::from_millis(now_ms().saturating_sub(id >> TIME_SHIFT))
}

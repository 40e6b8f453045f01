//! The days of the daily puzzle, and a player's attempt at one.

use std::time::Duration;

use super::Timestamp;
use crate::game::Cell;
use crate::game::puzzle::Kind;

const DAY_MS: i64 = 24 * 60 * 60 * 1000;
/// Where 1 January 1970 stands in a week that begins on Monday.
const THURSDAY: i64 = 3;

/// A day in UTC, counted from 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i64);

impl Day {
    pub fn of(time: Timestamp) -> Self {
        Self(time.0.div_euclid(DAY_MS))
    }

    pub fn start(self) -> Timestamp {
        Timestamp(self.0.saturating_mul(DAY_MS))
    }

    pub fn plus(self, days: i64) -> Self {
        Self(self.0.saturating_add(days))
    }

    pub fn kind(self) -> Kind {
        Kind::WEEK[(self.0 + THURSDAY).rem_euclid(7) as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub day: Day,
    pub shots: Vec<Cell>,
    pub misses: u32,
    pub started_at: Timestamp,
    pub solved_at: Option<Timestamp>,
    /// How many days in a row the player had solved with this one. There is none unless it was
    /// solved on its own day, and only then does it count in a table.
    pub streak: Option<u32>,
}

impl Attempt {
    pub fn time_taken(&self) -> Option<Duration> {
        self.solved_at.map(|at| at.since(self.started_at))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fourth_of_january_2027_is_a_monday_from_its_first_moment() {
        let midnight = Timestamp(1_799_020_800_000);
        let sizes = [Timestamp(midnight.0 - 1), midnight].map(|time| Day::of(time).kind().size);
        assert_eq!(sizes, [10, 6]);
    }
}

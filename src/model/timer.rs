//! A deadline, which the bot's own outages and a player's bank push back.

use std::ops::Range;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Timestamp;
use crate::game::{BySide, Side};

/// After an outage a player has at least this long, to see that the bot is back and tap again.
const TIME_AFTER_AN_OUTAGE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    pub deadline: Timestamp,
    /// Outages up to here have been added to the deadline, or came before this turn.
    pub excused_until: Timestamp,
    /// The last alarm that has gone off.
    #[serde(rename = "rung")]
    pub last_alarm: Option<Alarm>,
}

/// In the order that they go off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Alarm {
    /// Notifies a player who was present when their turn began, and has not moved.
    Nudge,
    /// Notifies a player who is near the end of a long clock.
    Reminder,
    Deadline,
}

/// How much of their banks the players have used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BankUse {
    /// In earlier turns.
    pub spent_ms: BySide<u64>,
    /// Whose bank the game's deadline now includes.
    pub running: Option<Side>,
}

impl BankUse {
    pub fn is_untouched(&self) -> bool {
        *self == Self::default()
    }
}

impl Timer {
    pub fn new(now: Timestamp, time_limit: Duration) -> Self {
        Self { deadline: now + time_limit, excused_until: now, last_alarm: None }
    }

    /// Pushes the deadline back by the time that the bot was down, each moment of it once.
    pub fn excuse(&mut self, outages: &[Range<Timestamp>]) {
        let mut outages = outages.to_vec();
        outages.sort_by_key(|outage| outage.start);
        let before = self.excused_until;
        for outage in outages {
            self.deadline = self.deadline + outage.end.since(outage.start.max(self.excused_until));
            self.excused_until = self.excused_until.max(outage.end);
        }
        if self.excused_until > before {
            self.deadline = self.deadline.max(self.excused_until + TIME_AFTER_AN_OUTAGE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(seconds: i64) -> Timestamp {
        Timestamp(seconds * 1000)
    }

    #[test]
    fn outages_count_once_however_they_overlap_or_are_reported_again() {
        let mut timer = Timer { deadline: at(200), excused_until: at(100), last_alarm: None };
        let outages = [at(150)..at(170), at(90)..at(110), at(160)..at(180), at(155)..at(165)];
        timer.excuse(&outages);
        timer.excuse(&outages);
        assert_eq!(timer.deadline, at(240));
    }

    #[test]
    fn an_outage_in_the_last_second_leaves_time_to_tap_again() {
        let mut timer = Timer { deadline: at(200), excused_until: at(100), last_alarm: None };
        timer.excuse(&[at(90)..at(100), at(199)..at(230)]);
        assert_eq!(timer.deadline, at(240));
    }
}

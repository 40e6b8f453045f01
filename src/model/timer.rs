//! A match's clock: the time allowed for what it is waiting for, and the alarms on the way.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Match, Shots, Stage, Timestamp};
use crate::game::Phase;

const CHALLENGE_LIFE: Duration = Duration::from_secs(24 * 60 * 60);
const LEAST_PLACING_TIME: Duration = Duration::from_secs(5 * 60);
/// Edits notify nobody, so a quiet card is posted again after this long, or half the clock.
const NUDGE_AFTER: Duration = Duration::from_secs(60);
/// A clock this long earns one more ping, with a fifth of it left.
const REMINDED_CLOCK: Duration = Duration::from_secs(60 * 60);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    pub deadline: Timestamp,
    /// The last alarm that has rung.
    pub rung: Option<Alarm>,
}

/// In the order that they ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Alarm {
    Nudge,
    Reminder,
    Deadline,
}

impl Match {
    /// Starts the clock on whatever the match is now waiting for.
    pub fn start_timer(&mut self, now: Timestamp) {
        self.record.timer = Timer { deadline: now + self.allowance(), rung: None };
    }

    /// The alarms that are still to ring, soonest first.
    pub fn alarms(&self) -> impl Iterator<Item = (Alarm, Timestamp)> + use<> {
        let (Timer { deadline, rung, .. }, allowance) = (self.record.timer, self.allowance());
        let quiet = self.record.terms.shots == Shots::Quiet
            && matches!(self.public().phase(), Phase::Battle { .. });
        let reminded = self.record.stage == Stage::Accepted && allowance >= REMINDED_CLOCK;
        let open = self.is_open();
        [
            quiet.then(|| (Alarm::Nudge, deadline - allowance + NUDGE_AFTER.min(allowance / 2))),
            reminded.then(|| (Alarm::Reminder, deadline - allowance / 5)),
            Some((Alarm::Deadline, deadline)),
        ]
        .into_iter()
        .flatten()
        .filter(move |&(alarm, _)| open && Some(alarm) > rung)
    }

    pub fn due_at(&self) -> Option<Timestamp> {
        self.alarms().next().map(|(_, at)| at)
    }

    fn allowance(&self) -> Duration {
        match (self.record.stage, self.public().phase()) {
            (Stage::Challenge, _) => CHALLENGE_LIFE,
            (_, Phase::Placing { .. }) => self.record.terms.clock.get().max(LEAST_PLACING_TIME),
            _ => self.record.terms.clock.get(),
        }
    }
}

//! A game's clock: the time allowed for what it is waiting for, and the alarms on the way.

use std::ops::Range;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Game, Shots, Stage, Timestamp};
use crate::game::Phase;

const CHALLENGE_LIFE: Duration = Duration::from_secs(24 * 60 * 60);
/// The computer starts on its turn at once. After this long the loop makes sure that it has.
const TIME_TO_THINK: Duration = Duration::from_secs(1);
const LEAST_PLACING_TIME: Duration = Duration::from_secs(5 * 60);
/// Edits notify nobody, so a quiet card is posted again after this long, or half the clock.
const NUDGE_AFTER: Duration = Duration::from_secs(60);
/// A clock this long earns one more ping, with a fifth of it left.
const REMINDED_CLOCK: Duration = Duration::from_secs(60 * 60);
/// After an outage a player has at least this long, to see that the bot is back and tap again.
const TIME_AFTER_AN_OUTAGE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    pub deadline: Timestamp,
    /// Outages up to here have been added to the deadline, or came before this turn.
    pub excused_until: Timestamp,
    /// The last alarm that has rung.
    #[serde(rename = "rung")]
    pub last_alarm: Option<Alarm>,
}

/// In the order that they ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Alarm {
    Nudge,
    Reminder,
    Deadline,
}

impl Timer {
    pub fn new(now: Timestamp, allowance: Duration) -> Self {
        Self { deadline: now + allowance, excused_until: now, last_alarm: None }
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

impl Game {
    /// Starts the clock on whatever the game is now waiting for.
    pub fn start_timer(&mut self, now: Timestamp) {
        self.record.timer = Timer::new(now, self.allowance());
    }

    /// The alarms that are still to ring, soonest first.
    pub fn alarms(&self) -> impl Iterator<Item = (Alarm, Timestamp)> + use<> {
        let (Timer { deadline, last_alarm, .. }, allowance) = (self.record.timer, self.allowance());
        let quiet = self.record.terms.shots == Shots::Quiet
            && matches!(self.public().phase(), Phase::Battle { .. });
        let reminded = self.record.stage == Stage::Accepted && allowance >= REMINDED_CLOCK;
        let running = self.is_open() && !self.awaits_computer();
        [
            quiet.then(|| (Alarm::Nudge, deadline - allowance + NUDGE_AFTER.min(allowance / 2))),
            reminded.then(|| (Alarm::Reminder, deadline - allowance / 5)),
            Some((Alarm::Deadline, deadline)),
        ]
        .into_iter()
        .flatten()
        .filter(move |&(alarm, _)| running && Some(alarm) > last_alarm)
    }

    /// When the timer loop must next look at the game.
    pub fn due_at(&self) -> Option<Timestamp> {
        let computer = self
            .awaits_computer()
            .then(|| self.record.timer.deadline - self.allowance() + TIME_TO_THINK);
        computer.into_iter().chain(self.alarms().map(|(_, at)| at)).chain(self.round_ends()).min()
    }

    /// When a tournament game that is still being played is cut short.
    pub fn round_ends(&self) -> Option<Timestamp> {
        self.record
            .pairing
            .as_ref()
            .filter(|_| self.is_open())
            .map(|pairing| pairing.timer.deadline)
    }

    /// When the move's time or the round's runs out, whichever is first.
    pub fn deadline(&self) -> Timestamp {
        self.round_ends().into_iter().fold(self.record.timer.deadline, Timestamp::min)
    }

    fn allowance(&self) -> Duration {
        match (self.record.stage, self.public().phase()) {
            (Stage::Challenge, _) => CHALLENGE_LIFE,
            (_, Phase::Placing { .. }) => self.record.terms.clock.get().max(LEAST_PLACING_TIME),
            _ => self.record.terms.clock.get(),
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

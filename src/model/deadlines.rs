//! How long a game waits for each thing, and when its alarms are due.

use std::time::Duration;

use super::presence::PRESENT_FOR;
use super::{Alarm, Game, Shots, Stage, Timer, Timestamp};
use crate::game::Phase;

const CHALLENGE_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);
/// The computer starts its turn at once. After this long the timer loop checks that it has moved.
const TIME_TO_THINK: Duration = Duration::from_secs(1);
const LEAST_PLACING_TIME: Duration = Duration::from_secs(5 * 60);
/// With a clock at least this long, the player is pinged again when a fifth of it is left.
const SHORTEST_CLOCK_WITH_REMINDER: Duration = Duration::from_secs(60 * 60);

impl Game {
    /// Starts the clock on whatever the game is now waiting for.
    pub fn start_timer(&mut self, now: Timestamp) {
        self.record.timer = Timer::new(now, self.time_limit());
        self.record.bank_use.running = None;
    }

    /// The alarms that have yet to go off, soonest first.
    pub fn alarms(&self) -> impl Iterator<Item = (Alarm, Timestamp)> + use<> {
        let (Timer { deadline, last_alarm, .. }, time_limit) =
            (self.record.timer, self.time_limit());
        let nudges = (self.record.nudges || self.record.terms.shots == Shots::Quiet)
            && matches!(self.view().phase(), Phase::Battle { .. });
        let reminded =
            self.record.stage == Stage::Accepted && time_limit >= SHORTEST_CLOCK_WITH_REMINDER;
        let running = self.is_open() && !self.awaits_computer();
        let nudge =
            nudges.then(|| (Alarm::Nudge, deadline - time_limit + PRESENT_FOR.min(time_limit / 2)));
        let reminder = reminded.then(|| (Alarm::Reminder, deadline - time_limit / 5));
        let all = [nudge, reminder, Some((Alarm::Deadline, deadline))].into_iter().flatten();
        all.filter(move |&(alarm, _)| running && Some(alarm) > last_alarm)
    }

    /// When the timer loop must next look at the game.
    pub fn due_at(&self) -> Option<Timestamp> {
        let started = self.record.timer.deadline - self.time_limit();
        let computer = self.awaits_computer().then_some(started + TIME_TO_THINK);
        computer.into_iter().chain(self.alarms().map(|(_, at)| at)).chain(self.round_ends()).min()
    }

    /// When the awaited player's share of a tournament's round runs out, or else the round.
    pub fn round_ends(&self) -> Option<Timestamp> {
        let pairing = self.record.pairing.as_ref()?;
        self.is_open().then_some(pairing.timer.deadline)
    }

    /// When the move's time or the round's runs out, whichever is first.
    pub fn deadline(&self) -> Timestamp {
        self.round_ends().into_iter().fold(self.record.timer.deadline, Timestamp::min)
    }

    fn time_limit(&self) -> Duration {
        match (self.record.stage, self.view().phase()) {
            (Stage::Challenge, _) => CHALLENGE_LIFETIME,
            (_, Phase::Placing { .. }) => self.record.terms.clock.get().max(LEAST_PLACING_TIME),
            _ => self.record.terms.clock.get(),
        }
    }
}

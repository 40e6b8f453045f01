//! The bank: spare time for a whole game, which a player spends only after a move's clock has run out.

use std::time::Duration;

use super::{Alarm, Game, Timestamp};
use crate::game::{Phase, Side};

impl Game {
    /// As it was when the present turn began.
    pub fn bank_left(&self, side: Side) -> Duration {
        let spent = Duration::from_millis(self.record.bank_use.spent_ms[side]);
        self.record.terms.bank.get().saturating_sub(spent)
    }

    /// Adds the bank of the player to move to a deadline that has passed. Says whether there was any.
    pub fn start_bank(&mut self) -> bool {
        let Phase::Battle { to_move } = self.view().phase() else { return false };
        let left = self.bank_left(to_move);
        if left.is_zero() || self.record.bank_use.running.is_some() {
            return false;
        }
        self.record.bank_use.running = Some(to_move);
        self.record.timer.deadline = self.record.timer.deadline + left;
        self.record.timer.last_alarm = Some(Alarm::Reminder);
        true
    }

    /// Leaves a running bank with the time that remains until the deadline.
    pub fn stop_bank(&mut self, now: Timestamp) {
        let Some(side) = self.record.bank_use.running.take() else { return };
        let used = self.bank_left(side).saturating_sub(self.record.timer.deadline.since(now));
        self.record.bank_use.spent_ms[side] += used.as_millis() as u64;
    }
}

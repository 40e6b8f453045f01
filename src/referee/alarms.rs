//! What happens when time passes: pings, lapsed challenges, and games that run out of it.

use std::time::Duration;

use super::sitting::Sitting;
use super::{Change, Error, Referee};
use crate::game::{Action, Side};
use crate::model::{Alarm, GameId, Match, Slot, Stage};
use crate::store::Fault;

/// How long a game that cannot be read is left alone, in case someone repairs it.
pub const QUARANTINE: Duration = Duration::from_secs(60 * 60);

/// While a shard stays down, a deadline is pushed back this far at least, since each push is an edit.
const LEAST_REPRIEVE: Duration = Duration::from_secs(30);

impl Referee {
    /// Rings a game's alarms, if they are still due once its lock is held.
    pub async fn ring(&self, id: GameId) -> Result<Change, Error> {
        match self.open(id).await {
            Ok((sitting, game)) => sitting.ring(game).await,
            Err(Error::Fault(fault @ Fault::Unreadable(_))) => {
                self.store.postpone_game(id, self.clock.now() + QUARANTINE).await?;
                Err(fault.into())
            }
            Err(other) => Err(other),
        }
    }
}

impl Sitting {
    /// Of several alarms that are due, only the last rings.
    pub(super) async fn ring(mut self, mut game: Match) -> Result<Change, Error> {
        if game.awaits_computer() {
            return Ok(game.into());
        }
        let shard = self.shards.shard_of(game.place.realm.lane());
        let round = game.record.pairing.as_mut().map(|pairing| &mut pairing.timer);
        for timer in round
            .into_iter()
            .chain([&mut game.record.timer])
            .filter(|timer| timer.deadline <= self.now)
        {
            let outages = self.tx.outages(shard, timer.excused_until, self.now).await?;
            let still_down = outages.iter().any(|outage| outage.end >= self.now);
            timer.excuse(outages);
            if still_down {
                timer.deadline = timer.deadline.max(self.now + LEAST_REPRIEVE);
            }
        }
        if game
            .round_ends()
            .is_some_and(|ends| ends <= self.now && ends < game.record.timer.deadline)
        {
            self.apply(&mut game, Action::CallOff).await?;
        }
        let Some((alarm, _)) = game.alarms().take_while(|&(_, at)| at <= self.now).last() else {
            return self.commit(game, &Slot::ALL).await;
        };
        game.record.timer.rung = Some(alarm);
        match (alarm, game.record.stage) {
            (Alarm::Nudge | Alarm::Reminder, _) => {
                game.summon(Match::awaits);
            }
            (Alarm::Deadline, Stage::Challenge) => game.record.stage = Stage::Lapsed,
            (Alarm::Deadline, _) => {
                let late = if game.awaits(Side::Host) { Side::Host } else { Side::Guest };
                self.apply(&mut game, Action::TimeOut(late)).await?;
            }
        }
        self.commit(game, &Slot::ALL).await
    }
}

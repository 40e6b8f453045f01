//! What happens without a player: pings, lapsed challenges, games lost on time or abandoned.

use std::time::Duration;

use super::sitting::Sitting;
use super::{Change, Error, Referee};
use crate::game::{Action, Side};
use crate::model::{Alarm, GameId, Match, Slot, Stage};
use crate::store::Fault;

/// How long a game that cannot be read is left alone, in case someone repairs it.
pub const QUARANTINE: Duration = Duration::from_secs(60 * 60);

impl Referee {
    /// Ends a game or a challenge so that it counts for nobody, as when its server removes the bot.
    pub async fn abandon(&self, id: GameId) -> Result<Change, Error> {
        let (mut sitting, mut game) = self.open(id).await?;
        match game.record.stage {
            Stage::Challenge => game.record.stage = Stage::Withdrawn,
            _ => sitting.apply(&mut game, Action::CallOff).await?,
        }
        sitting.commit(game, &Slot::ALL).await
    }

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
        let (timer, shard) =
            (&mut game.record.timer, self.shards.shard_of(game.place.realm.lane()));
        if timer.deadline <= self.now {
            timer.excuse(self.tx.outages(shard, timer.excused_until, self.now).await?);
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

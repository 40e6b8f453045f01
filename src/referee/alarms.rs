//! What happens when time passes: reminders, lapsed challenges, and games lost on time.

use std::time::Duration;

use tracing::info;

use super::locked::Locked;
use super::{Actor, Committed, Referee, Result};
use crate::game::{Action, Side};
use crate::model::{Alarm, Game, GameId, Interruption, Realm, Slot, Stage, Timer, Timestamp};
use crate::store::Fault;

/// How often a deadline is looked at again during an outage.
const OUTAGE_RETRY: Duration = Duration::from_secs(3);
/// The computer's turn is tried again after as long as it is overdue, within these bounds.
const COMPUTER_RETRY: (Duration, Duration) = (Duration::from_secs(1), Duration::from_secs(60));

/// While a turn cannot be shown, the game's deadline is extended by this much at a time. It is
/// longer than the longest wait between two tries to deliver.
const UNDELIVERED_EXTENSION: Duration = Duration::from_secs(40);

/// Whether Discord has let a game's players see it and act.
pub struct Reachability {
    /// The last moment at which Discord is known to have answered requests.
    pub answered_at: Timestamp,
    /// Discord keeps failing to show a message that says whose turn it is.
    pub turn_is_undelivered: bool,
    /// The game is outside, and no token was left with which to show this turn.
    pub turn_was_never_shown: bool,
}

/// Whether the bot was connected to a game's players up to its deadline.
enum LinkEvidence {
    ProvenUp,
    /// No outage is known, but no heartbeat from after the deadline has been stored yet.
    Unproven,
    Down,
}

impl Referee {
    /// Acts on a game's alarms, if they are still due once its lock is held.
    pub async fn handle_due(&self, id: GameId, reachability: Reachability) -> Result<()> {
        let (mut locked, mut game) = self.lock_game(id).await?;
        let now = locked.now;
        if game.awaits_computer() {
            drop(locked);
            let overdue = game.due_at().map_or(Duration::ZERO, |due| now.since(due));
            let retry_in = overdue.clamp(COMPUTER_RETRY.0, COMPUTER_RETRY.1);
            self.store.postpone(id.into(), now, retry_in).await?;
            // Announcing the game makes the computer try again.
            drop(self.unchanged(game));
            return Ok(());
        }
        let is_seen = !reachability.turn_was_never_shown;
        match locked.excuse_outages(&mut game).await? {
            LinkEvidence::ProvenUp if reachability.turn_is_undelivered => {
                expired_timers(&mut game, now)
                    .for_each(|it| it.deadline = now + UNDELIVERED_EXTENSION);
                locked.apply_alarm(game, is_seen).await.map(drop)
            }
            LinkEvidence::ProvenUp
                if is_deadline_unproven(&game, reachability.answered_at, now) =>
            {
                Ok(())
            }
            LinkEvidence::ProvenUp => locked.apply_alarm(game, is_seen).await.map(drop),
            LinkEvidence::Unproven => Ok(()),
            LinkEvidence::Down => {
                drop(locked);
                Ok(self.store.postpone(id.into(), now, OUTAGE_RETRY).await?)
            }
        }
    }

    /// Locks a game for a player's action. If its time has run out, that is settled first, so an
    /// action that races its deadline has one outcome.
    pub(super) async fn lock_game_for(&self, id: GameId, actor: &Actor) -> Result<(Locked, Game)> {
        // Two deadlines can have passed: the move's, and then the bank's.
        for _ in 0..2 {
            let (mut locked, mut game) = self.lock_game(id).await?;
            // Outside, only the timer loop learns whether the turn was ever shown.
            let is_running = game.is_open() && !game.awaits_computer() && !game.is_outside();
            if !is_running || locked.now < game.deadline() {
                return Ok((locked, game));
            }
            // If the awaited player's own action arrives undelayed, that proves that they are late.
            let is_awaited = game.side_of(actor.person.id).is_some_and(|side| game.awaits(side));
            match locked.excuse_outages(&mut game).await? {
                LinkEvidence::ProvenUp => {}
                LinkEvidence::Unproven if is_awaited && !actor.link_stalled => {}
                LinkEvidence::Unproven | LinkEvidence::Down => return Ok((locked, game)),
            }
            locked.apply_alarm(game, true).await?;
        }
        self.lock_game(id).await
    }
}

impl Locked {
    /// Pushes back each deadline that has passed, by the outages since its clock was started.
    async fn excuse_outages(&mut self, game: &mut Game) -> Result<LinkEvidence, Fault> {
        let (place, now) = (self.realm_and_shard(game), self.now);
        let expired: Vec<_> = expired_timers(game, now).collect();
        let since = expired.iter().map(|timer| timer.excused_until).min();
        let Some(since) = since else { return Ok(LinkEvidence::ProvenUp) };

        let connectivity = self.tx.connectivity(place, since, now, self.skipped).await?;
        let Some(connectivity) = connectivity else { return Ok(LinkEvidence::Down) };
        expired.into_iter().for_each(|timer| timer.excuse(&connectivity.outages));
        let unproven = is_deadline_unproven(game, connectivity.heard_until, now);
        Ok(if unproven { LinkEvidence::Unproven } else { LinkEvidence::ProvenUp })
    }

    /// Charges a running bank for the time used, less the outages in it. During an outage, what was
    /// used is not known, and nothing is charged.
    pub(super) async fn stop_bank(&mut self, game: &mut Game) -> Result<(), Fault> {
        if game.record.bank_use.running.is_none() {
            return Ok(());
        }
        let (place, since) = (self.realm_and_shard(game), game.record.timer.excused_until);
        match self.tx.connectivity(place, since, self.now, self.skipped).await? {
            Some(connectivity) => game.record.timer.excuse(&connectivity.outages),
            None => game.record.bank_use.running = None,
        }
        game.stop_bank(self.now);
        Ok(())
    }

    /// The same for a player's share of a tournament's round.
    pub(super) async fn stop_share(&mut self, game: &mut Game, side: Side) -> Result<(), Fault> {
        let place = self.realm_and_shard(game);
        let Some(pairing) = game.record.pairing.as_mut().filter(|it| it.share.is_some()) else {
            return Ok(());
        };
        let since = pairing.timer.excused_until;
        if let Some(connectivity) =
            self.tx.connectivity(place, since, self.now, self.skipped).await?
        {
            pairing.timer.excuse(&connectivity.outages);
            pairing.stop_share(side, self.now);
        }
        Ok(())
    }

    fn realm_and_shard(&self, game: &Game) -> (Realm, u32) {
        (game.place.realm, self.shards.shard_of(game.channel_shard_key()))
    }

    /// If several alarms are due, only the last takes effect. Nobody loses on time unless their turn
    /// `is_seen`.
    async fn apply_alarm(mut self, mut game: Game, is_seen: bool) -> Result<Committed> {
        let ends_first = |ends| ends <= self.now && ends < game.record.timer.deadline;
        if game.round_ends().is_some_and(ends_first) {
            if game.record.pairing.as_ref().is_some_and(|pairing| pairing.share.is_some()) {
                self.time_out(&mut game).await?;
            } else {
                info!(game = %game.id, "ending a game: its tournament round has run out of time");
                game.interrupt(Interruption::RoundOver);
                self.apply(&mut game, Action::CallOff).await?;
            }
        }
        let Some((alarm, _)) = game.alarms().take_while(|&(_, at)| at <= self.now).last() else {
            return self.commit_game(game, &Slot::ALL).await;
        };
        game.record.timer.last_alarm = Some(alarm);
        match (alarm, game.record.stage) {
            (Alarm::Nudge | Alarm::Reminder, _) => game.notify(Game::awaits),
            (Alarm::Deadline, Stage::Challenge) => {
                info!(game = %game.id, "ending a challenge: nobody answered it in time");
                game.record.stage = Stage::Lapsed;
            }
            (Alarm::Deadline, _) if game.start_bank() => {}
            (Alarm::Deadline, _) if !is_seen => {
                info!(game = %game.id, "ending a game: its turn could not be shown in time");
                self.apply(&mut game, Action::CallOff).await?;
            }
            (Alarm::Deadline, _) => self.time_out(&mut game).await?,
        }
        game.notify_by_dm_if_tokens_have_expired(self.now);
        self.commit_game(game, &Slot::ALL).await
    }

    async fn time_out(&mut self, game: &mut Game) -> Result<()> {
        info!(game = %game.id, "ending a game: a player ran out of time");
        let late = if game.awaits(Side::Host) { Side::Host } else { Side::Guest };
        self.apply(game, Action::TimeOut(late)).await
    }
}

/// Whether the deadline has passed, but only after the last moment that Discord is known to have
/// been reachable.
fn is_deadline_unproven(game: &Game, reachable_at: Timestamp, now: Timestamp) -> bool {
    reachable_at < game.deadline() && game.deadline() <= now
}

/// Those of the move's timer and the tournament round's that have run out.
fn expired_timers(game: &mut Game, now: Timestamp) -> impl Iterator<Item = &mut Timer> {
    let is_open = game.is_open();
    let round = game.record.pairing.as_mut().map(|pairing| &mut pairing.timer);
    let timers = round.into_iter().chain([&mut game.record.timer]);
    timers.filter(move |timer| is_open && timer.deadline <= now)
}

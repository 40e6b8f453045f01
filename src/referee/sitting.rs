//! One transaction, and the one way in which a changed match is stored.

use std::sync::Arc;
use std::time::Duration;

use super::{Actor, Change, Error, Referee, Refusal, knockout};
use crate::game::{Action, Phase, Side};
use crate::model::{GameId, Match, Realm, Shards, Shots, Slot, Timestamp};
use crate::store::{Fault, SurfaceRow, Transaction};

/// Whoever commits a change shows it. The sweep for stale surfaces gives them this long to start.
const HEAD_START: Duration = Duration::from_millis(300);

pub(super) struct Sitting {
    pub tx: Transaction,
    /// Read once the lock is held, so that times in a realm follow the order of its actions.
    pub now: Timestamp,
    pub shards: Shards,
}

impl Referee {
    pub(super) async fn sit(&self, realm: Realm) -> Result<Sitting, Fault> {
        Ok(self.sitting(self.store.lock(realm).await?))
    }

    /// Opens a match for someone to act on. If its time has run out, that is settled first, so an
    /// action that races its deadline has one outcome.
    pub(super) async fn sit_on(&self, id: GameId) -> Result<(Sitting, Match), Error> {
        let (sitting, game) = self.open(id).await?;
        if !game.is_open() || sitting.now < game.deadline() {
            return Ok((sitting, game));
        }
        sitting.ring(game).await?;
        self.open(id).await
    }

    pub(super) async fn open(&self, id: GameId) -> Result<(Sitting, Match), Error> {
        let (tx, game) = self.store.lock_game(id).await?;
        Ok((self.sitting(tx), game.ok_or(Refusal::NoSuchGame)?))
    }

    pub(super) fn sitting(&self, tx: Transaction) -> Sitting {
        Sitting { tx, now: self.clock.now(), shards: self.shards }
    }
}

impl Sitting {
    /// Plays an action, with all that follows from it.
    pub async fn apply(&mut self, game: &mut Match, action: Action) -> Result<(), Error> {
        let ahead = knockout::ahead(game, &action);
        game.record.game.apply(action)?;
        match game.public().phase() {
            Phase::Placing { .. } => {}
            Phase::Battle { .. } => {
                game.start_timer(self.now);
                if game.record.terms.shots == Shots::Post {
                    game.summon(Match::awaits);
                }
            }
            Phase::Over(ending) => {
                self.finish(game, ending, ending.winner().unwrap_or(ahead)).await?
            }
        }
        Ok(())
    }

    /// Keeps what a player is called in the match's own server, and what language they read.
    pub async fn greet(
        &mut self,
        game: &mut Match,
        side: Side,
        actor: &Actor,
    ) -> Result<(), Fault> {
        game.record.locales[side] = Some(actor.locale.clone());
        if actor.place.realm == game.place.realm {
            game.record.server_locale.clone_from(&actor.server_locale);
            if game.names[side].as_ref() != Some(&actor.person.name) {
                self.tx.remember_name(game.place.realm, &actor.person).await?;
                game.names[side] = Some(actor.person.name.clone());
            }
        }
        Ok(())
    }

    /// Notes that some surfaces are behind a version.
    pub async fn outdate(
        &mut self,
        id: GameId,
        slots: &[Slot],
        version: u32,
    ) -> Result<Vec<SurfaceRow>, Fault> {
        self.tx.outdate_surfaces(id, slots, version, self.now + HEAD_START).await
    }

    /// Stores a match as its next version, which leaves `slots` behind.
    pub async fn save(&mut self, mut game: Match, slots: &[Slot]) -> Result<Change, Fault> {
        game.record.version += 1;
        self.tx.update_game(&game).await?;
        let surfaces = self.outdate(game.id, slots, game.record.version).await?;
        Ok(Change { subject: Arc::new(game), surfaces })
    }

    pub async fn commit(mut self, game: Match, slots: &[Slot]) -> Result<Change, Error> {
        let change = self.save(game, slots).await?;
        self.tx.commit().await?;
        Ok(change)
    }
}

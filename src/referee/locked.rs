//! One transaction, and the one way in which a changed game is stored.

use std::sync::Arc;
use std::time::Duration;

use super::{Actor, Change, Error, Referee, Refusal};
use crate::game::{Layout, Side};
use crate::model::{Game, GameId, Realm, Shards, Slot, Timestamp};
use crate::store::{Fault, Transaction};

/// Whoever commits a change shows it. The sweep for stale surfaces gives them this long to start.
const HEAD_START: Duration = Duration::from_millis(300);

pub(super) struct Locked {
    pub tx: Transaction,
    /// Read once the lock is held, so that times in a realm follow the order of its actions.
    pub now: Timestamp,
    /// How far a test has moved the clock.
    pub skipped: Duration,
    pub shards: Shards,
    /// Fleets that were dealt before the lock was taken, for the games that this sitting starts.
    pub dealt: Vec<Layout>,
}

impl Referee {
    pub(super) async fn lock_realm(&self, realm: Realm) -> Result<Locked, Fault> {
        Ok(self.locked(self.store.lock(realm).await?))
    }

    pub(super) async fn lock_game(&self, id: GameId) -> Result<(Locked, Game), Error> {
        let (tx, game) = self.store.lock_game(id).await?;
        Ok((self.locked(tx), game.ok_or(Refusal::NoSuchGame)?))
    }

    pub(super) fn locked(&self, tx: Transaction) -> Locked {
        let (now, skipped) = (self.clock.now(), self.clock.skipped());
        Locked { tx, now, skipped, shards: self.shards, dealt: Vec::new() }
    }
}

impl Locked {
    /// Keeps what a player is called in the game's own server, and what language they read.
    pub async fn note_name(
        &mut self,
        game: &mut Game,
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

    /// When the sweep takes over the surfaces that this sitting leaves behind.
    pub fn surfaces_due(&self) -> Timestamp {
        self.now + HEAD_START
    }

    /// Stores a game as its next version, which leaves `slots` behind.
    pub async fn save(&mut self, mut game: Game, slots: &[Slot]) -> Result<(), Fault> {
        game.record.version += 1;
        self.tx.save_game(&game, slots, self.surfaces_due()).await
    }

    /// As [`Self::save`], and commits.
    pub async fn commit(self, mut game: Game, slots: &[Slot]) -> Result<Change, Error> {
        game.record.version += 1;
        let due_at = self.surfaces_due();
        let surfaces = self.tx.commit_game(&game, slots, due_at).await?;
        Ok(Change { subject: Arc::new(game), surfaces })
    }
}

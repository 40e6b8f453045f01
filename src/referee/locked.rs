//! A transaction that holds a realm's lock. Games and tournaments are saved through it, so that
//! every change is announced.

use std::time::Duration;

use tokio::sync::mpsc::UnboundedSender;

use super::{Actor, Change, Committed, Referee, Refusal, Result};
use crate::game::{Layout, Side};
use crate::model::{Act, Game, GameId, Realm, Shards, Slot, Task, Timestamp, Tournament};
use crate::store::{Fault, SurfaceRow, Transaction};

/// The process that commits a change updates its messages. The sweep for stale messages waits this
/// long before it steps in.
const SWEEP_DELAY: Duration = Duration::from_millis(300);
const SIGN_UP_LIFETIME: Duration = Duration::from_secs(7 * 24 * 60 * 60);

pub(super) struct Locked {
    pub tx: Transaction,
    /// Read once the lock is held, so that times in a realm follow the order of its actions.
    pub now: Timestamp,
    /// How far a test has moved the clock.
    pub skipped: Duration,
    pub shards: Shards,
    /// Fleets that were dealt before the lock was taken, for the games that this transaction starts.
    pub dealt: Vec<Layout>,
    /// The messages that this transaction has made out of date so far.
    outdated: Vec<SurfaceRow>,
    /// How many tasks it has added.
    tasks: u64,
    changes: UnboundedSender<Change>,
}

impl Referee {
    pub(super) async fn lock_realm(&self, realm: Realm) -> Result<Locked, Fault> {
        Ok(self.locked(self.store.lock(realm).await?))
    }

    pub(super) async fn lock_game(&self, id: GameId) -> Result<(Locked, Game)> {
        let (tx, game) = self.store.lock_game(id).await?;
        Ok((self.locked(tx), game.ok_or(Refusal::NoSuchGame)?))
    }

    pub(super) fn locked(&self, tx: Transaction) -> Locked {
        let (now, skipped) = (self.clock.now(), self.clock.skipped());
        let (shards, changes) = (self.shards, self.changes.clone());
        Locked {
            tx,
            now,
            skipped,
            shards,
            dealt: Vec::new(),
            outdated: Vec::new(),
            tasks: 0,
            changes,
        }
    }
}

impl Locked {
    /// Stores that a player is present, their locale, and their name if they are acting in the
    /// game's own server.
    pub async fn note_act(
        &mut self,
        game: &mut Game,
        side: Side,
        actor: &Actor,
    ) -> Result<(), Fault> {
        game.note_act(side, Act::new(actor.place, self.now));
        game.record.locales[side] = Some(actor.locale.clone());
        if actor.place == game.place {
            game.record.parent = actor.parent;
        }
        game.note_reach(side, actor.place, actor.has_installed, self.now);
        if actor.place.realm == game.place.realm && game.can_be_played_from(actor.place) {
            game.record.server_locale.clone_from(&actor.server_locale);
            if game.names[side].as_ref() != Some(&actor.person.name) {
                self.tx.remember_name(game.place.realm, &actor.person).await?;
                game.names[side] = Some(actor.person.name.clone());
            }
        }
        Ok(())
    }

    /// Stores a game as its next version, which makes the messages in `slots` out of date.
    pub async fn save_game(&mut self, mut game: Game, slots: &[Slot]) -> Result<(), Fault> {
        game.record.version += 1;
        let rows =
            self.tx.save_game(&game, with_link(&game, slots), self.now + SWEEP_DELAY).await?;
        merge_rows(&mut self.outdated, rows);
        Ok(())
    }

    /// Stores a tournament as its next version, which makes its card out of date.
    pub async fn save_tournament(&mut self, tournament: &mut Tournament) -> Result<(), Fault> {
        tournament.record.version += 1;
        tournament.record.lapses_at.get_or_insert(self.now + SIGN_UP_LIFETIME);
        self.tx.save_tournament(tournament).await?;
        let (id, version) = (tournament.id.into(), tournament.record.version);
        let rows = self.tx.mark_card_outdated(id, version, self.now + SWEEP_DELAY).await?;
        merge_rows(&mut self.outdated, rows);
        Ok(())
    }

    /// Has something done once this commits. Each task is due a moment after the last, to keep their order.
    pub async fn add_task(
        &mut self,
        server: Realm,
        locale: Option<String>,
        task: Task,
    ) -> Result<(), Fault> {
        self.tasks += 1;
        self.tx.add_task(server, locale, &task, self.now + Duration::from_millis(self.tasks)).await
    }

    pub async fn commit(self) -> Result<(), Fault> {
        self.tx.commit().await?;
        self.changes.send(Change { subject: None, surfaces: self.outdated }).ok();
        Ok(())
    }

    /// As [`Self::save_game`], and commits in the same trip to the database.
    pub async fn commit_game(mut self, mut game: Game, slots: &[Slot]) -> Result<Committed> {
        game.record.version += 1;
        let rows =
            self.tx.commit_game(&game, with_link(&game, slots), self.now + SWEEP_DELAY).await?;
        merge_rows(&mut self.outdated, rows);
        Ok(Committed::new(game.into(), self.outdated, self.changes))
    }

    pub async fn commit_tournament(
        mut self,
        mut tournament: Tournament,
    ) -> Result<Committed<Tournament>> {
        self.save_tournament(&mut tournament).await?;
        self.tx.commit().await?;
        Ok(Committed::new(tournament.into(), self.outdated, self.changes))
    }
}

/// The link to a game's thread shows only its result, so it is left alone until there is one.
fn with_link<'a>(game: &Game, slots: &'a [Slot]) -> &'a [Slot] {
    if !game.is_open() && slots == Slot::ALL { &Slot::ALL_AND_LINK } else { slots }
}

/// Adds the `newer` rows, each replacing any older row of the same surface.
fn merge_rows(rows: &mut Vec<SurfaceRow>, newer: Vec<SurfaceRow>) {
    rows.retain(|row| newer.iter().all(|new| new.key != row.key));
    rows.extend(newer);
}

//! Reading and changing surfaces' rows. There is no lock: a row is written only if nobody else has
//! changed it, and otherwise it is read again.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{join, lazy};
use serenity::all::MessageId;

use super::Delivery;
use super::surface::{StartedWrite, Surface, Written};
use crate::discord::rest::Failure;
use crate::game::Side;
use crate::model::{Chat, GameId, Slot, Subject, SubjectId, TournamentId};
use crate::store::{Fault, SurfaceKey};

/// Each retry means that someone else's write got through, so this is rarely reached.
const TRIES: usize = 64;
/// If a post's success is not stored, it is posted again and the first message is never updated. So
/// storing it is retried through a minute or more of a slow or absent database.
const FINISH_TRIES: usize = 240;
const FINISH_PAUSE: Duration = Duration::from_millis(250);

impl Delivery {
    pub(super) async fn surface(&self, key: SurfaceKey) -> Result<Option<Surface>, Fault> {
        Ok(self.store.surface(key).await?.map(Surface::from))
    }

    /// Whether writes keep failing to a game's card, or to a DM board at which a player is awaited.
    /// And whether its card has never shown the present turn, for want of a token.
    pub async fn trouble_with_turn(&self, id: GameId) -> Result<(bool, bool), Fault> {
        let Some(game) = self.store.game(id).await?.map(Arc::new) else {
            return Ok((false, false));
        };
        let (subject, now) = (Arc::clone(&game).into(), self.clock.now());
        let by_dm = |side| game.last_chat(side) == Chat::Dm || game.record.to_notify_by_dm[side];
        let awaited = Side::BOTH.into_iter().filter(|&side| game.awaits(side) && by_dm(side));
        let mut surfaces = Vec::new();
        for slot in awaited.map(|side| game.dm_board(side)).chain([Slot::Card]) {
            surfaces.extend(self.surface(SurfaceKey { subject: id.into(), slot }).await?);
        }
        let is_undelivered = surfaces.iter().any(|it| it.is_undelivered(&subject, now));
        Ok((is_undelivered, surfaces.iter().any(|it| it.has_never_shown_turn(&subject))))
    }

    /// A card for a link to point at. A quiet game has none, since its card is deleted whenever it is
    /// posted anew.
    pub async fn card_to_link(&self, subject: Subject) -> Result<Option<MessageId>, Fault> {
        let card = self.surface(SurfaceKey::card(subject.id())).await?;
        let card = match (card, &subject) {
            (Some(card), Subject::Game(_)) if subject.posted_turns().is_some() => {
                self.update(card, &subject, Surface::keep_live_message).await?
            }
            (card, Subject::Tournament(_)) => card,
            (_, Subject::Game(_)) => None,
        };
        Ok(card.and_then(|card| card.live_message()))
    }

    /// Whether a surface is a board whose player has another game waiting. It only decides on a
    /// button, so a failure counts as no.
    pub(super) async fn has_next_game(&self, slot: Slot, subject: &Subject) -> bool {
        let Some(game) = subject.game() else { return false };
        let Some(side) = game.owner_of(slot) else { return false };
        self.store.next_game(game, side).await.is_ok_and(|next| next.is_some())
    }

    /// Has a card posted again if someone has deleted it.
    pub async fn check_card(self: &Arc<Self>, subject: Subject) -> Result<(), Fault> {
        self.change_card(&subject, Surface::mark_stale).await
    }

    pub async fn skip_used_nonces(self: &Arc<Self>, subject: Subject) -> Result<(), Fault> {
        self.change_card(&subject, Surface::skip_used_nonces).await
    }

    pub(super) async fn subject(&self, id: SubjectId) -> Result<Option<Subject>, Fault> {
        if let Some(game) = self.store.game(GameId(id.0)).await? {
            return Ok(Some(Arc::new(game).into()));
        }
        Ok(self.store.tournament(TournamentId(id.0)).await?.map(|it| Arc::new(it).into()))
    }

    /// Stores a changed surface, and says whether it could: it fails if someone else has changed the
    /// row. The row of a finished game is deleted once nothing is left to write.
    pub(super) fn save(
        &self,
        surface: &mut Surface,
        subject: &Subject,
    ) -> impl Future<Output = Result<bool, Fault>> + use<'_> {
        surface.reschedule(subject, self.clock.now());
        let is_idle = surface.row.due_at.is_none() && !surface.waits_for_tap(subject);
        let (row, done) = (surface.to_row(), is_idle && !subject.is_open());
        surface.row.revision += 1;
        let has_new_post = std::mem::take(&mut surface.has_new_post);
        async move {
            match done {
                true => self.store.remove_surface(&row).await,
                false if has_new_post => self.store.replace_surface_durably(&row).await,
                false => self.store.replace_surface(&row).await,
            }
        }
    }

    /// Applies `change` to the newest form of a surface, if it still has a row. `meanwhile` is work
    /// that the change calls for, done while the database stores it.
    pub(super) async fn update_while<T, U>(
        &self,
        mut surface: Surface,
        subject: &Subject,
        mut change: impl FnMut(&mut Surface) -> T,
        meanwhile: impl Fn(&Surface, T) -> U,
    ) -> Result<Option<(Surface, U)>, Fault> {
        for _ in 0..TRIES {
            let changed = change(&mut surface);
            let saving = self.save(&mut surface, subject);
            let (saved, result) = join(saving, lazy(|_| meanwhile(&surface, changed))).await;
            if saved? {
                return Ok(Some((surface, result)));
            }
            match self.surface(surface.row.key).await? {
                Some(newer) => surface = newer,
                None => return Ok(None),
            }
        }
        Err(Fault::Slow)
    }

    async fn update(
        &self,
        surface: Surface,
        subject: &Subject,
        change: impl FnMut(&mut Surface),
    ) -> Result<Option<Surface>, Fault> {
        let updated = self.update_while(surface, subject, change, |_, ()| ()).await?;
        Ok(updated.map(|(surface, ())| surface))
    }

    /// Stores how a write went.
    pub(super) async fn finish_write(
        &self,
        surface: Surface,
        write: &StartedWrite,
        outcome: Result<Written, Failure>,
        subject: &Subject,
    ) -> Result<Option<Surface>, Fault> {
        let finish = |surface: &mut Surface| {
            surface.finish_write(write, outcome.clone(), subject, self.clock.now())
        };
        let mut tries = 1;
        loop {
            match self.update(surface.clone(), subject, finish).await {
                Err(_) if tries < FINISH_TRIES && !self.stopping.is_cancelled() => {
                    tries += 1;
                    tokio::time::sleep(FINISH_PAUSE).await;
                }
                stored => return stored,
            }
        }
    }

    /// Changes a card that is not being written, and has it refreshed.
    pub(super) async fn change_card(
        self: &Arc<Self>,
        subject: &Subject,
        change: impl FnMut(&mut Surface),
    ) -> Result<(), Fault> {
        if let Some(surface) = self.surface(SurfaceKey::card(subject.id())).await?
            && let Some(surface) = self.update(surface, subject, change).await?
        {
            self.refresh(surface, Some(subject));
        }
        Ok(())
    }
}

//! Changing a surface's row without a lock: write it if nobody else has, or read it and try again.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{join, lazy};

use super::surface::{StartedWrite, Surface, Written};
use crate::discord::Bot;
use crate::discord::rest::Failure;
use crate::model::{GameId, Slot, Subject, SubjectId, TournamentId};
use crate::store::{Fault, SurfaceKey};

/// Each retry means that someone else's write got through, so this is rarely reached.
const TRIES: usize = 64;
/// A post whose landing is not noted is posted again, and the first stays stale for good. So the
/// note waits out a minute or more of a slow or absent database.
const SETTLE_TRIES: usize = 240;
const SETTLE_PAUSE: Duration = Duration::from_millis(250);

impl Bot {
    pub(super) async fn surface(&self, key: SurfaceKey) -> Result<Option<Surface>, Fault> {
        Ok(self.store.surface(key).await?.map(Surface::from))
    }

    pub async fn card_is_undelivered(&self, game: GameId) -> Result<bool, Fault> {
        let card = self.surface(SurfaceKey::card(game)).await?;
        Ok(card.is_some_and(|card| card.is_undelivered()))
    }

    pub(super) async fn subject(&self, id: SubjectId) -> Result<Option<Subject>, Fault> {
        Ok(match self.store.game(GameId(id.0)).await? {
            Some(game) => Some(Arc::new(game).into()),
            None => self
                .store
                .tournament(TournamentId(id.0))
                .await?
                .map(|tournament| Arc::new(tournament).into()),
        })
    }

    /// Stores a changed surface, unless its row has moved on, which leaves this one of no use. The
    /// row of a game that is over goes once nothing is left to do.
    pub(super) fn save(
        &self,
        surface: &mut Surface,
        subject: &Subject,
    ) -> impl Future<Output = Result<bool, Fault>> + use<'_> {
        surface.reschedule(subject, self.clock.now());
        let (row, done) = (surface.to_row(), surface.row.due_at.is_none() && !subject.is_open());
        surface.row.revision += 1;
        async move {
            match done {
                true => self.store.remove_surface(&row).await,
                false => self.store.replace_surface(&row).await,
            }
        }
    }

    /// Applies `change` to the newest form of a surface, if it still has a row. `meanwhile` is work
    /// that the change calls for, done while the database stores it.
    pub(super) async fn amend_and<T, U>(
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

    async fn amend(
        &self,
        surface: Surface,
        subject: &Subject,
        change: impl FnMut(&mut Surface),
    ) -> Result<Option<Surface>, Fault> {
        let amended = self.amend_and(surface, subject, change, |_, ()| ()).await?;
        Ok(amended.map(|(surface, ())| surface))
    }

    pub(super) async fn settle(
        &self,
        surface: Surface,
        write: &StartedWrite,
        outcome: Result<Written, Failure>,
        subject: &Subject,
    ) -> Result<Option<Surface>, Fault> {
        let settle = |surface: &mut Surface| {
            surface.settle(write, outcome.clone(), subject, self.clock.now())
        };
        let mut tries = 1;
        loop {
            match self.amend(surface.clone(), subject, settle).await {
                Err(_) if tries < SETTLE_TRIES && !self.stopping.is_cancelled() => {
                    tries += 1;
                    tokio::time::sleep(SETTLE_PAUSE).await;
                }
                settled => return settled,
            }
        }
    }

    /// Changes a surface that is not being written, and has it refreshed.
    pub(super) async fn touch(
        self: &Arc<Self>,
        subject: &Subject,
        slot: Slot,
        change: impl FnMut(&mut Surface),
    ) -> Result<(), Fault> {
        if let Some(surface) = self.surface(SurfaceKey { subject: subject.id(), slot }).await?
            && let Some(surface) = self.amend(surface, subject, change).await?
        {
            self.refresh(surface, Some(subject));
        }
        Ok(())
    }
}

//! Changing a surface's row without a lock: write it if nobody else has, or read it and try again.

use std::sync::Arc;

use super::surface::{Landed, Surface, Write};
use crate::discord::Bot;
use crate::discord::sender::Failure;
use crate::model::{Match, Slot};
use crate::store::{Fault, SurfaceKey};

/// Each retry means that someone else's write got through, so this is rarely reached.
const TRIES: usize = 64;
/// A post whose landing is not noted is posted again, so the note is worth a few tries.
const SETTLE_TRIES: usize = 5;

impl Bot {
    pub(super) async fn surface(&self, key: SurfaceKey) -> Result<Option<Surface>, Fault> {
        Ok(self.store.surface(key).await?.map(Surface::from))
    }

    /// Stores a changed surface, unless its row has moved on. The row of a match that is over goes
    /// once nothing is left to do.
    pub(super) async fn save(&self, surface: &mut Surface, game: &Match) -> Result<bool, Fault> {
        surface.reschedule(game, self.clock.now());
        let saved = match surface.row.due_at.is_none() && !game.is_open() {
            true => self.store.remove_surface(&surface.row).await?,
            false => self.store.replace_surface(&surface.to_row()).await?,
        };
        surface.row.revision += i64::from(saved);
        Ok(saved)
    }

    /// Applies `change` to the newest form of a surface, if it still has a row.
    pub(super) async fn amend<T>(
        &self,
        mut surface: Surface,
        game: &Match,
        mut change: impl FnMut(&mut Surface) -> T,
    ) -> Result<Option<(Surface, T)>, Fault> {
        for _ in 0..TRIES {
            let result = change(&mut surface);
            if self.save(&mut surface, game).await? {
                return Ok(Some((surface, result)));
            }
            match self.surface(surface.row.key).await? {
                Some(newer) => surface = newer,
                None => return Ok(None),
            }
        }
        Err(Fault::Slow)
    }

    pub(super) async fn settle(
        &self,
        surface: Surface,
        write: &Write,
        outcome: Result<Landed, Failure>,
        game: &Match,
    ) -> Result<Option<Surface>, Fault> {
        let settle =
            |surface: &mut Surface| surface.settle(write, outcome.clone(), game, self.clock.now());
        let mut tries = 1;
        loop {
            match self.amend(surface.clone(), game, settle).await {
                Err(_) if tries < SETTLE_TRIES => tries += 1,
                settled => return Ok(settled?.map(|(surface, ())| surface)),
            }
        }
    }

    /// Changes a surface that is not being written, and has it refreshed.
    pub(super) async fn touch(
        self: &Arc<Self>,
        game: &Arc<Match>,
        slot: Slot,
        change: impl FnMut(&mut Surface),
    ) -> Result<(), Fault> {
        if let Some(surface) = self.surface(SurfaceKey { game: game.id, slot }).await?
            && let Some((surface, ())) = self.amend(surface, game, change).await?
        {
            self.refresh(surface, game);
        }
        Ok(())
    }
}

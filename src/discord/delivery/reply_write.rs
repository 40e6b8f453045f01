//! The bookkeeping around an answer that is a surface: its ticket before, and its outcome after.

use std::time::Duration;

use super::drawing::draw;
use super::surface::{PlannedWrite, StartedWrite, Surface, Written};
use crate::discord::caller::Exchange;
use crate::discord::pages::Page;
use crate::discord::rest::Failure;
use crate::model::{BoardKind, Slot, Subject};
use crate::store::{Fault, SurfaceKey, SurfaceRow};
use crate::sync::KeyGuard;

/// How long an answer waits for another write to its message before it goes ahead.
const WRITE_LOCK_WAIT: Duration = Duration::from_millis(250);

/// An answer that has its ticket.
pub(super) struct Begun {
    pub write: StartedWrite,
    surface: Surface,
    subject: Subject,
    _write_lock: Option<KeyGuard<SurfaceKey>>,
}

impl Exchange {
    /// Takes a ticket for the chore that `choose` picks, and draws its page. The surface's row is
    /// taken out of `rows`, if it is there. The action is committed by now, so a fault here only
    /// leaves the surface to the refresher.
    pub(super) async fn begin(
        &self,
        subject: &Subject,
        row: Option<SurfaceRow>,
        slot: Slot,
        note: Option<&str>,
        mut choose: impl FnMut(&mut Surface) -> Option<PlannedWrite>,
    ) -> Option<(Begun, Page)> {
        let key = SurfaceKey { subject: subject.id(), slot };
        let write_lock =
            tokio::time::timeout(WRITE_LOCK_WAIT, self.bot.refresher.write_locks.lock(key))
                .await
                .ok();

        let begun = async {
            let Some((surface, subject)) = self.own_surface(key, row, subject).await? else {
                return Ok(None);
            };
            let take_ticket = |surface: &mut Surface| {
                surface.state.text_only = !self.may_attach;
                choose(surface).map(|planned| surface.begin(planned, self.bot.clock.now()))
            };
            let draw = |surface: &Surface, write: Option<StartedWrite>| {
                let write = write?;
                Some((draw(surface, write.planned, &subject, note).unwrap_or_default(), write))
            };
            Ok::<_, Fault>(match self.bot.amend_and(surface, &subject, take_ticket, draw).await? {
                Some((surface, Some((page, write)))) => {
                    Some((Begun { write, surface, subject, _write_lock: write_lock }, page))
                }
                _ => None,
            })
        };
        let warn = |fault: &Fault| tracing::warn!(game = %key.subject, %fault, "left a message to the refresher");
        begun.await.inspect_err(warn).ok()?
    }

    pub(super) async fn end(
        &self,
        Begun { surface, subject, write, _write_lock }: Begun,
        outcome: Result<Written, Failure>,
    ) {
        // What stopped an answer says little about what the refresher can do.
        let outcome = outcome.map_err(|failure| {
            if failure == Failure::Unanswered { failure } else { Failure::Expired }
        });
        match self.bot.settle(surface, &write, outcome, &subject).await {
            Ok(Some(surface)) => self.bot.refresh(surface, Some(&subject)),
            Ok(None) => {}
            Err(fault) => tracing::warn!(game = %subject.id(), %fault, "cannot note an answer"),
        }
    }

    /// An ephemeral board gets its row when it is first shown, while the game lasts.
    async fn own_surface(
        &self,
        key: SurfaceKey,
        row: Option<SurfaceRow>,
        subject: &Subject,
    ) -> Result<Option<(Surface, Subject)>, Fault> {
        let surface = match row {
            Some(row) => Some(row.into()),
            None => self.bot.surface(key).await?,
        };
        if surface.is_some()
            || !subject.is_open()
            || !matches!(key.slot, Slot::Board(_, BoardKind::Ephemeral))
        {
            return Ok(surface.map(|surface| (surface, subject.clone())));
        }
        self.bot.store.add_surface(key, subject.place().realm.shard_key()).await?;
        // An action since the game was read would have found no row to outdate.
        Ok(self.bot.surface(key).await?.zip(self.bot.subject(key.subject).await?))
    }
}

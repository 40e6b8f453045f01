//! Records a reply's write to a surface: that it has started, and then how it went.

use std::time::Duration;

use tokio::time::timeout;
use tracing::warn;

use super::reply::Reply;
use super::surface::{PlannedWrite, StartedWrite, Surface, Written};
use crate::discord::pages::Page;
use crate::discord::rest::Failure;
use crate::model::{BoardKind, Slot, Subject};
use crate::referee::Committed;
use crate::store::{Fault, SurfaceKey, SurfaceRow};
use crate::sync::KeyGuard;

/// How long a reply waits for another write to its message before it goes ahead.
const WRITE_LOCK_WAIT: Duration = Duration::from_millis(250);

pub(super) struct StartedReply {
    pub write: StartedWrite,
    surface: Surface,
    subject: Subject,
    _write_lock: Option<KeyGuard<SurfaceKey>>,
}

impl Reply {
    /// Records the write that `plan` picks, if any, and draws its page meanwhile. The action is
    /// committed by now, so a fault here only leaves the surface to the refresher.
    pub(super) async fn start_write<T>(
        &self,
        change: &mut Committed<T>,
        slot: Slot,
        mut plan: impl FnMut(&mut Surface) -> Option<PlannedWrite>,
        draw: impl Fn(&Surface, PlannedWrite, &Subject) -> Option<Page>,
    ) -> Option<(StartedReply, Page)> {
        let key = SurfaceKey { subject: change.subject().id(), slot };
        let (delivery, row) = (&self.delivery, change.take_surface(key));
        let _write_lock = timeout(WRITE_LOCK_WAIT, delivery.write_locks.lock(key)).await.ok();
        let log =
            |fault: &Fault| warn!(game = %key.subject, %fault, "left a message to the refresher");

        let loaded = self.load_surface(key, row, change.subject()).await;
        let (surface, subject) = loaded.inspect_err(log).ok()??;
        let start = |surface: &mut Surface| {
            surface.state.text_only = !self.caller.may_attach;
            plan(surface).map(|planned| surface.start_write(planned, delivery.clock.now()))
        };
        let draw = |surface: &Surface, write: Option<StartedWrite>| {
            Some((draw(surface, write.as_ref()?.planned, &subject).unwrap_or_default(), write?))
        };
        let started = delivery.update_while(surface, &subject, start, draw).await;
        let (surface, drawn) = started.inspect_err(log).ok()??;
        let (page, write) = drawn?;
        Some((StartedReply { write, surface, subject, _write_lock }, page))
    }

    pub(super) async fn finish_write(
        &self,
        started: StartedReply,
        outcome: Result<Written, Failure>,
    ) {
        let StartedReply { surface, subject, write, _write_lock } = started;
        // A reply that failed says little about whether the refresher's own calls will.
        let outcome = outcome.map_err(|failure| {
            if failure == Failure::Unanswered { failure } else { Failure::Expired }
        });
        match self.delivery.finish_write(surface, &write, outcome, &subject).await {
            Ok(Some(surface)) => self.delivery.refresh(surface, Some(&subject)),
            Ok(None) => {}
            Err(fault) => warn!(game = %subject.id(), %fault, "cannot note an answer"),
        }
    }

    /// An ephemeral board gets its row when it is first shown, while the game lasts.
    async fn load_surface(
        &self,
        key: SurfaceKey,
        row: Option<SurfaceRow>,
        subject: &Subject,
    ) -> Result<Option<(Surface, Subject)>, Fault> {
        let surface = match row {
            Some(row) => Some(row.into()),
            None => self.delivery.surface(key).await?,
        };
        let is_ephemeral = matches!(key.slot, Slot::Board(_, BoardKind::Ephemeral));
        if surface.is_some() || !subject.is_open() || !is_ephemeral {
            return Ok(surface.map(|surface| (surface, subject.clone())));
        }
        self.delivery.store.add_surface(key, subject.place().realm.shard_key()).await?;
        // A move made since the game was read has not marked the new row, so the game is read again.
        Ok(self.delivery.surface(key).await?.zip(self.delivery.subject(key.subject).await?))
    }
}

//! Records a reply's write to a surface: that it has started, and then how it went.

use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::time::timeout;
use tracing::warn;

use super::page_for_write::{Reader, draw};
use super::reply::Reply;
use super::surface::{PlannedWrite, StartedWrite, Surface, Via, Written};
use crate::discord::audience::Audience;
use crate::discord::pages::Page;
use crate::discord::rest::Failure;
use crate::model::{Slot, Subject};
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
    /// Records the write that `plan` picks, if any, and draws its page meanwhile. The rest of the
    /// change is announced then, so that it does not wait for this answer. The action is committed
    /// by now, so a fault here only leaves the surface to the refresher.
    pub(super) async fn start_write<T>(
        &self,
        mut change: Committed<T>,
        slot: Slot,
        (audience, note): (Audience, Option<String>),
        mut plan: impl FnMut(&mut Surface) -> Option<PlannedWrite>,
    ) -> Option<(StartedReply, Page)> {
        let key = SurfaceKey { subject: change.subject().id(), slot };
        let (delivery, caller, row) = (&self.delivery, &self.caller, change.take_surface(key));
        let _write_lock = timeout(WRITE_LOCK_WAIT, delivery.write_locks.lock(key)).await.ok();
        let log =
            |fault: &Fault| warn!(game = %key.subject, %fault, "left a message to the refresher");

        let loaded = self.load_surface(key, row, change.subject()).await;
        let (surface, subject) = loaded.inspect_err(log).ok()??;
        let has_next_game = delivery.has_next_game(slot, &subject).await;
        let is_elsewhere =
            subject.game().is_some_and(|it| !it.can_be_played_from(caller.actor.place));
        let reader = Reader { audience, has_next_game, is_elsewhere, note };
        let live_token = self.live_token(true);
        let mut start = |surface: &mut Surface| {
            surface.note_permissions(caller.may_post, caller.may_attach);
            if subject.game().is_some_and(|game| game.is_in_dms()) {
                surface.state.language = Some(caller.language().tag().to_owned());
            }
            let (via, now) = (Via::Answer(&live_token, self.channel()), delivery.clock.now());
            plan(surface).map(|planned| surface.start_write(planned, via, &subject, now))
        };
        let draw = |surface: &Surface, write: Option<StartedWrite>| {
            let page = draw(surface, write.as_ref()?.planned, &subject, &reader);
            Some((page.unwrap_or_default(), write?))
        };
        // A write of buttons alone is stored only when it has finished. If another write has come
        // between, that shows then, and the message is written again.
        let mut unsaved = surface.clone();
        let (surface, drawn) = match start(&mut unsaved) {
            Some(write) if matches!(write.planned, PlannedWrite::Keypad(_)) => {
                let drawn = draw(&unsaved, Some(write));
                (unsaved, drawn)
            }
            _ => delivery
                .update_while(surface, &subject, start, draw)
                .await
                .inspect_err(log)
                .ok()??,
        };
        let Some((page, write)) = drawn else {
            delivery.refresh(surface, Some(&subject));
            return None;
        };
        Some((StartedReply { write, surface, subject, _write_lock }, page))
    }

    pub(super) async fn finish_write(
        &self,
        started: StartedReply,
        outcome: Result<Written, Failure>,
    ) {
        let StartedReply { surface, subject, write, _write_lock } = started;
        if outcome.as_ref().is_ok_and(|it| it.live_token.is_some()) && surface.slot() == Slot::Card
        {
            self.card_has_token.store(true, Ordering::Relaxed);
        }
        // A reply that failed says little about whether the refresher's own calls will. But it may
        // have been carried out, and a message that it posted must then be found.
        let outcome = outcome.map_err(|failure| match failure {
            Failure::Unanswered => failure,
            _ if failure.is_uncertain() && write.planned.is_post() => Failure::Unanswered,
            _ => Failure::Expired,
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
        if surface.is_some() || !subject.is_open() || !key.slot.is_ephemeral() {
            return Ok(surface.map(|surface| (surface, subject.clone())));
        }
        self.delivery.store.add_surface(key, subject.place().realm.shard_key()).await?;
        // A move made since the game was read has not marked the new row, so the game is read again.
        Ok(self.delivery.surface(key).await?.zip(self.delivery.subject(key.subject).await?))
    }
}

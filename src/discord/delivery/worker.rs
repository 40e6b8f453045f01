//! Brings one surface up to date, a write at a time.

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

use super::Delivery;
use super::surface::{PlannedWrite, Surface, Via};
use crate::discord::rest::{Permit, Priority};
use crate::model::Subject;
use crate::store::{Fault, QUARANTINE, SurfaceKey, SurfaceRow};

/// If a new card has waited this long for its call, the calls have run out.
const WAIT_FOR_CALL: Duration = Duration::from_millis(400);

type Preloaded = Option<(Surface, Subject)>;

pub(super) struct Worker<'a> {
    pub delivery: &'a Arc<Delivery>,
    pub key: SurfaceKey,
    pub woken: mpsc::Receiver<()>,
}

impl<'a> Worker<'a> {
    /// Returns when the surface is current or must wait, which its row then says.
    pub async fn catch_up(&mut self, mut known: Preloaded) -> Result<(), Fault> {
        let delivery = self.delivery;
        let mut held_permit: Option<Permit<'a>> = None;
        let mut follow_up_at: Option<Instant> = None;
        loop {
            let fresh = known
                .take()
                .filter(|(surface, subject)| subject.version() >= surface.row.wanted_version);
            let Some((mut surface, subject)) = self.load_if_missing(fresh).await? else {
                return Ok(());
            };
            let (now, stored) = (delivery.clock.now(), (surface.row.due_at, surface.state.clone()));
            surface.reschedule(&subject, now);
            let Some(planned) = surface.next_write(&subject, now) else {
                if stored == (surface.row.due_at, surface.state.clone())
                    || delivery.save(&mut surface, &subject).await?
                {
                    return Ok(());
                }
                continue;
            };
            if let PlannedWrite::PingInstead(side) = planned {
                delivery.change_card(&subject, |card| card.ping_instead(side)).await?;
                surface.note_ping_instead(&subject);
                delivery.save(&mut surface, &subject).await?;
                continue;
            }

            let Some(mut call) = delivery.call_for(&mut surface, planned, &subject).await? else {
                return Ok(());
            };
            let follow_up = surface.fallback_follow_up(planned, now).filter(|other| *other != call);
            let mut wait_until = follow_up
                .is_some()
                .then(|| *follow_up_at.get_or_insert(Instant::now() + WAIT_FOR_CALL));
            let has_permit = held_permit.as_ref().is_some_and(|permit| permit.is_for(&call));
            if !has_permit && wait_until.take_if(|until| *until <= Instant::now()).is_some() {
                call = follow_up.unwrap_or(call);
            }
            let permit = match held_permit.take().filter(|permit| permit.is_for(&call)) {
                Some(permit) => permit,
                None => {
                    let since = surface.row.due_at.unwrap_or(now);
                    let priority = Priority::new(
                        surface.rank(planned, &subject),
                        since,
                        subject.place().realm,
                    );
                    let mut waiting = Box::pin(delivery.sender.permit(call.clone(), priority));
                    let Some(permit) = (&mut waiting).now_or_never() else {
                        // The wait may be long. Hold nothing through it, and look again after it.
                        drop((surface, subject));
                        tokio::select! {
                            permit = waiting => held_permit = Some(permit),
                            _ = self.woken.recv() => {}
                            () = sleep_until(wait_until.unwrap_or_else(Instant::now)), if wait_until.is_some() => {}
                            () = delivery.stopping.cancelled() => return Ok(()),
                        }
                        continue;
                    };
                    permit
                }
            };

            let _write_lock = delivery.write_locks.lock(self.key).await;
            let write =
                surface.start_write(planned, Via::Call(&call), &subject, delivery.clock.now());
            if delivery.save(&mut surface, &subject).await? {
                follow_up_at = None;
                let surface = delivery.send_write(surface, write, &subject, (call, permit)).await?;
                match surface.filter(|surface| surface.row.due_at.is_some()) {
                    Some(surface) => known = Some((surface, subject)),
                    None => return Ok(()),
                }
            } else {
                held_permit = Some(permit);
            }
        }
    }

    /// The surface is read before its subject, so that the subject is at least as new.
    async fn load_if_missing(&self, known: Preloaded) -> Result<Preloaded, Fault> {
        let store = &self.delivery.store;
        if known.is_some() {
            return Ok(known);
        }
        let Some(row) = store.surface(self.key).await? else { return Ok(None) };
        match self.delivery.subject(self.key.subject).await {
            Ok(Some(subject)) => Ok(Some((row.into(), subject))),
            Ok(None) => self.delivery.close_erased_game(row).await.map(|()| None),
            Err(fault @ Fault::Unreadable(_)) => {
                let due_at = Some(self.delivery.clock.now() + QUARANTINE);
                store.replace_surface(&SurfaceRow { due_at, ..row }).await?;
                Err(fault)
            }
            Err(fault) => Err(fault),
        }
    }
}

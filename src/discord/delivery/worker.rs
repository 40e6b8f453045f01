//! Brings one surface up to date, a write at a time.

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::mpsc;

use super::Delivery;
use super::destination::Destination;
use super::message::message;
use super::page_for_write::draw;
use super::surface::{PlannedWrite, StartedWrite, Surface, Written};
use crate::discord::audience::Audience;
use crate::discord::ids;
use crate::discord::rest::message::Id;
use crate::discord::rest::{Call, Failure, Permit, PostRoute, Priority};
use crate::model::{BoardKind, Slot, Subject};
use crate::store::{Fault, QUARANTINE, SurfaceKey, SurfaceRow};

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

            let Some(call) = delivery.call_for(&mut surface, planned, &subject).await? else {
                return Ok(());
            };
            let permit = match held_permit.take().filter(|held_permit| held_permit.is_for(&call)) {
                Some(permit) => permit,
                None => {
                    let priority = Priority {
                        rank: surface.rank(planned, &subject),
                        since: surface.row.due_at.unwrap_or(now),
                        realm: Some(subject.place().realm),
                    };
                    let mut waiting = Box::pin(delivery.sender.permit(call.clone(), priority));
                    let Some(permit) = (&mut waiting).now_or_never() else {
                        // The wait may be long. Hold nothing through it, and look again after it.
                        drop((surface, subject));
                        tokio::select! {
                            permit = waiting => held_permit = Some(permit),
                            _ = self.woken.recv() => {}
                            () = delivery.stopping.cancelled() => return Ok(()),
                        }
                        continue;
                    };
                    permit
                }
            };

            let _write_lock = delivery.write_locks.lock(self.key).await;
            let write = surface.start_write(planned, delivery.clock.now()).through(&call);
            if delivery.save(&mut surface, &subject).await? {
                let surface = self.write(surface, write, &subject, (call, permit)).await?;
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
            Ok(None) => store.remove_surface(&row).await.map(|_| None),
            Err(fault @ Fault::Unreadable(_)) => {
                let due_at = Some(self.delivery.clock.now() + QUARANTINE);
                store.replace_surface(&SurfaceRow { due_at, ..row }).await?;
                Err(fault)
            }
            Err(fault) => Err(fault),
        }
    }

    /// Who sees the surface's messages.
    fn audience(&self, subject: &Subject) -> Audience {
        match self.key.slot {
            Slot::Board(_, BoardKind::Ephemeral) => Audience::Ephemeral,
            Slot::Board(_, BoardKind::Dm) => Audience::OwnDm,
            Slot::Card if subject.game().is_some_and(|game| game.is_in_dms()) => Audience::OwnDm,
            Slot::Card => Audience::Others,
        }
    }

    async fn write(
        &self,
        surface: Surface,
        mut write: StartedWrite,
        subject: &Subject,
        (call, permit): (Call, Permit<'_>),
    ) -> Result<Option<Surface>, Fault> {
        let destination = Destination::of(self.key.slot, subject);
        let outcome = match call {
            Call::OpenDm(_) | Call::OpenThread(_) => self
                .delivery
                .open_destination(destination, permit)
                .await?
                .map(|()| Written::default()),
            _ => {
                let page = draw(&surface, write.planned, subject, self.audience(subject), None);
                write.has_file = page.as_ref().is_some_and(|page| page.file.is_some());
                let nonce = matches!(call, Call::Post(PostRoute::Channel(_)))
                    .then(|| surface.nonce(write.planned));
                let body = page.map(|page| message(page).nonce(nonce).body()).unwrap_or_default();
                let channel =
                    surface.state.dm_channel.unwrap_or(ids::channel(subject.place().channel));
                permit.send(body).await.and_then(|response| {
                    let PlannedWrite::Post { .. } = write.planned else {
                        return Ok(Written::default());
                    };
                    let Id { id } = response.json().ok_or(Failure::Later(Duration::ZERO))?;
                    Ok(Written { message: Some((channel, id)), live_token: None })
                })
            }
        };

        // This comes before the failure is stored, since a refused post is not tried again.
        if let (Slot::Board(side, _), Destination::Dm(player), None, Err(failure)) =
            (self.key.slot, destination, write.planned.message(), &outcome)
        {
            match failure {
                Failure::Gone => self.delivery.store.set_dm_channel(player, None).await?,
                Failure::DmsClosed => {
                    self.delivery.change_card(subject, |card| card.warn_of_closed_dms(side)).await?
                }
                _ => {}
            }
        }
        self.delivery.finish_write(surface, &write, outcome, subject).await
    }
}

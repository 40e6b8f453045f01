//! Brings one surface up to date, a write at a time.

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::mpsc;

use super::drawing::draw;
use super::subject::Subject;
use super::surface::{Chore, Landed, Surface, Write};
use super::venue::Venue;
use super::wire::Id;
use crate::discord::sender::{Call, Clearance, Door, Failure, Priority};
use crate::discord::{Bot, ids};
use crate::model::Slot;
use crate::referee::QUARANTINE;
use crate::store::{Fault, SurfaceKey, SurfaceRow};

type Known = Option<(Surface, Subject)>;

pub(super) struct Worker<'a> {
    pub bot: &'a Arc<Bot>,
    pub key: SurfaceKey,
    pub nudged: mpsc::Receiver<()>,
}

impl<'a> Worker<'a> {
    /// Returns when the surface is current or must wait, which its row then says.
    pub async fn catch_up(&mut self, mut known: Known) -> Result<(), Fault> {
        let bot = self.bot;
        let mut clearance: Option<Clearance<'a>> = None;
        loop {
            let fresh =
                known.take().filter(|(surface, subject)| subject.version() >= surface.row.wanted);
            let Some((mut surface, subject)) = self.or_load(fresh).await? else { return Ok(()) };
            let (now, stored) = (bot.clock.now(), (surface.row.due_at, surface.notes.clone()));
            surface.reschedule(&subject, now);
            let Some(chore) = surface.chore(&subject, now) else {
                if stored == (surface.row.due_at, surface.notes.clone())
                    || bot.save(&mut surface, &subject).await?
                {
                    return Ok(());
                }
                continue;
            };

            let Some(call) = bot.call_for(&mut surface, chore, &subject).await? else {
                return Ok(());
            };
            let cleared = match clearance.take().filter(|clearance| clearance.is_for(&call)) {
                Some(cleared) => cleared,
                None => {
                    let priority = Priority {
                        rank: surface.rank(chore, &subject),
                        since: surface.row.due_at.unwrap_or(now),
                        realm: Some(subject.place().realm),
                    };
                    let mut clearing = Box::pin(bot.sender.clear(call.clone(), priority));
                    let Some(cleared) = (&mut clearing).now_or_never() else {
                        // The wait may be long. Hold nothing through it, and look again after it.
                        drop((surface, subject));
                        tokio::select! {
                            cleared = clearing => clearance = Some(cleared),
                            _ = self.nudged.recv() => {}
                            () = bot.stopping.cancelled() => return Ok(()),
                        }
                        continue;
                    };
                    cleared
                }
            };

            let _pen = bot.refresher.pens.hold(self.key).await;
            let write = surface.begin(chore, bot.clock.now()).through(&call);
            if bot.save(&mut surface, &subject).await? {
                let surface = self.write(surface, write, &subject, (call, cleared)).await?;
                match surface.filter(|surface| surface.row.due_at.is_some()) {
                    Some(surface) => known = Some((surface, subject)),
                    None => return Ok(()),
                }
            } else {
                clearance = Some(cleared);
            }
        }
    }

    /// The surface is read before its subject, so that the subject is at least as new.
    async fn or_load(&self, known: Known) -> Result<Known, Fault> {
        let store = &self.bot.store;
        if known.is_some() {
            return Ok(known);
        }
        let Some(row) = store.surface(self.key).await? else { return Ok(None) };
        match self.bot.subject(self.key.game).await {
            Ok(Some(subject)) => Ok(Some((row.into(), subject))),
            Ok(None) => store.remove_surface(&row).await.map(|_| None),
            Err(fault @ Fault::Unreadable(_)) => {
                let due_at = Some(self.bot.clock.now() + QUARANTINE);
                store.replace_surface(&SurfaceRow { due_at, ..row }).await?;
                Err(fault)
            }
            Err(fault) => Err(fault),
        }
    }

    async fn write(
        &self,
        surface: Surface,
        mut write: Write,
        subject: &Subject,
        (call, cleared): (Call, Clearance<'_>),
    ) -> Result<Option<Surface>, Fault> {
        let venue = Venue::of(self.key.slot, subject);
        let outcome = match call {
            Call::OpenDm(_) | Call::OpenThread(_) => {
                self.bot.open_venue(venue, cleared).await?.map(|()| Landed::default())
            }
            _ => {
                let page = draw(&surface, write.chore, subject, None);
                write.has_file = page.as_ref().is_some_and(|page| page.has_file());
                let nonce = matches!(call, Call::Post(Door::Channel(_)))
                    .then(|| surface.nonce(write.chore));
                let body = page.map(|page| page.message().nonce(nonce).body()).unwrap_or_default();
                let channel =
                    surface.notes.dm_channel.unwrap_or(ids::channel(subject.place().channel));
                cleared.send(body).await.and_then(|response| {
                    let Chore::Post { .. } = write.chore else { return Ok(Landed::default()) };
                    let Id { id } = response.json().ok_or(Failure::Later(Duration::ZERO))?;
                    Ok(Landed { message: Some((channel, id)), pass: None })
                })
            }
        };

        // Before the failure is noted, since after that nothing would come back here.
        if let (Slot::Board(side, _), Venue::Dm(player), None, Err(failure)) =
            (self.key.slot, venue, write.chore.message(), &outcome)
        {
            match failure {
                Failure::Gone => self.bot.store.set_dm_channel(player, None).await?,
                Failure::DmsClosed => {
                    self.bot.touch(subject, Slot::Card, |card| card.advise(side)).await?
                }
                _ => {}
            }
        }
        self.bot.settle(surface, &write, outcome, subject).await
    }
}

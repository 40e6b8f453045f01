//! Brings one surface up to date, a write at a time.

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use serde_json::json;
use serenity::all::ChannelId;
use tokio::sync::mpsc;

use super::drawing::draw;
use super::reply::Id;
use super::surface::{Chore, Landed, Surface, Write};
use crate::discord::sender::{Body, Call, Clearance, Door, Failure, Priority};
use crate::discord::{Bot, ids};
use crate::model::{Match, PlayerId, Privately, Slot};
use crate::referee::QUARANTINE;
use crate::store::{Fault, SurfaceKey, SurfaceRow};

type Known = Option<(Surface, Arc<Match>)>;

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
                known.take().filter(|(surface, game)| game.record.version >= surface.row.wanted);
            let Some((mut surface, game)) = self.or_load(fresh).await? else { return Ok(()) };
            let (now, stored) = (bot.clock.now(), (surface.row.due_at, surface.notes.clone()));
            surface.reschedule(&game, now);
            let Some(chore) = surface.chore(&game, now) else {
                if stored == (surface.row.due_at, surface.notes.clone())
                    || bot.save(&mut surface, &game).await?
                {
                    return Ok(());
                }
                continue;
            };

            let channel = self.channel(&mut surface, chore, &game).await?;
            let call = surface.call(chore, channel, now).unwrap_or(Call::OpenDm);
            let cleared = match clearance.take().filter(|clearance| clearance.is_for(&call)) {
                Some(cleared) => cleared,
                None => {
                    let priority =
                        Priority(surface.rank(chore, &game), surface.row.due_at.unwrap_or(now));
                    let mut clearing = Box::pin(bot.sender.clear(call.clone(), priority));
                    let Some(cleared) = (&mut clearing).now_or_never() else {
                        // The wait may be long. Hold nothing through it, and look again after it.
                        drop((surface, game));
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
            if bot.save(&mut surface, &game).await? {
                let surface = self.write(surface, write, &game, (call, cleared)).await?;
                match surface.filter(|surface| surface.row.due_at.is_some()) {
                    Some(surface) => known = Some((surface, game)),
                    None => return Ok(()),
                }
            } else {
                clearance = Some(cleared);
            }
        }
    }

    /// The surface is read before its game, so that the game is at least as new.
    async fn or_load(&self, known: Known) -> Result<Known, Fault> {
        if known.is_some() {
            return Ok(known);
        }
        let Some(row) = self.bot.store.surface(self.key).await? else { return Ok(None) };
        match self.bot.store.game(self.key.game).await {
            Ok(Some(game)) => Ok(Some((row.into(), Arc::new(game)))),
            Ok(None) => self.bot.store.remove_surface(&row).await.map(|_| None),
            Err(fault @ Fault::Unreadable(_)) => {
                let due_at = Some(self.bot.clock.now() + QUARANTINE);
                self.bot.store.replace_surface(&SurfaceRow { due_at, ..row }).await?;
                Err(fault)
            }
            Err(fault) => Err(fault),
        }
    }

    /// Where the surface is posted, if that is known.
    async fn channel(
        &self,
        surface: &mut Surface,
        chore: Chore,
        game: &Match,
    ) -> Result<Option<ChannelId>, Fault> {
        let Some(player) = self.dm_recipient(game) else {
            return Ok(Some(ids::channel(game.place.channel)));
        };
        if surface.notes.dm_channel.is_none() && chore.message().is_none() {
            surface.notes.dm_channel = self.bot.store.dm_channel(player).await?.map(ids::channel);
        }
        Ok(surface.notes.dm_channel)
    }

    async fn write(
        &self,
        surface: Surface,
        mut write: Write,
        game: &Arc<Match>,
        (call, cleared): (Call, Clearance<'_>),
    ) -> Result<Option<Surface>, Fault> {
        let outcome = match self.dm_recipient(game).filter(|_| call == Call::OpenDm) {
            Some(player) => self.open_dm(player, cleared).await?,
            None => {
                let page = draw(&surface, write.chore, game, None);
                write.has_file = page.as_ref().is_some_and(|page| page.has_file());
                let body = page.map_or_else(Body::default, |page| {
                    page.body(|mut message| {
                        if let Call::Post(Door::Channel(_)) = call {
                            message["nonce"] = surface.nonce(write.chore).into();
                            message["enforce_nonce"] = true.into();
                        }
                        message
                    })
                });
                let channel = surface.notes.dm_channel.unwrap_or(ids::channel(game.place.channel));
                cleared.send(body).await.and_then(|response| {
                    let Chore::Post { .. } = write.chore else { return Ok(Landed::default()) };
                    let Id { id } = response.json().ok_or(Failure::Later(Duration::ZERO))?;
                    Ok(Landed { message: Some((channel, id)), pass: None })
                })
            }
        };

        let was_barred = surface.is_barred();
        let gone = matches!(outcome, Err(Failure::Gone)) && write.chore.message().is_none();
        let settled = self.bot.settle(surface, &write, outcome, game).await?;
        if let (Slot::Board(side, Privately::Dm), Some(player)) =
            (self.key.slot, self.dm_recipient(game))
        {
            if gone {
                self.bot.store.set_dm_channel(player, None).await?;
            }
            if !was_barred && settled.as_ref().is_some_and(Surface::is_barred) {
                self.bot.touch(game, Slot::Card, |card| card.advise(side)).await?;
            }
        }
        Ok(settled)
    }

    /// Stands in for the post, which is tried again once the channel is known.
    async fn open_dm(
        &self,
        player: PlayerId,
        cleared: Clearance<'_>,
    ) -> Result<Result<Landed, Failure>, Fault> {
        let opened = cleared.send(json!({ "recipient_id": ids::user(player) }).into()).await;
        Ok(
            match opened.and_then(|response| response.json().ok_or(Failure::Later(Duration::ZERO)))
            {
                Ok(Id::<ChannelId> { id }) => {
                    self.bot.store.set_dm_channel(player, Some(ids::from_channel(id))).await?;
                    Ok(Landed::default())
                }
                Err(failure) => Err(failure),
            },
        )
    }

    fn dm_recipient(&self, game: &Match) -> Option<PlayerId> {
        match self.key.slot {
            Slot::Board(side, Privately::Dm) => game.player(side),
            _ => None,
        }
    }
}

//! Where a surface is posted, and opening that place if it does not exist yet.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{AutoArchiveDuration, ChannelId, ChannelType};

use super::subject::Subject;
use super::surface::{Chore, Surface};
use super::wire::Id;
use crate::discord::sender::{Body, Call, Clearance, Failure};
use crate::discord::{Bot, ids, pages};
use crate::model::{Game, PlayerId, Privately, Slot, ThreadKind};
use crate::referee::Error;
use crate::store::Fault;

#[derive(Clone, Copy)]
pub(super) enum Venue<'a> {
    Channel(ChannelId),
    /// A tournament's game, whose thread is still to be made.
    NewThread(&'a Game),
    Dm(PlayerId),
    /// An ephemeral board is never posted anew, and an erased player has no DMs.
    Nowhere,
}

impl<'a> Venue<'a> {
    pub fn of(slot: Slot, subject: &'a Subject) -> Self {
        let unhoused =
            |game: &Game| game.record.pairing.as_ref().is_some_and(|pairing| pairing.wants_thread);
        match (slot, subject.game()) {
            (Slot::Card, Some(game)) if unhoused(game) => Self::NewThread(game),
            (Slot::Card, _) => Self::Channel(ids::channel(subject.place().channel)),
            (Slot::Board(side, Privately::Dm), Some(game)) => {
                game.player(side).map_or(Self::Nowhere, Self::Dm)
            }
            (Slot::Board(..), _) => Self::Nowhere,
        }
    }
}

impl Bot {
    /// The call that does a chore, or that must come before it.
    pub(super) async fn call_for(
        &self,
        surface: &mut Surface,
        chore: Chore,
        subject: &Subject,
    ) -> Result<Option<Call>, Fault> {
        let (channel, first) = match Venue::of(surface.slot(), subject) {
            Venue::Channel(channel) => (Some(channel), None),
            Venue::NewThread(game) => {
                (None, Some(Call::OpenThread(ids::channel(game.place.channel))))
            }
            Venue::Dm(player) => {
                if surface.notes.dm_channel.is_none() && chore.message().is_none() {
                    surface.notes.dm_channel =
                        self.store.dm_channel(player).await?.map(ids::channel);
                }
                (surface.notes.dm_channel, Some(Call::OpenDm(ids::user(player))))
            }
            Venue::Nowhere => (None, None),
        };
        Ok(surface.call(chore, channel, self.clock.now()).or(first))
    }

    /// Stands in for a post, which is tried again once its channel is known.
    pub(super) async fn open_venue(
        self: &Arc<Self>,
        venue: Venue<'_>,
        cleared: Clearance<'_>,
    ) -> Result<Result<(), Failure>, Fault> {
        let body = match venue {
            Venue::Dm(player) => json!({ "recipient_id": ids::user(player) }),
            Venue::NewThread(game) => {
                let kind = game.record.pairing.as_ref().map(|pairing| pairing.thread_kind);
                new_thread(&pages::thread_name(game), kind.unwrap_or_default())
            }
            Venue::Channel(_) | Venue::Nowhere => return Ok(Ok(())),
        };
        let opened = cleared
            .send(Body::json(&body))
            .await
            .and_then(|response| response.json().ok_or(Failure::Later(Duration::ZERO)));
        match (venue, opened.map(|Id { id }| ids::from_channel(id))) {
            (Venue::Dm(player), Ok(channel)) => {
                self.store.set_dm_channel(player, Some(channel)).await?
            }
            (
                Venue::NewThread(game),
                thread @ (Ok(_)
                | Err(
                    Failure::Gone
                    | Failure::Forbidden
                    | Failure::MissingPermission
                    | Failure::Rejected,
                )),
            ) => match self.referee.house(game.id, thread.ok()).await {
                Ok(change) => self.show(change),
                Err(Error::Fault(fault)) => return Err(fault),
                Err(Error::Refused(_)) => {}
            },
            (_, opened) => return Ok(opened.map(drop)),
        }
        Ok(Ok(()))
    }
}

/// Commands do not work in an archived thread, so it stays open for as long as Discord allows.
pub fn new_thread(name: &str, kind: ThreadKind) -> Value {
    let kind = match kind {
        ThreadKind::Ordinary => ChannelType::PublicThread,
        ThreadKind::Announcement => ChannelType::NewsThread,
    };
    json!({ "name": name, "type": kind, "auto_archive_duration": AutoArchiveDuration::OneWeek })
}

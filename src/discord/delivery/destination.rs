//! Where a surface is posted, and opening that place if it does not exist yet.

use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{AutoArchiveDuration, ChannelId, ChannelType};

use super::Delivery;
use super::surface::{PlannedWrite, Surface};
use crate::discord::rest::message::Id;
use crate::discord::rest::{Body, Call, Failure, Permit};
use crate::discord::{ids, pages};
use crate::model::{BoardKind, Game, PlayerId, Slot, Subject, ThreadKind};
use crate::referee::Error;
use crate::store::Fault;

#[derive(Clone, Copy)]
pub(super) enum Destination<'a> {
    Channel(ChannelId),
    /// A tournament's game, whose thread is still to be made.
    NewThread(&'a Game),
    Dm(PlayerId),
    /// An ephemeral board is never posted anew, and an erased player has no DMs.
    Nowhere,
}

impl<'a> Destination<'a> {
    pub fn of(slot: Slot, subject: &'a Subject) -> Self {
        let needs_thread =
            |game: &Game| game.record.pairing.as_ref().is_some_and(|pairing| pairing.wants_thread);
        match (slot, subject.game()) {
            (Slot::Card, Some(game)) if needs_thread(game) => Self::NewThread(game),
            (Slot::Card, _) => Self::Channel(ids::channel(subject.place().channel)),
            (Slot::Board(side, BoardKind::Dm), Some(game)) => {
                game.player(side).map_or(Self::Nowhere, Self::Dm)
            }
            (Slot::Board(..), _) => Self::Nowhere,
        }
    }
}

impl Delivery {
    /// The call that makes a write, or the one that opens its DM or thread first.
    pub(super) async fn call_for(
        &self,
        surface: &mut Surface,
        planned: PlannedWrite,
        subject: &Subject,
    ) -> Result<Option<Call>, Fault> {
        let (channel, first) = match Destination::of(surface.slot(), subject) {
            Destination::Channel(channel) => (Some(channel), None),
            Destination::NewThread(game) => {
                (None, Some(Call::OpenThread(ids::channel(game.place.channel))))
            }
            Destination::Dm(player) => {
                if surface.state.dm_channel.is_none() && planned.message().is_none() {
                    surface.state.dm_channel =
                        self.store.dm_channel(player).await?.map(ids::channel);
                }
                (surface.state.dm_channel, Some(Call::OpenDm(ids::user(player))))
            }
            Destination::Nowhere => (None, None),
        };
        Ok(surface.call(planned, channel, self.clock.now()).or(first))
    }

    /// Opens a DM or a thread in place of a post. The post is tried again once its channel is known.
    pub(super) async fn open_destination(
        &self,
        destination: Destination<'_>,
        permit: Permit<'_>,
    ) -> Result<Result<(), Failure>, Fault> {
        let body = match destination {
            Destination::Dm(player) => json!({ "recipient_id": ids::user(player) }),
            Destination::NewThread(game) => {
                let kind = game.record.pairing.as_ref().map(|pairing| pairing.thread_kind);
                new_thread(&pages::thread_name(&game.to_public()), kind.unwrap_or_default())
            }
            Destination::Channel(_) | Destination::Nowhere => return Ok(Ok(())),
        };
        let opened = permit
            .send(Body::json(&body))
            .await
            .and_then(|response| response.json().ok_or(Failure::Later(Duration::ZERO)));
        match (destination, opened.map(|Id { id }| ids::from_channel(id))) {
            (Destination::Dm(player), Ok(dm)) => {
                self.store.set_dm_channel(player, Some(dm)).await?
            }
            (Destination::NewThread(game), thread)
                if thread.err().is_none_or(Failure::is_refusal) =>
            {
                if let Err(Error::Fault(fault)) = (self.move_to_thread)(game.id, thread.ok()).await
                {
                    return Err(fault);
                }
            }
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

//! Where a surface is posted, and opening that place if it does not exist yet.

use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{AutoArchiveDuration, ChannelId, ChannelType, UserId};

use super::Delivery;
use super::surface::{PlannedWrite, Surface};
use crate::discord::rest::message::Id;
use crate::discord::rest::{Body, Call, Failure, Permit};
use crate::discord::{ids, pages};
use crate::model::{self, BoardKind, Game, PlayerId, Slot, Subject, ThreadKind};
use crate::referee::Error;
use crate::store::Fault;

const LONGEST_WAIT_FOR_THREAD: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
enum Destination {
    Channel(ChannelId),
    /// A tournament's game, whose thread is still to be made.
    NewThread,
    Dm(PlayerId),
    /// An ephemeral board or a thread's link is never posted anew, an erased player has no DMs, and
    /// a channel outside is closed to the bot.
    Nowhere,
}

impl Destination {
    fn of(slot: Slot, subject: &Subject) -> Self {
        let needs_thread =
            |game: &Game| game.record.pairing.as_ref().is_some_and(|pairing| pairing.wants_thread);
        match (slot, subject.game()) {
            (Slot::Card, Some(game)) if needs_thread(game) => Self::NewThread,
            (Slot::Card, _) if subject.is_outside() => Self::Nowhere,
            (Slot::Card, _) => Self::Channel(ids::channel(subject.place().channel)),
            (Slot::Board(side, BoardKind::Dm), Some(game)) => {
                game.player(side).map_or(Self::Nowhere, Self::Dm)
            }
            (Slot::Board(..) | Slot::ThreadLink, _) => Self::Nowhere,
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
            Destination::NewThread => {
                (None, Some(Call::OpenThread(ids::channel(subject.place().channel))))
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
        Ok(surface.call(planned, channel, subject, self.clock.now()).or(first))
    }

    /// A player's DMs with the bot, which Discord names even if they are closed.
    pub async fn open_dm(&self, player: PlayerId) -> Option<model::ChannelId> {
        let body = Body::json(&recipient(ids::user(player)));
        let response = self.sender.send(Call::OpenDm(ids::user(player)), body).await.ok()?;
        response.json().map(|Id { id }| ids::from_channel(id))
    }

    /// Opens a DM or a thread in place of a post. The post is tried again once its channel is known.
    pub(super) async fn open_destination(
        &self,
        call: &Call,
        (slot, game): (Slot, &Game),
        permit: Permit<'_>,
    ) -> Result<Result<(), Failure>, Fault> {
        let name = || pages::thread_name(&game.to_public());
        let body = match (call, &game.record.pairing) {
            (&Call::OpenDm(user), _) => recipient(user),
            (_, Some(pairing)) => new_thread(&name(), pairing.thread_kind),
            (_, None) => thread_on_message(&name()),
        };
        let opened = match (permit.send(Body::json(&body)).await, call) {
            // An earlier try got through, and such a thread has its message's id.
            (Err(Failure::ThreadExists), Call::OpenThreadOn(_, card)) => {
                Ok(Id { id: card.get().into() })
            }
            // The card waits for its thread, so the game is better off without one.
            (Err(Failure::Later(wait)), Call::OpenThreadOn(..))
                if wait > LONGEST_WAIT_FOR_THREAD =>
            {
                Err(Failure::Forbidden)
            }
            (sent, _) => sent.and_then(|it| it.json().ok_or(Failure::Later(Duration::ZERO))),
        };
        match (slot, opened.map(|Id { id }| ids::from_channel(id))) {
            (Slot::Board(side, _), Ok(dm)) => {
                if let Some(player) = game.player(side) {
                    self.store.set_dm_channel(player, Some(dm)).await?
                }
            }
            (Slot::Card, thread) if thread.err().is_none_or(Failure::is_refusal) => {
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

fn recipient(user: UserId) -> Value {
    json!({ "recipient_id": user })
}

pub fn new_thread(name: &str, kind: ThreadKind) -> Value {
    let mut thread = thread_on_message(name);
    thread["type"] = json!(match kind {
        ThreadKind::Ordinary => ChannelType::PublicThread,
        ThreadKind::Announcement => ChannelType::NewsThread,
    });
    thread
}

/// Commands do not work in an archived thread, so it stays open for as long as Discord allows.
fn thread_on_message(name: &str) -> Value {
    json!({ "name": name, "auto_archive_duration": AutoArchiveDuration::OneWeek })
}

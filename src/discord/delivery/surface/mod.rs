//! A surface is a message that shows a game and is kept up to date: its card, or a player's board.
//! This is the record of one. It makes no calls.
//!
//! Two writes to a message can reach Discord out of order. So each is recorded as pending before it is
//! sent, and the message counts as current only after a write that no other overlapped. A write that
//! never finishes, after a crash or a call that hung, expires and has its message written again.

mod plan;
mod tap;
#[cfg(test)]
mod tests;
mod writes;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serenity::all::{ChannelId, MessageId};

pub use plan::PlannedWrite;
pub use writes::{StartedWrite, Written};

use crate::discord::control::Focus;
use crate::discord::rest::{self, Address, InteractionToken};
use crate::game::Side;
use crate::model::{Slot, Timestamp, TurnRange};
use crate::store::SurfaceRow;

/// A minute short of Discord's fifteen.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);
/// How long the refresher waits for a pending write before it makes its own.
const WAIT_FOR_PENDING: Duration = Duration::from_secs(3);
/// After this long a pending write has either reached Discord or never will.
const PENDING_LIFE: Duration = rest::TIMEOUT.saturating_add(Duration::from_secs(5));
const RETIRED_REMEMBERED: usize = 4;

#[derive(Clone)]
pub struct Surface {
    pub row: SurfaceRow,
    pub state: SurfaceState,
}

/// The stored part. Every field has a default, so that later releases can add more.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SurfaceState {
    /// The message that people use now.
    live: Option<TrackedMessage>,
    /// Earlier ones, still to be shrunk or deleted.
    #[serde(rename = "leftovers")]
    old_messages: Vec<(TrackedMessage, Cleanup)>,
    /// The last few that were shrunk or deleted, and their turns. A slow tap may still name one.
    #[serde(rename = "past")]
    retired: Vec<(MessageId, TurnRange)>,
    #[serde(rename = "tickets")]
    pending: Vec<PendingWrite>,
    /// The newest token in the card's channel, for posting outside the global rate limit.
    #[serde(rename = "pass")]
    live_token: Option<LiveToken>,
    /// How many turns the channel has been told of.
    told: usize,
    /// How many of the new cards that the game has asked for have been posted.
    #[serde(rename = "summons")]
    reposts: u32,
    /// Counts the posts that succeeded or that a tap revealed. It is part of the nonce, so a retry
    /// has the same nonce as the try before it.
    posts: u32,
    /// Tries at posting since the last success.
    tries: u32,
    failures: u32,
    failed_at: Timestamp,
    retry_at: Timestamp,
    #[serde(rename = "bar")]
    forbidden: Option<ForbiddenPost>,
    /// Where a DM board is posted.
    pub dm_channel: Option<ChannelId>,
    pub focus: Focus,
    /// The bot may not attach files here.
    pub text_only: bool,
    /// Players to be told that the bot cannot DM them, and those who have been.
    #[serde(rename = "to_advise")]
    to_warn: Vec<Side>,
    #[serde(rename = "advised")]
    warned: Vec<Side>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct TrackedMessage {
    channel: ChannelId,
    id: MessageId,
    #[serde(rename = "chapter")]
    range: TurnRange,
    /// Unknown after a write that failed or was overlapped.
    shows: Option<Shown>,
    #[serde(rename = "pass")]
    live_token: Option<LiveToken>,
    /// Discord refuses edits to it, so a change needs a new message. A post may lift the refusal, as
    /// it reopens an archived thread, so an old message is `retried` once after the next post.
    #[serde(rename = "frozen")]
    edit_refused: bool,
    #[serde(default, rename = "thawed")]
    retried: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Shown {
    Version(u32),
    Retired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Cleanup {
    Shrink,
    Delete,
}

/// An interaction's token that still works, and whether the message is its `@original`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LiveToken {
    token: InteractionToken,
    expires: Timestamp,
    original: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct PendingWrite {
    number: i64,
    /// None for a post.
    message: Option<MessageId>,
    #[serde(rename = "taken")]
    started: Timestamp,
    overlapped: bool,
}

/// Discord forbade a post. Repeating that can get the bot's address banned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct ForbiddenPost {
    version: u32,
    at: Timestamp,
}

impl From<SurfaceRow> for Surface {
    /// If the stored state cannot be read, the message is posted anew.
    fn from(mut row: SurfaceRow) -> Self {
        let state = serde_json::from_str(&std::mem::take(&mut row.state_json)).unwrap_or_default();
        Self { row, state }
    }
}

impl Surface {
    pub fn slot(&self) -> Slot {
        self.row.key.slot
    }

    pub fn to_row(&self) -> SurfaceRow {
        let state_json = serde_json::to_string(&self.state).unwrap_or_default();
        SurfaceRow { state_json, ..self.row.clone() }
    }

    pub fn live_message(&self) -> Option<MessageId> {
        self.state.live.as_ref().map(|live| live.id)
    }

    /// Whether it is behind because writes keep failing. One that is forbidden is not retried, and
    /// does not count.
    pub fn is_undelivered(&self) -> bool {
        let is_current =
            self.state.live.as_ref().is_some_and(|live| live.shows(self.row.wanted_version));
        self.state.failures > 0 && self.state.forbidden.is_none() && !is_current
    }

    /// Has the live message written again, which finds out whether it is still there.
    pub fn mark_stale(&mut self) {
        if let Some(live) = &mut self.state.live {
            live.shows = None;
        }
    }

    /// After a backup is restored, the next nonces are used already, and would return old messages.
    pub fn skip_used_nonces(&mut self) {
        const MORE_THAN_A_GAME_POSTS: u32 = 2000;
        self.state.posts += MORE_THAN_A_GAME_POSTS;
    }

    /// Has the card's channel tell a player, once, that the bot cannot DM them.
    pub fn warn_of_closed_dms(&mut self, side: Side) {
        if !self.state.warned.contains(&side) && !self.state.to_warn.contains(&side) {
            self.state.to_warn.push(side);
        }
    }
}

impl SurfaceState {
    fn messages(&mut self) -> impl Iterator<Item = &mut TrackedMessage> {
        self.live.iter_mut().chain(self.old_messages.iter_mut().map(|(message, _)| message))
    }

    fn message(&mut self, id: MessageId) -> Option<&mut TrackedMessage> {
        self.messages().find(|message| message.id == id)
    }

    fn mark_stale(&mut self, id: Option<MessageId>) {
        if let Some(message) = id.and_then(|id| self.message(id)) {
            message.shows = None;
        }
    }

    fn knows(&mut self, id: MessageId) -> bool {
        self.retired.iter().any(|&(retired, _)| retired == id) || self.message(id).is_some()
    }

    /// A stored time that is later than now means that the clock was set back. Waits that began
    /// then would last that much longer, so they start again now.
    fn follow_clock(&mut self, now: Timestamp) {
        if self.failed_at > now {
            (self.failed_at, self.retry_at) = (now, now);
        }
        let forbidden_at = self.forbidden.iter_mut().map(|forbidden| &mut forbidden.at);
        for time in self.pending.iter_mut().map(|other| &mut other.started).chain(forbidden_at) {
            *time = now.min(*time);
        }
    }

    fn shrink_later(&mut self, channel: ChannelId, id: MessageId, range: TurnRange) {
        self.old_messages.push((TrackedMessage::new(channel, id, range), Cleanup::Shrink));
    }

    fn remember_retired(&mut self, id: MessageId, range: TurnRange) {
        self.retired.insert(0, (id, range));
        self.retired.truncate(RETIRED_REMEMBERED);
    }
}

impl TrackedMessage {
    fn new(channel: ChannelId, id: MessageId, range: TurnRange) -> Self {
        Self {
            channel,
            id,
            range,
            shows: None,
            live_token: None,
            edit_refused: false,
            retried: false,
        }
    }

    fn shows(&self, version: u32) -> bool {
        matches!(self.shows, Some(Shown::Version(shown)) if shown >= version)
    }

    fn address(&self, now: Timestamp) -> Address {
        match self.live_token.clone().filter(|live_token| now < live_token.expires) {
            Some(LiveToken { token, original: true, .. }) => Address::Original(token),
            Some(LiveToken { token, .. }) => Address::FollowUp(token, self.id),
            None => Address::Channel(self.channel, self.id),
        }
    }
}

impl LiveToken {
    pub fn new(token: InteractionToken, original: bool, now: Timestamp) -> Self {
        Self { token, expires: now + TOKEN_LIFE, original }
    }
}

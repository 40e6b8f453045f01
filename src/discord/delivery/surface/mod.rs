//! A surface is a message that shows a game and is kept up to date: its card, or a player's board.
//! This is the record of one. It makes no calls.
//!
//! Two writes to a message can reach Discord out of order. So each is recorded as pending before it is
//! sent, and the message counts as current only after a write that no other overlapped. A write that
//! never finishes, after a crash or a call that hung, may still land, so its message is written again.

mod failures;
mod growth;
mod lost_posts;
mod messages;
mod outside;
mod plan;
mod route;
mod schedule;
mod tap;
#[cfg(test)]
mod tests;
mod token;
mod uncertain_post;
mod writes;

use serde::{Deserialize, Serialize};
use serenity::all::{ChannelId, MessageId};

pub use plan::PlannedWrite;
pub use token::LiveToken;
pub use writes::{StartedWrite, Via, Written};

use crate::discord::control::Focus;
use crate::discord::rest::{Address, InteractionToken};
use crate::game::Side;
use crate::model::{Slot, Subject, Timestamp, TurnRange};
use crate::store::SurfaceRow;
use lost_posts::TokenPost;
use uncertain_post::FirstTry;

#[derive(Clone)]
pub struct Surface {
    pub row: SurfaceRow,
    pub state: SurfaceState,
    /// A post has been started since the last save. If that record were lost, nothing would look for
    /// the post's message, so the save must wait for the disk.
    pub has_new_post: bool,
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
    /// The newest token on a card, for a follow-up when the card cannot be posted by the channel.
    #[serde(rename = "pass")]
    live_token: Option<LiveToken>,
    /// The channel's limit on follow-ups is used up until then.
    follow_ups_from: Timestamp,
    /// How many turns the channel has been told of.
    told: usize,
    /// For a game outside, how many turns had been played when its card was last written.
    shown_turn: usize,
    /// How many of the game's requests for a new message have been dealt with.
    #[serde(rename = "summons")]
    reposts: u32,
    /// Players to be pinged on a new card, because their notification by DM has failed.
    to_ping: Vec<Side>,
    /// Counts the nonces that are known to be used. It is part of the next one, so a retry has the
    /// same nonce as the try before it.
    posts: u32,
    /// Tries with the next nonce that may have made a message.
    tries: u32,
    /// The game's count of requests for a new message, at the first of those tries.
    reposts_at_first_try: u32,
    first_try: FirstTry,
    failures: u32,
    failed_at: Timestamp,
    retry_at: Timestamp,
    #[serde(rename = "bar")]
    forbidden: Option<ForbiddenPost>,
    /// The last interaction said that the bot lacks the permission to post here.
    may_not_post: bool,
    /// This surface has taken over the challenge that its game's thread was started on.
    has_challenge: bool,
    /// The game's thread has been archived since the last post, or is to be left open.
    archived: bool,
    /// For a game in DMs, the tag of its language. The game itself is gone once its player is erased.
    pub language: Option<String>,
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
    #[serde(default)]
    posted_at: Option<Timestamp>,
    /// A reply or a link points at it, so it is never deleted.
    #[serde(default)]
    is_referred_to: bool,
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct PendingWrite {
    number: i64,
    /// None for a post.
    message: Option<MessageId>,
    #[serde(rename = "taken")]
    started: Timestamp,
    overlapped: bool,
    /// How often the message has been written again, in case this write had landed meanwhile.
    #[serde(default)]
    rewrites: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    token_post: Option<TokenPost>,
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
        Self { row, state, has_new_post: false }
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

    /// The ways to reach the live message, the best first.
    pub fn live_addresses(&self, now: Timestamp) -> Vec<Address> {
        let Some(live) = &self.state.live else { return Vec::new() };
        let mut addresses = vec![live.address(now), Address::Channel(live.channel, live.id)];
        addresses.dedup();
        addresses.retain(|it| !(self.slot().is_ephemeral() && matches!(it, Address::Channel(..))));
        addresses
    }

    /// Whether it is behind because writes keep failing. One that is forbidden is not retried, and
    /// does not count. Nor does one that no token reaches.
    pub fn is_undelivered(&self, subject: &Subject, now: Timestamp) -> bool {
        let is_current =
            self.state.live.as_ref().is_some_and(|live| live.shows(self.row.wanted_version));
        let is_tried = !self.has_only_tokens(subject) || self.needed(subject, now).is_some();
        self.state.failures > 0 && self.state.forbidden.is_none() && is_tried && !is_current
    }

    /// Has the live message written again, which finds out whether it is still there.
    pub fn mark_stale(&mut self) {
        if let Some(live) = &mut self.state.live {
            live.shows = None;
        }
    }

    /// Makes sure that the live message is shrunk, and not deleted, when it is replaced.
    pub fn keep_live_message(&mut self) {
        if let Some(live) = &mut self.state.live {
            live.is_referred_to = true;
        }
    }

    /// Takes in what an interaction on this surface says of the bot's permissions.
    pub fn note_permissions(&mut self, may_post: bool, may_attach: bool) {
        (self.state.may_not_post, self.state.text_only) = (!may_post, !may_attach);
        self.state.forbidden.take_if(|_| may_post);
    }

    /// Has a new card ping a player whose DMs are closed.
    pub fn ping_instead(&mut self, side: Side) {
        if !self.state.to_ping.contains(&side) {
            self.state.to_ping.push(side);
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

    fn newest_known(&mut self) -> Option<MessageId> {
        let retired = self.retired.iter().map(|&(id, _)| id).max();
        self.messages().map(|message| message.id).max().max(retired)
    }

    fn knows(&mut self, id: MessageId) -> bool {
        self.retired.iter().any(|&(retired, _)| retired == id) || self.message(id).is_some()
    }
}

impl TrackedMessage {
    fn new(channel: ChannelId, id: MessageId, range: TurnRange) -> Self {
        Self {
            channel,
            id,
            range,
            posted_at: None,
            is_referred_to: false,
            shows: None,
            live_token: None,
            edit_refused: false,
            retried: false,
        }
    }

    fn shows(&self, version: u32) -> bool {
        matches!(self.shows, Some(Shown::Version(shown)) if shown >= version)
    }

    fn is_original_of(&self, token: &InteractionToken) -> bool {
        self.live_token.as_ref().is_some_and(|own| own.original && own.token == *token)
    }

    fn has_token(&self, now: Timestamp) -> bool {
        self.live_token.as_ref().is_some_and(|live_token| now < live_token.expires)
    }

    fn address(&self, now: Timestamp) -> Address {
        match self.live_token.clone().filter(|live_token| now < live_token.expires) {
            Some(LiveToken { token, original: true, .. }) => Address::Original(token),
            Some(LiveToken { token, .. }) => Address::FollowUp(token, self.id),
            None => Address::Channel(self.channel, self.id),
        }
    }
}

//! Which call makes a write, and how soon it must be made.
//!
//! A post goes by the channel, where a nonce makes it safe to repeat. A follow-up has no nonce, is
//! drawn as a reply, and shares a small limit with the channel's webhooks. So it is used only where
//! the bot cannot post, or when the calls have run out.

use std::time::Duration;

use serenity::all::ChannelId;

use super::{ForbiddenPost, PlannedWrite, Surface};
use crate::discord::rest::{Call, PostRoute, Rank};
use crate::game::Side;
use crate::model::{BoardKind, Chat, Slot, Subject, Timestamp, TurnRange};

/// A forbidden card is tried again only for a later version, and no sooner than this.
const FORBIDDEN_WAIT: Duration = Duration::from_secs(60);

impl Surface {
    /// The call that makes a write. A DM board cannot be posted until its channel is known.
    pub fn call(
        &self,
        planned: PlannedWrite,
        channel: Option<ChannelId>,
        subject: &Subject,
        now: Timestamp,
    ) -> Option<Call> {
        let address = |id| {
            let old = self.state.old_messages.iter().map(|(message, _)| message);
            let message = self.state.live.iter().chain(old).find(|it| it.id == id)?;
            self.can_reach(message, subject, now).then(|| message.address(now))
        };
        let by_channel = channel.map(|channel| Call::Post(PostRoute::Channel(channel)));
        match planned {
            PlannedWrite::Post { .. }
            | PlannedWrite::CatchUp(_)
            | PlannedWrite::ClosedDmsNotice(_) => {
                let is_barred = self.state.may_not_post || !self.may_use_channel(subject, now);
                self.follow_up(now).filter(|_| is_barred).or(by_channel)
            }
            PlannedWrite::DiscardUncertainPost => by_channel,
            PlannedWrite::FindUncertainPost => channel.map(Call::LatestMessages),
            PlannedWrite::Edit(id, _) | PlannedWrite::Keypad(id) | PlannedWrite::Shrink(id, _) => {
                address(id).map(Call::Edit)
            }
            PlannedWrite::Delete(id) => address(id).map(Call::Delete),
            PlannedWrite::FindPost(number) => self.call_to_find(number),
            PlannedWrite::OpenThread(card) => Some(Call::OpenThreadOn(channel?, card)),
            PlannedWrite::ArchiveThread => channel.map(Call::EditThread),
            PlannedWrite::PingInstead(_) => None,
        }
    }

    /// The follow-up that can stand in for a post whose call is slow to be let through. After a try
    /// that may have made a message, only the nonce is safe.
    pub fn fallback_follow_up(&self, planned: PlannedWrite, now: Timestamp) -> Option<Call> {
        let is_first_try = matches!(planned, PlannedWrite::Post { .. }) && self.state.tries == 0;
        self.follow_up(now).filter(|_| is_first_try)
    }

    pub fn rank(&self, planned: PlannedWrite, subject: &Subject) -> Rank {
        let Some(game) = subject.game() else { return Rank::Card };
        let waits_in = |side, chat| {
            (game.awaits(side) || game.ending().is_some()) && game.last_chat(side) == chat
        };
        match (self.slot(), planned) {
            (_, PlannedWrite::Post { ping: true, .. }) => Rank::Awaited,
            (
                _,
                PlannedWrite::Shrink(..)
                | PlannedWrite::Delete(_)
                | PlannedWrite::DiscardUncertainPost,
            ) => Rank::Card,
            (Slot::Card, _)
                if game.is_in_dms() || Side::BOTH.iter().any(|&it| waits_in(it, Chat::Channel)) =>
            {
                Rank::Awaited
            }
            (Slot::Card | Slot::ThreadLink, _) => Rank::Card,
            (Slot::Board(side, BoardKind::Dm), _)
                if waits_in(side, Chat::Dm) || game.record.drafts[side].is_some() =>
            {
                Rank::Awaited
            }
            (Slot::Board(..), _) => Rank::Idle,
        }
    }

    /// Makes Discord answer a repeated post with the message that the first try made.
    pub fn nonce(&self, planned: PlannedWrite) -> String {
        let kind = match (planned, self.slot()) {
            (PlannedWrite::CatchUp(TurnRange::Turns(_, to)), _) => format!("t{to}"),
            (PlannedWrite::ClosedDmsNotice(side), _) => format!("a{}", side as u8),
            (_, Slot::Board(side, _)) => format!("b{}", side as u8),
            (_, Slot::Card | Slot::ThreadLink) => "c".into(),
        };
        format!("{}-{kind}-{}", self.row.key.subject, self.state.posts)
    }

    pub(super) fn may_post(&self, subject: &Subject, now: Timestamp) -> bool {
        self.may_use_channel(subject, now) || self.follow_up(now).is_some()
    }

    /// When a forbidden card may next be tried, by the channel or as a follow-up.
    pub(super) fn may_post_again_at(&self, subject: &Subject) -> [Option<Timestamp>; 2] {
        let needs_follow_up = self.state.forbidden.is_some() || self.has_only_tokens(subject);
        [self.may_use_channel_at(subject), needs_follow_up.then_some(self.state.follow_ups_from)]
    }

    fn may_use_channel(&self, subject: &Subject, now: Timestamp) -> bool {
        let is_allowed = self.state.forbidden.is_none()
            || self.may_use_channel_at(subject).is_some_and(|at| at <= now);
        is_allowed && !self.has_only_tokens(subject)
    }

    /// Closed DMs are not tried again, unless the player does something in them.
    fn may_use_channel_at(&self, subject: &Subject) -> Option<Timestamp> {
        let ForbiddenPost { version, at } = self.state.forbidden?;
        (self.slot() == Slot::Card && version < subject.version()).then(|| at + FORBIDDEN_WAIT)
    }

    fn follow_up(&self, now: Timestamp) -> Option<Call> {
        let live_token = self.state.live_token.as_ref().filter(|it| it.has_follow_ups(1))?;
        (self.state.follow_ups_from <= now && now < live_token.expires)
            .then(|| Call::Post(PostRoute::FollowUp(live_token.token.clone())))
    }
}

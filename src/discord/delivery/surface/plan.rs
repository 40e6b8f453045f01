//! What a surface needs next, and when.

use std::time::Duration;

use serenity::all::{ChannelId, MessageId};

use super::{
    Cleanup, ForbiddenPost, PENDING_LIFE, Shown, Surface, TrackedMessage, WAIT_FOR_PENDING,
};
use crate::discord::rest::{Address, Call, PostRoute, Rank};
use crate::game::Side;
use crate::model::{BoardKind, Slot, Subject, Timestamp, TurnRange};

/// A forbidden card is tried again only for a later version, and no sooner than this.
const FORBIDDEN_WAIT: Duration = Duration::from_secs(60);

/// One write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlannedWrite {
    /// Post the surface as a new message.
    Post {
        range: TurnRange,
        ping: bool,
    },
    /// Post turns that the channel missed, and that are too many for one card.
    CatchUp(TurnRange),
    /// Tell a player that the bot cannot DM them.
    ClosedDmsNotice(Side),
    Edit(MessageId, TurnRange),
    /// Change only the buttons.
    Keypad(MessageId),
    Shrink(MessageId, TurnRange),
    Delete(MessageId),
}

impl PlannedWrite {
    /// The message written to. A post has none yet.
    pub fn message(self) -> Option<MessageId> {
        match self {
            Self::Post { .. } | Self::CatchUp(_) | Self::ClosedDmsNotice(_) => None,
            Self::Edit(id, _) | Self::Keypad(id) | Self::Shrink(id, _) | Self::Delete(id) => {
                Some(id)
            }
        }
    }
}

impl Surface {
    /// What the refresher should do now, if anything.
    pub fn next_write(&self, subject: &Subject, now: Timestamp) -> Option<PlannedWrite> {
        self.needed(subject, now).filter(|_| self.next_try_at() <= now)
    }

    /// Drops expired writes and retired messages, and works out when the surface next needs attention.
    pub fn reschedule(&mut self, subject: &Subject, now: Timestamp) {
        let state = &mut self.state;
        state.follow_clock(now);
        let expired: Vec<_> =
            state.pending.extract_if(.., |other| other.started + PENDING_LIFE <= now).collect();
        expired.into_iter().for_each(|write| state.mark_stale(write.message));
        let pending = &state.pending;
        let done = state.old_messages.extract_if(.., |(message, _)| {
            message.shows == Some(Shown::Retired)
                && pending.iter().all(|t| t.message != Some(message.id))
        });
        for (message, _) in done.collect::<Vec<_>>() {
            state.remember_retired(message.id, message.range);
        }

        // If this copy of the game is older than the row, the surface stays due.
        self.row.due_at =
            if subject.version() < self.row.wanted_version || self.needed(subject, now).is_some() {
                Some(self.row.due_at.unwrap_or(now).min(now).max(self.next_try_at()))
            } else {
                let expiries = self.state.pending.iter().map(|other| other.started + PENDING_LIFE);
                expiries.chain(self.may_post_again_at(subject).filter(|&at| now < at)).min()
            };
    }

    /// The call that makes a write. A DM board cannot be posted until its channel is known.
    pub fn call(
        &self,
        planned: PlannedWrite,
        channel: Option<ChannelId>,
        now: Timestamp,
    ) -> Option<Call> {
        let Some(id) = planned.message() else {
            let live_token = self.state.live_token.as_ref().filter(|it| now < it.expires);
            let follow_up = live_token.map(|it| PostRoute::FollowUp(it.token.clone()));
            return follow_up.or(channel.map(PostRoute::Channel)).map(Call::Post);
        };
        let old = self.state.old_messages.iter().map(|(message, _)| message);
        let address = self.state.live.iter().chain(old).find(|it| it.id == id)?.address(now);
        let is_deletion = matches!(planned, PlannedWrite::Delete(_));
        Some(if is_deletion { Call::Delete(address) } else { Call::Edit(address) })
    }

    pub fn rank(&self, planned: PlannedWrite, subject: &Subject) -> Rank {
        match (self.slot(), planned) {
            (Slot::Card, PlannedWrite::Shrink(..) | PlannedWrite::Delete(_)) => Rank::Awaited,
            (Slot::Card, _) => Rank::Card,
            (Slot::Board(side, _), _) if subject.game().is_some_and(|it| it.awaits(side)) => {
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
            (_, Slot::Card) => "c".into(),
        };
        format!("{}-{kind}-{}", self.row.key.subject, self.state.posts)
    }

    /// The surface as a new message, or the turns that must be posted before it.
    pub fn post(&self, subject: &Subject) -> PlannedWrite {
        let range = self.next_range(subject);
        match subject.posted_turns().and_then(|view| range.first_part_if_too_long(view)) {
            Some(missed) => PlannedWrite::CatchUp(missed),
            None => PlannedWrite::Post { range, ping: self.is_repost_due(subject) },
        }
    }

    fn needed(&self, subject: &Subject, now: Timestamp) -> Option<PlannedWrite> {
        let live = self.state.live.as_ref();
        let stale = live.filter(|live| !live.shows(self.row.wanted_version));
        let edit = stale.filter(|live| !live.edit_refused).map(|live| live.edit(subject));
        let missing = live.is_none() || stale.is_some_and(|live| live.edit_refused);
        let may_post = self.state.forbidden.is_none()
            || self.may_post_again_at(subject).is_some_and(|at| at <= now);

        let post = match self.slot() {
            Slot::Card => subject.needs_card() && (missing || self.is_repost_due(subject)),
            Slot::Board(_, BoardKind::Dm) => missing && (subject.is_open() || live.is_some()),
            Slot::Board(_, BoardKind::Ephemeral) => {
                let reachable =
                    live.is_some_and(|live| !matches!(live.address(now), Address::Channel(..)));
                return edit.filter(|_| reachable);
            }
        };
        let mut old_messages = self.state.old_messages.iter();
        let to_warn = self.state.to_warn.first().filter(|_| may_post && subject.is_open());
        (post && may_post)
            .then(|| self.post(subject))
            .or(edit)
            .or(to_warn.map(|&side| PlannedWrite::ClosedDmsNotice(side)))
            .or_else(|| old_messages.find_map(|(message, cleanup)| retire(message, *cleanup)))
    }

    pub(super) fn is_repost_due(&self, subject: &Subject) -> bool {
        self.slot() == Slot::Card && self.state.reposts < subject.reposts()
    }

    /// What a new message would tell: every turn since the one before it.
    pub(super) fn next_range(&self, subject: &Subject) -> TurnRange {
        let Some(view) = subject.posted_turns().filter(|_| self.slot() == Slot::Card) else {
            return subject.recent();
        };
        let repeat =
            self.state.live.as_ref().map(|live| live.range).filter(|told| told.is_latest(view));
        repeat.unwrap_or_else(|| TurnRange::since(self.state.told, view))
    }

    fn next_try_at(&self) -> Timestamp {
        let others = self.state.pending.iter().map(|other| other.started + WAIT_FOR_PENDING);
        others.fold(self.state.retry_at, Timestamp::max)
    }

    /// When a forbidden card may be tried again. Closed DMs are not, unless the player taps something in them.
    fn may_post_again_at(&self, subject: &Subject) -> Option<Timestamp> {
        let ForbiddenPost { version, at } = self.state.forbidden?;
        (self.slot() == Slot::Card && version < subject.version()).then(|| at + FORBIDDEN_WAIT)
    }
}

impl TrackedMessage {
    pub(super) fn edit(&self, subject: &Subject) -> PlannedWrite {
        let keeps_its_turns = subject.posted_turns().is_some() && subject.is_latest(self.range);
        PlannedWrite::Edit(self.id, if keeps_its_turns { self.range } else { subject.recent() })
    }
}

fn retire(message: &TrackedMessage, cleanup: Cleanup) -> Option<PlannedWrite> {
    (!message.edit_refused && message.shows != Some(Shown::Retired)).then_some(match cleanup {
        Cleanup::Shrink => PlannedWrite::Shrink(message.id, message.range),
        Cleanup::Delete => PlannedWrite::Delete(message.id),
    })
}

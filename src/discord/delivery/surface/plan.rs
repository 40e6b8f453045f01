//! What a surface needs next.

use serenity::all::MessageId;

use super::{Surface, TrackedMessage};
use crate::game::Side;
use crate::model::{BoardKind, Game, Slot, Subject, Thread, Timestamp, TurnRange};

/// One step towards a surface that is up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlannedWrite {
    /// Post the surface as a new message. With `ping`, it notifies someone.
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
    /// Ask whether the post with this write number, which went through a token, made a message.
    FindPost(i64),
    /// Use up the nonce of a post that may have landed, or may yet, and is no longer wanted. Discord
    /// then names that post's message or a new one, and either is deleted.
    DiscardUncertainPost,
    /// Look for such a post among its channel's latest messages.
    FindUncertainPost,
    /// Have the card ping a player who cannot be sent a DM. It takes no call.
    PingInstead(Side),
    OpenThread(MessageId),
    ArchiveThread,
}

impl PlannedWrite {
    /// The message that is changed. A post has none yet.
    pub fn message(self) -> Option<MessageId> {
        match self {
            Self::Edit(id, _) | Self::Keypad(id) | Self::Shrink(id, _) | Self::Delete(id) => {
                Some(id)
            }
            _ => None,
        }
    }

    /// Whether it makes a message that people are meant to read.
    pub fn is_post(self) -> bool {
        matches!(self, Self::Post { .. } | Self::CatchUp(_) | Self::ClosedDmsNotice(_))
    }
}

impl Surface {
    pub(super) fn needed(&self, subject: &Subject, now: Timestamp) -> Option<PlannedWrite> {
        let lost_post = self.state.pending.iter().find(|write| write.token_post.is_some());
        let mut old_messages =
            self.state.old_messages.iter().filter(|(old, _)| self.can_reach(old, subject, now));
        let uncertain_post = self.resolve_uncertain_post(subject);
        lost_post
            .map(|write| PlannedWrite::FindPost(write.number))
            .or(uncertain_post.filter(|&it| it == PlannedWrite::FindUncertainPost))
            .or_else(|| self.needed_for_live(subject, now))
            .or_else(|| old_messages.find_map(|(message, cleanup)| message.cleanup_write(*cleanup)))
            .or(uncertain_post)
            .or_else(|| self.archive(subject.game()?))
    }

    pub(super) fn needs_new_card(&self, subject: &Subject, now: Timestamp) -> bool {
        let is_new = self.is_missing(subject, now) || self.must_notify(subject);
        (is_new || self.is_outgrown(subject, now)) && subject.needs_card()
    }

    /// Whether there is no message, or only a stale one that cannot be edited.
    fn is_missing(&self, subject: &Subject, now: Timestamp) -> bool {
        self.state.live.as_ref().is_none_or(|live| {
            !live.shows(self.row.wanted_version)
                && (live.edit_refused || !self.can_reach(live, subject, now))
        })
    }

    fn needed_for_live(&self, subject: &Subject, now: Timestamp) -> Option<PlannedWrite> {
        let live = self.state.live.as_ref();
        let stale = live.filter(|live| !live.shows(self.row.wanted_version));
        let missing = self.is_missing(subject, now);
        let edit = stale.filter(|_| !missing).map(|live| self.edit(live, subject));
        let (may_post, must_notify) = (self.may_post(subject, now), self.must_notify(subject));
        let post = |is_needed: bool| (is_needed && may_post).then(|| self.post(subject));

        match self.slot() {
            Slot::Card => {
                let to_warn = self.state.to_warn.first().filter(|_| may_post && subject.is_open());
                (subject.game().zip(live).and_then(|(game, live)| self.open_thread(game, live)))
                    .or_else(|| post(self.needs_new_card(subject, now)))
                    .or(edit)
                    .or(to_warn.map(|&side| PlannedWrite::ClosedDmsNotice(side)))
            }
            Slot::Board(side, BoardKind::Dm) => {
                // Outside, a player is sent a board only to notify them.
                let is_wanted = (subject.is_open() && !subject.is_outside()) || live.is_some();
                let is_new = must_notify || (missing && is_wanted);
                post(is_new && !self.is_erased(subject))
                    .or(must_notify.then_some(PlannedWrite::PingInstead(side)))
                    .or(edit)
            }
            Slot::Board(_, BoardKind::Ephemeral) => {
                edit.filter(|_| !self.live_addresses(now).is_empty())
            }
            Slot::ThreadLink => edit,
        }
    }

    /// Whether this is the board of a player who has erased their data. Nothing is posted to them.
    pub(super) fn is_erased(&self, subject: &Subject) -> bool {
        let Slot::Board(side, _) = self.slot() else { return false };
        subject.game().is_none_or(|game| game.player(side).is_none())
    }

    /// The card becomes the link to the thread, so no write to it may still be on its way.
    fn open_thread(&self, game: &Game, live: &TrackedMessage) -> Option<PlannedWrite> {
        let is_wanted = game.is_open() && game.record.thread == Some(Thread::Wanted);
        let is_settled = self.state.pending.iter().all(|write| write.message != Some(live.id));
        (is_wanted && is_settled).then_some(PlannedWrite::OpenThread(live.id))
    }

    /// Messages in an archived thread cannot be edited, so this comes last of all.
    fn archive(&self, game: &Game) -> Option<PlannedWrite> {
        let is_finished = !game.is_open() && self.state.pending.is_empty();
        let is_due = self.slot() == Slot::Card && game.is_in_own_thread() && !self.state.archived;
        (is_finished && is_due).then_some(PlannedWrite::ArchiveThread)
    }
}

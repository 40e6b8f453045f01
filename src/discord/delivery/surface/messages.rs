//! Which message is the live one, and what becomes of those before it.

use serenity::all::{ChannelId, MessageId};

use super::{Cleanup, PlannedWrite, Shown, Surface, SurfaceState, TrackedMessage};
use crate::discord::ids;
use crate::discord::rest::InteractionToken;
use crate::model::{Slot, Subject, TurnRange};

const RETIRED_REMEMBERED: usize = 4;

impl Surface {
    /// Takes in a message that was posted, and says whether that made it the live one. It does not
    /// if a tap has revealed it already, or if a later message has taken its place.
    pub(super) fn track(&mut self, message: TrackedMessage, subject: &Subject) -> bool {
        if let Some(known) = self.state.message(message.id) {
            known.live_token = known.live_token.take().or(message.live_token);
            return false;
        }
        let is_superseded = self.state.live.as_ref().is_some_and(|live| live.id > message.id);
        if is_superseded || self.state.knows(message.id) {
            self.state.delete_if_unknown(message);
            return false;
        }
        self.replace_live(message, subject);
        true
    }

    /// No turn is shown twice: older cards give up those that the new one has.
    pub(super) fn replace_live(&mut self, message: TrackedMessage, subject: &Subject) {
        let (channel, range) = (message.channel, message.range);
        self.state.told = range.end();
        if let Some(old) = self.state.live.replace(message) {
            self.retire(old, range, subject);
        }
        if self.slot() != Slot::Card || subject.posted_turns().is_none() {
            return;
        }
        let state = &mut self.state;
        let overlaps = |old: TurnRange| old.end() > range.start();
        let retired = state.retired.extract_if(.., |&mut (_, old)| overlaps(old));
        let mut again: Vec<_> =
            retired.map(|(id, old)| TrackedMessage::new(channel, id, old)).collect();
        again.extend(state.old_messages.extract_if(.., |it| overlaps(it.0.range)).map(|it| it.0));
        again.into_iter().for_each(|old| self.retire(old, range, subject));
    }

    pub(super) fn retire(&mut self, old: TrackedMessage, next: TurnRange, subject: &Subject) {
        let (range, cleanup) = match self.shrunk_range(old.range, next, subject) {
            Some(range) => (range, Cleanup::Shrink),
            None => (TurnRange::Opening, Cleanup::Delete),
        };
        let old = TrackedMessage { range, shows: None, edit_refused: false, ..old };
        self.state.old_messages.push((old, cleanup));
    }

    /// What an old message shrinks to. Without anything left to show, it is deleted.
    pub(super) fn shrunk_range(
        &self,
        old: TurnRange,
        next: TurnRange,
        subject: &Subject,
    ) -> Option<TurnRange> {
        old.before(next).filter(|_| self.slot() == Slot::Card && subject.posted_turns().is_some())
    }

    /// Once a game is in a thread on its challenge, that message passes from the card's surface to
    /// the link's, and the card starts again in the thread.
    pub(super) fn follow_into_thread(&mut self, subject: &Subject) {
        let Some(parent) = subject.game().and_then(|game| game.parent_channel()) else { return };
        let (parent, state) = (ids::channel(parent), &mut self.state);
        let challenge = MessageId::new(ids::channel(subject.place().channel).get());
        if self.row.key.slot == Slot::ThreadLink && !state.has_challenge {
            state.live = Some(TrackedMessage::new(parent, challenge, TurnRange::Opening));
            state.has_challenge = true;
        } else if self.row.key.slot == Slot::Card
            && let Some(old) = state.live.take_if(|live| live.channel == parent)
        {
            state.delete_if_unknown(old);
            state.forget(challenge);
            (state.told, state.live_token, state.forbidden) = (0, None, None);
            (state.posts, state.tries, state.may_not_post) = (state.posts + 1, 0, false);
        }
    }
}

impl SurfaceState {
    pub(super) fn shrink_later(&mut self, channel: ChannelId, id: MessageId, range: TurnRange) {
        self.old_messages.push((TrackedMessage::new(channel, id, range), Cleanup::Shrink));
    }

    /// For a message whose turns others show.
    pub(super) fn delete_if_unknown(&mut self, message: TrackedMessage) {
        if !self.knows(message.id) {
            let message = TrackedMessage { range: TurnRange::Opening, shows: None, ..message };
            self.old_messages.push((message, Cleanup::Delete));
        }
    }

    pub(super) fn remember_retired(&mut self, id: MessageId, range: TurnRange) {
        self.retired.insert(0, (id, range));
        self.retired.truncate(RETIRED_REMEMBERED);
    }

    /// The next card tells the turns that went with a live card that someone has deleted.
    pub(super) fn note_deleted(&mut self, id: MessageId) {
        if let Some(live) = self.live.as_ref().filter(|live| live.id == id) {
            self.told = self.told.min(live.range.start());
        }
        self.forget(id);
    }

    pub(super) fn forget(&mut self, id: MessageId) {
        self.live.take_if(|live| live.id == id);
        self.old_messages.retain(|(message, _)| message.id != id);
    }

    pub(super) fn forget_token(&mut self, token: &InteractionToken) {
        self.live_token.take_if(|live_token| live_token.token == *token);
        for message in self.messages() {
            message.live_token.take_if(|live_token| live_token.token == *token);
        }
    }
}

impl TrackedMessage {
    /// The write that an old message still needs.
    pub(super) fn cleanup_write(&self, cleanup: Cleanup) -> Option<PlannedWrite> {
        let write = match cleanup {
            Cleanup::Delete if !self.is_referred_to => PlannedWrite::Delete(self.id),
            Cleanup::Delete | Cleanup::Shrink => PlannedWrite::Shrink(self.id, self.range),
        };
        (!self.edit_refused && self.shows != Some(Shown::Retired)).then_some(write)
    }
}

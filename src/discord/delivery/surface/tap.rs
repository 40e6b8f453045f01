//! What a tap on one of a surface's messages is answered with.

use serenity::all::{ChannelId, MessageId};

use super::{PlannedWrite, Surface, TrackedMessage};
use crate::discord::ids;
use crate::model::{Slot, Subject, Timestamp, TurnRange};

impl Surface {
    /// Makes the tapped message the live one, if the bot has no record of it because it stopped or
    /// Discord's reply was lost. `shown` works out which turns it shows.
    pub fn adopt(
        &mut self,
        (channel, id): (ChannelId, MessageId),
        shown: impl FnOnce() -> TurnRange,
        subject: &Subject,
        now: Timestamp,
    ) {
        let is_left_behind =
            self.slot() == Slot::Card && channel != ids::channel(subject.place().channel);
        if is_left_behind || self.state.knows(id) {
            return;
        }
        let mut range = shown();
        if self.slot() == Slot::Card {
            if let Some(view) = subject.posted_turns() {
                range = range.extended_back_to(self.state.told, view);
            }
            if (subject.is_open() || !subject.needs_card()) && subject.is_latest(range) {
                self.state.reposts = subject.reposts();
            }
        }
        let message = TrackedMessage::new(channel, id, range);
        self.replace_live(TrackedMessage { posted_at: Some(now), ..message }, subject);
    }

    /// The write that answers a tap, if one does. A card that is about to be replaced is shrunk,
    /// except outside, where the new one might never come.
    pub fn tapped(
        &mut self,
        id: MessageId,
        keypad_only: bool,
        subject: &Subject,
        now: Timestamp,
    ) -> Option<PlannedWrite> {
        let Some(live) = self.state.live.clone().filter(|live| live.id == id) else {
            let (old, cleanup) = self.state.old_messages.iter().find(|(old, _)| old.id == id)?;
            return old.cleanup_write(*cleanup).filter(|it| matches!(it, PlannedWrite::Shrink(..)));
        };
        if keypad_only {
            return Some(PlannedWrite::Keypad(id));
        }
        let next = self.next_range(subject);
        let is_replaced = self.must_notify(subject) || self.is_outgrown(subject, now);
        match self.shrunk_range(live.range, next, subject) {
            Some(range) if is_replaced && subject.needs_card() && !subject.is_outside() => {
                self.state.live = None;
                self.retire(live, next, subject);
                Some(PlannedWrite::Shrink(id, range))
            }
            _ => Some(self.edit(&live, subject)),
        }
    }

    /// Has an old card that the bot has no record of shrunk like the others.
    pub fn retire_unknown_card(&mut self, (channel, id): (ChannelId, MessageId), range: TurnRange) {
        if !self.state.knows(id) {
            self.state.shrink_later(channel, id, range);
        }
    }
}

//! What a tap on one of a surface's messages is answered with.

use serenity::all::{ChannelId, MessageId};

use super::{Cleanup, PlannedWrite, Surface, TrackedMessage};
use crate::model::{Slot, Subject, TurnRange};

impl Surface {
    /// The write that answers a tap, if one does. A message that the bot has no record of, because
    /// it stopped or Discord's reply was lost, becomes the live one. `range` is the turns that it
    /// shows, inferred from the button's id.
    pub fn tapped(
        &mut self,
        (channel, id): (ChannelId, MessageId),
        range: TurnRange,
        keypad_only: bool,
        subject: &Subject,
    ) -> Option<PlannedWrite> {
        if !self.state.knows(id) {
            self.state.posts += 1;
            self.adopt(TrackedMessage::new(channel, id, range), subject);
        }
        let next = self.next_range(subject);
        let Some(live) = self.state.live.clone().filter(|live| live.id == id) else {
            let (message, cleanup) =
                self.state.old_messages.iter().find(|(message, _)| message.id == id)?;
            return (*cleanup == Cleanup::Shrink)
                .then_some(PlannedWrite::Shrink(id, message.range));
        };
        if keypad_only {
            Some(PlannedWrite::Keypad(id))
        } else if self.is_repost_due(subject)
            && self.cleanup(live.range, next, subject) == Some(Cleanup::Shrink)
        {
            self.state.live = None;
            self.retire(live.clone(), next, subject);
            Some(PlannedWrite::Shrink(id, live.range))
        } else {
            Some(live.edit(subject))
        }
    }

    /// Has an old card that the bot has no record of shrunk like the others.
    pub fn retire_unknown_card(&mut self, (channel, id): (ChannelId, MessageId), range: TurnRange) {
        if !self.state.knows(id) {
            self.state.posts += 1;
            self.state.shrink_later(channel, id, range);
        }
    }

    fn adopt(&mut self, mut message: TrackedMessage, subject: &Subject) {
        if self.slot() == Slot::Card {
            if let Some(view) = subject.posted_turns() {
                message.range = message.range.extended_back_to(self.state.told, view);
            }
            self.state.told = self.state.told.max(message.range.end());
            if (subject.is_open() || !subject.needs_card()) && subject.is_latest(message.range) {
                self.state.reposts = subject.reposts();
            }
        }
        self.replace_live(message, subject);
    }
}

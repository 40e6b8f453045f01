//! What a tap on one of a surface's messages is answered with.

use serenity::all::{ChannelId, MessageId};

use super::{Chore, Fate, Message, Surface};
use crate::discord::delivery::subject::Subject;
use crate::discord::pages::Chapter;
use crate::model::Slot;

impl Surface {
    /// The write that answers a tap, if one does. A message that the bot has no record of, because
    /// it stopped or Discord's reply was lost, becomes the live one. `chapter` is what it must have
    /// told, going by its button.
    pub fn tapped(
        &mut self,
        (channel, id): (ChannelId, MessageId),
        chapter: Chapter,
        keypad_only: bool,
        subject: &Subject,
    ) -> Option<Chore> {
        if !self.notes.knows(id) {
            self.notes.posts += 1;
            self.adopt(Message::new(channel, id, chapter), subject);
        }
        let next = self.next_chapter(subject);
        let Some(live) = self.notes.live.clone().filter(|live| live.id == id) else {
            let (message, fate) =
                self.notes.leftovers.iter().find(|(message, _)| message.id == id)?;
            return (*fate == Fate::Shrink).then_some(Chore::Shrink(id, message.chapter));
        };
        if keypad_only {
            Some(Chore::Keypad(id))
        } else if self.is_summoned(subject)
            && self.fate(live.chapter, next, subject) == Some(Fate::Shrink)
        {
            self.notes.live = None;
            self.retire(live.clone(), next, subject);
            Some(Chore::Shrink(id, live.chapter))
        } else {
            Some(live.edit(subject))
        }
    }

    /// Has an old card that the bot has no record of shrunk like the others.
    pub fn disown(&mut self, (channel, id): (ChannelId, MessageId), chapter: Chapter) {
        if !self.notes.knows(id) {
            self.notes.posts += 1;
            self.notes.leftovers.push((Message::new(channel, id, chapter), Fate::Shrink));
        }
    }

    fn adopt(&mut self, mut message: Message, subject: &Subject) {
        if self.slot() == Slot::Card {
            if let Some(view) = subject.story() {
                message.chapter = message.chapter.reaching_back_to(self.notes.told, view);
            }
            self.notes.told = self.notes.told.max(message.chapter.end());
            if (subject.is_open() || !subject.is_worth_posting())
                && subject.is_latest(message.chapter)
            {
                self.notes.summons = subject.summons();
            }
        }
        self.replace_live(message, subject);
    }
}

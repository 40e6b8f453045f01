//! What a surface needs next, and when.

use std::time::Duration;

use serenity::all::{ChannelId, MessageId};

use super::{Fate, Message, Showing, Surface, TICKET_LIFE, TICKET_PATIENCE};
use crate::discord::delivery::subject::Subject;
use crate::discord::pages::Chapter;
use crate::discord::sender::{Address, Call, Door, Rank};
use crate::game::Side;
use crate::model::{Privately, Slot, Timestamp};

/// A forbidden card is tried again only for a later version, and no sooner than this.
const BAR: Duration = Duration::from_secs(60);

/// One write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chore {
    /// Post the surface as a new message.
    Post {
        chapter: Chapter,
        ping: bool,
    },
    /// Post turns that the channel missed, and that are too many for one card.
    CatchUp(Chapter),
    /// Tell a player that the bot cannot DM them.
    Advise(Side),
    Edit(MessageId, Chapter),
    /// Change only the buttons.
    Keypad(MessageId),
    Shrink(MessageId, Chapter),
    Delete(MessageId),
}

impl Chore {
    /// The message written to. A post has none yet.
    pub fn message(self) -> Option<MessageId> {
        match self {
            Self::Post { .. } | Self::CatchUp(_) | Self::Advise(_) => None,
            Self::Edit(id, _) | Self::Keypad(id) | Self::Shrink(id, _) | Self::Delete(id) => {
                Some(id)
            }
        }
    }
}

impl Surface {
    /// What the refresher should do now, if anything.
    pub fn chore(&self, subject: &Subject, now: Timestamp) -> Option<Chore> {
        self.needed(subject, now).filter(|_| self.free_at() <= now)
    }

    /// Forgets what has run out, and works out when the surface next needs attention.
    pub fn reschedule(&mut self, subject: &Subject, now: Timestamp) {
        let notes = &mut self.notes;
        notes.follow_clock(now);
        let expired: Vec<_> =
            notes.tickets.extract_if(.., |ticket| ticket.taken + TICKET_LIFE <= now).collect();
        for id in expired.into_iter().filter_map(|ticket| ticket.message) {
            if let Some(message) = notes.message(id) {
                message.shows = None;
            }
        }
        let tickets = &notes.tickets;
        let done = notes.leftovers.extract_if(.., |(message, _)| {
            message.shows == Some(Showing::Retired)
                && tickets.iter().all(|t| t.message != Some(message.id))
        });
        for (message, _) in done.collect::<Vec<_>>() {
            notes.remember_retired(message.id, message.chapter);
        }

        // A game older than the row cannot say that nothing is needed.
        self.row.due_at =
            if subject.version() < self.row.wanted || self.needed(subject, now).is_some() {
                Some(self.row.due_at.unwrap_or(now).min(now).max(self.free_at()))
            } else {
                let expiries = self.notes.tickets.iter().map(|ticket| ticket.taken + TICKET_LIFE);
                expiries.chain(self.bar_lifts(subject).filter(|&lifts| now < lifts)).min()
            };
    }

    /// The call that does a chore. A DM board cannot be posted until its channel is known.
    pub fn call(&self, chore: Chore, channel: Option<ChannelId>, now: Timestamp) -> Option<Call> {
        let Some(id) = chore.message() else {
            let pass = self.notes.pass.as_ref().filter(|pass| now < pass.expires);
            let follow_up = pass.map(|pass| Door::FollowUp(pass.token.clone()));
            return follow_up.or(channel.map(Door::Channel)).map(Call::Post);
        };
        let mut messages =
            self.notes.live.iter().chain(self.notes.leftovers.iter().map(|(message, _)| message));
        let address = messages.find(|message| message.id == id)?.address(now);
        Some(if let Chore::Delete(_) = chore { Call::Delete(address) } else { Call::Edit(address) })
    }

    pub fn rank(&self, chore: Chore, subject: &Subject) -> Rank {
        match (self.slot(), chore) {
            (Slot::Card, Chore::Shrink(..) | Chore::Delete(_)) => Rank::Awaited,
            (Slot::Card, _) => Rank::Card,
            (Slot::Board(side, _), _) if subject.game().is_some_and(|it| it.awaits(side)) => {
                Rank::Awaited
            }
            (Slot::Board(..), _) => Rank::Idle,
        }
    }

    /// Makes Discord answer a repeated post with the message that the first try made.
    pub fn nonce(&self, chore: Chore) -> String {
        let kind = match (chore, self.slot()) {
            (Chore::CatchUp(Chapter::Turns(_, to)), _) => format!("t{to}"),
            (Chore::Advise(side), _) => format!("a{}", side as u8),
            (_, Slot::Board(side, _)) => format!("b{}", side as u8),
            (_, Slot::Card) => "c".into(),
        };
        format!("{}-{kind}-{}", self.row.key.game, self.notes.posts)
    }

    /// The surface as a new message, or the turns that must be posted before it.
    pub fn post(&self, subject: &Subject) -> Chore {
        let chapter = self.next_chapter(subject);
        match subject.story().and_then(|view| chapter.overflow(view)) {
            Some(missed) => Chore::CatchUp(missed),
            None => Chore::Post { chapter, ping: self.is_summoned(subject) },
        }
    }

    fn needed(&self, subject: &Subject, now: Timestamp) -> Option<Chore> {
        let live = self.notes.live.as_ref();
        let stale = live.filter(
            |live| !matches!(live.shows, Some(Showing::Version(v)) if v >= self.row.wanted),
        );
        let edit = stale.filter(|live| !live.frozen).map(|live| live.edit(subject));
        let missing = live.is_none() || stale.is_some_and(|live| live.frozen);
        let may_post =
            self.notes.bar.is_none() || self.bar_lifts(subject).is_some_and(|lifts| lifts <= now);

        let post = match self.slot() {
            Slot::Card => subject.is_worth_posting() && (missing || self.is_summoned(subject)),
            Slot::Board(_, Privately::Dm) => missing && (subject.is_open() || live.is_some()),
            Slot::Board(_, Privately::Ephemeral) => {
                let reachable =
                    live.is_some_and(|live| !matches!(live.address(now), Address::Channel(..)));
                return edit.filter(|_| reachable);
            }
        };
        let advice = self.notes.to_advise.first().filter(|_| may_post && subject.is_open());
        (post && may_post)
            .then(|| self.post(subject))
            .or(edit)
            .or(advice.map(|&side| Chore::Advise(side)))
            .or_else(|| {
                self.notes.leftovers.iter().find_map(|(message, fate)| retire(message, *fate))
            })
    }

    pub(super) fn is_summoned(&self, subject: &Subject) -> bool {
        self.slot() == Slot::Card && self.notes.summons < subject.summons()
    }

    /// What a new message would tell: every turn since the one before it.
    pub(super) fn next_chapter(&self, subject: &Subject) -> Chapter {
        let Some(view) = subject.story().filter(|_| self.slot() == Slot::Card) else {
            return subject.recent();
        };
        let repeat =
            self.notes.live.as_ref().map(|live| live.chapter).filter(|told| told.is_latest(view));
        repeat.unwrap_or_else(|| Chapter::since(self.notes.told, view))
    }

    fn free_at(&self) -> Timestamp {
        let others = self.notes.tickets.iter().map(|ticket| ticket.taken + TICKET_PATIENCE);
        others.fold(self.notes.retry_at, Timestamp::max)
    }

    /// Closed DMs are not tried again, unless the player taps something in them.
    fn bar_lifts(&self, subject: &Subject) -> Option<Timestamp> {
        let bar = self
            .notes
            .bar
            .filter(|bar| self.slot() == Slot::Card && bar.version < subject.version());
        bar.map(|bar| bar.at + BAR)
    }
}

impl Message {
    pub(super) fn edit(&self, subject: &Subject) -> Chore {
        let own = subject.story().is_some() && subject.is_latest(self.chapter);
        Chore::Edit(self.id, if own { self.chapter } else { subject.recent() })
    }
}

fn retire(message: &Message, fate: Fate) -> Option<Chore> {
    (!message.frozen && message.shows != Some(Showing::Retired)).then_some(match fate {
        Fate::Shrink => Chore::Shrink(message.id, message.chapter),
        Fate::Delete => Chore::Delete(message.id),
    })
}

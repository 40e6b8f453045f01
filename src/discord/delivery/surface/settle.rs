//! Taking a ticket for a write, and noting how the write went.

use std::time::Duration;

use serenity::all::{ChannelId, MessageId};

use super::{Bar, Chore, Fate, Message, Pass, Showing, Surface, Ticket};
use crate::discord::delivery::subject::Subject;
use crate::discord::pages::Chapter;
use crate::discord::sender::{Call, Failure, Token};
use crate::model::{Privately, Slot, Timestamp};

const FIRST_BACKOFF: Duration = Duration::from_millis(250);
const LONGEST_BACKOFF: Duration = Duration::from_secs(30);
/// A rejected call counts towards a ban of the bot's address, so it is repeated less often.
const LONGEST_REJECTED_BACKOFF: Duration = Duration::from_secs(5 * 60);
/// After so many rejections a message is replaced instead of edited.
const REJECTED_EDITS: u32 = 3;
/// After so many, about half an hour, a post for a game that is over is given up.
const REJECTED_POSTS: u32 = 16;

/// A write that has its ticket.
#[derive(Clone, Debug)]
pub struct Write {
    pub chore: Chore,
    ticket: i64,
    /// The token that it goes through, if it does.
    token: Option<Token>,
    pub has_file: bool,
}

/// What a write that succeeded brings back.
#[derive(Clone, Default)]
pub struct Landed {
    /// The message that a post made.
    pub message: Option<(ChannelId, MessageId)>,
    /// The token of the interaction that the write answered.
    pub pass: Option<Pass>,
}

impl Write {
    pub fn through(self, call: &Call) -> Self {
        Self { token: call.token().cloned(), ..self }
    }
}

impl Surface {
    pub fn begin(&mut self, chore: Chore, now: Timestamp) -> Write {
        let message = chore.message();
        let mut overlapped = false;
        for other in self
            .notes
            .tickets
            .iter_mut()
            .filter(|other| message.is_some() && other.message == message)
        {
            (other.overlapped, overlapped) = (true, true);
        }
        self.notes.tries += u32::from(matches!(chore, Chore::Post { .. }));
        let number = self.row.revision;
        self.notes.tickets.push(Ticket { number, message, taken: now, overlapped });
        Write { chore, ticket: number, token: None, has_file: false }
    }

    /// `subject` is the one that the write was drawn from.
    pub fn settle(
        &mut self,
        write: &Write,
        outcome: Result<Landed, Failure>,
        subject: &Subject,
        now: Timestamp,
    ) {
        let tickets = &mut self.notes.tickets;
        let own = tickets.iter().position(|ticket| ticket.number == write.ticket);
        let overlapped = own.is_none_or(|index| tickets[index].overlapped);
        if let Some(index) = own.filter(|_| !matches!(outcome, Err(Failure::Unanswered))) {
            tickets.remove(index);
        }
        // While another write is out, it is left to that one to cast the doubt.
        let doubtful =
            overlapped && !tickets.iter().any(|ticket| ticket.message == write.chore.message());

        match outcome {
            Ok(landed) => self.land(write, landed, subject),
            Err(failure) => self.fail(write, failure, subject, now),
        }
        if doubtful
            && let Some(message) = write.chore.message().and_then(|id| self.notes.message(id))
        {
            message.shows = None;
        }
    }

    fn land(&mut self, write: &Write, Landed { message, pass }: Landed, subject: &Subject) {
        (self.notes.failures, self.notes.retry_at) = (0, Timestamp::default());
        let current = Some(Showing::Version(subject.version()));
        match write.chore {
            Chore::Post { chapter, .. } => {
                let Some((channel, id)) = message else {
                    self.notes.tries = self.notes.tries.saturating_sub(1);
                    return;
                };
                let used = self
                    .notes
                    .pass
                    .clone()
                    .filter(|pass| Some(&pass.token) == write.token.as_ref());
                let reach = pass.clone().or(used.map(|pass| Pass { original: false, ..pass }));
                // A nonce may have brought back the message of an earlier try, with what it showed.
                let repeated = std::mem::take(&mut self.notes.tries) > 1 && reach.is_none();
                let shows = current.filter(|_| !repeated);
                self.receive(
                    Message { shows, pass: reach, ..Message::new(channel, id, chapter) },
                    subject,
                );
                self.notes.summons = self.notes.summons.max(subject.summons());
                self.notes.posts += 1;
                for (old, _) in self.notes.leftovers.iter_mut().filter(|(old, _)| old.frozen) {
                    (old.frozen, old.thawed) = (false, true);
                }
                self.notes.bar = None;
            }
            Chore::CatchUp(chapter) => self.notes.told = self.notes.told.max(chapter.end()),
            Chore::Advise(side) => {
                self.notes.to_advise.retain(|&other| other != side);
                self.notes.advised.push(side);
            }
            Chore::Edit(id, _) | Chore::Keypad(id) | Chore::Shrink(id, _) => {
                if let Some(message) = self.notes.message(id) {
                    message.shows = match write.chore {
                        Chore::Edit(..) => current,
                        Chore::Shrink(_, told) => {
                            (told == message.chapter).then_some(Showing::Retired)
                        }
                        // Buttons drawn from an older version have replaced newer ones.
                        _ => message.shows.filter(|_| subject.version() >= self.row.wanted),
                    };
                    message.pass = pass.clone().or(message.pass.take());
                }
            }
            Chore::Delete(id) => {
                self.forget(id);
                self.notes.remember_retired(id, Chapter::default());
            }
        }
        if pass.is_some() {
            self.notes.bar = None;
            self.notes.pass = pass.filter(|_| self.row.key.slot == Slot::Card);
        }
    }

    /// Takes in a message that was posted. Of two, the one further down the channel is live.
    fn receive(&mut self, message: Message, subject: &Subject) {
        self.notes.told = self.notes.told.max(message.chapter.end());
        if let Some((id, chapter)) =
            self.notes.past.extract_if(.., |past| past.0 == message.id).next()
        {
            self.notes.leftovers.push((Message::new(message.channel, id, chapter), Fate::Shrink));
        }
        // A tap or another try with the same nonce got here first. It must tell what each claimed.
        if let Some(known) = self.notes.message(message.id) {
            let chapter = match (known.chapter, message.chapter) {
                (Chapter::Turns(from, to), Chapter::Turns(start, end)) => {
                    Chapter::Turns(from.min(start), to.max(end))
                }
                (only, Chapter::Opening) | (Chapter::Opening, only) => only,
            };
            known.shows.take_if(|_| chapter != known.chapter);
            known.chapter = chapter;
            known.pass = known.pass.take().or(message.pass);
            return;
        }
        match self.notes.live.as_ref().filter(|live| live.id > message.id) {
            Some(live) => self.retire(message, live.chapter, subject),
            None => self.replace_live(message, subject),
        }
    }

    pub(super) fn replace_live(&mut self, message: Message, subject: &Subject) {
        let chapter = message.chapter;
        if let Some(old) = self.notes.live.replace(message) {
            self.retire(old, chapter, subject);
        }
    }

    pub(super) fn retire(&mut self, old: Message, successor: Chapter, subject: &Subject) {
        if let Some(fate) = self.fate(old.chapter, successor, subject) {
            self.notes.leftovers.push((Message { shows: None, frozen: false, ..old }, fate));
        }
    }

    /// A card shrinks to its part of the story, unless its successor tells that part again. An
    /// ephemeral board is the player's to dismiss.
    pub(super) fn fate(&self, old: Chapter, successor: Chapter, subject: &Subject) -> Option<Fate> {
        match (self.slot(), subject.story()) {
            (Slot::Card, Some(_)) if !successor.retells(old) => Some(Fate::Shrink),
            (Slot::Board(_, Privately::Ephemeral), _) => None,
            _ => Some(Fate::Delete),
        }
    }

    fn fail(&mut self, write: &Write, failure: Failure, subject: &Subject, now: Timestamp) {
        let id = write.chore.message();
        if let Some(message) = id.and_then(|id| self.notes.message(id)) {
            message.shows = None;
        }
        let retry_rejected = match id {
            Some(_) => self.notes.failures < REJECTED_EDITS,
            None => self.notes.failures < REJECTED_POSTS || subject.is_open(),
        };
        match (failure, &write.token, id) {
            (Failure::Rejected, None, _) if retry_rejected => {
                self.back_off(self.backoff().min(LONGEST_REJECTED_BACKOFF), now)
            }
            (Failure::Later(wait), ..) => self.back_off(wait, now),
            (Failure::Unanswered, ..) => self.back_off(Duration::ZERO, now),
            (Failure::Unauthorized, ..) => self.back_off(LONGEST_BACKOFF, now),
            (Failure::MissingPermission, ..) if write.has_file && !self.notes.text_only => {
                self.notes.text_only = true;
            }
            (Failure::Gone, _, Some(id)) => self.forget(id),
            (Failure::Gone, None, None) if self.notes.dm_channel.is_some() => {
                self.notes.dm_channel = None;
                self.back_off(Duration::ZERO, now);
            }
            (_, Some(token), _) => self.discard(token),
            (Failure::Expired | Failure::AlreadyAnswered, ..) => {}
            (_, None, Some(id)) => match self.notes.message(id) {
                Some(message) if !message.thawed => message.frozen = true,
                _ => self.forget(id),
            },
            (_, None, None) => self.notes.bar = Some(Bar { version: subject.version(), at: now }),
        }
    }

    fn backoff(&self) -> Duration {
        FIRST_BACKOFF.saturating_mul(2u32.saturating_pow(self.notes.failures))
    }

    fn back_off(&mut self, at_least: Duration, now: Timestamp) {
        self.notes.retry_at = now + self.backoff().min(LONGEST_BACKOFF).max(at_least);
        self.notes.failed_at = now;
        self.notes.failures += 1;
    }

    fn forget(&mut self, id: MessageId) {
        self.notes.live.take_if(|live| live.id == id);
        self.notes.leftovers.retain(|(message, _)| message.id != id);
    }

    fn discard(&mut self, token: &Token) {
        self.notes.pass.take_if(|pass| pass.token == *token);
        for message in self.notes.messages() {
            message.pass.take_if(|pass| pass.token == *token);
        }
    }
}

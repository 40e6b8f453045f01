//! Recording that a write has started, and how it went.

use std::time::Duration;

use serenity::all::{ChannelId, MessageId};

use super::{
    Cleanup, ForbiddenPost, LiveToken, PendingWrite, PlannedWrite, Shown, Surface, TrackedMessage,
};
use crate::discord::rest::{Call, Failure, InteractionToken};
use crate::model::{BoardKind, Slot, Subject, Timestamp, TurnRange};

const FIRST_BACKOFF: Duration = Duration::from_millis(250);
const LONGEST_BACKOFF: Duration = Duration::from_secs(30);
/// A rejected call counts towards a ban of the bot's address, so it is repeated less often.
const LONGEST_REJECTED_BACKOFF: Duration = Duration::from_secs(5 * 60);
/// After so many rejections a message is replaced instead of edited.
const REJECTED_EDITS: u32 = 3;
/// After so many, about half an hour, a post for a game that is over is given up.
const REJECTED_POSTS: u32 = 16;

/// A write that is recorded as pending.
#[derive(Clone, Debug)]
pub struct StartedWrite {
    pub planned: PlannedWrite,
    number: i64,
    /// The token that it goes through, if it does.
    token: Option<InteractionToken>,
    pub has_file: bool,
}

/// What a write that succeeded brings back.
#[derive(Clone, Default)]
pub struct Written {
    /// The message that a post made.
    pub message: Option<(ChannelId, MessageId)>,
    /// The token of the interaction that the write answered.
    pub live_token: Option<LiveToken>,
}

impl StartedWrite {
    pub fn through(self, call: &Call) -> Self {
        Self { token: call.token().cloned(), ..self }
    }
}

impl Surface {
    pub fn start_write(&mut self, planned: PlannedWrite, now: Timestamp) -> StartedWrite {
        let message = planned.message();
        let mut overlapped = false;
        for other in
            self.state.pending.iter_mut().filter(|it| message.is_some() && it.message == message)
        {
            (other.overlapped, overlapped) = (true, true);
        }
        self.state.tries += u32::from(matches!(planned, PlannedWrite::Post { .. }));
        let number = self.row.revision;
        self.state.pending.push(PendingWrite { number, message, started: now, overlapped });
        StartedWrite { planned, number, token: None, has_file: false }
    }

    /// `subject` is the one that the write was drawn from.
    pub fn finish_write(
        &mut self,
        write: &StartedWrite,
        outcome: Result<Written, Failure>,
        subject: &Subject,
        now: Timestamp,
    ) {
        let pending = &mut self.state.pending;
        let own = pending.iter().position(|other| other.number == write.number);
        let overlapped = own.is_none_or(|index| pending[index].overlapped);
        if let Some(index) = own.filter(|_| !matches!(outcome, Err(Failure::Unanswered))) {
            pending.remove(index);
        }
        // If another write is still in flight, that one marks the message stale.
        let is_stale =
            overlapped && !pending.iter().any(|other| other.message == write.planned.message());

        match outcome {
            Ok(written) => self.note_success(write, written, subject),
            Err(failure) => self.note_failure(write, failure, subject, now),
        }
        if is_stale {
            self.state.mark_stale(write.planned.message());
        }
    }

    fn note_success(
        &mut self,
        write: &StartedWrite,
        Written { message, live_token }: Written,
        subject: &Subject,
    ) {
        (self.state.failures, self.state.retry_at) = (0, Timestamp::default());
        let current = Some(Shown::Version(subject.version()));
        match write.planned {
            PlannedWrite::Post { range, .. } => {
                let Some((channel, id)) = message else {
                    self.state.tries = self.state.tries.saturating_sub(1);
                    return;
                };
                let used = self
                    .state
                    .live_token
                    .clone()
                    .filter(|it| Some(&it.token) == write.token.as_ref());
                let live_token =
                    live_token.clone().or(used.map(|it| LiveToken { original: false, ..it }));
                // A nonce may have brought back the message of an earlier try, with what it showed.
                let repeated = std::mem::take(&mut self.state.tries) > 1 && live_token.is_none();
                let shows = current.filter(|_| !repeated);
                let posted = TrackedMessage::new(channel, id, range);
                self.track(TrackedMessage { shows, live_token, ..posted }, subject);
                self.state.reposts = self.state.reposts.max(subject.reposts());
                self.state.posts += 1;
                for (old, _) in self.state.old_messages.iter_mut().filter(|it| it.0.edit_refused) {
                    (old.edit_refused, old.retried) = (false, true);
                }
                self.state.forbidden = None;
            }
            PlannedWrite::CatchUp(range) => self.state.told = self.state.told.max(range.end()),
            PlannedWrite::ClosedDmsNotice(side) => {
                self.state.to_warn.retain(|&other| other != side);
                self.state.warned.push(side);
            }
            PlannedWrite::Edit(id, _) | PlannedWrite::Keypad(id) | PlannedWrite::Shrink(id, _) => {
                if let Some(message) = self.state.message(id) {
                    message.shows = match write.planned {
                        PlannedWrite::Edit(..) => current,
                        PlannedWrite::Shrink(_, told) => {
                            (told == message.range).then_some(Shown::Retired)
                        }
                        // Buttons drawn from an older version have replaced newer ones.
                        _ => message.shows.filter(|_| subject.version() >= self.row.wanted_version),
                    };
                    message.live_token = live_token.clone().or(message.live_token.take());
                }
            }
            PlannedWrite::Delete(id) => {
                self.forget(id);
                self.state.remember_retired(id, TurnRange::default());
            }
        }
        if live_token.is_some() {
            self.state.forbidden = None;
            self.state.live_token = live_token.filter(|_| self.row.key.slot == Slot::Card);
        }
    }

    /// Tracks a message that was posted. Of two, the one further down the channel is live.
    fn track(&mut self, message: TrackedMessage, subject: &Subject) {
        self.state.told = self.state.told.max(message.range.end());
        let retired = self.state.retired.extract_if(.., |retired| retired.0 == message.id).next();
        if let Some((id, range)) = retired {
            self.state.shrink_later(message.channel, id, range);
        }
        // A tap, or another try with the same nonce, revealed it first. It must tell the turns of both.
        if let Some(known) = self.state.message(message.id) {
            let range = match (known.range, message.range) {
                (TurnRange::Turns(from, to), TurnRange::Turns(start, end)) => {
                    TurnRange::Turns(from.min(start), to.max(end))
                }
                (only, TurnRange::Opening) | (TurnRange::Opening, only) => only,
            };
            known.shows.take_if(|_| range != known.range);
            known.range = range;
            known.live_token = known.live_token.take().or(message.live_token);
            return;
        }
        match self.state.live.as_ref().filter(|live| live.id > message.id) {
            Some(live) => self.retire(message, live.range, subject),
            None => self.replace_live(message, subject),
        }
    }

    pub(super) fn replace_live(&mut self, message: TrackedMessage, subject: &Subject) {
        let range = message.range;
        if let Some(old) = self.state.live.replace(message) {
            self.retire(old, range, subject);
        }
    }

    pub(super) fn retire(&mut self, old: TrackedMessage, successor: TurnRange, subject: &Subject) {
        if let Some(cleanup) = self.cleanup(old.range, successor, subject) {
            let old = TrackedMessage { shows: None, edit_refused: false, ..old };
            self.state.old_messages.push((old, cleanup));
        }
    }

    /// A card shrinks to the text of its turns, unless its successor tells them again. An
    /// ephemeral board is the player's to dismiss.
    pub(super) fn cleanup(
        &self,
        old: TurnRange,
        successor: TurnRange,
        subject: &Subject,
    ) -> Option<Cleanup> {
        match (self.slot(), subject.posted_turns()) {
            (Slot::Card, Some(_)) if !successor.covers(old) => Some(Cleanup::Shrink),
            (Slot::Board(_, BoardKind::Ephemeral), _) => None,
            _ => Some(Cleanup::Delete),
        }
    }

    fn note_failure(
        &mut self,
        write: &StartedWrite,
        failure: Failure,
        subject: &Subject,
        now: Timestamp,
    ) {
        let id = write.planned.message();
        self.state.mark_stale(id);
        let retry_rejected = match id {
            Some(_) => self.state.failures < REJECTED_EDITS,
            None => self.state.failures < REJECTED_POSTS || subject.is_open(),
        };
        match (failure, &write.token, id) {
            (Failure::Rejected, None, _) if retry_rejected => {
                self.back_off(self.backoff().min(LONGEST_REJECTED_BACKOFF), now)
            }
            (Failure::Later(wait), ..) => self.back_off(wait, now),
            (Failure::Unanswered, ..) => self.back_off(Duration::ZERO, now),
            (Failure::Unauthorized, ..) => self.back_off(LONGEST_BACKOFF, now),
            (Failure::MissingPermission, ..) if write.has_file && !self.state.text_only => {
                self.state.text_only = true;
            }
            (Failure::Gone, _, Some(id)) => self.forget(id),
            (Failure::Gone, None, None) if self.state.dm_channel.is_some() => {
                self.state.dm_channel = None;
                self.back_off(Duration::ZERO, now);
            }
            (_, Some(token), _) => self.forget_token(token),
            (Failure::Expired | Failure::AlreadyAnswered, ..) => {}
            (_, None, Some(id)) => match self.state.message(id) {
                Some(message) if !message.retried => message.edit_refused = true,
                _ => self.forget(id),
            },
            (_, None, None) => {
                self.state.forbidden = Some(ForbiddenPost { version: subject.version(), at: now })
            }
        }
    }

    fn backoff(&self) -> Duration {
        FIRST_BACKOFF.saturating_mul(2u32.saturating_pow(self.state.failures))
    }

    fn back_off(&mut self, at_least: Duration, now: Timestamp) {
        self.state.retry_at = now + self.backoff().min(LONGEST_BACKOFF).max(at_least);
        self.state.failed_at = now;
        self.state.failures += 1;
    }

    fn forget(&mut self, id: MessageId) {
        self.state.live.take_if(|live| live.id == id);
        self.state.old_messages.retain(|(message, _)| message.id != id);
    }

    fn forget_token(&mut self, token: &InteractionToken) {
        self.state.live_token.take_if(|live_token| live_token.token == *token);
        for message in self.state.messages() {
            message.live_token.take_if(|live_token| live_token.token == *token);
        }
    }
}

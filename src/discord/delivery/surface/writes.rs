//! Recording that a write has started, and that it has succeeded.

use serenity::all::{ChannelId, MessageId};

use super::{FirstTry, LiveToken, PendingWrite, PlannedWrite, Shown, Surface, TrackedMessage};
use crate::discord::ids;
use crate::discord::rest::{Call, Failure, InteractionToken, PostRoute};
use crate::game::BySide;
use crate::model::{Slot, Subject, Timestamp, TurnRange};

/// How a write is sent.
#[derive(Clone, Copy)]
pub enum Via<'a> {
    Call(&'a Call),
    /// As the answer to an interaction in this channel.
    Answer(&'a LiveToken, ChannelId),
}

/// A write that is recorded as pending.
#[derive(Clone, Debug)]
pub struct StartedWrite {
    pub planned: PlannedWrite,
    number: i64,
    /// The token that the refresher's call goes through, if it does.
    pub(super) token: Option<InteractionToken>,
    /// That token, as the message will hold it, if the call is a follow-up.
    follow_up: Option<LiveToken>,
    /// It is a post with the surface's next nonce.
    pub(super) uses_nonce: bool,
    /// Whom it notifies, if it is a post.
    notifies: BySide<bool>,
    pub has_file: bool,
}

/// What a write that succeeded brings back.
#[derive(Clone, Default)]
pub struct Written {
    /// The message that was posted or found.
    pub message: Option<(ChannelId, MessageId)>,
    /// The token of the interaction that the write answered.
    pub live_token: Option<LiveToken>,
}

impl Surface {
    pub fn start_write(
        &mut self,
        planned: PlannedWrite,
        via: Via,
        subject: &Subject,
        now: Timestamp,
    ) -> StartedWrite {
        let notifies = self.sides_to_notify(subject);
        // A keypad's write is not stored as it starts, so another may start from the same revision.
        let is_keypad = matches!(planned, PlannedWrite::Keypad(_));
        let number = if is_keypad { -1 - self.row.revision } else { self.row.revision };
        let (message, state) = (planned.message(), &mut self.state);
        let mut overlapped = false;
        for other in
            state.pending.iter_mut().filter(|it| message.is_some() && it.message == message)
        {
            (other.overlapped, overlapped) = (true, true);
        }
        let (mut through, mut follow_up, mut uses_nonce) = (None, None, false);
        match (via, planned) {
            (Via::Call(Call::Post(PostRoute::FollowUp(token))), _) => {
                let originals = state.messages().filter(|message| message.is_original_of(token));
                originals.for_each(|original| original.is_referred_to = true);
                follow_up = state.live_token.as_mut().map(LiveToken::spend);
                through = follow_up.clone().zip(Some(ids::channel(subject.place().channel)));
            }
            (
                Via::Call(Call::Post(_)),
                PlannedWrite::Post { .. } | PlannedWrite::DiscardUncertainPost,
            ) => {
                if let (0, PlannedWrite::Post { range, .. }) = (state.tries, planned) {
                    state.reposts_at_first_try = subject.reposts();
                    state.first_try = FirstTry { range, after: state.newest_known() };
                }
                (state.tries, uses_nonce) = (state.tries + 1, true);
            }
            (Via::Answer(live_token, channel), _) if !self.row.key.slot.is_ephemeral() => {
                through = Some((live_token.clone(), channel));
            }
            _ => {}
        }
        let token_post = match (planned, through) {
            (PlannedWrite::Post { range, .. }, Some((live_token, channel))) => {
                self.token_post(live_token, channel, range, subject)
            }
            _ => None,
        };
        self.has_new_post = uses_nonce || token_post.is_some();
        let (started, rewrites) = (now, 0);
        let write = PendingWrite { number, message, started, overlapped, rewrites, token_post };
        self.state.pending.push(write);
        let token = if let Via::Call(call) = via { call.token().cloned() } else { None };
        StartedWrite { planned, number, token, follow_up, uses_nonce, notifies, has_file: false }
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
        let stays_pending = |write: &PendingWrite| match outcome {
            Err(Failure::Unanswered) => true,
            Err(failure) => failure.is_uncertain() && write.token_post.is_some(),
            Ok(_) => false,
        };
        if let Some(index) = own.filter(|&index| !stays_pending(&pending[index])) {
            pending.remove(index);
        }
        // If another write is still in flight, that one marks the message stale.
        let is_stale =
            overlapped && !pending.iter().any(|other| other.message == write.planned.message());

        match outcome {
            Ok(written) => self.note_success(write, written, subject, now),
            Err(failure) => self.note_failure(write, failure, subject, now),
        }
        if is_stale {
            self.state.mark_stale(write.planned.message());
        }
    }

    /// Notes that the card has been asked to ping in this board's place.
    pub fn note_ping_instead(&mut self, subject: &Subject) {
        self.state.reposts = subject.reposts();
    }

    fn note_success(
        &mut self,
        write: &StartedWrite,
        Written { message, live_token }: Written,
        subject: &Subject,
        now: Timestamp,
    ) {
        (self.state.failures, self.state.retry_at) = (0, Timestamp::default());
        // A nonce may have brought back the message of an earlier try, with what that showed and
        // whom that pinged.
        let is_repeat = write.uses_nonce && std::mem::take(&mut self.state.tries) > 1;
        if write.uses_nonce {
            self.state.posts += 1;
            (self.state.forbidden, self.state.may_not_post) = (None, false);
        }
        let current = Some(Shown::Version(subject.version())).filter(|_| !is_repeat);
        let posted = |range| {
            let (channel, id) = message?;
            Some(TrackedMessage { posted_at: Some(now), ..TrackedMessage::new(channel, id, range) })
        };
        match write.planned {
            PlannedWrite::Post { range, .. } => {
                let Some(posted) = posted(range) else { return };
                let live_token = live_token.clone().or(write.follow_up.clone());
                let posted = TrackedMessage { shows: current, live_token, ..posted };
                let reposts =
                    if is_repeat { self.state.reposts_at_first_try } else { subject.reposts() };
                if self.note_post(posted, reposts, subject) && !is_repeat {
                    self.state.to_ping.retain(|&side| !write.notifies[side]);
                }
            }
            PlannedWrite::FindPost(number) => {
                self.note_found(number, message.map(|(_, id)| id), subject, now)
            }
            PlannedWrite::FindUncertainPost => self.note_uncertain_post(message, subject, now),
            PlannedWrite::DiscardUncertainPost => posted(TurnRange::Opening)
                .into_iter()
                .for_each(|it| self.state.delete_if_unknown(it)),
            PlannedWrite::CatchUp(range) => self.state.told = self.state.told.max(range.end()),
            PlannedWrite::ClosedDmsNotice(side) => {
                self.state.to_warn.retain(|&other| other != side);
                self.state.warned.push(side);
            }
            PlannedWrite::Edit(id, _) | PlannedWrite::Keypad(id) | PlannedWrite::Shrink(id, _) => {
                self.note_edit(id, write.planned, live_token.clone(), subject)
            }
            PlannedWrite::Delete(id) => {
                // A follow-up would be drawn as a reply to the deleted message.
                let deleted = self.state.message(id).cloned();
                self.state
                    .live_token
                    .take_if(|own| deleted.is_some_and(|it| it.is_original_of(&own.token)));
                self.state.forget(id);
                self.state.remember_retired(id, TurnRange::Opening);
            }
            PlannedWrite::ArchiveThread => self.state.archived = true,
            PlannedWrite::OpenThread(_) | PlannedWrite::PingInstead(_) => {}
        }
        if let PlannedWrite::Post { .. } | PlannedWrite::Edit(..) = write.planned {
            self.note_turn_shown(subject);
        }
        if let Some(live_token) = live_token.filter(|_| self.slot() == Slot::Card) {
            self.take_token(live_token, now);
        }
    }

    /// Says whether the message has become the live one.
    pub(super) fn note_post(
        &mut self,
        posted: TrackedMessage,
        reposts: u32,
        subject: &Subject,
    ) -> bool {
        let is_live = self.track(posted, subject);
        if is_live {
            self.state.reposts = self.state.reposts.max(reposts);
        }
        // A post reopens an archived thread.
        self.state.archived = false;
        for (old, _) in self.state.old_messages.iter_mut().filter(|it| it.0.edit_refused) {
            (old.edit_refused, old.retried) = (false, true);
        }
        is_live
    }

    fn note_edit(
        &mut self,
        id: MessageId,
        edit: PlannedWrite,
        live_token: Option<LiveToken>,
        subject: &Subject,
    ) {
        if let (PlannedWrite::Edit(_, range), true) = (edit, self.live_message() == Some(id)) {
            self.note_growth(range, subject);
        }
        let Some(message) = self.state.message(id) else { return };
        message.shows = match edit {
            PlannedWrite::Edit(..) => Some(Shown::Version(subject.version())),
            PlannedWrite::Shrink(_, range) => (range == message.range).then_some(Shown::Retired),
            // Buttons drawn from an older version have replaced newer ones.
            _ => message.shows.filter(|&shown| {
                shown != Shown::Retired && subject.version() >= self.row.wanted_version
            }),
        };
        message.live_token = live_token.or(message.live_token.take());
    }
}

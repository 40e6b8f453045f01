//! What follows from a write that failed: another try, another way, or giving up.

use std::time::Duration;

use super::{ForbiddenPost, LiveToken, PlannedWrite, StartedWrite, Surface};
use crate::discord::rest::Failure;
use crate::model::{Subject, Timestamp};

const FIRST_BACKOFF: Duration = Duration::from_millis(250);
const LONGEST_BACKOFF: Duration = Duration::from_secs(30);
/// A rejected call counts towards a ban of the bot's address, so it is repeated less often.
const LONGEST_REJECTED_BACKOFF: Duration = Duration::from_secs(5 * 60);
/// After so many rejections a message is replaced instead of edited.
const REJECTED_EDITS: u32 = 3;
/// After so many, about half an hour, a post for a game that is over is given up.
const REJECTED_POSTS: u32 = 16;

impl Surface {
    pub(super) fn note_failure(
        &mut self,
        write: &StartedWrite,
        failure: Failure,
        subject: &Subject,
        now: Timestamp,
    ) {
        self.state.mark_stale(write.planned.message());
        if write.uses_nonce && !failure.is_uncertain() {
            self.state.tries = self.state.tries.saturating_sub(1);
        }
        let is_follow_up = write.planned.is_post() && write.token.is_some();
        match (failure, write.planned) {
            // The channel is tried at once instead.
            (Failure::Later(wait), _) if is_follow_up && !wait.is_zero() => {
                (self.state.follow_ups_from, self.state.failed_at) = (now + wait, now);
                let used = |own: &&mut LiveToken| Some(&own.token) == write.token.as_ref();
                self.state.live_token.iter_mut().filter(used).for_each(LiveToken::refund);
            }
            // The sender holds the channel's call back, and a follow-up may go meanwhile.
            (Failure::Later(wait), planned)
                if !wait.is_zero() && self.fallback_follow_up(planned, now).is_some() =>
            {
                self.state.failures += 1
            }
            (Failure::Later(wait), _) => self.back_off(wait, now),
            (Failure::Unanswered, _) => self.back_off(Duration::ZERO, now),
            (Failure::Unauthorized, _) => self.back_off(LONGEST_BACKOFF, now),
            (_, PlannedWrite::FindPost(number)) => self.state.note_not_found(number),
            (
                Failure::DmsClosed | Failure::Forbidden | Failure::MissingPermission,
                PlannedWrite::DiscardUncertainPost,
            ) => self.note_refusal(write, failure, subject, now),
            (_, PlannedWrite::DiscardUncertainPost | PlannedWrite::FindUncertainPost) => {
                self.note_uncertain_post(None, subject, now)
            }
            (_, PlannedWrite::ArchiveThread) => self.state.archived = true,
            _ => self.note_refusal(write, failure, subject, now),
        }
    }

    fn note_refusal(
        &mut self,
        write: &StartedWrite,
        failure: Failure,
        subject: &Subject,
        now: Timestamp,
    ) {
        let id = write.planned.message();
        let retry_rejected = match id {
            Some(_) => self.state.failures < REJECTED_EDITS,
            None => self.state.failures < REJECTED_POSTS || subject.is_open(),
        };
        match (failure, &write.token, id) {
            (Failure::Rejected, None, _) if retry_rejected => {
                self.back_off(self.backoff().min(LONGEST_REJECTED_BACKOFF), now)
            }
            (Failure::MissingPermission, ..) if write.has_file && !self.state.text_only => {
                self.state.text_only = true;
            }
            (Failure::Gone, _, Some(id)) => self.state.note_deleted(id),
            (Failure::Gone, None, None) if self.state.dm_channel.is_some() => {
                self.state.dm_channel = None;
                self.back_off(Duration::ZERO, now);
            }
            (_, Some(token), _) => self.state.forget_token(token),
            (Failure::Expired | Failure::AlreadyAnswered, ..) => {}
            (_, None, Some(id)) => match self.state.message(id) {
                Some(message) if !message.retried => message.edit_refused = true,
                _ => self.state.forget(id),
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
}

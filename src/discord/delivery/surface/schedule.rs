//! When a surface next needs attention.

use std::time::Duration;

use super::{PendingWrite, PlannedWrite, Shown, Surface, SurfaceState};
use crate::game::BySide;
use crate::model::{Slot, Subject, Timestamp};

/// How long the refresher waits for a pending write before it makes its own.
const WAIT_FOR_PENDING: Duration = Duration::from_secs(3);
/// A write that was given up on may still land. So its message is written again this many seconds
/// after it started. After the last, it is taken to be lost.
const REWRITE_AFTER: [u64; 4] = [15, 20, 30, 60];
/// A finished game's card is kept track of for this long, in case a DM with the result is refused.
const WAIT_FOR_DMS: Duration = Duration::from_secs(10);

impl Surface {
    /// What the refresher should do now, if anything.
    pub fn next_write(&self, subject: &Subject, now: Timestamp) -> Option<PlannedWrite> {
        self.needed(subject, now).filter(|_| self.next_try_at() <= now)
    }

    /// Drops what is finished with, and works out when the surface next needs attention.
    pub fn reschedule(&mut self, subject: &Subject, now: Timestamp) {
        self.follow_into_thread(subject);
        self.state.follow_clock(now);
        if self.has_only_tokens(subject) {
            self.state.give_up_posts_that_need_listing();
        }
        self.state.expire_writes(now);
        if let Some(game) = subject.game().filter(|_| subject.version() >= self.row.wanted_version)
        {
            self.state.to_ping.retain(|&side| game.record.to_notify_by_dm[side]);
        }
        self.state.drop_old_messages(self.row.key.slot, now);

        // If this copy of the game is older than the row, the surface stays due.
        let is_behind = subject.version() < self.row.wanted_version;
        self.row.due_at = if is_behind || self.needed(subject, now).is_some() {
            Some(self.row.due_at.unwrap_or(now).min(now).max(self.next_try_at()))
        } else {
            let rewrites = self.state.pending.iter().filter_map(PendingWrite::next_rewrite_at);
            let waits = self.may_post_again_at(subject).into_iter();
            let waits = waits.chain([self.waits_for_dms_until(subject)]);
            rewrites.chain(waits.flatten().filter(|&at| now < at)).min()
        };
    }

    fn next_try_at(&self) -> Timestamp {
        let others = self.state.pending.iter().map(|other| other.started + WAIT_FOR_PENDING);
        others.fold(self.state.retry_at, Timestamp::max)
    }

    fn waits_for_dms_until(&self, subject: &Subject) -> Option<Timestamp> {
        let record = &subject.game().filter(|_| self.slot() == Slot::Card)?.record;
        (record.to_notify_by_dm != BySide::default()).then_some(record.ended_at? + WAIT_FOR_DMS)
    }
}

impl SurfaceState {
    /// A stored time that is later than now means that the clock was set back. Waits that began
    /// then would last that much longer, so they start again now.
    fn follow_clock(&mut self, now: Timestamp) {
        if self.failed_at > now {
            (self.failed_at, self.retry_at, self.follow_ups_from) = (now, now, now);
        }
        let forbidden_at = self.forbidden.iter_mut().map(|forbidden| &mut forbidden.at);
        for time in self.pending.iter_mut().map(|other| &mut other.started).chain(forbidden_at) {
            *time = now.min(*time);
        }
    }

    fn expire_writes(&mut self, now: Timestamp) {
        let mut doubtful = Vec::new();
        for write in &mut self.pending {
            while write.next_rewrite_at().is_some_and(|at| at <= now) {
                write.rewrites += 1;
                doubtful.push(write.message);
            }
        }
        self.pending
            .retain(|write| write.token_post.is_some() || write.next_rewrite_at().is_some());
        doubtful.into_iter().for_each(|message| self.mark_stale(message));
    }

    /// An ephemeral message is out of reach once its token has expired.
    fn drop_old_messages(&mut self, slot: Slot, now: Timestamp) {
        let pending = &self.pending;
        let done = self.old_messages.extract_if(.., |(message, _)| {
            let is_settled = pending.iter().all(|write| write.message != Some(message.id));
            (message.shows == Some(Shown::Retired) && is_settled)
                || (slot.is_ephemeral() && !message.has_token(now))
        });
        for (message, _) in done.collect::<Vec<_>>() {
            self.remember_retired(message.id, message.range);
        }
    }
}

impl PendingWrite {
    /// A post has no message to write again, so it is only waited for once.
    fn next_rewrite_at(&self) -> Option<Timestamp> {
        let seconds = REWRITE_AFTER.get(self.rewrites)?;
        (self.message.is_some() || self.rewrites == 0)
            .then(|| self.started + Duration::from_secs(*seconds))
    }
}

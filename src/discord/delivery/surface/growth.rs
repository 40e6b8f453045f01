//! When a card takes a turn in place, and when a new card must follow it.

use std::time::Duration;

use super::{PlannedWrite, Surface, TrackedMessage};
use crate::game::{BySide, Side};
use crate::model::{BoardKind, Slot, Subject, Timestamp, TurnRange};

/// An older card has probably scrolled out of sight.
const CARD_LIFE: Duration = Duration::from_secs(2 * 60);

impl Surface {
    /// Whom the next post notifies.
    pub fn sides_to_notify(&self, subject: &Subject) -> BySide<bool> {
        let Some(game) = subject.game() else { return BySide::default() };
        let (record, is_new) = (&game.record, self.state.reposts < subject.reposts());
        BySide::from_fn(|side: Side| match self.slot() {
            Slot::Card => {
                (is_new && record.to_ping[side])
                    || (record.to_notify_by_dm[side] && self.state.to_ping.contains(&side))
            }
            Slot::Board(own, BoardKind::Dm) => {
                is_new && own == side && record.to_notify_by_dm[side]
            }
            Slot::Board(_, BoardKind::Ephemeral) | Slot::ThreadLink => false,
        })
    }

    pub(super) fn must_notify(&self, subject: &Subject) -> bool {
        match subject {
            Subject::Game(_) => self.sides_to_notify(subject) != BySide::default(),
            Subject::Tournament(_) => self.state.reposts < subject.reposts(),
        }
    }

    /// Whether the live card has no room, or is too old, for what has happened since it was written.
    pub(super) fn is_outgrown(&self, subject: &Subject, now: Timestamp) -> bool {
        let (Slot::Card, Some(view), Some(live)) =
            (self.slot(), subject.posted_turns(), &self.state.live)
        else {
            return false;
        };
        let expires = live.posted_at.map(|at| at + CARD_LIFE);
        if live.range.is_latest(view) {
            let ended_at = subject.game().and_then(|game| game.record.ended_at);
            let had_expired =
                expires.zip(ended_at).is_some_and(|(expires, ended_at)| expires <= ended_at);
            return had_expired && !live.shows(self.row.wanted_version);
        }
        expires.is_none_or(|expires| expires <= now) || self.grown(live, subject).is_none()
    }

    /// The edit that brings the live message up to date. A card that has no room, and cannot be
    /// replaced yet, shows the last few turns meanwhile.
    pub(super) fn edit(&self, live: &TrackedMessage, subject: &Subject) -> PlannedWrite {
        PlannedWrite::Edit(live.id, self.grown(live, subject).unwrap_or_else(|| subject.recent()))
    }

    /// Notes which turns the live card shows after an edit.
    pub(super) fn note_growth(&mut self, shown: TurnRange, subject: &Subject) {
        if self.slot() == Slot::Card
            && subject.posted_turns().is_some()
            && let Some(live) = &mut self.state.live
            && (live.range.start() == shown.start() && live.range.end() <= shown.end())
        {
            live.range = shown;
            self.state.told = self.state.told.max(shown.end());
        }
    }

    /// The surface as a new message, or the turns that must be posted before it.
    pub fn post(&self, subject: &Subject) -> PlannedWrite {
        let range = self.next_range(subject);
        match subject.posted_turns().and_then(|view| range.first_part_if_too_long(view)) {
            Some(missed) if self.slot() == Slot::Card => PlannedWrite::CatchUp(missed),
            _ => PlannedWrite::Post { range, ping: self.must_notify(subject) },
        }
    }

    /// What a new message would show: the turns that no card has, and at least the last one.
    pub(super) fn next_range(&self, subject: &Subject) -> TurnRange {
        match subject.posted_turns().filter(|_| self.slot() == Slot::Card) {
            Some(view) => TurnRange::since(self.state.told, view),
            None => subject.recent(),
        }
    }

    /// The live card's turns with the new ones, if they fit and no later message shows any of them.
    fn grown(&self, live: &TrackedMessage, subject: &Subject) -> Option<TurnRange> {
        let view = subject.posted_turns().filter(|_| self.slot() == Slot::Card)?;
        let grown = live.range.grown(view);
        let fits = grown.first_part_if_too_long(view).is_none();
        (fits && self.state.told <= live.range.end()).then_some(grown)
    }
}

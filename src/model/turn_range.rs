//! Which of a game's turns one card shows.

use serde::{Deserialize, Serialize};

use crate::game::{Phase, PublicView, Turn};

/// As many shots as leave room on a card for the rest. The largest salvo has 15.
const MOST_SHOTS: usize = 16;
const MOST_TURNS: usize = 10;
/// A quiet game's card lists this many turns, or more to show a whole run of hits.
const RECENT_TURNS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TurnRange {
    /// The challenge and the placing.
    #[default]
    Opening,
    /// The opening, and then so many turns.
    OpeningAnd(usize),
    /// The turns `from..to`, counted from 0. With no turn yet, the card says who starts.
    Turns(usize, usize),
}

impl TurnRange {
    /// Every turn after the first `told`, and always at least the latest.
    pub fn since(told: usize, view: &PublicView) -> Self {
        match (view.turns().len(), view.phase()) {
            (0, Phase::Placing { .. } | Phase::Over(_)) => Self::Opening,
            (turns, _) => Self::Turns(told.min(turns.saturating_sub(1)), turns),
        }
    }

    pub fn recent(view: &PublicView) -> Self {
        let turns = view.turns();
        let mut runs = turns.chunk_by(|one, next| one.shooter == next.shooter);
        let run = runs.next_back().map_or(0, <[_]>::len);
        let count = count_that_fit(turns.iter().rev().take(RECENT_TURNS.max(run + 1)));
        Self::since(turns.len() - count, view)
    }

    pub fn turns(self, view: &PublicView) -> &[Turn] {
        view.turns().get(self.start()..self.end()).unwrap_or_default()
    }

    pub fn start(self) -> usize {
        if let Self::Turns(from, _) = self { from } else { 0 }
    }

    pub fn end(self) -> usize {
        match self {
            Self::Opening => 0,
            Self::OpeningAnd(to) | Self::Turns(_, to) => to,
        }
    }

    /// This range with every turn that has been played since.
    pub fn grown(self, view: &PublicView) -> Self {
        match (self, Self::since(self.start(), view)) {
            (Self::Opening | Self::OpeningAnd(_), Self::Turns(_, to)) => Self::OpeningAnd(to),
            (_, since) => since,
        }
    }

    /// Whether no turn has been played since.
    pub fn is_latest(self, view: &PublicView) -> bool {
        self == self.grown(view)
    }

    /// If the range is too long for one card, as many of its first turns as fit.
    pub fn first_part_if_too_long(self, view: &PublicView) -> Option<Self> {
        let turns = self.turns(view);
        let count = count_that_fit(turns.iter().take(MOST_TURNS));
        (count < turns.len()).then_some(Self::Turns(self.start(), self.start() + count))
    }

    /// What a card still has to show once a card with the range `next` follows it, if anything.
    pub fn before(self, next: Self) -> Option<Self> {
        let Self::Turns(start, end) = next else { return None };
        match self {
            Self::OpeningAnd(0) | Self::Turns(_, 0) if end > 0 => Some(self),
            Self::OpeningAnd(to) if to.min(start) > 0 => Some(Self::OpeningAnd(to.min(start))),
            Self::Opening | Self::OpeningAnd(_) => Some(Self::Opening),
            Self::Turns(from, to) => (from < start).then(|| Self::Turns(from, to.min(start))),
        }
    }

    /// This range, extended back to turn `from` if that is earlier and still fits on one card.
    pub fn extended_back_to(self, from: usize, view: &PublicView) -> Self {
        let Self::Turns(start, end) = self else { return self };
        let longer = Self::Turns(start.min(from), end);
        if longer.first_part_if_too_long(view).is_none() { longer } else { self }
    }
}

/// How many of these turns one card has room for.
fn count_that_fit<'a>(turns: impl Iterator<Item = &'a Turn>) -> usize {
    let totals = turns.scan(0, |shots, turn| {
        *shots += turn.shots.len();
        Some(*shots)
    });
    totals.take_while(|&shots| shots <= MOST_SHOTS).count()
}

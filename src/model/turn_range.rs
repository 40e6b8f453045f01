//! Which of a game's turns one card shows.

use serde::{Deserialize, Serialize};

use crate::game::{Phase, PublicView, Turn};

/// As many shots as leave room on a card for the rest. The largest salvo has 15.
const MOST_SHOTS: usize = 16;
/// A card that is edited in place lists this many turns, or more to show a whole run of hits.
const RECENT_TURNS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TurnRange {
    /// The challenge and the placing.
    #[default]
    Opening,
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
        match self {
            Self::Opening => &[],
            Self::Turns(from, to) => view.turns().get(from..to).unwrap_or_default(),
        }
    }

    pub fn end(self) -> usize {
        match self {
            Self::Opening => 0,
            Self::Turns(_, to) => to,
        }
    }

    /// Whether no turn has been played since.
    pub fn is_latest(self, view: &PublicView) -> bool {
        match (self, Self::since(0, view)) {
            (Self::Turns(_, to), Self::Turns(_, turns)) => to == turns,
            (own, whole) => own == whole,
        }
    }

    /// If the range is too long for one card, as many of its first turns as fit.
    pub fn first_part_if_too_long(self, view: &PublicView) -> Option<Self> {
        let (turns, count) = (self.turns(view), count_that_fit(self.turns(view).iter()));
        let from = self.end() - turns.len();
        (count < turns.len()).then_some(Self::Turns(from, from + count))
    }

    /// Whether this range shows everything that `other` does.
    pub fn covers(self, other: Self) -> bool {
        match (self, other) {
            (Self::Turns(from, to), Self::Turns(start, end)) if start < end => {
                from <= start && end <= to
            }
            _ => self == other,
        }
    }

    /// This range, extended back to turn `told` if that is earlier and still fits on one card.
    pub fn extended_back_to(self, told: usize, view: &PublicView) -> Self {
        let Self::Turns(from, to) = self else { return self };
        let longer = Self::Turns(from.min(told), to);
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

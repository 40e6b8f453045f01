//! The computer opponent, and the review of a game. `docs/opponent.md` explains the method.
//!
//! It sees only the public view, and keeps no state between turns. Its budgets count work and not
//! time, so the same answers and the same seed always give the same move.
//!
//! [`candidates`] lists each ship's possible berths, [`belief`] turns them into chances, and
//! [`admiral`] or [`simple_levels`] scores the squares. A square is a cell's index in reading
//! order.

mod admiral;
mod assignments;
mod belief;
mod candidates;
mod density;
mod exact;
mod finishing;
mod habits;
mod hiding;
mod hunt_value;
mod one_sided;
mod overlaps;
mod packed_berth;
mod placement;
mod review;
mod simple_levels;
#[cfg(test)]
mod tests;
mod triples;
mod weights;

use rand::{Rng, RngExt};

use crate::game::{Cell, PublicView, Side};
use crate::model::Level;
use belief::{Belief, Effort};
use candidates::Candidates;
pub use habits::{Habits, MEMORY};
pub use hiding::{HIDING_MEMORY, Hiding, Search};
pub use one_sided::play_one_sided;
pub use placement::lay_out;
pub use review::{Costliest, Finest, Grade, Review, review};

const EFFORT: Effort = Effort { assignments: 16, updates: 1_500_000 };
const MINIMAL_EFFORT: Effort = Effort { assignments: 16, updates: 0 };
/// Scores this close are a tie. Ties are broken at random, which varies the computer's play.
const TIE_TOLERANCE: f64 = 1e-7;

/// One whole turn. Only the admiral makes use of `habits`.
pub fn choose(
    level: Level,
    view: &PublicView,
    shooter: Side,
    habits: &Habits,
    rng: &mut impl Rng,
) -> Vec<Cell> {
    let mut candidates = Candidates::of(view, shooter);
    let mut belief = match level {
        Level::Admiral => Belief::new(&candidates, habits, EFFORT),
        Level::Cadet | Level::Captain => Belief::new(&candidates, &Habits::none(), MINIMAL_EFFORT),
    };
    let mut cells = Vec::new();
    for _ in 0..view.shots_due(shooter) {
        let scores = match level {
            Level::Cadet => simple_levels::cadet(&candidates, &belief, rng),
            Level::Captain => simple_levels::captain(&candidates, &belief),
            Level::Admiral => admiral::scores(&candidates, &belief),
        };
        let Some(cell) = pick_best(&mut candidates, &scores, rng) else { break };
        belief.exclude(&candidates, candidates.size.index(cell));
        cells.push(cell);
    }
    cells
}

/// One whole turn by plain density, the baseline that the levels are measured against.
pub fn choose_by_density(view: &PublicView, shooter: Side, rng: &mut impl Rng) -> Vec<Cell> {
    let mut candidates = Candidates::of(view, shooter);
    let scores = density::density(&candidates);
    (0..view.shots_due(shooter)).filter_map(|_| pick_best(&mut candidates, &scores, rng)).collect()
}

/// Picks the untried square with the highest score, and marks it as tried.
fn pick_best(candidates: &mut Candidates, scores: &[f64], rng: &mut impl Rng) -> Option<Cell> {
    let untried = candidates.size.cells().enumerate().filter(|&(at, _)| !candidates.tried[at]);
    let (_, at, cell) = untried
        .map(|(at, cell)| (scores[at] + TIE_TOLERANCE * rng.random::<f64>(), at, cell))
        .max_by(|one, other| one.0.total_cmp(&other.0))?;
    candidates.tried[at] = true;
    Some(cell)
}

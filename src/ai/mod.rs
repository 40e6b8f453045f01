//! The computer opponent, and the review of a game. `docs/opponent.md` explains the method.
//!
//! It is given the public's view and no more, and keeps nothing between turns. Its budgets count
//! work and not time, so the same answers and the same seed always give the same move.

mod admiral;
mod belief;
mod cases;
mod census;
mod chart;
mod chase;
mod cover;
mod crowd;
mod density;
mod habits;
mod hiding;
mod juniors;
mod review;
mod solitaire;
mod spot;
#[cfg(test)]
mod tests;
mod triples;
mod weights;

use rand::{Rng, RngExt};

use crate::game::{Cell, PublicView, Side};
use crate::model::Level;
use belief::{Belief, Effort};
use chart::Chart;
pub use habits::{Habits, MEMORY};
pub use hiding::lay_out;
pub use review::{Costliest, Grade, Review, review};
pub use solitaire::solitaire;

const EFFORT: Effort = Effort { cases: 16, updates: 1_500_000 };
const GLANCE: Effort = Effort { cases: 16, updates: 0 };
/// Scores this close are a tie. Chance breaks it, which varies play over the board's symmetries.
const TIE: f64 = 1e-7;

/// One whole turn. Only the admiral makes use of `habits`.
pub fn choose(
    level: Level,
    view: &PublicView,
    shooter: Side,
    habits: &Habits,
    rng: &mut impl Rng,
) -> Vec<Cell> {
    let mut chart = Chart::of(view, shooter);
    let mut belief = match level {
        Level::Admiral => Belief::new(&chart, habits, EFFORT),
        Level::Cadet | Level::Captain => Belief::new(&chart, &Habits::none(), GLANCE),
    };
    let mut cells = Vec::new();
    for _ in 0..view.shots_due(shooter) {
        let scores = match level {
            Level::Cadet => juniors::cadet(&chart, &belief, rng),
            Level::Captain => juniors::captain(&chart, &belief),
            Level::Admiral => admiral::scores(&chart, &belief),
        };
        let Some((at, cell)) = call(&mut chart, &scores, rng) else { break };
        belief.spend(&chart, at);
        cells.push(cell);
    }
    cells
}

/// One whole turn by plain density, which is the yardstick for the levels.
pub fn choose_by_density(view: &PublicView, shooter: Side, rng: &mut impl Rng) -> Vec<Cell> {
    let mut chart = Chart::of(view, shooter);
    let scores = density::density(&chart);
    let calls = (0..view.shots_due(shooter)).filter_map(|_| call(&mut chart, &scores, rng));
    calls.map(|(_, cell)| cell).collect()
}

/// Takes the best square that is still untried, whatever the scores say of the others.
fn call(chart: &mut Chart, scores: &[f64], rng: &mut impl Rng) -> Option<(usize, Cell)> {
    let untried = chart.size.cells().enumerate().filter(|&(at, _)| !chart.tried[at]);
    let (_, (at, cell)) = untried
        .map(|(at, cell)| (scores[at] + TIE * rng.random::<f64>(), (at, cell)))
        .max_by(|one, other| one.0.total_cmp(&other.0))?;
    chart.tried[at] = true;
    Some((at, cell))
}

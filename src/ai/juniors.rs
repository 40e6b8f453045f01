//! How the cadet and the captain aim. Neither counts berths to hunt.

use rand::{Rng, RngExt};

use super::belief::Belief;
use super::chart::Chart;

/// Below this, a person would not think of a square as possible.
const FAINT: f64 = 0.02;
/// Above this, a square is plainly the way that the ship goes on.
const LIKELY: f64 = 0.45;
/// How often the cadet wanders off from a ship that has been hit.
const DISTRACTED: f64 = 0.4;

/// Fires anywhere, and usually tries around a hit.
pub fn cadet(chart: &Chart, belief: &Belief, rng: &mut impl Rng) -> Vec<f64> {
    let attentive = !rng.random_bool(DISTRACTED);
    let chances = belief.chances(chart);
    let score = |at: usize| match attentive && is_lead(chart, belief, at) {
        true => 2.0,
        false => f64::from(chart.touching || chances[at] > 0.0),
    };
    (0..chart.size.area()).map(score).collect()
}

/// Hunts on one colour of a chessboard, and follows a hit along its line.
pub fn captain(chart: &Chart, belief: &Belief) -> Vec<f64> {
    let width = usize::from(chart.size.get());
    let colour = |at: usize| (at / width + at % width) % 2;
    let tried =
        |wanted| (0..width * width).filter(move |&at| chart.tried[at] && colour(at) == wanted);
    let lead = tried(0).count().cmp(&tried(1).count());
    let chances = belief.chances(chart);
    let score = |at: usize| {
        let is_on_colour = lead.is_eq() || colour(at) == usize::from(lead.is_lt());
        match is_lead(chart, belief, at) {
            true => 3.0 + f64::from(belief.wounded[at] > LIKELY),
            false if chances[at] > 0.0 => 1.0 + f64::from(is_on_colour),
            false => 0.0,
        }
    };
    (0..width * width).map(score).collect()
}

/// Whether a square is next to a hit, and the ship could go on there.
fn is_lead(chart: &Chart, belief: &Belief, at: usize) -> bool {
    let width = usize::from(chart.size.get());
    belief.wounded[at] > FAINT
        && chart.hits.iter().any(|hit| {
            let rows = usize::from(hit.cell.row()).abs_diff(at / width);
            rows + usize::from(hit.cell.column()).abs_diff(at % width) == 1
        })
}

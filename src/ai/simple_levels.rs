//! How the two simple levels, cadet and captain, score squares. They use the chances only to follow
//! up hits and to skip squares where no ship can be.

use rand::{Rng, RngExt};

use super::belief::Belief;
use super::candidates::Candidates;
use crate::game::Direction;

/// Above this chance, a square next to a hit is worth trying.
const PLAUSIBLE: f64 = 0.02;
/// Above this chance, a square next to a hit continues the ship's line.
const LIKELY: f64 = 0.7;
/// How often the cadet ignores a damaged ship and fires at random.
const IGNORE_HITS_CHANCE: f64 = 0.4;

/// Fires at random, but usually tries the neighbours of a hit, ignoring the ship's line.
pub fn cadet(candidates: &Candidates, belief: &Belief, rng: &mut impl Rng) -> Vec<f64> {
    let mut scores = base_scores(candidates, belief);
    if !rng.random_bool(IGNORE_HITS_CHANCE) {
        let may_hold_ship =
            |around: &Vec<usize>| around.iter().any(|&at| belief.damaged[at] > PLAUSIBLE);
        around_hits(candidates).filter(may_hold_ship).flatten().for_each(|at| scores[at] = 2.0);
    }
    scores
}

/// Hunts on one colour of a chessboard, and follows a hit along its line.
pub fn captain(candidates: &Candidates, belief: &Belief) -> Vec<f64> {
    let width = usize::from(candidates.size.get());
    let colour = |at: usize| (at / width + at % width) % 2;
    let mut tried = [0; 2];
    (0..width * width).filter(|&at| candidates.tried[at]).for_each(|at| tried[colour(at)] += 1);

    let mut scores = base_scores(candidates, belief);
    for (at, score) in scores.iter_mut().enumerate() {
        *score *= 1.0 + f64::from(tried[colour(at)] >= tried[1 - colour(at)]);
    }
    for at in around_hits(candidates).flatten().filter(|&at| belief.damaged[at] > PLAUSIBLE) {
        scores[at] = 3.0 + f64::from(belief.damaged[at] > LIKELY);
    }
    scores
}

/// 1 for each square, or 0 where the rule against touching leaves no room for a ship.
fn base_scores(candidates: &Candidates, belief: &Belief) -> Vec<f64> {
    let chances = belief.chances(candidates).into_iter();
    chances.map(|chance| f64::from(candidates.touching || chance > 0.0)).collect()
}

/// For each hit, the squares next to it.
fn around_hits(candidates: &Candidates) -> impl Iterator<Item = Vec<usize>> {
    candidates.hits.iter().map(|hit| {
        let steps = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
        let cells = steps.into_iter().filter_map(|direction| hit.cell.step(direction, 1));
        let size = candidates.size;
        cells.filter(|&cell| size.contains(cell)).map(|cell| size.index(cell)).collect()
    })
}

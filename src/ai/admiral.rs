//! How the admiral scores squares. Even a miss narrows the hunt for the ships not yet found, so
//! every square's score includes the shots that it saves in that hunt.
//!
//! The constants were tuned by self-play. Small changes to them make little difference.

use super::belief::{Belief, NEGLIGIBLE};
use super::candidates::Candidates;
use super::finishing;
use super::hunt_value::HuntValue;

/// A square with less than this share of the best chance is not considered.
const LEAST_SHARE_OF_BEST: f64 = 0.4;
/// A damaged ship is finished first if the best shot at it has a higher chance than this, or than
/// the best shot at a hidden ship.
const FINISH_FIRST_CHANCE: f64 = 0.15;
/// The game ends with the ship found last, so each ship's priority is the expected length of its
/// hunt to this power.
const LONG_HUNT_POWER: f64 = 1.6;
/// A bonus for the chance of a hit: while several ships are hidden, a hit helps to find the others.
const HIT_BONUS: f64 = 0.55;
/// The bonus where ships may not touch. It is higher, since a sunk ship rules out its neighbours.
const HIT_BONUS_APART: f64 = 2.5;
/// How much a miss's saving to the hunt lowers its cost, with one damaged ship and with several.
const MISS_DISCOUNT: f64 = 0.95;
const MISS_DISCOUNT_SEVERAL: f64 = 0.75;
/// How much the chance of hitting some other ship lowers the cost of a miss.
const OTHER_HIT_DISCOUNT: f64 = 0.85;
/// Above zero, so that of two squares with the same saving the likelier is chosen.
const LEAST_MISS_COST: f64 = 0.02;

/// A score for each square. The highest is the shot to take.
pub fn scores(candidates: &Candidates, belief: &Belief) -> Vec<f64> {
    let chances = belief.chances(candidates);
    let best = highest(&chances);
    let likely: Vec<_> =
        (0..chances.len()).filter(|&at| chances[at] > LEAST_SHARE_OF_BEST * best).collect();
    if best > 1.0 - NEGLIGIBLE || likely.len() < 2 {
        return chances;
    }
    let damaged = &belief.damaged;
    let hidden: Vec<_> = chances.iter().zip(damaged).map(|(all, damaged)| all - damaged).collect();
    let hunt = Hunt::new(candidates, belief);

    let mut scores = vec![f64::MIN; chances.len()];
    if highest(damaged) <= highest(&hidden).min(FINISH_FIRST_CHANCE) {
        let hit_bonus = if candidates.touching { HIT_BONUS } else { HIT_BONUS_APART };
        let hit_bonus = hit_bonus * (1.0 - 1.0 / hunt.ships.max(1.0));
        for (&at, saving) in likely.iter().zip(hunt.savings(&likely)) {
            scores[at] = saving + (hit_bonus * chances[at] + damaged[at]) / best;
        }
    } else if !candidates.touching {
        // A miss beside a ship saves nothing: sinking the ship would rule out that square anyway.
        return damaged.clone();
    } else if let Some(berths) = belief.only_damaged_ship(candidates) {
        let mut squares: Vec<_> = berths.iter().flat_map(|(berth, _)| berth.squares()).collect();
        squares.retain(|&at| !candidates.tried[at]);
        squares.sort_unstable();
        squares.dedup();
        let miss_cost = |(&at, saving): (&usize, f64)| {
            let other_hit = hidden[at] / (1.0 - damaged[at]).max(NEGLIGIBLE);
            (1.0 - MISS_DISCOUNT * saving.min(1.0) - OTHER_HIT_DISCOUNT * other_hit)
                .max(LEAST_MISS_COST)
        };
        let miss_costs = squares.iter().zip(hunt.savings(&squares)).map(miss_cost).collect();
        for (&at, cost) in squares.iter().zip(finishing::costs(&berths, &squares, miss_costs)) {
            scores[at] = -cost;
        }
    } else {
        for (&at, saving) in likely.iter().zip(hunt.savings(&likely)) {
            let gain = damaged[at] + OTHER_HIT_DISCOUNT * hidden[at];
            scores[at] = gain / (1.0 - MISS_DISCOUNT_SEVERAL * saving.min(1.0));
        }
    }
    scores
}

/// The hunt for the ships that have not been hit.
struct Hunt {
    /// How many there are expected to be.
    ships: f64,
    /// For each ship length, its priority and the value of shots in the hunt for it.
    values: Vec<(f64, HuntValue)>,
}

impl Hunt {
    fn new(candidates: &Candidates, belief: &Belief) -> Self {
        let mut hunt = Self { ships: 0.0, values: Vec::new() };
        for (berths, chances) in candidates.open.iter().zip(&belief.hidden) {
            let ships: f64 = chances.iter().sum();
            if ships > NEGLIGIBLE {
                let value = HuntValue::new(berths, chances);
                hunt.ships += ships;
                hunt.values.push((ships * value.expected_shots.powf(LONG_HUNT_POWER), value));
            }
        }
        hunt
    }

    /// The shots that firing at each of these squares would save, which is about 1 at best.
    fn savings(&self, squares: &[usize]) -> Vec<f64> {
        let priorities: f64 = self.values.iter().map(|(priority, _)| priority).sum();
        let mut savings = vec![0.0; squares.len()];
        for (priority, value) in &self.values {
            for (total, saving) in savings.iter_mut().zip(value.savings(squares)) {
                *total += saving * priority / priorities;
            }
        }
        savings
    }
}

fn highest(values: &[f64]) -> f64 {
    values.iter().copied().fold(0.0, f64::max)
}

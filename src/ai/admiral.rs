//! The admiral's aim. A miss is never quite wasted, since it narrows the hunt for the ships not yet
//! found, so every square is valued by what it does for that hunt.
//!
//! The numbers here were tuned by self-play. The result is flat around them.

use super::belief::{Belief, TRACE};
use super::chart::Chart;
use super::chase::Chase;
use super::cover::Cover;

/// A square with less than this share of the best chance is not considered.
const WORTH_A_LOOK: f64 = 0.4;
/// A wounded ship is finished first if it gives this chance of a hit, or more than hunting does.
const WARM: f64 = 0.15;
/// The game ends with the ship found last, so each counts as this power of its own hunt's length.
const LAGGARD: f64 = 1.6;
/// While several ships are hidden, any hit helps to find the others. This is what that is worth.
const HASTE: f64 = 0.55;
/// It is worth more where ships may not touch, since a wreck clears the water around it.
const HASTE_APART: f64 = 2.5;
/// How much of a miss is won back by its worth to the hunt, when chasing one ship and several.
const REFUND: f64 = 0.95;
const REFUND_IN_A_MELEE: f64 = 0.75;
/// How much of a miss is won back by hitting some other ship.
const STRAY_HIT: f64 = 0.85;
/// No miss is free, so of two squares that serve the hunt alike the likelier is taken.
const LEAST_PRICE: f64 = 0.02;

/// A score for each square. The highest is the shot to take.
pub fn scores(chart: &Chart, belief: &Belief) -> Vec<f64> {
    let chances = belief.chances(chart);
    let best = most(&chances);
    let likely: Vec<_> =
        (0..chances.len()).filter(|&at| chances[at] > WORTH_A_LOOK * best).collect();
    if best > 1.0 - TRACE || likely.len() < 2 {
        return chances;
    }
    let wounded = &belief.wounded;
    let hidden: Vec<_> = chances.iter().zip(wounded).map(|(all, wounded)| all - wounded).collect();
    let hunt = Hunt::new(chart, belief);

    let mut scores = vec![f64::MIN; chances.len()];
    if most(wounded) <= most(&hidden).min(WARM) {
        let haste = if chart.touching { HASTE } else { HASTE_APART };
        let haste = haste * (1.0 - 1.0 / hunt.ships.max(1.0));
        for (&at, worth) in likely.iter().zip(hunt.worth(&likely)) {
            scores[at] = worth + (haste * chances[at] + wounded[at]) / best;
        }
    } else if !chart.touching {
        // A miss beside a ship does nothing for the hunt: its wreck would have cleared that water.
        return wounded.clone();
    } else if let Some(berths) = belief.lone_quarry(chart) {
        let chase = Chase::new(&berths, &chart.tried);
        let price = |(&at, worth): (&usize, f64)| {
            let stray = hidden[at] / (1.0 - wounded[at]).max(TRACE);
            (1.0 - REFUND * worth.min(1.0) - STRAY_HIT * stray).max(LEAST_PRICE)
        };
        let prices: Vec<_> =
            chase.squares.iter().zip(hunt.worth(&chase.squares)).map(price).collect();
        for (&at, cost) in chase.squares.iter().zip(chase.costs(&prices)) {
            scores[at] = -cost;
        }
    } else {
        for (&at, worth) in likely.iter().zip(hunt.worth(&likely)) {
            let gain = wounded[at] + STRAY_HIT * hidden[at];
            scores[at] = gain / (1.0 - REFUND_IN_A_MELEE * worth.min(1.0));
        }
    }
    scores
}

/// The ships that have not been hit.
struct Hunt {
    /// How many there are expected to be.
    ships: f64,
    /// For each length, its claim on the next shot.
    covers: Vec<(f64, Cover)>,
}

impl Hunt {
    fn new(chart: &Chart, belief: &Belief) -> Self {
        let mut hunt = Self { ships: 0.0, covers: Vec::new() };
        for (spots, chances) in chart.open.iter().zip(&belief.hidden) {
            let ships: f64 = chances.iter().sum();
            if ships > TRACE {
                let cover = Cover::new(spots, chances);
                hunt.ships += ships;
                hunt.covers.push((ships * cover.hunt.powf(LAGGARD), cover));
            }
        }
        hunt
    }

    /// The shots that firing at each of these squares would save, which is about 1 at best.
    fn worth(&self, squares: &[usize]) -> Vec<f64> {
        let claims: f64 = self.covers.iter().map(|(claim, _)| claim).sum();
        let mut worth = vec![0.0; squares.len()];
        for (claim, cover) in &self.covers {
            for (worth, saving) in worth.iter_mut().zip(cover.savings(squares)) {
                *worth += saving * claim / claims;
            }
        }
        worth
    }
}

fn most(values: &[f64]) -> f64 {
    values.iter().copied().fold(0.0, f64::max)
}

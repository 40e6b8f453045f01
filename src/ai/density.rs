//! Plain density, the usual algorithm: count each ship's berths, ignoring the other ships.

use super::candidates::{Candidates, ShipCandidates};

/// How much more a berth counts for each hit that it would explain.
const HIT_WEIGHT: f64 = 50.0;

/// A count for each square, which is zero where it has been tried.
pub fn density(candidates: &Candidates) -> Vec<f64> {
    let certain =
        |ship: &ShipCandidates| ship.patterns.iter().fold(!0, |all, pattern| all & pattern.hits);
    let wrecks =
        candidates.ships.iter().filter(|ship| ship.sunk).fold(0, |all, s| all | certain(s));

    let mut counts = vec![0.0; candidates.size.area()];
    for ship in candidates.ships.iter().filter(|ship| !ship.sunk) {
        let undamaged = (ship.named == 0).then_some((&candidates.open[ship.length], 1.0));
        let patterns = ship.patterns.iter().filter(|pattern| pattern.hits & wrecks == 0);
        let damaged = patterns
            .map(|pattern| (&pattern.berths, HIT_WEIGHT.powi(pattern.hits.count_ones() as i32)));
        for (berths, weight) in damaged.chain(undamaged) {
            let squares = berths.iter().flat_map(|berth| berth.squares());
            squares.filter(|&at| !candidates.tried[at]).for_each(|at| counts[at] += weight);
        }
    }
    counts
}

//! Plain density, the usual way for a program to play: count each ship's berths on its own.

use super::chart::{Chart, Quarry};

/// How much more a berth counts for each hit that it would explain.
const HIT: f64 = 50.0;

/// A count for each square, which is zero where it has been tried.
pub fn density(chart: &Chart) -> Vec<f64> {
    let certain = |ship: &Quarry| ship.wounds.iter().fold(!0, |all, wound| all & wound.hits);
    let wrecks = chart.ships.iter().filter(|ship| ship.sunk).fold(0, |all, s| all | certain(s));

    let mut counts = vec![0.0; chart.size.area()];
    for ship in chart.ships.iter().filter(|ship| !ship.sunk) {
        let unhurt = (ship.named == 0).then_some((&chart.open[ship.length], 1.0));
        let wounds = ship.wounds.iter().filter(|wound| wound.hits & wrecks == 0);
        let hurt = wounds.map(|wound| (&wound.spots, HIT.powi(wound.hits.count_ones() as i32)));
        for (spots, weight) in hurt.chain(unhurt) {
            let squares = spots.iter().flat_map(|spot| spot.squares());
            squares.filter(|&at| !chart.tried[at]).for_each(|at| counts[at] += weight);
        }
    }
    counts
}

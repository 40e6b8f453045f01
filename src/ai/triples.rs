//! Corrects the pairwise estimate for three ships that overlap at once, which is its main error.
//!
//! If three rectangles overlap pairwise, they share a rectangle. In any rectangle, cells minus
//! inner edges plus inner corners is 1 (the Euler characteristic). So the chance of a triple
//! overlap is a signed sum over cells, edges and corners, here called parts. Ships that may not
//! touch are treated as rectangles one cell longer and wider.

use super::packed_berth::PackedBerth;
use super::weights::{ShipGroup, Spacing};

/// The sign of each part of a square: the cell, its right and lower edges, and their corner.
const SIGNS: [f64; 4] = [1.0, -1.0, -1.0, 1.0];

/// Corrects the chances left by belief propagation. Returns a factor for the total weight.
pub fn correct(groups: &mut [ShipGroup], spacing: Spacing) -> f64 {
    let margin = match spacing {
        Spacing::ANY => 0,
        Spacing::APART => 1,
        _ => return 1.0,
    };
    if groups.iter().map(|group| group.ships).sum::<usize>() < 3 {
        return 1.0;
    }
    let size = SIGNS.len() * (groups[0].berths[0].width() + margin).pow(2);
    let (mut sums, mut squares) = (vec![0.0; size], vec![0.0; size]);
    let mut presences = Vec::new();
    for ShipGroup { ships, berths, weights } in groups.iter() {
        let mut presence = vec![0.0; size];
        for (&berth, chance) in berths.iter().zip(weights) {
            each_part(berth, margin, |part| presence[part] += chance);
        }
        for ((sum, square), own) in sums.iter_mut().zip(&mut squares).zip(&presence) {
            *sum += *ships as f64 * own;
            *square += *ships as f64 * own * own;
        }
        presences.push(presence);
    }

    let mut log_factor = 0.0;
    for (ShipGroup { ships, berths, weights }, mut parts) in groups.iter_mut().zip(presences) {
        // Replace this ship's chance of covering each part with the chance that two others do.
        for ((part, sum), square) in parts.iter_mut().zip(&sums).zip(&squares) {
            *part = ((sum - *part).powi(2) - (square - *part * *part)) / 2.0;
        }
        for (&berth, weight) in berths.iter().zip(weights.iter_mut()) {
            let mut both = 0.0;
            each_part(berth, margin, |part| both += SIGNS[part % SIGNS.len()] * parts[part]);
            *weight /= 1.0 + both.max(0.0);
        }
        let total: f64 = weights.iter().sum();
        weights.iter_mut().for_each(|weight| *weight /= total);
        log_factor += *ships as f64 * total.ln() / 3.0;
    }
    log_factor.exp()
}

fn each_part(berth: PackedBerth, margin: usize, mut visit: impl FnMut(usize)) {
    let (bottom, right) = (usize::from(berth.bottom) + margin, usize::from(berth.right) + margin);
    for row in usize::from(berth.top)..bottom + 1 {
        for column in usize::from(berth.left)..right + 1 {
            let square = SIGNS.len() * (row * (berth.width() + margin) + column);
            let inside = [true, column < right, row < bottom, column < right && row < bottom];
            (0..SIGNS.len()).filter(|&part| inside[part]).for_each(|part| visit(square + part));
        }
    }
}

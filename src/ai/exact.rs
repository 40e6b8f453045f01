//! Exact chances, by enumerating every layout. Used when few layouts are left.

use super::packed_berth::PackedBerth;
use super::weights::{ShipGroup, Spacing};

/// An upper bound on the layouts that [`count`] would visit.
pub fn cost(groups: &[ShipGroup]) -> f64 {
    groups.iter().map(|each| (each.berths.len() as f64).powi(each.ships as i32)).product()
}

/// Replaces each group's weights with the chance of each berth for one of its ships. Returns the
/// total weight of all layouts.
pub fn count(groups: &mut [ShipGroup], spacing: Spacing) -> f64 {
    let mut ships: Vec<_> =
        (0..groups.len()).flat_map(|index| vec![index; groups[index].ships]).collect();
    ships.sort_by_key(|&index| groups[index].berths.len());
    let sums = groups.iter().map(|group| vec![0.0; group.berths.len()]).collect();
    let mut enumeration = Enumeration { groups, spacing, laid: Vec::new(), sums };
    let total = enumeration.lay(&ships, 1.0);
    let sums = enumeration.sums;
    for (group, sums) in groups.iter_mut().zip(sums) {
        group.weights = sums.iter().map(|sum| sum / (total * group.ships as f64)).collect();
    }
    total
}

struct Enumeration<'a> {
    groups: &'a [ShipGroup<'a>],
    spacing: Spacing,
    laid: Vec<PackedBerth>,
    sums: Vec<Vec<f64>>,
}

impl Enumeration<'_> {
    /// The total weight of the layouts that add `ships` to those already laid, whose weight is
    /// `so_far`.
    fn lay(&mut self, ships: &[usize], so_far: f64) -> f64 {
        let Some((&ship, rest)) = ships.split_first() else { return so_far };
        let ShipGroup { berths, weights, .. } = &self.groups[ship];
        let mut total = 0.0;
        for (index, (&berth, weight)) in berths.iter().zip(weights).enumerate() {
            let pair_weight: f64 =
                self.laid.iter().map(|other| self.spacing.weight(other.adjacency(berth))).product();
            if pair_weight > 0.0 {
                self.laid.push(berth);
                let layouts = self.lay(rest, so_far * weight * pair_weight);
                self.laid.pop();
                self.sums[ship][index] += layouts;
                total += layouts;
            }
        }
        total
    }
}

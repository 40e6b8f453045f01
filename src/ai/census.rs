//! Exact chances, by going through every layout, for when few are left.

use super::spot::Spot;
use super::weights::{Spacing, Squadron};

/// At least as many as the layouts that [`count`] would go through.
pub fn cost(squadrons: &[Squadron]) -> f64 {
    squadrons.iter().map(|each| (each.spots.len() as f64).powi(each.ships as i32)).product()
}

/// Turns each squadron's weights into the chances of one of its ships, and returns the total weight
/// of all the layouts.
pub fn count(squadrons: &mut [Squadron], spacing: Spacing) -> f64 {
    let mut ships: Vec<_> =
        (0..squadrons.len()).flat_map(|index| vec![index; squadrons[index].ships]).collect();
    ships.sort_by_key(|&index| squadrons[index].spots.len());
    let sums = squadrons.iter().map(|squadron| vec![0.0; squadron.spots.len()]).collect();
    let mut census = Census { squadrons, spacing, laid: Vec::new(), sums };
    let total = census.lay(&ships, 1.0);
    let sums = census.sums;
    for (squadron, sums) in squadrons.iter_mut().zip(sums) {
        squadron.weights = sums.iter().map(|sum| sum / (total * squadron.ships as f64)).collect();
    }
    total
}

struct Census<'a> {
    squadrons: &'a [Squadron<'a>],
    spacing: Spacing,
    laid: Vec<Spot>,
    sums: Vec<Vec<f64>>,
}

impl Census<'_> {
    /// The weight of the layouts that add these ships to those laid, which weigh `so_far`.
    fn lay(&mut self, ships: &[usize], so_far: f64) -> f64 {
        let Some((&ship, rest)) = ships.split_first() else { return so_far };
        let Squadron { spots, weights, .. } = &self.squadrons[ship];
        let mut total = 0.0;
        for (index, (&spot, weight)) in spots.iter().zip(weights).enumerate() {
            let room: f64 =
                self.laid.iter().map(|other| self.spacing.weight(other.contact(spot))).product();
            if room > 0.0 {
                self.laid.push(spot);
                let layouts = self.lay(rest, so_far * weight * room);
                self.laid.pop();
                self.sums[ship][index] += layouts;
                total += layouts;
            }
        }
        total
    }
}

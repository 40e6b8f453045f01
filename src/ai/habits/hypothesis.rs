//! One hypothesis about how a player lays out ships.

use crate::ai::candidates::Candidates;
use crate::ai::overlaps::{propagate, sweeps};
use crate::ai::packed_berth::{ByLength, PackedBerth};
use crate::ai::weights::{ShipGroup, Spacing};

/// A weight for each berth, by length and [`PackedBerth::slot`]. An empty list weighs each as 1.
pub type BerthWeights = ByLength<Vec<f64>>;

pub const UNIFORM: Hypothesis =
    Hypothesis { weight: 1.0, spacing: Spacing::ANY, berth_weights: [const { Vec::new() }; _] };

/// A layout's chance is `weight`, times the weight of each of its berths, times the `spacing`
/// weight of each pair of ships.
#[derive(Clone, Debug)]
pub struct Hypothesis {
    pub weight: f64,
    pub spacing: Spacing,
    pub berth_weights: BerthWeights,
}

impl Hypothesis {
    pub fn berth_weight(&self, berth: PackedBerth) -> f64 {
        self.berth_weights[berth.length()].get(berth.slot()).copied().unwrap_or(1.0)
    }

    pub fn group<'a>(&self, ships: usize, berths: &'a [PackedBerth]) -> ShipGroup<'a> {
        let weights = berths.iter().map(|&berth| self.berth_weight(berth)).collect();
        ShipGroup { ships, berths, weights }
    }

    /// The total weight of all layouts on an empty board, for normalising.
    pub fn total(&self, empty: &Candidates) -> f64 {
        let classes = empty.ships.chunk_by(|one, other| one.length == other.length);
        let mut groups: Vec<_> =
            classes.map(|class| self.group(class.len(), &empty.open[class[0].length])).collect();
        let spacing = if empty.touching { self.spacing } else { Spacing::APART };
        propagate(&mut groups, spacing, sweeps(empty, self.spacing))
    }
}

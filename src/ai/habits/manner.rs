//! One guess at how a player lays out ships.

use crate::ai::chart::Chart;
use crate::ai::crowd::{settle, sweeps};
use crate::ai::spot::{ByLength, Spot};
use crate::ai::weights::{Spacing, Squadron};

/// A weight for each berth, by length and [`Spot::slot`].
pub type Likings = ByLength<Vec<f64>>;

pub static UNIFORM: [Manner; 1] = [Manner { weight: 1.0, spacing: Spacing::ANY, likings: None }];

/// One guess. A layout's chance under it is `weight`, times its berths' likings, times the
/// `spacing` of each pair of ships.
#[derive(Clone, Debug)]
pub struct Manner {
    pub weight: f64,
    pub spacing: Spacing,
    pub likings: Option<Likings>,
}

impl Manner {
    pub fn liking(&self, spot: Spot) -> f64 {
        self.likings.as_ref().map_or(1.0, |likings| likings[spot.length()][spot.slot()])
    }

    pub fn squadron<'a>(&self, ships: usize, spots: &'a [Spot]) -> Squadron<'a> {
        Squadron { ships, spots, weights: spots.iter().map(|&spot| self.liking(spot)).collect() }
    }

    /// The weight of all layouts together.
    pub fn total(&self, empty: &Chart) -> f64 {
        let classes = empty.ships.chunk_by(|one, other| one.length == other.length);
        let mut squadrons: Vec<_> =
            classes.map(|class| self.squadron(class.len(), &empty.open[class[0].length])).collect();
        let spacing = if empty.touching { self.spacing } else { Spacing::APART };
        settle(&mut squadrons, spacing, sweeps(empty, self.spacing))
    }
}

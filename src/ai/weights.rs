//! The factors of a layout's weight: one for each ship's berth, and one for each pair of ships.

use super::packed_berth::{Adjacency, PackedBerth};

/// The weight of two ships that touch, against 1 for two that do not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spacing {
    pub side: f64,
    pub corner: f64,
}

impl Spacing {
    pub const ANY: Self = Self { side: 1.0, corner: 1.0 };
    pub const APART: Self = Self { side: 0.0, corner: 0.0 };

    pub fn weight(self, adjacency: Adjacency) -> f64 {
        match adjacency {
            Adjacency::Overlap => 0.0,
            Adjacency::Side => self.side,
            Adjacency::Corner => self.corner,
            Adjacency::Apart => 1.0,
        }
    }
}

/// Interchangeable ships: they have one length and the same candidate berths.
pub struct ShipGroup<'a> {
    pub ships: usize,
    pub berths: &'a [PackedBerth],
    pub weights: Vec<f64>,
}

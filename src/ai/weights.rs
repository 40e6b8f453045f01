//! The factors of a layout's weight: one for each ship's berth, and one for each pair of ships.

use super::spot::{Contact, Spot};

/// The weight of two ships that touch, against 1 for two that do not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spacing {
    pub side: f64,
    pub corner: f64,
}

impl Spacing {
    pub const ANY: Self = Self { side: 1.0, corner: 1.0 };
    pub const APART: Self = Self { side: 0.0, corner: 0.0 };

    pub fn weight(self, contact: Contact) -> f64 {
        match contact {
            Contact::Overlap => 0.0,
            Contact::Side => self.side,
            Contact::Corner => self.corner,
            Contact::Apart => 1.0,
        }
    }
}

/// Ships of one length with the same berths to choose from.
pub struct Squadron<'a> {
    pub ships: usize,
    pub spots: &'a [Spot],
    pub weights: Vec<f64>,
}

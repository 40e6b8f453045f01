//! The placement styles that a player may have, on a board of any size, each with its prior chance.
//! A player has one region, one heading bias and one spacing.

use crate::ai::packed_berth::PackedBerth;
use crate::ai::weights::Spacing;

/// How much people favour a berth along an edge, one a line further in, and one with an end at an
/// edge. Fitted to the squares of 59,708 fleets in cliambrown's battleship-data (MIT).
const HUMAN_EDGE_WEIGHTS: [f64; 3] = [1.86, 1.29, 2.23];

#[derive(Clone, Copy)]
pub enum Region {
    Anywhere,
    /// [`HUMAN_EDGE_WEIGHTS`], raised to this power.
    People(f64),
    /// The weight of a berth that lies along an edge.
    AlongEdge(f64),
    /// The weight of a berth with any cell on an edge.
    AtEdge(f64),
    /// The weight of a berth with any cell in the two outer rings.
    NearEdge(f64),
    /// The weight of a berth wholly in the two outer rings.
    InRim(f64),
    /// The weight is multiplied by this for each tenth of the board away from a corner.
    Corners(f64),
    /// The same, away from the centre.
    Centre(f64),
    /// The weight of a berth that is not wholly in one half, which is named by a symmetry.
    Half(u8, f64),
    /// The same for a quarter, in which a long ship may stick out by a cell.
    Quarter(u8, f64),
}

pub const REGIONS: [(Region, f64); 30] = {
    use Region::*;
    [
        (Anywhere, 0.2),
        (People(0.5), 0.1),
        (People(1.0), 0.3),
        (People(1.7), 0.1),
        (AlongEdge(6.0), 0.03),
        (AlongEdge(25.0), 0.01),
        (AlongEdge(400.0), 0.01),
        (AtEdge(6.0), 0.03),
        (AtEdge(150.0), 0.01),
        (AtEdge(0.3), 0.03),
        (AtEdge(0.01), 0.02),
        (NearEdge(0.01), 0.005),
        (InRim(100.0), 0.01),
        (Corners(0.6), 0.02),
        (Corners(0.35), 0.01),
        (Corners(0.12), 0.005),
        (Centre(0.6), 0.02),
        (Centre(0.3), 0.005),
        (Half(0, 0.25), 0.008),
        (Half(1, 0.25), 0.008),
        (Half(4, 0.25), 0.008),
        (Half(5, 0.25), 0.008),
        (Half(0, 0.005), 0.004),
        (Half(1, 0.005), 0.004),
        (Half(4, 0.005), 0.004),
        (Half(5, 0.005), 0.004),
        (Quarter(0, 0.01), 0.002),
        (Quarter(1, 0.01), 0.002),
        (Quarter(2, 0.01), 0.002),
        (Quarter(3, 0.01), 0.002),
    ]
};

/// The weight of a vertical berth relative to a horizontal one, and its prior chance.
pub const HEADING_BIASES: [(f64, f64); 5] =
    [(1.0, 0.86), (0.35, 0.04), (3.0, 0.04), (0.01, 0.03), (100.0, 0.03)];

/// The first is neutral, and is the only one used under rules that forbid touching.
pub const SPACINGS: [(Spacing, f64); 6] = [
    (Spacing::ANY, 0.45),
    (Spacing { side: 0.25, corner: 0.5 }, 0.2),
    (Spacing { side: 0.005, corner: 0.005 }, 0.2),
    (Spacing { side: 0.005, corner: 1.0 }, 0.08),
    (Spacing { side: 3.0, corner: 2.0 }, 0.04),
    (Spacing { side: 10.0, corner: 6.0 }, 0.03),
];

impl Region {
    pub fn berth_weight(self, berth: PackedBerth) -> f64 {
        let when = |is_so: bool, weight: f64| if is_so { weight } else { 1.0 };
        let (side_margin, end_margin, width) =
            (berth.side_margin(), berth.end_margin(), berth.width() as f64);
        let half = berth.width().div_ceil(2) as u8;
        let tenths = |cells: f64| cells * 10.0 / width;
        match self {
            Self::Anywhere => 1.0,
            Self::People(power) => {
                let [edge, next, end] = HUMAN_EDGE_WEIGHTS;
                let side = when(side_margin == 0, edge) * when(side_margin == 1, next);
                (side * when(end_margin == 0, end)).powf(power)
            }
            Self::AlongEdge(weight) => when(side_margin == 0, weight),
            Self::AtEdge(weight) => when(side_margin.min(end_margin) == 0, weight),
            Self::NearEdge(weight) => when(side_margin.min(end_margin) <= 1, weight),
            Self::InRim(weight) => when(side_margin <= 1, weight),
            Self::Corners(fall) => fall.powf(tenths(f64::from(side_margin + end_margin))),
            Self::Centre(fall) => {
                let off = |low: u8, high: u8| (f64::from(low + high + 1) - width) / 2.0;
                fall.powf(tenths(off(berth.top, berth.bottom).hypot(off(berth.left, berth.right))))
            }
            Self::Half(symmetry, weight) => {
                let turned = berth.mirrored(symmetry & 4).mirrored(symmetry & 1);
                when(turned.bottom >= half, weight)
            }
            Self::Quarter(symmetry, weight) => {
                let turned = berth.mirrored(symmetry);
                when(turned.bottom.max(turned.right) > half, weight)
            }
        }
    }
}

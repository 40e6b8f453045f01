//! The elements that pictures are made of.

use crate::game::{Cell, Class};

/// Something that each look draws in its own way. A `variant` picks one of a few drawings of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Element {
    /// One cell of the empty board. `depth` grows toward the bottom.
    Water { depth: u8, variant: u8 },
    /// One cell's length of the board's border, along the top of the cell.
    Border { alert: bool, variant: u8 },
    /// A ship from above.
    Ship { class: Class, sunk: bool },
    /// Lies under the ship that is being moved.
    Selection(Class),
    /// A ship from the side, for the fleet strip.
    Silhouette { class: Class, sunk: bool },
    /// An untried cell that is known to be empty.
    Clear,
    /// The same in a puzzle, where it must stand out from the cells that are still in doubt.
    Shade,
    /// A shot into open water.
    Miss { variant: u8 },
    /// A shot into a ship that is not known to have sunk.
    Hit { variant: u8 },
    /// Such a hit, with room on it to write which ship it was.
    NamedHit { variant: u8 },
    /// Lies under a sunk cell whose ship's berth is not known.
    Wreckage,
    /// A shot into a ship that is known to have sunk.
    Sunk { variant: u8 },
    /// Lies under a cell of the last turn.
    UnderLatest,
    /// Lies over a cell of the last turn.
    OverLatest,
    /// A cell chosen for a salvo that is not yet fired.
    Aim,
    /// Stands beside the title of the sea under fire.
    UnderFire,
}

/// A number below `variants`, from a hash of the cell, so that the board shows no pattern.
pub fn variant(cell: Cell, variants: u8) -> u8 {
    let seed =
        (u32::from(cell.row()) * 31 + u32::from(cell.column()) + 7).wrapping_mul(0x9e37_79b9);
    (((seed ^ seed >> 15).wrapping_mul(0x85eb_ca6b) >> 24) as u8) % variants
}

//! Seas as pictures and as text, replays, and charts. Pure: the same input always gives the same
//! bytes.
//!
//! A picture is put together from small pieces of [`art`], each drawn once and then copied into a
//! palette image.

mod art;
mod backdrop;
mod bracket;
mod chart;
mod font;
mod frame;
mod graph;
mod heat;
mod lettering;
mod look;
mod paper;
mod pegs;
mod picture;
mod raster;
mod replay;
mod roster;
mod shipyard;
#[cfg(test)]
mod tests;
mod text;

pub use self::bracket::{Entrant, Tie, bracket};
pub use self::font::can_draw;
pub use self::graph::rating_graph;
pub use self::heat::heat_map;
pub use self::look::Look;
pub use self::replay::replay;
pub use self::text::text;
use crate::game::{Cell, Sea, ShipId};

/// The widest board that is still readable beside another.
pub const SIDE_BY_SIDE: u8 = 12;

/// One sea, and what to point out on it.
#[derive(Clone)]
pub struct Panel<'a> {
    pub sea: &'a Sea,
    pub title: String,
    /// This is the sea being shot at now.
    pub under_fire: bool,
    /// The cells gathered for a salvo.
    pub aim: &'a [Cell],
    /// The ship being moved.
    pub selected: Option<ShipId>,
}

impl<'a> Panel<'a> {
    pub fn new(sea: &'a Sea, title: impl Into<String>) -> Self {
        Self { sea, title: title.into(), under_fire: false, aim: &[], selected: None }
    }
}

/// The panels side by side, or one above the other when they are wider than [`SIDE_BY_SIDE`].
pub fn png(panels: &[Panel], look: Look) -> Vec<u8> {
    picture::draw(panels, look).png()
}

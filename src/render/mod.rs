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
mod panel;
mod paper;
mod pegs;
mod picture;
mod piece;
mod raster;
mod replay;
mod roster;
mod shipyard;
#[cfg(test)]
mod tests;
mod text;
mod theme;

pub use self::bracket::{Entrant, Tie, bracket};
pub use self::font::can_draw;
pub use self::graph::rating_graph;
pub use self::heat::heat_map;
pub use self::look::Look;
pub use self::panel::{Panel, SIDE_BY_SIDE};
pub use self::picture::png;
pub use self::replay::replay;
pub use self::text::text;

//! Seas as pictures and as text, replays, and charts. Pure: the same input always gives the same
//! bytes.
//!
//! A picture is built from small [`element`]s. Each is rasterised once, cached by [`sprite_set`],
//! and then copied into a palette image.

mod backdrop;
mod banner;
mod bracket;
mod chart;
mod element;
mod fleet_strip;
mod font;
mod graph;
mod heat;
mod look;
mod panel;
mod panel_layout;
mod paper;
mod pegs;
mod picture;
mod puzzle;
mod raster;
mod replay;
mod ship_shapes;
mod sprite_set;
#[cfg(test)]
mod tests;
mod text;
mod text_style;
mod theme;

pub use self::bracket::{BracketEntrant, BracketRound, BracketTie, Fate, bracket};
pub use self::font::can_draw;
pub use self::graph::rating_graph;
pub use self::heat::{heat_map, percent};
pub use self::look::Look;
pub use self::panel::{Panel, SIDE_BY_SIDE};
pub use self::picture::{png, png_with_banner};
pub use self::puzzle::{puzzle_png, puzzle_text};
pub use self::replay::replay;
pub use self::text::text;

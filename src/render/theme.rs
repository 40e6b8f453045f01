//! The colours and drawing functions that each look provides.

use std::sync::LazyLock;

use super::element::Element;
use super::panel_layout::PanelLayout;
use super::raster::{Canvas, Colour, Palette, Pen};

pub struct Theme {
    /// Unique among themes, since it keys the sprite cache.
    pub name: &'static str,
    pub palette: LazyLock<Palette>,
    pub background: Colour,
    pub title: Colour,
    /// The title of the sea that is under fire.
    pub alert: Colour,
    pub label: Colour,
    /// A sunk ship's length, struck out, in a list without silhouettes.
    pub sunk: Colour,
    /// The writing on a hit that says which ship it was.
    pub tag: Colour,
    /// The band that names the winner, and the writing on it.
    pub banner: (Colour, Colour),
    /// How far letters lean, as a share of their height.
    pub slant: f32,
    /// How many variants there are of each mark.
    pub variants: u8,
    /// Paints the empty board and what surrounds it.
    pub board: fn(&mut Canvas, &PanelLayout, under_fire: bool),
    pub element: fn(&mut Pen, Element),
}

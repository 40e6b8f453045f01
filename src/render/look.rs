//! The styles that are pictures, and what each has to provide.

use std::sync::LazyLock;

use super::art::Piece;
use super::frame::Frame;
use super::raster::{Canvas, Colour, Palette, Pen};
use super::{paper, pegs};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    /// The plastic game.
    Pegs,
    /// Pencil on squared paper.
    Paper,
}

pub(super) struct Theme {
    pub palette: LazyLock<Palette>,
    pub background: Colour,
    pub title: Colour,
    /// The title of the sea that is under fire.
    pub alert: Colour,
    pub label: Colour,
    /// How far letters lean, as a share of their height.
    pub slant: f32,
    /// How many renditions there are of each mark.
    pub takes: u8,
    /// Paints the empty board and what surrounds it.
    pub board: fn(&mut Canvas, &Frame, under_fire: bool),
    pub piece: fn(&mut Pen, Piece),
}

impl Look {
    pub(super) fn theme(self) -> &'static Theme {
        match self {
            Self::Pegs => &pegs::THEME,
            Self::Paper => &paper::THEME,
        }
    }
}

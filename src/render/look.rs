//! The styles in which a picture can be drawn.

use super::theme::Theme;
use super::{paper, pegs};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    /// The plastic game.
    Pegs,
    /// Pencil on squared paper.
    Paper,
}

impl Look {
    pub(super) fn theme(self) -> &'static Theme {
        match self {
            Self::Pegs => &pegs::THEME,
            Self::Paper => &paper::THEME,
        }
    }
}

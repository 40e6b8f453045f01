//! The input of a picture or a text board.

use crate::game::{Cell, Sea, ShipId};

/// The widest board that is still readable beside another.
pub const SIDE_BY_SIDE: u8 = 12;

/// One sea, with its title and what to highlight on it.
#[derive(Clone)]
pub struct Panel<'a> {
    pub sea: &'a Sea,
    pub title: String,
    /// This is the sea being shot at now.
    pub under_fire: bool,
    /// The cells chosen for a salvo that is not yet fired.
    pub aim: &'a [Cell],
    /// The ship being moved.
    pub selected: Option<ShipId>,
}

impl<'a> Panel<'a> {
    pub fn new(sea: &'a Sea, title: impl Into<String>) -> Self {
        Self { sea, title: title.into(), under_fire: false, aim: &[], selected: None }
    }
}

//! Shots and their answers: all that the public ever learns before the end.

use super::{Cell, Ship, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Miss,
    /// Names the ship only where the rules do.
    Hit(Option<Ship>),
    Sunk(Ship),
}

impl Answer {
    pub fn is_hit(self) -> bool {
        self != Self::Miss
    }

    pub fn ship(self) -> Option<Ship> {
        match self {
            Self::Miss => None,
            Self::Hit(ship) => ship,
            Self::Sunk(ship) => Some(ship),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub cell: Cell,
    pub answer: Answer,
}

/// One shot, or the shots of one salvo in the order they were called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub shooter: Side,
    pub shots: Vec<Shot>,
}

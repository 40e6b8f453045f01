//! How far a game has come, and how it ended.

use super::{BySide, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Placing { ready: BySide<bool> },
    Battle { to_move: Side },
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Sunk { winner: Side },
    Resigned { winner: Side },
    OutOfTime { winner: Side },
    CalledOff,
}

impl Ending {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Sunk { winner } | Self::Resigned { winner } | Self::OutOfTime { winner } => {
                Some(winner)
            }
            Self::CalledOff => None,
        }
    }
}

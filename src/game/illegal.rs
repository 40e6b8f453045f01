//! Why an action was refused.

use super::{Cell, Misplaced, Shot, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("the fleet is already at sea")]
    AlreadyReady,
    #[error(transparent)]
    Misplaced(#[from] Misplaced),
    #[error("ships are still being placed")]
    NotStarted,
    #[error("it is the other side's turn")]
    OutOfTurn,
    #[error("a cell is off the board")]
    OffBoard(Size),
    #[error("{} was already fired at", .0.cell)]
    AlreadyFired(Shot),
    #[error("{0} is called twice")]
    Repeated(Cell),
    #[error("{due} shots are due, not {called}")]
    ShotCount { due: usize, called: usize },
    #[error("the game is over")]
    Over,
}

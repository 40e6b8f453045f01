//! The reasons why typed text is refused.

use crate::game::{Berth, Ship};

/// Each `String` is a short piece of the text as it was typed, so escape it before showing it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// The text is longer than [`LIMIT`](super::LIMIT) characters.
    #[error("the text is too long")]
    TooLong,
    /// A cell was expected, and this is not a letter with a number. Empty when nothing was typed.
    #[error("`{0}` is not a cell, such as B7")]
    NotACell(String),
    /// A letter with a number, but the board has no such row or column.
    #[error("`{0}` is off the board")]
    OffBoard(String),
    /// A cell whose letter is accented, or is of another alphabet and may mean another row.
    #[error("`{0}` does not use the Latin letters on the board")]
    NotLatin(String),
    /// A run such as `A1-A5` in a salvo, which may mean two cells or five.
    #[error("`{0}` is a run of cells: list them one by one")]
    Run(String),
    /// A word that names no ship, or a name or number that this fleet does not have.
    #[error("the fleet has no `{0}`")]
    UnknownShip(String),
    /// A ship without a position, or with a first cell but neither a last one nor a direction.
    /// Empty when nothing was typed.
    #[error("`{0}` is not a whole position, such as Carrier A1-A5 or Carrier A1 down")]
    Unfinished(String),
    /// A cell and a direction, with nothing to say which ship lies there.
    #[error("`{0}` does not say which ship")]
    Unnamed(String),
    /// A ship's two ends share neither a row nor a column.
    #[error("a ship cannot lie diagonally")]
    Diagonal,
    /// The ends typed for this ship are not as far apart as it is long.
    #[error("a ship is typed longer or shorter than it is")]
    WrongLength(Ship),
    /// This ship starts on the board, and its direction takes it over the edge.
    #[error("a ship runs off the board")]
    Overhang(Ship),
    /// This ship is named twice, or its class more often than the fleet has it.
    #[error("a ship is typed twice")]
    Twice(Ship),
    /// A berth without a name, of a length that no ship of the fleet has.
    #[error("no ship is as long as {0}")]
    NoSuchLength(Berth),
    /// A berth without a name, when all the ships of its length, listed here, are already placed.
    #[error("{0} is one ship too many")]
    Surplus(Berth, Vec<Ship>),
    /// Not a plain list of ships' lengths.
    #[error("`{0}` is not a list of lengths, such as 5 4 3 3 2")]
    NotLengths(String),
    /// A time without a unit, such as `30` or `1:30`.
    #[error("`{0}` needs a unit, as in 30s, 5 min or 1h")]
    NoUnit(String),
    /// Not a length of time, or one in a unit that is not known.
    #[error("`{0}` is not a length of time, such as 30s, 5 min or 1h")]
    NotADuration(String),
}

/// The text, shortened and without control characters, for quoting in a refusal.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let text = text.trim();
    let visible = |c: char| if c.is_control() { ' ' } else { c };
    let ellipsis = text.chars().nth(LONGEST).map(|_| '…');
    text.chars().take(LONGEST).map(visible).chain(ellipsis).collect()
}

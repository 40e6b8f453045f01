//! The messages that show a game: its public card, and each player's private boards.

use crate::game::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    /// The public message in the game's channel.
    Card,
    Board(Side, BoardKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoardKind {
    Dm,
    Ephemeral,
}

impl Slot {
    pub const ALL: [Self; 5] = [
        Self::Card,
        Self::Board(Side::Host, BoardKind::Dm),
        Self::Board(Side::Guest, BoardKind::Dm),
        Self::Board(Side::Host, BoardKind::Ephemeral),
        Self::Board(Side::Guest, BoardKind::Ephemeral),
    ];

    pub fn boards(side: Side) -> [Self; 2] {
        [BoardKind::Dm, BoardKind::Ephemeral].map(|kind| Self::Board(side, kind))
    }
}

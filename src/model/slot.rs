//! The messages that show a game: its public card, and each player's private boards.

use crate::game::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    /// The public message in the game's channel.
    Card,
    Board(Side, BoardKind),
    /// The challenge of a game that has moved to a thread. It links there, and shows the result.
    ThreadLink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoardKind {
    Dm,
    Ephemeral,
}

impl Slot {
    /// Those that follow every turn.
    pub const ALL: [Self; 5] = [
        Self::Card,
        Self::Board(Side::Host, BoardKind::Dm),
        Self::Board(Side::Guest, BoardKind::Dm),
        Self::Board(Side::Host, BoardKind::Ephemeral),
        Self::Board(Side::Guest, BoardKind::Ephemeral),
    ];

    /// A slot is stored by its place here.
    pub const ALL_AND_LINK: [Self; 6] = {
        let [card, a, b, c, d] = Self::ALL;
        [card, a, b, c, d, Self::ThreadLink]
    };

    pub fn is_ephemeral(self) -> bool {
        matches!(self, Self::Board(_, BoardKind::Ephemeral))
    }
}

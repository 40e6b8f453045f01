//! The messages that show a game.

use crate::game::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    /// The public message in the game's channel.
    Card,
    Board(Side, Privately),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Privately {
    Dm,
    Ephemeral,
}

impl Slot {
    pub const ALL: [Self; 5] = [
        Self::Card,
        Self::Board(Side::Host, Privately::Dm),
        Self::Board(Side::Guest, Privately::Dm),
        Self::Board(Side::Host, Privately::Ephemeral),
        Self::Board(Side::Guest, Privately::Ephemeral),
    ];

    pub fn boards(side: Side) -> [Self; 2] {
        [Privately::Dm, Privately::Ephemeral].map(|how| Self::Board(side, how))
    }
}

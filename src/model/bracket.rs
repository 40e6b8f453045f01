//! The pairings of a tournament, and their results. `league` makes them.

use serde::{Deserialize, Serialize};

use super::{ChannelId, GameId};
use crate::game::{BySide, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[default]
    Knockout,
    RoundRobin,
    Swiss,
}

impl Format {
    pub fn most_entrants(self) -> usize {
        if self == Self::RoundRobin { 12 } else { 64 }
    }
}

/// An entrant's place in the seeding, from 0 for the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seat(pub u8);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bracket {
    #[serde(default)]
    pub format: Format,
    /// A Swiss has only those that have begun.
    pub rounds: Vec<Vec<Tie>>,
    /// Entrants who have left. Each loses by walkover as soon as they have an opponent.
    pub withdrawn: Vec<Seat>,
    /// Who topped the final standings. A knockout has none.
    #[serde(default)]
    pub first: Option<Seat>,
}

/// Two entrants' meeting, of one game or several. It is not a draw. An empty seat is a bye, except
/// after a knockout's first round, where it is undecided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tie {
    pub seats: [Option<Seat>; 2],
    /// The one being played, or the one that decided the tie.
    pub game: Option<GameId>,
    pub winner: Option<Seat>,
    /// The games won so far.
    pub wins: BySide<u8>,
    /// Who fired first in the latest game.
    pub starter: Option<Side>,
    /// The thread of the latest game, and how many ships each side has sunk in it.
    pub thread: Option<ChannelId>,
    pub sunk: BySide<u8>,
}

impl Tie {
    pub fn between(one: Seat, other: Option<Seat>) -> Self {
        Self { seats: [Some(one), other], ..Self::default() }
    }

    /// The better seed is the host.
    pub fn sides(&self) -> Option<BySide<Seat>> {
        let [Some(one), Some(other)] = self.seats else { return None };
        Some(BySide { host: one.min(other), guest: one.max(other) })
    }

    pub fn has(&self, seat: Seat) -> bool {
        self.seats.contains(&Some(seat))
    }

    pub fn opponent_of(&self, seat: Seat) -> Option<Seat> {
        self.seats.into_iter().flatten().find(|&other| other != seat).filter(|_| self.has(seat))
    }

    pub fn game_in_play(&self) -> Option<GameId> {
        self.game.filter(|_| self.winner.is_none())
    }
}

impl Bracket {
    pub fn ties(&self) -> impl Iterator<Item = &Tie> + Clone {
        self.rounds.iter().flatten()
    }

    pub fn tie_of_game(&mut self, game: GameId) -> Option<&mut Tie> {
        self.rounds.iter_mut().flatten().find(|tie| tie.game_in_play() == Some(game))
    }

    /// Every entrant's, the best first.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        let first_round = self.rounds.iter().take(1).flatten();
        (0..first_round.flat_map(|tie| tie.seats).flatten().count() as u8).map(Seat)
    }

    pub fn champion(&self) -> Option<Seat> {
        match self.format {
            Format::Knockout => self.rounds.last()?.first()?.winner,
            Format::RoundRobin | Format::Swiss => self.first,
        }
    }

    /// The games that are being played.
    pub fn games(&self) -> impl Iterator<Item = GameId> {
        self.ties().filter_map(Tie::game_in_play)
    }

    pub fn game_of(&self, seat: Seat) -> Option<GameId> {
        self.ties().filter(|tie| tie.has(seat)).find_map(Tie::game_in_play)
    }

    pub fn is_still_in(&self, seat: Seat) -> bool {
        let lost = |tie: &Tie| tie.has(seat) && tie.winner.is_some_and(|winner| winner != seat);
        let is_knocked_out = self.format == Format::Knockout && self.ties().any(lost);
        !self.withdrawn.contains(&seat) && !is_knocked_out
    }

    /// The earliest round that is not decided, or else the last. The first is 0.
    pub fn present_round(&self) -> usize {
        let open = self.rounds.iter().position(|ties| ties.iter().any(|tie| tie.winner.is_none()));
        open.unwrap_or(self.rounds.len().saturating_sub(1))
    }

    /// A Swiss has as many as a knockout would, so that at most one player wins every tie.
    pub fn round_count(&self) -> usize {
        match self.format {
            Format::Swiss => self.seats().count().next_power_of_two().ilog2() as usize,
            Format::Knockout | Format::RoundRobin => self.rounds.len(),
        }
    }
}

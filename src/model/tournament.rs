//! A tournament: who is in it, on what terms, and how far it has got.

use serde::{Deserialize, Serialize};

use super::{
    Bracket, Format, GameId, MoveClock, Name, Place, PlayerId, Seat, Terms, ThreadKind, Timestamp,
    TournamentId,
};
use crate::game::Rules;

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub id: TournamentId,
    pub place: Place,
    pub organiser: PlayerId,
    /// By seat: in the order of joining, and from the start in the order of seeding.
    pub entrants: Vec<Entrant>,
    /// The language that the server has chosen.
    pub language: Option<String>,
    pub record: TournamentRecord,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub player: PlayerId,
    pub name: Option<Name>,
    pub locale: Option<String>,
    pub pings: bool,
}

/// What people can do about a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentAction {
    Join,
    Leave,
    Start,
    Cancel,
}

/// The part of a tournament that is stored as JSON. It names seats, never people.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TournamentRecord {
    pub version: u32,
    pub name: String,
    pub rules: Rules,
    pub terms: Terms,
    /// How long each game may take.
    pub round: MoveClock,
    /// Each player has half of that. The first release's tournaments end a game when it is up instead.
    #[serde(default)]
    pub shares_round: bool,
    #[serde(default)]
    pub format: Format,
    /// There is none if each tie is one game.
    #[serde(default)]
    pub best_of: Option<u8>,
    /// When it starts by itself.
    #[serde(default)]
    pub starts_at: Option<Timestamp>,
    pub server_locale: Option<String>,
    /// Whether the bot could make threads here when the tournament started.
    pub threads: bool,
    #[serde(default)]
    pub thread_kind: ThreadKind,
    /// There is none during the sign-up.
    pub bracket: Option<Bracket>,
    pub cancelled: bool,
    /// When the sign-up is cancelled, unless the tournament has started.
    #[serde(default)]
    pub lapses_at: Option<Timestamp>,
    /// It was cancelled because nobody started it in time, or too few had joined when it was to start.
    #[serde(default)]
    pub lapsed: bool,
}

impl Tournament {
    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        let index = self.entrants.iter().position(|entrant| entrant.player == player)?;
        Some(Seat(index as u8))
    }

    pub fn entrant(&self, seat: Seat) -> Option<&Entrant> {
        self.entrants.get(usize::from(seat.0))
    }

    pub fn champion(&self) -> Option<&Entrant> {
        self.entrant(self.record.bracket.as_ref()?.champion()?)
    }

    /// Whether a player has joined, and is not out.
    pub fn has_in_play(&self, player: PlayerId) -> bool {
        let is_in = |seat| self.record.bracket.as_ref().is_none_or(|it| it.is_still_in(seat));
        self.seat_of(player).is_some_and(is_in)
    }

    /// The game of this tournament that a player is in.
    pub fn game_of(&self, player: PlayerId) -> Option<GameId> {
        self.record.bracket.as_ref()?.game_of(self.seat_of(player)?)
    }

    /// When the timer loop must next look at the tournament.
    pub fn due_at(&self) -> Option<Timestamp> {
        self.record
            .starts_at
            .or(self.record.lapses_at)
            .filter(|_| self.is_open() && self.record.bracket.is_none())
    }

    pub fn is_open(&self) -> bool {
        !self.record.cancelled && self.champion().is_none()
    }
}

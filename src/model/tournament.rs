//! A knockout tournament: who is in it, on what terms, and how far it has got.

use serde::{Deserialize, Serialize};

use super::{
    Bracket, MoveClock, Name, Place, PlayerId, Seat, Terms, ThreadKind, Timer, Timestamp,
    TournamentId,
};
use crate::game::{Rules, Side};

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
    /// It was cancelled because nobody started it in time.
    #[serde(default)]
    pub lapsed: bool,
}

/// A game's part in a tournament. Its host is the better seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    pub tournament: TournamentId,
    pub name: String,
    /// How many rounds there are after this one.
    pub rounds_left: u32,
    /// The round's time limit.
    pub timer: Timer,
    /// The game is to be played in a thread that has not been made yet.
    pub wants_thread: bool,
    #[serde(default)]
    pub thread_kind: ThreadKind,
    /// Who advanced, once the game is over.
    pub goes_on: Option<Side>,
}

impl Tournament {
    pub const MOST_ENTRANTS: usize = 64;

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

    /// When the timer loop must next look at the tournament.
    pub fn due_at(&self) -> Option<Timestamp> {
        self.record.lapses_at.filter(|_| self.is_open() && self.record.bracket.is_none())
    }

    pub fn is_open(&self) -> bool {
        !self.record.cancelled && self.champion().is_none()
    }
}

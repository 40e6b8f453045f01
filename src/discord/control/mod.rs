//! What a button, a menu's option or a form does.
//!
//! An id carries all that its tap needs, so it outlives restarts. Ids are public, and those on
//! messages already sent must keep working: add new ids, and change none.

mod id;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use id::{MEASURES, PERIODS};

use crate::game::{Cell, Direction, ShipId, Side};
use crate::league::Table;
use crate::model::{GameId, PlayerId, TournamentAction, TournamentId, TurnRange};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Game(GameId, GameAction),
    Tournament(TournamentId, TournamentAction),
    /// Asks "are you sure?" before a tournament's action.
    Confirm(TournamentId, TournamentAction),
    Leaderboard {
        table: Table,
        page: u32,
    },
    History {
        player: PlayerId,
        page: u32,
    },
    /// The menu of channels in which games may be started.
    Channels,
    AnyChannel,
    ResetDefaults,
    EndSeason(u32),
    DeleteData,
    /// The option that is chosen is itself a control. The number tells a message's menus apart.
    Menu(u8),
    /// A disabled button that only shows something.
    Label,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameAction {
    Accept,
    Decline,
    Rematch,
    Replay,
    /// With a side, it is on a review and switches its heat map to that player.
    Review(Option<Side>),
    MyFleet,
    /// Shows the board of another game that is waiting for the player.
    NextGame,
    Shuffle,
    Ready {
        draft: u32,
    },
    Select(ShipId),
    Nudge(ShipId, Direction),
    Rotate(ShipId),
    /// The button that opens the form, and the form itself.
    TypeFleet,
    Key(KeyPress),
    Resign,
    /// Resigning before the first shot costs no rating. This is refused once a shot has been fired.
    ResignUnplayed,
    /// Shows this side's sea, on a board too big to show both.
    Peek(Side),
    OfferCallOff,
    AgreeCallOff,
    /// Says which game a command meant.
    Choose(GameCommand),
}

/// A button of the keypad. Each carries the turn that it was drawn for, so that a double tap cannot
/// spend a later one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeyPress {
    Aim(Aim),
    Fire(Aim),
    /// The button that opens the form for typing a salvo, and the form itself.
    Type(Aim),
}

impl KeyPress {
    pub fn aim(&self) -> &Aim {
        let (Self::Aim(aim) | Self::Fire(aim) | Self::Type(aim)) = self;
        aim
    }
}

/// The commands that act on one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameCommand {
    Place,
    Fire,
    Fleet,
    Resign,
}

/// What has been chosen so far for a turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aim {
    pub turn: usize,
    pub row: Option<u8>,
    /// The cells gathered for a salvo.
    pub cells: Vec<Cell>,
}

impl Aim {
    /// The last turn on a card with this keypad.
    pub fn turns_shown(&self) -> TurnRange {
        TurnRange::Turns(self.turn.saturating_sub(1), self.turn)
    }
}

/// What a player is in the middle of on one surface.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Focus {
    #[default]
    None,
    Ship(ShipId),
    Aim(Aim),
    /// The sea that is looked at, for one turn.
    Sea(Side, usize),
}

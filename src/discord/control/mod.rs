//! What a button, a menu's option or a form does.
//!
//! An id carries all that its tap needs, so it outlives restarts. Ids are public, and those on
//! messages already sent must keep working: add new ids, and change none.

mod parse;
#[cfg(test)]
mod tests;
mod words;
mod write;

use serde::{Deserialize, Serialize};

pub use words::{MEASURES, PERIODS};

use crate::game::{Cell, Direction, ShipId, Side};
use crate::league::Table;
use crate::model::{
    Day, GameId, Level, PlayerId, Ruling, SubjectId, Timestamp, TournamentAction, TournamentId,
    TurnRange,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Game(GameId, GameAction),
    Tournament(TournamentId, TournamentAction),
    Home(HomeAction),
    Daily(Day, DailyAction),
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
    /// The menu of channels for the daily post.
    DailyChannel,
    AnnouncementChannel,
    TurnOff(Feature),
    /// Asks whether the referee means it. As the answer to that question, it makes the ruling.
    Ruling(Ruling),
    /// A page of the list of rulings.
    Rulings(u32),
    Standings(TournamentId),
    ResetDefaults,
    EndSeason(u32),
    DeleteData,
    /// The option that is chosen is itself a control. The number tells a message's menus apart.
    Menu(u8),
    /// A disabled button that only shows something.
    Label,
    /// A disabled key. The number tells a message's keys apart.
    Disabled(u8),
    /// Answers a question that was asked at this time.
    Answer(Timestamp, Box<Control>),
    /// Closes a question, and does nothing.
    NeverMind,
}

impl Control {
    /// The game that it acts on, also as the answer to a question.
    pub fn game(&self) -> Option<GameId> {
        match self {
            Self::Game(id, _) => Some(*id),
            Self::Answer(_, control) => control.game(),
            _ => None,
        }
    }

    /// The game or tournament that it acts on.
    pub fn subject(&self) -> Option<SubjectId> {
        match *self {
            Self::Game(id, _) => Some(id.into()),
            Self::Tournament(id, _) | Self::Confirm(id, _) => Some(id.into()),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameAction {
    Accept,
    Decline,
    /// Withdraws one's own challenge, from the question that `/resign` asks.
    Withdraw,
    Rematch,
    Replay,
    /// With a side, it is on a review and switches its heat map to that player.
    Review(Option<Side>),
    ShareReplay,
    /// With the side whose heat map is shown.
    ShareReview(Side),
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
    /// Shows the keypad that sends a ship to a cell, with this row chosen.
    Sending(ShipId, Option<u8>),
    Send(ShipId, Cell),
    RotateWhileSending(ShipId),
    /// The button that opens the form, and the form itself.
    TypeFleet,
    Key(KeyPress),
    /// Asks the question that `/resign` asks, for a player who may have no commands.
    AskToResign,
    Resign,
    /// Resigning before the first shot costs no rating. This is refused once a shot has been fired.
    ResignUnplayed,
    /// Shows this side's sea, on a board too big to show both.
    Peek(Side),
    OfferCallOff,
    AgreeCallOff,
    WithdrawCallOff,
    /// Says which game a command meant.
    Choose(GameCommand),
}

/// A button of the home page, of the panel, or of a page that they lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HomeAction {
    /// Asks whom to challenge.
    Friend,
    /// The menu in which that person is picked.
    Challenge,
    Anyone,
    /// Posts a challenge to anyone, although others are waiting.
    PostChallenge,
    /// Asks which level to play.
    Computer,
    Solo(Level),
    Daily,
    Leaderboard,
    HowToPlay,
    Commands,
}

/// Something that an admin turns on by choosing a channel or a role for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    DailyPost,
    Announcements,
    Referees,
    ChampionRole,
}

/// A button of a day's puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DailyAction {
    /// Opens today's puzzle, whichever day's post it is on.
    Open,
    /// Shows the attempt that was begun on that day.
    Show,
    Key(KeyPress),
    Rules,
    Share,
}

/// A button of the keypad. Each carries the turn that it was drawn for, so that a double tap cannot
/// spend a later one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeyPress {
    /// Chooses a row, or none. On the first release's buttons, it also lists a salvo's cells so far.
    Aim(Aim),
    /// Adds a cell to those that wait for `Fire`.
    Add {
        turn: usize,
        cell: Cell,
    },
    Remove {
        turn: usize,
        cell: Cell,
    },
    Fire(Aim),
    /// The button that opens the form for typing a turn, and the form itself.
    Type(Aim),
    /// Does what another key does. Ids in a message must differ, so it also has a number.
    Shortcut(u8, Box<KeyPress>),
}

impl KeyPress {
    pub fn turn(&self) -> usize {
        match self {
            Self::Aim(aim) | Self::Fire(aim) | Self::Type(aim) => aim.turn,
            Self::Add { turn, .. } | Self::Remove { turn, .. } => *turn,
            Self::Shortcut(_, key) => key.turn(),
        }
    }

    /// The last turn on a card with this key.
    pub fn turns_shown(&self) -> TurnRange {
        TurnRange::Turns(self.turn().saturating_sub(1), self.turn())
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
    /// The cells that wait for `Fire`.
    pub cells: Vec<Cell>,
}

/// What a player is in the middle of on one surface.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Focus {
    #[default]
    None,
    Ship(ShipId),
    /// A ship that the keypad is to send somewhere, and the row that is chosen.
    Sending(ShipId, Option<u8>),
    /// The row that is chosen for a turn.
    Aim(Aim),
    /// The sea that is looked at, for one turn.
    Sea(Side, usize),
}

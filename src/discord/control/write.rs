//! A control as the text of an id.

use std::fmt;

use super::words::{
    DIRECTIONS, FEATURES, GAME_COMMANDS, HOME_ACTIONS, MEASURES, PERIODS, SIDES, TOURNAMENT_ACTIONS,
};
use super::{Aim, Control, DailyAction, GameAction, KeyPress};
use crate::league::Table;
use crate::model::Ruling;

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(game, action) => write!(f, "g:{game}:{action}"),
            Self::Tournament(id, action) => {
                write!(f, "t:{id}:{}", word(&TOURNAMENT_ACTIONS, action))
            }
            Self::Home(action) => write!(f, "home:{}", word(&HOME_ACTIONS, action)),
            Self::Daily(day, action) => write!(f, "d:{}:{action}", day.0),
            Self::Leaderboard { table: Table { by, period, season }, page } => {
                write!(f, "table:{}:{}:{page}", word(&MEASURES, by), word(&PERIODS, period))?;
                season.iter().try_for_each(|season| write!(f, ":{season}"))
            }
            Self::History { player, page } => write!(f, "history:{}:{page}", player.0),
            Self::Confirm(id, action) => {
                write!(f, "ask:{id}:{}", word(&TOURNAMENT_ACTIONS, action))
            }
            Self::AnyChannel => f.write_str("any-channel"),
            Self::Channels => f.write_str("channels"),
            Self::DailyChannel => f.write_str("post-channel"),
            Self::AnnouncementChannel => f.write_str("announcements"),
            Self::TurnOff(feature) => write!(f, "none:{}", word(&FEATURES, feature)),
            Self::Ruling(ruling) => match ruling {
                Ruling::VoidGame(game) => write!(f, "r:void:{game}"),
                Ruling::VoidPlayer(player) => write!(f, "r:void-all:{}", player.0),
                Ruling::Kick(tournament, player) => write!(f, "r:kick:{tournament}:{}", player.0),
                Ruling::Award(game, player) => write!(f, "r:award:{game}:{}", player.0),
                Ruling::Ban(player) => write!(f, "r:ban:{}", player.0),
                Ruling::Unban(player) => write!(f, "r:unban:{}", player.0),
            },
            Self::Rulings(page) => write!(f, "rulings:{page}"),
            Self::Standings(id) => write!(f, "standings:{id}"),
            Self::ResetDefaults => f.write_str("reset-defaults"),
            Self::EndSeason(season) => write!(f, "end-season:{season}"),
            Self::DeleteData => f.write_str("delete-data"),
            Self::Menu(number) => write!(f, "menu:{number}"),
            Self::Label => f.write_str("label"),
            Self::Disabled(number) => write!(f, "off:{number}"),
            Self::Answer(asked, control) => write!(f, "q:{}:{control}", asked.0),
            Self::NeverMind => f.write_str("never-mind"),
        }
    }
}

impl fmt::Display for GameAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Accept => f.write_str("accept"),
            Self::Decline => f.write_str("decline"),
            Self::Withdraw => f.write_str("withdraw"),
            Self::ShareReplay => f.write_str("share-replay"),
            Self::ShareReview(side) => write!(f, "share-review:{}", word(&SIDES, side)),
            Self::Rematch => f.write_str("rematch"),
            Self::Replay => f.write_str("replay"),
            Self::Review(None) => f.write_str("review"),
            Self::Review(Some(side)) => write!(f, "heat:{}", word(&SIDES, side)),
            Self::MyFleet => f.write_str("fleet"),
            Self::NextGame => f.write_str("next"),
            Self::Shuffle => f.write_str("shuffle"),
            Self::Ready { draft } => write!(f, "ready:{draft}"),
            Self::Select(ship) => write!(f, "select:{}", ship.0),
            Self::Nudge(ship, direction) => {
                write!(f, "nudge:{}:{}", ship.0, word(&DIRECTIONS, direction))
            }
            Self::Rotate(ship) => write!(f, "rotate:{}", ship.0),
            Self::Sending(ship, None) => write!(f, "sending:{}", ship.0),
            Self::Sending(ship, Some(row)) => write!(f, "sending-row:{}:{row}", ship.0),
            Self::Send(ship, cell) => write!(f, "send:{}:{cell}", ship.0),
            Self::RotateWhileSending(ship) => write!(f, "sending-rotate:{}", ship.0),
            Self::TypeFleet => f.write_str("type-fleet"),
            Self::Key(key) => key.fmt(f),
            Self::AskToResign => f.write_str("leave"),
            Self::Resign => f.write_str("resign"),
            Self::ResignUnplayed => f.write_str("unplayed"),
            Self::Peek(side) => write!(f, "peek:{}", word(&SIDES, side)),
            Self::OfferCallOff => f.write_str("call-off"),
            Self::AgreeCallOff => f.write_str("agree"),
            Self::WithdrawCallOff => f.write_str("withdraw-offer"),
            Self::Choose(command) => write!(f, "choose:{}", word(&GAME_COMMANDS, command)),
        }
    }
}

impl fmt::Display for DailyAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Open => f.write_str("open"),
            Self::Show => f.write_str("show"),
            Self::Key(key) => key.fmt(f),
            Self::Rules => f.write_str("rules"),
            Self::Share => f.write_str("share"),
        }
    }
}

impl fmt::Display for KeyPress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Add { turn, cell } => return write!(f, "add:{turn}:{cell}"),
            Self::Remove { turn, cell } => return write!(f, "remove:{turn}:{cell}"),
            Self::Shortcut(number, key) => return write!(f, "short:{number}:{key}"),
            Self::Aim(Aim { turn, row: Some(row), .. }) => write!(f, "row:{turn}:{row}")?,
            Self::Aim(aim) => write!(f, "aim:{}", aim.turn)?,
            Self::Fire(aim) => write!(f, "fire:{}", aim.turn)?,
            Self::Type(aim) => write!(f, "type-salvo:{}", aim.turn)?,
        }
        let (Self::Aim(aim) | Self::Fire(aim) | Self::Type(aim)) = self else { return Ok(()) };
        aim.cells.iter().try_for_each(|cell| write!(f, ":{cell}"))
    }
}

fn word<T: PartialEq>(words: &[(&'static str, T)], value: &T) -> &'static str {
    words.iter().find(|(_, other)| other == value).map_or("", |(word, _)| word)
}

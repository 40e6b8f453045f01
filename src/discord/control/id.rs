//! Controls as the text of an id, and back.

use std::fmt;
use std::str::{FromStr, Split};

use super::{Aim, Control, DailyAction, Feature, GameAction, GameCommand, HomeAction, KeyPress};
use crate::game::{Direction, ShipId, Side};
use crate::league::{Measure, Period, Table};
use crate::model::{Day, Level, PlayerId, Ruling, Timestamp, TournamentAction};

const DIRECTIONS: [(&str, Direction); 4] = [
    ("up", Direction::Up),
    ("down", Direction::Down),
    ("left", Direction::Left),
    ("right", Direction::Right),
];
const TOURNAMENT_ACTIONS: [(&str, TournamentAction); 4] = [
    ("join", TournamentAction::Join),
    ("leave", TournamentAction::Leave),
    ("start", TournamentAction::Start),
    ("cancel", TournamentAction::Cancel),
];
pub const MEASURES: [(&str, Measure); 5] = [
    ("rating", Measure::Rating),
    ("wins", Measure::Wins),
    ("accuracy", Measure::Accuracy),
    ("streak", Measure::Streak),
    ("daily", Measure::Daily),
];
pub const PERIODS: [(&str, Period); 4] = [
    ("season", Period::Season),
    ("month", Period::Month),
    ("week", Period::Week),
    ("all", Period::All),
];
const HOME_ACTIONS: [(&str, HomeAction); 12] = [
    ("friend", HomeAction::Friend),
    ("challenge", HomeAction::Challenge),
    ("anyone", HomeAction::Anyone),
    ("post", HomeAction::PostChallenge),
    ("computer", HomeAction::Computer),
    ("cadet", HomeAction::Solo(Level::Cadet)),
    ("captain", HomeAction::Solo(Level::Captain)),
    ("admiral", HomeAction::Solo(Level::Admiral)),
    ("leaderboard", HomeAction::Leaderboard),
    ("daily", HomeAction::Daily),
    ("how", HomeAction::HowToPlay),
    ("commands", HomeAction::Commands),
];
const FEATURES: [(&str, Feature); 4] = [
    ("daily", Feature::DailyPost),
    ("announcements", Feature::Announcements),
    ("referees", Feature::Referees),
    ("champion", Feature::ChampionRole),
];
const SIDES: [(&str, Side); 2] = [("host", Side::Host), ("guest", Side::Guest)];
const GAME_COMMANDS: [(&str, GameCommand); 4] = [
    ("place", GameCommand::Place),
    ("fire", GameCommand::Fire),
    ("fleet", GameCommand::Fleet),
    ("resign", GameCommand::Resign),
];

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

impl Control {
    pub fn parse(id: &str) -> Option<Self> {
        let mut parts = Parts(id.split(':'));
        let control = match parts.0.next()? {
            "q" => {
                let (asked, kind) = (Timestamp(parts.next()?), parts.0.next()?);
                Self::Answer(asked, Box::new(parts.control(kind)?))
            }
            kind => parts.control(kind)?,
        };
        parts.0.next().is_none().then_some(control)
    }
}

struct Parts<'a>(Split<'a, char>);

impl Parts<'_> {
    fn control(&mut self, kind: &str) -> Option<Control> {
        Some(match kind {
            "g" => Control::Game(self.next()?, self.action()?),
            "t" => Control::Tournament(self.next()?, self.one_of(&TOURNAMENT_ACTIONS)?),
            "home" => Control::Home(self.one_of(&HOME_ACTIONS)?),
            "d" => Control::Daily(Day(self.next()?), self.daily_action()?),
            "table" => {
                let (by, period, page) =
                    (self.one_of(&MEASURES)?, self.one_of(&PERIODS)?, self.next()?);
                let season = self.0.next().map(str::parse).transpose().ok()?;
                Control::Leaderboard { table: Table { by, period, season }, page }
            }
            "history" => Control::History { player: PlayerId(self.next()?), page: self.next()? },
            "ask" => Control::Confirm(self.next()?, self.one_of(&TOURNAMENT_ACTIONS)?),
            "any-channel" => Control::AnyChannel,
            "channels" => Control::Channels,
            "post-channel" => Control::DailyChannel,
            "announcements" => Control::AnnouncementChannel,
            "none" => Control::TurnOff(self.one_of(&FEATURES)?),
            "r" => Control::Ruling(self.ruling()?),
            "rulings" => Control::Rulings(self.next()?),
            "standings" => Control::Standings(self.next()?),
            "reset-defaults" => Control::ResetDefaults,
            "end-season" => Control::EndSeason(self.next()?),
            "delete-data" => Control::DeleteData,
            "menu" => Control::Menu(self.next()?),
            "label" => Control::Label,
            "off" => Control::Disabled(self.next()?),
            "never-mind" => Control::NeverMind,
            _ => return None,
        })
    }

    fn action(&mut self) -> Option<GameAction> {
        Some(match self.0.next()? {
            "accept" => GameAction::Accept,
            "withdraw" => GameAction::Withdraw,
            "share-replay" => GameAction::ShareReplay,
            "share-review" => GameAction::ShareReview(self.one_of(&SIDES)?),
            "decline" => GameAction::Decline,
            "rematch" => GameAction::Rematch,
            "fleet" => GameAction::MyFleet,
            "next" => GameAction::NextGame,
            "replay" => GameAction::Replay,
            "review" => GameAction::Review(None),
            "heat" => GameAction::Review(Some(self.one_of(&SIDES)?)),
            "shuffle" => GameAction::Shuffle,
            "ready" => GameAction::Ready { draft: self.next()? },
            "select" => GameAction::Select(ShipId(self.next()?)),
            "nudge" => GameAction::Nudge(ShipId(self.next()?), self.one_of(&DIRECTIONS)?),
            "rotate" => GameAction::Rotate(ShipId(self.next()?)),
            "sending" => GameAction::Sending(ShipId(self.next()?), None),
            "sending-row" => GameAction::Sending(ShipId(self.next()?), Some(self.next()?)),
            "send" => GameAction::Send(ShipId(self.next()?), self.next()?),
            "sending-rotate" => GameAction::RotateWhileSending(ShipId(self.next()?)),
            "type-fleet" => GameAction::TypeFleet,
            "leave" => GameAction::AskToResign,
            "resign" => GameAction::Resign,
            "unplayed" => GameAction::ResignUnplayed,
            "peek" => GameAction::Peek(self.one_of(&SIDES)?),
            "call-off" => GameAction::OfferCallOff,
            "agree" => GameAction::AgreeCallOff,
            "withdraw-offer" => GameAction::WithdrawCallOff,
            "choose" => GameAction::Choose(self.one_of(&GAME_COMMANDS)?),
            kind => GameAction::Key(self.key_or_shortcut(kind)?),
        })
    }

    fn ruling(&mut self) -> Option<Ruling> {
        Some(match self.0.next()? {
            "void" => Ruling::VoidGame(self.next()?),
            "void-all" => Ruling::VoidPlayer(PlayerId(self.next()?)),
            "kick" => Ruling::Kick(self.next()?, PlayerId(self.next()?)),
            "award" => Ruling::Award(self.next()?, PlayerId(self.next()?)),
            "ban" => Ruling::Ban(PlayerId(self.next()?)),
            "unban" => Ruling::Unban(PlayerId(self.next()?)),
            _ => return None,
        })
    }

    fn daily_action(&mut self) -> Option<DailyAction> {
        Some(match self.0.next()? {
            "open" => DailyAction::Open,
            "show" => DailyAction::Show,
            "rules" => DailyAction::Rules,
            "share" => DailyAction::Share,
            kind => DailyAction::Key(self.key_or_shortcut(kind)?),
        })
    }

    fn key_or_shortcut(&mut self, kind: &str) -> Option<KeyPress> {
        if kind != "short" {
            return self.key(kind);
        }
        let (number, kind) = (self.next()?, self.0.next()?);
        Some(KeyPress::Shortcut(number, Box::new(self.key(kind)?)))
    }

    fn key(&mut self, kind: &str) -> Option<KeyPress> {
        Some(match kind {
            "aim" => KeyPress::Aim(self.aim(false)?),
            "row" => KeyPress::Aim(self.aim(true)?),
            "add" => KeyPress::Add { turn: self.next()?, cell: self.next()? },
            "remove" => KeyPress::Remove { turn: self.next()?, cell: self.next()? },
            "fire" => KeyPress::Fire(self.aim(false)?),
            "type-salvo" => KeyPress::Type(self.aim(false)?),
            _ => return None,
        })
    }

    fn next<T: FromStr>(&mut self) -> Option<T> {
        self.0.next()?.parse().ok()
    }

    fn one_of<T: Copy>(&mut self, words: &[(&str, T)]) -> Option<T> {
        let part = self.0.next()?;
        words.iter().find(|(word, _)| *word == part).map(|&(_, value)| value)
    }

    fn aim(&mut self, with_row: bool) -> Option<Aim> {
        let turn = self.next()?;
        let row = if with_row { Some(self.next()?) } else { None };
        let cells = self.0.by_ref().map(|cell| cell.parse().ok()).collect::<Option<_>>()?;
        Some(Aim { turn, row, cells })
    }
}

fn word<T: PartialEq>(words: &[(&'static str, T)], value: &T) -> &'static str {
    words.iter().find(|(_, other)| other == value).map_or("", |(word, _)| word)
}

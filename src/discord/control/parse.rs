//! Reading a control from the text of an id.

use std::str::{FromStr, Split};

use super::words::{
    DIRECTIONS, FEATURES, GAME_COMMANDS, HOME_ACTIONS, MEASURES, PERIODS, SIDES, TOURNAMENT_ACTIONS,
};
use super::{Aim, Control, DailyAction, GameAction, KeyPress};
use crate::game::ShipId;
use crate::league::Table;
use crate::model::{Day, PlayerId, Ruling, Timestamp};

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

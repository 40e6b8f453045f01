//! The words that stand for values in an id.

use super::{Feature, GameCommand, HomeAction};
use crate::game::{Direction, Side};
use crate::league::{Measure, Period};
use crate::model::{Level, TournamentAction};

pub const DIRECTIONS: [(&str, Direction); 4] = [
    ("up", Direction::Up),
    ("down", Direction::Down),
    ("left", Direction::Left),
    ("right", Direction::Right),
];
pub const TOURNAMENT_ACTIONS: [(&str, TournamentAction); 4] = [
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
pub const HOME_ACTIONS: [(&str, HomeAction); 12] = [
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
pub const FEATURES: [(&str, Feature); 4] = [
    ("daily", Feature::DailyPost),
    ("announcements", Feature::Announcements),
    ("referees", Feature::Referees),
    ("champion", Feature::ChampionRole),
];
pub const SIDES: [(&str, Side); 2] = [("host", Side::Host), ("guest", Side::Guest)];
pub const GAME_COMMANDS: [(&str, GameCommand); 4] = [
    ("place", GameCommand::Place),
    ("fire", GameCommand::Fire),
    ("fleet", GameCommand::Fleet),
    ("resign", GameCommand::Resign),
];

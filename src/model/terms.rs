//! What a challenge proposes besides the rules.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::{BadRules, Hits, Preset, RuleOptions, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    #[default]
    Pegs,
    Paper,
    Text,
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Cadet,
    #[default]
    Captain,
    Admiral,
}

/// How turns are shown in the channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shots {
    /// Every turn stays in the channel, up to ten on one card.
    #[default]
    Post,
    /// One card shows the last few turns.
    Quiet,
    /// As `Post`, in a thread if one can be made.
    Thread,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub clock: MoveClock,
    #[serde(default)]
    pub bank: Bank,
    pub style: Style,
    pub shots: Shots,
    /// What the challenger wished. Whether the game is rated is settled at `Accept`.
    pub rated: bool,
    /// The fleet is not the preset's.
    pub own_fleet: bool,
}

/// Why a game does not count in the tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unrated {
    ByChoice,
    OwnFleet,
    SmallBoard,
    /// The pair have played enough rated games for one day.
    #[serde(rename = "enough")]
    DailyLimit,
    /// It is played where the bot is not a member.
    Outside,
    /// A referee has voided it. That is stored with its results, and never in its record.
    Voided,
}

impl Terms {
    const SMALLEST_RATED_BOARD: u8 = 7;

    /// What keeps a game unrated whoever plays it.
    pub fn unrated(self, rules: &Rules) -> Option<Unrated> {
        let small = rules.size().get() < Self::SMALLEST_RATED_BOARD;
        let causes = [
            (!self.rated, Unrated::ByChoice),
            (self.own_fleet, Unrated::OwnFleet),
            (small, Unrated::SmallBoard),
        ];
        causes.into_iter().find_map(|(holds, cause)| holds.then_some(cause))
    }
}

/// The time for one move, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct MoveClock(u32);

impl MoveClock {
    const DAY: u32 = 24 * 60 * 60;
    const SECONDS: RangeInclusive<u32> = 10..=7 * Self::DAY;

    pub const BLITZ: Self = Self(30);
    pub const EVENING: Self = Self(5 * 60);
    pub const DAILY: Self = Self(Self::DAY);

    pub fn new(time: Duration) -> Option<Self> {
        time.as_secs().try_into().ok().filter(|seconds| Self::SECONDS.contains(seconds)).map(Self)
    }

    /// A quarter of this time, but no less than the shortest clock.
    pub fn quarter(self) -> Self {
        Self((self.0 / 4).max(*Self::SECONDS.start()))
    }

    pub fn get(self) -> Duration {
        Duration::from_secs(self.0.into())
    }
}

impl TryFrom<u32> for MoveClock {
    type Error = &'static str;

    fn try_from(seconds: u32) -> Result<Self, Self::Error> {
        Self::new(Duration::from_secs(seconds.into())).ok_or("not a clock")
    }
}

impl Default for MoveClock {
    fn default() -> Self {
        Self::DAILY
    }
}

/// The spare time that each player starts with, if any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u32", into = "u32")]
pub struct Bank(pub Option<MoveClock>);

impl Bank {
    pub fn get(self) -> Duration {
        self.0.map_or(Duration::ZERO, MoveClock::get)
    }
}

/// Stored as seconds, so that a server's default can be 0 as well as unset.
impl From<u32> for Bank {
    fn from(seconds: u32) -> Self {
        Self(MoveClock::try_from(seconds).ok())
    }
}

impl From<Bank> for u32 {
    fn from(bank: Bank) -> Self {
        bank.get().as_secs() as u32
    }
}

/// What someone chose about a game. The rest is left to the preset and the defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameOptions {
    pub rules: Option<Preset>,
    pub size: Option<u8>,
    pub fleet: Option<Vec<u8>>,
    pub hits: Option<Hits>,
    pub touching: Option<bool>,
    pub extra_shot: Option<bool>,
    pub clock: Option<MoveClock>,
    pub bank: Option<Bank>,
    pub style: Option<Style>,
    pub shots: Option<Shots>,
}

impl GameOptions {
    pub fn rules(&self) -> Result<Rules, BadRules> {
        let Self { rules, size, fleet, hits, touching, extra_shot, .. } = self.clone();
        let preset = rules.unwrap_or_default();
        Rules::new(&RuleOptions { preset, size, fleet, hits, touching, extra_shot })
    }

    /// These choices, with `defaults` for the rest. If a preset is named, none of the default rules
    /// apply.
    pub fn over(self, defaults: &Self) -> Self {
        let rules = if self.rules.is_some() { Self::default() } else { defaults.clone() };
        Self {
            rules: self.rules.or(rules.rules),
            size: self.size.or(rules.size),
            fleet: self.fleet.or(rules.fleet),
            hits: self.hits.or(rules.hits),
            touching: self.touching.or(rules.touching),
            extra_shot: self.extra_shot.or(rules.extra_shot),
            clock: self.clock.or(defaults.clock),
            bank: self.bank.or(defaults.bank),
            style: self.style.or(defaults.style),
            shots: self.shots.or(defaults.shots),
        }
    }

    pub fn terms(&self, rated: bool) -> Terms {
        let preset = self.rules.unwrap_or_default();
        Terms {
            own_fleet: self.fleet.as_ref().is_some_and(|fleet| !preset.has_fleet(fleet)),
            clock: self.clock.unwrap_or_default(),
            bank: self.bank.unwrap_or_default(),
            style: self.style.unwrap_or_default(),
            shots: self.shots.unwrap_or_default(),
            rated,
        }
    }
}

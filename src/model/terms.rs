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

/// How the channel hears of turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shots {
    /// Each turn is a new message.
    #[default]
    Post,
    /// The card is edited in place.
    Quiet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub clock: MoveClock,
    pub style: Style,
    pub shots: Shots,
    pub rated: bool,
}

/// The time for one move, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveClock(u32);

impl MoveClock {
    const DAY: u32 = 24 * 60 * 60;
    const SECONDS: RangeInclusive<u32> = 10..=7 * Self::DAY;

    pub fn new(time: Duration) -> Option<Self> {
        time.as_secs().try_into().ok().filter(|seconds| Self::SECONDS.contains(seconds)).map(Self)
    }

    pub fn get(self) -> Duration {
        Duration::from_secs(self.0.into())
    }
}

impl Default for MoveClock {
    fn default() -> Self {
        Self(Self::DAY)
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
    pub style: Option<Style>,
    pub shots: Option<Shots>,
}

impl GameOptions {
    pub fn rules(&self) -> Result<Rules, BadRules> {
        let Self { rules, size, fleet, hits, touching, extra_shot, .. } = self.clone();
        Rules::new(&RuleOptions {
            preset: rules.unwrap_or_default(),
            size,
            fleet,
            hits,
            touching,
            extra_shot,
        })
    }

    pub fn terms(&self, rated: bool) -> Terms {
        Terms {
            clock: self.clock.unwrap_or_default(),
            style: self.style.unwrap_or_default(),
            shots: self.shots.unwrap_or_default(),
            rated,
        }
    }
}

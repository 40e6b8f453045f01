//! The rules of one game, as data, and the presets and options that they are made from.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Berth, Ship, ShipId, Size, deal};

/// Whether a hit names the ship. A sinking always does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hits {
    Named,
    Plain,
}

/// What one turn is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Firing {
    Single,
    /// One shot, and another turn after a hit.
    Again,
    /// One shot for each own ship afloat, all called before any is answered.
    Salvo,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preset {
    #[default]
    Classic,
    Salvo,
    Quick,
    Russian,
    German,
}

impl Preset {
    pub const ALL: [Self; 5] =
        [Self::Classic, Self::Salvo, Self::Quick, Self::Russian, Self::German];

    /// Whether these are the preset's own lengths, in any order.
    pub fn has_fleet(self, lengths: &[u8]) -> bool {
        let mut lengths = lengths.to_vec();
        lengths.sort_unstable_by(|one, other| other.cmp(one));
        lengths == self.terms().fleet
    }

    fn terms(self) -> Terms {
        let classic = Terms {
            size: 10,
            fleet: vec![5, 4, 3, 3, 2],
            hits: Hits::Named,
            touching: true,
            firing: Firing::Single,
        };
        let continental = |fleet| Terms {
            size: 10,
            fleet,
            hits: Hits::Plain,
            touching: false,
            firing: Firing::Again,
        };
        match self {
            Self::Classic => classic,
            Self::Salvo => Terms { firing: Firing::Salvo, ..classic },
            Self::Quick => Terms { size: 7, fleet: vec![4, 3, 2], ..classic },
            Self::Russian => continental(vec![4, 3, 3, 2, 2, 2, 1, 1, 1, 1]),
            Self::German => continental(vec![5, 4, 4, 3, 3, 3, 2, 2, 2, 2]),
        }
    }
}

/// A preset, and what a challenger changes about it.
#[derive(Clone, Debug, Default)]
pub struct RuleOptions {
    pub preset: Preset,
    pub size: Option<u8>,
    pub fleet: Option<Vec<u8>>,
    pub hits: Option<Hits>,
    pub touching: Option<bool>,
    pub extra_shot: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRules {
    #[error("a board is 5 to 26 cells wide")]
    Size,
    #[error("a fleet has 1 to 15 ships")]
    ShipCount,
    #[error("a ship is 1 to 5 cells long")]
    ShipLength,
    #[error("the fleet does not fit on the board")]
    TooTight,
    #[error("a salvo cannot earn an extra shot")]
    SalvoWithExtraShot,
}

/// Rules that can be played by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Terms", try_from = "Terms")]
pub struct Rules {
    size: Size,
    ships: Vec<Ship>,
    hits: Hits,
    touching: bool,
    firing: Firing,
}

impl Rules {
    pub const SHIP_COUNT: RangeInclusive<usize> = 1..=15;
    pub const SHIP_LENGTH: RangeInclusive<u8> = 1..=5;

    pub fn new(options: &RuleOptions) -> Result<Self, BadRules> {
        let preset = options.preset.terms();
        let rules = Self::try_from(Terms {
            size: options.size.unwrap_or(preset.size),
            fleet: options.fleet.clone().unwrap_or(preset.fleet),
            hits: options.hits.unwrap_or(preset.hits),
            touching: options.touching.unwrap_or(preset.touching),
            firing: match (preset.firing, options.extra_shot) {
                (Firing::Salvo, Some(true)) => return Err(BadRules::SalvoWithExtraShot),
                (firing @ Firing::Salvo, _) | (firing, None) => firing,
                (_, Some(true)) => Firing::Again,
                (_, Some(false)) => Firing::Single,
            },
        })?;
        if deal::is_possible(&rules) { Ok(rules) } else { Err(BadRules::TooTight) }
    }

    /// The preset that these rules are, unchanged.
    pub fn preset(&self) -> Option<Preset> {
        let terms = Terms::from(self.clone());
        Preset::ALL.into_iter().find(|preset| preset.terms() == terms)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Each player's ships, longest first.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    pub fn ship(&self, id: ShipId) -> Option<Ship> {
        self.ships.get(id.index()).copied()
    }

    pub fn hits(&self) -> Hits {
        self.hits
    }

    pub fn touching(&self) -> bool {
        self.touching
    }

    pub fn firing(&self) -> Firing {
        self.firing
    }

    /// Whether two ships may not lie like this.
    pub fn clash(&self, one: Berth, other: Berth) -> bool {
        one.distance(other) <= u8::from(!self.touching)
    }
}

/// Rules as they are stored: spelled out, so that changing a preset changes no old game.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Terms {
    size: u8,
    fleet: Vec<u8>,
    hits: Hits,
    touching: bool,
    firing: Firing,
}

impl TryFrom<Terms> for Rules {
    type Error = BadRules;

    fn try_from(Terms { size, fleet, hits, touching, firing }: Terms) -> Result<Self, BadRules> {
        let size = Size::new(size).ok_or(BadRules::Size)?;
        if !Self::SHIP_COUNT.contains(&fleet.len()) {
            return Err(BadRules::ShipCount);
        }
        if !fleet.iter().all(|length| Self::SHIP_LENGTH.contains(length)) {
            return Err(BadRules::ShipLength);
        }
        Ok(Self { size, ships: Ship::muster(&fleet), hits, touching, firing })
    }
}

impl From<Rules> for Terms {
    fn from(Rules { size, ships, hits, touching, firing }: Rules) -> Self {
        let fleet = ships.into_iter().map(Ship::length).collect();
        Self { size: size.get(), fleet, hits, touching, firing }
    }
}

//! The rules of one game, as data.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Berth, Ship, ShipId, Size};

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

/// Validated rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "RuleSpec", try_from = "RuleSpec")]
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

    pub(super) fn ships_of_length(&self, length: u8) -> impl Iterator<Item = Ship> {
        self.ships.iter().copied().filter(move |ship| ship.length() == length)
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

    /// Whether two berths overlap, or touch where the rules forbid it.
    pub fn clash(&self, one: Berth, other: Berth) -> bool {
        one.distance(other) <= u8::from(!self.touching)
    }

    /// Every berth of this length that clashes with none of the `taken` ones.
    pub fn free_berths(&self, length: u8, taken: &[Berth]) -> Vec<Berth> {
        let is_free = |&berth: &Berth| taken.iter().all(|&other| !self.clash(berth, other));
        Berth::all(self.size, length).filter(is_free).collect()
    }
}

/// Unvalidated rules, as they are stored. Every field is written out, so that changing a preset
/// changes no old game.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct RuleSpec {
    pub size: u8,
    pub fleet: Vec<u8>,
    pub hits: Hits,
    pub touching: bool,
    pub firing: Firing,
}

impl TryFrom<RuleSpec> for Rules {
    type Error = BadRules;

    fn try_from(spec: RuleSpec) -> Result<Self, BadRules> {
        let RuleSpec { size, fleet, hits, touching, firing } = spec;
        let size = Size::new(size).ok_or(BadRules::Size)?;
        if !Self::SHIP_COUNT.contains(&fleet.len()) {
            return Err(BadRules::ShipCount);
        }
        if !fleet.iter().all(|length| Self::SHIP_LENGTH.contains(length)) {
            return Err(BadRules::ShipLength);
        }
        Ok(Self { size, ships: Ship::fleet_from_lengths(&fleet), hits, touching, firing })
    }
}

impl From<Rules> for RuleSpec {
    fn from(Rules { size, ships, hits, touching, firing }: Rules) -> Self {
        let fleet = ships.into_iter().map(Ship::length).collect();
        Self { size: size.get(), fleet, hits, touching, firing }
    }
}

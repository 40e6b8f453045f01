//! A valid fleet, and the reasons why a placement can be invalid.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Berth, Rules, Ship};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misplaced {
    #[error("not one berth for each ship")]
    Incomplete,
    #[error("a berth is not as long as its ship")]
    WrongLength(Ship),
    #[error("a ship is off the board")]
    OffBoard(Ship),
    #[error("two ships overlap")]
    Overlap(Ship, Ship),
    #[error("two ships touch")]
    Touch(Ship, Ship),
    #[error("a ship has nowhere to go")]
    Blocked(Ship),
    #[error("no room is left for the other ships")]
    NoRoom,
}

/// A berth for each ship, in the fleet's order. [`GameState`](super::GameState) validates it again,
/// so a deserialised fleet need not be trusted.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fleet(Vec<Berth>);

impl Fleet {
    pub fn new(rules: &Rules, berths: Vec<Berth>) -> Result<Self, Misplaced> {
        let fleet = Self(berths);
        fleet.check(rules).map(|()| fleet)
    }

    pub(super) fn check(&self, rules: &Rules) -> Result<(), Misplaced> {
        if self.0.len() != rules.ships().len() {
            return Err(Misplaced::Incomplete);
        }
        check(rules, &self.ships(rules).collect::<Vec<_>>())
    }

    pub(super) fn ships(&self, rules: &Rules) -> impl Iterator<Item = (Ship, Berth)> {
        rules.ships().iter().copied().zip(self.0.iter().copied())
    }
}

/// Hides the berths, so that a log line cannot leak a fleet.
impl fmt::Debug for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Fleet(..)")
    }
}

/// Checks some or all of a fleet's ships against the board and each other.
pub(super) fn check(rules: &Rules, ships: &[(Ship, Berth)]) -> Result<(), Misplaced> {
    for (index, &(ship, berth)) in ships.iter().enumerate() {
        if berth.length() != ship.length() {
            return Err(Misplaced::WrongLength(ship));
        }
        if !berth.is_on(rules.size()) {
            return Err(Misplaced::OffBoard(ship));
        }
        ships[..index].iter().try_for_each(|&other| check_apart(rules, other, (ship, berth)))?;
    }
    Ok(())
}

pub(super) fn check_apart(
    rules: &Rules,
    (one, here): (Ship, Berth),
    (other, there): (Ship, Berth),
) -> Result<(), Misplaced> {
    match rules.clash(here, there) {
        true if here.distance(there) == 0 => Err(Misplaced::Overlap(one, other)),
        true => Err(Misplaced::Touch(one, other)),
        false => Ok(()),
    }
}

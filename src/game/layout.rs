//! A player's draft of their fleet, which they change until they are ready.

use std::fmt;
use std::iter::successors;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Berth, Direction, Fleet, Misplaced, Rules, Ship, ShipId, deal, fleet};

/// A berth for each ship, in the fleet's order. A change that is refused changes nothing.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    berths: Vec<Berth>,
    /// The ships that the player has placed. The others were dealt, and move aside for typed ones.
    placed: Vec<ShipId>,
}

impl Layout {
    pub fn deal(rules: &Rules, rng: &mut impl Rng) -> Result<Self, Misplaced> {
        let berths = deal::fleet(rules, rng).ok_or(Misplaced::NoRoom)?;
        Ok(Self { berths, placed: Vec::new() })
    }

    pub fn to_fleet(&self, rules: &Rules) -> Result<Fleet, Misplaced> {
        Fleet::new(rules, self.berths.clone())
    }

    /// Moves a ship to the next free berth in a direction, over any ships in the way.
    pub fn nudge(
        &mut self,
        rules: &Rules,
        ship: Ship,
        direction: Direction,
    ) -> Result<(), Misplaced> {
        let step = |berth: &Berth| berth.step(direction).filter(|next| next.is_on(rules.size()));
        let next = step(&self.berth(ship)?).ok_or(Misplaced::OffBoard(ship))?;
        let free = successors(Some(next), step).find(|&berth| self.is_free(rules, ship, berth));
        self.move_ship(ship, free.ok_or(Misplaced::Blocked(ship))?);
        Ok(())
    }

    /// Turns a ship about its first cell, or as near to that as there is room.
    pub fn rotate(&mut self, rules: &Rules, ship: Ship) -> Result<(), Misplaced> {
        let now = self.berth(ship)?;
        let displacement = |berth: &Berth| {
            let (from, to) = (now.first(), berth.first());
            from.row().abs_diff(to.row()) + from.column().abs_diff(to.column())
        };
        let turned = Berth::all(rules.size(), ship.length())
            .filter(|berth| ship.length() == 1 || berth.heading() != now.heading())
            .filter(|&berth| self.is_free(rules, ship, berth))
            .min_by_key(displacement);
        self.move_ship(ship, turned.ok_or(Misplaced::Blocked(ship))?);
        Ok(())
    }

    /// Puts ships exactly where they were typed. Dealt ships that are in the way move aside.
    pub fn place(
        &mut self,
        rules: &Rules,
        typed: &[(Ship, Berth)],
        rng: &mut impl Rng,
    ) -> Result<(), Misplaced> {
        let (mut fixed, mut dealt): (Vec<_>, Vec<_>) = self
            .ships(rules)
            .filter(|(ship, _)| typed.iter().all(|(other, _)| other != ship))
            .partition(|(ship, _)| self.placed.contains(&ship.id));
        fixed.extend_from_slice(typed);
        fleet::check(rules, &fixed)?;

        dealt.retain(|&(_, berth)| typed.iter().all(|&(_, other)| !rules.clash(berth, other)));
        dealt.extend_from_slice(&fixed);
        let berths = deal::around(rules, &dealt, rng)
            .or_else(|| deal::around(rules, &fixed, rng))
            .ok_or(Misplaced::NoRoom)?;
        // Catches a ship that is given twice, or is not of this fleet.
        Fleet::new(rules, berths.clone())?;
        self.berths = berths;
        self.placed = fixed.iter().map(|(ship, _)| ship.id).collect();
        Ok(())
    }

    /// Skips any ship whose stored berth is invalid, so that no view shows it and
    /// [`place`](Self::place) deals it again.
    pub(super) fn ships(&self, rules: &Rules) -> impl Iterator<Item = (Ship, Berth)> {
        let mut valid = Vec::new();
        for (&ship, &berth) in rules.ships().iter().zip(&self.berths) {
            valid.push((ship, berth));
            if fleet::check(rules, &valid).is_err() {
                valid.pop();
            }
        }
        valid.into_iter()
    }

    fn berth(&self, ship: Ship) -> Result<Berth, Misplaced> {
        self.berths.get(ship.id.index()).copied().ok_or(Misplaced::Incomplete)
    }

    fn is_free(&self, rules: &Rules, ship: Ship, berth: Berth) -> bool {
        let mut ships = rules.ships().iter().zip(&self.berths);
        ships.all(|(&other, &at)| other == ship || !rules.clash(berth, at))
    }

    fn move_ship(&mut self, ship: Ship, berth: Berth) {
        self.berths[ship.id.index()] = berth;
        if !self.placed.contains(&ship.id) {
            self.placed.push(ship.id);
        }
    }
}

/// Hides the berths, so that a log line cannot leak a fleet.
impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Layout(..)")
    }
}

//! A player's draft of their fleet, which they change until they are ready.

use std::fmt;
use std::iter::successors;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Berth, Cell, Direction, Fleet, Heading, Misplaced, Rules, Ship, ShipId, deal, fleet};

/// A berth for each ship, in the fleet's order. A change that is refused changes nothing.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    berths: Vec<Berth>,
    /// The ships that the player has placed. The others were dealt, and move aside for typed ones.
    placed: Vec<ShipId>,
}

/// Where one ship of a draft can go. It tells of the others, so it is for their owner alone.
#[derive(Clone, Default)]
pub struct ShipMoves {
    pub directions: Vec<Direction>,
    pub can_rotate: bool,
    /// Those that it can be sent to.
    pub cells: Vec<Cell>,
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
        self.nudged(rules, ship, direction).map(|berth| self.move_ship(ship, berth))
    }

    /// Turns a ship about its first cell, or as near to that as there is room.
    pub fn rotate(&mut self, rules: &Rules, ship: Ship) -> Result<(), Misplaced> {
        self.rotated(rules, ship).map(|berth| self.move_ship(ship, berth))
    }

    /// Lays a ship over a cell. Dealt ships that are in the way move aside.
    pub fn send(
        &mut self,
        rules: &Rules,
        ship: Ship,
        cell: Cell,
        rng: &mut impl Rng,
    ) -> Result<(), Misplaced> {
        self.place(rules, &[(ship, self.sent(rules, ship, cell)?)], rng)
    }

    /// Which changes to one ship would be allowed.
    pub fn moves(&self, rules: &Rules, ship: Ship) -> ShipMoves {
        let can_go = |&way: &Direction| self.nudged(rules, ship, way).is_ok();
        ShipMoves {
            directions: Direction::ALL.into_iter().filter(can_go).collect(),
            can_rotate: ship.length() > 1 && self.rotated(rules, ship).is_ok(),
            cells: rules.size().cells().filter(|&to| self.sent(rules, ship, to).is_ok()).collect(),
        }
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

    fn nudged(&self, rules: &Rules, ship: Ship, direction: Direction) -> Result<Berth, Misplaced> {
        let step = |berth: &Berth| berth.step(direction).filter(|next| next.is_on(rules.size()));
        let next = step(&self.berth(ship)?).ok_or(Misplaced::OffBoard(ship))?;
        self.first_free(rules, ship, successors(Some(next), step), |_| true)
    }

    fn rotated(&self, rules: &Rules, ship: Ship) -> Result<Berth, Misplaced> {
        let now = self.berth(ship)?;
        let displacement = |berth: &Berth| {
            let (from, to) = (now.first(), berth.first());
            from.row().abs_diff(to.row()) + from.column().abs_diff(to.column())
        };
        Berth::all(rules.size(), ship.length())
            .filter(|berth| ship.length() == 1 || berth.heading() != now.heading())
            .filter(|&berth| self.check_free(rules, ship, berth, |_| true).is_ok())
            .min_by_key(displacement)
            .ok_or(Misplaced::Blocked(ship))
    }

    /// The ship starts at the cell if it can. Otherwise it slides back, and failing that it turns.
    fn sent(&self, rules: &Rules, ship: Ship, cell: Cell) -> Result<Berth, Misplaced> {
        let (across, down) = ((Heading::Across, Direction::Left), (Heading::Down, Direction::Up));
        let is_across = self.berth(ship)?.heading() == Heading::Across;
        let ways = if is_across { [across, down] } else { [down, across] };
        let berths = ways.into_iter().flat_map(|(heading, back)| {
            let length = ship.length();
            (0..length).filter_map(move |by| Berth::new(cell.step(back, by)?, heading, length))
        });
        let berths = berths.filter(|berth| berth.is_on(rules.size()));
        self.first_free(rules, ship, berths, |other| self.placed.contains(&other.id))
    }

    /// If none is free, the error names the ship that is in the way of the first.
    fn first_free(
        &self,
        rules: &Rules,
        ship: Ship,
        berths: impl Iterator<Item = Berth>,
        counts: impl Fn(Ship) -> bool,
    ) -> Result<Berth, Misplaced> {
        let mut first_cause = None;
        for berth in berths {
            match self.check_free(rules, ship, berth, &counts) {
                Ok(()) => return Ok(berth),
                Err(cause) => first_cause = first_cause.or(Some(cause)),
            }
        }
        Err(first_cause.unwrap_or(Misplaced::OffBoard(ship)))
    }

    fn berth(&self, ship: Ship) -> Result<Berth, Misplaced> {
        self.berths.get(ship.id.index()).copied().ok_or(Misplaced::Incomplete)
    }

    /// Checks a berth against those of the other ships that count.
    fn check_free(
        &self,
        rules: &Rules,
        ship: Ship,
        berth: Berth,
        counts: impl Fn(Ship) -> bool,
    ) -> Result<(), Misplaced> {
        let ships = rules.ships().iter().zip(&self.berths);
        let mut others = ships.filter(|&(&other, _)| other != ship && counts(other));
        others.try_for_each(|(&other, &at)| fleet::check_apart(rules, (other, at), (ship, berth)))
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

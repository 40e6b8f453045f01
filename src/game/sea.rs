//! One player's sea, as known to the public or to its owner.

use super::{Answer, Berth, Cell, Direction, Grid, Heading, Hits, Rules, Ship, Shot, Size};

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Untried,
    /// Untried, but known to be empty, as beside a wreck where ships may not touch.
    Clear,
    Miss,
    Hit,
    /// Part of a ship that is known to have sunk.
    Sunk,
}

/// A ship whose berth is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hull {
    pub ship: Ship,
    pub berth: Berth,
    pub sunk: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sea {
    rules: Rules,
    answers: Grid<Option<Answer>>,
    sunk: Vec<Ship>,
    hulls: Vec<Hull>,
    latest: Vec<Cell>,
    /// The cells that a puzzle's clues show to be empty.
    known_water: Vec<Cell>,
}

impl Sea {
    pub(super) fn new(rules: &Rules) -> Self {
        let (rules, answers) = (rules.clone(), Grid::filled(rules.size(), None));
        let (sunk, hulls, latest, known_water) = Default::default();
        Self { rules, answers, sunk, hulls, latest, known_water }
    }

    pub(super) fn set_known_water(&mut self, cells: Vec<Cell>) {
        self.known_water = cells;
    }

    /// Records a turn's answers. This is the only way that a game's public sea changes.
    pub(super) fn record_turn(&mut self, shots: &[Shot]) {
        self.latest.clear();
        for &Shot { cell, answer } in shots {
            self.answers[cell] = Some(answer);
            self.latest.push(cell);
            if let Answer::Sunk(ship) = answer {
                self.sunk.push(ship);
                let sunk_berth = self.sunk_berth(ship, cell);
                self.hulls.extend(sunk_berth.map(|berth| Hull { ship, berth, sunk: true }));
            }
        }
    }

    /// The berth of a ship that sank at `cell`, if the answers determine it. They do not when hits
    /// are plain and ships may touch, since the hits beside it may be another ship's.
    fn sunk_berth(&self, ship: Ship, cell: Cell) -> Option<Berth> {
        let named = self.rules.hits() == Hits::Named;
        if !named && self.rules.touching() && ship.length() > 1 {
            return None;
        }
        let is_its = |cell| {
            self.answer(cell)
                .is_some_and(|answer| answer.is_hit() && (!named || answer.ship() == Some(ship)))
        };
        let starts = (0..ship.length()).flat_map(|back| {
            let (left, above) = (cell.step(Direction::Left, back), cell.step(Direction::Up, back));
            [(left, Heading::Across), (above, Heading::Down)]
        });
        starts
            .filter_map(|(first, heading)| Berth::new(first?, heading, ship.length()))
            .find(|berth| berth.cells().all(is_its))
    }

    /// A copy of this sea in which these ships are visible.
    pub(super) fn with_ships(&self, ships: impl Iterator<Item = (Ship, Berth)>) -> Self {
        let hulls = ships.map(|(ship, berth)| Hull { ship, berth, sunk: self.has_sunk(ship) });
        Self { hulls: hulls.collect(), ..self.clone() }
    }

    pub fn size(&self) -> Size {
        self.answers.size()
    }

    /// The answer to the shot at this cell, if there has been one.
    pub fn answer(&self, cell: Cell) -> Option<Answer> {
        self.size().contains(cell).then(|| self.answers[cell]).flatten()
    }

    pub fn mark(&self, cell: Cell) -> Mark {
        let wreck_within = |reach| {
            self.hulls.iter().any(|hull| hull.sunk && hull.berth.distance(cell.into()) <= reach)
        };
        match self.answer(cell) {
            None if !self.rules.touching() && wreck_within(1) => Mark::Clear,
            None if self.known_water.contains(&cell) => Mark::Clear,
            None => Mark::Untried,
            Some(Answer::Miss) => Mark::Miss,
            Some(Answer::Hit(_)) if !wreck_within(0) => Mark::Hit,
            Some(_) => Mark::Sunk,
        }
    }

    /// The cells that have not been fired at, in reading order.
    pub fn untried(&self) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(|&cell| self.answers[cell].is_none())
    }

    /// The whole fleet, afloat or not, longest first.
    pub fn ships(&self) -> &[Ship] {
        self.rules.ships()
    }

    pub fn has_sunk(&self, ship: Ship) -> bool {
        self.sunk.contains(&ship)
    }

    pub fn afloat(&self) -> usize {
        self.ships().len() - self.sunk.len()
    }

    /// Whether some ship is known to be hit and still afloat.
    pub fn has_wounded_ship(&self) -> bool {
        let is_hit = |&cell: &Cell| self.answers[cell].is_some_and(Answer::is_hit);
        let sunk_cells: u8 = self.sunk.iter().map(|ship| ship.length()).sum();
        self.size().cells().filter(is_hit).count() > sunk_cells.into()
    }

    /// Whether hits name their ships here.
    pub fn names_hits(&self) -> bool {
        self.rules.hits() == Hits::Named
    }

    /// Whether this is the sea as its owner sees it, or as everyone does at the end.
    pub fn shows_ships_afloat(&self) -> bool {
        self.hulls.iter().any(|hull| !hull.sunk)
    }

    pub fn hulls(&self) -> &[Hull] {
        &self.hulls
    }

    /// The cells of the last turn that was fired at this sea.
    pub fn latest(&self) -> &[Cell] {
        &self.latest
    }
}

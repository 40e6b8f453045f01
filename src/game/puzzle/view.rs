//! What a solver knows: the clues, the answers to their shots, and the water that those give away.

use super::clues::{Clues, Count};
use crate::game::{Answer, Berth, Cell, Illegal, Sea, Ship, Shot};

/// It is built from the clues and the answers alone, and holds no fleet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleView {
    clues: Clues,
    shots: Vec<Shot>,
    sea: Sea,
    /// The sea with the given ship cells as its latest shots, and then after each shot.
    history: Vec<Sea>,
}

impl PuzzleView {
    pub(super) fn new(clues: Clues) -> Self {
        let given = clues.ships.iter().map(|&cell| Shot { cell, answer: Answer::Hit(None) });
        let (given, sea) = (Vec::from_iter(given), Sea::new(&clues.rules));
        let mut view = Self { clues, shots: Vec::new(), sea, history: Vec::new() };
        view.mark(&given);
        // Nothing is highlighted before the first shot.
        view.sea.record_turn(&[]);
        view
    }

    pub(super) fn revealed(clues: Clues, ships: impl Iterator<Item = (Ship, Berth)>) -> Self {
        let sea = Sea::new(&clues.rules).with_ships(ships);
        Self { clues, shots: Vec::new(), sea, history: Vec::new() }
    }

    pub(super) fn check_shot(&self, cell: Cell) -> Result<(), Illegal> {
        match self.sea.answer(cell) {
            _ if self.is_solved() => Err(Illegal::Over),
            _ if !self.sea.size().contains(cell) => Err(Illegal::OffBoard(self.sea.size())),
            Some(answer) => Err(Illegal::AlreadyFired(Shot { cell, answer })),
            None => Ok(()),
        }
    }

    pub(super) fn record(&mut self, shot: Shot) {
        self.shots.push(shot);
        self.mark(&[shot]);
    }

    pub fn clues(&self) -> &Clues {
        &self.clues
    }

    pub fn sea(&self) -> &Sea {
        &self.sea
    }

    pub fn history(&self) -> &[Sea] {
        &self.history
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub fn misses(&self) -> u32 {
        self.shots.iter().filter(|shot| !shot.answer.is_hit()).count() as u32
    }

    pub fn is_solved(&self) -> bool {
        self.sea.afloat() == 0
    }

    pub fn rows(&self) -> Vec<Count> {
        self.counts(&self.clues.rows, Cell::row)
    }

    pub fn columns(&self) -> Vec<Count> {
        self.counts(&self.clues.columns, Cell::column)
    }

    fn counts(&self, wanted: &[u8], line_of: fn(Cell) -> u8) -> Vec<Count> {
        let mut found = vec![0; wanted.len()];
        self.hits().for_each(|cell| found[usize::from(line_of(cell))] += 1);
        let count = |(&cells, found)| Count { cells, is_met: found == cells };
        wanted.iter().zip(found).map(count).collect()
    }

    fn hits(&self) -> impl Iterator<Item = Cell> {
        self.sea.size().cells().filter(|&cell| self.sea.answer(cell).is_some_and(Answer::is_hit))
    }

    /// The sea itself knows of the water beside a sunk ship.
    fn mark(&mut self, shots: &[Shot]) {
        self.sea.record_turn(shots);
        let (rows, columns, hits) = (self.rows(), self.columns(), Vec::from_iter(self.hits()));
        let is_water = |cell: &Cell| {
            let is_diagonal = |hit: &Cell| {
                hit.row().abs_diff(cell.row()) == 1 && hit.column().abs_diff(cell.column()) == 1
            };
            self.clues.water.contains(cell)
                || rows[usize::from(cell.row())].is_met
                || columns[usize::from(cell.column())].is_met
                || hits.iter().any(is_diagonal)
        };
        let water = self.sea.untried().filter(is_water).collect();
        self.sea.set_known_water(water);
        self.history.push(self.sea.clone());
    }
}

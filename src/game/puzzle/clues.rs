//! All that a solver is told at the start.

use crate::game::{Cell, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    pub rules: Rules,
    /// The number of ship cells in each row, from the top.
    pub rows: Vec<u8>,
    pub columns: Vec<u8>,
    /// The given cells that are part of a ship, in reading order.
    pub ships: Vec<Cell>,
    pub water: Vec<Cell>,
}

/// The number of ship cells in a row or a column, and whether all of them have been hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub cells: u8,
    pub is_met: bool,
}

impl Clues {
    pub(super) fn new(rules: &Rules, solution: &[Cell], given: &[Cell]) -> Self {
        let counts = |line_of: fn(Cell) -> u8| {
            let count = |line| solution.iter().filter(|&&cell| line_of(cell) == line).count() as u8;
            (0..rules.size().get()).map(count).collect()
        };
        let mut given = given.to_vec();
        given.sort_unstable();
        let (ships, water) = given.into_iter().partition(|cell| solution.contains(cell));
        Self {
            rules: rules.clone(),
            rows: counts(Cell::row),
            columns: counts(Cell::column),
            ships,
            water,
        }
    }
}

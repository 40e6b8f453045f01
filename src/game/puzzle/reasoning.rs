//! Solving a puzzle as a person would. Every step is certain, and nothing is tried and taken back, so
//! a puzzle that this solves has no other solution.

use serde::Serialize;

use super::clues::Clues;
use crate::game::{Berth, Cell, Rules};

/// The kinds of reasoning, from the easiest. A harder one is used only when the easier ones are stuck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// Filling in a line by its count, and the water around ships.
    Easy,
    /// Asking where each ship still fits.
    Medium,
    /// Also seeing that a ship cannot lie where its water would leave a line short.
    Hard,
}

/// A bit for each cell. A row has one spare bit, so that a step sideways never reaches the next row.
type Cells = u128;
const ROW: u32 = 11;

pub(super) struct Outcome {
    /// The hardest reasoning that was needed, if the puzzle was solved.
    pub grade: Option<Grade>,
    /// The ship cells that were found.
    #[cfg(test)]
    pub ships: Vec<Cell>,
    pub undecided: Vec<Cell>,
}

/// Somewhere that a ship could lie.
#[derive(Clone, Copy)]
struct Spot {
    length: usize,
    cells: Cells,
    around: Cells,
}

struct Solver {
    board: Cells,
    /// Each row and column, with its count.
    lines: Vec<(Cells, u32)>,
    /// How many ships of each length are still to be found.
    afloat: [usize; *Rules::SHIP_LENGTH.end() as usize + 1],
    /// The spots that have not been ruled out, for those ships.
    spots: Vec<Spot>,
    ship: Cells,
    water: Cells,
    /// The cells of the ships that have been found whole.
    found: Cells,
}

/// The board may be at most 10 wide.
pub(super) fn solve(clues: &Clues, hardest: Grade) -> Outcome {
    let (mut solver, mut needed) = (Solver::new(clues), Grade::Easy);
    while solver.undecided() != 0 {
        let mut grades = [Grade::Easy, Grade::Medium, Grade::Hard].into_iter();
        let Some(used) = grades.find(|&grade| grade <= hardest && solver.step(grade)) else {
            break;
        };
        needed = needed.max(used);
    }
    let list =
        |cells: Cells| clues.rules.size().cells().filter(|&it| cells & bit(it) != 0).collect();
    let grade = (solver.undecided() == 0).then_some(needed);
    Outcome {
        grade,
        #[cfg(test)]
        ships: list(solver.ship),
        undecided: list(solver.undecided()),
    }
}

impl Solver {
    fn new(clues: &Clues) -> Self {
        let (size, mut afloat) = (clues.rules.size(), [0; _]);
        clues.rules.ships().iter().for_each(|ship| afloat[usize::from(ship.length())] += 1);
        let (board, first_row) = (bits(size.cells()), bits(size.row(0)));
        let first_column = (0..size.get()).fold(0, |all, row| all | 1 << (u32::from(row) * ROW));
        let rows = clues.rows.iter().zip(0..).map(|(&count, at)| (first_row << (at * ROW), count));
        let columns = clues.columns.iter().zip(0..).map(|(&count, at)| (first_column << at, count));
        let lines = rows.chain(columns).map(|(cells, count)| (cells, count.into())).collect();

        let spot = |berth: Berth| {
            let cells = bits(berth.cells());
            let wider = cells | cells << 1 | cells >> 1;
            let around = (wider | wider << ROW | wider >> ROW) & board & !cells;
            Spot { length: berth.length().into(), cells, around }
        };
        let lengths = Rules::SHIP_LENGTH.filter(|&length| afloat[usize::from(length)] > 0);
        let spots = lengths.flat_map(|length| Berth::all(size, length)).map(spot).collect();
        let [ship, water] = [&clues.ships, &clues.water].map(|it| bits(it.iter().copied()));
        Self { board, lines, afloat, spots, ship, water, found: 0 }
    }

    fn undecided(&self) -> Cells {
        self.board & !self.ship & !self.water
    }

    /// Says whether that decided any cell.
    fn step(&mut self, grade: Grade) -> bool {
        let before = self.undecided();
        self.set_whole_ships_aside();
        match grade {
            Grade::Easy => self.count(),
            Grade::Medium | Grade::Hard => self.fit(grade),
        }
        self.undecided() != before
    }

    fn set_whole_ships_aside(&mut self) {
        let (ship, water) = (self.ship, self.water);
        self.spots.retain(|spot| spot.cells & water == 0 && spot.around & ship == 0);
        let is_whole = |spot: &mut Spot| spot.cells & !ship == 0 && spot.around & !water == 0;
        for spot in self.spots.extract_if(.., is_whole) {
            self.afloat[spot.length] = self.afloat[spot.length].saturating_sub(1);
            self.found |= spot.cells;
        }
        self.spots.retain(|spot| self.afloat[spot.length] > 0);
    }

    fn count(&mut self) {
        for &(line, count) in &self.lines {
            let (ships, open) = ((line & self.ship).count_ones(), line & self.undecided());
            if ships == count {
                self.water |= open;
            } else if ships + open.count_ones() == count {
                self.ship |= open;
            }
        }
        let beside = self.ship << 1 | self.ship >> 1;
        self.water |= (beside << ROW | beside >> ROW) & self.board;
        // A run as long as the longest ship that is left can go no further.
        let longest = self.afloat.iter().rposition(|&ships| ships > 0);
        let full =
            self.spots.iter().filter(|it| Some(it.length) == longest && it.cells & !self.ship == 0);
        self.water |= full.fold(0, |all, spot| all | spot.around);
    }

    fn fit(&mut self, grade: Grade) {
        let (ship, water, lines) = (self.ship, self.water, &self.lines);
        self.spots.retain(|spot| {
            lines.iter().all(|&(line, count)| {
                let is_over = (line & (ship | spot.cells)).count_ones() > count;
                let is_short = || (line & !(water | spot.around)).count_ones() < count;
                !(is_over || (grade == Grade::Hard && is_short()))
            })
        });
        let reachable = self.spots.iter().fold(0, |all, spot| all | spot.cells);
        self.water |= self.undecided() & !reachable;

        let mut certain = Vec::new();
        for (length, &ships) in self.afloat.iter().enumerate() {
            let spots: Vec<_> = self.spots.iter().filter(|spot| spot.length == length).collect();
            match ships {
                1 => certain.extend(in_common(spots.into_iter())),
                _ if spots.len() == ships => {
                    certain.extend(spots.iter().map(|it| (it.cells, it.around)))
                }
                _ => {}
            }
        }
        let loose =
            (0..Cells::BITS).map(|at| 1 << at).filter(|cell| ship & !self.found & cell != 0);
        let covering = |cell: Cells| self.spots.iter().filter(move |spot| spot.cells & cell != 0);
        certain.extend(loose.filter_map(|cell| in_common(covering(cell))));
        for (cells, around) in certain {
            (self.ship, self.water) = (self.ship | cells, self.water | around);
        }
    }
}

/// The cells that are ship, and those that are water, whichever of these spots is the true one.
fn in_common<'a>(spots: impl Iterator<Item = &'a Spot>) -> Option<(Cells, Cells)> {
    spots
        .map(|spot| (spot.cells, spot.around))
        .reduce(|one, other| (one.0 & other.0, one.1 & other.1))
}

fn bit(cell: Cell) -> Cells {
    1 << (u32::from(cell.row()) * ROW + u32::from(cell.column()))
}

fn bits(cells: impl Iterator<Item = Cell>) -> Cells {
    cells.fold(0, |all, cell| all | bit(cell))
}

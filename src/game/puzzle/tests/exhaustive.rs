//! A plain search for every solution, which shares no code with the generator or its reasoning.

use crate::game::Cell;
use crate::game::puzzle::Clues;

type Square = (usize, usize);

struct Search<'a> {
    clues: &'a Clues,
    size: usize,
    lengths: Vec<usize>,
    /// What each row and each column still lacks.
    rows: Vec<usize>,
    columns: Vec<usize>,
    /// For each square, how many reasons there are that no further ship may lie on it.
    blocked: [[u8; 10]; 10],
    taken: Vec<Square>,
    solutions: Vec<Vec<Cell>>,
}

/// Each solution, as its ship cells in reading order.
pub fn solutions(clues: &Clues) -> Vec<Vec<Cell>> {
    let wide = |counts: &[u8]| counts.iter().map(|&count| count.into()).collect();
    let mut search = Search {
        clues,
        size: clues.rows.len(),
        lengths: clues.rules.ships().iter().map(|ship| ship.length().into()).collect(),
        rows: wide(&clues.rows),
        columns: wide(&clues.columns),
        blocked: [[0; 10]; 10],
        taken: Vec::new(),
        solutions: Vec::new(),
    };
    for (row, column) in clues.water.iter().map(square) {
        search.blocked[row][column] = 1;
    }
    search.place(0, 0);
    search.solutions
}

fn square(cell: &Cell) -> Square {
    (cell.row().into(), cell.column().into())
}

impl Search<'_> {
    /// Tries a ship in every position from `first` on, so that equal ships are not swapped.
    fn place(&mut self, ship: usize, first: usize) {
        let Some(&length) = self.lengths.get(ship) else { return self.note_solution() };
        for position in first..2 * self.size * self.size {
            let (row, column, is_down) =
                (position / 2 / self.size, position / 2 % self.size, position % 2 == 1);
            let (height, width) = if is_down { (length, 1) } else { (1, length) };
            let is_on_board = row + height <= self.size && column + width <= self.size;
            if !is_on_board
                || (is_down && length == 1)
                || self.rows[row] < width
                || self.columns[column] < height
            {
                continue;
            }
            let squares: Vec<_> =
                (0..length).map(|at| (row + at % height, column + at % width)).collect();
            let is_free = |&(row, column): &Square| {
                self.blocked[row][column] == 0 && self.rows[row] > 0 && self.columns[column] > 0
            };
            if squares.iter().all(is_free) {
                self.lay(&squares, true);
                if self.can_go_on() {
                    let is_next_equal = self.lengths.get(ship + 1) == Some(&length);
                    self.place(ship + 1, if is_next_equal { position + 1 } else { 0 });
                }
                self.lay(&squares, false);
            }
        }
    }

    /// Lays a ship down, or lifts the last one.
    fn lay(&mut self, squares: &[Square], down: bool) {
        let ((top, left), (bottom, right)) = (squares[0], squares[squares.len() - 1]);
        for row in &mut self.blocked[top.saturating_sub(1)..self.size.min(bottom + 2)] {
            for reasons in &mut row[left.saturating_sub(1)..self.size.min(right + 2)] {
                *reasons = if down { *reasons + 1 } else { *reasons - 1 };
            }
        }
        for &(row, column) in squares {
            for lacking in [&mut self.rows[row], &mut self.columns[column]] {
                *lacking = if down { *lacking - 1 } else { *lacking + 1 };
            }
        }
        match down {
            true => self.taken.extend(squares),
            false => self.taken.truncate(self.taken.len() - squares.len()),
        }
    }

    /// Whether each given ship cell can still be covered, and each line still be filled.
    fn can_go_on(&self) -> bool {
        let is_open = |row: usize, column: usize| {
            self.blocked[row][column] == 0 && self.rows[row] > 0 && self.columns[column] > 0
        };
        let mut given = self.clues.ships.iter().map(square);
        given.all(|(row, column)| is_open(row, column) || self.taken.contains(&(row, column)))
            && (0..self.size).all(|line| {
                (0..self.size).filter(|&at| is_open(line, at)).count() >= self.rows[line]
                    && (0..self.size).filter(|&at| is_open(at, line)).count() >= self.columns[line]
            })
    }

    fn note_solution(&mut self) {
        let cell = |&(row, column): &Square| Cell::new(row as u8, column as u8).unwrap();
        let mut cells: Vec<_> = self.taken.iter().map(cell).collect();
        cells.sort();
        self.solutions.push(cells);
    }
}

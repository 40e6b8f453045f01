//! Cells, the size of a board, and a value for each cell of one.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A square of the largest board. Rows are letters from the top, columns numbers from the left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    pub const A1: Self = Self { row: 0, column: 0 };

    /// Both count from zero.
    pub fn new(row: u8, column: u8) -> Option<Self> {
        (row < Size::MAX && column < Size::MAX).then_some(Self { row, column })
    }

    pub fn row(self) -> u8 {
        self.row
    }

    pub fn column(self) -> u8 {
        self.column
    }

    pub fn letter(self) -> char {
        char::from(b'A' + self.row)
    }

    pub fn number(self) -> u8 {
        self.column + 1
    }

    pub fn step(self, direction: Direction, cells: u8) -> Option<Self> {
        match direction {
            Direction::Up => Self::new(self.row.checked_sub(cells)?, self.column),
            Direction::Down => Self::new(self.row.checked_add(cells)?, self.column),
            Direction::Left => Self::new(self.row, self.column.checked_sub(cells)?),
            Direction::Right => Self::new(self.row, self.column.checked_add(cells)?),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.number())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a cell")]
pub struct NotACell;

/// Reads only what `Display` writes. What people type is read by [`notation`](super::notation).
impl FromStr for Cell {
    type Err = NotACell;

    fn from_str(text: &str) -> Result<Self, NotACell> {
        let (letter, number) = match *text.as_bytes() {
            [letter @ b'A'..=b'Z', ones @ b'1'..=b'9'] => (letter, ones - b'0'),
            [letter @ b'A'..=b'Z', tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => {
                (letter, (tens - b'0') * 10 + (ones - b'0'))
            }
            _ => return Err(NotACell),
        };
        Self::new(letter - b'A', number - 1).ok_or(NotACell)
    }
}

impl From<Cell> for String {
    fn from(cell: Cell) -> Self {
        cell.to_string()
    }
}

impl TryFrom<String> for Cell {
    type Error = NotACell;

    fn try_from(text: String) -> Result<Self, NotACell> {
        text.parse()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// The width of a board, which is square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size(u8);

impl Size {
    pub const MIN: u8 = 5;
    pub const MAX: u8 = 26;

    pub fn new(width: u8) -> Option<Self> {
        (Self::MIN..=Self::MAX).contains(&width).then_some(Self(width))
    }

    pub fn get(self) -> u8 {
        self.0
    }

    pub fn area(self) -> usize {
        usize::from(self.0).pow(2)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.0 && cell.column < self.0
    }

    /// The bottom right corner.
    pub fn last(self) -> Cell {
        Cell { row: self.0 - 1, column: self.0 - 1 }
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.0).flat_map(move |row| self.row(row))
    }

    /// The cells of one row, or none if the row is off the board.
    pub fn row(self, row: u8) -> impl Iterator<Item = Cell> {
        let width = if row < self.0 { self.0 } else { 0 };
        (0..width).map(move |column| Cell { row, column })
    }
}

/// A value for each cell of a board. Indexing with a cell off that board panics.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, values: vec![value; size.area()] }
    }
}

impl<T> Grid<T> {
    pub fn size(&self) -> Size {
        self.size
    }

    fn offset(&self, cell: Cell) -> usize {
        assert!(self.size.contains(cell), "{cell} is off the board");
        usize::from(cell.row) * usize::from(self.size.0) + usize::from(cell.column)
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}

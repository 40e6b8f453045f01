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

/// Reads only what `Display` writes. What people type is read by [`notation`](super::notation).
impl FromStr for Cell {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let [letter @ b'A'..=b'Z', b'1'..=b'9', ..] = *text.as_bytes() else { return None };
            Self::new(letter - b'A', text[1..].parse::<u8>().ok()? - 1)
        };
        read().ok_or("not a cell")
    }
}

impl From<Cell> for String {
    fn from(cell: Cell) -> Self {
        cell.to_string()
    }
}

impl TryFrom<String> for Cell {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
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

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Down, Self::Right];

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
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

    /// A cell's place in reading order. Panics if it is off the board.
    pub fn index(self, cell: Cell) -> usize {
        assert!(self.contains(cell), "{cell} is off the board");
        usize::from(cell.row) * usize::from(self.0) + usize::from(cell.column)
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

    pub fn size(&self) -> Size {
        self.size
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.size.index(cell)]
    }
}

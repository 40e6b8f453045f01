//! A berth as plain integers, for the hot loops that visit thousands of them.

use crate::game::{Berth, Rules, Sea, Size};

/// A value for each ship length. Index 0 is unused.
pub type ByLength<T> = [T; *Rules::SHIP_LENGTH.end() as usize + 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackedBerth {
    pub top: u8,
    pub left: u8,
    pub bottom: u8,
    pub right: u8,
    width: u8,
}

/// Whether two berths overlap or touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adjacency {
    Overlap,
    Side,
    Corner,
    Apart,
}

impl PackedBerth {
    pub fn new(size: Size, berth: Berth) -> Self {
        let (first, last) = (berth.first(), berth.last());
        let (top, left, bottom, right) = (first.row(), first.column(), last.row(), last.column());
        Self { top, left, bottom, right, width: size.get() }
    }

    /// The berths that a sea shows, in the fleet's order.
    pub fn fleet(sea: &Sea) -> Vec<Self> {
        sea.hulls().iter().map(|hull| Self::new(sea.size(), hull.berth)).collect()
    }

    pub fn all(size: Size, length: usize) -> Vec<Self> {
        let (width, reach) = (size.get(), length as u8 - 1);
        let mut all = Vec::with_capacity(2 * size.area());
        for line in 0..width {
            for start in 0..width - reach {
                let end = start + reach;
                all.push(Self { top: line, left: start, bottom: line, right: end, width });
                if length > 1 {
                    all.push(Self { top: start, left: line, bottom: end, right: line, width });
                }
            }
        }
        all
    }

    pub fn width(self) -> usize {
        usize::from(self.width)
    }

    pub fn is_down(self) -> bool {
        self.bottom > self.top
    }

    pub fn length(self) -> usize {
        usize::from(self.bottom - self.top + self.right - self.left) + 1
    }

    fn first(self) -> usize {
        usize::from(self.top) * self.width() + usize::from(self.left)
    }

    /// Its index in a table of twice the board's area: the berths across, then those down.
    pub fn slot(self) -> usize {
        self.first() + usize::from(self.is_down()) * self.width() * self.width()
    }

    pub fn squares(self) -> impl Iterator<Item = usize> {
        let (first, step) = (self.first(), if self.is_down() { self.width() } else { 1 });
        (0..self.length()).map(move |index| first + index * step)
    }

    pub fn adjacency(self, other: Self) -> Adjacency {
        let rows = other.top.saturating_sub(self.bottom).max(self.top.saturating_sub(other.bottom));
        let columns =
            other.left.saturating_sub(self.right).max(self.left.saturating_sub(other.right));
        match (rows, columns) {
            (0, 0) => Adjacency::Overlap,
            (0, 1) | (1, 0) => Adjacency::Side,
            (1, 1) => Adjacency::Corner,
            _ => Adjacency::Apart,
        }
    }

    /// The rows or columns between the ship's side and the nearer edge.
    pub fn side_margin(self) -> u8 {
        let margin = |line: u8| line.min(self.width - 1 - line);
        match self.length() {
            1 => margin(self.top).min(margin(self.left)),
            _ => margin(if self.is_down() { self.left } else { self.top }),
        }
    }

    /// The cells between the ship's nearer end and the edge that it points at.
    pub fn end_margin(self) -> u8 {
        let rows = self.top.min(self.width - 1 - self.bottom);
        let columns = self.left.min(self.width - 1 - self.right);
        match self.length() {
            1 => rows.max(columns),
            _ if self.is_down() => rows,
            _ => columns,
        }
    }

    /// The image under one of the square's eight symmetries, of which 0 changes nothing.
    pub fn mirrored(self, symmetry: u8) -> Self {
        let last = self.width - 1;
        let flip = |bit: u8, (low, high): (u8, u8)| match symmetry & bit {
            0 => (low, high),
            _ => (last - high, last - low),
        };
        let (rows, columns) = (flip(1, (self.top, self.bottom)), flip(2, (self.left, self.right)));
        let ((top, bottom), (left, right)) =
            if symmetry & 4 == 0 { (rows, columns) } else { (columns, rows) };
        Self { top, left, bottom, right, ..self }
    }
}

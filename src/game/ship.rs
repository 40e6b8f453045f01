//! Ships, what they are called, and where one can lie.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, Direction, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    Carrier,
    Battleship,
    Cruiser,
    Submarine,
    Destroyer,
    PatrolBoat,
}

impl Class {
    pub const ALL: [Self; 6] = [
        Self::Carrier,
        Self::Battleship,
        Self::Cruiser,
        Self::Submarine,
        Self::Destroyer,
        Self::PatrolBoat,
    ];

    pub fn length(self) -> u8 {
        match self {
            Self::Carrier => 5,
            Self::Battleship => 4,
            Self::Cruiser | Self::Submarine => 3,
            Self::Destroyer => 2,
            Self::PatrolBoat => 1,
        }
    }
}

/// A ship's index in its fleet, which is sorted longest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ShipId(pub u8);

impl ShipId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ship {
    pub id: ShipId,
    pub class: Class,
    /// Counts from 1, where the fleet has several of this class.
    pub number: Option<u8>,
}

impl Ship {
    pub fn length(self) -> u8 {
        self.class.length()
    }

    /// Gives each length a class, longest first. Three-cell ships are half Cruisers and half
    /// Submarines.
    pub(super) fn fleet_from_lengths(lengths: &[u8]) -> Vec<Self> {
        let mut ships = Vec::with_capacity(lengths.len());
        for class in Class::ALL {
            let of_length =
                lengths.iter().filter(|&&length| length == class.length()).count() as u8;
            let count = match class {
                Class::Cruiser => of_length.div_ceil(2),
                Class::Submarine => of_length / 2,
                _ => of_length,
            };
            for number in 1..=count {
                let id = ShipId(ships.len() as u8);
                ships.push(Self { id, class, number: (count > 1).then_some(number) });
            }
        }
        ships
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    Across,
    Down,
}

impl Heading {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];
}

/// A straight run of cells, written `A1-A5`, or `A1` when it is a single one.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Berth {
    first: Cell,
    last: Cell,
}

impl Berth {
    /// The run between two ends, in either order, unless it is diagonal.
    pub fn between(one: Cell, other: Cell) -> Option<Self> {
        (one.row() == other.row() || one.column() == other.column())
            .then(|| Self { first: one.min(other), last: one.max(other) })
    }

    /// The run of `length` cells that starts at `from`, unless it leaves the largest board.
    pub fn toward(from: Cell, direction: Direction, length: u8) -> Option<Self> {
        Self::between(from, from.step(direction, length.checked_sub(1)?)?)
    }

    pub fn new(first: Cell, heading: Heading, length: u8) -> Option<Self> {
        match heading {
            Heading::Across => Self::toward(first, Direction::Right, length),
            Heading::Down => Self::toward(first, Direction::Down, length),
        }
    }

    /// Every place on a board for a ship of this length.
    pub fn all(size: Size, length: u8) -> impl Iterator<Item = Self> {
        let headings = if length == 1 { &Heading::BOTH[..1] } else { &Heading::BOTH[..] };
        size.cells()
            .flat_map(move |cell| headings.iter().filter_map(move |&h| Self::new(cell, h, length)))
            .filter(move |berth| berth.is_on(size))
    }

    /// The top or left end.
    pub fn first(self) -> Cell {
        self.first
    }

    pub fn last(self) -> Cell {
        self.last
    }

    pub fn heading(self) -> Heading {
        if self.first.row() == self.last.row() { Heading::Across } else { Heading::Down }
    }

    pub fn length(self) -> u8 {
        (self.last.row() - self.first.row()) + (self.last.column() - self.first.column()) + 1
    }

    pub fn is_on(self, size: Size) -> bool {
        size.contains(self.last)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.first.row()..=self.last.row()).flat_map(move |row| {
            (self.first.column()..=self.last.column())
                .filter_map(move |column| Cell::new(row, column))
        })
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.distance(cell.into()) == 0
    }

    /// The Chebyshev distance between the nearest cells: 0 when two berths overlap, 1 when they
    /// touch.
    pub fn distance(self, other: Self) -> u8 {
        let gap = |along: fn(Cell) -> u8| {
            let after = along(other.first).saturating_sub(along(self.last));
            after.max(along(self.first).saturating_sub(along(other.last)))
        };
        gap(Cell::row).max(gap(Cell::column))
    }

    pub(super) fn step(self, direction: Direction) -> Option<Self> {
        Self::between(self.first.step(direction, 1)?, self.last.step(direction, 1)?)
    }
}

impl From<Cell> for Berth {
    fn from(cell: Cell) -> Self {
        Self { first: cell, last: cell }
    }
}

impl fmt::Display for Berth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.length() {
            1 => write!(f, "{}", self.first),
            _ => write!(f, "{}-{}", self.first, self.last),
        }
    }
}

impl fmt::Debug for Berth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Berth> for String {
    fn from(berth: Berth) -> Self {
        berth.to_string()
    }
}

impl TryFrom<String> for Berth {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let (first, last) = text.split_once('-').unwrap_or((&text, &text));
        let ends = first.parse().ok().zip(last.parse().ok());
        ends.and_then(|(first, last)| Self::between(first, last)).ok_or("not a berth")
    }
}

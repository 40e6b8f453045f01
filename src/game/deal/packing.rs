//! A search for layouts of fleets that barely fit.
//!
//! Ships that may not touch are packed as rectangles one cell longer and wider, on a board one cell
//! larger, so one search serves both rules. It fills the board in reading order: the first open
//! cell either starts a ship or is left empty, while there are cells to spare.

use std::cmp::Reverse;

use rand::{Rng, RngExt};

use crate::game::{Berth, Cell, Heading, Rules, Ship, Size};

/// Many short searches in different orders find a packing sooner than one long one.
const RESTARTS: usize = 60;
const STEPS_PER_RESTART: usize = 3_000;

pub(super) fn search(
    rules: &Rules,
    fixed: &[(Ship, Berth)],
    rng: &mut impl Rng,
) -> Option<Vec<(Ship, Berth)>> {
    let margin = u8::from(!rules.touching());
    let width = rules.size().get() + margin;
    let needed =
        rules.ships().iter().map(|ship| usize::from((ship.length() + margin) * (1 + margin)));
    let spare = usize::from(width).pow(2).checked_sub(needed.sum())?;
    if !rules.touching() && has_too_few_blocks(rules) {
        return None;
    }

    let mut packing = Packing {
        size: rules.size(),
        margin,
        width,
        rows: [0; Size::MAX as usize + 1],
        waiting: super::missing(rules, fixed).collect(),
        packed: fixed.to_vec(),
        steps_left: 0,
    };
    for &(_, berth) in fixed {
        packing.toggle(berth);
    }
    for _ in 0..RESTARTS {
        packing.steps_left = STEPS_PER_RESTART;
        if packing.fill(spare, rng) {
            return Some(packing.packed);
        }
        let has_tried_everything = packing.steps_left > 0;
        if has_tried_everything {
            break;
        }
    }
    None
}

/// A quick proof that the fleet cannot fit. Cut the board into 2×2 blocks: ships that may not touch
/// cannot share a block, and a ship needs one for every two of its cells.
fn has_too_few_blocks(rules: &Rules) -> bool {
    let needed: u8 = rules.ships().iter().map(|ship| ship.length().div_ceil(2)).sum();
    needed > rules.size().get().div_ceil(2).pow(2)
}

struct Packing {
    size: Size,
    margin: u8,
    width: u8,
    /// A bit for each cell that is covered or left empty.
    rows: [u32; Size::MAX as usize + 1],
    waiting: Vec<Ship>,
    packed: Vec<(Ship, Berth)>,
    steps_left: usize,
}

impl Packing {
    /// Packs the waiting ships, or leaves everything as it was.
    fn fill(&mut self, spare: usize, rng: &mut impl Rng) -> bool {
        if self.waiting.is_empty() {
            return true;
        }
        let open = self.first_open().filter(|_| self.steps_left > 0);
        let Some((row, column)) = open else { return false };
        self.steps_left -= 1;

        let mut choices = self.choices(row, column);
        // Long ships tend to go first, because short ones can fill what is left.
        choices.sort_by_cached_key(|(_, berth)| Reverse(berth.length() + rng.random_range(0..4)));
        for (index, berth) in choices {
            let ship = self.waiting.remove(index);
            self.packed.push((ship, berth));
            self.toggle(berth);
            if self.fill(spare, rng) {
                return true;
            }
            self.toggle(berth);
            self.packed.pop();
            self.waiting.insert(index, ship);
        }

        self.rows[usize::from(row)] ^= 1 << column;
        let found = spare > 0 && self.fill(spare - 1, rng);
        self.rows[usize::from(row)] ^= 1 << column;
        found
    }

    fn first_open(&self) -> Option<(u8, u8)> {
        (0..self.width)
            .map(|row| (row, self.rows[usize::from(row)].trailing_ones() as u8))
            .find(|&(_, column)| column < self.width)
    }

    /// The berths that start at a cell, for one waiting ship of each length.
    fn choices(&self, row: u8, column: u8) -> Vec<(usize, Berth)> {
        let Some(cell) = Cell::new(row, column) else { return Vec::new() };
        let mut choices = Vec::new();
        for (index, ship) in self.waiting.iter().enumerate() {
            if index == 0 || self.waiting[index - 1].length() != ship.length() {
                let berths = Heading::BOTH.map(|heading| Berth::new(cell, heading, ship.length()));
                let open = berths.into_iter().flatten().filter(|&berth| self.is_open(berth));
                choices.extend(open.map(|berth| (index, berth)));
            }
        }
        choices.dedup();
        choices
    }

    fn is_open(&self, berth: Berth) -> bool {
        let (rows, mask) = self.footprint(berth);
        berth.is_on(self.size) && self.rows[rows].iter().all(|row| row & mask == 0)
    }

    fn toggle(&mut self, berth: Berth) {
        let (rows, mask) = self.footprint(berth);
        self.rows[rows].iter_mut().for_each(|row| *row ^= mask);
    }

    fn footprint(&self, berth: Berth) -> (std::ops::RangeInclusive<usize>, u32) {
        let (first, last) = (berth.first(), berth.last());
        let columns = last.column() + self.margin - first.column() + 1;
        let rows = usize::from(first.row())..=usize::from(last.row() + self.margin);
        (rows, ((1 << columns) - 1) << first.column())
    }
}

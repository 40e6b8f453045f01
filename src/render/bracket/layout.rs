//! Where the ties of a bracket go.
//!
//! From the third round on there is room for a tie between the two that feed it, so those columns
//! overlap. That leaves names as large with 64 players as with 16.

use crate::render::chart::{MARGIN, TITLE_HEIGHT, WIDTH};
use crate::render::raster::Area;

/// Between the first two columns.
const GUTTER: i32 = 32;

pub struct BracketLayout {
    /// The height of one entrant.
    pub row: i32,
    /// Where the champion is named.
    pub banner: Area,
    pub height: i32,
    rounds: usize,
    top: i32,
    /// From one tie of the first round to the next.
    pitch: i32,
    width: i32,
    /// From one overlapping column to the next.
    stagger: i32,
}

impl BracketLayout {
    pub fn new(first_ties: usize, rounds: usize, has_champion: bool) -> Self {
        let room = WIDTH - 2 * MARGIN;
        let (row, stagger) = match rounds {
            ..=2 => (52, 0),
            3 => (44, 150),
            4 => (36, 104),
            5 => (32, 72),
            _ => (32, 56),
        };
        let width = match rounds {
            ..=1 => room,
            _ => (room - GUTTER - stagger * (rounds as i32 - 2)) / 2,
        };
        let banner = Area { x: MARGIN, y: TITLE_HEIGHT, width: room, height: 72 };
        let top = if has_champion { banner.bottom() + MARGIN } else { TITLE_HEIGHT };
        let pitch = row * 5 / 2;
        let height = top + first_ties as i32 * pitch - row / 2 + MARGIN;
        Self { row, banner, height, rounds, top, pitch, width, stagger }
    }

    pub fn tie(&self, round: usize, index: usize) -> Area {
        let x = match round as i32 {
            0 => MARGIN,
            later => MARGIN + self.width + GUTTER + (later - 1) * self.stagger,
        };
        let span = self.pitch << round;
        let y = self.top + index as i32 * span + (span - self.pitch) / 2;
        Area { x, y, width: self.width, height: 2 * self.row }
    }

    /// The corners of the line from a tie to the one that its winner goes to, unless it is the final.
    pub fn connector(&self, round: usize, index: usize) -> Option<[(i32, i32); 4]> {
        (round + 1 < self.rounds).then(|| {
            let (from, to) = (self.tie(round, index), self.tie(round + 1, index / 2));
            let turn = from.right() + if round == 0 { GUTTER } else { self.stagger } / 2;
            let (start, end) =
                (from.y + self.row, to.y + self.row / 2 + (index % 2) as i32 * self.row);
            [(from.right(), start), (turn, start), (turn, end), (turn.max(to.x), end)]
        })
    }
}

//! Where the parts of a panel go.
//!
//! Discord shows a picture about 400 pixels wide, so pictures are 600 to 800 wide and their labels
//! no smaller than a fortieth of that.

use super::raster::Area;
use crate::game::{Cell, Size};

pub struct PanelLayout {
    pub size: Size,
    /// The panel shares the picture's width with another.
    pub side_by_side: bool,
    /// Pixels per cell.
    pub cell: i32,
    /// The font size of the row letters and column numbers, in pixels.
    pub label_size: i32,
    pub panel: Area,
    pub title: Area,
    /// Two lines high where the numbers would run together on one.
    pub numbers: Area,
    pub letters: Area,
    pub board: Area,
    pub fleet_strip: Area,
}

impl PanelLayout {
    /// A panel with its top left corner at `(x, y)`.
    pub fn new(size: Size, side_by_side: bool, (x, y): (i32, i32)) -> Self {
        let cells = i32::from(size.get());
        let (width, em) = match cells {
            _ if side_by_side => (320, 20),
            ..=15 => (600, 28),
            _ => (800, 28),
        };
        let (margin, gutter, gap) = (em / 2, em * 3 / 2, em / 4);
        let cell = (width - gutter - margin) / cells;
        let side = cell * cells;
        let left = x + gutter + (width - gutter - margin - side) / 2;
        let label_size = (cell * if cells > 10 { 5 } else { 6 } / 8)
            .clamp(if side_by_side { 16 } else { 23 }, em);
        let lines = if cells > 10 && cell * 2 < label_size * 3 { 2 } else { 1 };

        let row = |y, height| Area { x: left, y, width: side, height };
        let title = row(y + margin, em * 3 / 2);
        let numbers = row(title.bottom() + gap, lines * label_size);
        let board = row(numbers.bottom() + gap, side);
        let letters = Area { x: left - gap - em, width: em, ..board };
        let fleet_strip = row(board.bottom() + margin, em * 3 / 2);
        let panel = Area { x, y, width, height: fleet_strip.bottom() + gap - y };
        Self {
            size,
            side_by_side,
            cell,
            label_size,
            panel,
            title,
            numbers,
            letters,
            board,
            fleet_strip,
        }
    }

    /// The top left corner of a cell.
    pub fn corner(&self, cell: Cell) -> (i32, i32) {
        let (column, row) = (i32::from(cell.column()), i32::from(cell.row()));
        (self.board.x + column * self.cell, self.board.y + row * self.cell)
    }

    pub fn centre(&self, cell: Cell) -> (i32, i32) {
        let (x, y) = self.corner(cell);
        (x + self.cell / 2, y + self.cell / 2)
    }

    /// The guide lines after every fifth row and column. Only large boards have them.
    pub fn guides(&self) -> impl Iterator<Item = Area> {
        let (cells, board) = (i32::from(self.size.get()), self.board);
        (5..cells).step_by(5).filter(move |_| cells > 12).flat_map(move |line| {
            let (x, y) = (board.x + line * self.cell - 1, board.y + line * self.cell - 1);
            [Area { x, width: 2, ..board }, Area { y, height: 2, ..board }]
        })
    }
}

//! Where the parts of a panel go.
//!
//! A phone shows a picture about 300 pixels wide, so pictures are 510 to 800 wide and their labels
//! no smaller than a fortieth of that.

use super::raster::Area;
use crate::game::{Cell, Size};

/// How much of a picture a panel has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    Whole,
    /// One of two equal panels, side by side.
    Half,
    /// The sea under fire. Its panel is the whole picture, and leaves room for a small one.
    Large,
    /// The other sea, in a corner of a large panel. It has no labels.
    Small,
}

/// Of a picture with a large and a small panel. Ten cells of the large one are 340 pixels, so a cell
/// is 24 when the picture is shown 360 wide. At 600 wide, a shot's three pictures would pass 60 kB.
const BATTLE: Area = Area { x: 0, y: 0, width: 510, height: 415 };
const LARGE_BOARD: Area = Area { x: 31, y: 63, width: 340, height: 340 };
/// The column beside the large board.
const COLUMN: Area = Area { x: 383, width: 120, ..LARGE_BOARD };

pub struct PanelLayout {
    pub size: Size,
    pub share: Share,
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
    /// The room for a puzzle's counts, beside its board and under it.
    pub const COUNTS: i32 = 56;

    pub fn with_counts(size: Size) -> Self {
        let mut layout = Self::stacked(size, Share::Whole, (0, 0));
        layout.panel.width += Self::COUNTS;
        layout.panel.height += Self::COUNTS;
        layout.fleet_strip.y += Self::COUNTS;
        layout.fleet_strip.x = layout.letters.x;
        layout.fleet_strip.width = layout.panel.width - 2 * layout.letters.x;
        layout
    }

    /// `corner` is the top left of a whole or a half panel. The others have fixed places.
    pub fn new(size: Size, share: Share, corner: (i32, i32)) -> Self {
        match share {
            Share::Whole | Share::Half => Self::stacked(size, share, corner),
            Share::Large => Self::large(size),
            Share::Small => Self::small(size),
        }
    }

    /// The title, the board and the fleet, one under the other.
    fn stacked(size: Size, share: Share, (x, y): (i32, i32)) -> Self {
        let (cells, is_half) = (i32::from(size.get()), share == Share::Half);
        let (width, em) = match cells {
            _ if is_half => (320, 20),
            ..=15 => (600, 28),
            _ => (800, 28),
        };
        let (margin, gutter, gap) = (em / 2, em * 3 / 2, em / 4);
        let cell = (width - gutter - margin) / cells;
        let side = cell * cells;
        let left = x + gutter + (width - gutter - margin - side) / 2;
        let label_size =
            (cell * if cells > 10 { 5 } else { 6 } / 8).clamp(if is_half { 16 } else { 23 }, em);
        let lines = if cells > 10 && cell * 2 < label_size * 3 { 2 } else { 1 };

        let row = |y, height| Area { x: left, y, width: side, height };
        let title = row(y + margin, em * 3 / 2);
        let numbers = row(title.bottom() + gap, lines * label_size);
        let board = row(numbers.bottom() + gap, side);
        let letters = Area { x: left - gap - em, width: em, ..board };
        let fleet_strip =
            row(board.bottom() + margin, if is_half { em * 5 / 2 } else { em * 3 / 2 });
        let panel = Area { x, y, width, height: fleet_strip.bottom() + gap - y };
        Self { size, share, cell, label_size, panel, title, numbers, letters, board, fleet_strip }
    }

    fn large(size: Size) -> Self {
        let cells = i32::from(size.get());
        let cell = LARGE_BOARD.width / cells;
        let board = Area { width: cell * cells, height: cell * cells, ..LARGE_BOARD };
        let label_size = if cells > 10 { 19 } else { 22 };
        Self {
            size,
            share: Share::Large,
            cell,
            label_size,
            panel: BATTLE,
            title: Area { y: 4, width: COLUMN.right() - board.x, height: 30, ..board },
            numbers: Area { y: board.y - 6 - label_size, height: label_size, ..board },
            letters: Area { x: 2, width: 23, ..board },
            board,
            fleet_strip: Area { y: 39, height: 156, ..COLUMN },
        }
    }

    fn small(size: Size) -> Self {
        let cells = i32::from(size.get());
        let cell = COLUMN.width / cells;
        let title = Area { y: 210, height: 24, ..COLUMN };
        let board =
            Area { y: title.bottom() + 5, width: cell * cells, height: cell * cells, ..COLUMN };
        let top = board.bottom() + 6;
        let none = Area { width: 0, height: 0, ..board };
        Self {
            size,
            share: Share::Small,
            cell,
            label_size: 0,
            panel: Area { y: title.y, height: BATTLE.bottom() - title.y, ..COLUMN },
            title,
            numbers: none,
            letters: none,
            board,
            fleet_strip: Area { y: top, height: BATTLE.bottom() - 4 - top, ..COLUMN },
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

//! A puzzle: its sea, with each row's count on its right and each column's under it. A count that is
//! met is ticked.

use super::element::Element;
use super::panel_layout::PanelLayout;
use super::sprite_set::SpriteSet;
use super::text_style::TextStyle;
use super::{Look, Panel, backdrop, picture};
use crate::game::Mark;
use crate::game::puzzle::{Count, PuzzleView};

const TICK: char = '✓';
const COUNT_SIZE: i32 = 38;
const MET_SIZE: i32 = 28;

pub fn puzzle_png(view: &PuzzleView, title: &str, look: Look) -> Vec<u8> {
    let (panel, layout) =
        (Panel::new(view.sea(), title), PanelLayout::with_counts(view.sea().size()));
    let mut canvas =
        backdrop::draw(std::slice::from_ref(&panel), std::slice::from_ref(&layout), look);
    let (sea, sprites) = (view.sea(), SpriteSet { theme: look.theme(), unit: layout.cell });
    for cell in sea.size().cells().filter(|&cell| sea.mark(cell) == Mark::Clear) {
        sprites.draw(&mut canvas, Element::Shade, layout.corner(cell));
    }
    picture::foreground(&mut canvas, &panel, &layout, look);

    let mut write = |Count { cells, is_met }, centre| {
        let (size, colour, text) = match is_met {
            true => (MET_SIZE, look.theme().label, format!("{cells}{TICK}")),
            false => (COUNT_SIZE, look.theme().alert, cells.to_string()),
        };
        TextStyle { look, size, colour }.centre(&mut canvas, &text, centre);
    };
    let (board, margin) = (layout.board, PanelLayout::COUNTS / 2 + 4);
    let along = |start: i32| (0..).map(move |line| start + line * layout.cell + layout.cell / 2);
    for (count, y) in view.rows().into_iter().zip(along(board.y)) {
        write(count, (board.right() + margin, y));
    }
    for (count, x) in view.columns().into_iter().zip(along(board.x)) {
        write(count, (x, board.bottom() + margin));
    }
    canvas.png()
}

pub fn puzzle_text(view: &PuzzleView) -> String {
    let grid = super::text(&Panel::new(view.sea(), ""));
    let (mut lines, width) = (grid.lines(), 2 * view.rows().len() + 2);
    let mut text = Vec::from_iter(lines.next().map(str::to_owned));
    let tick = |count: Count| if count.is_met { TICK } else { ' ' };
    let rows = lines.zip(view.rows());
    text.extend(rows.map(|(line, count)| format!("{line:width$}| {}{}", count.cells, tick(count))));
    text.push(format!("  {}", "-".repeat(width - 3)));
    let under = |sign: &dyn Fn(Count) -> String| {
        format!("  {}", view.columns().into_iter().map(sign).collect::<Vec<_>>().join(" "))
    };
    text.extend([under(&|count| count.cells.to_string()), under(&|count| tick(count).into())]);
    text.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n").trim_end().to_owned()
}

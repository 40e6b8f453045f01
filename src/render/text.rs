//! A sea in monospace text, narrow enough that a phone does not wrap it.
//!
//! | sign | is |
//! | --- | --- |
//! | `·` | untried, or `:` in every fifth column of a wide board |
//! | blank | untried, but known to be empty |
//! | `O` `X` `#` | a miss, a hit, a sunk cell |
//! | `<==>`, or `^` `H` `v` downward | a ship afloat |
//! | `@` | the ship being moved |
//! | `+` | aimed at |
//! | `[X]` | the last turn; on a wide board `x` or `o`, with `<` after the row's letter |

use super::Panel;
use crate::game::{Cell, Heading, Hull, Mark, Size};

/// The widest board that has room for a gap between its columns.
const WIDEST_SPACED: u8 = 15;

/// The grid alone, without a title or a final newline.
pub fn text(panel: &Panel) -> String {
    let size = panel.sea.size();
    let row = if size.get() <= WIDEST_SPACED { spaced_row } else { tight_row };
    let rows = (0..size.get()).map(|index| row(panel, &size.row(index).collect::<Vec<_>>()));
    let lines: Vec<_> = header(size).into_iter().chain(rows).collect();
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// Past ten columns the numbers are written downward, tens over ones.
fn header(size: Size) -> Vec<String> {
    let line = |digits: fn(u8) -> String| {
        let columns: Vec<_> = (1..=size.get()).map(digits).collect();
        format!("  {}", columns.join(if size.get() <= WIDEST_SPACED { " " } else { "" }))
    };
    if size.get() <= 10 {
        return vec![line(|number| number.to_string())];
    }
    let tens = |number: u8| if number < 10 { " ".to_owned() } else { (number / 10).to_string() };
    vec![line(tens), line(|number| (number % 10).to_string())]
}

fn spaced_row(panel: &Panel, cells: &[Cell]) -> String {
    let is_latest =
        |cell: Option<Cell>| cell.is_some_and(|cell| panel.sea.latest().contains(&cell));
    let gap = |left: Option<Cell>, right: Option<Cell>| match (is_latest(left), is_latest(right)) {
        (false, true) => '[',
        (true, false) => ']',
        _ => match left.and_then(|left| hull_at(panel, left)).zip(right) {
            Some((hull, right)) if !hull.sunk && hull.berth.contains(right) => '=',
            _ => ' ',
        },
    };
    let mut line = String::from(cells[0].letter());
    let mut left = None;
    for &cell in cells {
        line.extend([gap(left, Some(cell)), sign(panel, cell)]);
        left = Some(cell);
    }
    line.push(gap(left, None));
    line
}

fn tight_row(panel: &Panel, cells: &[Cell]) -> String {
    let is_latest = |cell: &Cell| panel.sea.latest().contains(cell);
    let signs = cells.iter().map(|cell| match sign(panel, *cell) {
        'O' if is_latest(cell) => 'o',
        'X' | '#' if is_latest(cell) => 'x',
        '·' if cell.number() % 5 == 0 => ':',
        sign => sign,
    });
    let pointer = if cells.iter().any(is_latest) { '<' } else { ' ' };
    format!("{}{pointer}{}", cells[0].letter(), signs.collect::<String>())
}

fn sign(panel: &Panel, cell: Cell) -> char {
    match (panel.sea.mark(cell), hull_at(panel, cell)) {
        (Mark::Miss, _) => 'O',
        (Mark::Hit, _) => 'X',
        (Mark::Sunk, _) => '#',
        _ if panel.aim.contains(&cell) => '+',
        (_, Some(hull)) if panel.selected == Some(hull.ship.id) => '@',
        (_, Some(Hull { berth, .. })) => {
            match (berth.heading(), cell == berth.first(), cell == berth.last()) {
                (Heading::Across, true, false) => '<',
                (Heading::Across, false, true) => '>',
                (Heading::Across, ..) => '=',
                (Heading::Down, true, _) => '^',
                (Heading::Down, _, true) => 'v',
                (Heading::Down, ..) => 'H',
            }
        }
        (Mark::Clear, None) => ' ',
        (Mark::Untried, None) => '·',
    }
}

fn hull_at<'a>(panel: &Panel<'a>, cell: Cell) -> Option<&'a Hull> {
    panel.sea.hulls().iter().find(|hull| hull.berth.contains(cell))
}

//! A puzzle's sea on a page: as a picture with its alt text, or as text.

use super::markup::small;
use super::shots::cell_list;
use super::{Page, escaping, seas};
use crate::game::puzzle::{Count, PuzzleView};
use crate::game::{Cell, Mark};
use crate::model::{Day, Style};
use crate::phrases::{Language, say};
use crate::render;

/// Such as `2027-01-04`. Discord's own way to show a date would give another day in some time zones.
pub fn date(day: Day) -> String {
    let start = serenity::all::Timestamp::from_unix_timestamp(day.start().seconds());
    start
        .map(|start| start.to_string().chars().take_while(|&it| it != 'T').collect())
        .unwrap_or_default()
}

pub fn date_and_size(day: Day) -> String {
    small(format_args!("{} · {size}×{size}", date(day), size = day.kind().size))
}

pub fn with_puzzle(
    page: Page,
    view: &PuzzleView,
    day: Day,
    (language, style): (Language, Style),
) -> Page {
    if style == Style::Text {
        let mut lines = vec![format!("```\n{}\n```", render::puzzle_text(view))];
        if !view.is_solved() && !view.sea().shows_ships_afloat() {
            lines.extend([small(afloat(language, view)), small(say!(language, "daily-legend"))]);
        }
        return page.appendix(lines.join("\n"));
    }
    let png = render::puzzle_png(view, &date(day), seas::look(style));
    let alt_text = escaping::cut(&describe(language, view), seas::ALT_TEXT_LIMIT);
    page.picture(&format!("puzzle-{}.png", view.shots().len()), png, alt_text)
}

fn afloat(language: Language, view: &PuzzleView) -> String {
    let afloat = view.sea().ships().iter().filter(|&&ship| !view.sea().has_sunk(ship));
    let lengths: Vec<_> = afloat.map(|ship| ship.length().to_string()).collect();
    say!(language, "alt-afloat", list = lengths.join(", "))
}

/// Enough to solve it with a screen reader. The water that follows from the rest is left out.
fn describe(language: Language, view: &PuzzleView) -> String {
    let sea = view.sea();
    let diagonal = || sea.size().cells().filter(|cell| cell.row() == cell.column());
    let counts = |counts: Vec<Count>, name: fn(Cell) -> String| {
        let entry = |(cell, count): (Cell, Count)| format!("{}: {}", name(cell), count.cells);
        diagonal().zip(counts).map(entry).collect::<Vec<_>>().join(", ")
    };
    let marked = |mark| sea.size().cells().filter(move |&cell| sea.mark(cell) == mark);
    let hulls = |sunk| {
        let hulls = sea.hulls().iter().filter(|hull| hull.sunk == sunk);
        hulls.map(|hull| hull.berth.to_string()).collect::<Vec<_>>().join(", ")
    };
    let given_water = view.clues().water.iter().copied().filter(|&cell| sea.answer(cell).is_none());
    let lists = [
        ("alt-rows", counts(view.rows(), |cell| cell.letter().into())),
        ("alt-columns", counts(view.columns(), |cell| cell.number().to_string())),
        ("alt-ships", hulls(false)),
        ("alt-hits", cell_list(marked(Mark::Hit))),
        ("alt-sunk", hulls(true)),
        ("alt-water", cell_list(given_water.chain(marked(Mark::Miss)))),
    ];
    let mut parts = vec![say!(language, "alt-puzzle", size = sea.size().get())];
    parts.extend((!view.is_solved()).then(|| afloat(language, view)));
    let lists = lists.into_iter().filter(|(_, list)| !list.is_empty());
    parts.extend(lists.map(|(phrase, list)| say!(language, phrase, list)));
    parts.join(" ")
}

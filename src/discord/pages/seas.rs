//! Seas on a page: as a picture with its alt text, or as text.

use super::escaping;
use super::markup::small;
use super::page::Page;
use super::shots::{cell_list, hull_text};
use crate::game::{Mark, Rules};
use crate::model::Style;
use crate::phrases::{Language, say};
use crate::render::{self, Look, Panel};

const ALT_TEXT_LIMIT: usize = 1024;

/// Adds the seas to a page, as they are after so many turns.
pub fn show(page: Page, panels: &[Panel], language: Language, style: Style, turn: usize) -> Page {
    if style == Style::Text {
        let grids = panels.iter().map(|panel| {
            format!("**{}**\n```\n{}\n```", escaping::escape(&panel.title), render::text(panel))
        });
        let legend = (turn > 0).then(|| small(say!(language, "text-legend")));
        return page.appendix(grids.chain(legend).collect::<Vec<_>>().join("\n"));
    }
    let room = ALT_TEXT_LIMIT / panels.len() - 1;
    let alt_text: Vec<_> =
        panels.iter().map(|panel| escaping::cut(&alt_text(language, panel), room)).collect();
    page.picture(&format!("sea-{turn}.png"), render::png(panels, look(style)), alt_text.join(" "))
}

/// Whether two such seas are too wide to be read side by side.
pub fn is_big(rules: &Rules) -> bool {
    rules.size().get() > render::SIDE_BY_SIDE
}

/// What a style looks like where only a picture will do.
pub fn look(style: Style) -> Look {
    if style == Style::Paper { Look::Paper } else { Look::Pegs }
}

/// Enough to play with a screen reader, the most useful first.
fn alt_text(language: Language, Panel { sea, title, .. }: &Panel) -> String {
    let marked = |wanted| {
        let tried = sea.size().cells().filter(|&cell| sea.answer(cell).is_some());
        cell_list(tried.filter(|&cell| sea.mark(cell) == wanted))
    };
    let hulls = |sunk| {
        let hulls = sea.hulls().iter().filter(|hull| hull.sunk == sunk);
        hulls.map(|hull| hull_text(language, hull)).collect::<Vec<_>>().join(", ")
    };
    let wrecks =
        Some(hulls(true)).filter(|wrecks| !wrecks.is_empty()).unwrap_or_else(|| marked(Mark::Sunk));
    let lists = [
        ("alt-hits", marked(Mark::Hit)),
        ("alt-sunk", wrecks),
        ("alt-ships", hulls(false)),
        ("alt-misses", marked(Mark::Miss)),
    ];
    let head = say!(language, "alt-sea", title, afloat = sea.afloat(), ships = sea.ships().len());
    let lists = lists.into_iter().filter(|(_, list)| !list.is_empty());
    let rest = lists.map(|(phrase, list)| say!(language, phrase, list));
    std::iter::once(head).chain(rest).collect::<Vec<_>>().join(" ")
}

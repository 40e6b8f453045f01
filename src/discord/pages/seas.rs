//! Seas on a page: as a picture with its alt text, or as text.

use super::escaping;
use super::page::Page;
use super::shots::{afloat_text, cell_list, hull_text};
use super::text_seas::text_seas;
use crate::game::{Mark, Phase, PublicView, Rules};
use crate::model::Style;
use crate::phrases::{Language, say};
use crate::render::{self, Look, Panel};

pub const ALT_TEXT_LIMIT: usize = 1024;
const BANNER_ROOM: usize = 64;

/// Adds the seas to a page. A picture of them can have a banner.
pub fn show(
    page: Page,
    panels: &[Panel],
    banner: Option<&str>,
    view: &PublicView,
    (language, style): (Language, Style),
) -> Page {
    if style == Style::Text {
        let in_battle = matches!(view.phase(), Phase::Battle { .. });
        return page.appendix(text_seas(language, panels, in_battle));
    }
    let mut alt_text = Vec::from_iter(banner.map(|banner| format!("{banner}.")));
    let room = (ALT_TEXT_LIMIT - BANNER_ROOM) / panels.len() - 1;
    alt_text.extend(panels.iter().map(|panel| escaping::cut(&describe(language, panel), room)));
    let png = match banner {
        Some(banner) => render::png_with_banner(panels, banner, look(style)),
        None => render::png(panels, look(style)),
    };
    page.picture(&format!("sea-{}.png", view.turns().len()), png, alt_text.join(" "))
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
fn describe(language: Language, Panel { sea, title, .. }: &Panel) -> String {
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
        (
            "alt-afloat",
            if sea.shows_ships_afloat() { String::new() } else { afloat_text(language, sea) },
        ),
        ("alt-sunk", wrecks),
        ("alt-ships", hulls(false)),
        ("alt-misses", marked(Mark::Miss)),
    ];
    let head = say!(language, "alt-sea", title, afloat = sea.afloat(), ships = sea.ships().len());
    let lists = lists.into_iter().filter(|(_, list)| !list.is_empty());
    let rest = lists.map(|(phrase, list)| say!(language, phrase, list));
    std::iter::once(head).chain(rest).collect::<Vec<_>>().join(" ")
}

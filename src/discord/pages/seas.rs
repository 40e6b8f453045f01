//! Seas on a page: as a picture with its alt text, or as text.

use serenity::all::CreateAttachment;

use super::page::Page;
use super::{Scene, bare_name, escaping, narration};
use crate::game::{Mark, Side};
use crate::model::{Game, Name, Style};
use crate::phrases::say;
use crate::render::{self, Look, Panel};

const NAME_IN_TITLE: usize = 14;
const ALT_TEXT_LIMIT: usize = 1024;

pub fn illustrate(scene: &Scene, page: Page, panels: &[Panel]) -> Page {
    if scene.style == Style::Text {
        return page.appendix(as_text(scene, panels));
    }
    let alt_text: Vec<_> = panels
        .iter()
        .map(|panel| escaping::cut(&describe(scene, panel), ALT_TEXT_LIMIT / panels.len() - 1))
        .collect();
    let picture = CreateAttachment::bytes(
        render::png(panels, look(scene.style)),
        format!("sea-{}.png", scene.game.turn()),
    );
    page.file(picture.description(alt_text.join(" ")))
}

/// Whether two seas are too wide to be read side by side.
pub fn is_big(game: &Game) -> bool {
    game.public().rules().size().get() > render::SIDE_BY_SIDE
}

/// What a player's sea is headed with.
pub fn title(scene: &Scene, side: Side) -> String {
    say!(
        scene.language,
        "sea-title",
        name = escaping::cut(&drawable_name(scene, side), NAME_IN_TITLE)
    )
}

pub fn drawable_name(scene: &Scene, side: Side) -> String {
    match &scene.game.names[side] {
        Some(name) if scene.style != Style::Text => drawable(name),
        _ => bare_name(scene.language, scene.game, side),
    }
}

/// Someone's name, or their username if the font cannot draw it.
pub fn drawable(name: &Name) -> String {
    escaping::bare(if render::can_draw(&name.display) { &name.display } else { &name.username })
}

/// What a style looks like where only a picture will do.
pub fn look(style: Style) -> Look {
    if style == Style::Paper { Look::Paper } else { Look::Pegs }
}

fn as_text(scene: &Scene, panels: &[Panel]) -> String {
    let grids = panels.iter().map(|panel| {
        format!("**{}**\n```\n{}\n```", escaping::escape(&panel.title), render::text(panel))
    });
    let legend = (scene.game.turn() > 0).then(|| super::small(say!(scene.language, "text-legend")));
    grids.chain(legend).collect::<Vec<_>>().join("\n")
}

/// Enough to play by ear, the most useful first.
fn describe(scene: &Scene, Panel { sea, title, .. }: &Panel) -> String {
    let language = scene.language;
    let marked = |wanted| {
        let cells = sea
            .size()
            .cells()
            .filter(|&cell| sea.answer(cell).is_some() && sea.mark(cell) == wanted);
        cells.map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
    };
    let hulls = |sunk| {
        let hulls = sea.hulls().iter().filter(|hull| hull.sunk == sunk);
        hulls
            .map(|hull| format!("{} {}", narration::ship(language, hull.ship), hull.berth))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let wrecks =
        Some(hulls(true)).filter(|wrecks| !wrecks.is_empty()).unwrap_or_else(|| marked(Mark::Sunk));
    let lists = [
        ("alt-hits", marked(Mark::Hit)),
        ("alt-sunk", wrecks),
        ("alt-ships", hulls(false)),
        ("alt-misses", marked(Mark::Miss)),
    ];
    let head = say!(
        language,
        "alt-sea",
        title = title.as_str(),
        afloat = sea.afloat(),
        ships = sea.ships().len()
    );
    let rest = lists
        .into_iter()
        .filter(|(_, list)| !list.is_empty())
        .map(|(phrase, list)| say!(language, phrase, list = list));
    std::iter::once(head).chain(rest).collect::<Vec<_>>().join(" ")
}

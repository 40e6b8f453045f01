//! A finished game as an animation.

use serenity::all::CreateAttachment;

use super::page::Page;
use super::{Scene, narration, seas};
use crate::game::{BySide, Side};
use crate::model::Style;
use crate::phrases::say;
use crate::render;

pub fn replay(scene: &Scene) -> Page {
    let Scene { game, language, style, .. } = *scene;
    let title = say!(
        language,
        "replay-title",
        host = scene.name(Side::Host),
        guest = scene.name(Side::Guest)
    );
    let ending = narration::ending(language, game, |side| scene.name(side));
    let page = Page::lines([title].into_iter().chain(ending));
    // A game in text is replayed in pegs.
    let drawn = Scene { style: Style::Pegs, ..*scene };
    let titles = BySide::from_fn(|side| drawn.sea_title(side));
    let draw = |reveal| render::replay(game.view, reveal, &titles, seas::look(style));
    match game.reveal.as_ref().map(draw) {
        Some(gif) => page.file(
            CreateAttachment::bytes(gif, "replay.gif").description(say!(language, "replay-alt")),
        ),
        None => page,
    }
}

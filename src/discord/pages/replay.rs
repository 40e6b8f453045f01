//! A finished game as an animation.

use super::page::Page;
use super::{Scene, narration, seas};
use crate::discord::control::Focus;
use crate::game::BySide;
use crate::model::{PublicGame, Style};
use crate::phrases::{Language, say};
use crate::render;

pub fn replay(game: &PublicGame, language: Language, style: Style) -> Page {
    // The titles are for a picture, even if the game was played in text.
    let scene = Scene { game, language, style: Style::Pegs, focus: &Focus::None };
    let [host, guest] = scene.names();
    let ending = narration::ending(language, game, |side| scene.name(side));
    let page = Page::lines([say!(language, "replay-title", host, guest)].into_iter().chain(ending));
    let Some(reveal) = &game.reveal else { return page };
    let titles = BySide::from_fn(|side| scene.sea_title(side));
    let gif = render::replay(game.view, reveal, &titles, seas::look(style));
    page.picture("replay.gif", gif, say!(language, "replay-alt"))
}

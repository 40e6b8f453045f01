//! A finished game as an animation, and sharing that or a review with the channel.

use serenity::all::ButtonStyle;

use super::markup::small;
use super::page::Page;
use super::{Scene, components, escaping, narration, seas};
use crate::discord::control::{Control, Focus};
use crate::game::BySide;
use crate::model::{Name, PublicGame, Style};
use crate::phrases::{Language, say};
use crate::render;

pub fn replay(game: &PublicGame, language: Language, style: Style) -> Page {
    // The titles are for a picture, even if the game was played in text.
    let scene = Scene { game, language, style: Style::Pegs, focus: &Focus::None };
    let [host, guest] = scene.names();
    let ending = narration::ending(language, game, |side| scene.name(side));
    let title = format!("{} · {}", say!(language, "replay-title", host, guest), game.id.name());
    let page = Page::lines([title].into_iter().chain(ending));
    let Some(reveal) = &game.reveal else { return page };
    let titles = BySide::from_fn(|side| scene.sea_title(side));
    let gif = render::replay(game.view, reveal, &titles, seas::look(style));
    page.picture("replay.gif", gif, say!(language, "replay-alt"))
}

/// Adds `Share` to a private replay or review, if its game has a channel to share it with.
pub fn shareable(mut page: Page, language: Language, share: Option<Control>) -> Page {
    let button = |share| components::button(&share, &say!(language, "button-share"));
    page.rows.extend(components::rows(share.map(|it| button(it).style(ButtonStyle::Primary))));
    page
}

/// A replay or a review for the channel. It has no buttons, since they would change it for everyone.
pub fn shared(page: Page, language: Language, by: &Name) -> Page {
    let by = small(say!(language, "shared-by", name = escaping::escape(&by.display)));
    Page { text: format!("{}\n{by}", page.text), ..page }.rows(Vec::new())
}

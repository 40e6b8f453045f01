//! `/help`: the rules with a picture, and on a second page the commands.

use serenity::all::ButtonStyle;

use super::markup::small;
use super::{Page, components, home, seas};
use crate::discord::application::Application;
use crate::discord::control::HomeAction;
use crate::game::{Example, Side};
use crate::model::Style;
use crate::phrases::{Language, say};
use crate::render::Panel;

pub fn how_to_play(language: Language, app: &Application, may_attach: bool) -> Page {
    let mut lines = vec![app.clickable(say!(language, "how-to-play"))];
    lines.extend(install(language, app));
    lines.extend(may_attach.then(|| small(say!(language, "how-to-play-picture"))));
    with_example(Page::lines(lines), language, may_attach).rows(components::rows([
        home::button(language, HomeAction::Computer, "button-try").style(ButtonStyle::Primary),
        home::button(language, HomeAction::Commands, "button-commands"),
    ]))
}

pub fn commands(language: Language, app: &Application) -> Page {
    let back = home::button(language, HomeAction::HowToPlay, "button-how-to-play");
    Page::from(app.clickable(say!(language, "help"))).rows(components::rows([back]))
}

/// The line with the link that adds the app to someone's account, if there is such a link.
pub fn install(language: Language, app: &Application) -> Option<String> {
    app.install_link.as_ref().map(|link| say!(language, "install", link))
}

pub(super) fn with_example(page: Page, language: Language, may_attach: bool) -> Page {
    let Example { view, own } = Example::new();
    let panels = [
        Panel::new(&own, say!(language, "board-yours")),
        Panel::new(view.target(Side::Host), say!(language, "board-theirs")),
    ];
    let style = if may_attach { Style::Pegs } else { Style::Text };
    seas::show(page, &panels, None, &view, (language, style))
}

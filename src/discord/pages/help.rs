//! `/help`: the rules with a picture, and on a second page the commands.

use serenity::all::ButtonStyle;

use super::Page;
use super::components::{self, home_button};
use super::example::with_example;
use super::markup::small;
use crate::discord::application::Application;
use crate::discord::control::HomeAction;
use crate::phrases::{Language, say};

pub fn how_to_play(language: Language, app: &Application, may_attach: bool) -> Page {
    let mut lines = vec![app.clickable(say!(language, "how-to-play"))];
    lines.extend(install(language, app));
    lines.extend(may_attach.then(|| small(say!(language, "how-to-play-picture"))));
    with_example(Page::lines(lines), language, may_attach).rows(components::rows([
        home_button(language, HomeAction::Computer, "button-try").style(ButtonStyle::Primary),
        home_button(language, HomeAction::Commands, "button-commands"),
    ]))
}

pub fn commands(language: Language, app: &Application) -> Page {
    let back = home_button(language, HomeAction::HowToPlay, "button-how-to-play");
    Page::from(app.clickable(say!(language, "help"))).rows(components::rows([back]))
}

/// The line with the link that adds the app to someone's account, if there is such a link.
pub fn install(language: Language, app: &Application) -> Option<String> {
    app.install_link.as_ref().map(|link| small(say!(language, "install", link)))
}

//! The game in progress that the help and the home page show.

use super::{Page, seas};
use crate::game::{Example, Side};
use crate::model::Style;
use crate::phrases::{Language, say};
use crate::render::Panel;

pub fn with_example(page: Page, language: Language, may_attach: bool) -> Page {
    let Example { view, own } = Example::new();
    let panels = [
        Panel::new(&own, say!(language, "board-yours")),
        Panel::new(view.target(Side::Host), say!(language, "board-theirs")),
    ];
    let style = if may_attach { Style::Pegs } else { Style::Text };
    seas::show(page, &panels, None, &view, (language, style))
}

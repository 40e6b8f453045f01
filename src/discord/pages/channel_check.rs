//! The messages that `check --channel` posts and deletes. Like the log, they are in English.

use super::components;
use super::page::Page;
use crate::discord::control::Control;
use crate::game::Sea;
use crate::render::{self, Look, Panel};

const TEXT: &str = "⚓ This is a test by the bot's operator, and will be deleted in a moment.";

pub fn test_message() -> Page {
    let button = components::button(&Control::Label, "Test").disabled(true);
    Page::from(TEXT.to_owned()).rows(components::rows([button]))
}

pub fn test_picture(sea: &Sea) -> Page {
    let png = render::png(&[Panel::new(sea, "Test")], Look::Pegs);
    test_message().picture("test.png", png, "An empty sea".into())
}

/// Its appendix is too long for the message, so it goes into an embed.
pub fn test_embed() -> Page {
    test_message().appendix("~".repeat(2000))
}

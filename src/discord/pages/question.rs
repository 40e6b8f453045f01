//! Questions before something that cannot be undone. Each can be refused, and lapses.

use serenity::all::{ButtonStyle, CreateButton, CreateSelectMenuOption};

use super::{Page, components};
use crate::discord::control::Control;
use crate::model::Timestamp;
use crate::phrases::{Language, say};

/// A question that is being asked.
#[derive(Clone, Copy)]
pub struct Asking {
    pub language: Language,
    pub now: Timestamp,
}

impl Asking {
    /// With one answer, whose `label` is a phrase, and `Never mind`.
    pub fn confirmation(self, question: String, control: Control, label: &str) -> Page {
        let yes = self.button(control, &say!(self.language, label)).style(ButtonStyle::Danger);
        Page::from(question).rows(components::rows([yes, self.never_mind()]))
    }

    pub(super) fn button(self, control: Control, label: &str) -> CreateButton {
        components::button(&Control::Answer(self.now, Box::new(control)), label)
    }

    pub(super) fn option(self, control: Control, label: &str) -> CreateSelectMenuOption {
        components::option(&Control::Answer(self.now, Box::new(control)), label)
    }

    pub(super) fn never_mind(self) -> CreateButton {
        components::button(&Control::NeverMind, &say!(self.language, "button-never-mind"))
    }
}

//! Buttons and menus, inside Discord's limits.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
};

use super::escaping::cut;
use crate::discord::control::{Control, GameAction};
use crate::model::GameId;
use crate::phrases::{Language, say};

pub const PER_ROW: usize = 5;
pub const MENU_OPTIONS: usize = 25;
pub const BUTTON_LABEL: usize = 80;
const OPTION_LABEL: usize = 100;

pub fn button(control: &Control, label: &str) -> CreateButton {
    CreateButton::new(control.to_string())
        .label(cut(label, BUTTON_LABEL))
        .style(ButtonStyle::Secondary)
}

pub fn press(game: GameId, press: GameAction, label: impl AsRef<str>) -> CreateButton {
    button(&Control::Game(game, press), label.as_ref())
}

pub fn option(game: GameId, press: GameAction, label: impl AsRef<str>) -> CreateSelectMenuOption {
    CreateSelectMenuOption::new(
        cut(label.as_ref(), OPTION_LABEL),
        Control::Game(game, press).to_string(),
    )
}

pub fn menu(
    number: usize,
    prompt: String,
    options: Vec<CreateSelectMenuOption>,
) -> CreateActionRow {
    let menu = CreateSelectMenu::new(
        Control::Menu(number as u8).to_string(),
        CreateSelectMenuKind::String { options },
    );
    CreateActionRow::SelectMenu(menu.placeholder(prompt))
}

/// Previous, where one is, and Next, unless there is one page only.
pub fn pager(
    language: Language,
    page: u32,
    label: &str,
    has_next: bool,
    to: impl Fn(u32) -> Control,
) -> Vec<CreateActionRow> {
    let turn = |page, phrase| button(&to(page), &say!(language, phrase));
    let buttons = vec![
        turn(page.saturating_sub(1), "button-previous").disabled(page == 0),
        button(&Control::Label, label).disabled(true),
        turn(page.saturating_add(1), "button-next").disabled(!has_next),
    ];
    if page > 0 || has_next { rows(buttons) } else { Vec::new() }
}

/// As few rows as hold the buttons, and as even as can be.
pub fn rows(buttons: Vec<CreateButton>) -> Vec<CreateActionRow> {
    let per_row = buttons.len().div_ceil(buttons.len().div_ceil(PER_ROW).max(1)).max(1);
    buttons.chunks(per_row).map(|row| CreateActionRow::Buttons(row.to_vec())).collect()
}

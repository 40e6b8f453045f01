//! Buttons, menus and forms, inside Discord's limits.

use std::slice::Chunks;

use serenity::all::{
    ButtonStyle, ChannelType, CreateActionRow, CreateButton, CreateInputText, CreateModal,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};

use super::escaping::cut;
use crate::discord::control::{Control, Feature, GameAction, HomeAction};
use crate::discord::ids;
use crate::game::notation;
use crate::model::{ChannelId, GameId};
use crate::phrases::{Language, say};

pub const MOST_ROWS: usize = 5;
pub const PER_ROW: usize = 5;
pub const MENU_OPTIONS: usize = 25;
pub const BUTTON_LABEL: usize = 80;
const OPTION_LABEL: usize = 100;

pub fn button(control: &Control, label: &str) -> CreateButton {
    let label = cut(label, BUTTON_LABEL);
    CreateButton::new(control.to_string()).label(label).style(ButtonStyle::Secondary)
}

pub fn game_button(game: GameId, action: GameAction, label: impl AsRef<str>) -> CreateButton {
    button(&Control::Game(game, action), label.as_ref())
}

pub fn home_button(language: Language, action: HomeAction, phrase: &str) -> CreateButton {
    button(&Control::Home(action), &say!(language, phrase))
}

pub fn option(control: &Control, label: &str) -> CreateSelectMenuOption {
    CreateSelectMenuOption::new(cut(label, OPTION_LABEL), control.to_string())
}

/// Discord takes no empty menu, so one without options is disabled, with one that nobody sees.
pub fn menu(
    number: usize,
    prompt: String,
    mut options: Vec<CreateSelectMenuOption>,
) -> CreateActionRow {
    let (id, is_empty) = (Control::Menu(number as u8).to_string(), options.is_empty());
    options.extend(is_empty.then(|| option(&Control::Label, &prompt)));
    let menu = CreateSelectMenu::new(id, CreateSelectMenuKind::String { options });
    CreateActionRow::SelectMenu(menu.placeholder(prompt).disabled(is_empty))
}

/// For one channel that the bot is to post in.
pub fn channel_menu(
    language: Language,
    control: &Control,
    chosen: Option<ChannelId>,
) -> CreateActionRow {
    let kind = CreateSelectMenuKind::Channel {
        channel_types: Some([ChannelType::Text, ChannelType::News].into()),
        default_channels: Some(chosen.into_iter().map(ids::channel).collect()),
    };
    CreateActionRow::SelectMenu(
        CreateSelectMenu::new(control.to_string(), kind)
            .placeholder(say!(language, "menu-channel")),
    )
}

/// A row with `Turn off`, if a feature is on.
pub fn turn_off(language: Language, feature: Option<Feature>) -> Vec<CreateActionRow> {
    rows(feature.map(|it| button(&Control::TurnOff(it), &say!(language, "button-turn-off"))))
}

/// `Previous`, a label and `Next`. There are none if there is only one page.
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

pub fn rows(buttons: impl IntoIterator<Item = CreateButton>) -> Vec<CreateActionRow> {
    let buttons = Vec::from_iter(buttons);
    let lengths: Vec<_> = evenly(&buttons, PER_ROW).map(<[_]>::len).collect();
    let mut buttons = buttons.into_iter();
    let row = |length| CreateActionRow::Buttons(buttons.by_ref().take(length).collect());
    lengths.into_iter().map(row).collect()
}

/// As few groups of at most `most` as hold the items, and as even as can be.
pub fn evenly<T>(items: &[T], most: usize) -> Chunks<'_, T> {
    items.chunks(items.len().div_ceil(items.len().div_ceil(most).max(1)).max(1))
}

/// The form opens with `text` in its field.
pub fn form(
    control: &Control,
    title: String,
    field: CreateInputText,
    text: Option<String>,
) -> CreateModal {
    let field =
        text.into_iter().filter(|text| !text.is_empty()).fold(field, CreateInputText::value);
    let field = field.max_length(notation::LIMIT as u16);
    CreateModal::new(control.to_string(), title).components(vec![CreateActionRow::InputText(field)])
}

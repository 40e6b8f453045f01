//! A message's rows of buttons and menus.

use std::collections::HashSet;

use serde_json::Value;
use twilight_model::channel::message::{
    Component, EmojiReactionType,
    component::{self, SelectMenuType},
};

use super::{first_repeat, length, list, narrowed, parse, rejected};
use crate::{
    Button, Menu, MenuKind, MenuOption, Row,
    refusal::{Refusal, require},
};

const FIELD: &str = "components";
pub(super) const MAX_CUSTOM_ID: usize = 100;
const MAX_URL: usize = 512;
const URL_SCHEMES: [&str; 3] = ["https://", "http://", "discord://"];
const KEYCAP: char = '\u{20e3}';
/// Box drawing and block elements, which look like pictures but hold no emoji.
const LINE_ART: std::ops::RangeInclusive<char> = '\u{2500}'..='\u{259f}';

pub(super) fn rows(value: &Value) -> Result<Vec<Row>, Refusal> {
    check_ids(value)?;
    action_rows(value)?.into_iter().enumerate().map(|(at, found)| row(at, found)).collect()
}

/// The components of each row, once twilight has no objection.
pub(super) fn action_rows(value: &Value) -> Result<Vec<Vec<Component>>, Refusal> {
    let validate = |rows: &[Component]| twilight_validate::message::components(rows, false);
    let rows: Vec<Component> = parse(FIELD, value)?;
    if validate(&rows).is_err() {
        validate(&parse::<Vec<Component>>(FIELD, &narrowed(value))?).map_err(rejected(FIELD))?;
    }
    rows.into_iter()
        .map(|row| match row {
            Component::ActionRow(row) if !row.components.is_empty() => Ok(row.components),
            _ => Err(Refusal::invalid(FIELD, "a row is empty")),
        })
        .collect()
}

/// Every `custom_id` in these rows must fit, and differ from the others.
pub(super) fn check_ids(rows: &Value) -> Result<(), Refusal> {
    let mut seen = HashSet::new();
    for (row, found) in list(rows).iter().enumerate() {
        for (column, component) in list(&found["components"]).iter().enumerate() {
            let Some(id) = component["custom_id"].as_str() else { continue };
            let why = if !(1..=MAX_CUSTOM_ID).contains(&length(id)) {
                format!("a custom_id must be between 1 and {MAX_CUSTOM_ID} in length")
            } else if !seen.insert(id) {
                format!("the custom_id {id:?} is duplicated")
            } else {
                continue;
            };
            return Err(Refusal::invalid(FIELD, why).at(path(row, column) + ".custom_id"));
        }
    }
    Ok(())
}

fn path(row: usize, column: usize) -> String {
    format!("{FIELD}.{row}.{FIELD}.{column}")
}

fn row(at: usize, components: Vec<Component>) -> Result<Row, Refusal> {
    let alone = components.len() == 1;
    let mut buttons = Vec::with_capacity(components.len());
    for (column, component) in components.into_iter().enumerate() {
        let here = |refusal: Refusal| refusal.at(path(at, column));
        match component {
            Component::Button(found) => buttons.push(button(found).map_err(here)?),
            Component::SelectMenu(found) if alone => {
                return menu(found).map(Row::Menu).map_err(here);
            }
            _ => {
                return Err(here(Refusal::invalid(
                    FIELD,
                    "a row holds either buttons or one menu",
                )));
            }
        }
    }
    Ok(Row::Buttons(buttons))
}

fn button(button: component::Button) -> Result<Button, Refusal> {
    let button = Button {
        label: button.label.unwrap_or_default(),
        emoji: button.emoji.map(emoji).transpose()?,
        custom_id: button.custom_id.unwrap_or_default(),
        disabled: button.disabled,
        style: button.style,
        url: button.url,
    };
    require(!button.name().trim().is_empty(), FIELD, "a button needs a label or an emoji")?;
    if let Some(url) = &button.url {
        let usable =
            URL_SCHEMES.iter().any(|scheme| url.starts_with(scheme)) && length(url) <= MAX_URL;
        require(usable, FIELD, format_args!("{url:?} is not a well formed URL"))?;
    }
    Ok(button)
}

fn menu(menu: component::SelectMenu) -> Result<Menu, Refusal> {
    let menu = Menu {
        kind: match menu.kind {
            SelectMenuType::Text => MenuKind::Text,
            SelectMenuType::User => MenuKind::User,
            SelectMenuType::Channel => MenuKind::Channel,
            _ => return Err(Refusal::invalid(FIELD, "fake-discord does not model roles")),
        },
        custom_id: menu.custom_id,
        placeholder: menu.placeholder,
        options: menu.options.into_iter().flatten().map(option).collect::<Result<_, _>>()?,
        min_values: menu.min_values.map_or(1, usize::from),
        max_values: menu.max_values.map_or(1, usize::from),
        disabled: menu.disabled,
    };
    require(menu.min_values <= menu.max_values, FIELD, "min_values is above max_values")?;
    if menu.kind == MenuKind::Text {
        let enough = menu.max_values <= menu.options.len();
        require(enough, FIELD, "a menu has fewer options than max_values")?;
        let defaults = menu.options.iter().filter(|option| option.default).count();
        require(defaults <= menu.max_values, FIELD, "a menu has more defaults than max_values")?;
        let repeat = first_repeat(menu.options.iter().map(|option| &option.value));
        require(repeat.is_none(), FIELD, "two options of a menu have the same value")?;
    }
    Ok(menu)
}

fn option(option: component::SelectMenuOption) -> Result<MenuOption, Refusal> {
    let named = !option.label.trim().is_empty() && !option.value.is_empty();
    require(named, FIELD, "a menu's option needs a label and a value")?;
    Ok(MenuOption {
        label: option.label,
        value: option.value,
        description: option.description,
        emoji: option.emoji.map(emoji).transpose()?,
        default: option.default,
    })
}

/// Without Unicode's tables, this catches the usual mistakes: a word, a `:name:`, a plain letter.
fn emoji(emoji: EmojiReactionType) -> Result<String, Refusal> {
    let EmojiReactionType::Unicode { name } = emoji else {
        return Err(Refusal::invalid(FIELD, "the bot has no custom emoji"));
    };
    let pictorial = name.starts_with(|c: char| !c.is_ascii() && !LINE_ART.contains(&c));
    require(pictorial || name.ends_with(KEYCAP), FIELD, format_args!("{name:?} is not an emoji"))?;
    Ok(name)
}

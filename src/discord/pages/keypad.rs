//! The buttons under a card or a board. Firing is a row and then a column.

use serenity::all::{ButtonStyle, CreateActionRow, CreateButton};

use super::components::{self, press};
use super::{Scene, board, card};
use crate::discord::control::{Aim, Control, GameAction};
use crate::game::{Cell, Firing, Mark, Side};
use crate::model::{Game, Slot};
use crate::phrases::say;

/// Four rows of buttons. The fifth is for the way back.
const MOST_KEYS: usize = 4 * components::PER_ROW;

pub fn keypad(scene: &Scene, slot: Slot) -> Vec<CreateActionRow> {
    match slot {
        Slot::Card if scene.game.is_in_dms() => board::buttons(scene, Side::Host),
        Slot::Card => card::buttons(scene),
        Slot::Board(side, _) => board::buttons(scene, side),
    }
}

/// Whether taps gather cells to be fired together.
pub fn gathers(game: &Game) -> bool {
    game.public().rules().firing() == Firing::Salvo
}

/// A row or a column.
struct Key {
    label: String,
    press: GameAction,
    style: ButtonStyle,
    used: bool,
}

/// The keys for `shooter`'s turn, with `extras` in the last row.
pub(super) fn firing(
    scene: &Scene,
    shooter: Side,
    extras: Vec<CreateButton>,
) -> Vec<CreateActionRow> {
    if scene.game.is_computer(shooter) {
        return components::rows(extras);
    }
    let (id, language, aim) = (scene.game.id, scene.language, scene.aim());
    let row = aim.row.and_then(|row| Cell::new(row, 0));
    let (mut rows, mut last) = match row {
        None => (layout(scene, row_keys(scene, shooter, &aim), None), Vec::new()),
        Some(first) => {
            let back = press(
                id,
                GameAction::Aim(Aim { row: None, ..aim.clone() }),
                say!(language, "button-back"),
            );
            let label = components::button(
                &Control::Label,
                &say!(language, "button-row", row = first.letter().to_string()),
            );
            (
                layout(scene, column_keys(scene, shooter, &aim, first.row()), row),
                vec![label.disabled(true), back],
            )
        }
    };
    if gathers(scene.game) && row.is_none() {
        let full = aim.cells.len() == scene.game.public().shots_due(shooter);
        let fire = GameAction::Fire { turn: aim.turn, cells: aim.cells.clone() };
        last.push(
            press(id, fire, say!(language, "button-fire"))
                .style(ButtonStyle::Danger)
                .disabled(!full),
        );
        if let Some((_, earlier)) = aim.cells.split_last() {
            last.push(press(
                id,
                GameAction::Aim(Aim { cells: earlier.to_vec(), ..aim.clone() }),
                say!(language, "button-undo"),
            ));
        }
        let typing = GameAction::TypeSalvo { turn: aim.turn, cells: aim.cells };
        last.push(press(id, typing, say!(language, "button-type")));
    }
    last.extend(extras);
    rows.extend(components::rows(last));
    rows
}

fn row_keys(scene: &Scene, shooter: Side, aim: &Aim) -> Vec<Key> {
    let sea = scene.game.public().target(shooter);
    let firsts = sea.size().cells().filter(|cell| cell.column() == 0);
    firsts
        .map(|first| Key {
            label: first.letter().into(),
            press: GameAction::Aim(Aim { row: Some(first.row()), ..aim.clone() }),
            style: ButtonStyle::Primary,
            used: sea.size().row(first.row()).all(|cell| sea.answer(cell).is_some()),
        })
        .collect()
}

fn column_keys(scene: &Scene, shooter: Side, aim: &Aim, row: u8) -> Vec<Key> {
    let sea = scene.game.public().target(shooter);
    let key = |cell: Cell| {
        let gathered = aim.cells.contains(&cell);
        let press = if gathers(scene.game) {
            let others = aim.cells.iter().copied().filter(|&other| other != cell);
            GameAction::Aim(Aim {
                turn: aim.turn,
                row: None,
                cells: others.chain((!gathered).then_some(cell)).collect(),
            })
        } else {
            GameAction::Fire { turn: aim.turn, cells: vec![cell] }
        };
        let style = match sea.mark(cell) {
            _ if gathered => ButtonStyle::Success,
            Mark::Untried => ButtonStyle::Primary,
            Mark::Clear | Mark::Miss => ButtonStyle::Secondary,
            Mark::Hit | Mark::Sunk => ButtonStyle::Danger,
        };
        Key { label: cell.number().to_string(), press, style, used: sea.answer(cell).is_some() }
    };
    sea.size().row(row).map(key).collect()
}

/// Buttons where they fit. Otherwise menus, which leave out what is used.
fn layout(scene: &Scene, keys: Vec<Key>, row: Option<Cell>) -> Vec<CreateActionRow> {
    let id = scene.game.id;
    if keys.len() <= MOST_KEYS {
        let button = |key: Key| press(id, key.press, key.label).style(key.style).disabled(key.used);
        return components::rows(keys.into_iter().map(button).collect());
    }
    let free: Vec<_> = keys.iter().filter(|key| !key.used).collect();
    let per_menu = free.len().div_ceil(free.len().div_ceil(components::MENU_OPTIONS).max(1)).max(1);
    let menus = free.chunks(per_menu).enumerate().map(|(number, keys)| {
        let (first, last) = (keys[0].label.as_str(), keys[keys.len() - 1].label.as_str());
        let prompt = match row {
            None => say!(scene.language, "menu-rows", first = first, last = last),
            Some(_) => say!(scene.language, "menu-columns", first = first, last = last),
        };
        let options = keys.iter().map(|key| {
            let option = components::option(id, key.press.clone(), &key.label);
            if key.style == ButtonStyle::Success { option.emoji('🎯') } else { option }
        });
        components::menu(number, prompt, options.collect())
    });
    menus.collect()
}

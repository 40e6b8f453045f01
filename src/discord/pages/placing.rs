//! The buttons and the form for placing a fleet, which are on a player's board.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateInputText, CreateModal, InputTextStyle,
};

use super::Scene;
use super::components::{self, game_button};
use super::keypad::{CellKeys, Key, keeps_rows_in_view};
use super::shots::ship_name;
use crate::discord::control::{Control, Focus, GameAction};
use crate::game::{Cell, Direction, Sea, Ship, ShipMoves};
use crate::model::{DraftView, GameId};
use crate::phrases::{Language, say};

const ARROWS: [(&str, Direction); 4] =
    [("←", Direction::Left), ("↑", Direction::Up), ("↓", Direction::Down), ("→", Direction::Right)];

pub fn buttons(
    scene: &Scene,
    own: &Sea,
    draft: &DraftView,
    selected: Option<Ship>,
) -> Vec<CreateActionRow> {
    if let (Some(ship), &Focus::Sending(_, row)) = (selected, scene.focus) {
        return keypad(scene, own, ship, &draft.moves(ship), row);
    }
    let ships = scene.game.view.rules().ships().iter().map(|&ship| {
        let select = Control::Game(scene.game.id, GameAction::Select(ship.id));
        components::option(&select, &ship_name(scene.language, ship))
            .description("■".repeat(ship.length().into()))
            .default_selection(selected == Some(ship))
    });
    let mut rows = vec![components::menu(0, say!(scene.language, "menu-ship"), ships.collect())];
    rows.extend(selected.into_iter().flat_map(|ship| arrows(scene, ship, &draft.moves(ship))));
    let ready = scene.button(GameAction::Ready { draft: draft.revision() }, "button-ready");
    rows.extend(components::rows([
        ready.style(ButtonStyle::Success),
        scene.button(GameAction::Shuffle, "button-shuffle"),
        scene.button(GameAction::TypeFleet, "button-type"),
    ]));
    rows
}

/// An arrow that would not move the ship is disabled.
fn arrows(scene: &Scene, ship: Ship, moves: &ShipMoves) -> Vec<CreateActionRow> {
    let arrows = ARROWS.map(|(arrow, way)| {
        let nudge = game_button(scene.game.id, GameAction::Nudge(ship.id, way), arrow);
        nudge.disabled(!moves.directions.contains(&way))
    });
    let others = [
        scene.button(GameAction::Rotate(ship.id), "button-rotate").disabled(!moves.can_rotate),
        scene.button(GameAction::Sending(ship.id, None), "button-send-to"),
    ];
    let blue = |button: CreateButton| button.style(ButtonStyle::Primary);
    [components::rows(arrows.map(blue)), components::rows(others.map(blue))].concat()
}

/// Sends the ship to a cell. `Done` is last, so that a second tap on it does not meet `Ready`.
fn keypad(
    scene: &Scene,
    own: &Sea,
    ship: Ship,
    moves: &ShipMoves,
    row: Option<u8>,
) -> Vec<CreateActionRow> {
    let control = |action| Control::Game(scene.game.id, action);
    let is_here = |cell| own.hulls().iter().any(|it| it.ship == ship && it.berth.contains(cell));
    let cell_key = |cell: Cell| Key {
        label: cell.to_string(),
        style: if is_here(cell) { ButtonStyle::Success } else { ButtonStyle::Primary },
        control: moves.cells.contains(&cell).then(|| control(GameAction::Send(ship.id, cell))),
    };
    let keys = CellKeys {
        size: own.size(),
        row,
        is_waiting: false,
        language: scene.language,
        choose_row: &|row| control(GameAction::Sending(ship.id, Some(row))),
        cell_key: &cell_key,
    };

    let next = own.ships()[(ship.id.index() + 1) % own.ships().len()];
    let first = match row.is_some() && !keeps_rows_in_view(own.size()) {
        true => scene.button(GameAction::Sending(ship.id, None), "button-back"),
        false => scene.button(GameAction::Sending(next.id, None), "button-next-ship"),
    };
    let rotate = scene.button(GameAction::RotateWhileSending(ship.id), "button-rotate");
    let done = scene.button(GameAction::Select(ship.id), "button-done");
    [keys.rows(), components::rows([first, rotate.disabled(!moves.can_rotate), done])].concat()
}

/// `refused` is what was typed into it last time, if that was refused.
pub fn fleet_form(language: Language, game: GameId, refused: Option<String>) -> CreateModal {
    let (title, label) = (say!(language, "form-fleet-title"), say!(language, "form-fleet-label"));
    let field = CreateInputText::new(InputTextStyle::Paragraph, label, "ships")
        .placeholder(say!(language, "form-fleet-example"));
    components::form(&Control::Game(game, GameAction::TypeFleet), title, field, refused)
}

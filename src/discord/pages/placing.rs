//! The buttons and the form for placing a fleet, which are on a player's board.

use serenity::all::{ButtonStyle, CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use super::Scene;
use super::components::{self, game_button};
use super::shots::ship_name;
use crate::discord::control::{Control, GameAction};
use crate::game::{Cell, Direction, Sea, Ship};
use crate::model::GameId;
use crate::phrases::{Language, say};

const ARROWS: [(&str, Direction); 4] =
    [("←", Direction::Left), ("↑", Direction::Up), ("↓", Direction::Down), ("→", Direction::Right)];

/// `draft` is the revision that `Ready` will take.
pub fn buttons(
    scene: &Scene,
    own: &Sea,
    draft: u32,
    selected: Option<Ship>,
) -> Vec<CreateActionRow> {
    let ships = scene.game.view.rules().ships().iter().map(|&ship| {
        let select = Control::Game(scene.game.id, GameAction::Select(ship.id));
        components::option(&select, &ship_name(scene.language, ship))
            .description("■".repeat(ship.length().into()))
            .default_selection(selected == Some(ship))
    });
    let mut rows = vec![components::menu(0, say!(scene.language, "menu-ship"), ships.collect())];
    if let Some(ship) = selected {
        let hulls = own.hulls().iter().filter(|hull| hull.ship == ship);
        let cells: Vec<_> = hulls.flat_map(|hull| hull.berth.cells()).collect();
        let arrows = ARROWS.map(|(arrow, way)| {
            let can_move =
                |cell: &Cell| cell.step(way, 1).is_some_and(|to| own.size().contains(to));
            let nudge = game_button(scene.game.id, GameAction::Nudge(ship.id, way), arrow);
            nudge.disabled(!cells.iter().all(can_move))
        });
        let rotate = scene.button(GameAction::Rotate(ship.id), "button-rotate");
        let buttons = arrows.into_iter().chain([rotate.disabled(ship.length() == 1)]);
        rows.extend(components::rows(buttons.map(|button| button.style(ButtonStyle::Primary))));
    }
    rows.extend(components::rows([
        scene.button(GameAction::Ready { draft }, "button-ready").style(ButtonStyle::Success),
        scene.button(GameAction::Shuffle, "button-shuffle"),
        scene.button(GameAction::TypeFleet, "button-type"),
    ]));
    rows
}

pub fn fleet_form(language: Language, game: GameId) -> CreateModal {
    let (title, label) = (say!(language, "form-fleet-title"), say!(language, "form-fleet-label"));
    let field = CreateInputText::new(InputTextStyle::Paragraph, label, "ships")
        .placeholder(say!(language, "form-fleet-example"));
    components::form(&Control::Game(game, GameAction::TypeFleet), title, field)
}

//! The buttons and the form for placing a fleet, which are on a player's board.

use serenity::all::{ButtonStyle, CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use super::Scene;
use super::components::{self, game_button};
use super::shots::ship_name;
use crate::discord::control::{Control, GameAction};
use crate::game::{Berth, Direction, Sea, Ship};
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
    let (game, language, id) = (scene.game, scene.language, scene.game.id);
    let ships = game.view.rules().ships().iter().map(|&ship| {
        components::option(
            &Control::Game(id, GameAction::Select(ship.id)),
            &ship_name(language, ship),
        )
        .description("■".repeat(ship.length().into()))
        .default_selection(selected == Some(ship))
    });
    let mut rows = vec![components::menu(0, say!(language, "menu-ship"), ships.collect())];
    if let Some(ship) = selected {
        let berths = own.hulls().iter().filter(|hull| hull.ship == ship).map(|hull| hull.berth);
        let at_the_edge = |way| {
            berths
                .clone()
                .flat_map(Berth::cells)
                .any(|cell| cell.step(way, 1).is_none_or(|next| !own.size().contains(next)))
        };
        let arrows = ARROWS.map(|(arrow, way)| {
            game_button(id, GameAction::Nudge(ship.id, way), arrow)
                .style(ButtonStyle::Primary)
                .disabled(at_the_edge(way))
        });
        let rotate = game_button(id, GameAction::Rotate(ship.id), say!(language, "button-rotate"))
            .disabled(ship.length() == 1);
        rows.extend(components::rows(
            arrows.into_iter().chain([rotate.style(ButtonStyle::Primary)]),
        ));
    }
    rows.extend(components::rows([
        game_button(id, GameAction::Ready { draft }, say!(language, "button-ready"))
            .style(ButtonStyle::Success),
        game_button(id, GameAction::Shuffle, say!(language, "button-shuffle")),
        game_button(id, GameAction::TypeFleet, say!(language, "button-type")),
    ]));

    rows
}

pub fn fleet_form(language: Language, game: GameId) -> CreateModal {
    let field = CreateInputText::new(
        InputTextStyle::Paragraph,
        say!(language, "form-fleet-label"),
        "ships",
    )
    .placeholder(say!(language, "form-fleet-example"));
    components::form(
        &Control::Game(game, GameAction::TypeFleet),
        say!(language, "form-fleet-title"),
        field,
    )
}

//! The page that a chore writes.

use super::surface::{PlannedWrite, Surface};
use crate::discord::pages::{self, Page, Scene};
use crate::game::Side;
use crate::model::{Game, Slot, Subject};

/// `note` is a line for this one write. A deletion has no page.
pub(super) fn draw(
    surface: &Surface,
    planned: PlannedWrite,
    subject: &Subject,
    note: Option<&str>,
) -> Option<Page> {
    match (subject, planned) {
        (_, PlannedWrite::Delete(_)) => None,
        (Subject::Game(game), _) => draw_game(surface, planned, game, note.map(Into::into)),
        (Subject::Tournament(tournament), _) => {
            let ping = matches!(planned, PlannedWrite::Post { ping: true, .. });
            Some(pages::tournament(tournament, !surface.state.text_only, ping))
        }
    }
}

fn draw_game(
    surface: &Surface,
    planned: PlannedWrite,
    game: &Game,
    note: Option<String>,
) -> Option<Page> {
    let public = game.to_public();
    let scene = Scene::of(&public, surface.slot(), !surface.state.text_only, &surface.state.focus);
    // The only place where a board's secret is opened for a surface: its slot is a private one,
    // or the whole game is in its one player's DMs.
    let whole = |range| match surface.slot() {
        Slot::Card if game.is_in_dms() && game.is_open() => {
            pages::board_with_turns(&scene, &game.player_view(Side::Host), note, range).open()
        }
        Slot::Card => pages::card(&scene, range),
        Slot::Board(side, _) => pages::board(&scene, &game.player_view(side), note).open(),
    };
    Some(match planned {
        PlannedWrite::Post { range, ping: true } => {
            whole(range).pinging(pages::players_to_ping(&public))
        }
        PlannedWrite::Post { range, .. } | PlannedWrite::Edit(_, range) => whole(range),
        PlannedWrite::Keypad(_) => match surface.slot() {
            Slot::Card if game.is_in_dms() => {
                pages::board_buttons(&scene, &game.player_view(Side::Host)).open()
            }
            Slot::Card => pages::card_buttons(&scene),
            Slot::Board(side, _) => pages::board_buttons(&scene, &game.player_view(side)).open(),
        },
        PlannedWrite::CatchUp(range) | PlannedWrite::Shrink(_, range) => {
            pages::shrunk(&scene, range)
        }
        PlannedWrite::ClosedDmsNotice(side) => pages::closed_dms(&scene, side),
        PlannedWrite::Delete(_) => return None,
    })
}

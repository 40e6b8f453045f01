//! The page that a write puts into a surface's message.

use super::surface::{PlannedWrite, Surface};
use crate::discord::audience::Audience;
use crate::discord::pages::{self, Page, Scene};
use crate::game::Side;
use crate::model::{Game, Slot, Subject};

/// `audience` is who will see the message, and `note` is a line for this one write. There is no page
/// for a deletion, or for a board that others would see.
pub(super) fn draw(
    surface: &Surface,
    planned: PlannedWrite,
    subject: &Subject,
    audience: Audience,
    note: Option<String>,
) -> Option<Page> {
    match (subject, planned) {
        (_, PlannedWrite::Delete(_)) => None,
        (Subject::Game(game), _) => draw_game(surface, planned, game, audience, note),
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
    audience: Audience,
    note: Option<String>,
) -> Option<Page> {
    let (public, slot) = (game.to_public(), surface.slot());
    let scene = Scene::of(&public, slot, !surface.state.text_only, &surface.state.focus);
    // While a game is played in a player's own DMs, its card is their board.
    let player = match slot {
        Slot::Board(side, _) => Some(game.player_view(side)),
        Slot::Card => (game.is_in_dms() && game.is_open()).then(|| game.player_view(Side::Host)),
    };
    let whole = |range| match &player {
        Some(player) => {
            let turns = (slot == Slot::Card).then_some(range);
            pages::board(&scene, player, note, turns).open_for(audience)
        }
        None => Some(pages::card(&scene, range)),
    };
    match planned {
        PlannedWrite::Post { range, ping: true } => {
            Some(whole(range)?.pinging(pages::players_to_ping(&public)))
        }
        PlannedWrite::Post { range, .. } | PlannedWrite::Edit(_, range) => whole(range),
        PlannedWrite::Keypad(_) => match &player {
            Some(player) => pages::board_buttons(&scene, player).open_for(audience),
            None => Some(pages::card_buttons(&scene)),
        },
        PlannedWrite::CatchUp(range) | PlannedWrite::Shrink(_, range) => {
            Some(pages::shrunk(&scene, range))
        }
        PlannedWrite::ClosedDmsNotice(side) => Some(pages::closed_dms(&scene, side)),
        PlannedWrite::Delete(_) => None,
    }
}

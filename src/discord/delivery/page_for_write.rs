//! The page that a write puts into a surface's message.

use super::surface::{PlannedWrite, Surface};
use crate::discord::audience::Audience;
use crate::discord::pages::{self, Page, Scene};
use crate::game::BySide;
use crate::model::{Game, PlayerView, Slot, Subject};

/// Who will see a message, and what it tells them besides its game.
pub(super) struct Reader {
    pub audience: Audience,
    pub has_next_game: bool,
    /// The game cannot be played from where the message is.
    pub is_elsewhere: bool,
    /// A line for this one write.
    pub note: Option<String>,
}

/// There is no page for a write that sends none, or for a board that others would see.
pub(super) fn draw(
    surface: &Surface,
    planned: PlannedWrite,
    subject: &Subject,
    reader: &Reader,
) -> Option<Page> {
    match (subject, planned) {
        (
            _,
            PlannedWrite::Delete(_) | PlannedWrite::FindPost(_) | PlannedWrite::FindUncertainPost,
        ) => None,
        (_, PlannedWrite::DiscardUncertainPost) => Some("…".to_owned().into()),
        (Subject::Game(game), _) => {
            draw_game(surface, planned, game, surface.sides_to_notify(subject), reader)
        }
        (Subject::Tournament(tournament), _) => {
            let ping = matches!(planned, PlannedWrite::Post { ping: true, .. });
            let page = pages::tournament(tournament, !surface.state.text_only, ping);
            Some(if let PlannedWrite::Shrink(..) = planned { page.title_only() } else { page })
        }
    }
}

fn draw_game(
    surface: &Surface,
    planned: PlannedWrite,
    game: &Game,
    to_notify: BySide<bool>,
    &Reader { audience, has_next_game, is_elsewhere, ref note }: &Reader,
) -> Option<Page> {
    let (public, slot) = (game.to_public(), surface.slot());
    let scene = Scene::of(&public, slot, !surface.state.text_only, &surface.state.focus);
    // While a game is played in a player's own DMs, its card is their board.
    let owner = game.owner_of(slot).filter(|_| slot != Slot::Card || game.is_open());
    let player =
        owner.map(|side| PlayerView { has_next_game, is_elsewhere, ..game.player_view(side) });
    let whole = |range, mentioned| match (&player, slot) {
        (_, Slot::ThreadLink) => {
            Some(pages::thread_link(&scene).pinging(pages::players_to_ping(&public, mentioned)))
        }
        (Some(player), Slot::Board(..)) => {
            pages::board(&scene, player, note.clone(), None).open_for(audience)
        }
        (Some(player), _) => {
            let board = pages::board(&scene, player, note.clone(), Some(range));
            Some(board.open_for(audience)?.pinging(pages::players_to_ping(&public, mentioned)))
        }
        (None, _) => {
            Some(pages::card(&scene, range).pinging(pages::players_to_ping(&public, mentioned)))
        }
    };
    match planned {
        PlannedWrite::Post { range, .. } => whole(range, to_notify),
        // An edit notifies nobody. Allowing its mentions makes every client show them as names.
        PlannedWrite::Edit(_, range) => whole(range, BySide::from_fn(|_| true)),
        PlannedWrite::Keypad(_) => match &player {
            Some(player) => pages::board_buttons(&scene, player).open_for(audience),
            None => Some(pages::card_buttons(&scene)),
        },
        PlannedWrite::CatchUp(range) | PlannedWrite::Shrink(_, range) => {
            Some(pages::shrunk(&scene, range))
        }
        PlannedWrite::ClosedDmsNotice(side) => Some(pages::closed_dms(&scene, side)),
        _ => None,
    }
}

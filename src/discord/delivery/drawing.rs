//! The page that a chore writes.

use super::Page;
use super::subject::Subject;
use super::surface::{Chore, Surface};
use crate::discord::pages::{self, Scene};
use crate::model::{Game, Slot};

/// `note` is a line for this one write. A deletion has no page.
pub(super) fn draw(
    surface: &Surface,
    chore: Chore,
    subject: &Subject,
    note: Option<&str>,
) -> Option<Page> {
    match (subject, chore) {
        (_, Chore::Delete(_)) => None,
        (Subject::Game(game), _) => draw_game(surface, chore, game, note.map(Into::into)),
        (Subject::Tournament(tournament), _) => {
            let ping = matches!(chore, Chore::Post { ping: true, .. });
            Some(pages::tournament(tournament, !surface.notes.text_only, ping))
        }
    }
}

fn draw_game(surface: &Surface, chore: Chore, game: &Game, note: Option<String>) -> Option<Page> {
    let scene = Scene::of(game, surface.slot(), !surface.notes.text_only, &surface.notes.focus);
    // The only place where a board's secret is opened for a surface: its slot is a private one,
    // or the whole game is in its one player's DMs.
    let whole = |chapter| match surface.slot() {
        Slot::Card if game.is_in_dms() && game.is_open() => {
            pages::board_as_card(&scene, chapter, note).open()
        }
        Slot::Card => pages::card(&scene, chapter),
        Slot::Board(side, _) => pages::board(&scene, side, note).open(),
    };
    Some(match chore {
        Chore::Post { chapter, ping: true } => whole(chapter).pinging(pages::summoned(game)),
        Chore::Post { chapter, .. } | Chore::Edit(_, chapter) => whole(chapter),
        Chore::Keypad(_) => Page::default().rows(pages::keypad(&scene, surface.slot())),
        Chore::CatchUp(chapter) | Chore::Shrink(_, chapter) => pages::shrunk(&scene, chapter),
        Chore::Advise(side) => pages::closed_dms(&scene, side),
        Chore::Delete(_) => return None,
    })
}

//! A button that was refused because it is from another point in its game than the stored one.

use super::{Handled, Request, which_game};
use crate::discord::audience::Audience;
use crate::discord::control::GameAction;
use crate::discord::delivery::Redraw;
use crate::discord::pages;
use crate::game::Phase;
use crate::model::{Game, GameId, TurnRange};
use crate::referee::Refusal;

/// Shows the game as it is stored. Any other refusal is passed on.
pub async fn recover(request: &Request, id: GameId, action: &GameAction, why: Refusal) -> Handled {
    match why {
        _ if is_ahead(action, &request.app.referee.game(id).await?) => {
            show_rollback(request, id).await
        }
        Refusal::OutOfDate => show_current_board(request, id, action).await,
        other => Err(other.into()),
    }
}

/// Whether the button is from a point that the game has not reached, as after a backup is restored.
fn is_ahead(action: &GameAction, game: &Game) -> bool {
    let in_battle = matches!(game.view().phase(), Phase::Battle { .. });
    game.is_open()
        && match action {
            GameAction::Key(key) => key.turn() > game.turn() || !in_battle,
            GameAction::Rematch | GameAction::Replay | GameAction::Review(_) => true,
            _ => false,
        }
}

/// The tapped message becomes the live one.
async fn show_rollback(Request { app, delivery, reply, .. }: &Request, id: GameId) -> Handled {
    let game = app.referee.note_rollback(id).await?;
    let (subject, range) = (game.subject().clone(), TurnRange::since(game.turn(), game.view()));
    reply.redraw(game, Redraw { range, ..Redraw::default() }).await;
    Ok(delivery.skip_used_nonces(subject).await?)
}

async fn show_current_board(request: &Request, id: GameId, action: &GameAction) -> Handled {
    let Request { app, caller, reply, .. } = request;
    let (game, side) = which_game::own(request, id).await?;
    caller.profile().await?;
    let note = Some(pages::refusal(caller.language(), &Refusal::OutOfDate));
    let game = app.referee.unchanged(game);
    let range = match action {
        GameAction::Key(key) => key.turns_shown(),
        _ => TurnRange::Opening,
    };
    if caller.audience == Audience::Others {
        let shared = game.shared();
        reply.show_board(game, side, note).await;
        reply.retire_unknown_card(shared, range).await?;
    } else {
        reply.redraw(game, Redraw { note, range, ..Redraw::default() }).await;
    }
    Ok(())
}

//! Showing a player their own board: `/fleet`, `My fleet`, `Next game`, and switching between seas.

use std::sync::Arc;

use super::{Context, Handled, Request, question, suggestions, which_game};
use crate::app::Cost;
use crate::discord::control::{Focus, GameCommand};
use crate::discord::delivery::Redraw;
use crate::game::Side;
use crate::model::{Game, GameId, TurnRange};
use crate::referee::{Referee, Refusal};

#[poise::command(slash_command, custom_data = Cost::Light)]
pub async fn fleet(
    context: Context<'_>,
    #[autocomplete = "suggestions::open_game"] game: Option<String>,
) -> Handled {
    match which_game::open(context.data(), game, GameCommand::Fleet, "").await? {
        Some(game) => fleet_in(context.data(), game).await,
        None => Ok(()),
    }
}

/// The command also brings back a card that someone has deleted.
pub async fn fleet_in(request: &Request, game: Game) -> Handled {
    let side = Referee::player_side(&game, request.caller.player())?;
    let card = (!game.is_in_dms()).then(|| Arc::new(game.clone()));
    question::close_with_choice(request, game.id).await;
    show_board(request, game, side).await;
    let Some(card) = card else { return Ok(()) };
    Ok(request.delivery.check_card(card.into()).await?)
}

pub async fn show(request: &Request, id: GameId) -> Handled {
    let (game, side) = which_game::own(request, id).await?;
    show_board(request, game, side).await;
    Ok(())
}

/// Which game is waiting is decided at the tap, since that may have changed since the board was drawn.
pub async fn next_game(request: &Request, id: GameId) -> Handled {
    let (game, side) = which_game::own(request, id).await?;
    let next = request.app.store.next_game(&game, side).await?.ok_or(Refusal::NoNextGame)?;
    let side = Referee::player_side(&next, request.caller.player())?;
    show_board(request, next, side).await;
    Ok(())
}

pub async fn switch_sea(request: &Request, id: GameId, owner: Side) -> Handled {
    let (game, side) = which_game::own(request, id).await?;
    let (focus, range) =
        (Focus::Sea(owner, game.turn()), TurnRange::since(game.turn(), game.view()));
    let redraw = Redraw { focus, range, ..Redraw::default() };
    request.reply.redraw(request.note_tap(game, side).await, redraw).await;
    Ok(())
}

async fn show_board(request: &Request, game: Game, side: Side) {
    request.reply.show_board(request.note_presence(game, side).await, side, None).await;
}

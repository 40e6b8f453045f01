//! `/resign`: giving a game up, or calling it off together.

use super::{Context, Handled, Request, question, suggestions, which_game};
use crate::app::Cost;
use crate::discord::control::GameCommand;
use crate::discord::delivery::Redraw;
use crate::discord::pages::{self, Page};
use crate::game::{Illegal, Side};
use crate::model::{Game, GameId, Stage, TurnRange};
use crate::referee::{Committed, Error, Move, Referee};

#[poise::command(slash_command, custom_data = Cost::Light)]
pub async fn resign(
    context: Context<'_>,
    #[autocomplete = "suggestions::game_to_leave"] game: Option<String>,
) -> Handled {
    match which_game::open(context.data(), game, GameCommand::Resign, "").await? {
        Some(game) => ask(context.data(), game).await,
        None => Ok(()),
    }
}

pub async fn ask(request: &Request, game: Game) -> Handled {
    let (id, page) = (game.id, question_for(request, game).await?);
    // It is a new message, so that `Resign` is not on the spot that chose the game.
    question::close_with_choice(request, id).await;
    request.reply.privately(page).await;
    Ok(())
}

pub async fn ask_from_board(request: &Request, id: GameId) -> Handled {
    let page = question_for(request, request.app.referee.game(id).await?).await?;
    request.reply.privately(page).await;
    Ok(())
}

async fn question_for(request: &Request, game: Game) -> Result<Page, Error> {
    let caller = &request.caller;
    let is_own_challenge = game.record.stage == Stage::Challenge && game.host == caller.player();
    let side =
        if is_own_challenge { Side::Host } else { Referee::player_side(&game, caller.player())? };
    if !game.is_open() {
        return Err(Illegal::Over.into());
    }
    let game = request.note_presence(game, side).await;
    Ok(pages::resign(question::asking(request), &game.to_public(), side))
}

/// One of the buttons under the question.
pub async fn answer(request: &Request, id: GameId, play: Move) -> Handled {
    show_outcome(request, request.app.referee.play(&request.caller.actor, id, play).await?).await
}

pub async fn withdraw_challenge(request: &Request, id: GameId) -> Handled {
    show_outcome(request, request.app.referee.decline(&request.caller.actor, id).await?).await
}

/// In a tournament, a game that is called off still goes to one player, so the other is told first.
pub async fn agree(request: &Request, id: GameId) -> Handled {
    let (game, side) = which_game::own(request, id).await?;
    if game.record.pairing.is_none() || game.record.call_off != Some(side.other()) {
        return answer_offer(request, id, Move::AgreeCallOff).await;
    }
    let game = request.note_presence(game, side).await;
    request
        .reply
        .privately(pages::agree_to_call_off(question::asking(request), &game.to_public()))
        .await;
    Ok(())
}

/// A button about an offer to call off, on the card or on a board.
pub async fn answer_offer(
    Request { app, caller, reply, .. }: &Request,
    id: GameId,
    play: Move,
) -> Handled {
    let game = app.referee.play(&caller.actor, id, play).await?;
    let range = TurnRange::since(game.turn(), game.view());
    reply.redraw(game, Redraw { range, ..Redraw::default() }).await;
    Ok(())
}

async fn show_outcome(Request { caller, reply, .. }: &Request, game: Committed) -> Handled {
    let side = game.side_of(caller.player()).unwrap_or(Side::Guest);
    let outcome = pages::resigned(caller.language(), &game.to_public(), side);
    drop(game);
    reply.replace(outcome).await;
    Ok(())
}

//! `/resign`: giving a game up, or calling it off together.

use super::{Context, Handled, Request, suggestions, which_game};
use crate::app::Cost;
use crate::discord::control::GameCommand;
use crate::discord::delivery::Redraw;
use crate::discord::pages;
use crate::game::Illegal;
use crate::model::{Game, GameId, TurnRange};
use crate::referee::{Move, Referee};

#[poise::command(slash_command, custom_data = Cost::Light)]
pub async fn resign(
    context: Context<'_>,
    #[autocomplete = "suggestions::open_game"] game: Option<String>,
) -> Handled {
    match which_game::open(context.data(), game, GameCommand::Resign, "").await? {
        Some(game) => ask(context.data(), game).await,
        None => Ok(()),
    }
}

pub async fn ask(request: &Request, game: Game) -> Handled {
    let Request { caller, reply, .. } = request;
    let side = Referee::player_side(&game, caller.player())?;
    if !game.is_open() {
        return Err(Illegal::Over.into());
    }
    let game = request.note_presence(game, side).await;
    reply.privately(pages::resign(caller.language(), &game.to_public(), side)).await;
    Ok(())
}

/// One of the buttons under the question.
pub async fn answer(
    Request { app, caller, reply, .. }: &Request,
    id: GameId,
    play: Move,
) -> Handled {
    let game = app.referee.play(&caller.actor, id, play).await?;
    let outcome = pages::resigned(caller.language(), &game.to_public());
    drop(game);
    reply.replace(outcome).await;
    Ok(())
}

pub async fn agree_to_call_off(
    Request { app, caller, reply, .. }: &Request,
    id: GameId,
) -> Handled {
    let game = app.referee.play(&caller.actor, id, Move::AgreeCallOff).await?;
    let range = TurnRange::since(game.turn(), game.view());
    reply.redraw(game, Redraw { range, ..Redraw::default() }).await;
    Ok(())
}

//! Showing a player their own board: `/fleet`, the `My fleet` button, and switching between seas.

use super::{Context, Handled, Request, suggestions, which_game};
use crate::app::Cost;
use crate::discord::control::{Focus, GameCommand};
use crate::discord::delivery::Redraw;
use crate::game::Side;
use crate::model::{Game, GameId, TurnRange};
use crate::referee::Referee;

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
pub async fn fleet_in(Request { app, delivery, caller, reply }: &Request, game: Game) -> Handled {
    let side = Referee::player_side(&game, caller.player())?;
    let game = app.referee.unchanged(game);
    let subject = game.subject().clone();
    reply.show_board(game, side, None).await;
    Ok(delivery.check_card(subject).await?)
}

pub async fn show(request: &Request, id: GameId) -> Handled {
    let (game, side) = which_game::own(request, id).await?;
    request.reply.show_board(request.app.referee.unchanged(game), side, None).await;
    Ok(())
}

pub async fn switch_sea(request: &Request, id: GameId, owner: Side) -> Handled {
    let (game, _) = which_game::own(request, id).await?;
    let (focus, range) =
        (Focus::Sea(owner, game.turn()), TurnRange::since(game.turn(), game.view()));
    let redraw = Redraw { focus, range, ..Redraw::default() };
    request.reply.redraw(request.app.referee.unchanged(game), redraw).await;
    Ok(())
}

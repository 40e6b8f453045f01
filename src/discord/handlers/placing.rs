//! Placing a fleet: `/place`, and the buttons and the form on a player's board.

use super::{Context, Handled, Request, suggestions, which_game};
use crate::discord::control::{Focus, GameCommand};
use crate::discord::delivery::Redraw;
use crate::discord::pages;
use crate::game::{ShipId, notation};
use crate::model::{Game, GameId};
use crate::referee::{Arrange, Committed, Error, Move, Referee, Refusal};

#[poise::command(slash_command)]
pub async fn place(
    context: Context<'_>,
    ships: String,
    #[autocomplete = "suggestions::open_game"] game: Option<String>,
) -> Handled {
    match which_game::open(context.data(), game, GameCommand::Place, &ships).await? {
        Some(game) => place_in(context.data(), game, &ships).await,
        None => Ok(()),
    }
}

pub async fn place_in(request: &Request, game: Game, typed: &str) -> Handled {
    let side = Referee::player_side(&game, request.caller.player())?;
    request.reply.show_board(place_typed(request, &game, typed).await?, side, None).await;
    Ok(())
}

pub async fn select(request: &Request, id: GameId, ship: ShipId) -> Handled {
    let (game, side) = which_game::own(request, id).await?;
    game.view().check_placing(side)?;
    let redraw = Redraw { focus: Focus::Ship(ship), ..Redraw::default() };
    request.reply.redraw(request.note_presence(game, side).await, redraw).await;
    Ok(())
}

pub async fn arrange(
    Request { app, caller, reply, .. }: &Request,
    id: GameId,
    change: Arrange,
) -> Handled {
    let focus = match change {
        Arrange::Nudge(ship, _) | Arrange::Rotate(ship) => Focus::Ship(ship),
        Arrange::Shuffle | Arrange::Place(_) => Focus::None,
    };
    let game = app.referee.play(&caller.actor, id, Move::Arrange(change)).await?;
    reply.redraw(game, Redraw { focus, ..Redraw::default() }).await;
    Ok(())
}

pub async fn ready(
    Request { app, caller, reply, .. }: &Request,
    id: GameId,
    draft: u32,
) -> Handled {
    let game = app.referee.play(&caller.actor, id, Move::Ready { draft }).await?;
    reply.redraw(game, Redraw::default()).await;
    Ok(())
}

/// The button opens the form, and the form brings what was `typed`.
pub async fn form(request: &Request, id: GameId, typed: Option<&str>) -> Handled {
    let (game, side) = which_game::own(request, id).await?;
    let Some(typed) = typed else {
        game.view().check_placing(side)?;
        request.reply.open_form(pages::fleet_form(request.caller.language(), id)).await?;
        request.note_presence(game, side).await;
        return Ok(());
    };
    request.reply.redraw(place_typed(request, &game, typed).await?, Redraw::default()).await;
    Ok(())
}

async fn place_typed(request: &Request, game: &Game, typed: &str) -> Result<Committed, Error> {
    let (Request { app, caller, .. }, rules) = (request, game.view().rules());
    game.view().check_placing(Referee::player_side(game, caller.player())?)?;
    let ships = notation::fleet(typed, rules, caller.language().vocabulary())
        .map_err(|cause| Refusal::Unreadable(cause, Some(rules.size())))?;
    app.referee.play(&caller.actor, game.id, Move::Arrange(Arrange::Place(ships))).await
}

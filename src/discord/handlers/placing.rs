//! Placing a fleet: `/place`, and the buttons and the form on a player's board.

use super::{Context, Handled, Request, question, suggestions, which_game};
use crate::discord::audience::Audience;
use crate::discord::control::{Focus, GameCommand};
use crate::discord::delivery::Redraw;
use crate::discord::pages;
use crate::game::{Illegal, notation};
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
    let placed = place_typed(request, &game, typed).await?;
    question::close_with_choice(request, game.id).await;
    request.reply.show_board(placed, side, None).await;
    Ok(())
}

/// A tap that chooses a ship or a row, and moves nothing.
pub async fn look(request: &Request, id: GameId, focus: Focus) -> Handled {
    let (game, side) = which_game::own(request, id).await?;
    game.view().check_placing(side)?;
    let redraw = Redraw { focus, ..Redraw::default() };
    request.reply.redraw(request.note_tap(game, side).await, redraw).await;
    Ok(())
}

/// A quick player can tap an arrow once more before it is disabled. The board then says what is in the
/// way, and no refusal piles up under it.
pub async fn arrange(request: &Request, id: GameId, change: Arrange, focus: Focus) -> Handled {
    let Request { app, caller, reply, .. } = request;
    let (game, note) = match app.referee.play(&caller.actor, id, Move::Arrange(change)).await {
        Err(Error::Refused(why @ Refusal::Illegal(Illegal::Misplaced(_))))
            if caller.audience != Audience::Others =>
        {
            let game = app.referee.unchanged(app.referee.game(id).await?);
            (game, Some(pages::refusal(caller.language(), &why)))
        }
        outcome => (outcome?, None),
    };
    reply.redraw(game, Redraw { focus, note, ..Redraw::default() }).await;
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
    let Request { app, caller, reply, .. } = request;
    let (game, side) = which_game::own(request, id).await?;
    let Some(typed) = typed else {
        game.view().check_placing(side)?;
        let refused = game.player_view(side).refused_text;
        reply.open_form(pages::fleet_form(caller.language(), id, refused)).await?;
        request.note_tap(game, side).await;
        return Ok(());
    };
    let placed = place_typed(request, &game, typed).await;
    if let Err(Error::Refused(_)) = placed {
        app.referee.keep_refused_text(&caller.actor, id, typed).await?;
    }
    reply.redraw(placed?, Redraw::default()).await;
    Ok(())
}

async fn place_typed(request: &Request, game: &Game, typed: &str) -> Result<Committed, Error> {
    let (Request { app, caller, .. }, rules) = (request, game.view().rules());
    game.view().check_placing(Referee::player_side(game, caller.player())?)?;
    let ships = notation::fleet(typed, rules, caller.language().vocabulary())
        .map_err(|cause| Refusal::Unreadable(cause, Some(rules.size())))?;
    app.referee.play(&caller.actor, game.id, Move::Arrange(Arrange::Place(ships))).await
}

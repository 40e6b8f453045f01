//! Firing: `/fire`, the keypad, and the form for typing a salvo.

use super::{Context, Handled, Request, suggestions, which_game};
use crate::app::Cost;
use crate::discord::audience::Audience;
use crate::discord::control::{Aim, Focus, GameCommand};
use crate::discord::delivery::Redraw;
use crate::discord::pages;
use crate::game::{Firing, Illegal, notation};
use crate::model::{Game, GameId};
use crate::referee::{Committed, Error, Move, Referee, Refusal};

#[poise::command(slash_command, custom_data = Cost::Light)]
pub async fn fire(
    context: Context<'_>,
    #[autocomplete = "suggestions::cells"] at: String,
    #[autocomplete = "suggestions::open_game"] game: Option<String>,
) -> Handled {
    match which_game::open(context.data(), game, GameCommand::Fire, &at).await? {
        Some(game) => fire_in(context.data(), game, &at).await,
        None => Ok(()),
    }
}

pub async fn fire_in(request: &Request, game: Game, typed: &str) -> Handled {
    let Request { caller, reply, .. } = request;
    let fired = fire_typed(request, &game, None, typed).await?;
    let result = pages::last_turn(caller.language(), &fired.to_public());
    if game.place.channel == caller.actor.place.channel {
        reply.post_card(fired, result).await
    } else if caller.channel_audience == Audience::OwnDm {
        reply.show_board(fired, Referee::player_side(&game, caller.player())?, None).await
    } else {
        drop(fired);
        reply.privately(result).await
    }
    Ok(())
}

/// A tap that chooses a row, or gathers a cell for a salvo.
pub async fn aim(request: &Request, id: GameId, aim: &Aim) -> Handled {
    let (game, side) = which_game::own(request, id).await?;
    Referee::check_aim(&game, side, Some(aim.turn))?;
    aim.cells.iter().try_for_each(|&cell| game.view().check_cell(side, cell))?;
    let (due, rules) = (game.view().shots_due(side), game.view().rules());
    if aim.row.is_some_and(|row| row >= rules.size().get()) {
        return Err(Illegal::OffBoard(rules.size()).into());
    }
    if aim.cells.len() > due {
        return Err(Refusal::SalvoFull(due).into());
    }
    // The picture changes too if it shows a salvo's cells, or if a big board showed the other sea.
    let keypad_only =
        !pages::is_big(rules) && (aim.row.is_some() || rules.firing() != Firing::Salvo);
    let redraw = Redraw {
        focus: Focus::Aim(aim.clone()),
        keypad_only,
        range: aim.turns_shown(),
        note: None,
    };
    request.reply.redraw(request.note_presence(game, side).await, redraw).await;
    Ok(())
}

pub async fn shoot(Request { app, caller, reply, .. }: &Request, id: GameId, aim: &Aim) -> Handled {
    let shot = Move::Fire { turn: Some(aim.turn), cells: aim.cells.clone() };
    let game = app.referee.play(&caller.actor, id, shot).await?;
    reply.redraw(game, Redraw { range: aim.turns_shown(), ..Redraw::default() }).await;
    Ok(())
}

/// The button opens the form, and the form brings what was `typed`.
pub async fn form(request: &Request, id: GameId, aim: &Aim, typed: Option<&str>) -> Handled {
    let (game, side) = which_game::own(request, id).await?;
    let Some(typed) = typed else {
        Referee::check_aim(&game, side, Some(aim.turn))?;
        let form =
            pages::salvo_form(request.caller.language(), &game.to_public(), side, &aim.cells);
        request.reply.open_form(form).await?;
        request.note_presence(game, side).await;
        return Ok(());
    };
    let game = fire_typed(request, &game, Some(aim.turn), typed).await?;
    request.reply.redraw(game, Redraw { range: aim.turns_shown(), ..Redraw::default() }).await;
    Ok(())
}

async fn fire_typed(
    request: &Request,
    game: &Game,
    turn: Option<usize>,
    typed: &str,
) -> Result<Committed, Error> {
    let (Request { app, caller, .. }, size) = (request, game.view().rules().size());
    Referee::check_aim(game, Referee::player_side(game, caller.player())?, turn)?;
    let cells = notation::salvo(typed, size, caller.language().vocabulary())
        .map_err(|cause| Refusal::Unreadable(cause, Some(size)))?;
    app.referee.play(&caller.actor, game.id, Move::Fire { turn, cells }).await
}

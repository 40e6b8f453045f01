//! Firing: `/fire`, the keypad, and the form for typing a salvo.

use super::{Context, Handled, Request, question, suggestions, which_game};
use crate::app::Cost;
use crate::discord::audience::Audience;
use crate::discord::control::{Aim, Focus, GameCommand, KeyPress};
use crate::discord::delivery::Redraw;
use crate::discord::pages;
use crate::game::{Illegal, notation};
use crate::model::{Game, GameId};
use crate::referee::{Committed, Error, Gather, Move, Referee, Refusal};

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
    if caller.channel_audience == Audience::OwnDm {
        question::close_with_choice(request, game.id).await;
        reply.show_board(fired, Referee::player_side(&game, caller.player())?, None).await
    } else if caller.tapped.is_some() {
        drop(fired);
        reply.replace(result).await
    } else if game.place.channel == caller.actor.place.channel {
        reply.post_card(fired, result).await;
    } else {
        drop(fired);
        reply.privately(result).await
    }
    Ok(())
}

/// A tap on the keypad. `typed` is the text of its form.
pub async fn press(request: &Request, id: GameId, key: &KeyPress, typed: Option<&str>) -> Handled {
    let (key, is_shortcut) = match key {
        KeyPress::Shortcut(_, key) => (&**key, true),
        key => (key, false),
    };
    let (turn, redraw) = (key.turn(), Redraw { range: key.turns_shown(), ..Redraw::default() });
    let gather = |change| request.app.referee.gather(&request.caller.actor, id, turn, change);
    let (game, row) = match *key {
        KeyPress::Aim(ref aim) if aim.cells.is_empty() => {
            return choose_row(request, id, aim, redraw).await;
        }
        KeyPress::Type(ref aim) => return form(request, id, aim, typed, redraw).await,
        KeyPress::Fire(ref aim) => return fire_aimed(request, id, aim, redraw).await,
        KeyPress::Shortcut(..) => return Err(Refusal::UnknownButton.into()),
        KeyPress::Aim(ref aim) => (gather(Gather::Exactly(aim.cells.clone())).await?, aim.row),
        KeyPress::Add { cell, .. } | KeyPress::Remove { cell, .. } => {
            let adds = matches!(key, KeyPress::Add { .. });
            let game = gather(if adds { Gather::Add(cell) } else { Gather::Remove(cell) }).await?;
            let row_stays = !is_shortcut && pages::keeps_rows_in_view(game.view().rules().size());
            (game, row_stays.then_some(cell.row()))
        }
    };
    let focus = Focus::Aim(Aim { turn, row, cells: Vec::new() });
    request.reply.redraw(game, Redraw { focus, ..redraw }).await;
    Ok(())
}

async fn fire_aimed(request: &Request, id: GameId, aim: &Aim, redraw: Redraw) -> Handled {
    let Request { app, caller, reply, .. } = request;
    let shot = Move::Fire { turn: Some(aim.turn), cells: aim.cells.clone() };
    reply.redraw(app.referee.play(&caller.actor, id, shot).await?, redraw).await;
    Ok(())
}

async fn choose_row(request: &Request, id: GameId, aim: &Aim, redraw: Redraw) -> Handled {
    let (game, side) = which_game::own(request, id).await?;
    Referee::check_aim(&game, side, Some(aim.turn))?;
    let rules = game.view().rules();
    if aim.row.is_some_and(|row| row >= rules.size().get()) {
        return Err(Illegal::OffBoard(rules.size()).into());
    }
    // A big board may have been showing the other sea.
    let (focus, keypad_only) = (Focus::Aim(aim.clone()), !pages::is_big(rules));
    request
        .reply
        .redraw(request.note_tap(game, side).await, Redraw { focus, keypad_only, ..redraw })
        .await;
    Ok(())
}

/// The button opens the form, and the form brings what was `typed`.
async fn form(
    request: &Request,
    id: GameId,
    aim: &Aim,
    typed: Option<&str>,
    redraw: Redraw,
) -> Handled {
    let Request { app, caller, reply, .. } = request;
    let (game, side) = which_game::own(request, id).await?;
    let Some(typed) = typed else {
        Referee::check_aim(&game, side, Some(aim.turn))?;
        let cells = if aim.cells.is_empty() { &game.record.gathered } else { &aim.cells };
        let refused = game.player_view(side).refused_text;
        reply
            .open_form(pages::salvo_form(
                caller.language(),
                &game.to_public(),
                side,
                cells,
                refused,
            ))
            .await?;
        request.note_tap(game, side).await;
        return Ok(());
    };
    let fired = fire_typed(request, &game, Some(aim.turn), typed).await;
    if let Err(Error::Refused(_)) = fired {
        app.referee.keep_refused_text(&caller.actor, id, typed).await?;
    }
    reply.redraw(fired?, redraw).await;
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

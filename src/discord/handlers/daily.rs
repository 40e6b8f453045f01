//! `/daily`, and the buttons of the puzzle.

use super::{Context, Handled, Request};
use crate::discord::control::{DailyAction, KeyPress};
use crate::discord::pages::{self, Daily};
use crate::game::Mark;
use crate::model::{Day, Style};
use crate::referee::{Error, Refusal, Solving};

#[poise::command(slash_command)]
pub async fn daily(context: Context<'_>) -> Handled {
    open(context.data()).await
}

pub async fn open(request: &Request) -> Handled {
    let solving = request.app.referee.open_daily(&request.caller.actor).await?;
    request.reply.turn_to(draw(request, &solving, None).await?.page(None)).await;
    Ok(())
}

pub async fn tap(request: &Request, day: Day, action: DailyAction) -> Handled {
    let Request { app, caller, reply, .. } = request;
    match action {
        DailyAction::Open => open(request).await?,
        DailyAction::Key(key) => press(request, day, key).await?,
        DailyAction::Rules => reply.privately(pages::daily_rules(caller.language())).await,
        DailyAction::Share => share(request, day).await?,
        DailyAction::Show => {
            let solving = app.referee.solving(caller.player(), day).await?;
            reply.turn_to(draw(request, &solving, None).await?.page(None)).await
        }
    }
    Ok(())
}

/// A row stays chosen after a shot in it, since the next one is often there too.
async fn press(request: &Request, day: Day, key: KeyPress) -> Handled {
    let (Request { app, caller, reply, .. }, player) = (request, request.caller.player());
    let (key, is_shortcut) = match key {
        KeyPress::Shortcut(_, key) => (*key, true),
        key => (key, false),
    };
    let fired = match key {
        KeyPress::Aim(aim) => {
            let solving = app.referee.solving(player, day).await?;
            if aim.turn == solving.attempt.shots.len() {
                reply.replace_buttons(draw(request, &solving, aim.row).await?.buttons()).await;
                return Ok(());
            }
            Err(Refusal::OutOfDate.into())
        }
        KeyPress::Fire(aim) => {
            let &[cell] = &aim.cells[..] else { return Err(Refusal::UnknownButton.into()) };
            app.referee.fire_at_daily(player, day, aim.turn, cell).await
        }
        _ => return Err(Refusal::UnknownButton.into()),
    };
    let (solving, note) = match fired {
        Err(Error::Refused(why @ Refusal::OutOfDate)) => {
            (app.referee.solving(player, day).await?, Some(pages::refusal(caller.language(), &why)))
        }
        fired => (fired?, None),
    };
    let sea = solving.view.sea();
    let is_open = |&row: &u8| sea.size().row(row).any(|cell| sea.mark(cell) == Mark::Untried);
    let row = solving
        .attempt
        .shots
        .last()
        .map(|cell| cell.row())
        .filter(|row| !is_shortcut && is_open(row));
    let note = note.filter(|_| !solving.view.is_solved());
    reply.turn_to(draw(request, &solving, row).await?.page(note)).await;
    Ok(())
}

async fn share(Request { app, caller, reply, .. }: &Request, day: Day) -> Handled {
    let Solving { attempt, view } = app.referee.solving(caller.player(), day).await?;
    if !view.is_solved() {
        return Err(Refusal::UnknownButton.into());
    }
    caller.check_may_share().await?;
    reply
        .publicly(pages::shared_result(
            caller.public_language(),
            &caller.actor.person.name,
            &attempt,
        ))
        .await;
    Ok(())
}

async fn draw<'a>(
    Request { app, caller, .. }: &Request,
    Solving { attempt, view }: &'a Solving,
    row: Option<u8>,
) -> Result<Daily<'a>, Error> {
    let profile = caller.profile().await?;
    let chosen = profile.preferences.style.or(profile.settings.defaults.style);
    Ok(Daily {
        attempt,
        view,
        other_days: app.store.other_days(caller.player(), attempt.day).await?,
        today: Day::of(app.clock.now()),
        row,
        can_share: !caller.is_in_own_dm(),
        language: caller.language(),
        style: if caller.may_attach { chosen.unwrap_or_default() } else { Style::Text },
    })
}

//! `/tournament create`, and the buttons on a tournament's card.

use super::choices::{BestOf, Chosen};
use super::{Context, Handled, Request, game_options, question};
use crate::discord::audience::Audience;
use crate::discord::delivery::Redraw;
use crate::discord::pages;
use crate::model::{Format, TournamentAction, TournamentId};
use crate::phrases::say;
use crate::referee::{NewTournament, Refusal};

const LONGEST_NAME: usize = 60;

#[poise::command(
    slash_command,
    subcommands("create"),
    default_member_permissions = "MANAGE_EVENTS"
)]
pub async fn tournament(_: Context<'_>) -> Handled {
    Err(Refusal::UnknownCommand.into())
}

#[poise::command(slash_command)]
async fn create(
    context: Context<'_>,
    name: String,
    round: Option<String>,
    format: Option<Chosen<Format>>,
    best_of: Option<BestOf>,
    starts: Option<String>,
) -> Handled {
    let (Request { app, caller, reply, .. }, name) = (context.data(), pages::bare(&name));
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        return Err(Refusal::TournamentName(LONGEST_NAME).into());
    }
    let given = game_options::read(context)?;
    let mut options = game_options::with_defaults(caller, given.clone()).await?;
    let round =
        round.map(|it| game_options::time(caller.language(), &it)).transpose()?.unwrap_or_default();
    let starts = starts.map(|it| game_options::time(caller.language(), &it)).transpose()?;
    let (format, best_of) =
        (format.unwrap_or_default().0, best_of.map(|it| it.0).filter(|&games| games > 1));
    // The server's default clock and bank were not chosen to fit a round.
    (options.clock, options.bank) = (given.clock.or(Some(round.quarter())), given.bank);
    let rules = app.referee.rules(caller.player(), &options).await?;
    let new =
        NewTournament { name, rules, terms: options.terms(true), round, format, best_of, starts };
    let tournament = app.referee.create_tournament(&caller.actor, new).await?;
    reply.post_card(tournament, say!(caller.language(), "done")).await;
    Ok(())
}

pub async fn ask(request: &Request, id: TournamentId, action: TournamentAction) -> Handled {
    let tournament = request.app.store.tournament(id).await?.ok_or(Refusal::TournamentOver)?;
    request.caller.actor.check_may(action, &tournament)?;
    let page = pages::confirm_tournament_action(question::asking(request), &tournament, action);
    request.reply.privately(page).await;
    Ok(())
}

pub async fn standings(Request { app, caller, reply, .. }: &Request, id: TournamentId) -> Handled {
    let tournament =
        app.store.tournament(id).await?.filter(|it| it.place.realm == caller.actor.place.realm);
    reply
        .privately(pages::all_standings(
            caller.language(),
            &tournament.ok_or(Refusal::TournamentOver)?,
        ))
        .await;
    Ok(())
}

/// The button is on the card, or under the private question that [`ask`] shows.
pub async fn act(request: &Request, id: TournamentId, action: TournamentAction) -> Handled {
    let Request { app, caller, reply, .. } = request;
    let tournament = app.referee.act_on_tournament(&caller.actor, id, action).await?;
    match caller.audience {
        Audience::Ephemeral => reply.replace(say!(caller.language(), "done")).await,
        Audience::OwnDm | Audience::Others => reply.redraw(tournament, Redraw::default()).await,
    }
    Ok(())
}

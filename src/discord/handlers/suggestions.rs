//! Autocomplete. It cannot show an error, so anything that goes wrong suggests nothing.

use poise::ApplicationContext;
use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse as Suggestions, ResolvedValue};

use super::{Context, Request, game_options, which_game};
use crate::app::Cost;
use crate::discord::caller::Caller;
use crate::discord::control::GameCommand;
use crate::discord::pages;
use crate::model::Game;
use crate::phrases::Language;
use crate::referee::Error;

const MOST_CHOICES: usize = 25;

/// The suggestions for the option that is being typed. `cost` is its command's.
pub async fn find(
    context: ApplicationContext<'_, Request, Error>,
    cost: Cost,
) -> Option<Suggestions> {
    let Request { app, caller, .. } = context.data();
    let (name, typed) = context.args.iter().find_map(|option| match option.value {
        ResolvedValue::Autocomplete { value, .. } => Some((option.name, value)),
        _ => None,
    })?;
    // poise does not know of the game options, which are added as a command is registered.
    if name == "clock" {
        return Some(clocks(caller.language(), typed));
    }
    let option = context.command().parameters.iter().find(|option| option.name == name)?;
    let cost = if let Cost::Heavy = cost { Cost::Queued } else { cost };
    let _place_in_queue = app.queues.admit(caller.player(), cost).await.ok()?;
    Some(option.autocomplete_callback?(context, typed).await)
}

pub async fn open_game(context: Context<'_>, typed: &str) -> Suggestions {
    open_games(context.data(), GameCommand::Fire, typed).await
}

pub async fn game_to_leave(context: Context<'_>, typed: &str) -> Suggestions {
    open_games(context.data(), GameCommand::Resign, typed).await
}

async fn open_games(
    Request { app, caller, .. }: &Request,
    command: GameCommand,
    typed: &str,
) -> Suggestions {
    let mut games = app.store.open_games(caller.player()).await.unwrap_or_default();
    games.retain(|game| which_game::is_for(command, game, caller.player()));
    matching(caller, typed, &games)
}

/// The time that has been typed, if it is one, and the named clocks that it could become.
fn clocks(language: Language, typed: &str) -> Suggestions {
    let own = game_options::time(language, typed).ok();
    let own = own.map(|clock| {
        (pages::duration(language, clock.get()), format!("{}s", clock.get().as_secs()))
    });
    let named = pages::named_clocks(language).filter(|(label, name)| {
        pages::label_matches(label, typed) || pages::label_matches(name, typed)
    });
    respond(own.into_iter().chain(named))
}

pub async fn finished_game(context: Context<'_>, typed: &str) -> Suggestions {
    let Request { app, caller, .. } = context.data();
    let games = app.store.finished_games(caller.player(), caller.scope(), 0, MOST_CHOICES as u32);
    matching(caller, typed, &games.await.unwrap_or_default())
}

fn matching(caller: &Caller, typed: &str, games: &[Game]) -> Suggestions {
    let label =
        |game: &Game| pages::game_label(caller.language(), &game.to_public(), caller.player());
    let choices = games.iter().map(|game| (label(game), game.id.to_string()));
    respond(choices.filter(|(label, _)| pages::label_matches(label, typed)))
}

/// The free cells that what has been typed could become, in any game that the command could mean.
pub async fn cells(context: Context<'_>, typed: &str) -> Suggestions {
    let (caller, mut salvos) = (&context.data().caller, Vec::new());
    let games = which_game::all_open(context.data(), named_game(context), GameCommand::Fire);
    for game in games.await.unwrap_or_default() {
        let Some(side) = game.side_of(caller.player()) else { continue };
        let more = pages::salvo_suggestions(caller.language(), game.view(), side, typed);
        let new: Vec<_> = more.take(MOST_CHOICES).filter(|it| !salvos.contains(it)).collect();
        salvos.extend(new);
    }
    respond(salvos.into_iter().map(|salvo| (salvo.clone(), salvo)))
}

fn named_game(context: Context<'_>) -> Option<&str> {
    let poise::Context::Application(context) = context else { return None };
    context.args.iter().find_map(|option| match option.value {
        ResolvedValue::String(game) if option.name == "game" => Some(game),
        _ => None,
    })
}

fn respond(choices: impl Iterator<Item = (String, String)>) -> Suggestions {
    let choices = choices.map(|(name, value)| AutocompleteChoice::new(name, value));
    Suggestions::new().set_choices(choices.take(MOST_CHOICES).collect())
}

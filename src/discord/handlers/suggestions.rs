//! Autocomplete. It cannot show an error, so anything that goes wrong suggests nothing.

use poise::ApplicationContext;
use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse, ResolvedValue};

use super::Context;
use crate::app::queues::Cost;
use crate::discord::caller::Exchange;
use crate::discord::pages;
use crate::model::{Game, Stage};
use crate::referee::Error;

const MOST_CHOICES: usize = 25;

/// Answers with the suggestions for the option that is being typed. `cost` is its command's.
pub async fn answer(context: ApplicationContext<'_, Exchange, Error>, cost: Cost) {
    let exchange = context.data();
    let suggest = async {
        let (name, typed) = context.args.iter().find_map(|option| match option.value {
            ResolvedValue::Autocomplete { value, .. } => Some((option.name, value)),
            _ => None,
        })?;
        let option = context.command().parameters.iter().find(|option| option.name == name)?;
        let cost = if let Cost::Heavy = cost { Cost::Queued } else { cost };
        let _turn = exchange.bot.shares.admit(exchange.player(), cost).await.ok()?;
        Some(option.autocomplete_callback?(context, typed).await)
    };
    exchange.reply.suggest(&exchange.bot.sender, suggest.await.unwrap_or_default()).await;
}

pub async fn open_game(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let exchange = context.data();
    let games = exchange.bot.store.open_games(exchange.player()).await.unwrap_or_default();
    matching(context, typed, games.iter().filter(|game| game.record.stage == Stage::Accepted))
}

pub async fn finished_game(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let (exchange, player) = (context.data(), context.data().player());
    let games = exchange
        .bot
        .store
        .finished_games(player, exchange.shown_realm(), 0, MOST_CHOICES as u32)
        .await;
    matching(context, typed, games.unwrap_or_default().iter())
}

fn matching<'a>(
    context: Context<'_>,
    typed: &str,
    games: impl Iterator<Item = &'a Game>,
) -> CreateAutocompleteResponse {
    let exchange = context.data();
    let games = games
        .map(|game| {
            (pages::game_label(exchange.language(), &game.to_public(), exchange.player()), game)
        })
        .filter(|(label, _)| pages::label_matches(label, typed));
    respond(games.map(|(label, game)| (label, game.id.to_string())))
}

/// The free cells that what has been typed could become, in any game that the command could mean.
pub async fn cells(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let exchange = context.data();
    let games = exchange.games_meant(named_game(context)).await.unwrap_or_default();
    let mut salvos: Vec<String> = Vec::new();
    for game in &games {
        let Some(side) = game.side_of(exchange.player()) else { continue };
        for salvo in pages::salvo_suggestions(exchange.language(), game.view(), side, typed)
            .take(MOST_CHOICES)
        {
            if !salvos.contains(&salvo) {
                salvos.push(salvo);
            }
        }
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

fn respond(choices: impl Iterator<Item = (String, String)>) -> CreateAutocompleteResponse {
    let choices =
        choices.take(MOST_CHOICES).map(|(name, value)| AutocompleteChoice::new(name, value));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

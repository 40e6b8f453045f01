//! Autocomplete. It cannot show an error, so anything that goes wrong suggests nothing.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse, ResolvedValue};

use super::Context;
use crate::discord::pages;
use crate::model::{Match, Stage};

const MOST_CHOICES: usize = 25;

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
    games: impl Iterator<Item = &'a Match>,
) -> CreateAutocompleteResponse {
    let exchange = context.data();
    let games = games
        .map(|game| (pages::game_label(exchange.voice(), game, exchange.player()), game))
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
        for salvo in pages::salvos(exchange.voice(), game.public(), side, typed).take(MOST_CHOICES)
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

//! Autocomplete. It cannot show an error, so anything that goes wrong suggests nothing.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse, ResolvedValue};

use super::Context;
use crate::discord::pages;
use crate::model::Stage;

const MOST_CHOICES: usize = 25;

pub async fn open_game(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let exchange = context.data();
    let games = exchange.bot.store.open_games(exchange.player()).await.unwrap_or_default();
    let typed = typed.trim().to_lowercase();
    respond(
        games
            .iter()
            .filter(|game| game.record.stage == Stage::Accepted)
            .map(|game| {
                (pages::game_label(exchange.voice, game, exchange.player()), game.id.to_string())
            })
            .filter(|(label, _)| label.to_lowercase().contains(&typed)),
    )
}

/// The free cells that what has been typed could become, in any game that the command could mean.
pub async fn cells(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let exchange = context.data();
    let games = exchange.games_meant(named_game(context)).await.unwrap_or_default();
    let mut salvos: Vec<String> = Vec::new();
    for game in &games {
        let Some(side) = game.side_of(exchange.player()) else { continue };
        for salvo in pages::salvos(exchange.voice, game.public(), side, typed).take(MOST_CHOICES) {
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

//! The commands that only read.

use super::Context;
use crate::discord::delivery::Page;
use crate::discord::exchange::Exchange;
use crate::discord::pages;
use crate::discord::phrases::say;
use crate::model::Realm;
use crate::referee::{Error, Refusal};

#[poise::command(slash_command)]
pub async fn games(context: Context<'_>) -> Result<(), Error> {
    let exchange = context.data();
    let mut games = Vec::new();
    for game in exchange.bot.store.open_games(exchange.player()).await? {
        games.push((exchange.card_message(&game).await?, game));
    }
    exchange.whisper(pages::games(exchange.voice, exchange.player(), games)).await;
    Ok(())
}

#[poise::command(slash_command)]
pub async fn leaderboard(context: Context<'_>) -> Result<(), Error> {
    let exchange = context.data();
    exchange.announce(table(exchange, 0).await?).await;
    Ok(())
}

pub async fn turn_leaderboard(exchange: &Exchange, page: u32) -> Result<(), Error> {
    exchange.replace(table(exchange, page).await?).await;
    Ok(())
}

async fn table(exchange: &Exchange, page: u32) -> Result<Page, Error> {
    let realm @ Realm::Server(_) = exchange.actor.place.realm else {
        return Err(Refusal::ServersOnly.into());
    };
    let (bot, caller) = (&exchange.bot, exchange.player());
    let lines = bot.store.table(realm, pages::places(page), caller, bot.clock.now()).await?;
    Ok(pages::leaderboard(exchange.voice, &lines, page, &exchange.actor.person))
}

#[poise::command(slash_command)]
pub async fn help(context: Context<'_>) -> Result<(), Error> {
    let exchange = context.data();
    exchange.whisper(Page::from(say!(exchange.voice, "help"))).await;
    Ok(())
}

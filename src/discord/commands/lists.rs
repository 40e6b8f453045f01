//! A player's open games, and the help.

use super::Context;
use crate::discord::delivery::Page;
use crate::discord::pages;
use crate::discord::phrases::say;
use crate::referee::Error;

#[poise::command(slash_command)]
pub async fn games(context: Context<'_>) -> Result<(), Error> {
    let exchange = context.data();
    let mut games = Vec::new();
    for game in exchange.bot.store.open_games(exchange.player()).await? {
        games.push((exchange.card_message(&game).await?, game));
    }
    exchange.whisper(pages::games(exchange.voice(), exchange.player(), games)).await;
    Ok(())
}

#[poise::command(slash_command)]
pub async fn help(context: Context<'_>) -> Result<(), Error> {
    let exchange = context.data();
    exchange.whisper(Page::from(say!(exchange.voice(), "help"))).await;
    Ok(())
}

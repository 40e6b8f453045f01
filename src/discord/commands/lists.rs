//! A player's open games, and the help.

use std::sync::Arc;

use super::Context;
use crate::discord::delivery::Page;
use crate::discord::pages;
use crate::discord::phrases::say;
use crate::referee::Error;

#[poise::command(slash_command)]
pub async fn games(context: Context<'_>) -> Result<(), Error> {
    let (exchange, store) = (context.data(), &context.data().bot.store);
    let (mut games, mut tournaments) = (Vec::new(), Vec::new());
    for game in store.open_games(exchange.player()).await? {
        games.push((exchange.card_message(game.id).await?, game));
    }
    for tournament in store.open_tournaments_of(exchange.player()).await? {
        tournaments.push((exchange.card_message(tournament.id).await?, Arc::new(tournament)));
    }
    exchange.whisper(pages::games(exchange.voice(), exchange.player(), games, &tournaments)).await;
    // A tournament has no other way back from a deleted card.
    for (_, tournament) in tournaments {
        exchange.check_card(tournament).await?;
    }
    Ok(())
}

#[poise::command(slash_command)]
pub async fn help(context: Context<'_>) -> Result<(), Error> {
    let exchange = context.data();
    exchange.whisper(Page::from(say!(exchange.voice(), "help"))).await;
    Ok(())
}

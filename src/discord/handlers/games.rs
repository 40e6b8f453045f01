//! A player's open games, and the help.

use std::sync::Arc;

use rand::seq::IteratorRandom;

use super::Context;
use crate::discord::pages::{self, Page};
use crate::phrases::say;
use crate::referee::Error;

#[poise::command(slash_command)]
pub async fn games(context: Context<'_>) -> Result<(), Error> {
    let (exchange, store) = (context.data(), &context.data().bot.store);
    let (mut games, mut tournaments) = (Vec::new(), Vec::new());
    let open = store.open_games(exchange.player()).await?;
    for game in &open {
        games.push((exchange.card_message(game.id).await?, game.to_public()));
    }
    for tournament in store.open_tournaments_of(exchange.player()).await? {
        tournaments.push((exchange.card_message(tournament.id).await?, tournament));
    }
    exchange
        .reply_privately(pages::games(exchange.language(), exchange.player(), games, &tournaments))
        .await;
    // A tournament has no other way back from a deleted card. Each check is a call, so there is one.
    let here =
        tournaments.into_iter().filter(|(_, tournament)| tournament.place == exchange.actor.place);
    let chosen = here.choose(&mut rand::rng());
    if let Some((_, tournament)) = chosen {
        exchange.check_card(Arc::new(tournament)).await?;
    }
    Ok(())
}

#[poise::command(slash_command)]
pub async fn help(context: Context<'_>) -> Result<(), Error> {
    let exchange = context.data();
    exchange.reply_privately(Page::from(say!(exchange.language(), "help"))).await;
    Ok(())
}

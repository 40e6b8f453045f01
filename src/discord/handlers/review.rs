//! The commands that look back at one game.

use super::{Context, suggestions};
use crate::discord::control::GameAction;
use crate::discord::pages;
use crate::model::Game;
use crate::referee::Error;

#[poise::command(slash_command)]
pub async fn replay(
    context: Context<'_>,
    #[autocomplete = "suggestions::finished_game"] game: Option<String>,
) -> Result<(), Error> {
    match finished(context, game, GameAction::Replay).await? {
        Some(game) => context.data().replay(game).await,
        None => Ok(()),
    }
}

#[poise::command(slash_command)]
pub async fn review(
    context: Context<'_>,
    #[autocomplete = "suggestions::finished_game"] game: Option<String>,
) -> Result<(), Error> {
    if let Some(game) = finished(context, game, GameAction::Review(None)).await? {
        context.data().review(game, None).await;
    }
    Ok(())
}

/// The game that is meant. If several could be, it asks with a button for each that does `press`.
async fn finished(
    context: Context<'_>,
    named: Option<String>,
    press: GameAction,
) -> Result<Option<Game>, Error> {
    let exchange = context.data();
    let mut games = exchange.finished_games_meant(named.as_deref()).await?;
    if games.len() == 1 {
        return Ok(games.pop());
    }
    exchange
        .reply_privately(pages::which_game(
            exchange.language(),
            exchange.player(),
            &games.iter().map(Game::to_public).collect::<Vec<_>>(),
            &press,
            "",
        ))
        .await;
    Ok(None)
}

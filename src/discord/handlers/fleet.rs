//! The commands that act on one game.

use super::{Context, suggestions};
use crate::discord::control::GameCommand;
use crate::referee::Error;

#[poise::command(slash_command)]
pub async fn place(
    context: Context<'_>,
    ships: String,
    #[autocomplete = "suggestions::open_game"] game: Option<String>,
) -> Result<(), Error> {
    context.data().command(GameCommand::Place, game.as_deref(), &ships).await
}

#[poise::command(slash_command)]
pub async fn fire(
    context: Context<'_>,
    #[autocomplete = "suggestions::cells"] at: String,
    #[autocomplete = "suggestions::open_game"] game: Option<String>,
) -> Result<(), Error> {
    context.data().command(GameCommand::Fire, game.as_deref(), &at).await
}

#[poise::command(slash_command)]
pub async fn fleet(
    context: Context<'_>,
    #[autocomplete = "suggestions::open_game"] game: Option<String>,
) -> Result<(), Error> {
    context.data().command(GameCommand::Fleet, game.as_deref(), "").await
}

#[poise::command(slash_command)]
pub async fn resign(
    context: Context<'_>,
    #[autocomplete = "suggestions::open_game"] game: Option<String>,
) -> Result<(), Error> {
    context.data().command(GameCommand::Resign, game.as_deref(), "").await
}

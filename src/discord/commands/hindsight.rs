//! The commands that look back at one game.

use super::{Context, suggest};
use crate::discord::pages;
use crate::model::Match;
use crate::referee::{Error, Refusal};

#[poise::command(slash_command)]
pub async fn replay(
    context: Context<'_>,
    #[autocomplete = "suggest::finished_game"] game: Option<String>,
) -> Result<(), Error> {
    context.data().replay(finished(context, game).await?).await
}

#[poise::command(slash_command)]
pub async fn review(
    context: Context<'_>,
    #[autocomplete = "suggest::finished_game"] game: Option<String>,
) -> Result<(), Error> {
    context.data().review(finished(context, game).await?, None).await;
    Ok(())
}

async fn finished(context: Context<'_>, named: Option<String>) -> Result<Match, Error> {
    let id = named.map(|named| pages::game_id(&named).ok_or(Refusal::NoSuchGame)).transpose()?;
    context.data().finished_game(id).await
}

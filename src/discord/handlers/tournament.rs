//! Setting up a tournament. Everything after that is on its buttons.

use super::{Context, options};
use crate::discord::pages;
use crate::phrases::say;
use crate::referee::{Error, NewTournament, Refusal};

const LONGEST_NAME: usize = 60;

#[poise::command(
    slash_command,
    subcommands("create"),
    default_member_permissions = "MANAGE_EVENTS"
)]
pub async fn tournament(_: Context<'_>) -> Result<(), Error> {
    Err(Refusal::UnknownCommand.into())
}

#[poise::command(slash_command)]
async fn create(context: Context<'_>, name: String, round: Option<String>) -> Result<(), Error> {
    let (exchange, name) = (context.data(), pages::bare(&name));
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        return Err(Refusal::TournamentName(LONGEST_NAME).into());
    }
    let mut options = options::with_defaults(context).await?;
    let round = round.map(|typed| options::time(context, &typed)).transpose()?.unwrap_or_default();
    // With a clock as long as the round, a player who is ahead could win by not moving.
    options.clock = options::read(context)?.clock.or(Some(round.quarter()));
    let rules = exchange.bot.referee.rules(exchange.player(), &options).await?;
    let new = NewTournament { name, rules, terms: options.terms(true), round };
    let change = exchange.bot.referee.create_tournament(&exchange.actor, new).await?;
    exchange.post_card(change, say!(exchange.language(), "done")).await;
    Ok(())
}

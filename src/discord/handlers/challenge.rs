//! Starting a game.

use serenity::all::User;

use super::choice::Chosen;
use super::{Context, options};
use crate::discord::ids;
use crate::model::{Level, Realm, Shots};
use crate::referee::{Challenge, Error, Refusal, Solo};

#[poise::command(slash_command)]
pub async fn challenge(
    context: Context<'_>,
    opponent: Option<User>,
    rated: Option<bool>,
) -> Result<(), Error> {
    let exchange = context.data();
    if let Realm::Direct(_) = exchange.actor.place.realm {
        return Err(Refusal::ServersOnly.into());
    }
    if opponent.as_ref().is_some_and(|user| ids::from_user(user.id) == exchange.bot.user) {
        return play_computer(context, Level::default()).await;
    }
    if opponent.as_ref().is_some_and(|user| user.bot) {
        return Err(Refusal::AnotherBot.into());
    }
    if let Some(stranger) =
        opponent.as_ref().filter(|user| options::member(context, user).is_none())
    {
        return Err(Refusal::NotAMember(ids::from_user(stranger.id)).into());
    }
    let options = options::with_defaults(context).await?;
    let challenge = Challenge {
        opponent: opponent.map(|user| options::person(context, &user)),
        rules: exchange.bot.referee.rules(exchange.player(), &options).await?,
        terms: options.terms(rated.unwrap_or(true)),
    };
    let change = exchange.bot.referee.challenge(&exchange.actor, challenge).await?;
    exchange.introduce(change).await;
    Ok(())
}

#[poise::command(slash_command)]
pub async fn solo(context: Context<'_>, level: Option<Chosen<Level>>) -> Result<(), Error> {
    play_computer(context, level.map(|Chosen(level)| level).unwrap_or_default()).await
}

async fn play_computer(context: Context<'_>, level: Level) -> Result<(), Error> {
    let (exchange, mut options) = (context.data(), options::with_defaults(context).await?);
    options.shots.get_or_insert(Shots::Quiet);
    let solo = Solo {
        level,
        computer: exchange.bot.user,
        rules: exchange.bot.referee.rules(exchange.player(), &options).await?,
        terms: options.terms(false),
    };
    let change = exchange.bot.referee.solo(&exchange.actor, solo).await?;
    exchange.introduce(change).await;
    Ok(())
}

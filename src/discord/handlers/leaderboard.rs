//! Tables, records and past games.

use serenity::all::User;

use super::choice::Chosen;
use super::{Context, options};
use crate::discord::{ids, pages};
use crate::league::{Measure, Period, Table};
use crate::referee::{Error, Refusal};

#[poise::command(slash_command)]
pub async fn leaderboard(
    context: Context<'_>,
    by: Option<Chosen<Measure>>,
    period: Option<Chosen<Period>>,
) -> Result<(), Error> {
    let table = Table {
        by: by.map(|by| by.0).unwrap_or_default(),
        period: period.map(|period| period.0).unwrap_or_default(),
    };
    context.data().reply_publicly(context.data().leaderboard(table, 0).await?).await;
    Ok(())
}

#[poise::command(slash_command)]
pub async fn stats(context: Context<'_>, player: Option<User>) -> Result<(), Error> {
    let (exchange, asker) = (context.data(), &context.data().actor.person);
    let realm = exchange.shown_realm().ok_or(Refusal::ServersOnly)?;
    let player = player.map_or_else(|| asker.clone(), |user| options::person(context, &user));
    let stats = exchange.bot.store.stats(realm, player.id, asker.id).await?;
    let (language, now) = (exchange.public_language(), exchange.bot.clock.now());
    exchange
        .reply_publicly(pages::stats(language, (&player, asker), &stats, now, exchange.may_attach))
        .await;
    Ok(())
}

#[poise::command(slash_command)]
pub async fn history(context: Context<'_>, player: Option<User>) -> Result<(), Error> {
    let exchange = context.data();
    let player = player.map_or(exchange.player(), |user| ids::from_user(user.id));
    exchange.reply_privately(exchange.history(player, 0).await?).await;
    Ok(())
}

//! A player's own choices and data.

use super::Context;
use super::choice::Chosen;
use crate::discord::pages::{self, Export};
use crate::model::{Preferences, Style};
use crate::phrases::Language;
use crate::referee::{Error, Refusal};
use crate::store::Fault;

#[poise::command(slash_command)]
pub async fn preferences(
    context: Context<'_>,
    style: Option<Chosen<Option<Style>>>,
    language: Option<Chosen<Option<Language>>>,
    pings: Option<bool>,
    challenges: Option<bool>,
) -> Result<(), Error> {
    let exchange = context.data();
    let old = &exchange.profile().await?.preferences;
    let change = |old: &Preferences| Preferences {
        style: style.as_ref().map_or(old.style, |style| style.0),
        language: language.as_ref().map_or(old.language.clone(), |language| {
            language.0.map(|language| language.tag().into())
        }),
        pings: pings.unwrap_or(old.pings),
        challenges: challenges.unwrap_or(old.challenges),
    };
    // Only looking stores nothing.
    let new = match change(old) == *old {
        true => old.clone(),
        false => {
            exchange
                .bot
                .referee
                .set_preferences(exchange.player(), |own| *own = change(own))
                .await?
        }
    };
    exchange
        .reply_privately(pages::preferences(exchange.language_for(new.language.as_deref()), &new))
        .await;
    Ok(())
}

#[poise::command(slash_command, subcommands("export", "delete"))]
pub async fn privacy(_: Context<'_>) -> Result<(), Error> {
    Err(Refusal::UnknownCommand.into())
}

#[poise::command(slash_command)]
async fn export(context: Context<'_>) -> Result<(), Error> {
    let (exchange, store) = (context.data(), &context.data().bot.store);
    if !exchange.may_attach {
        return Err(Refusal::NoFiles.into());
    }
    exchange.show_thinking(false).await;
    let _only_export = exchange.bot.shares.exports.acquire().await;
    let personal_data = store.personal_data(exchange.player()).await?;
    let mut export =
        Export::new(exchange.player(), &exchange.profile().await?.preferences, &personal_data);
    for &id in &personal_data.games {
        if !export.has_room() {
            break;
        }
        match store.game(id).await {
            Ok(Some(game)) => {
                if let Some(side) = game.side_of(exchange.player()) {
                    export.add(&game.to_public(), game.player_view(side));
                }
            }
            Ok(None) | Err(Fault::Unreadable(_)) => {}
            Err(fault) => return Err(fault.into()),
        }
    }
    exchange.reply_privately(export.into_secret(exchange.language())).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn delete(context: Context<'_>) -> Result<(), Error> {
    context.data().reply_privately(pages::delete_data(context.data().language())).await;
    Ok(())
}

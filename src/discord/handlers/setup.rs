//! What a server's admins can set.

use serenity::all::{User, UserId};

use super::choice::Chosen;
use super::{Context, options};
use crate::discord::ids;
use crate::discord::pages::{self, Page};
use crate::model::{GameOptions, Settings};
use crate::phrases::{Language, say};
use crate::referee::{Error, Refusal};

const CHAMPIONS_SHOWN: u32 = 5;

#[poise::command(
    slash_command,
    subcommands("show", "channels", "defaults", "language", "ban", "unban", "new_season"),
    default_member_permissions = "MANAGE_GUILD"
)]
pub async fn setup(_: Context<'_>) -> Result<(), Error> {
    Err(Refusal::UnknownCommand.into())
}

#[poise::command(slash_command)]
async fn show(context: Context<'_>) -> Result<(), Error> {
    let (exchange, settings) = (context.data(), settings(context).await?);
    let (store, realm) = (&exchange.bot.store, exchange.actor.place.realm);
    let (seasons, banned) =
        (store.seasons(realm, CHAMPIONS_SHOWN).await?, store.banned(realm).await?);
    exchange
        .reply_privately(pages::settings(exchange.language(), settings, &seasons, &banned))
        .await;
    Ok(())
}

#[poise::command(slash_command)]
async fn channels(context: Context<'_>) -> Result<(), Error> {
    let exchange = context.data();
    exchange
        .reply_privately(pages::channels(exchange.language(), &settings(context).await?.channels))
        .await;
    Ok(())
}

#[poise::command(slash_command)]
async fn defaults(context: Context<'_>) -> Result<(), Error> {
    let exchange = context.data();
    let (referee, given) = (&exchange.bot.referee, options::read(context)?);
    let checked: GameOptions = given.clone().over(&settings(context).await?.defaults);
    referee.rules(exchange.player(), &checked).await?;
    let merge = |settings: &mut Settings| {
        settings.defaults = given.over(&settings.defaults);
        // Another admin may have changed them since the check.
        if settings.defaults != checked {
            settings.defaults.rules()?;
        }
        Ok(())
    };
    let settings = referee.configure(&exchange.actor, merge).await?;
    exchange.reply_privately(pages::defaults(exchange.language(), &settings.defaults)).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn language(context: Context<'_>, language: Chosen<Option<Language>>) -> Result<(), Error> {
    let (exchange, tag) = (context.data(), language.0.map(|language| language.tag().to_owned()));
    let choose = |settings: &mut Settings| {
        settings.language = tag;
        Ok(())
    };
    let settings = exchange.bot.referee.configure(&exchange.actor, choose).await?;
    exchange.reply_privately(pages::server_language(exchange.language(), &settings)).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn ban(context: Context<'_>, player: User) -> Result<(), Error> {
    if player.bot {
        return Err(Refusal::BanningBot.into());
    }
    set_banned(context, player.id, true, ["setup-banned", "setup-already-banned"]).await
}

#[poise::command(slash_command)]
async fn unban(context: Context<'_>, player: User) -> Result<(), Error> {
    set_banned(context, player.id, false, ["setup-unbanned", "setup-not-banned"]).await
}

#[poise::command(slash_command, rename = "new-season")]
async fn new_season(context: Context<'_>) -> Result<(), Error> {
    let exchange = context.data();
    exchange.actor.check_admin()?;
    let seasons = exchange.bot.store.seasons(exchange.actor.place.realm, 1).await?;
    exchange.reply_privately(pages::end_season(exchange.language(), seasons.number)).await;
    Ok(())
}

async fn set_banned(
    context: Context<'_>,
    user: UserId,
    banned: bool,
    [done, needless]: [&str; 2],
) -> Result<(), Error> {
    let (exchange, player) = (context.data(), ids::from_user(user));
    let changed = exchange.bot.referee.set_banned(&exchange.actor, player, banned).await?;
    let text = say!(
        exchange.language(),
        if changed { done } else { needless },
        player = pages::mention(player)
    );
    exchange.reply_privately(Page::from(text)).await;
    Ok(())
}

async fn settings(context: Context<'_>) -> Result<&Settings, Error> {
    context.data().actor.check_admin()?;
    Ok(&context.data().profile().await?.settings)
}

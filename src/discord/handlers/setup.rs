//! `/setup`: what a server's admins can set, and the buttons and the menu on its pages.

use serenity::all::User;

use super::choices::Chosen;
use super::{Context, Handled, Request, game_options, question};
use crate::discord::caller::Caller;
use crate::discord::{ids, pages};
use crate::model::{ChannelId, GameOptions, Settings};
use crate::phrases::{Language, say};
use crate::referee::{Error, Refusal};

const CHAMPIONS_SHOWN: u32 = 5;

#[poise::command(
    slash_command,
    subcommands(
        "show",
        "channels",
        "defaults",
        "language",
        "daily",
        "ban",
        "unban",
        "new_season",
        "panel"
    ),
    default_member_permissions = "MANAGE_GUILD"
)]
pub async fn setup(_: Context<'_>) -> Handled {
    Err(Refusal::UnknownCommand.into())
}

#[poise::command(slash_command)]
async fn show(context: Context<'_>) -> Handled {
    let Request { app, caller, reply, .. } = context.data();
    let (settings, server) = (settings(caller).await?, caller.actor.place.realm);
    let seasons = app.store.seasons(server, CHAMPIONS_SHOWN).await?;
    let banned = app.store.banned(server).await?;
    let daily = app.store.daily_channel(server).await?;
    reply.privately(pages::settings(caller.language(), settings, daily, &seasons, &banned)).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn channels(context: Context<'_>) -> Handled {
    let Request { caller, reply, .. } = context.data();
    reply.privately(pages::channels(caller.language(), &settings(caller).await?.channels)).await;
    Ok(())
}

pub async fn set_channels(request: &Request, channels: Vec<ChannelId>) -> Handled {
    let settings = change(request, |settings| settings.channels = channels).await?;
    request.reply.replace(pages::channels(request.caller.language(), &settings.channels)).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn defaults(context: Context<'_>, lock: Option<bool>) -> Handled {
    let Request { app, caller, reply, .. } = context.data();
    let given = game_options::read(context)?;
    let checked = given.clone().over(&settings(caller).await?.defaults);
    app.referee.rules(caller.player(), &checked).await?;
    let merge = |settings: &mut Settings| {
        settings.defaults = given.over(&settings.defaults);
        settings.lock = lock.unwrap_or(settings.lock);
        // Another admin may have changed them since the check.
        if settings.defaults != checked {
            settings.defaults.rules()?;
        }
        Ok(())
    };
    let settings = app.referee.configure(&caller.actor, merge).await?;
    reply.privately(pages::defaults(caller.language(), &settings)).await;
    Ok(())
}

pub async fn reset_defaults(request: &Request) -> Handled {
    let reset = |it: &mut Settings| (it.defaults, it.lock) = (GameOptions::default(), false);
    let settings = change(request, reset).await?;
    request.reply.replace(pages::defaults(request.caller.language(), &settings)).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn language(context: Context<'_>, language: Chosen<Option<Language>>) -> Handled {
    let (request, tag) = (context.data(), language.0.map(|language| language.tag().to_owned()));
    let settings = change(request, |settings| settings.language = tag).await?;
    request.reply.privately(pages::server_language(request.caller.language(), &settings)).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn daily(context: Context<'_>) -> Handled {
    let Request { app, caller, reply, .. } = context.data();
    caller.actor.check_admin()?;
    let chosen = app.store.daily_channel(caller.actor.place.realm).await?;
    reply.privately(pages::daily_channel(caller.language(), chosen)).await;
    Ok(())
}

pub async fn set_daily_channel(request: &Request, channel: Option<ChannelId>) -> Handled {
    let Request { app, delivery, caller, reply, .. } = request;
    app.referee.set_daily_channel(&caller.actor, channel).await?;
    delivery.look_for_daily_posts();
    reply.replace(pages::daily_channel(caller.language(), channel)).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn ban(context: Context<'_>, player: User) -> Handled {
    if player.bot {
        return Err(Refusal::BanningBot.into());
    }
    set_banned(context.data(), &player, true).await
}

#[poise::command(slash_command)]
async fn unban(context: Context<'_>, player: User) -> Handled {
    set_banned(context.data(), &player, false).await
}

async fn set_banned(
    Request { app, caller, reply, .. }: &Request,
    user: &User,
    ban: bool,
) -> Handled {
    let player = ids::from_user(user.id);
    let phrase = match (ban, app.referee.set_banned(&caller.actor, player, ban).await?) {
        (true, true) => "setup-banned",
        (true, false) => "setup-already-banned",
        (false, true) => "setup-unbanned",
        (false, false) => "setup-not-banned",
    };
    reply.privately(say!(caller.language(), phrase, player = pages::mention(player))).await;
    Ok(())
}

#[poise::command(slash_command, rename = "new-season")]
async fn new_season(context: Context<'_>) -> Handled {
    let Request { app, caller, reply, .. } = context.data();
    caller.actor.check_admin()?;
    let seasons = app.store.seasons(caller.actor.place.realm, 1).await?;
    reply.privately(pages::end_season(question::asking(context.data()), seasons.number)).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn panel(context: Context<'_>) -> Handled {
    let Request { caller, reply, .. } = context.data();
    caller.actor.check_admin()?;
    let server = caller.actor.place.realm;
    reply.publicly(pages::panel(caller.public_language(), server, caller.may_attach)).await;
    Ok(())
}

pub async fn end_season(Request { app, caller, reply, .. }: &Request, season: u32) -> Handled {
    let podium = app.referee.end_season(&caller.actor, season).await?;
    reply.publicly(pages::season_ended(caller.public_language(), season, &podium)).await;
    Ok(())
}

/// The server's settings, if the caller is one of its admins.
async fn settings(caller: &Caller) -> Result<&Settings, Error> {
    caller.actor.check_admin()?;
    Ok(&caller.profile().await?.settings)
}

async fn change(request: &Request, change: impl FnOnce(&mut Settings)) -> Result<Settings, Error> {
    let change = |settings: &mut Settings| {
        change(settings);
        Ok(())
    };
    request.app.referee.configure(&request.caller.actor, change).await
}

//! `/setup`: what a server's admins can set, and the buttons and the menu on its pages.

use serenity::all::User;

use super::choices::Chosen;
use super::seasons::{new_season, seasons};
use super::server_settings::{change, settings};
use super::setup_league::{announcements, champion, export, referees};
use super::{Context, Handled, Request, game_options, rulings};
use crate::discord::{ids, pages};
use crate::model::{ChannelId, GameOptions, Ruling, Settings};
use crate::phrases::Language;
use crate::referee::Refusal;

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
        "seasons",
        "referees",
        "announcements",
        "champion",
        "export",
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
    let seasons = app.store.seasons(server).await?;
    let banned = app.store.banned(server).await?;
    let daily = app.store.daily_channel(server).await?;
    reply
        .privately(pages::settings(
            caller.language(),
            settings,
            daily,
            (&seasons, app.clock.now()),
            &banned,
        ))
        .await;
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
    context.data().caller.actor.check_admin()?;
    rulings::make(context.data(), rulings::ban_of(&player)?).await
}

#[poise::command(slash_command)]
async fn unban(context: Context<'_>, player: User) -> Handled {
    context.data().caller.actor.check_admin()?;
    rulings::make(context.data(), Ruling::Unban(ids::from_user(player.id))).await
}

#[poise::command(slash_command)]
async fn panel(context: Context<'_>) -> Handled {
    let Request { caller, reply, .. } = context.data();
    caller.actor.check_admin()?;
    let server = caller.actor.place.realm;
    reply.publicly(pages::panel(caller.public_language(), server, caller.may_attach)).await;
    Ok(())
}

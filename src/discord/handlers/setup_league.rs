//! The parts of `/setup` that are about the league: referees, announcements, the champion's role, and
//! the export of results.

use serenity::all::Role;

use super::server_settings::{change, settings};
use super::{Context, Handled, Request};
use crate::app::Cost;
use crate::discord::audience::Audience;
use crate::discord::ids;
use crate::discord::pages::{self, ResultsFile};
use crate::model::{ChannelId, RoleId, Timestamp};
use crate::referee::Refusal;
use crate::store::Cursor;

#[poise::command(slash_command)]
pub async fn referees(context: Context<'_>, role: Option<Role>) -> Handled {
    let Request { caller, reply, .. } = context.data();
    let present = settings(caller).await?.referees;
    match role {
        Some(role) => {
            set_referees(context.data(), Some(other_than_everyone(context, &role)?)).await?
        }
        None => reply.privately(pages::referees(caller.language(), present)).await,
    }
    Ok(())
}

pub async fn set_referees(request: &Request, role: Option<RoleId>) -> Handled {
    change(request, |settings| settings.referees = role).await?;
    request.reply.turn_to(pages::referees(request.caller.language(), role)).await;
    Ok(())
}

#[poise::command(slash_command)]
pub async fn announcements(context: Context<'_>) -> Handled {
    let Request { caller, reply, .. } = context.data();
    reply
        .privately(pages::announcements(caller.language(), settings(caller).await?.announcements))
        .await;
    Ok(())
}

pub async fn set_announcements(request: &Request, channel: Option<ChannelId>) -> Handled {
    change(request, |settings| settings.announcements = channel).await?;
    request.reply.replace(pages::announcements(request.caller.language(), channel)).await;
    Ok(())
}

#[poise::command(slash_command)]
pub async fn champion(context: Context<'_>, role: Option<Role>) -> Handled {
    let Request { caller, reply, .. } = context.data();
    let present = settings(caller).await?.champion_role;
    let Some(role) = role else {
        reply
            .privately(pages::champion_role(caller.language(), present, caller.may_manage_roles))
            .await;
        return Ok(());
    };
    if role.managed {
        return Err(Refusal::UnusableRole.into());
    }
    // Otherwise an admin could give themselves more power, by winning a season.
    if !caller.has(role.permissions) {
        return Err(Refusal::RoleTooPowerful.into());
    }
    set_champion_role(context.data(), Some(other_than_everyone(context, &role)?)).await
}

pub async fn set_champion_role(
    Request { app, caller, reply, .. }: &Request,
    role: Option<RoleId>,
) -> Handled {
    app.referee.set_champion_role(&caller.actor, role, caller.may_manage_roles).await?;
    reply.turn_to(pages::champion_role(caller.language(), role, caller.may_manage_roles)).await;
    Ok(())
}

/// @everyone has its server's id.
fn other_than_everyone(context: Context<'_>, role: &Role) -> Result<RoleId, Refusal> {
    let is_everyone = context.guild_id().is_some_and(|server| server.everyone_role() == role.id);
    if is_everyone { Err(Refusal::UnusableRole) } else { Ok(ids::from_role(role.id)) }
}

#[poise::command(slash_command, custom_data = Cost::Heavy)]
pub async fn export(context: Context<'_>) -> Handled {
    let Request { app, caller, reply, .. } = context.data();
    caller.actor.check_admin()?;
    if !caller.may_attach {
        return Err(Refusal::NoFiles.into());
    }
    reply.show_thinking(Audience::Ephemeral).await;
    let (_only_export, server) = (app.queues.exports.acquire().await, caller.actor.place.realm);
    let mut file = ResultsFile::new(app.store.names(server).await?);
    let mut page = app.store.played_before(server, Cursor::before(Timestamp(i64::MAX))).await?;
    while let Some(last) = page.last().filter(|_| file.has_room()) {
        page.iter().for_each(|game| file.add(game));
        page = app.store.played_before(server, Cursor::at(last)).await?;
    }
    reply.privately(file.into_page(caller.language(), page.is_empty())).await;
    Ok(())
}

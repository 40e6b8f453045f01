//! `/stats`.

use serenity::all::User;

use super::{Context, Handled, Request, user_option};
use crate::discord::pages;
use crate::referee::Refusal;

#[poise::command(slash_command)]
pub async fn stats(context: Context<'_>, player: Option<User>) -> Handled {
    let Request { app, caller, reply, .. } = context.data();
    let (server, asker) = (caller.server().ok_or(Refusal::ServersOnly)?, &caller.actor.person);
    let player = player.map_or_else(|| asker.clone(), |user| user_option::person(context, &user));
    let stats = app.store.stats(server, player.id, asker.id).await?;
    let (language, now) = (caller.public_language(), app.clock.now());
    reply.publicly(pages::stats(language, (&player, asker), &stats, now, caller.may_attach)).await;
    Ok(())
}

//! `/stats`.

use serenity::all::User;

use super::user_option::Named;
use super::{Context, Handled, Request};
use crate::discord::pages;

#[poise::command(slash_command)]
pub async fn stats(context: Context<'_>, player: Option<User>) -> Handled {
    let Request { app, caller, reply, .. } = context.data();
    let (asker, language, now) = (&caller.actor.person, caller.public_language(), app.clock.now());
    let named = player.map(|user| Named::in_command(context, &user).person(caller));
    let player = named.unwrap_or_else(|| asker.clone());
    let Some(server) = caller.server() else {
        // What someone has played outside is for them and their opponents alone.
        let record = match player.id == asker.id {
            true => app.store.record_outside(asker.id).await?,
            false => app.store.head_to_head_outside(player.id, asker.id).await?,
        };
        reply.publicly(pages::stats_outside(language, (&player, asker), record)).await;
        return Ok(());
    };
    let stats = app.store.stats(server, player.id, asker.id).await?;
    reply.publicly(pages::stats(language, (&player, asker), &stats, now, caller.may_attach)).await;
    Ok(())
}

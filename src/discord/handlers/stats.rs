//! `/stats`.

use serenity::all::User;

use super::user_option::Named;
use super::{Context, Handled, Request};
use crate::discord::pages;
use crate::model::Day;

#[poise::command(slash_command)]
pub async fn stats(context: Context<'_>, player: Option<User>) -> Handled {
    let Request { app, caller, reply, .. } = context.data();
    let (asker, language, now) = (&caller.actor.person, caller.public_language(), app.clock.now());
    let named = player.map(|user| Named::in_command(context, &user).person(caller));
    let player = named.unwrap_or_else(|| asker.clone());
    let (is_own, today) = (player.id == asker.id, Day::of(now));
    let page = match caller.server() {
        Some(server) => {
            let stats = app.store.stats(server, player.id, asker.id).await?;
            let honours = app.store.honours(server, player.id).await?;
            pages::stats(language, (&player, asker), (&stats, &honours), now, caller.may_attach)
        }
        None => {
            // What someone has played outside is for them and their opponents alone.
            let record = match is_own {
                true => app.store.record_outside(asker.id).await?,
                false => app.store.head_to_head_outside(player.id, asker.id).await?,
            };
            pages::stats_outside(language, (&player, asker), record)
        }
    };
    let is_shown = is_own || app.store.is_solver(caller.actor.place.realm, player.id).await?;
    let record = if is_shown { Some(app.store.own_record(player.id, today).await?) } else { None };
    reply.publicly(pages::with_own_record(page, language, record.as_ref(), is_own)).await;
    Ok(())
}

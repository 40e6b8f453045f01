//! `/privacy export`, `/privacy delete`, and the button that confirms the deletion.

use super::{Context, Handled, Request, question};
use crate::app::Cost;
use crate::discord::audience::Audience;
use crate::discord::ids;
use crate::discord::pages::{self, Export};
use crate::discord::rest::{Body, Call};
use crate::phrases::say;
use crate::referee::Refusal;
use crate::store::Fault;

#[poise::command(slash_command, subcommands("export", "delete"))]
pub async fn privacy(_: Context<'_>) -> Handled {
    Err(Refusal::UnknownCommand.into())
}

#[poise::command(slash_command, custom_data = Cost::Heavy)]
async fn export(context: Context<'_>) -> Handled {
    let Request { app, caller, reply, .. } = context.data();
    if !caller.may_attach {
        return Err(Refusal::NoFiles.into());
    }
    reply.show_thinking(Audience::Ephemeral).await;
    let _only_export = app.queues.exports.acquire().await;
    let data = app.store.personal_data(caller.player()).await?;
    let mut export = Export::new(caller.player(), &caller.profile().await?.preferences, &data);
    for row in &data.games {
        if !export.has_room() {
            break;
        }
        let game = match app.store.game(row.id).await {
            Err(Fault::Unreadable(_)) => None,
            game => game?,
        };
        if let Some(mut game) = game
            && let Some(side) = game.side_of(caller.player())
        {
            app.store.correct_ratings(&mut game).await?;
            export.add(row, &game.to_public(), game.player_view(side));
        }
    }
    reply.privately(export.into_secret(caller.language())).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn delete(context: Context<'_>) -> Handled {
    let request = context.data();
    request.reply.privately(pages::delete_data(question::asking(request))).await;
    Ok(())
}

pub async fn erase(Request { app, delivery, caller, reply, .. }: &Request) -> Handled {
    let roles = app.store.roles_held(caller.player()).await?;
    app.referee.erase(caller.player()).await?;
    reply.replace(say!(caller.language(), "privacy-deleted")).await;
    // From now on the bot cannot know whom to take a champion's role from.
    for (guild, role) in
        roles.into_iter().filter_map(|(server, role)| Some((ids::guild(server)?, role)))
    {
        let take = Call::TakeRole(guild, ids::user(caller.player()), ids::role(role));
        delivery.sender.send(take, Body::default()).await.ok();
    }
    Ok(())
}

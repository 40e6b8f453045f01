//! `/replay`, and the `Replay` button.

use super::{Context, Handled, Request, suggestions, which_game};
use crate::app::Cost;
use crate::discord::audience::Audience;
use crate::discord::control::GameAction;
use crate::discord::pages;
use crate::model::{Game, GameId};
use crate::referee::Refusal;

#[poise::command(slash_command, custom_data = Cost::Heavy)]
pub async fn replay(
    context: Context<'_>,
    #[autocomplete = "suggestions::finished_game"] game: Option<String>,
) -> Handled {
    match which_game::finished(context.data(), game.as_deref(), GameAction::Replay).await? {
        Some(game) => show(context.data(), game).await,
        None => Ok(()),
    }
}

pub async fn tap(request: &Request, id: GameId) -> Handled {
    show(request, which_game::finished_by_id(request, id).await?).await
}

/// A command's replay is for the channel, and a button's for whoever tapped it.
async fn show(Request { app, caller, reply, .. }: &Request, game: Game) -> Handled {
    if !caller.may_attach {
        return Err(Refusal::NoFiles.into());
    }
    let (audience, language, style) = match caller.tapped {
        None => (caller.channel_audience, caller.public_language(), game.record.terms.style),
        Some(_) => (Audience::Ephemeral, caller.language(), caller.style(&game)),
    };
    reply.show_thinking(audience).await;
    let draw = move || pages::replay(&game.to_public(), language, style);
    let page = app.queues.replays.run(caller.player(), draw).await;
    if caller.tapped.is_some() {
        reply.privately(page).await
    } else {
        reply.publicly(page).await
    }
    Ok(())
}

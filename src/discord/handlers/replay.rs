//! `/replay`, and the `Replay` button.

use super::{Context, Handled, Request, suggestions, which_game};
use crate::app::Cost;
use crate::discord::audience::Audience;
use crate::discord::control::{Control, GameAction};
use crate::discord::pages::{self, Page};
use crate::model::{Game, GameId, Style};
use crate::phrases::Language;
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
async fn show(request: &Request, game: Game) -> Handled {
    let Request { caller, reply, .. } = request;
    if !caller.may_attach {
        return Err(Refusal::NoFiles.into());
    }
    let (language, id, can_share) = (caller.language(), game.id, caller.can_share(&game));
    if caller.tapped.is_none() {
        reply.show_thinking(caller.channel_audience).await;
        let style = game.record.terms.style;
        reply.publicly(draw(request, game, caller.public_language(), style).await).await;
        return Ok(());
    }
    reply.show_thinking(Audience::Ephemeral).await;
    let style = caller.style(&game);
    let page = draw(request, game, language, style).await;
    let share = can_share.then_some(Control::Game(id, GameAction::ShareReplay));
    reply.privately(pages::shareable(page, language, share)).await;
    Ok(())
}

pub async fn draw(request: &Request, game: Game, language: Language, style: Style) -> Page {
    let draw = move || pages::replay(&game.to_public(), language, style);
    request.app.queues.replays.run(request.caller.player(), draw).await
}

//! `/review`, the `Review` button, and the button that switches a review's heat map.

use super::{Context, Handled, Request, suggestions, which_game};
use crate::ai;
use crate::app::Cost;
use crate::discord::control::{Control, Focus, GameAction};
use crate::discord::pages::{self, Page, Scene};
use crate::game::{BySide, Side};
use crate::model::{Game, GameId, Style};
use crate::phrases::Language;

#[poise::command(slash_command, custom_data = Cost::Heavy)]
pub async fn review(
    context: Context<'_>,
    #[autocomplete = "suggestions::finished_game"] game: Option<String>,
) -> Handled {
    match which_game::finished(context.data(), game.as_deref(), GameAction::Review(None)).await? {
        Some(game) => show(context.data(), game, None).await,
        None => Ok(()),
    }
}

pub async fn tap(request: &Request, id: GameId, switch_to: Option<Side>) -> Handled {
    show(request, which_game::finished_by_id(request, id).await?, switch_to).await
}

/// The heat map is of the caller's costliest shot, unless they have switched to a side's.
async fn show(request: &Request, game: Game, switch_to: Option<Side>) -> Handled {
    let Request { caller, reply, .. } = request;
    let (language, style) = (caller.language(), caller.style(&game));
    let shooter = switch_to.or(game.side_of(caller.player())).unwrap_or(Side::Host);
    let share = Control::Game(game.id, GameAction::ShareReview(shooter));
    let share = caller.can_share(&game).then_some(share);
    let page =
        pages::shareable(draw(request, game, language, style, shooter).await, language, share);
    if switch_to.is_some() {
        reply.replace(page).await
    } else {
        reply.privately(page).await
    }
    Ok(())
}

pub async fn draw(
    request: &Request,
    game: Game,
    language: Language,
    style: Style,
    shooter: Side,
) -> Page {
    let draw = move || {
        let scene = Scene { game: &game.to_public(), language, style, focus: &Focus::None };
        pages::review(&scene, &BySide::from_fn(|side| ai::review(game.view(), side)), shooter)
    };
    request.app.queues.replays.run(request.caller.player(), draw).await
}

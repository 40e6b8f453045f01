//! `/history`, and the buttons that turn its pages.

use serenity::all::User;

use super::{Context, Handled, Request};
use crate::discord::ids;
use crate::discord::pages::{self, GAMES_A_PAGE, Page};
use crate::model::{Game, PlayerId};
use crate::referee::{Error, Refusal};
use crate::store::Scope;

#[poise::command(slash_command)]
pub async fn history(context: Context<'_>, player: Option<User>) -> Handled {
    let request = context.data();
    let player = player.map_or(request.caller.player(), |user| ids::from_user(user.id));
    request.reply.privately(load(request, player, 0).await?).await;
    Ok(())
}

pub async fn turn_to(request: &Request, player: PlayerId, page: u32) -> Handled {
    request.reply.replace(load(request, player, page).await?).await;
    Ok(())
}

async fn load(
    Request { app, caller, .. }: &Request,
    player: PlayerId,
    page: u32,
) -> Result<Page, Error> {
    let scope = match (caller.server(), player == caller.player()) {
        (Some(server), true) => Scope::AlsoOutside(server),
        (Some(server), false) => Scope::In(server),
        (None, true) => Scope::Everywhere,
        (None, false) => return Err(Refusal::OnlyOwnHistory.into()),
    };
    // One more than a page says whether there is a next.
    let (skip, most) = (page.saturating_mul(GAMES_A_PAGE), GAMES_A_PAGE + 1);
    let mut games = app.store.finished_games(player, scope, skip, most).await?;
    for game in &mut games {
        app.store.correct_ratings(game).await?;
    }
    let games: Vec<_> = games.iter().map(Game::to_public).collect();
    Ok(pages::history(caller.language(), player, page, &games))
}

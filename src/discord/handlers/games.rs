//! `/games`: the caller's open games and tournaments.

use std::sync::Arc;

use rand::seq::IteratorRandom;

use super::{Context, Handled, Request};
use crate::discord::pages;

#[poise::command(slash_command)]
pub async fn games(context: Context<'_>) -> Handled {
    let Request { app, delivery, caller, reply, .. } = context.data();
    let open: Vec<_> =
        app.store.open_games(caller.player()).await?.into_iter().map(Arc::new).collect();
    let (mut games, mut tournaments) = (Vec::new(), Vec::new());
    for game in &open {
        games.push((delivery.card_to_link(Arc::clone(game).into()).await?, game.to_public()));
    }
    for tournament in app.store.open_tournaments_of(caller.player()).await? {
        if tournament.organiser != caller.player() && !tournament.has_in_play(caller.player()) {
            continue;
        }
        let card = delivery.card_to_link(Arc::new(tournament.clone()).into()).await?;
        tournaments.push((card, tournament));
    }
    reply.privately(pages::games(caller.language(), caller.player(), games, &tournaments)).await;

    // This is the only way to get a tournament's deleted card back. A check costs a call, so only
    // one tournament is checked.
    let here = tournaments.into_iter().filter(|(_, it)| it.place == caller.actor.place);
    let Some((_, tournament)) = here.choose(&mut rand::rng()) else { return Ok(()) };
    Ok(delivery.check_card(Arc::new(tournament).into()).await?)
}

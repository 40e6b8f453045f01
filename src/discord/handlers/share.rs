//! `Share`, which posts a private replay or review to the channel.

use super::{Handled, Request, elsewhere, replay, review, which_game};
use crate::discord::pages::{self, Page, Scene};
use crate::game::Side;
use crate::model::{Game, GameId, Recap, Slot};
use crate::phrases::{Language, say};
use crate::referee::{Referee, Refusal};

/// In a server or a chat it goes to the channel where it was looked at, and from the player's own
/// DMs to the game's. `shooter` is whose heat map a review has.
pub async fn share(request: &Request, id: GameId, recap: Recap, shooter: Side) -> Handled {
    let Request { app, caller, reply, .. } = request;
    let game = which_game::finished_by_id(request, id).await?;
    let place = game.place;
    if app.store.profile(place.realm, caller.player()).await?.banned {
        return Err(Refusal::Banned.into());
    }
    if !caller.is_in_own_dm() {
        caller.check_may_share().await?;
        let language = caller.public_language();
        let page = draw(request, game, recap, shooter, language).await?;
        reply.publicly(pages::shared(page, language, &caller.actor.person.name)).await;
        return Ok(());
    }

    Referee::check_place(&game, &caller.actor)?;
    elsewhere::check(request, place).await?;
    let language = Scene::language_of(&game.to_public(), Slot::Card);
    let name = game.side_of(caller.player()).and_then(|side| game.names[side].clone());
    let page = draw(request, game, recap, shooter, language).await?;
    let page = pages::shared(page, language, name.as_ref().unwrap_or(&caller.actor.person.name));
    app.referee.claim_share(id, recap).await?;
    if let Err(failure) = reply.post_in(place.channel, page).await {
        if !failure.is_uncertain() {
            app.referee.release_share(id, recap).await?;
        }
        return Err(Refusal::CannotPost(place.channel).into());
    }
    let channel = pages::channel_list(&[place.channel]);
    reply.replace(say!(caller.language(), "shared-in", channel)).await;
    Ok(())
}

async fn draw(
    request: &Request,
    game: Game,
    recap: Recap,
    shooter: Side,
    language: Language,
) -> Result<Page, Refusal> {
    // It is shared in the style that it was seen in.
    let style = request.caller.style(&game);
    match recap {
        Recap::Replay if !request.caller.may_attach => Err(Refusal::NoFiles),
        Recap::Replay => Ok(replay::draw(request, game, language, style).await),
        Recap::Review => Ok(review::draw(request, game, language, style, shooter).await),
    }
}

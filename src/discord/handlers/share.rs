//! `Share`, which posts a private replay or review to the channel.

use super::{Handled, Request, replay, review, which_game};
use crate::discord::pages::{self, Page, Scene};
use crate::game::Side;
use crate::model::{Game, GameId, Recap, Slot};
use crate::phrases::{Language, say};
use crate::referee::Refusal;

/// In a server it goes to the channel where it was looked at, and from a DM to the game's own.
/// `shooter` is whose heat map a review has.
pub async fn share(request: &Request, id: GameId, recap: Recap, shooter: Side) -> Handled {
    let Request { app, caller, reply, .. } = request;
    let game = which_game::finished_by_id(request, id).await?;
    if caller.server().is_some() {
        let page = draw(request, game, recap, shooter, caller.public_language()).await?;
        reply
            .publicly(pages::shared(page, caller.public_language(), &caller.actor.person.name))
            .await;
        return Ok(());
    }

    app.referee.check_share(caller.player(), &game, recap).await?;
    let language = Scene::language_of(&game.to_public(), Slot::Card);
    let name = game.side_of(caller.player()).and_then(|side| game.names[side].clone());
    let channel = game.place.channel;
    let page = draw(request, game, recap, shooter, language).await?;
    let page = pages::shared(page, language, name.as_ref().unwrap_or(&caller.actor.person.name));
    reply.post_in(channel, page).await.map_err(|_| Refusal::CannotPost(channel))?;
    app.referee.note_shared(id, recap).await?;
    let channel = pages::channel_list(&[channel]);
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

//! Once an interaction outside has been answered, its token goes to a game's card in that channel.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use serenity::all::MessageId;

use super::reply::Reply;
use super::responder::Original;
use super::surface::Surface;
use crate::discord::audience::Audience;
use crate::discord::control::{Control, Focus, GameAction};
use crate::discord::pages::{self, Scene};
use crate::discord::rest::message::Fetched;
use crate::model::{Game, GameId, Slot, Subject, TurnRange};
use crate::store::{Fault, SurfaceKey};

impl Reply {
    /// A card that was tapped can be edited through the token. Its few follow-ups go to one card: one
    /// that is waiting for them, or else that of `tapped_game`.
    pub async fn leave_token(&self, tapped_game: Option<GameId>) -> Result<(), Fault> {
        let (delivery, caller) = (&self.delivery, &self.caller);
        let is_free = !self.card_has_token.load(Ordering::Relaxed);
        let Some(original) = self.responder.original_kind().filter(|_| is_free) else {
            return Ok(());
        };
        let is_on_card = original == Original::Tapped && caller.audience == Audience::Others;
        let games = self.games_here(tapped_game).await?;
        let tapped = games.iter().find(|game| Some(game.id) == tapped_game);
        let (token, now) = (self.live_token(is_on_card), delivery.clock.now());

        if let Some((game, message)) = tapped.zip(caller.tapped.as_ref()).filter(|_| is_on_card) {
            self.shrink_if_unknown(game, message.id).await?;
            let take = |card: &mut Surface| card.take_token_for(message.id, token.clone());
            delivery.change_card(&Arc::clone(game).into(), take).await?;
        }
        let mut chosen = tapped;
        for game in &games {
            let card = delivery.surface(SurfaceKey::card(game.id)).await?;
            if card.is_some_and(|card| card.waits_for_token(&Arc::clone(game).into(), now)) {
                chosen = Some(game);
                break;
            }
        }
        let Some(subject) = chosen.cloned().map(Subject::from) else { return Ok(()) };
        delivery.change_card(&subject, |card| card.take_token(token.clone(), now)).await
    }

    /// The games outside in this channel: the tapped one, and then the caller's, newest first.
    async fn games_here(&self, tapped: Option<GameId>) -> Result<Vec<Arc<Game>>, Fault> {
        let (store, caller) = (&self.delivery.store, &self.caller);
        let mut games = Vec::new();
        // A server may have added the bot since such a game began, and a tap then looks like any other.
        if let Some(id) = tapped.filter(|_| !caller.is_in_own_dm()) {
            games.extend(store.game(id).await?);
        }
        if caller.is_user_install || games.iter().any(Game::is_outside) {
            let open = store.open_games(caller.player()).await?.into_iter().rev();
            games.extend(open.filter(|game| Some(game.id) != tapped));
        }
        games.retain(|game| game.is_outside() && game.can_be_played_from(caller.actor.place));
        Ok(games.into_iter().map(Arc::new).collect())
    }

    /// A follow-up whose response was lost cannot be looked for outside, so only a tap reveals it. The
    /// message is read again, since another tap may just have made it the game's last card.
    async fn shrink_if_unknown(&self, game: &Arc<Game>, tapped: MessageId) -> Result<(), Fault> {
        let key = SurfaceKey::card(game.id);
        // The response to the post that made it may still be on its way.
        drop(self.delivery.write_locks.lock(key).await);
        let mut card = self.delivery.surface(key).await?;
        if card.as_mut().is_some_and(|card| card.knows(tapped)) {
            return Ok(());
        }
        let message = self.responder.fetch_original().await;
        let Some(range) = message.as_ref().and_then(last_turn_if_in_play) else { return Ok(()) };
        if card.is_some() {
            return self.retire_unknown_card(Arc::clone(game), range).await;
        }
        let public = game.to_public();
        let scene = Scene::of(&public, Slot::Card, true, &Focus::None);
        self.replace(pages::shrunk(&scene, self.turns_shown(game, range))).await;
        Ok(())
    }
}

/// The last turn on a card, if its buttons are those of a game that is not over.
fn last_turn_if_in_play(card: &Fetched) -> Option<TurnRange> {
    let mut range = card.has_buttons().then_some(TurnRange::Opening)?;
    for control in card.control_ids().filter_map(Control::parse) {
        match control {
            Control::Game(_, GameAction::Rematch | GameAction::Replay) => return None,
            Control::Game(_, GameAction::Key(key)) => range = key.turns_shown(),
            _ => {}
        }
    }
    Some(range)
}

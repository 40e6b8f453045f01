//! Once an interaction outside has been answered, its token goes to a game's card in that channel.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::reply::Reply;
use super::responder::Original;
use super::surface::Surface;
use crate::discord::audience::Audience;
use crate::discord::caller::TappedMessage;
use crate::discord::control::{Control, Focus, GameAction};
use crate::discord::pages::{self, Scene};
use crate::model::{Game, GameId, Slot, Subject, TurnRange};
use crate::store::{Fault, SurfaceKey};

impl Reply {
    /// A card that was tapped can be edited through the token. Its few follow-ups go to one card: one
    /// that is waiting for them, or else that of `tapped_game`.
    pub async fn leave_token(&self, tapped_game: Option<GameId>) -> Result<(), Fault> {
        let (delivery, caller) = (&self.delivery, &self.caller);
        let is_free = caller.is_user_install && !self.card_has_token.load(Ordering::Relaxed);
        let Some(original) = self.responder.original_kind().filter(|_| is_free) else {
            return Ok(());
        };
        let is_on_card = original == Original::Tapped && caller.audience == Audience::Others;
        let games = self.games_here(tapped_game).await?;
        let tapped = games.iter().find(|game| Some(game.id) == tapped_game);
        let (token, now) = (self.live_token(is_on_card), delivery.clock.now());

        if let Some((game, message)) = tapped.zip(caller.tapped.as_ref()).filter(|_| is_on_card) {
            self.shrink_if_unknown(game, message).await?;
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
        let (store, channel) = (&self.delivery.store, self.caller.actor.place.channel);
        let mut games = store.open_games(self.caller.player()).await?;
        if let Some(id) = tapped {
            let open = games.extract_if(.., |game| game.id == id).next();
            games.extend(if open.is_some() { open } else { store.game(id).await? });
        }
        games.retain(|game| game.is_outside() && game.place.channel == channel);
        Ok(games.into_iter().rev().map(Arc::new).collect())
    }

    /// A follow-up whose response was lost cannot be looked for outside, so only a tap reveals it.
    async fn shrink_if_unknown(&self, game: &Arc<Game>, card: &TappedMessage) -> Result<(), Fault> {
        let mut range = TurnRange::Opening;
        for control in &card.controls {
            match control {
                Control::Game(_, GameAction::Rematch | GameAction::Replay) => return Ok(()),
                Control::Game(_, GameAction::Key(key)) => range = key.turns_shown(),
                _ => {}
            }
        }
        // The response to the post that made this card may still be on its way.
        let key = SurfaceKey::card(game.id);
        drop(self.delivery.write_locks.lock(key).await);
        if self.delivery.surface(key).await?.is_some() {
            return self.retire_unknown_card(Arc::clone(game), range).await;
        }
        if !card.controls.is_empty() {
            let public = game.to_public();
            let scene = Scene::of(&public, Slot::Card, true, &Focus::None);
            self.replace(pages::shrunk(&scene, self.turns_shown(game, range))).await;
        }
        Ok(())
    }
}

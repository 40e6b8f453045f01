//! Once an interaction outside has been answered, its token goes to a game's card in that channel.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::reply::Reply;
use super::responder::Original;
use super::surface::Surface;
use crate::discord::audience::Audience;
use crate::model::{GameId, Subject};
use crate::store::{Fault, SurfaceKey};

impl Reply {
    /// The token's few follow-ups go to one card: one that is waiting for them, or else that of
    /// `tapped_game`. A card that was tapped can be edited through it in any case.
    pub async fn leave_token(&self, tapped_game: Option<GameId>) -> Result<(), Fault> {
        let (delivery, caller) = (&self.delivery, &self.caller);
        let is_free = caller.is_user_install && !self.card_has_token.load(Ordering::Relaxed);
        let Some(original) = self.responder.original_kind().filter(|_| is_free) else {
            return Ok(());
        };
        let cards = self.cards_here(tapped_game).await?;
        let now = delivery.clock.now();
        let is_tapped = |subject: &Subject| Some(subject.id()) == tapped_game.map(Into::into);
        let waiting = cards.iter().find(|(card, subject)| card.waits_for_token(subject, now));
        let chosen = waiting.map(|(_, subject)| subject.id()).or(tapped_game.map(Into::into));

        let is_on_card = original == Original::Tapped && caller.audience == Audience::Others;
        let message = caller.tapped.as_ref().filter(|_| is_on_card).map(|message| message.id);
        let token = self.live_token(is_on_card);
        for (_, subject) in &cards {
            let message = message.filter(|_| is_tapped(subject));
            let is_chosen = chosen == Some(subject.id());
            let take = |card: &mut Surface| {
                message.into_iter().for_each(|id| card.take_token_for(id, token.clone()));
                if is_chosen {
                    card.take_token(token.clone(), now);
                }
            };
            if is_chosen || message.is_some() {
                delivery.change_card(subject, take).await?;
            }
        }
        Ok(())
    }

    /// The cards outside in this channel: the tapped game's, and then the caller's, newest first.
    async fn cards_here(&self, tapped: Option<GameId>) -> Result<Vec<(Surface, Subject)>, Fault> {
        let (store, channel) = (&self.delivery.store, self.caller.actor.place.channel);
        let mut games = store.open_games(self.caller.player()).await?;
        if let Some(id) = tapped {
            let open = games.extract_if(.., |game| game.id == id).next();
            games.extend(if open.is_some() { open } else { store.game(id).await? });
        }
        let mut cards = Vec::new();
        for game in
            games.into_iter().rev().filter(|it| it.is_outside() && it.place.channel == channel)
        {
            let card = self.delivery.surface(SurfaceKey::card(game.id)).await?;
            cards.extend(card.map(|card| (card, Arc::new(game).into())));
        }
        Ok(cards)
    }
}

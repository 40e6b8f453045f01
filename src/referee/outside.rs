//! What is different for a game outside, where the bot can write only through tokens.

use super::refusal::refuse_if;
use super::{Actor, Committed, Referee, Refusal, Result};
use crate::game::BySide;
use crate::model::{Game, GameId, Slot, Stage};

impl Referee {
    /// Takes back a new game whose card Discord has shown to its host alone.
    pub async fn withdraw_unseen(&self, id: GameId) -> Result<Committed> {
        let (locked, mut game) = self.lock_game(id).await?;
        (game.record.stage, game.record.drafts) = (Stage::Withdrawn, BySide::default());
        locked.commit_game(game, &Slot::ALL).await
    }

    /// For whatever the opponent must be told of.
    pub fn check_place(game: &Game, actor: &Actor) -> Result<(), Refusal> {
        let refusal = Refusal::OnlyInItsChat(game.server(), game.place.channel);
        refuse_if(!game.can_be_played_from(actor.place), refusal)
    }
}

//! Sharing a replay or a review with a game's channel from outside its server.

use super::refusal::refuse_if;
use super::{Referee, Refusal, Result};
use crate::model::{Game, GameId, PlayerId, Recap};

impl Referee {
    /// The bot cannot tell whether such a player may still write there. So each recap of a game is
    /// posted at most once in this way.
    pub async fn check_share(&self, player: PlayerId, game: &Game, recap: Recap) -> Result<()> {
        refuse_if(self.store.profile(game.place.realm, player).await?.banned, Refusal::Banned)?;
        Ok(refuse_if(game.record.shared.contains(&recap), Refusal::AlreadyShared)?)
    }

    pub async fn note_shared(&self, id: GameId, recap: Recap) -> Result<()> {
        let (locked, mut game) = self.lock_game(id).await?;
        game.record.shared.push(recap);
        locked.commit_game(game, &[]).await.map(drop)
    }
}

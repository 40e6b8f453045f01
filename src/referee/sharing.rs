//! Sharing a replay or a review with a game's channel from outside its server.

use super::refusal::refuse_if;
use super::{Referee, Refusal, Result};
use crate::model::{GameId, Recap};

impl Referee {
    /// The bot cannot tell whether such a player may write in that channel. So each recap of a game is
    /// posted at most once in this way.
    pub async fn claim_share(&self, id: GameId, recap: Recap) -> Result<()> {
        let (locked, mut game) = self.lock_game(id).await?;
        refuse_if(game.record.shared.contains(&recap), Refusal::AlreadyShared)?;
        game.record.shared.push(recap);
        locked.commit_game(game, &[]).await.map(drop)
    }

    /// For a post that Discord has refused.
    pub async fn release_share(&self, id: GameId, recap: Recap) -> Result<()> {
        let (locked, mut game) = self.lock_game(id).await?;
        game.record.shared.retain(|&shared| shared != recap);
        locked.commit_game(game, &[]).await.map(drop)
    }
}

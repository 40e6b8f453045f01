//! A game that a restored backup has taken back to an earlier turn.

use super::{Committed, Referee, Result};
use crate::model::{GameId, Slot};

impl Referee {
    /// Makes the game's messages say that it was rolled back. The players thought that it had gone
    /// further, so the move's clock starts again.
    pub async fn note_rollback(&self, id: GameId) -> Result<Committed> {
        let (locked, mut game) = self.lock_game(id).await?;
        let turn = game.turn();
        if game.is_open() && game.record.rolled_back.replace(turn) != Some(turn) {
            tracing::info!(game = %id, turn, "a game was rolled back: it has a newer message");
            game.start_timer(locked.now);
        }
        locked.commit_game(game, &Slot::ALL).await
    }
}

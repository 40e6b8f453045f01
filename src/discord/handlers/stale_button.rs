//! A tap on a message that is newer than the database, which happens after a backup is restored.

use crate::discord::caller::Exchange;
use crate::discord::control::GameAction;
use crate::discord::delivery::Redraw;
use crate::game::Phase;
use crate::model::{Game, GameId, TurnRange};
use crate::referee::Error;

impl Exchange {
    /// If the button is from a point that the game has not reached, the tapped message becomes the
    /// live one, and shows the game as it is stored. Says whether it did.
    pub(super) async fn show_rollback(
        &self,
        id: GameId,
        press: &GameAction,
    ) -> Result<bool, Error> {
        if !is_ahead(press, &self.bot.referee.game(id).await?) {
            return Ok(false);
        }
        let change = self.bot.referee.note_rollback(id).await?;
        let game = change.shared();
        let range = TurnRange::since(game.turn(), game.view());
        self.redraw(change, Redraw { range, ..Redraw::default() }).await;
        self.skip_used_nonces(game).await?;
        Ok(true)
    }
}

fn is_ahead(press: &GameAction, game: &Game) -> bool {
    game.is_open()
        && match *press {
            GameAction::Key(ref key) => {
                key.aim().turn > game.turn() || !matches!(game.view().phase(), Phase::Battle { .. })
            }
            GameAction::Rematch | GameAction::Replay | GameAction::Review(_) => true,
            _ => false,
        }
}

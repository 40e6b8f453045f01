//! Has the computer take its turn, and shows it.

use std::sync::Arc;

use futures_util::FutureExt;

use super::Bot;
use crate::model::Match;
use crate::referee::Error;

impl Bot {
    /// Does nothing if this process is already thinking about that turn. Should the bot stop first,
    /// the turn is still due in the game's row, and the timer loop comes back here.
    pub(super) fn prompt_computer(self: &Arc<Self>, game: Arc<Match>) {
        let Some(thinking) = self.thinking.hold((game.id, game.turn())).now_or_never() else {
            return;
        };
        let bot = Arc::clone(self);
        self.tasks.spawn(async move {
            let _thinking = thinking;
            match bot.stopping.run_until_cancelled(bot.referee.play_computer(&game)).await {
                Some(Ok(change)) => bot.show(change),
                Some(Err(Error::Fault(fault))) => {
                    tracing::warn!(game = %game.id, %fault, "the computer cannot move yet")
                }
                Some(Err(Error::Refused(_))) | None => {}
            }
        });
    }
}

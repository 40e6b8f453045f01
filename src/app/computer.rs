//! Has the computer take its turn, and shows it.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;

use super::Bot;
use crate::model::Game;
use crate::ops::metrics::During;
use crate::referee::Error;
use crate::store::Fault;

impl Bot {
    /// Does nothing if this process is already thinking about that turn. Should it fail, or the
    /// bot stop, the turn is still due in the game's row, and the timer loop comes back here.
    pub fn prompt_computer(self: &Arc<Self>, game: Arc<Game>) {
        let Some(thinking) = self.thinking.lock((game.id, game.turn())).now_or_never() else {
            return;
        };
        let bot = Arc::clone(self);
        self.tasks.spawn(async move {
            let _thinking = thinking;
            let turn = AssertUnwindSafe(bot.referee.play_computer(&game)).catch_unwind();
            let fault = match bot.stopping.run_until_cancelled(turn).await {
                Some(Ok(Ok(_) | Err(Error::Refused(_)))) | None => return,
                Some(Ok(Err(Error::Fault(fault)))) => fault,
                Some(Err(_)) => Fault::Panic,
            };
            let what = format!("the computer cannot move yet in game {}", game.id);
            bot.health.fault(During::Timer, what, &fault);
        });
    }
}

//! Starts the computer's turn when a change calls for it, and drops what it learned for a game that
//! has ended.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;

use super::App;
use crate::model::Subject;
use crate::ops::metrics::During;
use crate::referee::{Change, Error};
use crate::store::Fault;

/// Does nothing if this process is already working on that turn. If the turn fails or the bot stops,
/// it is still due in the game's row, and the timer loop announces the game again.
pub fn start_computer_turn(app: &Arc<App>, change: &Change) {
    let Some(Subject::Game(game)) = &change.subject else { return };
    app.referee.drop_learned_if_over(game);
    if game.awaits_computer()
        && let Some(lock) = app.queues.computer_turns.lock((game.id, game.turn())).now_or_never()
    {
        let (tasks, app, game) = (&app.tasks, Arc::clone(app), Arc::clone(game));
        tasks.spawn(async move {
            let _lock = lock;
            let turn = AssertUnwindSafe(app.referee.play_computer(&game)).catch_unwind();
            let fault = match app.stopping.run_until_cancelled(turn).await {
                Some(Ok(Ok(_) | Err(Error::Refused(_)))) | None => return,
                Some(Ok(Err(Error::Fault(fault)))) => fault,
                Some(Err(_)) => Fault::Panic,
            };
            let what = format!("the computer cannot move yet in game {}", game.id);
            app.health.fault(During::Timer, what, &fault);
        });
    }
}

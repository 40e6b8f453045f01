//! The one loop over due times in the database: deadlines, reminders and sign-ups that close.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{FutureExt, TryFutureExt};

use super::App;
use crate::model::{GameId, SubjectId};
use crate::ops::metrics::During;
use crate::referee::{Error, Reachability};
use crate::store::{Fault, NextDue, QUARANTINE};

const LOOK_EVERY: Duration = Duration::from_millis(250);
const BATCH: u32 = 200;
/// Whatever fails is postponed for this long, so that it holds up no other game.
const RETRY_AFTER: Duration = Duration::from_secs(5);

/// The link to the players. Nobody may lose on time while it is down.
pub trait Connection {
    /// The connection tests itself more often when something is due soon.
    fn set_next_due_in(&self, time: Option<Duration>);
    fn is_up(&self) -> bool;
    async fn reachability(&self, game: GameId) -> Result<Reachability, Fault>;
}

pub async fn run_timers(app: Arc<App>, connection: Arc<impl Connection>) {
    loop {
        tokio::time::sleep(LOOK_EVERY).await;
        if let Err(fault) = handle_all_due(&app, &*connection).await {
            app.health.fault(During::Timer, "cannot check the clocks", &fault);
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }
}

async fn handle_all_due(app: &App, connection: &impl Connection) -> Result<(), Fault> {
    let (NextDue { game_or_sign_up: next, task }, now) =
        (app.store.next_due().await?, app.clock.now());
    if task.is_some_and(|due| due <= now) {
        app.task_is_due.notify_one();
    }
    connection.set_next_due_in(next.map(|next| next.since(now)));
    if next.is_none_or(|next| now < next) || !connection.is_up() {
        return Ok(());
    }
    for game in app.store.due_games(now, app.shards, BATCH).await? {
        let due =
            async { app.referee.handle_due(game, connection.reachability(game).await?).await };
        postpone_on_failure(app, game.into(), due).await?;
    }
    for (realm, tournament) in app.store.due_sign_ups(now, app.shards, BATCH).await? {
        let closing = app.referee.close_sign_up(realm, tournament).map_ok(drop);
        postpone_on_failure(app, tournament.into(), closing).await?;
    }
    Ok(())
}

async fn postpone_on_failure(
    app: &App,
    id: SubjectId,
    work: impl Future<Output = Result<(), Error>>,
) -> Result<(), Fault> {
    let fault = match AssertUnwindSafe(work).catch_unwind().await {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(Error::Fault(fault))) => fault,
        Ok(Err(Error::Refused(_))) => Fault::Corrupt,
        Err(_) => Fault::Panic,
    };
    app.health.fault(During::Timer, format!("cannot check the clock of game {id}"), &fault);
    let wait = if let Fault::Unreadable(_) = fault { QUARANTINE } else { RETRY_AFTER };
    app.store.postpone(id, app.clock.now(), wait).await
}

//! The loop that does each server's stored tasks: announcements, the champion's role, and the end of
//! a season by the calendar.

mod champion_role;
mod notices;

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};

use super::delivery::{Delivery, message};
use super::ids;
use super::pages::Page;
use super::rest::{Body, Call, Failure, PostRoute, Priority, Rank};
use crate::app::App;
use crate::model::{ChannelId, PlayerId, Task};
use crate::ops::metrics::During;
use crate::phrases::Language;
use crate::referee::Error;
use crate::store::{DueTask, Fault};

const LOOK_EVERY: Duration = Duration::from_millis(500);
const BATCH: u32 = 100;
const SERVERS_AT_ONCE: usize = 8;
const RETRY_AFTER: Duration = Duration::from_secs(5);

/// One task, and what it may use.
struct Job<'a> {
    app: &'a App,
    delivery: &'a Delivery,
    due: &'a DueTask,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    /// It has been done, or cannot be.
    Finished,
    TryLater,
}

pub async fn run_tasks(app: Arc<App>, delivery: Arc<Delivery>) {
    let (app, delivery) = (&*app, &*delivery);
    let log = |fault| app.health.fault(During::Timer, "cannot do a server's task", &fault);
    loop {
        tokio::time::sleep(LOOK_EVERY).await;
        let Ok(mut due) =
            app.store.due_tasks(app.clock.now(), app.shards, BATCH).await.map_err(log)
        else {
            continue;
        };
        // A server's tasks keep their order.
        due.sort_by_key(|task| ids::guild(task.server));
        let servers: Vec<_> = due.chunk_by(|one, next| one.server == next.server).collect();
        let work = async |index: usize| {
            for due in servers[index] {
                Job { app, delivery, due }.run().await.unwrap_or_else(log);
            }
        };
        stream::iter(0..servers.len()).for_each_concurrent(SERVERS_AT_ONCE, work).await;
    }
}

impl Job<'_> {
    async fn run(&self) -> Result<(), Fault> {
        let (App { store, clock, .. }, outcome) = (self.app, self.attempt().await);
        match outcome {
            Ok(Outcome::Finished) => store.remove_task(self.due.id).await?,
            _ => store.postpone_task(self.due.id, clock.now() + RETRY_AFTER).await?,
        }
        if let Err(Error::Fault(fault)) = outcome { Err(fault) } else { Ok(()) }
    }

    async fn attempt(&self) -> Result<Outcome, Error> {
        let (&Self { app, delivery, due }, server) = (self, self.due.server);
        match &due.task {
            Some(Task::Post(channel, notice)) => {
                return Ok(self.announce(*channel, notice).await?);
            }
            Some(Task::PassRole(channel)) => return Ok(self.pass_role(*channel).await?),
            Some(Task::EndSeason(channel)) => {
                // This finds out who has left, so that none of them is crowned.
                delivery.members.podium(server, None).await?;
                app.referee.end_season_when_due(due, *channel).await?
            }
            Some(Task::Recount) => app.referee.recount(server).await?,
            None => tracing::warn!(task = due.id, "dropped a task that cannot be read"),
        }
        Ok(Outcome::Finished)
    }

    async fn language(&self) -> Result<Language, Fault> {
        let settings = self.app.store.profile(self.due.server, PlayerId::ERASED).await?.settings;
        Ok(Language::first_of([settings.language.as_deref(), self.due.locale.as_deref()]))
    }

    /// With the nonce, a post that is tried again makes no second message.
    async fn post(&self, channel: ChannelId, page: Page) -> Outcome {
        let body = message(page).nonce(self.due.id.to_string()).body();
        match self.send(Call::Post(PostRoute::Channel(ids::channel(channel))), body).await {
            Err(failure) if !failure.is_refusal() => Outcome::TryLater,
            _ => Outcome::Finished,
        }
    }

    async fn send(&self, call: Call, body: Body) -> Result<(), Failure> {
        let priority = Priority {
            rank: Rank::Card,
            since: self.app.clock.now(),
            realm: Some(self.due.server),
        };
        self.delivery.sender.permit(call, priority).await.send(body).await.map(drop)
    }
}

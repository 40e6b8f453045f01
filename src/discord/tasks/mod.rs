//! The loop that does each server's stored tasks: announcements, the champion's role, and the end of
//! a season by the calendar.

mod champion_role;
mod notices;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;

use super::delivery::{Delivery, message};
use super::ids;
use super::pages::Page;
use super::rest::{Body, Call, Failure, PostRoute, Priority, Rank};
use crate::app::App;
use crate::model::{ChannelId, Realm, Task};
use crate::ops::metrics::During;
use crate::phrases::Language;
use crate::referee::Error;
use crate::store::{DueTask, Fault};

const BATCH: u32 = 100;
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

/// Each server's tasks are tried one after another, and no server waits for another's.
pub async fn run_tasks(app: Arc<App>, delivery: Arc<Delivery>) {
    let (app, delivery) = (&*app, &*delivery);
    let log = |fault| app.health.fault(During::Timer, "cannot do a server's task", &fault);
    let work = async |server: Realm, tasks: Vec<DueTask>| {
        for due in &tasks {
            Job { app, delivery, due }.run().await.unwrap_or_else(log);
        }
        server
    };
    let (mut busy, mut running) = (HashSet::new(), FuturesUnordered::new());
    loop {
        let mut finished = Vec::new();
        let mut look = std::pin::pin!(async {
            app.task_is_due.notified().await;
            app.store.due_tasks(app.clock.now(), app.shards, BATCH).await
        });
        let due = loop {
            tokio::select! {
                Some(server) = running.next() => finished.push(server),
                due = &mut look => break due.map_err(log).unwrap_or_default(),
            }
        };
        let mut by_server: HashMap<Realm, Vec<DueTask>> = HashMap::new();
        due.into_iter().for_each(|task| by_server.entry(task.server).or_default().push(task));
        running.extend(
            by_server
                .into_iter()
                .filter(|&(server, _)| busy.insert(server))
                .map(|(server, tasks)| work(server, tasks)),
        );
        // Only now, since what was read may be from before their tasks were done.
        for server in finished {
            busy.remove(&server);
        }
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
            Some(Task::EndSeason(_)) if !delivery.members.check_leader(server).await? => {
                return Ok(Outcome::TryLater);
            }
            Some(Task::EndSeason(channel)) => {
                app.referee.end_season_when_due(due, *channel).await?
            }
            Some(Task::Recount) => app.referee.recount(server).await?,
            None => tracing::warn!(task = due.id, "dropped a task that cannot be read"),
        }
        Ok(Outcome::Finished)
    }

    async fn language(&self) -> Result<Language, Fault> {
        let settings = self.app.store.settings(self.due.server).await?;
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
        let priority = Priority::new(Rank::Card, self.app.clock.now(), self.due.server);
        self.delivery.sender.permit(call, priority).await.send(body).await.map(drop)
    }
}

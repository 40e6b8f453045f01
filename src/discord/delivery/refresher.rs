//! Finds the surfaces that are behind, and runs one worker for each.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::mpsc;

use super::Delivery;
use super::surface::Surface;
use super::worker::Worker;
use crate::model::{Subject, Timestamp};
use crate::ops::metrics::{self, During};
use crate::referee::Change;
use crate::store::{Fault, SurfaceKey};

/// The sweep finds retries, what a crash left undone, and what other processes have committed.
const SWEEP_EVERY: Duration = Duration::from_millis(250);
/// How many more surfaces one sweep takes on, and how many it keeps waiting at most.
const SWEEP_BATCH: usize = 200;
const MOST_WORKERS: usize = 2000;
const AFTER_A_PANIC: Duration = Duration::from_secs(60);

impl Delivery {
    /// Brings up to date every surface that a change has left out of date.
    pub fn show(self: &Arc<Self>, Change { subject, surfaces }: Change) {
        for row in surfaces {
            let subject = subject.as_ref().filter(|subject| subject.id() == row.key.subject);
            self.refresh(row.into(), subject);
        }
    }

    /// Starts on a surface at once, if it is this process's to write. Other processes sweep for theirs.
    pub(super) fn refresh(self: &Arc<Self>, surface: Surface, subject: Option<&Subject>) {
        let key = surface.row.key;
        if surface.row.due_at.is_some() && self.shards.owns(surface.row.shard_key) {
            // A worker that is waiting must look again.
            if let Some(worker) = self.workers.lock().get(&key) {
                worker.try_send(()).ok();
            }
            self.start_worker(key, subject.map(|subject| (surface, subject.clone())));
        }
    }

    pub async fn sweep_surfaces(self: Arc<Self>) {
        let mut swept_at = None;
        loop {
            let now = self.clock.now();
            match self.sweep(now, swept_at).await {
                Ok(()) => swept_at = Some(now),
                Err(fault) => {
                    self.health.fault(During::Refresh, "cannot look for stale messages", &fault);
                    tokio::time::sleep(Duration::from_secs(1)).await;
                }
            }
            tokio::time::sleep(SWEEP_EVERY).await;
        }
    }

    async fn sweep(self: &Arc<Self>, now: Timestamp, last: Option<Timestamp>) -> Result<(), Fault> {
        // Due times are too late if the clock has been set back, as it may also be between two runs.
        if last.is_none_or(|last| now < last) {
            self.store.wake_surfaces(now, self.shards).await?;
        }
        let busy = self.workers.lock().len();
        metrics::busy_workers(busy);
        let most = (busy + SWEEP_BATCH).min(MOST_WORKERS) as u32;
        let due = self.store.due_surfaces(now, self.shards, most).await?;
        due.into_iter().for_each(|key| self.start_worker(key, None));
        Ok(())
    }

    /// Does nothing if the surface has a worker. `known` saves a new worker two reads.
    fn start_worker(self: &Arc<Self>, key: SurfaceKey, known: Option<(Surface, Subject)>) {
        let mut workers = self.workers.lock();
        if workers.get(&key).is_none_or(|worker| worker.is_closed()) {
            let (wake, woken) = mpsc::channel(1);
            workers.insert(key, wake);
            self.tasks.spawn(Arc::clone(self).work(key, woken, known));
        }
    }

    async fn work(
        self: Arc<Self>,
        key: SurfaceKey,
        woken: mpsc::Receiver<()>,
        mut known: Option<(Surface, Subject)>,
    ) {
        let mut worker = Worker { delivery: &self, key, woken };
        loop {
            let outcome = AssertUnwindSafe(worker.catch_up(known.take())).catch_unwind().await;
            if let Err(fault) = outcome.unwrap_or(Err(Fault::Panic)) {
                let what = format!("cannot refresh a message of game {} yet", key.subject);
                self.health.fault(During::Refresh, what, &fault);
                if let Fault::Panic = fault {
                    self.store.postpone_surface(key, self.clock.now() + AFTER_A_PANIC).await.ok();
                }
            }
            let mut workers = self.workers.lock();
            if worker.woken.try_recv().is_err() {
                workers.remove(&key);
                return;
            }
        }
    }
}

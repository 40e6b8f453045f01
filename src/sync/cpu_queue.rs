//! A queue for CPU-heavy work, so that it delays nobody's answer.

use std::num::NonZeroUsize;
use std::thread::available_parallelism;

use tokio::sync::Semaphore;

use super::keyed_mutex::KeyedMutex;
use crate::model::PlayerId;

/// Runs jobs off the async threads. People take turns: each has one job in the queue at a time.
pub struct CpuQueue {
    threads: Semaphore,
    people: KeyedMutex<PlayerId>,
}

impl CpuQueue {
    /// Uses every core but one, and no fewer than `threads`.
    pub fn with_at_least(threads: usize) -> Self {
        let spare = available_parallelism().map_or(1, NonZeroUsize::get) - 1;
        Self { threads: Semaphore::new(spare.max(threads)), people: KeyedMutex::default() }
    }

    /// If the job panics, so does the caller.
    pub async fn run<T: Send + 'static>(
        &self,
        person: PlayerId,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> T {
        let _turn = self.people.lock(person).await;
        let _thread = self.threads.acquire().await;
        match tokio::task::spawn_blocking(job).await {
            Ok(result) => result,
            Err(failure) if failure.is_panic() => std::panic::resume_unwind(failure.into_panic()),
            // Only a runtime that is shutting down cancels a job, and it drops the caller too.
            Err(_) => std::future::pending().await,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn one_persons_many_jobs_do_not_keep_another_waiting() {
        let queue = CpuQueue { threads: Semaphore::new(1), people: KeyedMutex::default() };
        let (ran, order) = mpsc::channel();
        let jobs = [1, 1, 1, 1, 2].map(|person| {
            let ran = ran.clone();
            queue.run(PlayerId(person), move || ran.send(person).unwrap())
        });
        join_all(jobs).await;
        assert_eq!(order.try_iter().collect::<Vec<_>>(), [1, 2, 1, 1, 1]);
    }
}

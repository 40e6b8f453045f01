//! Where work that takes the CPU a while is done, so that it delays nobody's answer.

use std::num::NonZeroUsize;
use std::thread::available_parallelism;

use tokio::sync::Semaphore;

/// Runs jobs off the async threads, first come first served, and leaves a core for everything else.
pub struct Workshop(Semaphore);

impl Default for Workshop {
    fn default() -> Self {
        Self(Semaphore::new(
            available_parallelism().map_or(1, NonZeroUsize::get).saturating_sub(1).max(1),
        ))
    }
}

impl Workshop {
    /// A panic in the job goes on in its caller.
    pub async fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> T {
        let _bench = self.0.acquire().await;
        match tokio::task::spawn_blocking(job).await {
            Ok(result) => result,
            Err(failure) if failure.is_panic() => std::panic::resume_unwind(failure.into_panic()),
            // Only a runtime that is shutting down cancels a job, and it drops the caller too.
            Err(_) => std::future::pending().await,
        }
    }
}

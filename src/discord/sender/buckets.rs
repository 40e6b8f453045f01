//! Per-route rate limits. A bucket has one call in flight, and stays shut while it is used up.
//!
//! So no count is kept: each response's headers say whether another call fits. A bucket that nobody
//! holds or waits for takes no memory, which matters because every interaction token has one.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::OwnedSemaphorePermit;
use tokio::sync::Semaphore;

use super::call::Bucket;

#[derive(Default)]
pub(super) struct Buckets(Mutex<HashMap<Bucket, Weak<Gate>>>);

struct Gate {
    open: Arc<Semaphore>,
    bucket: Bucket,
    buckets: Arc<Buckets>,
}

pub(super) struct Held {
    _permit: Option<OwnedSemaphorePermit>,
    _gate: Arc<Gate>,
}

impl Buckets {
    pub async fn hold(self: &Arc<Self>, bucket: Bucket) -> Held {
        let gate = self.gate(bucket);
        Held { _permit: Arc::clone(&gate.open).acquire_owned().await.ok(), _gate: gate }
    }

    fn gate(self: &Arc<Self>, bucket: Bucket) -> Arc<Gate> {
        let mut gates = self.0.lock();
        gates.get(&bucket).and_then(Weak::upgrade).unwrap_or_else(|| {
            let open = Arc::new(Semaphore::new(1));
            let gate = Arc::new(Gate { open, bucket: bucket.clone(), buckets: Arc::clone(self) });
            gates.insert(bucket, Arc::downgrade(&gate));
            gate
        })
    }
}

impl Drop for Gate {
    fn drop(&mut self) {
        let mut gates = self.buckets.0.lock();
        if gates.get(&self.bucket).is_some_and(|gate| gate.strong_count() == 0) {
            gates.remove(&self.bucket);
        }
    }
}

impl Held {
    pub fn release_after(self, wait: Duration) {
        tokio::spawn(async move {
            tokio::time::sleep(wait).await;
            drop(self);
        });
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_bucket_admits_one_call_at_a_time_and_is_forgotten_after_the_last() {
        let buckets = Arc::<Buckets>::default();
        let hold = |token: &str| buckets.hold(Bucket::Token(token.into())).now_or_never();

        let held = hold("one");
        assert!(held.is_some());
        assert!(hold("one").is_none());
        assert!(hold("another").is_some());
        drop(held);
        assert!(hold("one").is_some());
        assert!(buckets.0.lock().is_empty());
    }
}

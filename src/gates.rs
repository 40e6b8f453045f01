//! A lock for each key. One that nobody holds or waits for takes no memory, which matters when
//! every interaction token has one.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

type Map<K> = Arc<Mutex<HashMap<K, Weak<Gate<K>>>>>;

pub struct Gates<K: Hash + Eq>(Map<K>);

struct Gate<K: Hash + Eq> {
    open: Arc<Semaphore>,
    key: K,
    all: Map<K>,
}

/// Dropping it lets the next in.
pub struct Held<K: Hash + Eq> {
    _permit: Option<OwnedSemaphorePermit>,
    _gate: Arc<Gate<K>>,
}

impl<K: Hash + Eq> Default for Gates<K> {
    fn default() -> Self {
        Self(Map::default())
    }
}

impl<K: Hash + Eq + Clone> Gates<K> {
    pub async fn hold(&self, key: K) -> Held<K> {
        let gate = self.gate(key);
        Held { _permit: Arc::clone(&gate.open).acquire_owned().await.ok(), _gate: gate }
    }

    /// As [`Self::hold`], unless `most` hold the gate or wait for it already.
    pub async fn hold_unless_crowded(&self, key: K, most: usize) -> Option<Held<K>> {
        let crowd = self.0.lock().get(&key).map_or(0, Weak::strong_count);
        if crowd < most { Some(self.hold(key).await) } else { None }
    }

    fn gate(&self, key: K) -> Arc<Gate<K>> {
        let mut gates = self.0.lock();
        gates.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            let open = Arc::new(Semaphore::new(1));
            let gate = Arc::new(Gate { open, key: key.clone(), all: Arc::clone(&self.0) });
            gates.insert(key, Arc::downgrade(&gate));
            gate
        })
    }
}

impl<K: Hash + Eq> Drop for Gate<K> {
    fn drop(&mut self) {
        let mut gates = self.all.lock();
        if gates.get(&self.key).is_some_and(|gate| gate.strong_count() == 0) {
            gates.remove(&self.key);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_gate_admits_one_at_a_time_and_is_forgotten_after_the_last() {
        let gates = Gates::default();
        let hold = |key| gates.hold(key).now_or_never();

        let held = hold("one");
        assert!(held.is_some());
        assert!(hold("one").is_none());
        assert!(hold("another").is_some());
        drop(held);
        assert!(hold("one").is_some());
        assert!(gates.0.lock().is_empty());
    }
}

//! A lock for each key. One that nobody holds or waits for takes no memory, which matters when
//! every interaction token has one.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard};

type Map<K> = Arc<Mutex<HashMap<K, Weak<Entry<K>>>>>;

pub struct KeyedMutex<K: Hash + Eq>(Map<K>);

struct Entry<K: Hash + Eq> {
    mutex: Arc<AsyncMutex<()>>,
    key: K,
    all: Map<K>,
}

/// Dropping it unlocks the key.
pub struct KeyGuard<K: Hash + Eq> {
    _guard: OwnedMutexGuard<()>,
    _entry: Arc<Entry<K>>,
}

impl<K: Hash + Eq> Default for KeyedMutex<K> {
    fn default() -> Self {
        Self(Map::default())
    }
}

impl<K: Hash + Eq + Clone> KeyedMutex<K> {
    pub async fn lock(&self, key: K) -> KeyGuard<K> {
        let entry = self.entry(key);
        KeyGuard { _guard: Arc::clone(&entry.mutex).lock_owned().await, _entry: entry }
    }

    /// As [`Self::lock`], unless `most` tasks already hold the key or wait for it.
    pub async fn lock_unless_crowded(&self, key: K, most: usize) -> Option<KeyGuard<K>> {
        let waiting = self.0.lock().get(&key).map_or(0, Weak::strong_count);
        if waiting < most { Some(self.lock(key).await) } else { None }
    }

    fn entry(&self, key: K) -> Arc<Entry<K>> {
        let mut entries = self.0.lock();
        entries.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            let all = Arc::clone(&self.0);
            let entry = Arc::new(Entry { mutex: Arc::default(), key: key.clone(), all });
            entries.insert(key, Arc::downgrade(&entry));
            entry
        })
    }
}

impl<K: Hash + Eq> Drop for Entry<K> {
    fn drop(&mut self) {
        let mut entries = self.all.lock();
        if entries.get(&self.key).is_some_and(|entry| entry.strong_count() == 0) {
            entries.remove(&self.key);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_key_has_one_holder_at_a_time_and_is_forgotten_after_the_last() {
        let entries = KeyedMutex::default();
        let lock = |key| entries.lock(key).now_or_never();

        let held = lock("one");
        assert!(held.is_some());
        assert!(lock("one").is_none());
        assert!(lock("another").is_some());
        drop(held);
        assert!(lock("one").is_some());
        assert!(entries.0.lock().is_empty());
    }
}

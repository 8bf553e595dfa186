//! Tables that are made on first use and kept, for every thread to share.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Holds the newest few values, so that memory stays bounded whatever is asked of it.
pub(crate) struct Cache<Key, Value> {
    capacity: usize,
    entries: Mutex<Vec<(Key, Arc<Value>)>>,
}

impl<Key: PartialEq + Clone, Value> Cache<Key, Value> {
    pub const fn new(capacity: usize) -> Self {
        Self { capacity, entries: Mutex::new(Vec::new()) }
    }

    fn entries(&self) -> MutexGuard<'_, Vec<(Key, Arc<Value>)>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The lock is held while `make` runs, so that threads wait for one table instead of each
    /// making its own.
    pub fn get(&self, key: &Key, make: impl FnOnce() -> Value) -> Arc<Value> {
        let mut entries = self.entries();
        if let Some((_, value)) = entries.iter().find(|(held, _)| held == key) {
            return Arc::clone(value);
        }
        if entries.len() == self.capacity {
            entries.remove(0);
        }
        let value = Arc::new(make());
        entries.push((key.clone(), Arc::clone(&value)));
        value
    }

    pub fn retain(&self, keep: impl Fn(&Key) -> bool) {
        self.entries().retain(|(key, _)| keep(key));
    }
}

//! Tables that are made on first use and kept, for every thread to share.

use std::convert::Infallible;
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

    pub fn get(&self, key: &Key, make: impl FnOnce() -> Value) -> Arc<Value> {
        let Ok(value) = self.try_get(key, || Ok::<_, Infallible>(make()));
        value
    }

    /// A failure is not kept. The lock is held while `make` runs, so that threads wait for one table
    /// instead of each making its own.
    pub fn try_get<Failure>(
        &self,
        key: &Key,
        make: impl FnOnce() -> Result<Value, Failure>,
    ) -> Result<Arc<Value>, Failure> {
        let mut entries = self.entries();
        if let Some((_, value)) = entries.iter().find(|(held, _)| held == key) {
            return Ok(Arc::clone(value));
        }
        if entries.len() == self.capacity {
            entries.remove(0);
        }
        let value = Arc::new(make()?);
        entries.push((key.clone(), Arc::clone(&value)));
        Ok(value)
    }

    pub fn any(&self, is_wanted: impl Fn(&Key) -> bool) -> bool {
        self.entries().iter().any(|(key, _)| is_wanted(key))
    }
}

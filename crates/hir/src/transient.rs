//! Large results that a one-off build needs only for a moment.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pasjvm_db::Db;

/// A query's result that a frozen database can forget. A later asker has to compute it anew.
#[derive(Debug)]
pub(crate) struct Transient<T>(Mutex<Option<Arc<T>>>);

impl<T> Transient<T> {
    pub(crate) fn new(value: T) -> Transient<T> {
        Transient(Mutex::new(Some(Arc::new(value))))
    }

    pub(crate) fn get_or_else(&self, compute: impl FnOnce() -> Option<T>) -> Option<Arc<T>> {
        let kept = self.slot().clone();
        kept.or_else(|| compute().map(Arc::new))
    }

    /// Does nothing in a database that may change, which needs the result to compare with.
    pub(crate) fn forget(&self, db: &dyn Db) {
        if db.inputs().is_frozen() {
            self.slot().take();
        }
    }

    fn slot(&self) -> MutexGuard<'_, Option<Arc<T>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Only a database that forgets nothing ever compares results.
impl<T: PartialEq> PartialEq for Transient<T> {
    fn eq(&self, other: &Self) -> bool {
        let own = self.slot().clone();
        own == *other.slot()
    }
}

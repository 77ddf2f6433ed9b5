//! Answers that are asked for so often that even a memoised query is too slow.

use std::{
    fmt,
    hash::{Hash, Hasher},
    sync::OnceLock,
};

/// A value kept in an interned struct without being part of its identity.
///
/// Salsa does not see it being read, so it may hold only what no change can outdate: another
/// interned id, or anything in a frozen database.
#[derive(Clone)]
pub(crate) struct Shortcut<T>(OnceLock<T>);

impl<T> Shortcut<T> {
    pub(crate) const fn empty() -> Shortcut<T> {
        Shortcut(OnceLock::new())
    }

    #[inline]
    pub(crate) fn get(&self) -> Option<&T> {
        self.0.get()
    }

    /// Takes a value and no closure, as a query must never run under a lock that salsa cannot see.
    pub(crate) fn keep(&self, value: T) -> &T {
        self.0.get_or_init(|| value)
    }
}

impl<T> PartialEq for Shortcut<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Shortcut<T> {}

impl<T> Hash for Shortcut<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl<T> fmt::Debug for Shortcut<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

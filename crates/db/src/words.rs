//! The words that one handle to a database has interned already.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use salsa::Id;
use smol_str::SmolStr;

/// Spares a thread the locks of salsa's interner, which all threads share. A clone starts empty.
#[derive(Default)]
pub struct KnownWords(RefCell<FxHashMap<SmolStr, Id>>);

impl KnownWords {
    /// What `intern` gave for this spelling the first time.
    #[inline]
    pub fn get_or_intern(&self, word: &str, intern: impl FnOnce() -> Id) -> Id {
        let known = self.0.borrow().get(word).copied();
        known.unwrap_or_else(|| {
            let id = intern();
            self.0.borrow_mut().insert(word.into(), id);
            id
        })
    }
}

impl Clone for KnownWords {
    fn clone(&self) -> KnownWords {
        KnownWords::default()
    }
}

// A panic cannot leave it half changed.
impl std::panic::RefUnwindSafe for KnownWords {}

//! Typed indices.

use std::{hash::Hash, ops::Index};

use cranelift_entity::{EntityRef, PrimaryMap};
use rustc_hash::FxHashMap;

/// Declares an index type. It displays as the prefix and its number, which is its name in C.
macro_rules! id {
    ($name:ident, $prefix:literal) => {
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(u32);
        cranelift_entity::entity_impl!($name, $prefix);
    };
}
pub(crate) use id;

/// Gives equal values one index.
pub(crate) struct Interner<K: EntityRef, V> {
    values: PrimaryMap<K, V>,
    keys: FxHashMap<V, K>,
}

impl<K: EntityRef, V: Clone + Eq + Hash> Interner<K, V> {
    pub(crate) fn intern(&mut self, value: V) -> K {
        *self.keys.entry(value).or_insert_with_key(|value| self.values.push(value.clone()))
    }
}

impl<K: EntityRef, V> Default for Interner<K, V> {
    fn default() -> Self {
        Interner { values: PrimaryMap::new(), keys: FxHashMap::default() }
    }
}

impl<K: EntityRef, V> Index<K> for Interner<K, V> {
    type Output = V;

    fn index(&self, key: K) -> &V {
        &self.values[key]
    }
}

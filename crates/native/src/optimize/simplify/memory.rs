//! The contents of the places that were last read or written.

use crate::ir::{Place, Value, Values};

/// Forgetting the oldest keeps the cost of a method linear.
const CAPACITY: usize = 32;

#[derive(Clone, Default)]
pub(super) struct Memory(Vec<(Place, Values, Value)>);

impl Memory {
    pub(super) fn get(&self, place: Place, at: &[Value]) -> Option<Value> {
        self.0.iter().find(|it| it.0 == place && *it.1 == *at).map(|it| it.2)
    }

    pub(super) fn remember(&mut self, place: Place, at: &[Value], value: Value) {
        if self.0.len() == CAPACITY {
            self.0.remove(0);
        }
        self.0.push((place, at.into(), value));
    }

    pub(super) fn forget(&mut self, place: Place, may_overlap: impl Fn(&[Value]) -> bool) {
        self.0.retain(|it| it.0 != place || !may_overlap(&it.1));
    }

    pub(super) fn intersect(&mut self, other: &Memory) {
        self.0.retain(|entry| other.0.contains(entry));
    }
}

//! The one table of all virtual and interface calls, indexed by a call's offset plus the number of
//! the receiver's class. Rows lie in each other's gaps (Driesen and Hölzle, "Minimizing Row
//! Displacement Dispatch Tables").

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    fmt::{self, Formatter},
};

use cranelift_entity::SecondaryMap;

use super::{Source, classes::Numbering, syntax};
use crate::{
    ir::{Inst, Op},
    program::{MethodId, SelectorId},
    reach::World,
};

/// How far back from the end of the table a row looks for room. This keeps the search linear.
const WINDOW: usize = 4096;

#[derive(Default)]
pub(super) struct DispatchTable {
    pub(super) offsets: SecondaryMap<SelectorId, isize>,
    slots: Vec<Option<MethodId>>,
}

/// Class numbers in ascending order, with the method for each.
type Row = Vec<(usize, MethodId)>;

impl DispatchTable {
    pub(super) fn new<'a>(
        world: &World,
        numbering: &Numbering,
        insts: impl Iterator<Item = &'a Inst>,
    ) -> DispatchTable {
        let selectors = insts.filter_map(|inst| match inst.op {
            Op::Dispatch(selector) => Some(selector),
            _ => None,
        });
        let mut rows = BTreeMap::<_, Vec<_>>::new();
        for selector in BTreeSet::from_iter(selectors) {
            let receivers = world.receivers[selector].iter();
            let mut row: Row = receivers.map(|&(class, it)| (numbering.id(class), it)).collect();
            row.sort_unstable();
            rows.entry((Reverse(row.len()), row)).or_default().push(selector);
        }
        let mut table = DispatchTable::default();
        for ((_, row), selectors) in rows {
            let offset = table.place(&row);
            selectors.into_iter().for_each(|selector| table.offsets[selector] = offset);
        }
        table
    }

    /// A row may share the slots that already hold its methods.
    fn place(&mut self, row: &Row) -> isize {
        let first = row.first().map_or(0, |entry| entry.0);
        let fits = |&start: &usize| {
            row.iter().all(|&(id, method)| {
                self.slots.get(start + id - first).copied().flatten().is_none_or(|it| it == method)
            })
        };
        let end = self.slots.len();
        let start = (end.saturating_sub(WINDOW)..end).find(fits).unwrap_or(end);
        for &(id, method) in row {
            let slot = start + id - first;
            self.slots.resize(self.slots.len().max(slot + 1), None);
            self.slots[slot] = Some(method);
        }
        start as isize - first as isize
    }
}

impl Source<'_> {
    pub(super) fn dispatch_table(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let entries = self.dispatch.slots.iter().map(|slot| match *slot {
            Some(method) => format!("(function){}", self.function_name(method)),
            None => "0".to_owned(),
        });
        syntax::array(f, "function dispatch_table", entries)
    }
}

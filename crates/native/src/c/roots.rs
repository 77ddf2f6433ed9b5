//! The arrays that a loop must keep in the collector's sight.
//!
//! For `a[i - k]` the C compiler may hold only `a - k` during the loop. That points outside the
//! array, and a collection would free it.

use std::collections::BTreeSet;

use cranelift_entity::SecondaryMap;

use crate::ir::{BlockId, Body, Graph, Loops, Op, Place, Var};

/// By the header of each loop that can allocate.
pub(super) fn arrays_to_keep(body: &Body, graph: &Graph) -> SecondaryMap<BlockId, BTreeSet<Var>> {
    let definitions = body.definitions();
    let is_in_frame =
        |var: Var| definitions[var].is_some_and(|it| matches!(it.op, Op::NewLocal(_)));
    let mut kept = SecondaryMap::<_, BTreeSet<_>>::new();
    for region in Loops::new(graph).all {
        let blocks = || region.blocks.iter().map(|&block| &body.blocks[block]);
        let insts = || blocks().flat_map(|block| &block.insts);
        if !insts().any(|inst| inst.op.clobbers_memory() || matches!(inst.op, Op::New(_))) {
            continue;
        }
        let arrays = insts().filter_map(|inst| match inst.op {
            Op::Load(Place::Element(_)) | Op::Store(Place::Element(_)) => inst.args[0].var(),
            _ => None,
        });
        let kept = &mut kept[region.header];
        kept.extend(arrays.filter(|&array| !is_in_frame(array)));
        for var in blocks().flat_map(|block| block.defined()) {
            kept.remove(&var);
        }
    }
    kept
}

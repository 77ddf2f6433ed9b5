//! Natural loops.

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashSet;

use super::{BlockId, Graph};

pub(crate) struct Loops {
    /// Each comes before those inside it.
    pub(crate) all: Vec<Loop>,
    /// Whether every cycle is a loop, with a header that dominates it. `goto` can make others.
    pub(crate) are_all_cycles: bool,
    innermost: SecondaryMap<BlockId, Option<usize>>,
}

pub(crate) struct Loop {
    pub(crate) header: BlockId,
    /// The blocks that jump back to the header.
    pub(crate) latches: Vec<BlockId>,
    /// In reverse postorder.
    pub(crate) blocks: Vec<BlockId>,
    pub(crate) is_innermost: bool,
    members: FxHashSet<BlockId>,
}

impl Loops {
    pub(crate) fn new(graph: &Graph) -> Loops {
        let mut loops = Loops { all: vec![], are_all_cycles: true, innermost: SecondaryMap::new() };
        for &header in &graph.order {
            let sources = graph.predecessors[header].iter().copied();
            let (latches, others): (Vec<_>, Vec<_>) = sources
                .filter(|&source| graph.is_retreating(source, header))
                .partition(|&source| graph.dominates(header, source));
            loops.are_all_cycles &= others.is_empty();
            if latches.is_empty() {
                continue;
            }
            if let Some(outer) = loops.innermost[header] {
                loops.all[outer].is_innermost = false;
            }
            let new = Loop::new(graph, header, latches);
            new.blocks.iter().for_each(|&block| loops.innermost[block] = Some(loops.all.len()));
            loops.all.push(new);
        }
        loops
    }

    pub(crate) fn around(&self, block: BlockId) -> Option<&Loop> {
        self.innermost[block].map(|index| &self.all[index])
    }
}

impl Loop {
    fn new(graph: &Graph, header: BlockId, latches: Vec<BlockId>) -> Loop {
        let mut members = FxHashSet::from_iter([header]);
        let mut pending = latches.clone();
        while let Some(block) = pending.pop() {
            if members.insert(block) {
                pending.extend(&graph.predecessors[block]);
            }
        }
        let mut blocks = Vec::from_iter(members.iter().copied());
        blocks.sort_unstable_by_key(|&block| graph.position(block));
        Loop { header, latches, blocks, is_innermost: true, members }
    }

    pub(crate) fn contains(&self, block: BlockId) -> bool {
        self.members.contains(&block)
    }
}

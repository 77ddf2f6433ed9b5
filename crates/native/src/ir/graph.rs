//! The control-flow graph of a body, and its dominators.
//!
//! An exception may leave a block before any of it has run. So its handler counts as a successor
//! of its predecessors too, and a block never dominates its handler.

use std::iter;

use cranelift_entity::{EntityRef, EntitySet, SecondaryMap};

use super::{BlockId, Body, ENTRY};

pub(crate) struct Graph {
    /// The reachable blocks in reverse postorder.
    pub(crate) order: Vec<BlockId>,
    /// One entry for each edge.
    pub(crate) predecessors: SecondaryMap<BlockId, Vec<BlockId>>,
    /// The blocks in preorder of the dominator tree. Forward edges go forward in it.
    pub(crate) preorder: Vec<BlockId>,
    position: SecondaryMap<BlockId, usize>,
    /// The part of `preorder` that a block dominates.
    subtree: SecondaryMap<BlockId, (usize, usize)>,
}

impl Graph {
    pub(crate) fn new(body: &Body) -> Graph {
        let mut order = postorder([ENTRY], |block| successors(body, block).collect());
        order.reverse();
        let mut graph = Graph {
            predecessors: SecondaryMap::new(),
            preorder: vec![ENTRY; order.len()],
            position: SecondaryMap::new(),
            subtree: SecondaryMap::new(),
            order,
        };
        for (position, &block) in graph.order.iter().enumerate() {
            graph.position[block] = position;
            successors(body, block).for_each(|next| graph.predecessors[next].push(block));
        }
        graph.number_tree(&graph.immediate_dominators());
        graph
    }

    /// A block dominates itself.
    pub(crate) fn dominates(&self, above: BlockId, below: BlockId) -> bool {
        let (start, end) = self.subtree[above];
        (start..end).contains(&self.subtree[below].0)
    }

    /// The block's index in `order`.
    pub(crate) fn position(&self, block: BlockId) -> usize {
        self.position[block]
    }

    /// Every cycle has such an edge.
    pub(crate) fn is_retreating(&self, from: BlockId, to: BlockId) -> bool {
        self.position[to] <= self.position[from]
    }

    /// By positions in `order`. From Cooper, Harvey and Kennedy, "A Simple, Fast Dominance
    /// Algorithm".
    fn immediate_dominators(&self) -> Vec<usize> {
        const UNKNOWN: usize = usize::MAX;
        let mut parents = vec![UNKNOWN; self.order.len()];
        parents[0] = 0;
        let mut changed = true;
        while changed {
            changed = false;
            for (position, &block) in self.order.iter().enumerate().skip(1) {
                let sources = self.predecessors[block].iter().rev().map(|&it| self.position[it]);
                let common = sources.filter(|&it| parents[it] != UNKNOWN).reduce(|mut a, mut b| {
                    while a != b {
                        if a > b { a = parents[a] } else { b = parents[b] }
                    }
                    a
                });
                let parent = common.unwrap_or(UNKNOWN);
                changed |= parents[position] != parent;
                parents[position] = parent;
            }
        }
        parents
    }

    fn number_tree(&mut self, parents: &[usize]) {
        let mut sizes = vec![1; parents.len()];
        for position in (1..parents.len()).rev() {
            sizes[parents[position]] += sizes[position];
        }
        // The first number that is still free in each block's subtree.
        let mut free = vec![0; parents.len()];
        for (position, &block) in self.order.iter().enumerate() {
            let start = free[parents[position]];
            free[parents[position]] += sizes[position];
            free[position] = start + 1;
            self.subtree[block] = (start, start + sizes[position]);
            self.preorder[start] = block;
        }
    }
}

fn successors(body: &Body, block: BlockId) -> impl Iterator<Item = BlockId> {
    let targets = body.blocks[block].targets();
    targets.flat_map(|target| iter::successors(Some(target), |&it| body.blocks[it].handler))
}

/// What the roots reach, each node after its successors, cycles aside.
pub(crate) fn postorder<N: EntityRef>(
    roots: impl IntoIterator<Item = N>,
    mut successors: impl FnMut(N) -> Vec<N>,
) -> Vec<N> {
    let mut order = Vec::new();
    let mut seen = EntitySet::new();
    let mut path = vec![(None, Vec::from_iter(roots).into_iter())];
    while let Some((node, rest)) = path.last_mut() {
        match rest.find(|&next| seen.insert(next)) {
            Some(next) => path.push((Some(next), successors(next).into_iter())),
            None => {
                order.extend(*node);
                path.pop();
            }
        }
    }
    order
}

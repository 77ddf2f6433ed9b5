//! Removes the tests for class initialisers that have started on every way to them from `main`.

use cranelift_entity::{EntityRef, SecondaryMap};
use fixedbitset::FixedBitSet;

use crate::{
    ir::{BlockId, Bodies, Body, Graph, Op},
    program::MethodId,
    reach::World,
};

type Classes = FixedBitSet;

pub(super) fn remove_redundant(world: &World, bodies: &mut Bodies, methods: &[MethodId]) {
    let mut calls = SecondaryMap::<MethodId, _>::new();
    methods.iter().for_each(|&method| calls[method] = calls_of(&bodies[method]));

    let mut at_entry = SecondaryMap::<MethodId, Option<Classes>>::new();
    let mut pending = world.support.roots.clone();
    pending.iter().for_each(|&root| at_entry[root] = Some(Classes::new()));
    while let Some(method) = pending.pop() {
        for (op, since_entry) in &calls[method] {
            let mut started = at_entry[method].clone().unwrap_or_default();
            started.union_with(since_entry);
            for &callee in world.callees(op) {
                match &mut at_entry[callee] {
                    Some(known) if known.is_subset(&started) => continue,
                    Some(known) => known.intersect_with(&started),
                    unknown => *unknown = Some(started.clone()),
                }
                pending.push(callee);
            }
        }
    }

    for &method in methods {
        let started = at_entry[method].take().unwrap_or_default();
        let is_redundant = |op| matches!(op, Op::Initialize(it) if started.contains(it.index()));
        for block in bodies[method].blocks.values_mut() {
            block.insts.retain(|inst| !is_redundant(inst.op));
        }
    }
}

/// Each call, with the classes that the body has certainly started by then.
fn calls_of(body: &Body) -> Vec<(Op, Classes)> {
    let graph = Graph::new(body);
    let mut calls = Vec::new();
    let mut dominators: Vec<(BlockId, Classes)> = Vec::new();
    for &block in &graph.preorder {
        while dominators.pop_if(|it| !graph.dominates(it.0, block)).is_some() {}
        let mut started = dominators.last().map(|it| it.1.clone()).unwrap_or_default();
        for inst in &body.blocks[block].insts {
            if let Op::Initialize(class) = inst.op {
                started.grow_and_insert(class.index());
            }
            if matches!(inst.op, Op::Initialize(_) | Op::Call(_) | Op::Dispatch(_)) {
                calls.push((inst.op, started.clone()));
            }
        }
        dominators.push((block, started));
    }
    calls
}

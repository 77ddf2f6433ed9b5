//! What the final call graph says about each method.

use cranelift_entity::{EntitySet, SecondaryMap};

use crate::{
    ir::{Bodies, Body, ExitKind, Inst, Op},
    program::MethodId,
    reach::World,
};

pub(super) struct Calls {
    /// Those that are still reachable.
    pub(super) methods: Vec<MethodId>,
    /// Every cycle of calls has one of these, so only they test the stack.
    pub(super) recursive: EntitySet<MethodId>,
    throwing: EntitySet<MethodId>,
}

impl Calls {
    pub(super) fn new(world: &World, bodies: &Bodies) -> Calls {
        let methods = world.bottom_up(bodies);
        let mut calls = Calls { methods, recursive: EntitySet::new(), throwing: EntitySet::new() };
        let mut earlier = EntitySet::new();
        let mut callers = SecondaryMap::<MethodId, Vec<MethodId>>::new();
        for &method in &calls.methods {
            for &callee in world.all_callees(&bodies[method]) {
                callers[callee].push(method);
                if !earlier.contains(callee) {
                    calls.recursive.insert(callee);
                }
            }
            earlier.insert(method);
        }
        let mut pending = calls.methods.clone();
        pending.retain(|&it| calls.recursive.contains(it) || throws_by_itself(&bodies[it]));
        while let Some(method) = pending.pop() {
            if calls.throwing.insert(method) {
                pending.extend(&callers[method]);
            }
        }
        calls
    }

    pub(super) fn insts<'a>(&self, bodies: &'a Bodies) -> impl Iterator<Item = &'a Inst> {
        self.methods.iter().flat_map(|&method| bodies[method].insts())
    }

    pub(super) fn may_throw(&self, callees: &[MethodId]) -> bool {
        callees.iter().any(|&callee| self.throwing.contains(callee))
    }
}

fn throws_by_itself(body: &Body) -> bool {
    let is_call = |op| matches!(op, Op::Call(_) | Op::Dispatch(_));
    body.blocks.values().filter(|block| block.handler.is_none()).any(|block| {
        block.exit.kind == ExitKind::Throw
            || block.insts.iter().any(|inst| inst.op.may_throw() && !is_call(inst.op))
    })
}

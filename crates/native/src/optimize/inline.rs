//! Puts small methods in the place of their calls. A virtual call with a few targets, of which at most
//! one is large, first becomes tests of the receiver's class.

use std::{cmp::Reverse, iter, mem};

use cranelift_entity::{EntitySet, SecondaryMap};

use super::Context;
use crate::{
    descriptor::Kind,
    frequency::Heat,
    ir::{
        BlockId, Bodies, Body, Condition, ENTRY, Edge, Exit, ExitKind, Graph, Inst, Loops, Op,
        Value, Var,
    },
    program::{MethodId, SelectorId},
};

/// The sizes up to which a method is inlined: in cold code, where it is no larger than its
/// call; anywhere else; and in a loop, or where an object may then stay in the frame.
const COLD_LIMIT: usize = 3;
const PLAIN_LIMIT: usize = 12;
const HOT_LIMIT: usize = 60;
/// A method of this size takes in no more.
const CALLER_LIMIT: usize = 1500;
const MOST_TARGETS: usize = 4;
const TARGET_LIMIT: usize = 24;

#[derive(Clone, Copy)]
pub(super) struct Cost {
    size: usize,
    returns_new_object: bool,
    /// Loops, handlers and making arrays dwarf the cost of a call, and hamper the caller's code.
    is_heavy: bool,
}

impl Cost {
    pub(super) fn of(method: MethodId, body: &Body) -> Cost {
        let graph = Graph::new(body);
        let new = new_objects(body);
        let exits = body.blocks.values().map(|block| &block.exit);
        let mut results = exits.filter(|it| it.kind == ExitKind::Return).flat_map(|it| &it.args);
        Cost {
            size: if body.insts().any(|it| it.op == Op::Call(method)) {
                usize::MAX
            } else {
                size(body)
            },
            returns_new_object: results.any(|it| it.var().is_some_and(|it| new.contains(it))),
            is_heavy: !Loops::new(&graph).all.is_empty()
                || body.blocks.values().any(|block| block.handler.is_some())
                || body.insts().any(makes_array),
        }
    }
}

fn makes_array(inst: &Inst) -> bool {
    matches!(inst.op, Op::New(_) | Op::Native(_)) && inst.op.may_throw() && !inst.args.is_empty()
}

fn size(body: &Body) -> usize {
    body.blocks.values().map(|block| block.size()).sum()
}

/// The variables that may hold an object, other than an array, that the body has just made.
fn new_objects(body: &Body) -> EntitySet<Var> {
    let made = body.insts().filter(|it| matches!(it.op, Op::New(_)) && it.args.is_empty());
    let mut new = EntitySet::new();
    new.extend(made.filter_map(|inst| inst.result));
    for edge in body.blocks.values().flat_map(|block| &block.exit.edges) {
        for (&param, arg) in iter::zip(&body.blocks[edge.target].params, &edge.args) {
            if arg.var().is_some_and(|it| new.contains(it)) {
                new.insert(param);
            }
        }
    }
    new
}

/// Returns whether there was any to inline.
pub(super) fn inline_calls(
    context: &Context<'_>,
    method: MethodId,
    body: &mut Body,
    others: &Bodies,
) -> bool {
    let heat = context.frequencies.of_blocks(method, body);
    let mut blocks = Vec::from_iter(body.blocks.keys());
    // Loops get the room first.
    blocks.sort_by_key(|&block| heat[block] != Heat::InLoop);
    let (size, new) = (size(body), new_objects(body));
    let mut inliner = Inliner { context, others, body, size, new };
    blocks.iter().for_each(|&block| inliner.block(block, heat[block]));
    body.blocks.len() > blocks.len()
}

struct Inliner<'a> {
    context: &'a Context<'a>,
    others: &'a Bodies,
    body: &'a mut Body,
    size: usize,
    new: EntitySet<Var>,
}

impl Inliner<'_> {
    fn block(&mut self, mut block: BlockId, heat: Heat) {
        let exit = mem::take(&mut self.body.blocks[block].exit);
        for inst in mem::take(&mut self.body.blocks[block].insts) {
            let targets = self.targets_to_inline(&inst, heat);
            let Some((&last, tested)) = targets.split_last() else {
                self.body.blocks[block].insts.push(inst);
                continue;
            };
            let after = self.block_like(block);
            self.body.blocks[after].params.extend(inst.result);
            for &target in tested {
                let test = Op::InstanceOf(self.context.program.methods[target].class);
                let matches = self.body.compute(block, Kind::Int, test, &inst.args[..1]);
                let [yes, no] = [self.block_like(block), self.block_like(block)];
                self.body.blocks[block].exit = Exit::branch(
                    Condition::NotEqual,
                    [matches, Value::Int(0)],
                    [yes, no].map(Edge::to),
                );
                self.enter(target, &inst, heat, [yes, after]);
                block = no;
            }
            self.enter(last, &inst, heat, [block, after]);
            block = after;
        }
        self.body.blocks[block].exit = exit;
    }

    fn block_like(&mut self, model: BlockId) -> BlockId {
        let block = self.body.add_block();
        self.body.blocks[block].handler = self.body.blocks[model].handler;
        block
    }

    fn targets_to_inline(&mut self, call: &Inst, heat: Heat) -> Vec<MethodId> {
        let cost = |method: MethodId| self.context.summaries[method].map(|it| it.cost);
        match call.op {
            _ if self.size > CALLER_LIMIT => Vec::new(),
            Op::Call(callee) => {
                let Some(cost) = cost(callee) else { return Vec::new() };
                let takes_new =
                    call.args.iter().any(|it| it.var().is_some_and(|it| self.new.contains(it)));
                let is_constructor = self.context.program.methods[callee].name == "<init>";
                let limit = match heat {
                    Heat::Cold => COLD_LIMIT,
                    _ if cost.returns_new_object || takes_new && is_constructor => HOT_LIMIT,
                    _ if cost.is_heavy => PLAIN_LIMIT,
                    Heat::InLoop => HOT_LIMIT,
                    Heat::Plain => PLAIN_LIMIT,
                };
                Vec::from_iter((cost.size <= limit).then_some(callee))
            }
            Op::Dispatch(selector) if heat != Heat::Cold => {
                let targets = &self.context.world.targets[selector];
                let small = targets.iter().filter(|&&it| self.is_small_target(it, heat)).count();
                let is_worthwhile =
                    targets.len() <= MOST_TARGETS && small > 0 && targets.len() - small <= 1;
                is_worthwhile
                    .then(|| self.in_order_of_tests(selector))
                    .flatten()
                    .unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }

    fn is_small_target(&self, method: MethodId, heat: Heat) -> bool {
        let limit = if heat == Heat::InLoop { TARGET_LIMIT } else { PLAIN_LIMIT };
        self.context.summaries[method].is_some_and(|it| it.cost.size <= limit)
    }

    /// Ends `from` with what `call` does if it runs `target`, and a jump to `after`.
    fn enter(&mut self, target: MethodId, call: &Inst, heat: Heat, [from, after]: [BlockId; 2]) {
        if call.op == Op::Call(target) || self.is_small_target(target, heat) {
            return self.copy(target, &call.args, from, after);
        }
        let result = call.result.map(|it| self.body.vars.push(self.body.vars[it]));
        let block = &mut self.body.blocks[from];
        block.insts.push(Inst { op: Op::Call(target), result, ..call.clone() });
        block.exit =
            Exit::jump(Edge { target: after, args: Vec::from_iter(result.map(Value::Var)) });
    }

    /// An order in which a receiver runs the first target of whose class it is an instance.
    fn in_order_of_tests(&self, selector: SelectorId) -> Option<Vec<MethodId>> {
        let Context { program, world, .. } = self.context;
        let mut targets = world.targets[selector].clone();
        targets.sort_by_key(|&target| Reverse(program.methods[target].class));
        let first_match = |class| {
            targets.iter().find(|&&it| program.is_subtype(class, program.methods[it].class))
        };
        let is_right =
            world.receivers[selector].iter().all(|(class, it)| first_match(*class) == Some(it));
        is_right.then_some(targets)
    }

    /// Ends `from` with a copy of the method, whose returns jump to `after`.
    fn copy(&mut self, method: MethodId, args: &[Value], from: BlockId, after: BlockId) {
        let (callee, body) = (&self.others[method], &mut *self.body);
        self.size += size(callee);
        let mut vars = SecondaryMap::<Var, Option<Var>>::new();
        for var in callee.blocks.values().flat_map(|block| block.defined()) {
            vars[var] = Some(body.vars.push(callee.vars[var]));
        }
        let rename = |var: &mut Var| *var = vars[*var].unwrap_or(*var);
        let mut blocks = SecondaryMap::with_default(ENTRY);
        callee.blocks.keys().for_each(|block| blocks[block] = body.add_block());
        for (id, block) in &callee.blocks {
            let mut block = block.clone();
            block.params.iter_mut().for_each(rename);
            block.insts.iter_mut().filter_map(|inst| inst.result.as_mut()).for_each(rename);
            for operand in block.operands_mut() {
                if let Value::Var(var) = operand {
                    rename(var);
                }
            }
            block.targets_mut().for_each(|target| *target = blocks[*target]);
            block.handler = block.handler.or(body.blocks[from].handler);
            if block.exit.kind == ExitKind::Return {
                block.exit = Exit::jump(Edge { target: after, args: block.exit.args.to_vec() });
            }
            body.blocks[blocks[id]] = block;
        }
        body.blocks[from].exit = Exit::jump(Edge { target: blocks[ENTRY], args: args.to_vec() });
    }
}

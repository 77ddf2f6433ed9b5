//! One walk down the dominator tree that tracks what is known of each value. It folds constants,
//! reuses results and loads, removes checks that cannot fail, and binds virtual calls.

mod branches;
mod counters;
pub(super) mod fold;
mod instructions;
mod memory;

use std::{iter, mem};

use cranelift_entity::{EntitySet, SecondaryMap};
use rustc_hash::FxHashMap;

use self::{counters::Counter, memory::Memory};
use super::{
    Context,
    facts::{Fact, Range},
    tidy::tidy,
};
use crate::{
    descriptor::Kind,
    ir::{Block, BlockId, Body, Condition, ENTRY, Exit, Graph, Op, Value, Values, Var},
    program::{FieldId, MethodId},
};

pub(super) struct Findings {
    /// `None` if the method never returns.
    pub(super) result: Option<Fact>,
    /// The stores to static fields that have happened whenever it does.
    pub(super) stored: Vec<(FieldId, Fact)>,
}

/// The body must have no unreachable blocks. It is left tidy.
pub(super) fn simplify(context: &Context<'_>, method: MethodId, body: &mut Body) -> Findings {
    let graph = Graph::new(body);
    let mut walk = Walk {
        context,
        method,
        graph: &graph,
        counters: counters::find(body, &graph),
        body,
        block: ENTRY,
        memory: Memory::default(),
        arrivals: SecondaryMap::new(),
        live_handlers: EntitySet::new(),
        replacements: SecondaryMap::new(),
        facts: SecondaryMap::new(),
        origins: SecondaryMap::new(),
        computed: FxHashMap::default(),
        orderings: FxHashMap::default(),
        returns: Vec::new(),
        stores: Vec::new(),
    };
    graph.preorder.iter().for_each(|&block| walk.visit(block));
    let Walk { returns, stores, .. } = walk;
    tidy(body);
    let is_certain = |block| returns.iter().all(|&(end, _)| graph.dominates(block, end));
    Findings {
        result: returns.iter().map(|it| it.1).reduce(Fact::join),
        stored: stores.into_iter().filter(|it| is_certain(it.0)).map(|it| (it.1, it.2)).collect(),
    }
}

/// Knowledge is filed with the block where it was gained, and holds where that dominates.
struct Walk<'a> {
    context: &'a Context<'a>,
    method: MethodId,
    graph: &'a Graph,
    body: &'a mut Body,
    counters: SecondaryMap<Var, Counter>,
    block: BlockId,
    memory: Memory,
    /// The forward edges that can be taken.
    arrivals: SecondaryMap<BlockId, Vec<Arrival>>,
    live_handlers: EntitySet<BlockId>,
    replacements: SecondaryMap<Var, Option<Value>>,
    /// From the most general to the most recent.
    facts: SecondaryMap<Var, Vec<(BlockId, Fact)>>,
    origins: SecondaryMap<Var, Option<(Op, Values)>>,
    computed: FxHashMap<(Op, Values), (BlockId, Option<Var>)>,
    /// The pairs of `int`s of which the first is less.
    orderings: FxHashMap<[Value; 2], BlockId>,
    returns: Vec<(BlockId, Fact)>,
    stores: Vec<(BlockId, FieldId, Fact)>,
}

#[derive(Clone)]
struct Arrival {
    args: Vec<(Value, Fact)>,
    memory: Memory,
    condition: Option<(Condition, [Value; 2])>,
}

impl Walk<'_> {
    fn visit(&mut self, id: BlockId) {
        self.block = id;
        let mut block = mem::take(&mut self.body.blocks[id]);
        if self.enter(&block.params) {
            self.live_handlers.extend(block.handler);
            self.rewrite(&mut block);
        } else {
            block = Block { params: block.params, ..Block::default() };
        }
        self.body.blocks[id] = block;
    }

    fn rewrite(&mut self, block: &mut Block) {
        for mut inst in mem::take(&mut block.insts) {
            inst.args.iter_mut().for_each(|arg| *arg = self.resolve(*arg));
            if self.is_needed(&mut inst) {
                let ends_block = self.never_returns(inst.op);
                block.insts.push(inst);
                if ends_block {
                    block.exit = Exit::default();
                    return;
                }
            }
        }
        block.exit.operands_mut().for_each(|arg| *arg = self.resolve(*arg));
        self.leave(&mut block.exit);
    }

    /// Takes in what the edges to the block bring. False if nothing leads here.
    fn enter(&mut self, params: &[Var]) -> bool {
        let (id, graph) = (self.block, self.graph);
        self.memory = Memory::default();
        if id == ENTRY {
            self.assume_parameters(params);
            return true;
        }
        let arrivals = mem::take(&mut self.arrivals[id]);
        let mut later = graph.predecessors[id].iter().filter(|&&it| graph.is_retreating(it, id));
        let is_in_cycle = later.clone().next().is_some();
        if later.any(|&source| !graph.dominates(id, source)) || self.live_handlers.contains(id) {
            return true;
        }
        let Some((first, others)) = arrivals.split_first() else { return false };
        for (index, &param) in params.iter().enumerate() {
            let (value, fact) = first.args[index];
            let fact = others.iter().map(|it| it.args[index].1).fold(fact, Fact::join);
            if is_in_cycle {
                self.learn(Value::Var(param), Fact::within(self.counters[param].range(fact.range)));
            } else if others.iter().all(|it| it.args[index].0 == value) {
                self.replacements[param] = Some(value);
            } else {
                self.learn(Value::Var(param), fact);
            }
        }
        if !is_in_cycle {
            self.memory = first.memory.clone();
            others.iter().for_each(|other| self.memory.intersect(&other.memory));
        }
        if let (Some((condition, operands)), []) = (first.condition, others) {
            self.assume(condition, operands);
        }
        true
    }

    fn assume_parameters(&mut self, params: &[Var]) {
        let context = self.context;
        let method = &context.program.methods[self.method];
        for (&param, descriptor) in iter::zip(params, method.parameters()) {
            self.learn(Value::Var(param), context.declared(descriptor));
        }
        if !method.is_static() {
            let receiver = Fact { is_not_null: true, ..context.instance_of(Some(method.class)) };
            self.learn(Value::Var(params[0]), receiver);
        }
    }

    fn resolve(&mut self, value: Value) -> Value {
        let value = value.var().and_then(|var| self.replacements[var]).unwrap_or(value);
        match self.body.kind(value) {
            Kind::Int => self.fact(value).range.constant().map_or(value, Value::Int),
            _ => value,
        }
    }

    fn fact(&mut self, value: Value) -> Fact {
        let support = &self.context.world.support;
        match value {
            Value::Var(var) => {
                let facts = &mut self.facts[var];
                // The walk has left these blocks' subtrees for good.
                while facts.pop_if(|it| !self.graph.dominates(it.0, self.block)).is_some() {}
                facts.last().map_or_else(Fact::default, |it| it.1)
            }
            Value::Int(value) => Fact::within(Range::only(value.into())),
            Value::Text(_) => Fact::exactly(support.string),
            Value::Class(_) => Fact::exactly(support.class),
            _ => Fact::default(),
        }
    }

    fn learn(&mut self, value: Value, fact: Fact) {
        if let (Value::Var(var), true) = (value, self.fact(value) != fact) {
            self.facts[var].push((self.block, fact));
        }
    }

    fn refine(&mut self, value: Value, change: impl FnOnce(&mut Fact)) {
        let mut fact = self.fact(value);
        change(&mut fact);
        self.learn(value, fact);
    }

    fn origin(&self, value: Value) -> Option<(Op, Values)> {
        self.origins[value.var()?].clone()
    }

    fn holds_here(&self, since: BlockId) -> bool {
        self.graph.dominates(since, self.block)
    }
}

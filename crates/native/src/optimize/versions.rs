//! Gives an innermost loop a copy without checks, behind tests that prove them before it starts.
//! If a test fails, the original loop runs, and throws when and what it should.
//!
//! The tests and the copy assign the original's variables, so that the code after the loop needs
//! no change. That ends single assignment: no other pass may follow.

mod counter;
mod guards;

use cranelift_entity::{EntitySet, SecondaryMap};
use rustc_hash::{FxHashMap, FxHashSet};

use self::{
    counter::Counter,
    guards::{Entrance, Guards},
};
use crate::ir::{
    Binary, Block, BlockId, Body, Check, Graph, Inst, Loop, Loops, Op, Place, Value, Var,
};

const LARGEST_LOOP: usize = 200;

pub(super) fn add_unchecked_loops(body: &mut Body) {
    let graph = Graph::new(body);
    let loops = Loops::new(&graph);
    let candidates: Vec<_> = loops.all.iter().filter(|it| is_candidate(body, it)).collect();
    if candidates.is_empty() || !loops.are_all_cycles {
        return;
    }
    let original = body.clone();
    let method = Method {
        body: &original,
        graph: &graph,
        definitions: original.definitions(),
        homes: original.homes(),
    };
    let mut entrances = FxHashMap::default();
    let mut copies = Vec::new();
    for region in candidates {
        if let Some(entrance) = Version::new(&method, region, body).build(&mut copies) {
            entrances.insert(region.header, (region, entrance));
        }
    }
    for (block, model) in original.blocks.keys().map(|it| (it, it)).chain(copies) {
        for edge in &mut body.blocks[block].exit.edges {
            if let Some((region, entrance)) = entrances.get(&edge.target) {
                edge.target = if region.contains(model) { entrance.again } else { entrance.first };
            }
        }
    }
}

/// A call would cost more than the checks, and could change what the tests have seen.
fn is_candidate(body: &Body, region: &Loop) -> bool {
    let blocks = || region.blocks.iter().map(|&block| &body.blocks[block]);
    let ops = || blocks().flat_map(|block| &block.insts).map(|inst| inst.op);
    region.is_innermost
        && blocks().map(Block::size).sum::<usize>() <= LARGEST_LOOP
        && ops().any(|op| matches!(op, Op::Check(_) | Op::Initialize(_)))
        && ops().all(|op| !op.clobbers_memory() || matches!(op, Op::Initialize(_)))
}

/// A body as it was before any loop was copied.
struct Method<'a> {
    body: &'a Body,
    graph: &'a Graph,
    definitions: SecondaryMap<Var, Option<&'a Inst>>,
    homes: SecondaryMap<Var, BlockId>,
}

struct Version<'a> {
    method: &'a Method<'a>,
    region: &'a Loop,
    guards: Guards<'a>,
    written: FxHashSet<Place>,
    /// The objects whose class the loop tests. They cannot be read before that.
    tested: FxHashSet<Value>,
    hoisted: EntitySet<Var>,
    /// The operations that the tests prove not to overflow, with their first and last results.
    spans: FxHashMap<Var, [Value; 2]>,
}

impl<'a> Version<'a> {
    fn new(method: &'a Method<'a>, region: &'a Loop, body: &'a mut Body) -> Version<'a> {
        let blocks = || region.blocks.iter().map(|&block| &method.body.blocks[block]);
        let written = blocks().flat_map(|block| &block.insts).filter_map(|inst| match inst.op {
            Op::Store(place) => Some(place),
            _ => None,
        });
        let conditions = blocks().flat_map(Block::operands);
        let conditions = conditions.filter_map(|it| method.definitions[it.var()?]);
        let tests = conditions.filter(|inst| matches!(inst.op, Op::InstanceOf(_)));
        Version {
            method,
            region,
            guards: Guards::new(body, region.header),
            written: written.collect(),
            tested: tests.map(|inst| inst.args[0]).collect(),
            hoisted: EntitySet::new(),
            spans: FxHashMap::default(),
        }
    }

    /// Lists each block that it copies, with its model.
    fn build(mut self, copies: &mut Vec<(BlockId, BlockId)>) -> Option<Entrance> {
        let originals =
            self.region.blocks.iter().map(|&it| (it, self.method.body.blocks[it].clone()));
        let mut blocks: Vec<(BlockId, Block)> = originals.collect();
        let checks = |blocks: &[(BlockId, Block)]| {
            blocks.iter().flat_map(|it| &it.1.insts).filter(|inst| inst.op.may_throw()).count()
        };
        let before = checks(&blocks);
        self.guards.require_initialized(blocks.iter().flat_map(|it| &it.1.insts));
        for (_, block) in &mut blocks {
            block.insts.retain(|inst| !self.hoist(inst));
        }
        if let Some(counter) = Counter::find(&mut self) {
            for (id, block) in &mut blocks {
                block.insts.retain(|inst| !counter.proves(&mut self, inst, *id));
            }
        }
        if checks(&blocks) == before {
            self.guards.discard();
            return None;
        }
        let body = &mut *self.guards.body;
        let renamed: FxHashMap<_, _> = blocks.iter().map(|it| (it.0, body.add_block())).collect();
        for (id, mut block) in blocks {
            block.targets_mut().for_each(|it| *it = renamed.get(it).copied().unwrap_or(*it));
            for inst in &mut block.insts {
                if let (Op::Binary(operator), Some(result)) = (inst.op, inst.result)
                    && self.spans.contains_key(&result)
                {
                    inst.op = Op::Exact(operator);
                }
            }
            body.blocks[renamed[&id]] = block;
            copies.push((renamed[&id], id));
        }
        Some(self.guards.finish(renamed[&self.region.header]))
    }

    fn is_invariant(&self, value: Value) -> bool {
        value.var().is_none_or(|it| {
            self.hoisted.contains(it) || !self.region.contains(self.method.homes[it])
        })
    }

    /// Moves an instruction before the loop, if it is the same on each pass. The loop might not
    /// have reached it, so what it relies on is tested anew.
    fn hoist(&mut self, inst: &Inst) -> bool {
        if !inst.args.iter().all(|&arg| self.is_invariant(arg)) {
            return false;
        }
        let guards = &mut self.guards;
        match (inst.op, &inst.args[..]) {
            (Op::Initialize(_), _) => {}
            (Op::Check(Check::NotNull), &[object]) => guards.require_not_zero(object),
            (Op::Check(Check::Index), &[index, length]) => guards.require_index(index, length),
            (Op::Check(Check::Cast(class)), args) => {
                guards.require_true(Op::InstanceOf(class), args)
            }
            (Op::Check(Check::Divisor), &[divisor]) => guards.require_not_zero(divisor),
            (Op::Load(place), _) if self.written.contains(&place) => return false,
            (Op::Load(_) | Op::Length, [object, ..]) if self.tested.contains(object) => {
                return false;
            }
            (Op::Load(_) | Op::Length, &[object]) => guards.require_not_zero(object),
            (Op::Load(_), &[array, index]) => guards.require_element(array, index),
            (Op::Binary(Binary::Divide | Binary::Remainder), _) => return false,
            (Op::Load(_) | Op::Binary(_) | Op::Exact(_) | Op::Negate | Op::Convert(_), _) => {}
            _ => return false,
        }
        if let Some(result) = inst.result {
            let op = if let Op::Exact(operator) = inst.op { Op::Binary(operator) } else { inst.op };
            guards.push(Inst { op, ..inst.clone() });
            self.hoisted.insert(result);
        }
        true
    }
}

//! The variable that counts a loop's passes, and the indices that follow from it. These are linear
//! in the counter, so it is enough to test them at both ends of its range, in `long` arithmetic.

use super::Version;
use crate::{
    descriptor::Kind,
    ir::{Binary, BlockId, Check, Condition, ExitKind, Inst, Op, Value, Var},
};

/// How many operations may lie between the counter and an index.
const LONGEST_CHAIN: usize = 6;

pub(super) struct Counter {
    var: Var,
    first: Value,
    /// Its bounds in any block, and in those that only a pass that goes on reaches.
    last: Value,
    last_going_on: Value,
    /// Dominates the latter.
    going_on: Option<BlockId>,
}

/// A loop that goes on while `tested condition limit`, and adds or subtracts `step` on each pass.
struct Shape {
    var: Var,
    next: Value,
    operator: Binary,
    step: Value,
    tested: Value,
    condition: Condition,
    limit: Value,
    going_on: BlockId,
}

impl Counter {
    pub(super) fn find(version: &mut Version<'_>) -> Option<Counter> {
        let shape = version.region.blocks.iter().find_map(|&block| Shape::at(version, block))?;
        let (direction, is_strict) = match (shape.condition, shape.operator, shape.step) {
            (Condition::Less, ..) => (1, true),
            (Condition::AtMost, ..) => (1, false),
            (Condition::Greater, ..) => (-1, true),
            (Condition::AtLeast, ..) => (-1, false),
            (Condition::NotEqual, Binary::Add, Value::Int(step @ (1 | -1))) => (step.into(), true),
            _ => return None,
        };
        let onward = if direction > 0 { Condition::AtMost } else { Condition::AtLeast };
        let guards = &mut version.guards;
        let [first, step, limit] =
            [Value::Var(shape.var), shape.step, shape.limit].map(|it| guards.widen(it));
        let step = guards.long(shape.operator, Value::Long(0), step);
        guards.require(onward, [Value::Long(direction), step]);
        let bound =
            guards.long(Binary::Subtract, limit, Value::Long(direction * i64::from(is_strict)));
        let (last_going_on, last) = match shape.tested == shape.next {
            true => (guards.long(Binary::Subtract, bound, step), bound),
            false => (bound, guards.long(Binary::Add, bound, step)),
        };
        if shape.condition == Condition::NotEqual {
            guards.require(onward, [first, last]);
        }
        // The header has two ways in, so it is never taken for the block after the test.
        let has_one_way_in = version.method.graph.predecessors[shape.going_on].len() == 1;
        let going_on = has_one_way_in.then_some(shape.going_on);
        let counter = Counter { var: shape.var, first, last, last_going_on, going_on };
        // All of the above supposes that the counter does not wrap.
        version.guards.require_int(last);
        counter.span(version, shape.next, version.region.header, LONGEST_CHAIN)?;
        Some(counter)
    }

    /// Whether the instruction is a check that tests now stand in for.
    pub(super) fn proves(&self, version: &mut Version<'_>, inst: &Inst, block: BlockId) -> bool {
        let (Op::Check(Check::Index), &[index, length]) = (inst.op, &inst.args[..]) else {
            return false;
        };
        if !version.is_invariant(length) {
            return false;
        }
        let Some(ends) = self.span(version, index, block, LONGEST_CHAIN) else { return false };
        let length = version.guards.widen(length);
        ends.into_iter().for_each(|end| version.guards.require_index(end, length));
        true
    }

    /// What a value is, in a block, at each end of the counter's range.
    fn span(
        &self,
        version: &mut Version<'_>,
        value: Value,
        block: BlockId,
        fuel: usize,
    ) -> Option<[Value; 2]> {
        let method = version.method;
        if version.is_invariant(value) {
            return Some([version.guards.widen(value); 2]);
        }
        let var = value.var()?;
        if var == self.var {
            let goes_on = self.going_on.is_some_and(|it| method.graph.dominates(it, block));
            return Some([self.first, if goes_on { self.last_going_on } else { self.last }]);
        }
        if let Some(&ends) = version.spans.get(&var) {
            return Some(ends);
        }
        let inst = method.definitions[var]?;
        let (Op::Binary(operator) | Op::Exact(operator)) = inst.op else { return None };
        let is_linear = matches!(operator, Binary::Add | Binary::Subtract | Binary::Multiply)
            && inst.args.iter().any(|&arg| version.is_invariant(arg));
        let fuel = fuel.checked_sub(1).filter(|_| is_linear)?;
        let a = self.span(version, inst.args[0], method.homes[var], fuel)?;
        let b = self.span(version, inst.args[1], method.homes[var], fuel)?;
        let ends = [0, 1].map(|end| version.guards.long(operator, a[end], b[end]));
        ends.into_iter().for_each(|end| version.guards.require_int(end));
        version.spans.insert(var, ends);
        Some(ends)
    }
}

impl Shape {
    /// The shape, if the block ends in a test of a counter that every pass makes.
    fn at(version: &Version<'_>, block: BlockId) -> Option<Shape> {
        let (method, region) = (version.method, version.region);
        let exit = &method.body.blocks[block].exit;
        let ExitKind::Branch(condition) = exit.kind else { return None };
        let (condition, going_on) = match [0, 1].map(|it| region.contains(exit.edges[it].target)) {
            [true, false] => (condition, exit.edges[0].target),
            [false, true] => (condition.negated(), exit.edges[1].target),
            _ => return None,
        };
        let (tested, condition, limit) = match exit.args[..] {
            [a, b] if version.is_invariant(b) => (a, condition, b),
            [a, b] if version.is_invariant(a) => (b, condition.mirrored(), a),
            _ => return None,
        };
        if method.body.kind(tested) != Kind::Int
            || !region.latches.iter().all(|&latch| method.graph.dominates(block, latch))
        {
            return None;
        }
        let mut params = method.body.blocks[region.header].params.iter().enumerate();
        params.find_map(|(index, &var)| {
            let edges = region.latches.iter().flat_map(|&it| &method.body.blocks[it].exit.edges);
            let mut nexts = edges.filter(|it| it.target == region.header).map(|it| it.args[index]);
            let next = nexts.next().filter(|&first| nexts.all(|it| it == first))?;
            let inst = method.definitions[next.var()?]?;
            let (Op::Binary(operator) | Op::Exact(operator)) = inst.op else { return None };
            let step = inst.args[1];
            let counts = matches!(operator, Binary::Add | Binary::Subtract)
                && inst.args[0] == Value::Var(var)
                && version.is_invariant(step)
                && [Value::Var(var), next].contains(&tested);
            counts.then_some(Shape {
                var,
                next,
                operator,
                step,
                tested,
                condition,
                limit,
                going_on,
            })
        })
    }
}

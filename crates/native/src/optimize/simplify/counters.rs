//! What the edges back to a loop's header say about its parameters.

use std::iter;

use cranelift_entity::SecondaryMap;

use crate::{
    descriptor::Kind,
    ir::{Binary, Body, Exit, ExitKind, Graph, Op, Value, Var},
    optimize::facts::Range,
};

#[derive(Clone, Copy, Default)]
pub(super) struct Counter {
    /// The extremes that it can fall and rise to, if it can move that way at all.
    lowest: Option<i64>,
    highest: Option<i64>,
}

impl Counter {
    pub(super) fn range(self, start: Range) -> Range {
        start.hull(Range::new(self.lowest.unwrap_or(start.low), self.highest.unwrap_or(start.high)))
    }
}

pub(super) fn find(body: &Body, graph: &Graph) -> SecondaryMap<Var, Counter> {
    let definitions = body.definitions();
    let step = |param: Var, next: Value| {
        let inst = definitions[next.var()?]?;
        match (inst.op, &inst.args[..]) {
            (Op::Exact(Binary::Add), &[from, Value::Int(step)]) if from.var() == Some(param) => {
                Some(step)
            }
            _ => None,
        }
    };
    let mut counters = SecondaryMap::<Var, Counter>::new();
    for (id, block) in &body.blocks {
        let edges = block.exit.edges.iter().enumerate();
        for (index, edge) in edges.filter(|it| graph.is_retreating(id, it.1.target)) {
            for (&param, &next) in iter::zip(&body.blocks[edge.target].params, &edge.args) {
                let is_int = body.vars[param] == Kind::Int;
                let range = tested_range(&block.exit, index, next).filter(|_| is_int);
                let (range, step) = (range.unwrap_or_default(), step(param, next));
                let counter = &mut counters[param];
                if step.is_none_or(|step| step < 0) {
                    counter.lowest = Some(counter.lowest.map_or(range.low, |it| it.min(range.low)));
                }
                if step.is_none_or(|step| step > 0) {
                    counter.highest = counter.highest.max(Some(range.high));
                }
            }
        }
    }
    counters
}

/// The range of a value on one of the edges of an exit that tests it.
fn tested_range(exit: &Exit, edge: usize, value: Value) -> Option<Range> {
    let ExitKind::Branch(condition) = exit.kind else { return None };
    let limit = match exit.args[..] {
        [tested, Value::Int(limit)] if tested == value => Range::only(limit.into()),
        [tested, _] if tested == value => Range::INT,
        _ => return None,
    };
    Range::INT.given(if edge == 0 { condition } else { condition.negated() }, limit)
}

//! The basic blocks of bytecode, and the locals that are live where each starts.

use std::{collections::BTreeSet, ops::Range};

use fixedbitset::FixedBitSet;

use crate::read::{Code, Instruction};

pub(super) struct Flow {
    pub(super) spans: Vec<Span>,
    live: Vec<FixedBitSet>,
}

/// A basic block, all of which has the same handlers.
pub(super) struct Span {
    pub(super) range: Range<usize>,
    pub(super) falls_through: bool,
    /// Whether it can be entered in more than one way.
    pub(super) is_join: bool,
    /// Indices into the exception table.
    pub(super) handlers: Vec<usize>,
}

impl Flow {
    pub(super) fn new(code: &Code) -> Flow {
        let mut flow = Flow { spans: split(code), live: Vec::new() };
        let successors: Vec<_> = flow.spans.iter().map(|it| flow.successors(code, it)).collect();
        let mut entered = FixedBitSet::with_capacity(flow.spans.len());
        for &span in successors.iter().flatten().chain(&flow.span_at(0)) {
            flow.spans[span].is_join |= entered.put(span);
        }
        for handler in &code.handlers {
            if let Some(span) = flow.span_at(handler.target) {
                flow.spans[span].is_join = true;
            }
        }
        flow.live = flow.liveness(code, &successors);
        flow
    }

    pub(super) fn span_at(&self, position: usize) -> Option<usize> {
        self.spans.binary_search_by_key(&position, |span| span.range.start).ok()
    }

    pub(super) fn live_locals(&self, span: usize) -> impl Iterator<Item = u16> {
        self.live[span].ones().map(|local| local as u16)
    }

    /// The spans that the handlers of one lead to.
    pub(super) fn catchers(&self, code: &Code, span: usize) -> impl Iterator<Item = usize> {
        let handlers = self.spans[span].handlers.iter();
        handlers.filter_map(|&index| self.span_at(code.handlers[index].target))
    }

    fn successors(&self, code: &Code, span: &Span) -> Vec<usize> {
        let last = span.range.end - 1;
        let targets = code.instructions[last].targets(last).unwrap_or_else(|| vec![last + 1]);
        targets.into_iter().filter_map(|target| self.span_at(target)).collect()
    }

    fn liveness(&self, code: &Code, successors: &[Vec<usize>]) -> Vec<FixedBitSet> {
        let mut live = vec![FixedBitSet::new(); self.spans.len()];
        let mut changed = true;
        while changed {
            changed = false;
            for (index, span) in self.spans.iter().enumerate().rev() {
                let mut locals = FixedBitSet::new();
                successors[index].iter().for_each(|&next| locals.union_with(&live[next]));
                for instruction in code.instructions[span.range.clone()].iter().rev() {
                    match *instruction {
                        Instruction::Load(local) | Instruction::Increment(local, _) => {
                            locals.grow_and_insert(local.into());
                        }
                        Instruction::Store(local) if locals.contains(local.into()) => {
                            locals.remove(local.into());
                        }
                        _ => {}
                    }
                }
                self.catchers(code, index).for_each(|next| locals.union_with(&live[next]));
                changed |= !locals.is_subset(&live[index]);
                live[index] = locals;
            }
        }
        live
    }
}

fn split(code: &Code) -> Vec<Span> {
    let end = code.instructions.len();
    let mut starts = BTreeSet::from([0, end]);
    for (position, instruction) in code.instructions.iter().enumerate() {
        if let Some(targets) = instruction.targets(position) {
            starts.extend(targets.into_iter().chain([position + 1]));
        }
    }
    starts.extend(code.handlers.iter().flat_map(|it| [it.range.start, it.range.end, it.target]));
    let span = |(&start, &end): (&usize, &usize)| Span {
        range: start..end,
        falls_through: code.instructions[end - 1].targets(end - 1).is_none(),
        is_join: false,
        handlers: (0..code.handlers.len())
            .filter(|&index| code.handlers[index].range.contains(&start))
            .collect(),
    };
    starts.iter().zip(starts.iter().skip(1)).map(span).collect()
}

//! The chain of tests before a loop.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    descriptor::{Kind, Storage},
    ir::{Binary, BlockId, Body, Condition, Edge, Exit, ExitKind, Inst, Op, Value, Values},
};

/// What takes the place of the header in edges from outside the original loop, and from inside.
pub(super) struct Entrance {
    pub(super) first: BlockId,
    pub(super) again: BlockId,
}

pub(super) struct Guards<'a> {
    pub(super) body: &'a mut Body,
    /// Into the original loop.
    fallback: Edge,
    blocks: Vec<BlockId>,
    last: BlockId,
    /// Whether the classes that the loop uses were ready, if it uses any that might not be.
    were_initialized: Option<Value>,
    required: FxHashSet<(Condition, [Value; 2])>,
    computed: FxHashMap<(Op, Values), Value>,
}

impl<'a> Guards<'a> {
    /// The first test has the header's parameters, which there hold their values at the start.
    pub(super) fn new(body: &'a mut Body, header: BlockId) -> Guards<'a> {
        let first = body.add_block();
        let params = body.blocks[header].params.clone();
        let fallback =
            Edge { target: header, args: params.iter().copied().map(Value::Var).collect() };
        body.blocks[first].params = params;
        let (required, computed) = Default::default();
        Guards {
            body,
            fallback,
            blocks: vec![first],
            last: first,
            were_initialized: None,
            required,
            computed,
        }
    }

    pub(super) fn finish(self, copy: BlockId) -> Entrance {
        let (first, header) = (self.blocks[0], self.fallback.target);
        let edge = |target| Edge { target, ..self.fallback.clone() };
        self.body.blocks[self.last].exit = Exit::jump(edge(copy));
        let Some(ready) = self.were_initialized else { return Entrance { first, again: header } };
        // The original loop may be what initialises a class. Until then each pass tries anew.
        let again = self.body.add_block();
        self.body.blocks[again].params = self.body.blocks[header].params.clone();
        self.body.blocks[again].exit =
            Exit::branch(Condition::Equal, [ready, Value::Int(0)], [edge(first), edge(header)]);
        Entrance { first, again }
    }

    pub(super) fn discard(self) {
        self.blocks.into_iter().for_each(|block| self.body.blocks[block] = Default::default());
    }

    pub(super) fn push(&mut self, inst: Inst) {
        self.body.blocks[self.last].insts.push(inst);
    }

    fn compute(&mut self, kind: Kind, op: Op, args: &[Value]) -> Value {
        let known = self.computed.entry((op, args.into()));
        *known.or_insert_with(|| self.body.compute(self.last, kind, op, args))
    }

    /// An `int` as a `long`.
    pub(super) fn widen(&mut self, value: Value) -> Value {
        match value {
            Value::Int(constant) => Value::Long(constant.into()),
            _ => self.compute(Kind::Long, Op::Convert(Storage::Long), &[value]),
        }
    }

    pub(super) fn long(&mut self, operator: Binary, a: Value, b: Value) -> Value {
        self.compute(Kind::Long, Op::Binary(operator), &[a, b])
    }

    pub(super) fn require(&mut self, condition: Condition, operands: [Value; 2]) {
        if self.required.insert((condition, operands)) {
            let next = self.body.add_block();
            let exit = Exit::branch(condition, operands, [Edge::to(next), self.fallback.clone()]);
            self.body.blocks[self.last].exit = Exit { kind: ExitKind::Guard(condition), ..exit };
            self.blocks.push(next);
            self.last = next;
        }
    }

    /// This must be the first test.
    pub(super) fn require_initialized<'i>(&mut self, insts: impl Iterator<Item = &'i Inst>) {
        for inst in insts {
            if let Op::Initialize(class) = inst.op {
                let ready = self.compute(Kind::Int, Op::IsInitialized(class), &[]);
                let others = self.were_initialized.unwrap_or(Value::Int(1));
                self.were_initialized =
                    Some(self.compute(Kind::Int, Op::Binary(Binary::And), &[others, ready]));
            }
        }
        self.were_initialized.into_iter().for_each(|all| self.require_not_zero(all));
    }

    pub(super) fn require_true(&mut self, op: Op, args: &[Value]) {
        let answer = self.compute(Kind::Int, op, args);
        self.require_not_zero(answer);
    }

    /// For a reference, not null.
    pub(super) fn require_not_zero(&mut self, value: Value) {
        self.require(Condition::NotEqual, [value, Value::zero(self.body.kind(value))]);
    }

    pub(super) fn require_index(&mut self, index: Value, length: Value) {
        self.require(Condition::AtLeast, [index, Value::zero(self.body.kind(index))]);
        self.require(Condition::Less, [index, length]);
    }

    pub(super) fn require_element(&mut self, array: Value, index: Value) {
        self.require_not_zero(array);
        let length = self.compute(Kind::Int, Op::Length, &[array]);
        self.require_index(index, length);
    }

    pub(super) fn require_int(&mut self, long: Value) {
        self.require(Condition::AtLeast, [long, Value::Long(i32::MIN.into())]);
        self.require(Condition::AtMost, [long, Value::Long(i32::MAX.into())]);
    }
}

//! Simplifying one instruction, and learning from it.

use smallvec::smallvec;

use super::{Memory, Walk, fold};
use crate::{
    descriptor::{self, Kind, Storage},
    ir::{Binary, Check, Condition, Inst, Op, Place, Value},
    optimize::facts::{Fact, Range},
    program::{MethodId, SelectorId},
};

impl Walk<'_> {
    /// If it is not, its result has been replaced.
    pub(super) fn is_needed(&mut self, inst: &mut Inst) -> bool {
        self.normalize(inst);
        if let Some(result) = inst.result
            && let Some(value) = self.known_result(inst)
        {
            self.replacements[result] = Some(value);
            return false;
        }
        if matches!(inst.op, Op::Check(check) if self.passes(check, &inst.args)) {
            return false;
        }
        if self.is_repeatable(inst.op) && self.is_repeated(inst) {
            return false;
        }
        if let Some(result) = inst.result {
            let fact = self.result_fact(inst);
            self.learn(Value::Var(result), fact);
            self.origins[result] = Some((inst.op, inst.args.clone()));
        }
        self.note_effects(inst);
        true
    }

    pub(super) fn never_returns(&self, op: Op) -> bool {
        match op {
            Op::Call(callee) => {
                self.context.summaries[callee].is_some_and(|it| it.result.is_none())
            }
            Op::Dispatch(selector) => self.context.world.targets[selector].is_empty(),
            _ => false,
        }
    }

    fn normalize(&mut self, inst: &mut Inst) {
        match (inst.op, &inst.args[..]) {
            (Op::Dispatch(selector), &[receiver, ..]) => {
                inst.op = self.only_target(selector, receiver).map_or(inst.op, Op::Call);
            }
            (Op::Binary(Binary::Subtract), &[a, Value::Int(b)]) => {
                self.normalize_sum(inst, a, b.wrapping_neg());
            }
            (Op::Binary(Binary::Add), &[a, Value::Int(b)] | &[Value::Int(b), a]) => {
                self.normalize_sum(inst, a, b);
            }
            _ => {}
        }
        if let Op::Binary(operator @ (Binary::Add | Binary::Subtract | Binary::Multiply)) = inst.op
            && self.exact_range(operator, &inst.args).is_some()
        {
            inst.op = Op::Exact(operator);
        }
    }

    fn normalize_sum(&self, inst: &mut Inst, value: Value, constant: i32) {
        inst.op = Op::Binary(Binary::Add);
        inst.args = smallvec![value, Value::Int(constant)];
        // Pascal counts from 1 and Java from 0, so that many additions undo another.
        if let Some((Op::Binary(Binary::Add) | Op::Exact(Binary::Add), inner)) = self.origin(value)
            && inner[1] == Value::Int(constant.wrapping_neg())
        {
            inst.args = smallvec![inner[0], Value::Int(0)];
        }
    }

    /// The range of an operation on `int`s that does not overflow.
    fn exact_range(&mut self, operator: Binary, args: &[Value]) -> Option<Range> {
        let range = self.fact(args[0]).range.apply(operator, self.fact(args[1]).range)?;
        (self.body.kind(args[0]) == Kind::Int && Range::INT.includes(range)).then_some(range)
    }

    fn only_target(&mut self, selector: SelectorId, receiver: Value) -> Option<MethodId> {
        let (context, fact) = (self.context, self.fact(receiver));
        if let [only] = context.world.targets[selector][..] {
            return Some(only);
        }
        let known = fact.class?;
        let receivers = context.world.receivers[selector].iter().filter(|&&(class, _)| {
            if fact.is_exact { class == known } else { context.program.is_subtype(class, known) }
        });
        let mut targets = receivers.map(|&(_, target)| target);
        targets.next().filter(|&first| targets.all(|target| target == first))
    }

    fn known_result(&mut self, inst: &Inst) -> Option<Value> {
        match (inst.op, &inst.args[..]) {
            (Op::Load(place), at) => {
                let constant = place.field().and_then(|it| self.context.statics.constant(it));
                constant.or_else(|| self.memory.get(place, at))
            }
            (Op::InstanceOf(_), [Value::Null]) => Some(Value::Int(0)),
            (Op::InstanceOf(class), &[object]) => {
                let fact = self.fact(object);
                let answer = self.context.is_instance(&fact, class)?;
                (fact.is_not_null || !answer).then_some(Value::Int(answer.into()))
            }
            (Op::Length, &[array]) => match self.origin(array)? {
                (Op::New(_), lengths) => lengths.first().copied(),
                _ => None,
            },
            (Op::Convert(to), &[value]) if to.is_narrow() && value.var().is_some() => {
                Range::of(to).includes(self.fact(value).range).then_some(value)
            }
            (Op::Convert(Storage::Int), &[value @ Value::Var(_)]) => match self.origin(value)? {
                (Op::Convert(Storage::Long), from) if self.body.kind(from[0]) == Kind::Int => {
                    Some(from[0])
                }
                _ => None,
            },
            (op, args) => fold::constant(op, args),
        }
    }

    fn passes(&mut self, check: Check, args: &[Value]) -> bool {
        let (context, first) = (self.context, self.fact(args[0]));
        match check {
            Check::NotNull => first.is_not_null,
            Check::Index => {
                first.range.low >= 0
                    && self.decide(Condition::Less, [args[0], args[1]]) == Some(true)
            }
            Check::Divisor => {
                !first.range.includes(Range::only(0)) || args[0].integer().is_some_and(|it| it != 0)
            }
            Check::Cast(class) => {
                args[0] == Value::Null || context.is_instance(&first, class) == Some(true)
            }
            Check::Element => {
                let value = self.fact(args[1]);
                let arrays = context.candidates(&first).iter();
                let mut components = arrays.filter_map(|&it| context.program.classes[it].component);
                let is_from_same_array = matches!(self.origin(args[1]),
                    Some((Op::Load(Place::Element(_)), at)) if at[0] == args[0]);
                args[1] == Value::Null
                    || is_from_same_array
                    || components.all(|it| context.is_instance(&value, it) == Some(true))
            }
        }
    }

    /// Whether doing it again with the same arguments changes nothing.
    fn is_repeatable(&self, op: Op) -> bool {
        match op {
            Op::Check(_) | Op::Initialize(_) => true,
            Op::Load(Place::Static(field)) => {
                self.context.statics.settled(field, self.method).is_some()
            }
            _ => op.is_pure(),
        }
    }

    fn is_repeated(&mut self, inst: &Inst) -> bool {
        let key = (inst.op, inst.args.clone());
        let earlier = self.computed.get(&key).copied().filter(|it| self.holds_here(it.0));
        match (earlier, inst.result) {
            (Some((_, value)), Some(result)) => self.replacements[result] = value.map(Value::Var),
            (Some(_), None) => {}
            (None, _) => drop(self.computed.insert(key, (self.block, inst.result))),
        }
        earlier.is_some()
    }

    fn result_fact(&mut self, inst: &Inst) -> Fact {
        let context = self.context;
        let (program, support) = (context.program, &context.world.support);
        let first = inst.args.first().map_or_else(Fact::default, |&arg| self.fact(arg));
        let declared_result = |method: MethodId| {
            context.declared(descriptor::result(&program.methods[method].descriptor))
        };
        let length = first.range.given(Condition::Equal, Range::NATURAL).unwrap_or(Range::NATURAL);
        match inst.op {
            Op::Binary(operator) | Op::Exact(operator) => {
                Fact::within(self.exact_range(operator, &inst.args).unwrap_or_default())
            }
            Op::Convert(to) => Fact::within(Range::of(to)),
            Op::InstanceOf(_) => Fact::within(Range::of(Storage::Boolean)),
            Op::Length => Fact::within(length),
            Op::Load(Place::Element(Storage::Reference)) => {
                context.instance_of(first.class.and_then(|it| program.classes[it].component))
            }
            Op::Load(Place::Element(storage)) => Fact::within(Range::of(storage)),
            Op::Load(Place::Field(id))
                if let [Value::Text(text)] = inst.args[..]
                    && id == support.string_value =>
            {
                let range = Range::only(program.texts[text].len() as i64);
                Fact { range, ..Fact::exactly(support.chars) }
            }
            Op::Load(Place::Static(id) | Place::Field(id)) => {
                let field = &program.fields[id];
                let declared =
                    Fact { range: Range::of(field.storage), ..context.declared(&field.descriptor) };
                better(context.statics.settled(id, self.method), declared)
            }
            Op::New(class) => Fact { range: length, ..Fact::exactly(class) },
            Op::Call(callee) => {
                better(context.summaries[callee].and_then(|it| it.result), declared_result(callee))
            }
            Op::Dispatch(selector) => declared_result(program.selectors[selector].method),
            Op::Caught => Fact { is_not_null: true, ..Fact::default() },
            _ => Fact::default(),
        }
    }

    fn note_effects(&mut self, inst: &Inst) {
        match (inst.op, &inst.args[..], inst.result) {
            (Op::Check(Check::NotNull), &[it], _) => {
                self.assume(Condition::NotEqual, [it, Value::Null])
            }
            (Op::Check(Check::Index), &[index, length], _) => {
                self.assume(Condition::AtLeast, [index, Value::Int(0)]);
                self.assume(Condition::Less, [index, length]);
            }
            (Op::Check(Check::Cast(class)), &[object], _) => self.assume_class(object, class),
            (Op::New(_), &[length, ..], _) => {
                self.assume(Condition::AtLeast, [length, Value::Int(0)])
            }
            (Op::Load(place), at, Some(result)) => {
                self.memory.remember(place, at, Value::Var(result))
            }
            (Op::Store(place), &[ref at @ .., value], _) => self.store(place, at, value),
            (op, ..) if op.clobbers_memory() => self.memory = Memory::default(),
            _ => {}
        }
    }

    fn store(&mut self, place: Place, at: &[Value], value: Value) {
        let origins = &self.origins;
        let is_new =
            |it: Value| it.var().is_some_and(|it| matches!(origins[it], Some((Op::New(_), _))));
        self.memory.forget(place, |other| match (at, other) {
            (&[_, Value::Int(a)], &[_, Value::Int(b)]) if a != b => false,
            (&[a, ..], &[b, ..]) => a == b || !is_new(a) || !is_new(b),
            _ => true,
        });
        self.memory.remember(place, at, value);
        if let Place::Static(field) = place {
            let fact = self.fact(value);
            self.stores.push((self.block, field, fact));
        }
    }
}

fn better(inferred: Option<Fact>, declared: Fact) -> Fact {
    inferred.map_or(declared, |it| Fact { class: it.class.or(declared.class), ..it })
}

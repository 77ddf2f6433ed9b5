//! Each instruction, apart from those that name a member.

use smallvec::smallvec;

use super::{Lowering, Outcome, holds_booleans};
use crate::{
    descriptor::{self, Kind, Storage},
    error::Failure,
    ir::{Binary, Check, Condition, Exit, ExitKind, Op, Place, Value},
    read::{Comparand, Instruction as I},
};

impl Lowering<'_, '_> {
    pub(super) fn instruction(&mut self, instruction: &I, position: usize) -> Outcome {
        match *instruction {
            I::Nop => {}
            I::Null => self.frame.stack.push(Value::Null),
            I::Constant(ref constant) => self.frame.stack.push(self.program.constant(constant)),
            I::ClassLiteral(ref name) => {
                self.frame.stack.push(Value::Class(self.program.class(name)?));
            }
            I::Load(local) => self.frame.stack.push(self.local(local)?),
            I::Store(local) => {
                let value = self.pop()?;
                self.frame.locals.insert(local, value);
            }
            I::Increment(local, step) => {
                self.frame.stack.extend([self.local(local)?, Value::Int(step.into())]);
                self.binary(Binary::Add)?;
                self.instruction(&I::Store(local), position)?;
            }
            I::Pop(words) => drop(self.pop_words(words)?),
            I::Duplicate { words, under } => {
                let (top, below) = (self.pop_words(words)?, self.pop_words(under)?);
                self.frame.stack.extend(top.iter().chain(&below).chain(&top));
            }
            I::Swap => {
                let swapped = [self.pop()?, self.pop()?];
                self.frame.stack.extend(swapped);
            }

            I::Binary(operator) => self.binary(operator)?,
            I::Negate => {
                let (value, kind) = self.pop_number()?;
                self.push(kind, Op::Negate, &[value]);
            }
            I::Convert(to) => {
                let (value, _) = self.pop_number()?;
                self.push(to.kind(), Op::Convert(to), &[value]);
            }
            I::Compare { unordered } => {
                let (b, kind) = self.pop_number()?;
                let a = self.pop_kind(kind)?;
                self.push(Kind::Int, Op::Compare { unordered }, &[a, b]);
            }

            I::If(condition, with, target) => {
                self.branch(condition, with, [target, position + 1])?
            }
            I::Goto(target) => self.jump(target)?,
            I::Switch { ref cases, default } => self.switch(cases, default)?,
            I::Return => self.leave()?,
            I::Throw => {
                let exception = self.pop_object()?;
                self.end(Exit::leave(ExitKind::Throw, Some(exception)));
            }

            I::GetStatic(ref member) => self.get(member, true)?,
            I::GetField(ref member) => self.get(member, false)?,
            I::PutStatic(ref member) => self.put(member, true)?,
            I::PutField(ref member) => self.put(member, false)?,
            I::Invoke(invocation, ref member) => self.invoke(invocation, member)?,
            I::New(ref class, dimensions) => self.allocate(class, dimensions.into())?,
            I::Initialize(ref name) => {
                let class = self.program.class(name)?;
                self.initialize(class)?;
            }

            I::GetElement(storage) => {
                let [array, index] = self.pop_element()?;
                self.push(storage.kind(), Op::Load(Place::Element(storage)), &[array, index]);
                self.note_booleans(storage == Storage::Reference && self.is_boolean_array(array));
            }
            I::PutElement(storage) => self.put_element(storage)?,
            I::Length => {
                let array = self.pop_object()?;
                self.push(Kind::Int, Op::Length, &[array]);
            }
            I::Cast(ref name) => {
                let (object, class) = (self.pop_kind(Kind::Reference)?, name.as_str());
                let target = self.program.class_or_stand_in(class)?;
                self.perform(Op::Check(Check::Cast(target)), &[object])?;
                self.frame.stack.push(object);
                self.note_booleans(holds_booleans(class));
            }
            I::InstanceOf(ref name) => {
                let object = self.pop_kind(Kind::Reference)?;
                let class = self.program.class_or_stand_in(name)?;
                self.push(Kind::Int, Op::InstanceOf(class), &[object]);
            }
            I::Monitor => drop(self.pop_object()?),
            I::InvokeDynamic(_) => return Err(Failure::Missing("`invokedynamic`".into())),
            I::Unsupported(ref what) => return Err(Failure::Missing(what.clone())),
        }
        Ok(())
    }

    /// Pops a reference, and checks that it is not null.
    pub(super) fn pop_object(&mut self) -> Outcome<Value> {
        let object = self.pop_kind(Kind::Reference)?;
        self.perform(Op::Check(Check::NotNull), &[object])?;
        Ok(object)
    }

    fn pop_number(&mut self) -> Outcome<(Value, Kind)> {
        let value = self.pop()?;
        let kind = self.body.kind(value);
        self.require(kind != Kind::Reference)?;
        Ok((value, kind))
    }

    /// In the order in which they were pushed.
    fn pop_words(&mut self, mut words: u16) -> Outcome<Vec<Value>> {
        let mut values = Vec::new();
        while words > 0 {
            let value = self.pop()?;
            let size = self.body.kind(value).words();
            self.require(size <= words)?;
            words -= size;
            values.insert(0, value);
        }
        Ok(values)
    }

    /// Pops an array and an index, and checks both.
    fn pop_element(&mut self) -> Outcome<[Value; 2]> {
        let index = self.pop_kind(Kind::Int)?;
        let array = self.pop_object()?;
        let length = self.compute(Kind::Int, Op::Length, &[array]);
        self.perform(Op::Check(Check::Index), &[index, length])?;
        Ok([array, index])
    }

    fn put_element(&mut self, storage: Storage) -> Outcome {
        let array = self.frame.stack.iter().nth_back(2).copied().unwrap_or(Value::Null);
        let one_bit = storage == Storage::Byte && self.is_boolean_array(array);
        let value = self.pop_stored(if one_bit { Storage::Boolean } else { storage })?;
        let [array, index] = self.pop_element()?;
        if storage == Storage::Reference {
            self.perform(Op::Check(Check::Element), &[array, value])?;
        }
        self.perform(Op::Store(Place::Element(storage)), &[array, index, value])
    }

    fn binary(&mut self, operator: Binary) -> Outcome {
        use Binary::{Divide, Remainder, ShiftLeft, ShiftRight, ShiftRightUnsigned};
        let ((b, right), (a, kind)) = (self.pop_number()?, self.pop_number()?);
        let shifts = matches!(operator, ShiftLeft | ShiftRight | ShiftRightUnsigned);
        self.require(right == if shifts { Kind::Int } else { kind })?;
        if matches!(operator, Divide | Remainder) && !kind.is_real() {
            self.perform(Op::Check(Check::Divisor), &[b])?;
        }
        self.push(kind, Op::Binary(operator), &[a, b]);
        Ok(())
    }

    fn branch(&mut self, condition: Condition, with: Comparand, targets: [usize; 2]) -> Outcome {
        let b = match with {
            Comparand::Zero => Value::Int(0),
            Comparand::Null => Value::Null,
            Comparand::Stack => self.pop()?,
        };
        let a = self.pop_kind(self.body.kind(b))?;
        let edges = [self.edge(targets[0])?, self.edge(targets[1])?];
        self.end(Exit::branch(condition, [a, b], edges));
        Ok(())
    }

    fn switch(&mut self, cases: &[(i32, usize)], default: usize) -> Outcome {
        let args = smallvec![self.pop_kind(Kind::Int)?];
        let cases = cases.iter().copied().filter(|&(_, target)| target != default);
        let (keys, targets): (Vec<_>, Vec<_>) = cases.unzip();
        let edges = targets.into_iter().chain([default]).map(|target| self.edge(target));
        let edges = edges.collect::<Outcome<_>>()?;
        self.end(Exit { kind: ExitKind::Switch(keys), args, edges });
        Ok(())
    }

    fn leave(&mut self) -> Outcome {
        let result = descriptor::result(&self.program.methods[self.method].descriptor);
        let storage = (result != "V").then(|| Storage::of(result));
        let value = storage.map(|storage| self.pop_stored(storage)).transpose()?;
        self.end(Exit::leave(ExitKind::Return, value));
        Ok(())
    }

    fn allocate(&mut self, name: &str, dimensions: usize) -> Outcome {
        let class = self.program.class(name)?;
        self.require(name.bytes().take_while(|&byte| byte == b'[').count() >= dimensions)?;
        let lengths = (0..dimensions).map(|_| self.pop_kind(Kind::Int));
        let mut lengths = lengths.collect::<Outcome<Vec<_>>>()?;
        lengths.reverse();
        self.initialize(class)?;
        self.push_typed(&descriptor::of_class(name), Op::New(class), &lengths)
    }
}

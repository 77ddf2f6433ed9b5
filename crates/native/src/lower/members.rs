//! Field accesses and calls.

use pasjvm_classfile::Access;

use super::{Lowering, Outcome};
use crate::{
    descriptor::{self, OBJECT, Storage},
    error::Failure,
    ir::{Op, Place, Value},
    natives::{self, Native},
    program::{ClassId, MethodId, Selector},
    read::{Invocation, Member},
    support::{ENUM_VALUES, GENERATED},
};

impl Lowering<'_, '_> {
    pub(super) fn initialize(&mut self, class: ClassId) -> Outcome {
        let classes = self.program.initializers(class);
        classes.into_iter().try_for_each(|class| self.perform(Op::Initialize(class), &[]))
    }

    pub(super) fn get(&mut self, member: &Member, is_static: bool) -> Outcome {
        let (place, args) = self.place(member, is_static)?;
        self.push_typed(&member.descriptor, Op::Load(place), &args)
    }

    pub(super) fn put(&mut self, member: &Member, is_static: bool) -> Outcome {
        let value = self.pop_stored(Storage::of(&member.descriptor))?;
        let (place, mut args) = self.place(member, is_static)?;
        args.push(value);
        self.perform(Op::Store(place), &args)
    }

    fn place(&mut self, member: &Member, is_static: bool) -> Outcome<(Place, Vec<Value>)> {
        let field = self.program.field(member, is_static)?;
        if is_static {
            self.initialize(self.program.fields[field].class)?;
            Ok((Place::Static(field), Vec::new()))
        } else {
            Ok((Place::Field(field), vec![self.pop_object()?]))
        }
    }

    pub(super) fn invoke(&mut self, invocation: Invocation, member: &Member) -> Outcome {
        let parameters: Vec<_> = descriptor::parameters(&member.descriptor).collect();
        let args = parameters.iter().rev().map(|it| self.pop_kind(Storage::of(it).kind()));
        let mut args = args.collect::<Outcome<Vec<_>>>()?;
        if invocation != Invocation::Static {
            args.push(self.pop_object()?);
        }
        args.reverse();
        match self.callee(invocation, member)? {
            Some(op) => self.push_typed(descriptor::result(&member.descriptor), op, &args),
            None => Ok(()),
        }
    }

    /// `None` if the call does nothing.
    fn callee(&mut self, invocation: Invocation, member: &Member) -> Outcome<Option<Op>> {
        let native = |descriptor| {
            let native = Native::find(&member.name, descriptor);
            native.map(Op::Native).ok_or_else(|| Failure::Missing(member.to_string()))
        };
        let named = (member.class.as_str(), member.name.as_str());
        let op = if let Some(redirect) = self.program.redirects.iter().find(|it| it.from == named) {
            let descriptor = match invocation {
                Invocation::Static => member.descriptor.clone(),
                _ => descriptor::with_receiver(&member.class, &member.descriptor),
            };
            self.call(Invocation::Static, &Member::new(redirect.to.0, redirect.to.1, &descriptor))?
        } else if named == (OBJECT, "<init>") {
            return Ok(None);
        } else if named == (natives::CLASS, ENUM_VALUES.0) {
            self.call(invocation, &Member::new(GENERATED, ENUM_VALUES.0, ENUM_VALUES.1))?
        } else if member.class == natives::CLASS && invocation == Invocation::Static {
            native(&member.descriptor)?
        } else if member.class.starts_with('[') && member.name == "clone" {
            native(&descriptor::with_receiver(OBJECT, &member.descriptor))?
        } else {
            self.call(invocation, member)?
        };
        Ok(Some(op))
    }

    fn call(&mut self, invocation: Invocation, member: &Member) -> Outcome<Op> {
        let selector = self.program.method(member, invocation == Invocation::Static)?;
        let method = &self.program.methods[selector.method];
        Ok(match invocation {
            Invocation::Static => {
                self.initialize(method.class)?;
                Op::Call(selector.method)
            }
            _ if method.access.contains(Access::PRIVATE) || method.name == "<init>" => {
                Op::Call(selector.method)
            }
            Invocation::Special => Op::Call(self.super_method(selector)),
            Invocation::Virtual => Op::Dispatch(self.program.selectors.intern(selector)),
        })
    }

    /// A call that names any superclass starts its search at the direct one.
    fn super_method(&self, selector: Selector) -> MethodId {
        let own = self.program.methods[self.method].class;
        let mut above = self.program.lineage(own).skip(1).peekable();
        match above.peek().copied() {
            Some(parent) if above.any(|class| class == selector.receiver) => {
                self.program.select(parent, selector.method)
            }
            _ => selector.method,
        }
    }
}

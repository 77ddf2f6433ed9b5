//! Copies of a recursive routine for the fields that it passes to itself as `var`.
//!
//! `Insert(Node.Left, Key)` calls a copy that is given `Node` in place of a reference. The JIT
//! compiler removes references only where it inlines, which it cannot do all the way down.

use pasjvm_abi::{self as abi, Invocation, Origin, Passing};
use pasjvm_hir::{Def, body::Target};
use smol_str::format_smolstr;

use super::{Lowering, Role};
use crate::ir::{Dispatch, Expr, MethodRef, Selector, Type};

/// Keeps the code linear in the size of the source.
const MAX_COPIES: usize = 4;

/// The copy in which the JVM parameter at `position` is the owner of `field`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct FieldCopy {
    pub(super) position: usize,
    pub(super) field: Def,
    pub(super) method: MethodRef,
}

impl Lowering<'_, '_> {
    /// Calls a copy if one fits, and else gives the arguments back.
    pub(super) fn call_copy(&self, target: Target, mut args: Vec<Expr>) -> Result<Expr, Vec<Expr>> {
        let db = self.db;
        let Role::Method { copies, .. } = self.role else { return Err(args) };
        if target.routine != self.routine.def
            || target.is_virtual && self.info().is_some_and(|info| info.is_virtual)
            || self.header.invocation != Invocation::Static
            || self.body.routines.len() > 1
        {
            return Err(args);
        }
        let found = args.iter().enumerate().find_map(|(position, arg)| {
            let Expr::New(constructor, owner) = arg else { return None };
            let Origin::MemberRef(field) = constructor.class(db).origin(db) else { return None };
            Some((self.field_copy(position, field), owner.first()?.clone()))
        });
        let Some((copy, owner)) = found else { return Err(args) };
        let mut copies = copies.borrow_mut();
        if !copies.contains(&copy) {
            if copies.len() == MAX_COPIES {
                return Err(args);
            }
            copies.push(copy);
        }
        args[copy.position] = owner;
        Ok(self.invoke(Dispatch::Static, copy.method, args))
    }

    fn field_copy(&self, position: usize, field: Def) -> FieldCopy {
        let db = self.db;
        let original = abi::method(db, self.routine.def).method.selector(db);
        let mut params = original.params(db).clone();
        params[position] = Type::class(abi::host_class(db, field));
        let name = format_smolstr!("{}$${position}${}", original.name(db), field.spelling(db));
        let selector = Selector::new(db, name, params, original.result(db));
        FieldCopy { position, field, method: MethodRef::new(db, self.class, selector) }
    }

    /// The field that a parameter stands for, if this is a copy for one at its position.
    pub(super) fn bound_field(&self, passing: Passing, position: Option<usize>) -> Option<Def> {
        let (Role::Method { copy: Some(copy), .. }, Passing::Ref(_)) = (self.role, passing) else {
            return None;
        };
        (Some(copy.position) == position).then_some(copy.field)
    }
}

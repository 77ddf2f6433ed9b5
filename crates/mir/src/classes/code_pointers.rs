//! The classes of code pointers: an abstract one per way of calling, and one below it per routine.

use pasjvm_abi::{self as abi, Invocation, Passing, TargetKind};
use pasjvm_db::Db;
use pasjvm_hir::{self as hir, Def, Ty};
use smol_str::SmolStr;

use super::Members;
use crate::{
    build::{At, Builder, Place},
    class::Access,
    ir::{Dispatch, Expr, MethodRef, Selector, Type},
};

/// The virtual method that gives the code pointer of a virtual method's override. There is none
/// where Java may override it, so such a code pointer dispatches at each call instead.
pub(crate) fn code_getter(db: &dyn Db, routine: Def) -> Option<MethodRef> {
    let abi::Method { method, invocation } = abi::method(db, routine);
    let class = match invocation {
        _ if abi::answers_to_java(db, routine) || pasjvm_db::options(db).java_api => return None,
        Invocation::Instance => method.class(db),
        Invocation::Static => abi::meta_method(db, routine)?.class(db),
        Invocation::Interface | Invocation::Constructor => return None,
    };
    Some(MethodRef::new(db, class, getter_selector(db, abi::first_declaration(db, routine))))
}

#[salsa::tracked(returns(copy))]
fn getter_selector(db: &dyn Db, first: Def) -> Selector {
    let name = abi::target_class(db, first, TargetKind::Direct).name(db).replace('/', "$");
    Selector::new(db, SmolStr::new(name), Vec::new(), Type::class(abi::known(db).object))
}

impl Members<'_, '_> {
    pub(super) fn code_getter(&mut self, routine: Def) {
        if let Some(getter) =
            code_getter(self.db, routine).filter(|getter| getter.class(self.db) == self.class)
        {
            self.virtual_method(getter.selector(self.db), |b, _| {
                b.code_pointer(routine, TargetKind::Direct)
            });
        }
    }

    pub(super) fn code_class(&mut self, invoke: Selector) {
        self.constructor(Vec::new(), |_, _| {});
        self.abstract_method(invoke);
    }

    fn code_pointer(&mut self, invoke: Selector, build: impl FnOnce(&Builder, &[Expr]) -> Expr) {
        self.shape.access |= Access::FINAL;
        self.shape.parent = abi::code_class(self.db, invoke);
        self.singleton(Type::class(self.shape.parent), |_, made| made);
        self.virtual_method(invoke, |b, params| build(b, &params[1..]));
    }

    pub(super) fn forwarder(&mut self, plain: Selector) {
        let db = self.db;
        let params = [&[Type::class(abi::known(db).object)], plain.params(db).as_slice()].concat();
        self.code_pointer(self.selector(plain.name(db), params, plain.result(db)), |b, args| {
            let invoke = MethodRef::new(db, abi::code_class(db, plain), plain);
            b.invoke(Dispatch::Virtual, invoke, args.to_vec())
        });
    }

    pub(super) fn target(&mut self, routine: Def, kind: TargetKind) {
        let db = self.db;
        let has_context = kind == TargetKind::Padded || abi::takes_context(db, routine);
        self.code_pointer(abi::code_selector(db, routine, has_context), |b, args| {
            let mut args = args.iter().cloned();
            let context = if has_context { args.next() } else { None };
            let context = context.filter(|_| kind != TargetKind::Padded);
            let mut passed = context.map_or(Vec::new(), |it| typed_context(b, routine, it));
            passed.extend(typed_arguments(b, routine, args));
            b.call(routine, kind == TargetKind::Virtual, passed)
        });
    }
}

/// A method pointer holds a helper's array as a pointer to it.
fn typed_context(b: &Builder, routine: Def, context: Expr) -> Vec<Expr> {
    match (abi::self_passing(b.db, routine), hir::routine(b.db, routine).self_ty) {
        (Some(passing @ Passing::Span(_)), Some(ty)) => {
            let at = At::Memory { pointer: b.as_ptr(context), offset: Expr::Int(0) };
            b.pass(Place::new(ty, at), passing)
        }
        _ => vec![context],
    }
}

/// The values that a routine takes, from those that a code pointer is called with.
pub(super) fn typed_arguments(
    b: &Builder,
    def: Def,
    mut erased: impl Iterator<Item = Expr>,
) -> Vec<Expr> {
    let mut passed = Vec::new();
    for param in &hir::signature(b.db, def).params {
        let passing = abi::passing(b.db, param.mode, param.ty);
        for (index, (ty, part)) in passing.types(b.db).into_iter().zip(&mut erased).enumerate() {
            let part = if index == 0 { typed_again(b, param.ty, passing, part) } else { part };
            passed.push(b.adapt(part, ty));
        }
    }
    passed
}

/// The caller's procedure type may have had a pointer of another type in this position.
fn typed_again(b: &Builder, ty: Ty, passing: Passing, erased: Expr) -> Expr {
    match (passing, b.repr(ty)) {
        (Passing::Untyped, _) => b.as_ptr(erased),
        (Passing::Value(_), _) if ty.is_pointer() => b.held_as(ty, erased),
        _ => erased,
    }
}

//! Procedure variables. A plain one is a code pointer; the others pair that with what the code is
//! passed first.

use pasjvm_abi::{self as abi, Passing, Repr, TargetKind};
use pasjvm_hir::{
    self as hir, Def, ProcKind, Ty, TyKind,
    body::{ExprId, ExprKind, Target},
};

use super::{Lowering, designators::Intent};
use crate::{
    classes::code_getter,
    ir::{Dispatch, Expr, MethodRef, Type},
};

impl Lowering<'_, '_> {
    /// The declaration of a procedure type, and whether its values are pairs.
    fn procedure(&self, ty: Ty) -> Option<(Def, bool)> {
        match ty.kind {
            TyKind::Procedure(def) => Some((def, def.proc_kind(self.db) != ProcKind::Plain)),
            _ => None,
        }
    }

    fn pair_ty(&self) -> Ty {
        self.known.tmethod.map_or(Ty::ERROR, |def| TyKind::Record(def).into())
    }

    pub(super) fn method_pointer(&self, code: Expr, data: Expr) -> Expr {
        let pair = self.spill(self.new_value(self.pair_ty()));
        self.put(pair.clone(), self.rt_field("TMethod", "Code"), code);
        self.put(pair.clone(), self.rt_field("TMethod", "Data"), data);
        pair
    }

    pub(super) fn routine_value(&self, ty: Ty, target: Target) -> Expr {
        let (db, routine) = (self.db, target.routine);
        let is_pair = self.procedure(ty).is_some_and(|(_, is_pair)| is_pair);
        let mut context = match (abi::self_passing(db, routine), target.receiver) {
            _ if !is_pair => None,
            (Some(Passing::Span(_)), Some(array)) => {
                Some(self.address(self.place(array, Intent::Write)))
            }
            _ => self.context(target).into_iter().next(),
        };
        let code = match (target.is_virtual && hir::routine(db, routine).is_virtual, &mut context) {
            (true, Some(receiver)) => match code_getter(db, routine) {
                Some(getter) => {
                    *receiver = self.spill(receiver.clone());
                    self.invoke(Dispatch::Virtual, getter, [receiver.clone()])
                }
                None => self.code_pointer(abi::first_declaration(db, routine), TargetKind::Virtual),
            },
            (_, None) if is_pair => self.code_pointer(routine, TargetKind::Padded),
            _ => self.code_pointer(routine, TargetKind::Direct),
        };
        if !is_pair {
            return self.held_as(ty, code);
        }
        let context = context.unwrap_or(self.null());
        let is_owned = target.receiver.is_none_or(|receiver| self.is_counted(self.ty(receiver)));
        self.pair(ty, code, context, is_owned)
    }

    /// A method pointer, or a closure, which may keep its data alive.
    fn pair(&self, ty: Ty, code: Expr, data: Expr, is_owned: bool) -> Expr {
        match self.repr(ty) {
            Repr::Reference => self.rt("fpcNewClosure", [code, data, Expr::Int(is_owned.into())]),
            _ => self.method_pointer(code, data),
        }
    }

    /// The code and the data of a method pointer or a closure.
    fn halves(&self, id: ExprId) -> [Expr; 2] {
        let class =
            if self.repr(self.ty(id)) == Repr::Reference { "FpcClosure" } else { "TMethod" };
        let pair = self.spill(self.value(id));
        ["Code", "Data"].map(|name| pair.clone().field(self.rt_field(class, name)))
    }

    /// The code of a method pointer or a nested procedure variable.
    pub(super) fn code_of(&self, id: ExprId) -> Expr {
        if let ExprKind::Const(_) = self.kind(id) {
            return self.null();
        }
        self.scoped(|| {
            self.get_field(self.place(id, Intent::Read), self.rt_field("TMethod", "Code"))
        })
    }

    pub(super) fn convert_procedure(&self, operand: ExprId, to: Ty) -> Expr {
        let (db, from) = (self.db, self.ty(operand));
        let is_closure = |def: Def| def.proc_kind(db) == ProcKind::Reference;
        match (self.procedure(from), self.procedure(to)) {
            (Some((source, true)), Some((target, true)))
                if is_closure(target) != is_closure(source) =>
            {
                let [code, data] = self.halves(operand);
                self.pair(to, code, data, false)
            }
            (Some((_, true)), Some((_, true))) => self.value(operand),
            (Some((source, true)), _) if !is_closure(source) => {
                self.held_as(to, self.code_of(operand))
            }
            (Some((source, false)), Some((target, true))) => {
                let class = abi::code_class(db, abi::code_selector(db, source, true));
                let forwarder = abi::forwarder_class(db, abi::code_selector(db, source, false));
                let code = self.spill(self.value(operand));
                let pair = self.scoped(|| {
                    self.pair(
                        to,
                        self.singleton(forwarder, Type::class(class)),
                        code.clone(),
                        false,
                    )
                });
                let empty = self.new_value(TyKind::Procedure(target).into());
                code.equals(self.null()).choose(self.jvm_type(to), empty, pair)
            }
            _ => self.held_as(to, self.value(operand)),
        }
    }

    pub(super) fn call_value(&self, ty: Ty, callee: ExprId, args: &[ExprId]) -> Expr {
        let db = self.db;
        let Some((def, is_pair)) = self.procedure(self.ty(callee)) else {
            return self.unsupported(format!("a call of {}", self.describe(self.ty(callee))));
        };
        let mut passed =
            if is_pair { self.halves(callee).into() } else { vec![self.value(callee)] };
        passed.extend(self.arguments(def, args));
        let invoke = abi::code_selector(db, def, is_pair);
        let result = self.invoke(
            Dispatch::Virtual,
            MethodRef::new(db, abi::code_class(db, invoke), invoke),
            passed,
        );
        if ty.kind == TyKind::Void { result } else { self.unerase(ty, result) }
    }
}

//! Procedure variables. A plain one is a code pointer; the others pair that with what the code is
//! passed first.

use pasjvm_abi::{self as abi, TargetKind};
use pasjvm_hir::{
    self as hir, Def, ProcKind, Ty, TyKind,
    body::{ExprId, ExprKind, Target},
};

use super::{Lowering, designators::Intent};
use crate::{
    build::{At, Place},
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
        let takes_context = abi::takes_context(db, routine);
        let kind = match target.is_virtual && hir::routine(db, routine).is_virtual {
            true => TargetKind::Virtual,
            false if is_pair && !takes_context => TargetKind::Padded,
            false => TargetKind::Direct,
        };
        // Overrides share a code pointer, so that method pointers to them compare equal.
        let named =
            if kind == TargetKind::Virtual { abi::first_declaration(db, routine) } else { routine };
        let class = abi::code_class(db, abi::code_selector(db, named, is_pair || takes_context));
        let code = self.singleton(abi::target_class(db, named, kind), Type::class(class));
        if !is_pair {
            return self.held_as(ty, code);
        }
        self.method_pointer(code, self.context(target).into_iter().next().unwrap_or(self.null()))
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
                if is_closure(target) && !is_closure(source) =>
            {
                self.duplicate(self.pair_ty(), self.value(operand))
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
                    self.method_pointer(self.singleton(forwarder, Type::class(class)), code.clone())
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
        let mut passed = vec![self.value(callee)];
        if is_pair {
            let pair = Place::new(self.pair_ty(), At::Value(self.spill(passed.remove(0))));
            passed.extend(
                ["Code", "Data"]
                    .map(|name| self.get_field(pair.clone(), self.rt_field("TMethod", name))),
            );
        }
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

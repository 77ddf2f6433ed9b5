//! `New` and `Dispose`, and `GetMem` and its kin where the type of the storage is known.

use pasjvm_abi::Repr;
use pasjvm_hir::{
    Def, Ty, TyKind,
    body::{Callee, ExprId, ExprKind},
};

use super::{Lowering, designators::Intent};
use crate::{build::NOTHING, ir::Expr};

impl Lowering<'_, '_> {
    pub(super) fn allocate(&self, pointer_ty: Ty) -> Expr {
        let target = pointer_ty.pointee(self.db).unwrap_or(Ty::UNTYPED);
        if self.repr(target) == Repr::None {
            return self.rt("fpcAllocate", [Expr::Int(0), self.null()]);
        }
        let variable = self.new_variable(target);
        self.initialize(variable.clone());
        self.held_as(pointer_ty, self.pointer(variable))
    }

    pub(super) fn dispose(&self, id: ExprId) {
        let pointer = self.spill(self.value(id));
        let target = self.pointee(self.ty(id), pointer.clone(), Expr::Int(0));
        if self.is_counted(target.ty) {
            self.push_if(pointer.clone().differs(self.null()), || self.release(self.load(target)));
        }
        self.run(self.rt("fpcDispose", [pointer]));
    }

    pub(super) fn is_system_routine(&self, routine: Def, name: &str) -> bool {
        routine.spelling(self.db) == name
            && routine.file(self.db) == pasjvm_db::system_unit(self.db)
    }

    /// The model of what storage for a pointer of this type is an array of.
    fn storage_model(&self, pointer_ty: Ty) -> Option<Expr> {
        let target = pointer_ty.pointee(self.db)?;
        let element = match (target.kind, self.repr(target)) {
            (TyKind::Array(_), Repr::Array { element, .. }) => element,
            (_, Repr::None) => return None,
            _ => target,
        };
        // Such a record ends in an array that is never allocated whole.
        (self.size_of(element) <= 1 << 16).then(|| self.model(element))
    }

    /// `P := GetMem(Size)`.
    pub(super) fn typed_allocation(&self, call: ExprId, to: Ty) -> Option<Expr> {
        let ExprKind::Call(Callee::Routine(target), args) = self.kind(call) else { return None };
        let &[size] = args.as_slice() else { return None };
        let allocates =
            ["GetMem", "AllocMem"].iter().any(|name| self.is_system_routine(target.routine, name));
        let model = allocates.then(|| self.storage_model(to))??;
        Some(self.held_as(to, self.rt("fpcAllocate", [self.value(size), model])))
    }

    /// `GetMem(P, Size)` or `ReallocMem(P, Size)`.
    pub(super) fn typed_reallocation(&self, routine: Def, args: &[ExprId]) -> Option<Expr> {
        let &[pointer, size] = args else { return None };
        let ExprKind::Reinterpret(variable) = *self.kind(pointer) else { return None };
        let keeps_content = self.is_system_routine(routine, "ReallocMem");
        let ty = self.ty(variable);
        let model = (keeps_content || self.is_system_routine(routine, "GetMem"))
            .then(|| self.storage_model(ty))??;
        let size = self.spill(self.value(size));
        let variable = self.pin(self.place(variable, Intent::Write));
        let storage = match keeps_content {
            true => self.rt("fpcReallocate", [self.load(variable.clone()), size, model]),
            false => self.rt("fpcAllocate", [size, model]),
        };
        self.store(variable.clone(), self.held_as(ty, storage));
        Some(if keeps_content { self.load(variable) } else { NOTHING })
    }
}

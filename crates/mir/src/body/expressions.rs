//! The value of each kind of expression, and constants.

use pasjvm_hir::{
    TyKind,
    body::{BinaryOp, ExprId, ExprKind},
};

use super::{Lowering, designators::Intent};
use crate::{build::NOTHING, ir::Expr};

impl Lowering<'_, '_> {
    /// An expression that carries all the statements it needs.
    pub(super) fn value(&self, id: ExprId) -> Expr {
        let outer = self.loc.get();
        self.loc.set(self.own_loc(self.expr(id).loc).or(outer));
        let value = self.scoped(|| self.compute(id));
        self.loc.set(outer);
        value
    }

    fn compute(&self, id: ExprId) -> Expr {
        let ty = self.ty(id);
        match self.kind(id) {
            ExprKind::Error => self.unsupported("code with errors"),
            ExprKind::Local(_)
            | ExprKind::Global(_)
            | ExprKind::Field(..)
            | ExprKind::Index(..)
            | ExprKind::Deref(_)
            | ExprKind::Reinterpret(_) => self.load(self.place(id, Intent::Read)),
            ExprKind::Const(value) => self.constant_value(ty, value),
            ExprKind::Zero => self.new_value(ty),
            ExprKind::Binary(..) | ExprKind::SetOf { .. } | ExprKind::Convert(_)
                if matches!(ty.kind, TyKind::Set(_)) && self.is_set_operation(id) =>
            {
                self.set_value(id)
            }
            ExprKind::SetOf { .. } => self.unsupported("this set"),
            ExprKind::Convert(operand) => self.conversion(id, *operand),
            ExprKind::AddressOf(place) => {
                self.held_as(ty, self.pointer(self.place(*place, Intent::Address)))
            }
            ExprKind::Unary(op, operand) => self.unary(id, *op, *operand),
            ExprKind::Binary(BinaryOp::Add, left, right)
                if matches!(ty.kind, TyKind::DynArray(_)) =>
            {
                self.joined_arrays(*left, *right)
            }
            ExprKind::Binary(op, left, right) => self.binary(id, *op, *left, *right),
            ExprKind::Compare(comparison, left, right) => {
                self.comparison(*comparison, *left, *right)
            }
            ExprKind::Concat(parts) => self.concatenation(ty, parts),
            ExprKind::In(member, set) => self.membership(*member, *set),
            ExprKind::ArrayOf(elements) if !matches!(ty.kind, TyKind::Array(_)) => {
                self.array_of(ty, elements)
            }
            ExprKind::ArrayOf(_) | ExprKind::RecordOf(_) => {
                let made = self.new_variable(ty);
                self.fill(made.clone(), id);
                self.load(made)
            }
            ExprKind::Slice { .. } => self.unsupported("a slice that is not an argument"),
            ExprKind::Class(class) => self.class_reference(*class),
            ExprKind::Is(operand, test) => self.is(*operand, *test),
            ExprKind::As(..) | ExprKind::Call(..) => self.held(ty, self.produce(id)),
            ExprKind::Routine(target) => self.routine_value(ty, *target),
            ExprKind::Intrinsic(intrinsic, args) => self.intrinsic(id, *intrinsic, args),
            ExprKind::Block(statements, last) => {
                self.statements(statements);
                last.map_or(NOTHING, |last| self.value(last))
            }
        }
    }
}

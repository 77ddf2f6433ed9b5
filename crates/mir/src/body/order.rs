//! The order in which calls run among other operands. The language leaves it open, but programs
//! that draw random numbers or read tokens show it, so it is that of Free Pascal.

use pasjvm_hir::{
    body::{ExprId, ExprKind},
    walk::Child,
};

use super::{Lowering, designators::Intent};
use crate::{build::NOTHING, ir::Expr};

impl Lowering<'_, '_> {
    /// What `lower` gives, and whether that holds a call.
    pub(super) fn noting_calls<T>(&self, lower: impl FnOnce() -> T) -> (T, bool) {
        let before = self.calls.get();
        (lower(), self.calls.get() != before)
    }

    /// A value that is computed at once if it holds a call, which could move the place it goes to.
    pub(super) fn value_before_place(&self, id: ExprId) -> Expr {
        match self.noting_calls(|| self.value(id)) {
            (value, true) => self.spill(value),
            (value, false) => value,
        }
    }

    /// An index. It runs before what it indexes is found, unless that takes a call too.
    pub(super) fn index_value(&self, whole: ExprId, index: ExprId) -> Expr {
        match self.noting_calls(|| self.value(index)) {
            (value, true) if !self.holds_call(whole) => self.spill(value),
            (value, _) => value,
        }
    }

    fn holds_call(&self, id: ExprId) -> bool {
        let mut found = matches!(self.kind(id), ExprKind::Call(..));
        self.kind(id).for_each_child(|child| {
            found = found || matches!(child, Child::Expr(inner) if self.holds_call(inner));
        });
        found
    }

    /// Operands of what is a routine natively: those with calls run first, from right to left.
    pub(super) fn as_arguments<const N: usize>(&self, operands: [ExprId; N]) -> [Expr; N] {
        let mut values = operands.map(|id| self.noting_calls(|| self.value(id)));
        for (value, _) in values.iter_mut().rev().filter(|(_, has_call)| *has_call) {
            *value = self.spill(std::mem::replace(value, NOTHING));
        }
        values.map(|(value, _)| value)
    }

    /// Both operands. A call on the right runs after the left is computed; but a variable there is
    /// only found before the call, and is read after it.
    pub(super) fn operands(&self, left: ExprId, right: ExprId) -> (Expr, Expr) {
        let (second, has_call) = self.noting_calls(|| self.value(right));
        if !has_call {
            return (self.value(left), second);
        }
        if self.ty(left).is_string()
            || self.is_real_arithmetic(right) && !self.is_real_arithmetic(left)
        {
            let second = self.spill(second);
            return (self.value(left), second);
        }
        if let ExprKind::Field(..) | ExprKind::Index(..) | ExprKind::Deref(_) = self.kind(left) {
            let variable = self.fix(self.place(left, Intent::Read));
            let second = self.spill(second);
            return (self.load(variable), second);
        }
        match self.noting_calls(|| self.value(left)) {
            (first, false) if !first.is_atom() && self.waits_for_call(left) => {
                (first, self.spill(second))
            }
            (first, _) => (first, second),
        }
    }

    fn is_real_arithmetic(&self, id: ExprId) -> bool {
        matches!(self.kind(id), ExprKind::Binary(..)) && self.ty(id).is_real()
    }

    /// Whether a left operand takes no computing, or is arithmetic that Free Pascal puts off.
    fn waits_for_call(&self, id: ExprId) -> bool {
        let ty = self.ty(id);
        match *self.kind(id) {
            ExprKind::Convert(inner) | ExprKind::Reinterpret(inner) => {
                let from = self.ty(inner);
                self.size_of(from) == self.size_of(ty)
                    && from.is_real() == ty.is_real()
                    && self.waits_for_call(inner)
            }
            ExprKind::Local(_)
            | ExprKind::Global(_)
            | ExprKind::Field(..)
            | ExprKind::Index(..)
            | ExprKind::Deref(_) => true,
            _ => self.is_real_arithmetic(id),
        }
    }
}

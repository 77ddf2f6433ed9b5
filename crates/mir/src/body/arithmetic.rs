//! Operators on numbers, Booleans and pointers.

use pasjvm_hir::{
    BoolKind, IntKind, RealKind, Ty, TyKind,
    body::{BinaryOp, ExprId, UnaryOp},
};
use pasjvm_syntax::Flags;

use super::Lowering;
use crate::ir::{self, Expr, Type};

impl Lowering<'_, '_> {
    pub(super) fn unary(&self, id: ExprId, op: UnaryOp, operand: ExprId) -> Expr {
        let (ty, value) = (self.ty(id), self.value(operand));
        let is_long = self.is_long(ty);
        match (op, ty.kind) {
            (UnaryOp::Negate, TyKind::Int(kind @ (IntKind::I32 | IntKind::I64)))
                if self.checks_overflow(id) =>
            {
                self.checked(BinaryOp::Subtract, kind, Expr::integer(0, is_long), value)
            }
            (UnaryOp::Negate, _) => Expr::Negate(Box::new(value)),
            (UnaryOp::Not, TyKind::Bool(_)) => self.boolean_of(ty, self.truth(ty, value).negated()),
            (UnaryOp::Not, _) => {
                let (low, high) = ty.storage(self.db).map_or((-1, 0), IntKind::range);
                value.binary(
                    ir::BinaryOp::Xor,
                    Expr::integer(if low < 0 { -1 } else { high }, is_long),
                )
            }
        }
    }

    pub(super) fn checks_overflow(&self, id: ExprId) -> bool {
        self.expr(id).flags.contains(Flags::OVERFLOW_CHECKS)
    }

    /// 0 or 1, for a value of any Boolean type.
    pub(super) fn truth(&self, ty: Ty, value: Expr) -> Expr {
        match ty.kind {
            TyKind::Bool(BoolKind::Boolean) => value,
            _ => value.differs(Expr::integer(0, self.is_long(ty))),
        }
    }

    /// The value of a Boolean type, for 0 or 1.
    pub(super) fn boolean_of(&self, ty: Ty, truth: Expr) -> Expr {
        let value = match ty.kind {
            TyKind::Bool(BoolKind::C(_)) => Expr::Negate(Box::new(truth)),
            _ => truth,
        };
        if self.is_long(ty) { value.convert(Type::LONG) } else { value }
    }

    pub(super) fn binary(&self, id: ExprId, op: BinaryOp, left: ExprId, right: ExprId) -> Expr {
        let (ty, left_ty, right_ty) = (self.ty(id), self.ty(left), self.ty(right));
        if ty.is_boolean() {
            let [left, right] = [left, right].map(|operand| self.truth(ty, self.value(operand)));
            let is_complete = self.expr(id).flags.contains(Flags::COMPLETE_BOOLEANS);
            let truth = match op {
                BinaryOp::And if !is_complete => left.and_then(right),
                BinaryOp::Or if !is_complete => left.or_else(right),
                _ => left.binary(plain_op(op), right),
            };
            return self.boolean_of(ty, truth);
        }
        match (op, self.addressed(left).zip(self.addressed(right)), ty.storage(self.db)) {
            (BinaryOp::Subtract, ..) if right_ty.is_pointer() => {
                return self.pointer_difference(left, right);
            }
            (BinaryOp::Subtract, Some((left, right)), Some(kind))
                if kind.is_signed() || !self.checks_overflow(id) =>
            {
                return self.resize(self.distance(left, right), IntKind::I64, kind);
            }
            _ if let Some(low_bits) = self.misalignment(op, left, right) => return low_bits,
            _ => {}
        }
        let (left, right) = self.operands(left, right);
        match (left_ty.kind, op) {
            (TyKind::Pointer(_), BinaryOp::Subtract) => {
                self.advance(ty, left, Expr::Negate(Box::new(right)))
            }
            (TyKind::Pointer(_), _) => self.advance(ty, left, right),
            (TyKind::Real(RealKind::Currency), BinaryOp::Multiply) if right_ty.is_real() => {
                self.rt("fpcMultiplyCurrency", [left, right])
            }
            (TyKind::Int(kind), BinaryOp::Add | BinaryOp::Subtract | BinaryOp::Multiply)
                if self.checks_overflow(id) =>
            {
                self.checked(op, kind, left, right)
            }
            (TyKind::Int(IntKind::U32), BinaryOp::Div | BinaryOp::Mod) => {
                let [left, right] =
                    [left, right].map(|n| self.resize(n, IntKind::U32, IntKind::I64));
                left.binary(plain_op(op), right).convert(Type::INT)
            }
            (TyKind::Int(IntKind::U64), BinaryOp::Div) => self.rt("fpcDivUnsigned", [left, right]),
            (TyKind::Int(IntKind::U64), BinaryOp::Mod) => self.rt("fpcModUnsigned", [left, right]),
            _ => left.binary(plain_op(op), right),
        }
    }

    /// A sum, difference or product that must fit its type.
    pub(super) fn checked(&self, op: BinaryOp, kind: IntKind, left: Expr, right: Expr) -> Expr {
        if kind.bytes() < 8 {
            let [left, right] = [left, right].map(|n| self.resize(n, kind, IntKind::I64));
            return self.within(kind, left.binary(plain_op(op), right));
        }
        let name = match op {
            BinaryOp::Add => "Add",
            BinaryOp::Subtract => "Subtract",
            _ => "Multiply",
        };
        let sign = if kind.is_signed() { "" } else { "Unsigned" };
        self.rt(&format!("fpc{name}{sign}Checked"), [left, right])
    }

    /// A `long` as a narrower integer, which it must fit.
    pub(super) fn within(&self, kind: IntKind, wide: Expr) -> Expr {
        let (low, high) = kind.range();
        self.rt("fpcCheckOverflow", [wide, Expr::integer(low, true), Expr::integer(high, true)])
            .convert(Type::INT)
    }
}

pub(super) fn plain_op(op: BinaryOp) -> ir::BinaryOp {
    match op {
        BinaryOp::Add => ir::BinaryOp::Add,
        BinaryOp::Subtract => ir::BinaryOp::Sub,
        BinaryOp::Multiply => ir::BinaryOp::Mul,
        BinaryOp::Divide | BinaryOp::Div => ir::BinaryOp::Div,
        BinaryOp::Mod => ir::BinaryOp::Rem,
        BinaryOp::And => ir::BinaryOp::And,
        BinaryOp::Or => ir::BinaryOp::Or,
        BinaryOp::Xor => ir::BinaryOp::Xor,
        BinaryOp::Shl => ir::BinaryOp::Shl,
        BinaryOp::Shr => ir::BinaryOp::UnsignedShr,
    }
}

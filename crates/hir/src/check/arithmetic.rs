//! Operators on numbers: the type that FPC computes each in, and their value on constants.

use pasjvm_syntax::ModeSwitches;

use super::{Checker, fold::CURRENCY_SCALE};
use crate::{
    IntKind::{self, I32, I64, U32, U64},
    Loc, RealKind, Ty, TyKind, Value,
    body::{BinaryOp, Comparison, ExprId, ExprKind, UnaryOp},
    codes,
};

/// An integer operand, as far as promotion cares.
#[derive(Clone, Copy)]
struct Integer {
    kind: IntKind,
    constant: Option<i128>,
}

impl Integer {
    fn is_natural(self) -> bool {
        !self.kind.is_signed() || self.constant.is_some_and(|value| value >= 0)
    }
}

/// The type of `a op b` on a 32-bit target.
fn promote(op: BinaryOp, a: Integer, b: Integer) -> IntKind {
    let either = |kind| a.kind == kind || b.kind == kind;
    let (both_natural, same_sign) =
        (a.is_natural() && b.is_natural(), a.kind.is_signed() == b.kind.is_signed());
    let wider = a.kind.max(b.kind);
    match op {
        BinaryOp::Shl | BinaryOp::Shr => {
            IntKind::with_size(a.kind.bytes().max(4), a.kind.is_signed())
        }
        BinaryOp::And if either(U64) => U64,
        BinaryOp::Div | BinaryOp::Mod if either(U64) => {
            if both_natural {
                U64
            } else {
                I64
            }
        }
        _ if either(I64) => I64,
        _ if either(U64) => U64,
        BinaryOp::And if either(U32) => U32,
        BinaryOp::Subtract if either(U32) => I64,
        _ if either(U32) => {
            if both_natural {
                U32
            } else {
                I64
            }
        }
        BinaryOp::And | BinaryOp::Or | BinaryOp::Xor if same_sign => wider,
        BinaryOp::And => IntKind::with_size(
            if wider.is_signed() { wider.bytes() } else { 2 * wider.bytes() },
            true,
        ),
        BinaryOp::Add | BinaryOp::Multiply if same_sign && !wider.is_signed() => U32,
        _ => I32,
    }
}

/// `None` for a division by zero. Constants are computed in 64 bits whatever their types.
fn fold(op: BinaryOp, a: i128, b: i128, kind: IntKind) -> Option<i128> {
    let wide = if kind == U64 { U64 } else { I64 };
    Some(match op {
        BinaryOp::Add => a + b,
        BinaryOp::Subtract => a - b,
        BinaryOp::Multiply => a.saturating_mul(b),
        BinaryOp::Div | BinaryOp::Divide => a.checked_div(b)?,
        BinaryOp::Mod => a.checked_rem(b)?,
        BinaryOp::And => wide.wrap(a & b),
        BinaryOp::Or => wide.wrap(a | b),
        BinaryOp::Xor => wide.wrap(a ^ b),
        BinaryOp::Shl => wide.wrap(a.wrapping_shl(b as u32 & 63)),
        BinaryOp::Shr => wide.wrap(U64.wrap(a) >> (b & 63)),
    })
}

impl Checker<'_> {
    fn integer_operand(&self, expr: ExprId) -> Option<Integer> {
        let TyKind::Int(kind) = self.ty(expr).kind else { return None };
        Some(Integer { kind, constant: self.const_ordinal(expr) })
    }

    pub(super) fn integer_operation(
        &mut self,
        op: BinaryOp,
        lhs: ExprId,
        rhs: ExprId,
        loc: Loc,
    ) -> Option<ExprId> {
        let (a, b) = (self.integer_operand(lhs)?, self.integer_operand(rhs)?);
        let kind = promote(op, a, b);
        let is_iso_mod =
            op == BinaryOp::Mod && self.switches.allows(ModeSwitches::ISO_MOD) && kind.is_signed();
        match (a.constant, b.constant) {
            (_, Some(0)) if matches!(op, BinaryOp::Div | BinaryOp::Mod) => {
                return Some(self.error(codes::DIVISION_BY_ZERO, loc, "division by zero"));
            }
            (Some(x), Some(y)) => {
                let value = if is_iso_mod { x.rem_euclid(y) } else { fold(op, x, y, kind)? };
                let is_bitwise = matches!(
                    op,
                    BinaryOp::And | BinaryOp::Or | BinaryOp::Xor | BinaryOp::Shl | BinaryOp::Shr
                );
                return Some(match is_bitwise && kind.bytes() == 8 {
                    true => self.constant(Value::Int(value), Ty::int(kind), loc),
                    false => self.integer(value, loc),
                });
            }
            _ => {}
        }
        let ty = Ty::int(kind);
        let lhs = self.converted(lhs, ty);
        let rhs = self.converted(
            rhs,
            if matches!(op, BinaryOp::Shl | BinaryOp::Shr) { Ty::LONGINT } else { ty },
        );
        if is_iso_mod {
            return Some(self.iso_modulus(lhs, rhs, loc));
        }
        Some(self.add(ExprKind::Binary(op, lhs, rhs), ty, loc))
    }

    /// ISO's `mod` is never negative: `(a mod b + b) mod b`.
    fn iso_modulus(&mut self, lhs: ExprId, rhs: ExprId, loc: Loc) -> ExprId {
        let mut stmts = Vec::new();
        let (lhs, rhs) = (self.saved(lhs, &mut stmts), self.saved(rhs, &mut stmts));
        let remainder = self.plain_binary(BinaryOp::Mod, lhs, rhs);
        let shifted = self.plain_binary(BinaryOp::Add, remainder, rhs);
        let modulus = self.plain_binary(BinaryOp::Mod, shifted, rhs);
        self.block(stmts, Some(modulus), loc)
    }

    pub(super) fn compare_integers(
        &mut self,
        comparison: Comparison,
        lhs: ExprId,
        rhs: ExprId,
        loc: Loc,
    ) -> Option<ExprId> {
        let (a, b) = (self.integer_operand(lhs)?, self.integer_operand(rhs)?);
        let range = |it: Integer| it.constant.map_or(it.kind.range(), |value| (value, value));
        let (low, high) = (range(a).0.min(range(b).0), range(a).1.max(range(b).1));
        let holding =
            [I32, U32, I64, U64].into_iter().find(|kind| kind.holds(low) && kind.holds(high));
        let kind = holding.unwrap_or(if a.kind == I64 || b.kind == I64 { I64 } else { U64 });
        Some(self.compare_as(comparison, lhs, rhs, Ty::int(kind), loc))
    }

    /// Compares two ordinals or reals in a type that both convert to.
    pub(super) fn compare_as(
        &mut self,
        comparison: Comparison,
        lhs: ExprId,
        rhs: ExprId,
        ty: Ty,
        loc: Loc,
    ) -> ExprId {
        let (lhs, rhs) = (self.converted(lhs, ty), self.converted(rhs, ty));
        match (self.const_value(lhs), self.const_value(rhs)) {
            (Some(Value::Int(a)), Some(Value::Int(b))) => {
                self.boolean(comparison.holds(Some(a.cmp(b))), loc)
            }
            (Some(Value::Real(a)), Some(Value::Real(b))) => {
                self.boolean(comparison.holds(a.get().partial_cmp(&b.get())), loc)
            }
            (Some(Value::Nil), Some(Value::Nil)) => {
                self.boolean(comparison == Comparison::Equal, loc)
            }
            _ => self.add(ExprKind::Compare(comparison, lhs, rhs), Ty::BOOLEAN, loc),
        }
    }

    /// The real type that two numbers meet in.
    pub(super) fn common_real(&self, lhs: ExprId, rhs: ExprId) -> Option<Ty> {
        let kind = |expr| match self.ty(expr).kind {
            TyKind::Real(kind) => Some(Some(kind)),
            TyKind::Int(_) => Some(None),
            _ => None,
        };
        Some(match (kind(lhs)?, kind(rhs)?) {
            (Some(RealKind::Currency), _) | (_, Some(RealKind::Currency)) => Ty::CURRENCY,
            (Some(RealKind::Double), _) | (_, Some(RealKind::Double)) | (None, None) => Ty::DOUBLE,
            _ => Ty::SINGLE,
        })
    }

    pub(super) fn real_operation(
        &mut self,
        op: BinaryOp,
        lhs: ExprId,
        rhs: ExprId,
        loc: Loc,
    ) -> Option<ExprId> {
        let ty = self.common_real(lhs, rhs)?;
        let is_binary_real =
            |expr| matches!(self.ty(expr).kind, TyKind::Real(RealKind::Single | RealKind::Double));
        Some(match op {
            BinaryOp::Divide if ty == Ty::CURRENCY => {
                self.real_operation_in(op, lhs, rhs, Ty::DOUBLE, loc)
            }
            BinaryOp::Multiply
                if ty == Ty::CURRENCY && (is_binary_real(lhs) || is_binary_real(rhs)) =>
            {
                let product = self.real_operation_in(op, lhs, rhs, Ty::DOUBLE, loc);
                self.converted(product, ty)
            }
            BinaryOp::Multiply if ty == Ty::CURRENCY && self.ty(lhs).is_integer() => {
                self.real_operation_in(op, rhs, lhs, ty, loc)
            }
            BinaryOp::Add | BinaryOp::Subtract | BinaryOp::Multiply | BinaryOp::Divide => {
                self.real_operation_in(op, lhs, rhs, ty, loc)
            }
            _ => return None,
        })
    }

    fn real_operation_in(
        &mut self,
        op: BinaryOp,
        lhs: ExprId,
        rhs: ExprId,
        ty: Ty,
        loc: Loc,
    ) -> ExprId {
        let scales = ty == Ty::CURRENCY && op == BinaryOp::Multiply && self.ty(rhs).is_integer();
        let (lhs, rhs) =
            (self.converted(lhs, ty), self.converted(rhs, if scales { Ty::INT64 } else { ty }));
        match (self.const_value(lhs), self.const_value(rhs)) {
            (Some(Value::Real(a)), Some(Value::Real(b))) => {
                let (a, b) = (a.get(), b.get());
                let value = match op {
                    BinaryOp::Add => a + b,
                    BinaryOp::Subtract => a - b,
                    BinaryOp::Multiply => a * b,
                    _ => a / b,
                };
                self.real(value, ty, loc)
            }
            (Some(&Value::Int(a)), Some(&Value::Int(b))) => {
                let divisor = if op == BinaryOp::Multiply && !scales { CURRENCY_SCALE } else { 1 };
                self.constant(
                    Value::Int(I64.wrap(fold(op, a, b, I64).unwrap_or(0) / divisor)),
                    ty,
                    loc,
                )
            }
            _ => self.add(ExprKind::Binary(op, lhs, rhs), ty, loc),
        }
    }

    pub(super) fn negate(&mut self, operand: ExprId, loc: Loc) -> Option<ExprId> {
        let ty = match self.ty(operand).kind {
            TyKind::Int(kind) => Ty::int(IntKind::with_size(kind.bytes().max(4), true)),
            TyKind::Real(_) => self.ty(operand).base(),
            _ => return None,
        };
        Some(match self.const_value(operand) {
            Some(&Value::Int(value)) if ty.is_integer() && !I64.holds(-value) => {
                self.real(-value as f64, Ty::DOUBLE, loc)
            }
            Some(&Value::Int(value)) if ty.is_integer() => self.integer(-value, loc),
            Some(&Value::Int(value)) => self.constant(Value::Int(I64.wrap(-value)), ty, loc),
            Some(Value::Real(value)) => {
                let negated = self.real(-value.get(), ty, loc);
                self.exact_currency
                    .extend(self.exact_currency.get(&operand).map(|it| (negated, -it)));
                negated
            }
            _ => {
                // A `Cardinal` is negated in 64 bits, or the upper half of its range would be lost.
                let ty = if self.ty(operand).kind == Ty::CARDINAL.kind { Ty::INT64 } else { ty };
                let operand = self.converted(operand, ty);
                self.add(ExprKind::Unary(UnaryOp::Negate, operand), ty, loc)
            }
        })
    }

    pub(super) fn complement(&mut self, operand: ExprId, loc: Loc) -> Option<ExprId> {
        let Integer { kind, constant } = self.integer_operand(operand)?;
        Some(match constant {
            Some(value) => {
                let kind = kind.max(I32);
                self.constant(Value::Int(kind.wrap(!value)), Ty::int(kind), loc)
            }
            None => self.add(ExprKind::Unary(UnaryOp::Not, operand), Ty::int(kind), loc),
        })
    }
}

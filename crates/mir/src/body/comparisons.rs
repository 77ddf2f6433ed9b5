//! Comparisons.

use pasjvm_abi::Repr;
use pasjvm_hir::{
    IntKind, Ty, TyKind, Value,
    body::{Comparison, ExprId, ExprKind},
};

use super::Lowering;
use crate::ir::{BinaryOp, CompareOp, Expr};

fn compare_op(comparison: Comparison) -> CompareOp {
    match comparison {
        Comparison::Equal => CompareOp::Eq,
        Comparison::NotEqual => CompareOp::Ne,
        Comparison::Less => CompareOp::Lt,
        Comparison::LessOrEqual => CompareOp::Le,
        Comparison::Greater => CompareOp::Gt,
        Comparison::GreaterOrEqual => CompareOp::Ge,
    }
}

impl Lowering<'_, '_> {
    fn is_narrow(&self, id: ExprId) -> bool {
        self.ty(id).is_integer() && self.size_of(self.ty(id)) < 4
    }

    pub(super) fn comparison(&self, comparison: Comparison, left: ExprId, right: ExprId) -> Expr {
        let (ty, op) = (self.ty(left), compare_op(comparison));
        let is_equality = matches!(op, CompareOp::Eq | CompareOp::Ne);
        let by_sign = |name, (left, right)| self.rt(name, [left, right]).compare(op, Expr::Int(0));
        let by_test = |name, (left, right)| {
            let equal = self.rt(name, [left, right]);
            if op == CompareOp::Eq { equal } else { equal.negated() }
        };
        match (ty.kind, self.repr(ty)) {
            (TyKind::Pointer(_), _) => return self.compare_pointers(op, left, right),
            _ if let Some((left, right)) = self.addressed(left).zip(self.addressed(right)) => {
                return self.distance(left, right).compare(op, Expr::Long(0));
            }
            (TyKind::Set(_), _) => return self.compare_sets(comparison, left, right),
            (TyKind::Procedure(_), Repr::Record(_)) => {
                return self.code_of(left).compare(op, self.code_of(right));
            }
            _ if ty.is_string() && is_equality && self.is_empty_text(right) => {
                return self.length(left).compare(op, Expr::Int(0));
            }
            _ => {}
        }
        let operands = match (self.kind(left), self.kind(right)) {
            // Natively these are compared as they are.
            (&ExprKind::Convert(left), &ExprKind::Convert(right))
                if ty == Ty::LONGINT && self.ty(left) == self.ty(right) && self.is_narrow(left) =>
            {
                self.operands(left, right)
            }
            _ => self.operands(left, right),
        };
        match ty.kind {
            TyKind::Bool(_) => self.truth(ty, operands.0).compare(op, self.truth(ty, operands.1)),
            _ if ty.is_ordinal() => self.compare_ordinals(comparison, ty, operands.0, operands.1),
            TyKind::ShortString(_) | TyKind::OpenString if is_equality => {
                by_test("fpcShortEqual", operands)
            }
            TyKind::ShortString(_) | TyKind::OpenString => by_sign("fpcShortCompare", operands),
            TyKind::AnsiString(_) if is_equality => by_test("fpcAnsiEqual", operands),
            TyKind::AnsiString(_) => by_sign("fpcAnsiCompare", operands),
            TyKind::UnicodeString if is_equality => by_test("fpcUnicodeEqual", operands),
            TyKind::UnicodeString => by_sign("fpcUnicodeCompare", operands),
            // Each use of an array that Java holds wraps the elements anew.
            TyKind::DynArray(_) if is_equality && !operands.1.is_zero() => {
                self.rt("fpcDynData", [operands.0]).compare(op, self.rt("fpcDynData", [operands.1]))
            }
            _ if self.repr(ty) == Repr::Reference && !is_equality => {
                let [left, right] = <[Expr; 2]>::from(operands).map(|pointer| self.as_ptr(pointer));
                self.rt("fpcDistance", [left, Expr::Int(0), right, Expr::Int(0)])
                    .compare(op, Expr::Long(0))
            }
            _ if self.repr(ty).is_aggregate() => {
                self.unsupported(format!("comparing values of {}", self.describe(ty)))
            }
            _ => operands.0.compare(op, operands.1),
        }
    }

    fn is_empty_text(&self, id: ExprId) -> bool {
        match self.kind(id) {
            ExprKind::Const(Value::Bytes(bytes)) => bytes.is_empty(),
            ExprKind::Const(Value::Wide(text)) => text.is_empty(),
            _ => false,
        }
    }

    pub(super) fn compare_ordinals(
        &self,
        comparison: Comparison,
        ty: Ty,
        left: Expr,
        right: Expr,
    ) -> Expr {
        let op = compare_op(comparison);
        // Flipping the top bit orders unsigned values as signed ones.
        let ordered = |value: Expr| match (ty.storage(self.db), value) {
            (_, value) if matches!(op, CompareOp::Eq | CompareOp::Ne) => value,
            (Some(IntKind::U32), value) => value.plus(Expr::Int(i32::MIN)),
            (Some(IntKind::U64), value) => value.binary(BinaryOp::Xor, Expr::Long(i64::MIN)),
            (_, value) => value,
        };
        ordered(left).compare(op, ordered(right))
    }

    /// Whether an ordinal, which is read twice, lies in a range.
    pub(super) fn is_within(&self, ty: Ty, value: &Expr, low: i128, high: i128) -> Expr {
        let test = |comparison, bound| {
            self.compare_ordinals(
                comparison,
                ty,
                value.clone(),
                Expr::integer(bound, self.is_long(ty)),
            )
        };
        if low == high {
            return test(Comparison::Equal, low);
        }
        test(Comparison::GreaterOrEqual, low).and_then(test(Comparison::LessOrEqual, high))
    }
}

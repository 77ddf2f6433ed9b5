//! Shorthands for making expressions, which fold the constants that offsets are made of.

use crate::ir::{BinaryOp, CompareOp, Conditional, Expr, FieldRef, Stmt, Type};

/// Stands where there is no value.
pub(crate) const NOTHING: Expr = Expr::Int(0);

impl Expr {
    pub(crate) fn text(text: &str) -> Expr {
        Expr::String(text.encode_utf16().collect())
    }

    pub(crate) fn double(value: f64) -> Expr {
        Expr::Double(value.to_bits())
    }

    /// A size or a count, which the checker keeps within 2 GiB wherever storage is made.
    pub(crate) fn count(count: impl TryInto<i32>) -> Expr {
        Expr::Int(count.try_into().unwrap_or(i32::MAX))
    }

    /// The low bits of an integer, as an `int` or a `long`.
    pub(crate) fn integer(value: i128, is_long: bool) -> Expr {
        if is_long { Expr::Long(value as i64) } else { Expr::Int(value as i32) }
    }

    pub(crate) fn is_literal(&self) -> bool {
        matches!(
            self,
            Expr::Int(_) | Expr::Long(_) | Expr::Float(_) | Expr::Double(_) | Expr::Null(_)
        )
    }

    pub(crate) fn is_atom(&self) -> bool {
        self.is_literal() || matches!(self, Expr::Local(_))
    }

    pub(crate) fn is_zero(&self) -> bool {
        matches!(
            self,
            Expr::Int(0) | Expr::Long(0) | Expr::Float(0) | Expr::Double(0) | Expr::Null(_)
        )
    }

    pub(crate) fn after(self, statements: Vec<Stmt>) -> Expr {
        if statements.is_empty() { self } else { Expr::Block(statements, Box::new(self)) }
    }

    pub(crate) fn binary(self, op: BinaryOp, right: Expr) -> Expr {
        use BinaryOp::{Add, And, Mul, Or, Shl, Shr, Sub, UnsignedShr, Xor};
        match (self, op, right) {
            (Expr::Int(a), Add, Expr::Int(b)) => Expr::Int(a.wrapping_add(b)),
            (Expr::Int(a), Mul, Expr::Int(b)) => Expr::Int(a.wrapping_mul(b)),
            (Expr::Int(a), And, Expr::Int(b)) => Expr::Int(a & b),
            (left, Sub, Expr::Int(b)) => left.plus(Expr::Int(b.wrapping_neg())),
            (Expr::Binary(Add, inner, last), Add, Expr::Int(b))
                if matches!(*last, Expr::Int(_)) =>
            {
                inner.plus(last.plus(Expr::Int(b)))
            }
            (left, Add | Or | Xor | Shl | Shr | UnsignedShr, Expr::Int(0) | Expr::Long(0))
            | (left, Mul, Expr::Int(1)) => left,
            (Expr::Int(0) | Expr::Long(0), Add | Or | Xor, right) => right,
            (left, op, right) => Expr::Binary(op, Box::new(left), Box::new(right)),
        }
    }

    pub(crate) fn plus(self, right: Expr) -> Expr {
        self.binary(BinaryOp::Add, right)
    }

    pub(crate) fn minus(self, right: Expr) -> Expr {
        self.binary(BinaryOp::Sub, right)
    }

    pub(crate) fn times(self, size: u32) -> Expr {
        self.binary(BinaryOp::Mul, Expr::count(size))
    }

    pub(crate) fn bit_and(self, right: Expr) -> Expr {
        self.binary(BinaryOp::And, right)
    }

    pub(crate) fn bit_or(self, right: Expr) -> Expr {
        self.binary(BinaryOp::Or, right)
    }

    /// Left for a positive count, and logically right for a negative one.
    pub(crate) fn shifted(self, count: i32) -> Expr {
        let op = if count < 0 { BinaryOp::UnsignedShr } else { BinaryOp::Shl };
        self.binary(op, Expr::Int(count.abs()))
    }

    pub(crate) fn compare(self, op: CompareOp, right: Expr) -> Expr {
        Expr::Compare(op, Box::new(self), Box::new(right))
    }

    pub(crate) fn equals(self, right: Expr) -> Expr {
        self.compare(CompareOp::Eq, right)
    }

    pub(crate) fn differs(self, right: Expr) -> Expr {
        self.compare(CompareOp::Ne, right)
    }

    pub(crate) fn negated(self) -> Expr {
        Expr::Not(Box::new(self))
    }

    pub(crate) fn and_then(self, right: Expr) -> Expr {
        Expr::And(Box::new(self), Box::new(right))
    }

    pub(crate) fn or_else(self, right: Expr) -> Expr {
        Expr::Or(Box::new(self), Box::new(right))
    }

    /// Whether one of the conditions holds. The tree is balanced, since they may be many.
    pub(crate) fn any(mut conditions: Vec<Expr>) -> Expr {
        if conditions.len() <= 1 {
            return conditions.pop().unwrap_or(Expr::Int(0));
        }
        let later = conditions.split_off(conditions.len() / 2);
        Expr::any(conditions).or_else(Expr::any(later))
    }

    pub(crate) fn choose(self, ty: Type, then: Expr, otherwise: Expr) -> Expr {
        Expr::Conditional(Box::new(Conditional { ty, condition: self, then, otherwise }))
    }

    pub(crate) fn convert(self, to: Type) -> Expr {
        match (self, to) {
            (Expr::Int(value), Type::LONG) => Expr::Long(value.into()),
            (Expr::Int(value), Type::BYTE) => Expr::Int((value as i8).into()),
            (Expr::Int(value), Type::SHORT) => Expr::Int((value as i16).into()),
            (Expr::Int(value), Type::CHAR) => Expr::Int((value as u16).into()),
            (operand, _) => Expr::Convert(to, Box::new(operand)),
        }
    }

    pub(crate) fn field(self, field: FieldRef) -> Expr {
        Expr::Field(Box::new(self), field)
    }

    pub(crate) fn element(self, index: Expr) -> Expr {
        Expr::Element(Box::new(self), Box::new(index))
    }

    pub(crate) fn instance_of(self, ty: Type) -> Expr {
        Expr::InstanceOf(ty, Box::new(self))
    }
}

//! Conversions of values, and those among numbers in particular.

use pasjvm_abi::Repr;
use pasjvm_hir::{
    BoolKind, CharKind, IntKind, RealKind, Ty, TyKind,
    body::{ExprId, ExprKind},
};
use pasjvm_syntax::Flags;

use super::{Lowering, designators::Intent};
use crate::{
    classes::delegate_for,
    ir::{BinaryOp, Expr, Type},
};

pub(super) const CURRENCY_SCALE: i64 = 10_000;

impl Lowering<'_, '_> {
    pub(super) fn conversion(&self, id: ExprId, operand: ExprId) -> Expr {
        let (from, to) = (self.ty(operand), self.ty(id));
        if let Some(converted) = self
            .string_conversion(operand, to)
            .or_else(|| self.typed_allocation(operand, to))
            .or_else(|| self.java_cast(operand, to))
        {
            return converted;
        }
        match (from.kind, to.kind) {
            (TyKind::Char(CharKind::Ansi), TyKind::Char(CharKind::Wide)) => {
                self.rt("fpcWideFromChar", [self.value(operand)])
            }
            (TyKind::Char(CharKind::Wide), TyKind::Char(CharKind::Ansi)) => {
                self.rt("fpcCharFromWide", [self.value(operand)])
            }
            (TyKind::Bool(_), TyKind::Bool(_)) => {
                self.boolean_of(to, self.truth(from, self.value(operand)))
            }
            _ if from.is_ordinal() && to.is_ordinal() => {
                let mut value = self.value(operand);
                if self.expr(id).flags.contains(Flags::RANGE_CHECKS) {
                    value = self.range_checked(value, from, to);
                }
                self.convert_ordinal(value, from, to)
            }
            (TyKind::Int(_) | TyKind::Real(_), TyKind::Real(kind)) => {
                self.to_real(self.value(operand), from, kind)
            }
            (TyKind::Array(_) | TyKind::OpenArray(_), TyKind::DynArray(_)) => {
                self.copy_of_array(operand, Expr::Int(0), Expr::Int(i32::MAX))
            }
            (TyKind::Class(class), TyKind::Interface(interface))
                if delegate_for(self.db, class, interface).is_some() =>
            {
                let delegate =
                    self.counted_interface(class, interface, self.spill(self.value(operand)));
                self.adapt(self.held(to, delegate), self.jvm_type(to))
            }
            (TyKind::JavaArray(_), TyKind::DynArray(_)) => {
                self.rt("fpcDynFromJava", [self.value(operand)])
            }
            (TyKind::DynArray(element), TyKind::JavaArray(_)) => {
                let array =
                    self.rt("fpcDynToJava", [self.value(operand), self.model(element.ty(self.db))]);
                self.adapt(array, self.jvm_type(to))
            }
            (TyKind::Array(_), TyKind::Pointer(_)) => {
                self.held_as(to, self.address(self.place(operand, Intent::Address)))
            }
            (TyKind::Procedure(_), TyKind::Procedure(_) | TyKind::Pointer(_)) => {
                match *self.kind(operand) {
                    ExprKind::Routine(target) => self.routine_value(to, target),
                    _ => self.convert_procedure(operand, to),
                }
            }
            _ => self.convert_reference(operand, to),
        }
    }

    /// A cast between a Java class and a type that Java has another form of, or from the address of
    /// a variable of such a type. The run-time library casts to see Pascal's own forms.
    fn java_cast(&self, operand: ExprId, to: Ty) -> Option<Expr> {
        let is_class = |ty: Ty| self.is_java_class(ty) && ty.structure().is_some();
        let is_converted = |ty| !pasjvm_abi::is_shared(self.db, ty);
        let operand = match *self.kind(operand) {
            ExprKind::AddressOf(variable) if is_class(to) => variable,
            _ => operand,
        };
        let from = self.ty(operand);
        if self.routine.def.file(self.db).is_rtl(self.db) {
            None
        } else if is_class(to) && is_converted(from) {
            Some(self.adapt(self.java_value(from, self.value(operand)), self.jvm_type(to)))
        } else if is_class(from) && is_converted(to) {
            let java = self.adapt(self.value(operand), self.java_type(to));
            Some(self.widen(to, self.pascal_value(to, java)))
        } else {
            None
        }
    }

    fn convert_reference(&self, operand: ExprId, to: Ty) -> Expr {
        let from = self.ty(operand);
        match (self.repr(from), self.repr(to)) {
            _ if from.kind == TyKind::Nil => self.new_value(to),
            (Repr::Reference, Repr::Reference) => self.reinterpret(self.value(operand), from, to),
            (Repr::Reference, _) if to.is_ordinal() => {
                self.convert_ordinal(self.rt("fpcAddress", [self.value(operand)]), Ty::CARDINAL, to)
            }
            _ if to.is_pointer()
                && from.is_integer()
                && let Some(moved) = self.moved_address(operand) =>
            {
                self.held_as(to, moved)
            }
            (_, Repr::Reference) if from.is_ordinal() => {
                let address = self.convert_ordinal(self.value(operand), from, Ty::LONGINT);
                self.reinterpret(address, Ty::LONGINT, to)
            }
            (held, wanted)
                if held.is_aggregate() && self.is_java_class(to)
                    || self.is_java_class(from) && wanted.is_aggregate() =>
            {
                self.adapt(self.value(operand), self.jvm_type(to))
            }
            (Repr::Reference, Repr::Record(_)) if matches!(to.kind, TyKind::Procedure(_)) => {
                self.method_pointer(self.value(operand), self.null())
            }
            (Repr::Record(_), Repr::Record(_)) => {
                self.load(self.retype(self.place(operand, Intent::Read), to))
            }
            _ if self.size_of(from) == self.size_of(to) => {
                self.load(self.retype(self.place(operand, Intent::Read), to))
            }
            _ => self.unsupported(format!(
                "a conversion from {} to {}",
                self.describe(from),
                self.describe(to)
            )),
        }
    }

    pub(super) fn convert_ordinal(&self, value: Expr, from: Ty, to: Ty) -> Expr {
        let (Some(from), Some(kind)) = (from.storage(self.db), to.storage(self.db)) else {
            return value;
        };
        let value = self.resize(value, from, kind);
        match to.kind {
            TyKind::Bool(BoolKind::Boolean) => value.differs(Expr::Int(0)),
            _ => value,
        }
    }

    /// The integer of one kind with the low bits of one of another.
    pub(super) fn resize(&self, value: Expr, from: IntKind, to: IntKind) -> Expr {
        let (low, high) = from.range();
        match (from.bytes() == 8, to.bytes() == 8) {
            (true, true) => value,
            (true, false) => self.cut(value.convert(Type::INT), to),
            (false, true) if from == IntKind::U32 => {
                value.convert(Type::LONG).bit_and(Expr::Long(0xFFFF_FFFF))
            }
            (false, true) => value.convert(Type::LONG),
            (false, false) if to.holds(low) && to.holds(high) => value,
            (false, false) => self.cut(value, to),
        }
    }

    /// The same value, after checking that it is in the range of another type.
    pub(super) fn range_checked(&self, value: Expr, from: Ty, to: Ty) -> Expr {
        let db = self.db;
        let (Some(kind), Some(held), Some(wanted)) =
            (from.storage(db), from.range(db), to.range(db))
        else {
            return value;
        };
        if wanted.0 <= held.0 && held.1 <= wanted.1 {
            return value;
        }
        let (least, greatest) = kind.range();
        let (low, high) = match (wanted.0.max(least), wanted.1.min(greatest)) {
            (low, high) if low > high => (1, 0),
            bounds => bounds,
        };
        let check = |name, value, is_long| {
            self.rt(name, [value, Expr::integer(low, is_long), Expr::integer(high, is_long)])
        };
        match kind {
            IntKind::U64 => check("fpcCheckRangeUnsigned", value, true),
            IntKind::I64 => check("fpcCheckRange64", value, true),
            IntKind::U32 => check("fpcCheckRange64", self.resize(value, kind, IntKind::I64), true)
                .convert(Type::INT),
            _ => check("fpcCheckRange", value, false),
        }
    }

    fn to_real(&self, value: Expr, from: Ty, to: RealKind) -> Expr {
        let scale = || Expr::double(CURRENCY_SCALE as f64);
        let real = match (from.kind, to) {
            (TyKind::Real(kind), _) if kind == to => return value,
            (TyKind::Int(kind), RealKind::Currency) => {
                return self
                    .resize(value, kind, IntKind::I64)
                    .binary(BinaryOp::Mul, Expr::Long(CURRENCY_SCALE));
            }
            (_, RealKind::Currency) => {
                return self
                    .rounded(self.adapt(value, Type::DOUBLE).binary(BinaryOp::Mul, scale()));
            }
            (TyKind::Real(RealKind::Currency), _) => {
                value.convert(Type::DOUBLE).binary(BinaryOp::Div, scale())
            }
            (TyKind::Int(IntKind::U64), _) => self.rt("fpcUnsignedToDouble", [value]),
            (TyKind::Int(IntKind::U32), _) => self.resize(value, IntKind::U32, IntKind::I64),
            _ => value,
        };
        self.adapt(real, if to == RealKind::Single { Type::FLOAT } else { Type::DOUBLE })
    }

    pub(super) fn rounded(&self, real: Expr) -> Expr {
        self.rt_method("JLMath", "rint", [real]).convert(Type::LONG)
    }
}

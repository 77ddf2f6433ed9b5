//! How emitted code names classes and members before it has a constant pool.

use pasjvm_classfile::{self as classfile, ConstantValue, ValueType};
use pasjvm_mir::{
    ir::{Dispatch, Expr, FieldRef, Kind, MethodRef, Type},
    optimize::MAX_STRING_UNITS,
};

pub(crate) type Assembler = classfile::Assembler<Type, Member>;
pub(crate) type Bytecode = classfile::Code<Type, Member>;
pub(crate) type Operand = classfile::Operand<Type, Member>;

/// A use of a field or method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Member {
    Field(FieldRef),
    Call(Dispatch, MethodRef),
    /// The `<init>` of a new object.
    New(MethodRef),
}

/// `None` for `void`.
pub(crate) fn value_type(ty: Type) -> Option<ValueType<Type>> {
    Some(match ty.kind()? {
        Kind::Int => ValueType::Int,
        Kind::Long => ValueType::Long,
        Kind::Float => ValueType::Float,
        Kind::Double => ValueType::Double,
        Kind::Reference => ValueType::Object(ty),
    })
}

/// The value of a literal that one entry of the pool can hold.
pub(crate) fn literal(expr: &Expr) -> Option<ConstantValue> {
    Some(match expr {
        Expr::Int(value) => ConstantValue::Int(*value),
        Expr::Long(value) => ConstantValue::Long(*value),
        Expr::Float(bits) => ConstantValue::Float(*bits),
        Expr::Double(bits) => ConstantValue::Double(*bits),
        Expr::String(units) if units.len() <= MAX_STRING_UNITS => {
            ConstantValue::String(units.clone())
        }
        _ => return None,
    })
}

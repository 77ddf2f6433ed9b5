//! Operations on integer constants. Those on reals are left to the C compiler.

use crate::{
    descriptor::Storage,
    ir::{Binary, Op, Value},
};

pub(super) fn constant(op: Op, args: &[Value]) -> Option<Value> {
    use Binary::{Add, Multiply, Or, Subtract, Xor};
    match (op, args) {
        (Op::Binary(it) | Op::Exact(it), &[Value::Int(a), Value::Int(b)]) => {
            int(it, a, b).map(Value::Int)
        }
        (Op::Binary(Add | Subtract | Or | Xor), &[a, Value::Int(0) | Value::Long(0)])
        | (Op::Exact(Add | Subtract), &[a, Value::Int(0)])
        | (Op::Binary(Multiply), &[a, Value::Int(1) | Value::Long(1)]) => Some(a),
        (Op::Negate, &[Value::Int(a)]) => Some(Value::Int(a.wrapping_neg())),
        (Op::Convert(to), &[a]) => convert(a.integer()?, to),
        (Op::Compare { .. }, &[Value::Long(a), Value::Long(b)]) => {
            Some(Value::Int(a.cmp(&b) as i32))
        }
        _ => None,
    }
}

pub(in crate::optimize) fn int(operator: Binary, a: i32, b: i32) -> Option<i32> {
    Some(match operator {
        Binary::Add => a.wrapping_add(b),
        Binary::Subtract => a.wrapping_sub(b),
        Binary::Multiply => a.wrapping_mul(b),
        Binary::Divide => a.checked_div(b)?,
        Binary::Remainder => a.checked_rem(b)?,
        Binary::ShiftLeft => a.wrapping_shl(b as u32),
        Binary::ShiftRight => a.wrapping_shr(b as u32),
        Binary::ShiftRightUnsigned => (a as u32).wrapping_shr(b as u32) as i32,
        Binary::And => a & b,
        Binary::Or => a | b,
        Binary::Xor => a ^ b,
    })
}

fn convert(value: i64, to: Storage) -> Option<Value> {
    Some(match to {
        Storage::Boolean => Value::Int(value as i32 & 1),
        Storage::Byte => Value::Int((value as i8).into()),
        Storage::Char => Value::Int((value as u16).into()),
        Storage::Short => Value::Int((value as i16).into()),
        Storage::Int => Value::Int(value as i32),
        Storage::Long => Value::Long(value),
        Storage::Float | Storage::Double | Storage::Reference => return None,
    })
}

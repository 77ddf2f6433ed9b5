//! Strings that no constant can hold, and tables that would fill the code and the constant pool.

use pasjvm_db::Db;
use smol_str::SmolStr;

use super::{
    build::{compare, temporary},
    walk::{NodeMut, rewrite_all},
};
use crate::ir::*;

/// So many UTF-16 units always fit a constant, which has 65,535 bytes and takes up to 3 for each.
pub const MAX_STRING_UNITS: usize = 0xFFFF / 3;
/// A shorter table is quicker to fill element by element.
const MIN_PACKED_ELEMENTS: usize = 128;

pub(super) fn compact(db: &dyn Db, body: &mut Body) {
    rewrite_all(&mut body.statements, &mut |node| {
        let NodeMut::Expr(expr) = node else { return };
        match expr {
            Expr::String(units) if units.len() > MAX_STRING_UNITS => *expr = string(db, units),
            Expr::ArrayOf(ty, elements) if elements.len() >= MIN_PACKED_ELEMENTS => {
                if let Some(unpacked) = packed_table(db, &mut body.locals, *ty, elements) {
                    *expr = unpacked;
                }
            }
            _ => {}
        }
    });
}

/// A string of any length.
fn string(db: &dyn Db, units: &[u16]) -> Expr {
    if units.len() <= MAX_STRING_UNITS {
        return Expr::String(units.into());
    }
    let class = "java/lang/StringBuilder";
    let builder = Type::class(ClassRef::external(db, class));
    let append = java_method(db, class, "append", &[string_type(db)], builder);
    let empty = Expr::New(java_method(db, class, "<init>", &[], Type::VOID), Vec::new());
    let filled = units.chunks(MAX_STRING_UNITS).fold(empty, |builder, chunk| {
        Expr::Call(Dispatch::Virtual, append, vec![builder, Expr::String(chunk.into())])
    });
    let to_string = java_method(db, class, "toString", &[], string_type(db));
    Expr::Call(Dispatch::Virtual, to_string, vec![filled])
}

/// A loop that fills an array of numbers from a string of their bits, if all are literals.
fn packed_table(
    db: &dyn Db,
    locals: &mut Vec<LocalDef>,
    ty: Type,
    elements: &[Expr],
) -> Option<Expr> {
    let element = ty.element()?;
    let units_each = match element {
        Type::LONG | Type::DOUBLE => 4,
        Type::INT | Type::FLOAT => 2,
        _ => 1,
    };
    let mut units = Vec::with_capacity(elements.len() * units_each);
    for element in elements {
        let bits = match *element {
            Expr::Int(value) => value as u64,
            Expr::Long(value) => value as u64,
            Expr::Float(bits) => bits.into(),
            Expr::Double(bits) => bits,
            _ => return None,
        };
        units.extend((0..units_each).rev().map(|unit| (bits >> (16 * unit)) as u16));
    }

    let [text, table, index] = [string_type(db), ty, Type::INT].map(|ty| temporary(locals, ty));
    let bits_type = if units_each == 4 { Type::LONG } else { Type::INT };
    let char_at = java_method(db, "java/lang/String", "charAt", &[Type::INT], Type::CHAR);
    let unit = |unit: usize| {
        let first = binary(BinaryOp::Mul, Expr::Local(index), Expr::Int(units_each as i32));
        let at = binary(BinaryOp::Add, first, Expr::Int(unit as i32));
        let unit = Expr::Call(Dispatch::Virtual, char_at, vec![Expr::Local(text), at]);
        Expr::Convert(bits_type, Box::new(unit))
    };
    let bits = (1..units_each).map(unit).fold(unit(0), |high, low| {
        binary(BinaryOp::Or, binary(BinaryOp::Shl, high, Expr::Int(16)), low)
    });
    let from_bits = |class, name, bits| {
        Expr::Call(
            Dispatch::Static,
            java_method(db, class, name, &[bits_type], element),
            vec![bits],
        )
    };
    let value = match element {
        Type::FLOAT => from_bits("java/lang/Float", "intBitsToFloat", bits),
        Type::DOUBLE => from_bits("java/lang/Double", "longBitsToDouble", bits),
        _ => bits,
    };

    let len = elements.len() as i32;
    let fill = vec![
        Stmt::SetElement { array: Expr::Local(table), index: Expr::Local(index), value },
        Stmt::SetLocal(index, binary(BinaryOp::Add, Expr::Local(index), Expr::Int(1))),
    ];
    let statements = vec![
        Stmt::SetLocal(text, string(db, &units)),
        Stmt::SetLocal(table, Expr::NewArray(ty, vec![Expr::Int(len)])),
        Stmt::SetLocal(index, Expr::Int(0)),
        Stmt::While { condition: compare(CompareOp::Lt, index, len), body: fill },
    ];
    Some(Expr::Block(statements, Box::new(Expr::Local(table))))
}

fn binary(op: BinaryOp, left: Expr, right: Expr) -> Expr {
    Expr::Binary(op, Box::new(left), Box::new(right))
}

fn string_type(db: &dyn Db) -> Type {
    Type::class(ClassRef::external(db, "java/lang/String"))
}

fn java_method(db: &dyn Db, class: &str, name: &str, params: &[Type], result: Type) -> MethodRef {
    let selector = Selector::new(db, SmolStr::new(name), params.to_vec(), result);
    MethodRef::new(db, ClassRef::external(db, class), selector)
}

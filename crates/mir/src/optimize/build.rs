//! Shorthands for the code that the passes generate.

use crate::ir::{Body, CompareOp, Expr, Label, Local, LocalDef, Stmt, Type};

pub(super) fn temporary(locals: &mut Vec<LocalDef>, ty: Type) -> Local {
    locals.push(LocalDef { ty, name: None });
    Local(locals.len() as u32 - 1)
}

pub(super) fn label(body: &mut Body) -> Label {
    body.label_count += 1;
    Label(body.label_count - 1)
}

pub(super) fn compare(op: CompareOp, local: Local, value: i32) -> Expr {
    Expr::Compare(op, Box::new(Expr::Local(local)), Box::new(Expr::Int(value)))
}

/// Moves an expression out, to build its replacement from.
pub(super) fn take(expr: &mut Expr) -> Expr {
    std::mem::replace(expr, Expr::Int(0))
}

/// Several statements in the place of one.
pub(super) fn sequence(statements: Vec<Stmt>) -> Stmt {
    Stmt::If { condition: Expr::Int(1), then: statements, otherwise: Vec::new() }
}

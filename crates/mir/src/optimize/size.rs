//! Estimates of the bytes that MIR takes as code. They err on the high side.

use super::{literals::MAX_STRING_UNITS, walk::Node};
use crate::ir::{Expr, Stmt, SwitchArm};

pub(super) fn of_all(statements: &[Stmt]) -> usize {
    statements.iter().map(|stmt| of(Node::Stmt(stmt))).sum()
}

pub(super) fn of(node: Node<'_>) -> usize {
    let mut size = own(node);
    node.each_inner(|inner| size += of(inner));
    size
}

/// Without the arm's statements.
pub(super) fn of_arm(arm: &SwitchArm) -> usize {
    3 + 8 * arm.values.len()
}

/// Without the node's children.
pub(super) fn own(node: Node<'_>) -> usize {
    match node {
        Node::Stmt(stmt) => match stmt {
            Stmt::At(_) | Stmt::Label(_) => 0,
            Stmt::Expr(_) | Stmt::SetElement { .. } | Stmt::Return(_) | Stmt::Throw(_) => 1,
            Stmt::SetLocal(..) => 2,
            Stmt::SetStatic(..) | Stmt::SetField { .. } | Stmt::Goto(_) => 3,
            Stmt::If { .. } | Stmt::While { .. } => 6,
            Stmt::Switch { arms, .. } => 16 + arms.iter().map(of_arm).sum::<usize>(),
            Stmt::TryCatch { catches, .. } => 5 * catches.len(),
            Stmt::TryFinally { .. } | Stmt::Synchronized { .. } => 40,
        },
        Node::Expr(expr) => match expr {
            Expr::Block(..) => 0,
            Expr::Int(-1..=5)
            | Expr::Null(_)
            | Expr::Element(..)
            | Expr::Length(_)
            | Expr::Negate(_)
            | Expr::Binary(..)
            | Expr::Not(_) => 1,
            Expr::Int(-128..=127) | Expr::Local(_) | Expr::Convert(..) => 2,
            // Too long for one constant: this makes sure that it is noticed.
            Expr::String(units) if units.len() > MAX_STRING_UNITS => units.len(),
            Expr::Int(_)
            | Expr::Long(_)
            | Expr::Float(_)
            | Expr::Double(_)
            | Expr::String(_)
            | Expr::Class(_)
            | Expr::Static(_)
            | Expr::Field(..)
            | Expr::Cast(..)
            | Expr::InstanceOf(..)
            | Expr::And(..)
            | Expr::Or(..) => 3,
            Expr::Call(..) | Expr::NewArray(..) | Expr::Compare(..) => 4,
            Expr::New(..) | Expr::Conditional(_) => 7,
            Expr::ArrayOf(_, elements) => 6 + 5 * elements.len(),
        },
    }
}

//! Going through checked code without spelling out every kind of node.

use crate::body::{Callee, ExprId, ExprKind, Stmt, StmtKind, TypeTest};

/// What a statement or an expression directly holds.
#[derive(Clone, Copy)]
pub enum Child<'a> {
    Expr(ExprId),
    Stmts(&'a [Stmt]),
}

impl StmtKind {
    /// Visits the children in the order in which they first run.
    pub fn for_each_child<'a>(&'a self, mut visit: impl FnMut(Child<'a>)) {
        use Child::{Expr, Stmts};
        let mut all = |children: &[Child<'a>]| children.iter().copied().for_each(&mut visit);
        match self {
            StmtKind::Expr(expr)
            | StmtKind::Bind { place: expr, .. }
            | StmtKind::Raise(Some(expr)) => all(&[Expr(*expr)]),
            StmtKind::Assign { target, value } => all(&[Expr(*value), Expr(*target)]),
            StmtKind::If { condition, then, otherwise } => {
                all(&[Expr(*condition), Stmts(then), Stmts(otherwise)])
            }
            StmtKind::Case { selector, arms, otherwise } => {
                all(&[Expr(*selector)]);
                arms.iter().for_each(|arm| all(&[Stmts(&arm.body)]));
                all(&[Stmts(otherwise)]);
            }
            StmtKind::While { condition: expr, body }
            | StmtKind::Synchronized { monitor: expr, body } => all(&[Expr(*expr), Stmts(body)]),
            StmtKind::Repeat { body, until } => all(&[Stmts(body), Expr(*until)]),
            StmtKind::For { variable, from, to, body, .. } => {
                all(&[Expr(*from), Expr(*to), Expr(*variable), Stmts(body)])
            }
            StmtKind::TryExcept { body, handlers, otherwise } => {
                all(&[Stmts(body)]);
                handlers.iter().for_each(|handler| all(&[Stmts(&handler.body)]));
                all(&[Stmts(otherwise.as_deref().unwrap_or_default())]);
            }
            StmtKind::TryFinally { body, finally } => all(&[Stmts(body), Stmts(finally)]),
            StmtKind::Break
            | StmtKind::Continue
            | StmtKind::Exit
            | StmtKind::Fail
            | StmtKind::Label(_)
            | StmtKind::Goto(_)
            | StmtKind::Raise(None) => {}
        }
    }
}

impl ExprKind {
    pub fn for_each_child<'a>(&'a self, mut visit: impl FnMut(Child<'a>)) {
        use ExprKind::*;
        if let Block(stmts, _) = self {
            visit(Child::Stmts(stmts));
        }
        let mut all = |exprs: &[ExprId]| exprs.iter().for_each(|&expr| visit(Child::Expr(expr)));
        match self {
            Error | Local(_) | Global(_) | Const(_) | Zero | Class(_) => {}
            Field(a, _) | Deref(a) | Reinterpret(a) | Convert(a) | AddressOf(a) | Unary(_, a) => {
                all(&[*a])
            }
            Is(a, TypeTest::Interface(_)) | As(a, TypeTest::Interface(_)) => all(&[*a]),
            Index(a, b)
            | Binary(_, a, b)
            | Compare(_, a, b)
            | In(a, b)
            | Is(a, TypeTest::Class(b))
            | As(a, TypeTest::Class(b)) => all(&[*a, *b]),
            Concat(items) | ArrayOf(items) | Intrinsic(_, items) => all(items),
            SetOf { members, .. } => members.iter().for_each(|(first, last)| {
                all(&[*first]);
                all(last.as_slice());
            }),
            RecordOf(fields) => fields.iter().for_each(|field| all(&[field.1])),
            Slice { array, low, high } => all(&[*array, *low, *high]),
            Call(callee, args) => {
                all(callee.operand().as_slice());
                all(args);
            }
            Routine(target) => all(target.receiver.as_slice()),
            Block(_, value) => all(value.as_slice()),
        }
    }
}

impl Callee {
    /// The receiver, the procedure variable or the class.
    pub fn operand(self) -> Option<ExprId> {
        match self {
            Callee::Routine(target) => target.receiver,
            Callee::Value(value) => Some(value),
            Callee::New { class, .. } => class,
        }
    }
}

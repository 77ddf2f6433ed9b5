//! Finds the routines that need no copies of their value parameters, as nothing that they do could
//! change the originals.

use pasjvm_abi::{self as abi, Repr};
use pasjvm_db::Db;
use pasjvm_hir::{
    ParamMode, TyKind,
    body::{Body, ExprId, ExprKind, Intrinsic, LocalKind, RoutineBody, Stmt, StmtKind},
    walk::Child,
};

/// Whether a routine calls no other, and writes only to its own variables and to global numbers.
pub(super) fn leaves_arguments_alone(db: &dyn Db, body: &Body, routine: &RoutineBody) -> bool {
    body.routines.len() == 1 && Leaf { db, body }.child(Child::Stmts(&routine.stmts))
}

struct Leaf<'a> {
    db: &'a dyn Db,
    body: &'a Body,
}

impl Leaf<'_> {
    fn child(&self, child: Child<'_>) -> bool {
        match child {
            Child::Stmts(statements) => statements.iter().all(|it| self.statement(it)),
            Child::Expr(id) => self.expr(id),
        }
    }

    fn statement(&self, statement: &Stmt) -> bool {
        let mut all = match statement.kind {
            StmtKind::Assign { target, .. } | StmtKind::For { variable: target, .. } => {
                self.is_apart(target)
            }
            // Leaving a handler destroys its exception.
            StmtKind::TryExcept { .. } => false,
            _ => true,
        };
        statement.kind.for_each_child(|child| all = all && self.child(child));
        all
    }

    fn expr(&self, id: ExprId) -> bool {
        let expr = &self.body.exprs[id];
        // Counting may run a destructor.
        let mut all = !abi::is_counted(self.db, expr.ty)
            && match &expr.kind {
                ExprKind::Call(..) | ExprKind::Is(..) => false,
                ExprKind::Intrinsic(Intrinsic::New | Intrinsic::Dispose, _) => false,
                ExprKind::Intrinsic(intrinsic, args) => {
                    intrinsic.changed_operand().is_none_or(|changed| self.is_apart(args[changed]))
                }
                _ => true,
            };
        expr.kind.for_each_child(|child| all = all && self.child(child));
        all
    }

    /// Whether a place is surely no part of a record or an array that the caller has.
    fn is_apart(&self, place: ExprId) -> bool {
        let expr = &self.body.exprs[place];
        match expr.kind {
            ExprKind::Local(local) => {
                !matches!(expr.ty.kind, TyKind::OpenArray(_))
                    && matches!(
                        self.body.locals[local].kind,
                        LocalKind::Variable
                            | LocalKind::Result
                            | LocalKind::Temporary
                            | LocalKind::Param(ParamMode::Value)
                    )
            }
            ExprKind::Global(_) => matches!(abi::repr(self.db, expr.ty), Repr::Primitive(_)),
            ExprKind::Field(whole, _) | ExprKind::Index(whole, _) => {
                abi::repr(self.db, self.body.exprs[whole].ty).is_aggregate() && self.is_apart(whole)
            }
            _ => false,
        }
    }
}

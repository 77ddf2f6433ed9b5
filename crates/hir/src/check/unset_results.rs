//! Finds the functions that read a string or dynamic array result before they set it.

use la_arena::Arena;
use pasjvm_db::Db;

use super::Checker;
use crate::{
    Def, Ty, TyKind,
    body::{Expr, ExprId, ExprKind, Intrinsic, LocalId, StmtKind, Usage},
    walk::Child,
};

/// The run-time library's functions set their results, and so are not even asked.
pub(super) fn may_inherit(db: &dyn Db, function: Def, result: Ty) -> bool {
    matches!(result.kind, TyKind::AnsiString(_) | TyKind::UnicodeString | TyKind::DynArray(_))
        && !function.file(db).is_rtl(db)
}

impl Checker<'_> {
    /// Adds [`Usage::INHERITED`], once the other usages are known.
    pub(super) fn record_inherited_results(&mut self) {
        let untraceable = Usage::REFERENCED | Usage::ADDRESSED | Usage::CAPTURED;
        for routine in self.routines.values() {
            let Some(result) = routine.result else { continue };
            let local = &mut self.locals[result];
            if local.usage & (Usage::READ | untraceable) == Usage::READ
                && may_inherit(self.db, routine.def, local.ty)
            {
                let exprs = &self.exprs;
                let mut flow = Flow { exprs, result, may_be_set: false, is_read_unset: false };
                flow.visit(Child::Stmts(&routine.stmts));
                local.usage.set(Usage::INHERITED, flow.is_read_unset);
            }
        }
    }
}

/// Looks for a read of a result that no write can come before, but in an earlier turn of a loop.
struct Flow<'a> {
    exprs: &'a Arena<Expr>,
    result: LocalId,
    may_be_set: bool,
    is_read_unset: bool,
}

impl<'a> Flow<'a> {
    fn visit(&mut self, child: Child<'a>) {
        match child {
            _ if self.may_be_set => {}
            Child::Stmts(statements) => statements.iter().for_each(|it| self.statement(&it.kind)),
            Child::Expr(id) => match &self.exprs[id].kind {
                ExprKind::Local(local) => self.is_read_unset |= *local == self.result,
                ExprKind::Intrinsic(Intrinsic::SetLength, args) => self.write(args[0], &args[1..]),
                kind => kind.for_each_child(|child| self.visit(child)),
            },
        }
    }

    fn statement(&mut self, statement: &'a StmtKind) {
        match *statement {
            _ if self.may_be_set => {}
            StmtKind::Assign { target, value } => self.write(target, &[value]),
            StmtKind::If { .. } | StmtKind::Case { .. } => {
                let mut in_some_branch = false;
                statement.for_each_child(|branch| {
                    self.visit(branch);
                    in_some_branch |= std::mem::take(&mut self.may_be_set);
                });
                self.may_be_set = in_some_branch;
            }
            _ => statement.for_each_child(|child| self.visit(child)),
        }
    }

    fn write(&mut self, target: ExprId, operands: &[ExprId]) {
        operands.iter().for_each(|&operand| self.visit(Child::Expr(operand)));
        match self.exprs[target].kind {
            ExprKind::Local(local) => self.may_be_set |= local == self.result,
            _ => self.visit(Child::Expr(target)),
        }
    }
}

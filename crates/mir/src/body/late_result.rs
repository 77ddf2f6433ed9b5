//! Finds the functions that need not make a record for their result, as each path assigns one.

use pasjvm_hir::{
    body::{Body, ExprId, ExprKind, LocalId, RoutineBody, Stmt, StmtKind},
    walk::Child,
};
use smallvec::SmallVec;

use super::plan::Plan;

/// Checking a target against them must take constant time.
const MAX_ASSIGNMENTS: usize = 256;

/// The targets of the assignments that may be the first to the result, if one of them runs before
/// every use, and if any takes a record that a call has just made. The routine has no labels.
pub(super) fn making_assignments(
    body: &Body,
    routine: &RoutineBody,
    result: LocalId,
    plan: &Plan,
) -> Option<SmallVec<[ExprId; 2]>> {
    let (targets, is_assigned, is_used_early, takes_call) = Default::default();
    let mut flow = Flow { body, plan, result, targets, is_assigned, is_used_early, takes_call };
    flow.child(Child::Stmts(&routine.stmts));
    let is_worthwhile = flow.takes_call && flow.targets.len() <= MAX_ASSIGNMENTS;
    (flow.is_assigned && !flow.is_used_early && is_worthwhile).then_some(flow.targets)
}

struct Flow<'a> {
    body: &'a Body,
    plan: &'a Plan,
    result: LocalId,
    targets: SmallVec<[ExprId; 2]>,
    /// On every path to here. That is so too where no path leads.
    is_assigned: bool,
    is_used_early: bool,
    takes_call: bool,
}

impl Flow<'_> {
    fn child(&mut self, child: Child<'_>) {
        match child {
            _ if self.is_assigned => {}
            Child::Stmts(statements) => statements.iter().for_each(|it| self.statement(&it.kind)),
            Child::Expr(id) => match &self.body.exprs[id].kind {
                ExprKind::Local(local) => self.is_used_early |= *local == self.result,
                kind => kind.for_each_child(|child| _ = self.branch(child)),
            },
        }
    }

    /// Visits code that may be skipped, and tells whether it assigns the result.
    fn branch(&mut self, child: Child<'_>) -> bool {
        self.child(child);
        std::mem::take(&mut self.is_assigned)
    }

    fn one_of<'s>(&mut self, branches: impl IntoIterator<Item = &'s [Stmt]>) {
        let skipping = branches.into_iter().filter(|branch| !self.branch(Child::Stmts(branch)));
        self.is_assigned = skipping.count() == 0;
    }

    fn statement(&mut self, statement: &StmtKind) {
        let kind_of = |id: ExprId| &self.body.exprs[id].kind;
        match *statement {
            _ if self.is_assigned => {}
            StmtKind::Assign { target, value }
                if *kind_of(target) == ExprKind::Local(self.result) =>
            {
                self.takes_call |=
                    matches!(kind_of(value), ExprKind::Call(..)) && !self.plan.is_inlined(value);
                self.child(Child::Expr(value));
                self.targets.push(target);
                self.is_assigned = true;
            }
            StmtKind::If { condition, ref then, ref otherwise } => {
                self.child(Child::Expr(condition));
                self.one_of([then.as_slice(), otherwise]);
            }
            StmtKind::Case { selector, ref arms, ref otherwise } => {
                self.child(Child::Expr(selector));
                self.one_of(
                    arms.iter().map(|arm| arm.body.as_slice()).chain([otherwise.as_slice()]),
                );
            }
            StmtKind::TryExcept { ref body, ref handlers, ref otherwise } => {
                let handlers = handlers.iter().map(|handler| handler.body.as_slice());
                self.one_of(
                    [body.as_slice()].into_iter().chain(handlers).chain(otherwise.as_deref()),
                );
            }
            StmtKind::TryFinally { ref body, ref finally } => {
                let body_assigns = self.branch(Child::Stmts(body));
                self.is_assigned = self.branch(Child::Stmts(finally)) || body_assigns;
            }
            StmtKind::Exit | StmtKind::Goto(_) => self.is_used_early = true,
            StmtKind::Raise(exception) => {
                exception.into_iter().for_each(|it| self.child(Child::Expr(it)));
                self.is_assigned = true;
            }
            // The body of a loop may not run, or not to its end.
            _ => statement.for_each_child(|child| _ = self.branch(child)),
        }
    }
}

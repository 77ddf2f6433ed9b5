//! Functions that read a string or dynamic array result before they set it.
//!
//! Natively the caller passes the variable for such a result, so it starts with what that held, and
//! some programs count on it. Only calls of a function that can tell pay for this: they leave the
//! value with the run-time library, where the function picks it up.

use pasjvm_hir::{
    self as hir, Container, Def, ParamMode,
    body::{Body, Callee, ExprId, ExprKind, LocalId, LocalKind, Target, Usage},
    walk::Child,
};

use super::{Lowering, designators::Intent};
use crate::ir::{Expr, Stmt};

fn mentions(body: &Body, child: Child, local: LocalId) -> bool {
    let mut found = false;
    let mut visit = |child| found |= mentions(body, child, local);
    match child {
        Child::Stmts(list) => list.iter().for_each(|it| it.kind.for_each_child(&mut visit)),
        Child::Expr(id) if body.exprs[id].kind == ExprKind::Local(local) => return true,
        Child::Expr(id) => body.exprs[id].kind.for_each_child(visit),
    }
    found
}

impl<'a> Lowering<'a, '_> {
    /// At the start of a routine.
    pub(super) fn inherit_result(&self) {
        let (function, Some(result)) = (self.routine.def, self.routine.result) else { return };
        let (ty, usage) = (self.body.locals[result].ty, self.body.locals[result].usage);
        if usage.contains(Usage::INHERITED) && !self.is_counted(ty) {
            let left = self.rt("fpcTakeResult", [Expr::text(function.spelling(self.db))]);
            self.store(self.local_place(result), self.adapt(left, self.jvm_type(ty)));
        }
    }

    /// The parts of an expression, if it is a call of a function that inherits its result.
    fn inheriting_call(&self, id: ExprId) -> Option<(Target, &'a [ExprId])> {
        let ExprKind::Call(Callee::Routine(target), args) = self.kind(id) else { return None };
        (hir::inherits_result(self.db, target.routine, self.ty(id))
            && !self.is_counted(self.ty(id)))
        .then_some((*target, args))
    }

    /// Lowers an assignment whose variable is passed for the result of a call, if this is one.
    pub(super) fn assigned_as_result(&self, variable: ExprId, call: ExprId) -> bool {
        let ExprKind::Local(id) = *self.kind(variable) else { return false };
        let Some((target, args)) = self.inheriting_call(call) else { return false };
        let local = &self.body.locals[id];
        let is_passed = matches!(
            local.kind,
            LocalKind::Variable | LocalKind::Result | LocalKind::Param(ParamMode::Value)
        ) && !local.usage.intersects(Usage::REFERENCED | Usage::ADDRESSED)
            && !matches!(target.routine.container(self.db), Container::Routine(_))
            && !mentions(self.body, Child::Expr(call), id);
        if is_passed {
            let start = Some(self.kept_value(variable));
            let value = self.with_write_backs(|| self.call_target(local.ty, target, args, start));
            self.store(self.place(variable, Intent::Write), value);
        }
        is_passed
    }

    /// Any other such call is passed a hidden variable, which holds what it gave the last time.
    pub(super) fn call_with_last_result(&self, call: ExprId) -> Option<Expr> {
        let ((target, args), ty) = (self.inheriting_call(call)?, self.ty(call));
        let last = self.local(self.jvm_type(ty));
        let result = self.call_target(ty, target, args, Some(Expr::Local(last)));
        let result = self.snapshot(self.shared(ty, result));
        self.push(Stmt::SetLocal(last, result.clone()));
        Some(result)
    }

    /// Evaluates the arguments of a call, and then leaves what its result starts with.
    pub(super) fn leave_result(&self, function: Def, start: Expr, args: Vec<Expr>) -> Vec<Expr> {
        let args = args.into_iter().map(|arg| self.spill(arg)).collect();
        self.run(self.rt("fpcLeaveResult", [Expr::text(function.spelling(self.db)), start]));
        args
    }
}

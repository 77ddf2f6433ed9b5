//! `raise`, `try` and `synchronized`.

use super::{Checker, names::Lexical};
use crate::{
    Loc, Ty, TyKind,
    body::{Handler, LocalKind, Stmt, StmtKind},
    codes, tree,
};

impl<'db> Checker<'db> {
    pub(super) fn raise(
        &mut self,
        exception: Option<&'db tree::Expr>,
        at: &'db [tree::Expr],
        loc: Loc,
    ) -> StmtKind {
        let exception = exception.map(|expr| match self.value(expr) {
            value if matches!(self.ty(value).kind, TyKind::Class(_)) => value,
            value => self.expected("an instance of a class after `raise`", value),
        });
        // A JVM has no code addresses to report.
        for address in at {
            self.value_as(address, Ty::POINTER);
        }
        if exception.is_none() && !self.frame.jumps.is_handling {
            self.report(
                codes::INVALID_STATEMENT,
                loc,
                "`raise` needs an exception, except directly in an `except` part",
            );
        }
        StmtKind::Raise(exception)
    }

    /// A part of a `try` statement other than its handlers.
    pub(super) fn guarded(&mut self, stmts: &'db [tree::Stmt]) -> Vec<Stmt> {
        self.in_region(false, stmts)
    }

    pub(super) fn try_except(
        &mut self,
        body: &'db [tree::Stmt],
        handlers: &'db [tree::Handler],
        otherwise: Option<&'db [tree::Stmt]>,
    ) -> StmtKind {
        StmtKind::TryExcept {
            body: self.guarded(body),
            handlers: handlers.iter().filter_map(|handler| self.handler(handler)).collect(),
            otherwise: otherwise.map(|stmts| self.in_region(true, stmts)),
        }
    }

    fn handler(&mut self, handler: &'db tree::Handler) -> Option<Handler> {
        let (scopes, ty) = (self.lexical.len(), self.resolve_type(&handler.class));
        let variable = handler.variable.as_ref().map(|name| {
            let local = self.new_local(name.text.clone(), ty, LocalKind::Variable);
            self.locals[local].site = Some(self.site(name.loc));
            let value = self.local(local, name.loc);
            self.lexical.push(Lexical::Variable(name.name, value));
            local
        });
        let body = self.in_region(true, &handler.body);
        self.lexical.truncate(scopes);
        let TyKind::Class(class) = ty.kind else {
            self.error_about(ty, codes::TYPE_MISMATCH, handler.class.loc, |ty| {
                format!("expected a class of exceptions, found `{ty}`")
            });
            return None;
        };
        Some(Handler { class, variable, body })
    }

    pub(super) fn synchronized(
        &mut self,
        monitor: &'db tree::Expr,
        body: &'db [tree::Stmt],
    ) -> StmtKind {
        let monitor = match self.value(monitor) {
            value
                if matches!(
                    self.ty(value).kind,
                    TyKind::Class(_) | TyKind::Interface(_) | TyKind::ClassRef(_)
                ) =>
            {
                value
            }
            value => self.expected("an instance to synchronise on", value),
        };
        StmtKind::Synchronized { monitor, body: self.guarded(body) }
    }
}

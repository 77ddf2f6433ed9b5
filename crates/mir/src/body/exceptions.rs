//! Exceptions, and the jumps that are made of them.

use pasjvm_abi as abi;
use pasjvm_hir::{
    self as hir, Container, Def, RoutineKind,
    body::{self as checked, ExprId, Handler},
};

use super::Lowering;
use crate::ir::{Catch, Expr, Stmt, Type};

impl Lowering<'_, '_> {
    pub(super) fn raise(&self, exception: Option<ExprId>) {
        let handled = self.handled.borrow().last().cloned();
        self.push(Stmt::Throw(match (exception, handled) {
            (Some(exception), _) if self.is_java_base() => {
                self.adapt(self.value(exception), Type::class(self.known.throwable))
            }
            (Some(exception), _) => self.rt("fpcThrowable", [self.value(exception)]),
            (None, Some(handling)) => self.rt("fpcRaiseAgain", [handling]),
            (None, None) => self.unsupported("`raise` outside a handler"),
        }));
    }

    pub(super) fn try_except(
        &self,
        body: &[checked::Stmt],
        handlers: &[Handler],
        otherwise: Option<&[checked::Stmt]>,
    ) {
        let body = self.nested(body);
        if self.is_java_base() {
            return self.catch_as_java(body, handlers, otherwise);
        }
        let thrown = self.local(Type::class(self.known.throwable));
        let handler = self.block(|| {
            let handling = self.spill(self.rt("fpcBeginHandling", [Expr::Local(thrown)]));
            self.handled.borrow_mut().push(handling.clone());
            let last_resort = match otherwise {
                Some(statements) => self.nested(statements),
                None => vec![Stmt::Throw(self.rt("fpcPassOn", [handling.clone()]))],
            };
            let body = handlers.iter().rev().fold(last_resort, |otherwise, handler| {
                let exception = match abi::is_below_tobject(self.db, handler.class) {
                    true => handling.clone().field(self.rt_field("FpcHandling", "Raised")),
                    false => Expr::Local(thrown),
                };
                let condition =
                    exception.clone().instance_of(abi::class_type(self.db, handler.class));
                let then = self.block(|| {
                    handler
                        .variable
                        .inspect(|&variable| self.store(self.local_place(variable), exception));
                    self.statements(&handler.body);
                });
                vec![Stmt::If { condition, then, otherwise }]
            });
            self.handled.borrow_mut().pop();
            let finally = vec![Stmt::Expr(self.rt("fpcEndHandling", [handling]))];
            self.push(Stmt::TryFinally { body, finally });
        });
        let catch = Catch { class: self.known.throwable, local: thrown, body: handler };
        self.push(Stmt::TryCatch { body, catches: vec![catch] });
    }

    /// The native class library has no System to keep track of what is being handled.
    fn catch_as_java(
        &self,
        body: Vec<Stmt>,
        handlers: &[Handler],
        otherwise: Option<&[checked::Stmt]>,
    ) {
        let catch = |class, variable, statements| {
            let local = self.local(Type::class(class));
            let body = self.block(|| {
                if let Some(variable) = variable {
                    self.store(self.local_place(variable), Expr::Local(local));
                }
                self.statements(statements);
            });
            Catch { class, local, body }
        };
        let named = handlers.iter().map(|handler| {
            catch(abi::class_of(self.db, handler.class), handler.variable, &handler.body[..])
        });
        let others = otherwise.map(|statements| catch(self.known.throwable, None, statements));
        self.push(Stmt::TryCatch { body, catches: named.chain(others).collect() });
    }

    /// An object's constructor returns false; a class's leaves by a jump that has no label.
    pub(super) fn fail(&self) {
        self.push(match self.header.method.selector(self.db).result(self.db) {
            Type::BOOLEAN => Stmt::Return(Some(Expr::Int(0))),
            _ => Stmt::Throw(self.rt("fpcJumpTo", [self.null(), self.null()])),
        });
    }

    pub(super) fn goto(&self, label: Def) {
        let owner = match label.container(self.db) {
            // MacPas leaves an enclosing routine by its name.
            _ if label.kind(self.db) == hir::DefKind::Routine => Some(label),
            Container::Routine(owner) => Some(owner),
            _ => None,
        };
        let is_local = match owner {
            Some(owner) => owner == self.routine.def,
            None => self.info().is_some_and(|info| {
                matches!(
                    info.kind,
                    RoutineKind::Main | RoutineKind::Initialization | RoutineKind::Finalization
                )
            }),
        };
        if is_local {
            return self.push(Stmt::Goto(self.declared_label(label)));
        }
        let frame = owner.and_then(|owner| self.frame_of(owner)).unwrap_or(self.null());
        self.push(Stmt::Throw(self.rt("fpcJumpTo", [frame, self.label_name(label)])));
    }

    /// Equal string literals are one object, so these compare by identity.
    fn label_name(&self, label: Def) -> Expr {
        Expr::text(label.name(self.db).folded(self.db))
    }

    /// Lowers a routine's statements so that nested routines can jump to its labels.
    pub(super) fn catching_jumps(&self, statements: impl FnOnce()) {
        if self.routine.non_local_labels.is_empty() {
            return statements();
        }
        let class = abi::system_class(self.db, "FpcJump");
        let (jump, resume) = (self.local(Type::class(class)), self.label());
        let part = |name| Expr::Local(jump).field(self.rt_field("FpcJump", name));
        let body = self.block(|| {
            self.push_if(Expr::Local(jump).differs(self.null()), || {
                for &label in &self.routine.non_local_labels {
                    let goto = Stmt::Goto(self.declared_label(label));
                    self.push_if(part("Target").equals(self.label_name(label)), || self.push(goto));
                }
            });
            statements();
        });
        let handler = self.block(|| {
            let is_main = hir::routine(self.db, self.routine.def).kind == RoutineKind::Main;
            let frame = self.frame_of(self.routine.def).filter(|_| !is_main).unwrap_or(self.null());
            let is_ours = part("Frame").equals(frame).and_then(part("Target").differs(self.null()));
            self.push_if(is_ours, || self.push(Stmt::Goto(resume)));
            self.push(Stmt::Throw(Expr::Local(jump)));
        });
        self.push(Stmt::SetLocal(jump, Expr::Null(Type::class(class))));
        self.push(Stmt::Label(resume));
        self.push(Stmt::TryCatch {
            body,
            catches: vec![Catch { class, local: jump, body: handler }],
        });
    }
}

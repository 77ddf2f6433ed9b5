//! Handlers, and the ways out of code that must be cleaned up after.
//!
//! A `finally` part is emitted once, however many ways lead through it, so code stays linear in
//! the source. Each way leaves its number or its exception in a variable, to be resumed by.

use pasjvm_classfile::{Label, ValueType, opcode::*};
use pasjvm_mir::ir::{self, Catch, Expr, Stmt, Type};

use super::Emitter;
use crate::symbol::value_type;

/// Where a jump is bound for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    Goto(ir::Label),
    /// With the saved result, if there is one.
    Return,
}

/// The jumps that wait for one cleanup, each with the label where they gather.
pub(super) type Cleanup = Vec<(Exit, Label)>;

impl Emitter<'_> {
    pub(super) fn try_catch(&mut self, body: &[Stmt], catches: &[Catch]) {
        let end = self.asm.label();
        let mut region = self.asm.begin_region();
        self.statements(body);
        self.asm.end_region(&mut region);
        for catch in catches {
            self.asm.goto(end);
            self.asm.catch(&region, Type::class(catch.class));
            self.asm.store(self.variable(catch.local));
            if self.asm.is_reachable() {
                self.statements(&catch.body);
            }
        }
        self.asm.bind(end);
    }

    pub(super) fn synchronized(&mut self, monitor: &Expr, body: &[Stmt]) {
        self.expr(monitor);
        self.asm.duplicate();
        let held = self.spill();
        self.asm.plain(MONITORENTER, 1, None);
        self.with_cleanup(body, |this| {
            this.asm.load(held);
            this.asm.plain(MONITOREXIT, 1, None);
        });
    }

    pub(super) fn with_cleanup(&mut self, body: &[Stmt], cleanup: impl FnOnce(&mut Self)) {
        let throwable = self.java_class("java/lang/Throwable");
        self.expr(&Expr::Null(throwable));
        let exception = self.spill();
        let mut region = self.asm.begin_region();
        self.cleanups.push(Cleanup::new());
        self.statements(body);
        let exits = self.cleanups.pop().unwrap_or_default();
        self.asm.end_region(&mut region);

        // The way of number 0 is to run off the end of the body.
        let runs_on = self.asm.is_reachable();
        let ways = exits.len() + usize::from(runs_on);
        let way = (ways > 1).then(|| self.asm.variable(ValueType::Int));
        let start = self.asm.label();
        let enter = |this: &mut Self, number: usize| {
            if let Some(way) = way {
                this.asm.int(number as i32);
                this.asm.store(way);
            }
            this.asm.goto(start);
        };
        enter(self, 0);
        for (index, &(_, label)) in exits.iter().enumerate() {
            self.asm.bind(label);
            enter(self, index + 1);
        }
        self.asm.catch_all(&region, throwable);
        self.asm.store(exception);
        enter(self, 0);

        self.asm.bind(start);
        cleanup(self);

        let resume = self.asm.label();
        if ways > 0 {
            self.asm.load(exception);
            self.asm.branch(IFNULL, resume);
        }
        self.asm.load(exception);
        self.asm.plain(ATHROW, 1, None);
        self.asm.bind(resume);
        for (index, &(exit, _)) in exits.iter().enumerate() {
            let other = self.asm.label();
            if let Some(way) = way.filter(|_| index + 1 < ways) {
                self.asm.load(way);
                self.asm.int(index as i32 + 1);
                self.asm.branch(IF_ICMPNE, other);
            }
            self.leave(exit);
            self.asm.bind(other);
        }
    }

    pub(super) fn return_value(&mut self, value: Option<&Expr>) {
        let (Some(value), Some(ty)) = (value, value_type(self.result)) else {
            return self.leave(Exit::Return);
        };
        self.expr(value);
        if self.cleanups.is_empty() {
            self.asm.plain(ty.variant_of(IRETURN), 1, None);
        } else {
            let saved = *self.saved_result.get_or_insert_with(|| self.asm.variable(ty));
            self.asm.store(saved);
            self.leave(Exit::Return);
        }
    }

    /// Jumps or returns, by way of the cleanups in between.
    pub(super) fn leave(&mut self, exit: Exit) {
        if !self.asm.is_reachable() {
            return;
        }
        let depth = match exit {
            Exit::Goto(label) => self.target(label).depth.expect("every label is placed"),
            Exit::Return => 0,
        };
        match (self.cleanups[depth..].last_mut(), exit, self.saved_result) {
            (Some(waiting), ..) => {
                let known = waiting.iter().find(|it| it.0 == exit).map(|it| it.1);
                let label = known.unwrap_or_else(|| self.asm.label());
                waiting.extend(known.is_none().then_some((exit, label)));
                self.asm.goto(label);
            }
            (None, Exit::Goto(label), _) => self.asm.goto(self.target(label).label),
            (None, Exit::Return, None) => self.asm.plain(RETURN, 0, None),
            (None, Exit::Return, Some(saved)) => {
                self.asm.load(saved);
                self.asm.plain(self.asm.top().variant_of(IRETURN), 1, None);
            }
        }
    }
}

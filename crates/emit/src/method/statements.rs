//! Stores, branches and loops.

use pasjvm_classfile::opcode::*;
use pasjvm_mir::{
    ir::{BinaryOp, Expr, Local, Stmt, SwitchArm},
    optimize::walk::Node,
};

use super::{Emitter, exceptions::Exit};
use crate::symbol::Member;

impl Emitter<'_> {
    pub(super) fn statements(&mut self, statements: &[Stmt]) {
        statements.iter().for_each(|stmt| self.statement(stmt));
    }

    fn statement(&mut self, stmt: &Stmt) {
        if !self.asm.is_reachable() && !self.is_entered(stmt) {
            if let Stmt::At(loc) = stmt {
                self.asm.position(loc.0);
            }
            return;
        }
        match stmt {
            Stmt::At(loc) => self.asm.position(loc.0),
            Stmt::Expr(value) => {
                let depth = self.asm.depth();
                self.expr(value);
                if self.asm.depth() > depth {
                    self.asm.discard();
                }
            }
            Stmt::SetLocal(local, value) => self.set_local(*local, value),
            Stmt::SetStatic(field, value) => {
                self.expr(value);
                self.member(PUTSTATIC, Member::Field(*field), 1, None);
            }
            Stmt::SetField { object, field, value } => {
                self.expr(object);
                self.expr(value);
                self.member(PUTFIELD, Member::Field(*field), 2, None);
            }
            Stmt::SetElement { array, index, value } => {
                let element = self.array(array);
                self.expr(index);
                self.expr(value);
                self.store_element(element);
            }
            Stmt::If { condition, then, otherwise } => {
                let (when_false, end) = (self.asm.label(), self.asm.label());
                self.jump_if(false, condition, when_false);
                self.statements(then);
                self.asm.goto(end);
                self.asm.bind(when_false);
                self.statements(otherwise);
                self.asm.bind(end);
            }
            Stmt::While { condition, body } => {
                let (head, end) = (self.asm.label(), self.asm.label());
                self.asm.bind_loop_head(head);
                self.jump_if(false, condition, end);
                self.statements(body);
                self.asm.goto(head);
                self.asm.bind(end);
            }
            Stmt::Switch { value, arms, default } => self.switch(value, arms, default),
            Stmt::Label(label) => match self.target(*label) {
                target if target.has_jump_back => self.asm.bind_loop_head(target.label),
                target => self.asm.bind(target.label),
            },
            Stmt::Goto(label) => self.leave(Exit::Goto(*label)),
            Stmt::Return(value) => self.return_value(value.as_ref()),
            Stmt::Throw(exception) => {
                self.expr(exception);
                self.asm.plain(ATHROW, 1, None);
            }
            Stmt::TryCatch { body, catches } => self.try_catch(body, catches),
            Stmt::TryFinally { body, finally } => {
                self.with_cleanup(body, |this| this.statements(finally));
            }
            Stmt::Synchronized { monitor, body } => self.synchronized(monitor, body),
        }
    }

    /// Whether a jump can lead into a statement.
    fn is_entered(&self, stmt: &Stmt) -> bool {
        let any = |list: &[Stmt]| list.iter().any(|stmt| self.is_entered(stmt));
        match stmt {
            Stmt::Label(label) => {
                let target = self.target(*label);
                target.has_jump_back || self.asm.is_target(target.label)
            }
            Stmt::If { then, otherwise, .. } => any(then) || any(otherwise),
            Stmt::While { body, .. } => any(body),
            Stmt::Switch { arms, default, .. } => {
                arms.iter().any(|arm| any(&arm.body)) || any(default)
            }
            _ => false,
        }
    }

    fn set_local(&mut self, local: Local, value: &Expr) {
        let variable = self.variable(local);
        match increment_of(local, value) {
            Some(amount) => self.asm.increment(variable, amount),
            None => {
                self.expr(value);
                self.asm.store(variable);
            }
        }
    }

    fn switch(&mut self, value: &Expr, arms: &[SwitchArm], default: &[Stmt]) {
        self.expr(value);
        let labels: Vec<_> = arms.iter().map(|_| self.asm.label()).collect();
        let (otherwise, end) = (self.asm.label(), self.asm.label());
        let cases = arms.iter().zip(&labels);
        let cases = cases.flat_map(|(arm, &label)| arm.values.iter().map(move |&it| (it, label)));
        self.asm.switch(cases.collect(), otherwise);
        for (arm, label) in arms.iter().zip(labels) {
            self.asm.bind(label);
            self.statements(&arm.body);
            self.asm.goto(end);
        }
        self.asm.bind(otherwise);
        self.statements(default);
        self.asm.bind(end);
    }
}

/// What `value` adds to `local`, if `iinc` can do it.
fn increment_of(local: Local, value: &Expr) -> Option<i16> {
    let Expr::Binary(op, left, right) = value else { return None };
    match (op, &**left, &**right) {
        (BinaryOp::Add, &Expr::Local(it), &Expr::Int(amount)) if it == local => amount,
        (BinaryOp::Sub, &Expr::Local(it), &Expr::Int(amount)) if it == local => {
            amount.wrapping_neg()
        }
        _ => return None,
    }
    .try_into()
    .ok()
}

/// Whether evaluating an expression may jump backwards.
pub(super) fn may_loop(expr: &Expr) -> bool {
    Node::Expr(expr).any(|node| matches!(node, Node::Stmt(Stmt::While { .. } | Stmt::Label(_))))
}

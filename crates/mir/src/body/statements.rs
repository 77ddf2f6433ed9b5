//! Statements that steer control.

use pasjvm_hir::{
    Def, IntKind, Ty,
    body::{self as checked, CaseArm, Comparison, ExprId, ExprKind, StmtKind},
};

use super::{Lowering, designators::Intent};
use crate::{
    build::At,
    ir::{Expr, Label, Local, Stmt, SwitchArm, Type},
    optimize::walk::Node,
};

/// A wider range of `case` labels is tested by comparing.
const MAX_LISTED_RANGE: i128 = 256;

#[derive(Clone, Copy)]
pub(super) struct Loop {
    next: Label,
    end: Label,
}

/// A `finally` block. A jump out of it ends the block, and is made once the `try` is left.
pub(super) struct Cleanup {
    end: Label,
    /// How many loops are around it.
    loops: usize,
    /// The flag that each jump sets, its label, and how many loops are around that label's loop.
    jumps: Vec<(Local, Label, usize)>,
}

fn sets(statements: &[Stmt], local: Local) -> bool {
    let is_write = |node| matches!(node, Node::Stmt(&Stmt::SetLocal(it, _)) if it == local);
    statements.iter().any(|statement| Node::Stmt(statement).any(is_write))
}

impl Lowering<'_, '_> {
    pub(super) fn statements(&self, statements: &[checked::Stmt]) {
        for statement in statements {
            self.mark(statement.loc);
            self.statement(&statement.kind);
        }
    }

    pub(super) fn nested(&self, statements: &[checked::Stmt]) -> Vec<Stmt> {
        self.block(|| self.statements(statements))
    }

    fn statement(&self, statement: &StmtKind) {
        match statement {
            StmtKind::Expr(id) => self.evaluate(*id),
            StmtKind::Assign { target, value } => self.assignment(*target, *value),
            StmtKind::Bind { alias, place } => self.bind(*alias, *place),
            StmtKind::If { condition, then, otherwise } => self.push(Stmt::If {
                condition: self.value(*condition),
                then: self.nested(then),
                otherwise: self.nested(otherwise),
            }),
            StmtKind::Case { selector, arms, otherwise } => self.case(*selector, arms, otherwise),
            StmtKind::While { condition, body } => self.looping(|next| {
                let condition = self.value(*condition);
                let mut body = self.nested(body);
                body.push(Stmt::Label(next));
                self.push(Stmt::While { condition, body });
            }),
            StmtKind::Repeat { body, until } => self.looping(|next| {
                let start = self.label();
                self.push(Stmt::Label(start));
                self.statements(body);
                self.push(Stmt::Label(next));
                self.mark(self.expr(*until).loc);
                self.push_if(self.value(*until).negated(), || self.push(Stmt::Goto(start)));
            }),
            StmtKind::For { variable, from, to, down, body } => {
                self.looping(|next| self.for_loop(*variable, [*from, *to], *down, body, next));
            }
            StmtKind::Break | StmtKind::Continue => {
                let innermost = self.loops.borrow().iter().copied().enumerate().next_back();
                if let Some((depth, Loop { next, end })) = innermost {
                    self.jump(if *statement == StmtKind::Break { end } else { next }, depth + 1);
                }
            }
            StmtKind::Exit => self.jump(self.exit, 0),
            StmtKind::Fail => self.fail(),
            StmtKind::Label(label) => self.push(Stmt::Label(self.declared_label(*label))),
            StmtKind::Goto(label) => self.goto(*label),
            StmtKind::Raise(exception) => self.raise(*exception),
            StmtKind::TryExcept { body, handlers, otherwise } => {
                self.try_except(body, handlers, otherwise.as_deref());
            }
            StmtKind::TryFinally { body, finally } => self.try_finally(body, finally),
            StmtKind::Synchronized { monitor, body } => {
                self.push(Stmt::Synchronized {
                    monitor: self.value(*monitor),
                    body: self.nested(body),
                });
            }
        }
    }

    fn evaluate(&self, id: ExprId) {
        match self.kind(id) {
            ExprKind::Block(statements, last) => {
                self.statements(statements);
                last.inspect(|&last| self.evaluate(last));
            }
            ExprKind::Call(..) => self.call_statement(id),
            _ => self.run(self.value(id)),
        }
    }

    pub(super) fn declared_label(&self, label: Def) -> Label {
        *self.labels.borrow_mut().entry(label).or_insert_with(|| self.label())
    }

    fn looping(&self, build: impl FnOnce(Label)) {
        let (next, end) = (self.label(), self.label());
        self.loops.borrow_mut().push(Loop { next, end });
        build(next);
        self.loops.borrow_mut().pop();
        self.push(Stmt::Label(end));
    }

    /// Stepping first and testing last cannot overflow, leaves the last value in the variable, and
    /// is a counted loop to the JIT compiler.
    fn for_loop(
        &self,
        variable: ExprId,
        bounds: [ExprId; 2],
        down: bool,
        body: &[checked::Stmt],
        next: Label,
    ) {
        let ty = self.ty(variable);
        let (step, enters, goes_on) = match down {
            true => (-1, Comparison::GreaterOrEqual, Comparison::Greater),
            false => (1, Comparison::LessOrEqual, Comparison::Less),
        };
        let step = |by: i128| Expr::integer(by * step, self.is_long(ty));
        let [first, last] = bounds.map(|bound| self.snapshot(self.value(bound)));
        let counter = self.pin(self.place(variable, Intent::Write));
        let header = self.loc.get();
        self.push_if(self.compare_ordinals(enters, ty, first.clone(), last.clone()), || {
            let start = self.label();
            self.store(counter.clone(), first.plus(step(-1)));
            self.push(Stmt::Label(start));
            self.store(counter.clone(), self.load(counter.clone()).plus(step(1)));
            let body = self.nested(body);
            // The JIT compiler sees no count in an unsigned comparison.
            let is_unsigned = matches!(ty.storage(self.db), Some(IntKind::U32 | IntKind::U64));
            let is_exact = is_unsigned && matches!(counter.at, At::Local(own) if !sets(&body, own));
            let goes_on = if is_exact { Comparison::NotEqual } else { goes_on };
            self.extend(body);
            self.push(Stmt::Label(next));
            self.extend(Vec::from_iter(header.map(Stmt::At)));
            let goes_on = self.compare_ordinals(goes_on, ty, self.load(counter), last);
            self.push_if(goes_on, || self.push(Stmt::Goto(start)));
        });
    }

    fn case(&self, selector: ExprId, arms: &[CaseArm], otherwise: &[checked::Stmt]) {
        let ty = self.ty(selector);
        let is_listed = |arm: &CaseArm| {
            !self.is_long(ty) && arm.labels.iter().all(|(low, high)| high - low < MAX_LISTED_RANGE)
        };
        let mut value = self.value(selector);
        if !arms.iter().all(is_listed) {
            value = self.snapshot(value);
        }
        let end = self.label();
        for arm in arms.iter().filter(|arm| !is_listed(arm)) {
            let tests = arm.labels.iter().map(|&(low, high)| self.is_within(ty, &value, low, high));
            self.push_if(Expr::any(tests.collect()), || {
                self.statements(&arm.body);
                self.push(Stmt::Goto(end));
            });
        }
        let listed = arms.iter().filter(|arm| is_listed(arm)).map(|arm| SwitchArm {
            values: arm
                .labels
                .iter()
                .flat_map(|&(low, high)| low..=high)
                .map(|n| n as i32)
                .collect(),
            body: self.nested(&arm.body),
        });
        let arms: Vec<_> = listed.collect();
        match self.is_long(ty) {
            true => self.statements(otherwise),
            false => self.push(Stmt::Switch { value, arms, default: self.nested(otherwise) }),
        }
        self.push(Stmt::Label(end));
    }

    pub(super) fn is_long(&self, ty: Ty) -> bool {
        matches!(ty.storage(self.db), Some(IntKind::I64 | IntKind::U64))
    }

    /// Jumps to a label of the routine, or of the loop that has `depth - 1` others around it.
    fn jump(&self, label: Label, depth: usize) {
        match self.cleanups.borrow_mut().last_mut().filter(|cleanup| depth <= cleanup.loops) {
            Some(cleanup) => {
                let flag = self.local(Type::INT);
                cleanup.jumps.push((flag, label, depth));
                self.extend(vec![Stmt::SetLocal(flag, Expr::Int(1)), Stmt::Goto(cleanup.end)]);
            }
            None => self.push(Stmt::Goto(label)),
        }
    }

    fn try_finally(&self, body: &[checked::Stmt], finally: &[checked::Stmt]) {
        let body = self.nested(body);
        let end = self.label();
        let cleanup = Cleanup { end, loops: self.loops.borrow().len(), jumps: Vec::new() };
        self.cleanups.borrow_mut().push(cleanup);
        let mut finally = self.nested(finally);
        finally.push(Stmt::Label(end));
        let jumps =
            self.cleanups.borrow_mut().pop().map(|cleanup| cleanup.jumps).unwrap_or_default();
        self.extend(jumps.iter().map(|&(flag, ..)| Stmt::SetLocal(flag, Expr::Int(0))).collect());
        self.push(Stmt::TryFinally { body, finally });
        for (flag, label, depth) in jumps {
            self.push_if(Expr::Local(flag), || self.jump(label, depth));
        }
    }
}

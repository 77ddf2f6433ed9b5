//! The meaning of the MIR that [`super::generate`] makes, to compare the JVM's results with.

use pasjvm_db::Db;
use pasjvm_mir::{ir::*, optimize::walk::Node};

/// How a statement ends, if not by running on.
enum Jump {
    Goto(Label),
    Return(i64),
    Throw,
}

struct Machine<'a> {
    db: &'a dyn Db,
    body: &'a Body,
    values: Vec<i64>,
}

pub(super) fn call(db: &dyn Db, body: &Body, argument: i32) -> i64 {
    let mut machine = Machine { db, body, values: vec![0; body.locals.len()] };
    machine.values[0] = argument.into();
    match machine.list(&body.statements, None) {
        Err(Jump::Return(value)) => value,
        _ => panic!("the function did not return"),
    }
}

fn holds(statements: &[Stmt], label: Label) -> Option<usize> {
    let is_label = |node| matches!(node, Node::Stmt(&Stmt::Label(it)) if it == label);
    statements.iter().position(|stmt| Node::Stmt(stmt).any(is_label))
}

impl Machine<'_> {
    /// Runs from the start, or from the label `entry`.
    fn list(&mut self, statements: &[Stmt], mut entry: Option<Label>) -> Result<(), Jump> {
        let mut next = 0;
        loop {
            if let Some(label) = entry {
                next = holds(statements, label).ok_or(Jump::Goto(label))?;
            }
            let Some(stmt) = statements.get(next) else { return Ok(()) };
            match self.statement(stmt, entry.take()) {
                Err(Jump::Goto(label)) => entry = Some(label),
                other => other?,
            }
            next += 1;
        }
    }

    fn statement(&mut self, stmt: &Stmt, entry: Option<Label>) -> Result<(), Jump> {
        let has_entry = |list: &[Stmt]| entry.and_then(|label| holds(list, label)).is_some();
        match stmt {
            Stmt::Label(_) => {}
            Stmt::SetLocal(local, value) => self.values[local.0 as usize] = self.value(value)?,
            Stmt::If { condition, then, otherwise } => {
                let holds =
                    if entry.is_some() { has_entry(then) } else { self.value(condition)? != 0 };
                self.list(if holds { then } else { otherwise }, entry)?;
            }
            Stmt::While { condition, body } => {
                let mut entry = entry;
                while entry.is_some() || self.value(condition)? != 0 {
                    self.list(body, entry.take())?;
                }
            }
            Stmt::Switch { value, arms, default } => {
                let value = if entry.is_some() { None } else { Some(self.value(value)? as i32) };
                let arm =
                    arms.iter().find(|arm| Some(arm.values[0]) == value || has_entry(&arm.body));
                self.list(arm.map_or(default, |arm| &arm.body), entry)?;
            }
            Stmt::Goto(label) => return Err(Jump::Goto(*label)),
            Stmt::Return(Some(value)) => return Err(Jump::Return(self.value(value)?)),
            Stmt::Throw(_) => return Err(Jump::Throw),
            Stmt::TryCatch { body, catches } => match self.list(body, None) {
                Err(Jump::Throw) => self.list(&catches[0].body, None)?,
                other => other?,
            },
            Stmt::TryFinally { body, finally } => {
                let outcome = self.list(body, None);
                self.list(finally, None).and(outcome)?;
            }
            Stmt::Synchronized { body, .. } => self.list(body, None)?,
            _ => unreachable!("{stmt:?} is never generated"),
        }
        Ok(())
    }

    fn value(&mut self, expr: &Expr) -> Result<i64, Jump> {
        let value = match expr {
            Expr::Int(value) => (*value).into(),
            Expr::Long(value) => *value,
            Expr::Local(local) => self.values[local.0 as usize],
            Expr::Convert(_, operand) => self.value(operand)?,
            Expr::Binary(op, left, right) => {
                let operation = match op {
                    BinaryOp::Add => i64::wrapping_add,
                    BinaryOp::Sub => i64::wrapping_sub,
                    BinaryOp::Mul => i64::wrapping_mul,
                    BinaryOp::Rem => i64::wrapping_rem,
                    BinaryOp::Xor => std::ops::BitXor::bitxor,
                    _ => unreachable!("{op:?} is never generated"),
                };
                operation(self.value(left)?, self.value(right)?)
            }
            Expr::Compare(op, left, right) => {
                let order = self.value(left)?.cmp(&self.value(right)?);
                i64::from(match op {
                    CompareOp::Eq => order.is_eq(),
                    CompareOp::Ne => order.is_ne(),
                    CompareOp::Lt => order.is_lt(),
                    CompareOp::Le => order.is_le(),
                    CompareOp::Gt => order.is_gt(),
                    CompareOp::Ge => order.is_ge(),
                })
            }
            Expr::Not(operand) => i64::from(self.value(operand)? == 0),
            Expr::And(left, right) => i64::from(self.value(left)? != 0 && self.value(right)? != 0),
            Expr::Or(left, right) => i64::from(self.value(left)? != 0 || self.value(right)? != 0),
            Expr::Conditional(it) => {
                let holds = self.value(&it.condition)? != 0;
                self.value(if holds { &it.then } else { &it.otherwise })?
            }
            Expr::Block(statements, value) => {
                self.list(statements, None)?;
                self.value(value)?
            }
            _ => unreachable!("{expr:?} is never generated"),
        };
        let is_int = expr.ty(self.db, &self.body.locals).kind() == Some(Kind::Int);
        Ok(if is_int { (value as i32).into() } else { value })
    }
}

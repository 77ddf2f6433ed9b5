//! Conditions, which become branches without ever being a value.

use pasjvm_classfile::{Label, ValueType, opcode::*};
use pasjvm_mir::ir::{CompareOp, Conditional, Expr, Type};

use super::Emitter;
use crate::symbol::value_type;

impl Emitter<'_> {
    /// Goes to `target` if the condition comes out as `outcome`.
    pub(super) fn jump_if(&mut self, outcome: bool, condition: &Expr, target: Label) {
        match (condition, outcome) {
            (Expr::Int(value), _) => {
                if (*value != 0) == outcome {
                    self.asm.goto(target);
                }
            }
            (Expr::Not(operand), _) => self.jump_if(!outcome, operand, target),
            (Expr::And(left, right), false) | (Expr::Or(left, right), true) => {
                self.jump_if(outcome, left, target);
                self.jump_if(outcome, right, target);
            }
            (Expr::And(left, right), true) | (Expr::Or(left, right), false) => {
                let settled = self.asm.label();
                self.jump_if(!outcome, left, settled);
                self.jump_if(outcome, right, target);
                self.asm.bind(settled);
            }
            (Expr::Block(statements, value), _) => {
                self.block(statements);
                self.jump_if(outcome, value, target);
            }
            _ => {
                let branch = self.test(condition);
                self.asm.branch(if outcome { branch } else { negated(branch) }, target);
            }
        }
    }

    /// Pushes 1 if the condition holds, else 0.
    pub(super) fn truth_value(&mut self, condition: &Expr) {
        self.choose(Type::BOOLEAN, condition, &Expr::Int(1), &Expr::Int(0));
    }

    pub(super) fn conditional(&mut self, it: &Conditional) {
        self.choose(it.ty, &it.condition, &it.then, &it.otherwise);
    }

    fn choose(&mut self, ty: Type, condition: &Expr, then: &Expr, otherwise: &Expr) {
        let (when_false, end) = (self.asm.label(), self.asm.label());
        self.jump_if(false, condition, when_false);
        for (value, next) in [(then, when_false), (otherwise, end)] {
            self.expr(value);
            if let Some(ty) = value_type(ty) {
                self.asm.widen(ty);
            }
            self.asm.goto(end);
            self.asm.bind(next);
        }
    }

    /// Pushes the operands of a branch that is taken if the condition holds, and gives its opcode.
    fn test(&mut self, condition: &Expr) -> u8 {
        let Expr::Compare(op, left, right) = condition else {
            self.expr(condition);
            return IFNE;
        };
        // Each family of branches has its members in this order.
        let member = match op {
            CompareOp::Eq => 0,
            CompareOp::Ne => 1,
            CompareOp::Lt => 2,
            CompareOp::Ge => 3,
            CompareOp::Gt => 4,
            CompareOp::Le => 5,
        };
        self.expr(left);
        match **right {
            Expr::Int(0) => return IFEQ + member,
            Expr::Null(_) => return IFNULL + member,
            _ => self.expr(right),
        }
        // NaN must fail `<` and `<=` by comparing as greater, and the others by comparing as less.
        let nan_is_greater = u8::from(matches!(op, CompareOp::Lt | CompareOp::Le));
        let comparison = match self.asm.top() {
            ValueType::Int => return IF_ICMPEQ + member,
            ValueType::Long => LCMP,
            ValueType::Float => FCMPL + nan_is_greater,
            ValueType::Double => DCMPL + nan_is_greater,
            _ => return IF_ACMPEQ + member,
        };
        self.asm.plain(comparison, 2, Some(ValueType::Int));
        IFEQ + member
    }
}

//! Operators: the built-in meaning if there is one, or else an overload.

use pasjvm_syntax::{Flags, ModeSwitches};

use super::{
    Checker,
    expressions::Operand,
    names::{Group, Receiver},
    overloads::Choice,
};
use crate::{
    Loc, Name, Operator, Ty, TyKind, Value,
    body::{BinaryOp, Comparison, ExprId, ExprKind},
    codes,
    resolve::{Defs, Wanted},
    tree,
};

fn comparison(operator: Operator) -> Option<Comparison> {
    Some(match operator {
        Operator::Equal => Comparison::Equal,
        Operator::NotEqual => Comparison::NotEqual,
        Operator::Less => Comparison::Less,
        Operator::LessOrEqual => Comparison::LessOrEqual,
        Operator::Greater => Comparison::Greater,
        Operator::GreaterOrEqual => Comparison::GreaterOrEqual,
        _ => return None,
    })
}

fn arithmetic(operator: Operator) -> Option<BinaryOp> {
    Some(match operator {
        Operator::Plus => BinaryOp::Add,
        Operator::Minus => BinaryOp::Subtract,
        Operator::Star => BinaryOp::Multiply,
        Operator::Slash => BinaryOp::Divide,
        Operator::Div => BinaryOp::Div,
        Operator::Mod => BinaryOp::Mod,
        Operator::And => BinaryOp::And,
        Operator::Or => BinaryOp::Or,
        Operator::Xor => BinaryOp::Xor,
        Operator::Shl => BinaryOp::Shl,
        Operator::Shr => BinaryOp::Shr,
        _ => return None,
    })
}

impl<'db> Checker<'db> {
    pub(super) fn unary(
        &mut self,
        operator: Operator,
        operand: &'db tree::Expr,
        loc: Loc,
    ) -> ExprId {
        let value = self.value(operand);
        let result = self.builtin_unary(operator, value, loc);
        result.or_else(|| self.overloaded(operator, &[Operand::Value(value)], loc)).unwrap_or_else(
            || {
                let message =
                    |ty| format!("operator `{}` does not apply to `{ty}`", operator.symbol());
                self.error_about(self.ty(value), codes::INVALID_OPERANDS, loc, message)
            },
        )
    }

    fn builtin_unary(&mut self, operator: Operator, value: ExprId, loc: Loc) -> Option<ExprId> {
        let ty = self.ty(value);
        match operator {
            Operator::Minus => self.negate(value, loc),
            Operator::Not if ty.is_boolean() => {
                let truth = self.converted(value, Ty::BOOLEAN);
                let negated = self.negation(truth);
                Some(self.converted(negated, ty.base()))
            }
            Operator::Not => self.complement(value, loc),
            Operator::Plus => (ty.is_integer() || ty.is_real()).then_some(value),
            _ => None,
        }
    }

    pub(super) fn binary(
        &mut self,
        operator: Operator,
        lhs: Operand,
        rhs: Operand,
        loc: Loc,
    ) -> ExprId {
        if let (&Operand::Value(lhs), &Operand::Value(rhs)) = (&lhs, &rhs)
            && self.ty(lhs).is_ordinal()
            && self.ty(rhs).is_ordinal()
            && let Some(result) = self.builtin_binary(operator, lhs, rhs, loc)
        {
            return result;
        }
        let operands = [lhs, rhs];
        if operands.iter().any(|it| self.is_faulty(it)) {
            return self.missing(loc);
        }
        let builtin = self.tentatively(|this| {
            let (lhs, rhs) = this.binary_operands(operator, &operands)?;
            this.builtin_binary(operator, lhs, rhs, loc)
        });
        builtin.or_else(|| self.overloaded(operator, &operands, loc)).unwrap_or_else(|| {
            let [lhs, rhs] = operands.map(|it| self.settle(it)).map(|it| self.ty(it));
            if !lhs.is_vague(self.db) && !rhs.is_vague(self.db) {
                let (symbol, lhs, rhs) =
                    (operator.symbol(), lhs.display(self.db), rhs.display(self.db));
                self.report(
                    codes::INVALID_OPERANDS,
                    loc,
                    format!("operator `{symbol}` does not apply to `{lhs}` and `{rhs}`"),
                );
            }
            self.missing(loc)
        })
    }

    /// Gives brackets, routines and procedure variables the meaning that the other side suggests.
    fn binary_operands(
        &mut self,
        operator: Operator,
        operands: &[Operand; 2],
    ) -> Option<(ExprId, ExprId)> {
        let mut settled = |own: &Operand, other: &Operand| {
            let other =
                self.operand_ty(other).filter(|_| operator != Operator::In).unwrap_or(Ty::ERROR);
            let takes_shape = match own {
                Operand::Brackets(_) => matches!(other.kind, TyKind::DynArray(_)),
                Operand::Routines { is_addressed, .. } => {
                    *is_addressed
                        && matches!(other.kind, TyKind::Procedure(def) if def.kind(self.db) != crate::DefKind::Routine)
                }
                Operand::Value(_) => false,
            };
            if takes_shape && self.builtin_rank(own, other).is_some() {
                return self.coerce(own.clone(), other);
            }
            let value = self.settle(own.clone());
            let stays_procedure =
                other == Ty::NIL && self.auto_call_result(value).is_none_or(|it| !it.is_nullable());
            let needs_arguments = matches!(self.ty(value).kind, TyKind::Procedure(def) if def.kind(self.db) != crate::DefKind::Routine && def.proc_kind(self.db) == crate::ProcKind::Plain && crate::signature(self.db, def).required() > 0);
            if needs_arguments && self.switches.mode.is_delphi() && other == Ty::NIL {
                return self.call_value(value, Vec::new(), self.loc(value));
            }
            if stays_procedure { value } else { self.auto_called(value) }
        };
        let (lhs, rhs) = (settled(&operands[0], &operands[1]), settled(&operands[1], &operands[0]));
        (!self.ty(lhs).is_error() && !self.ty(rhs).is_error()).then_some((lhs, rhs))
    }

    fn builtin_binary(
        &mut self,
        operator: Operator,
        lhs: ExprId,
        rhs: ExprId,
        loc: Loc,
    ) -> Option<ExprId> {
        use TyKind::*;
        if let Some(comparison) = comparison(operator) {
            return self.compare(comparison, lhs, rhs, loc);
        }
        let (left, right) = (self.ty(lhs), self.ty(rhs));
        let op = match operator {
            Operator::In => return self.membership(lhs, rhs, loc),
            Operator::SymmetricDifference => {
                return self.set_operation(BinaryOp::Xor, lhs, rhs, loc);
            }
            _ => arithmetic(operator)?,
        };
        match (left.kind, right.kind) {
            (Int(_), Int(_)) if op != BinaryOp::Divide => self.integer_operation(op, lhs, rhs, loc),
            (Int(_) | Real(_), Int(_) | Real(_)) => self.real_operation(op, lhs, rhs, loc),
            (Bool(_), Bool(_)) if matches!(op, BinaryOp::And | BinaryOp::Or | BinaryOp::Xor) => {
                Some(self.logic(op, lhs, rhs, loc))
            }
            (Set(_), Set(_))
                if matches!(op, BinaryOp::Add | BinaryOp::Subtract | BinaryOp::Multiply) =>
            {
                self.set_operation(op, lhs, rhs, loc)
            }
            (Enum(_), Int(_) | Enum(_)) | (Int(_), Enum(_))
                if self.subject.kind(self.db) == crate::DefKind::EnumMember =>
            {
                let (lhs, rhs) = (self.ordinal_of(lhs, loc), self.ordinal_of(rhs, loc));
                self.integer_operation(op, lhs, rhs, loc)
            }
            (DynArray(_), DynArray(_))
                if op == BinaryOp::Add && self.switches.allows(ModeSwitches::ARRAY_OPERATORS) =>
            {
                self.join_arrays(lhs, rhs, loc)
            }
            (Pointer(_) | Array(_), Int(_)) if matches!(op, BinaryOp::Add | BinaryOp::Subtract) => {
                self.move_pointer(op, lhs, rhs, loc)
            }
            (Int(_), Pointer(_) | Array(_)) if op == BinaryOp::Add => {
                self.move_pointer(op, rhs, lhs, loc)
            }
            (Pointer(_) | Array(_), Pointer(_) | Array(_)) if op == BinaryOp::Subtract => {
                let (lhs, rhs) = (self.as_pointer(lhs)?, self.as_pointer(rhs)?);
                let ty = if self.ty(lhs) == Ty::POINTER { Ty::POINTER } else { self.ty(rhs) };
                self.type_rank(self.ty(lhs), ty)?;
                let (lhs, rhs) = (self.converted(lhs, ty), self.converted(rhs, ty));
                Some(self.add(ExprKind::Binary(op, lhs, rhs), Ty::LONGINT, loc))
            }
            (Pointer(_), Pointer(_)) => None,
            _ => (op == BinaryOp::Add && self.is_text(left) && self.is_text(right))
                .then(|| self.concatenate(lhs, rhs, loc)),
        }
    }

    pub(super) fn join_arrays(&mut self, lhs: ExprId, rhs: ExprId, loc: Loc) -> Option<ExprId> {
        let ty = Some(self.ty(lhs)).filter(|it| it.is_equivalent(self.db, self.ty(rhs)))?;
        let rhs = self.converted(rhs, ty);
        Some(self.add(ExprKind::Binary(BinaryOp::Add, lhs, rhs), ty, loc))
    }

    /// A pointer, or an array of characters as a pointer to its first.
    fn as_pointer(&mut self, value: ExprId) -> Option<ExprId> {
        let ty = self.ty(value);
        match ty.kind {
            TyKind::Array(_) => Some(
                self.address_of_first(value, Ty::pointer_to(self.db, ty.arrayed_char(self.db)?)),
            ),

            _ => Some(value).filter(|_| {
                self.switches.has(Flags::EXTENDED_SYNTAX) || self.switches.has(Flags::POINTER_MATH)
            }),
        }
    }

    fn move_pointer(
        &mut self,
        op: BinaryOp,
        pointer: ExprId,
        count: ExprId,
        loc: Loc,
    ) -> Option<ExprId> {
        let (pointer, count) = (self.as_pointer(pointer)?, self.converted(count, Ty::LONGINT));
        Some(self.add(ExprKind::Binary(op, pointer, count), self.ty(pointer), loc))
    }

    fn logic(&mut self, op: BinaryOp, lhs: ExprId, rhs: ExprId, loc: Loc) -> ExprId {
        let (lhs, rhs) = (self.converted(lhs, Ty::BOOLEAN), self.converted(rhs, Ty::BOOLEAN));
        let truth = |expr| self.const_ordinal(expr).map(|it| it != 0);
        let is_lazy = op != BinaryOp::Xor && !self.switches.has(Flags::COMPLETE_BOOLEANS);
        match (truth(lhs), truth(rhs), op) {
            (Some(a), Some(b), BinaryOp::And) => self.boolean(a && b, loc),
            (Some(a), Some(b), BinaryOp::Or) => self.boolean(a || b, loc),
            (Some(a), Some(b), _) => self.boolean(a != b, loc),
            (Some(a), None, _) if is_lazy && a == (op == BinaryOp::Or) => self.boolean(a, loc),
            _ => self.add(ExprKind::Binary(op, lhs, rhs), Ty::BOOLEAN, loc),
        }
    }

    pub(super) fn compare(
        &mut self,
        comparison: Comparison,
        lhs: ExprId,
        rhs: ExprId,
        loc: Loc,
    ) -> Option<ExprId> {
        use TyKind::*;
        let (left, right) = (self.ty(lhs), self.ty(rhs));
        let ty = match (left.kind, right.kind) {
            (Int(_), Int(_)) => return self.compare_integers(comparison, lhs, rhs, loc),
            (Set(_), Set(_)) => return self.compare_sets(comparison, lhs, rhs, loc),
            (Int(_) | Real(_), Int(_) | Real(_)) => self.common_real(lhs, rhs)?,
            (Bool(_), Bool(_)) => Ty::BOOLEAN,
            (Char(a), Char(b)) if a != b => Ty::WIDE_CHAR,
            (Char(_), Char(_)) | (Enum(_), Enum(_)) if left.kind == right.kind => left.base(),
            (Int(_), AnsiString(_)) if self.four_character_code(rhs).is_some() => left,
            (AnsiString(_), Int(_)) if self.four_character_code(lhs).is_some() => right,
            (Pointer(_), Pointer(_))
                if comparison.is_equality() || self.type_rank(left, right).is_some() =>
            {
                self.common_reference(left, right)?
            }
            (Array(_), Nil) => {
                let lhs = self.as_pointer(lhs)?;
                return self.compare(comparison, lhs, rhs, loc);
            }
            (Pointer(_), Array(_)) if self.type_rank(right, left).is_some() => {
                let rhs = self.convert(rhs, left);
                return self.compare(comparison, lhs, rhs, loc);
            }
            _ if self.is_text(left)
                && self.is_text(right)
                && !(left.is_nullable() && right.is_nullable()) =>
            {
                return Some(self.compare_texts(comparison, lhs, rhs, loc));
            }
            (Nil, Pointer(_)) | (Pointer(_), Nil) => self.common_reference(left, right)?,
            _ if comparison.is_equality() && left.is_nullable() && right.is_nullable() => {
                self.common_reference(left, right)?
            }
            _ => return None,
        };
        if let (Some(Value::Int(_)), Some(Value::Nil)) | (Some(Value::Nil), Some(Value::Int(_))) =
            (self.const_value(lhs), self.const_value(rhs))
        {
            return Some(self.boolean(comparison == Comparison::NotEqual, loc))
                .filter(|_| comparison.is_equality());
        }
        Some(self.compare_as(comparison, lhs, rhs, ty, loc))
    }

    fn common_reference(&self, left: Ty, right: Ty) -> Option<Ty> {
        use TyKind::*;
        match (left.kind, right.kind) {
            (Nil, Nil) => Some(Ty::POINTER),
            (Nil, _) => Some(right),
            (_, Nil) => Some(left),
            (Pointer(_), Pointer(_)) if left.is_equivalent(self.db, right) => Some(left),
            (Procedure(a), Procedure(b)) if a.proc_kind(self.db) == b.proc_kind(self.db) => {
                self.type_rank(right, left).map(|_| left)
            }
            _ if left.kind == Ty::POINTER.kind || right.kind == Ty::POINTER.kind => {
                Some(Ty::POINTER)
            }
            _ => self
                .type_rank(right, left)
                .map(|_| left)
                .or_else(|| self.type_rank(left, right).map(|_| right)),
        }
    }

    /// The overloads of an operator that are in scope, or belong to one of `types`.
    pub(super) fn operator_candidates(&self, operator: Operator, types: &[Ty]) -> Defs {
        let name = Name::new(self.db, &operator.declared_name());
        let mut candidates = Defs::new();
        for &ty in types.iter().filter(|ty| matches!(ty.kind, TyKind::Record(_))) {
            let members = self
                .resolver
                .lookup_member(ty.base(), Wanted::declaration(name))
                .map(|it| it.into_routines());
            let new: Defs =
                members.into_iter().flatten().filter(|it| !candidates.contains(it)).collect();
            candidates.extend(new);
        }
        candidates.extend(self.resolver.global_operators(name));
        candidates
    }

    pub(super) fn overloaded(
        &mut self,
        operator: Operator,
        operands: &[Operand],
        loc: Loc,
    ) -> Option<ExprId> {
        let types: Vec<Ty> = operands.iter().filter_map(|it| self.operand_ty(it)).collect();
        let group = Group {
            defs: self.operator_candidates(operator, &types),
            receiver: Receiver::Implicit,
            loc,
        };
        match self.choose(&group.defs, operands) {
            Choice::One(def) | Choice::Ambiguous(def, _)
                if self.concerns_operands(def, operands) =>
            {
                Some(self.invoke(&group, def, operands.to_vec(), loc))
            }
            _ if operator == Operator::NotEqual => {
                let equal = self.overloaded(Operator::Equal, operands, loc)?;
                let equal = self.convert(equal, Ty::BOOLEAN);
                Some(self.negation(equal))
            }
            _ => None,
        }
    }

    /// An overload does not apply just because every operand could be converted for it.
    fn concerns_operands(&self, operator: crate::Def, operands: &[Operand]) -> bool {
        let params = &crate::signature(self.db, operator).params;
        params.iter().zip(operands).any(|(param, operand)| {
            param.ty == Ty::UNTYPED || self.builtin_rank(operand, param.ty).is_some()
        }) || operands
            .iter()
            .any(|it| self.operand_ty(it).is_some_and(|ty| matches!(ty.kind, TyKind::Record(_))))
    }

    /// Whether Pascal gives the operator a meaning of its own for these types.
    pub(crate) fn is_builtin_operation(
        &mut self,
        operator: Operator,
        types: &[Ty],
        loc: Loc,
    ) -> bool {
        let values: Vec<_> = types.iter().map(|&ty| self.temporary(ty, loc)).collect();
        let mut is_builtin = false;
        self.tentatively(|this| {
            is_builtin = match values[..] {
                [value] => this.builtin_unary(operator, value, loc).is_some(),
                [lhs, rhs] => {
                    // Sets have only some comparisons, but none can be overloaded for them.
                    let are_sets = types.iter().all(|ty| matches!(ty.kind, TyKind::Set(_)))
                        && comparison(operator).is_some();
                    this.builtin_binary(
                        if are_sets { Operator::Equal } else { operator },
                        lhs,
                        rhs,
                        loc,
                    )
                    .is_some()
                }
                _ => false,
            };
            None::<()>
        });
        is_builtin
    }
}

//! Making and reading checked nodes.

use pasjvm_syntax::Flags;
use smol_str::SmolStr;

use super::{Checker, expressions::Operand};
use crate::{
    Def, IntKind, Loc, Ty, Value,
    body::{
        BinaryOp, Callee, Comparison, Expr, ExprId, ExprKind, Intrinsic, Local, LocalId, LocalKind,
        Stmt, StmtKind, Target, UnaryOp, Usage,
    },
    codes, declared_type, signature, system_def,
};

impl Checker<'_> {
    pub(super) fn add(&mut self, kind: ExprKind, ty: Ty, loc: Loc) -> ExprId {
        self.exprs.alloc(Expr { kind, ty, loc, flags: self.switches.flags })
    }

    /// A node to which no range or overflow check applies.
    pub(super) fn add_unchecked(&mut self, kind: ExprKind, ty: Ty, loc: Loc) -> ExprId {
        let flags = self.switches.flags - Flags::RANGE_CHECKS - Flags::OVERFLOW_CHECKS;
        self.exprs.alloc(Expr { kind, ty, loc, flags })
    }

    pub(super) fn ty(&self, expr: ExprId) -> Ty {
        self.exprs[expr].ty
    }

    pub(super) fn loc(&self, expr: ExprId) -> Loc {
        self.exprs[expr].loc
    }

    pub(super) fn kind(&self, expr: ExprId) -> &ExprKind {
        &self.exprs[expr].kind
    }

    pub(super) fn const_value(&self, expr: ExprId) -> Option<&Value> {
        match self.kind(expr) {
            ExprKind::Const(value) => Some(value),
            _ => None,
        }
    }

    /// The ordinal of a constant of an ordinal type.
    pub(super) fn const_ordinal(&self, expr: ExprId) -> Option<i128> {
        match self.const_value(expr)? {
            &Value::Int(ordinal) if self.ty(expr).is_ordinal() => Some(ordinal),
            _ => None,
        }
    }

    pub(super) fn constant(&mut self, value: Value, ty: Ty, loc: Loc) -> ExprId {
        let kind = if ty.is_error() { ExprKind::Error } else { ExprKind::Const(value) };
        self.add(kind, ty, loc)
    }

    /// An integer constant, of the smallest type that holds it.
    pub(super) fn integer(&mut self, value: i128, loc: Loc) -> ExprId {
        match IntKind::ALL.into_iter().find(|kind| kind.holds(value)) {
            Some(kind) => self.constant(Value::Int(value), Ty::int(kind), loc),
            None => self.error(codes::OUT_OF_RANGE, loc, "this constant does not fit in 64 bits"),
        }
    }

    pub(super) fn longint(&mut self, value: i128, loc: Loc) -> ExprId {
        self.constant(Value::Int(IntKind::I32.wrap(value)), Ty::LONGINT, loc)
    }

    pub(super) fn boolean(&mut self, value: bool, loc: Loc) -> ExprId {
        self.constant(Value::Int(value.into()), Ty::BOOLEAN, loc)
    }

    pub(super) fn nil(&mut self, ty: Ty, loc: Loc) -> ExprId {
        self.constant(Value::Nil, ty, loc)
    }

    pub(super) fn ansi_string(&mut self, text: &str, loc: Loc) -> ExprId {
        self.constant(Value::Bytes(text.as_bytes().into()), Ty::ANSI_STRING, loc)
    }

    pub(super) fn class_value(&mut self, class: Def, loc: Loc) -> ExprId {
        self.add(ExprKind::Class(class), crate::TyKind::ClassRef(class).into(), loc)
    }

    pub(super) fn intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        args: Vec<ExprId>,
        ty: Ty,
        loc: Loc,
    ) -> ExprId {
        self.add(ExprKind::Intrinsic(intrinsic, args), ty, loc)
    }

    /// `lhs op rhs` in the type of `lhs`, for arithmetic that the program did not write.
    pub(super) fn plain_binary(&mut self, op: BinaryOp, lhs: ExprId, rhs: ExprId) -> ExprId {
        self.add_unchecked(ExprKind::Binary(op, lhs, rhs), self.ty(lhs), self.loc(lhs))
    }

    /// `High` of a dynamic or an open array.
    pub(super) fn last_index(&mut self, array: ExprId) -> ExprId {
        let loc = self.loc(array);
        let (length, one) = (
            self.intrinsic(Intrinsic::Length, vec![array], Ty::LONGINT, loc),
            self.longint(1, loc),
        );
        self.plain_binary(BinaryOp::Subtract, length, one)
    }

    pub(super) fn plain_compare(
        &mut self,
        comparison: Comparison,
        lhs: ExprId,
        rhs: ExprId,
    ) -> ExprId {
        self.add(ExprKind::Compare(comparison, lhs, rhs), Ty::BOOLEAN, self.loc(lhs))
    }

    pub(super) fn negation(&mut self, condition: ExprId) -> ExprId {
        let loc = self.loc(condition);
        match self.const_ordinal(condition) {
            Some(truth) => self.boolean(truth == 0, loc),
            None => self.add(ExprKind::Unary(UnaryOp::Not, condition), Ty::BOOLEAN, loc),
        }
    }

    /// Statements as an expression, which has `value` if there is one.
    pub(super) fn block(&mut self, stmts: Vec<Stmt>, value: Option<ExprId>, loc: Loc) -> ExprId {
        match value {
            Some(value) if stmts.is_empty() => value,
            _ => self.add(
                ExprKind::Block(stmts, value),
                value.map_or(Ty::VOID, |it| self.ty(it)),
                loc,
            ),
        }
    }

    pub(super) fn evaluation(&self, expr: ExprId) -> Stmt {
        Stmt { loc: self.loc(expr), kind: StmtKind::Expr(expr) }
    }

    pub(super) fn assignment(&self, target: ExprId, value: ExprId) -> Stmt {
        Stmt { loc: self.loc(target), kind: StmtKind::Assign { target, value } }
    }

    pub(super) fn new_local(&mut self, name: SmolStr, ty: Ty, kind: LocalKind) -> LocalId {
        self.locals.alloc(Local {
            name,
            ty,
            kind,
            owner: self.frame.id,
            usage: Usage::empty(),
            site: None,
        })
    }

    pub(super) fn local(&mut self, local: LocalId, loc: Loc) -> ExprId {
        if self.locals[local].owner != self.frame.id {
            self.captures.push((self.frame.id, local, loc));
        }
        self.add(ExprKind::Local(local), self.locals[local].ty, loc)
    }

    pub(super) fn temporary(&mut self, ty: Ty, loc: Loc) -> ExprId {
        let local = self.new_local(SmolStr::default(), ty, LocalKind::Temporary);
        self.local(local, loc)
    }

    /// Evaluates a value in `stmts`, so that what is returned can be read many times.
    pub(super) fn saved(&mut self, value: ExprId, stmts: &mut Vec<Stmt>) -> ExprId {
        if matches!(self.kind(value), ExprKind::Const(_) | ExprKind::Class(_) | ExprKind::Error) {
            return value;
        }
        self.copied(value, stmts)
    }

    /// A new variable that holds a value.
    pub(super) fn copied(&mut self, value: ExprId, stmts: &mut Vec<Stmt>) -> ExprId {
        let temporary = self.temporary(self.ty(value), self.loc(value));
        stmts.push(self.assignment(temporary, value));
        temporary
    }

    /// Evaluates a place in `stmts`, so that what is returned can be read and written many times.
    pub(super) fn pinned(&mut self, place: ExprId, stmts: &mut Vec<Stmt>) -> ExprId {
        if self.is_fixed_place(place) {
            return place;
        }
        let loc = self.loc(place);
        let alias = self.new_local(SmolStr::default(), self.ty(place), LocalKind::Alias);
        self.aliased.insert(alias, place);
        stmts.push(Stmt { loc, kind: StmtKind::Bind { alias, place } });
        self.local(alias, loc)
    }

    pub(super) fn system_type(&self, name: &str) -> Ty {
        system_def(self.db, name).map_or(Ty::ERROR, |def| declared_type(self.db, def))
    }

    /// A declaration of System that the checker relies on.
    pub(super) fn runtime_def(&mut self, name: &str, loc: Loc) -> Option<Def> {
        let def = system_def(self.db, name);
        if def.is_none() {
            self.report(
                codes::NOT_ON_JVM,
                loc,
                format!("this needs `{name}`, which the run-time library does not have"),
            );
        }
        def
    }

    /// A call of one of System's routines, with arguments that are known to suit it.
    pub(super) fn runtime_call(&mut self, name: &str, args: &[ExprId], loc: Loc) -> ExprId {
        let Some(routine) = self.runtime_def(name, loc) else { return self.missing(loc) };
        let signature = signature(self.db, routine);
        let args = signature
            .params
            .iter()
            .zip(args)
            .map(|(param, &arg)| self.pass(Operand::Value(arg), param))
            .collect();
        let callee = Callee::Routine(Target { routine, receiver: None, is_virtual: false });
        self.add(ExprKind::Call(callee, args), signature.result, loc)
    }

    pub(super) fn runtime_stmt(&mut self, name: &str, args: &[ExprId], loc: Loc) -> Stmt {
        let call = self.runtime_call(name, args, loc);
        self.evaluation(call)
    }
}

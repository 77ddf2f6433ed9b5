//! Statements: the dispatch, assignment and `with`.

use super::{
    Checker,
    expressions::{Indexed, Operand},
    members::member_holder,
    names::{Lexical, Meaning, Receiver, Usage},
};
use crate::{
    Def, Loc, Operator, Ty, TyKind,
    body::{ExprId, ExprKind, LocalKind, Stmt, StmtKind},
    builtin::Builtin,
    codes,
    tree::{self, ExprKind as TreeExpr, InlineVar, StmtKind as Tree},
};

/// The left side of an assignment.
pub(super) enum Assignee {
    Place(ExprId),
    Property(Def, Receiver, Vec<Operand>),
}

impl<'db> Checker<'db> {
    pub(super) fn statements(&mut self, stmts: &'db [tree::Stmt]) -> Vec<Stmt> {
        let mut checked = Vec::with_capacity(stmts.len());
        self.statements_into(stmts, &mut checked);
        checked
    }

    pub(super) fn statements_into(&mut self, stmts: &'db [tree::Stmt], out: &mut Vec<Stmt>) {
        let (scopes, switches) = (self.lexical.len(), self.switches);
        for stmt in stmts {
            self.switches = stmt.switches;
            if let Some(kind) = self.statement(stmt, out) {
                out.push(Stmt { loc: stmt.loc, kind });
            }
        }
        self.lexical.truncate(scopes);
        self.switches = switches;
    }

    /// Adds statements to `out`, and may return one more.
    fn statement(&mut self, stmt: &'db tree::Stmt, out: &mut Vec<Stmt>) -> Option<StmtKind> {
        let loc = stmt.loc;
        match &stmt.kind {
            Tree::Compound(stmts) => self.statements_into(stmts, out),
            Tree::Assign { target, op, value } => {
                return Some(self.assign(target, *op, value, out).kind);
            }
            Tree::Expr(expr) => self.call_statement(expr, out),
            Tree::If { condition, then, otherwise } => {
                let condition = self.condition(condition);
                return Some(StmtKind::If {
                    condition,
                    then: self.statements(then),
                    otherwise: self.statements(otherwise),
                });
            }
            Tree::Case { selector, arms, otherwise } => {
                return self.case(selector, arms, otherwise.as_deref(), out);
            }
            Tree::While { condition, body } => {
                return Some(StmtKind::While {
                    condition: self.condition(condition),
                    body: self.loop_body(body),
                });
            }
            Tree::Repeat { body, until } => {
                return Some(StmtKind::Repeat {
                    body: self.loop_body(body),
                    until: self.condition(until),
                });
            }
            Tree::For { variable, from, to, down, body } => {
                return Some(self.counting_loop(variable, from, to, *down, body, out));
            }
            Tree::ForIn { variable, collection, body } => {
                return self.for_in(variable, collection, body, out);
            }
            Tree::With { subjects, body } => self.with(subjects, body, out),
            Tree::Labelled(label, stmts) => {
                out.extend(self.place_label(label).map(|kind| Stmt { loc, kind }));
                self.statements_into(stmts, out);
            }
            Tree::Goto(label) => return self.goto(label),
            Tree::Raise { exception, at } => return Some(self.raise(exception.as_ref(), at, loc)),
            Tree::TryExcept { body, handlers, otherwise } => {
                return Some(self.try_except(body, handlers, otherwise.as_deref()));
            }
            Tree::TryFinally { body, finally } => {
                return Some(StmtKind::TryFinally {
                    body: self.guarded(body),
                    finally: self.guarded(finally),
                });
            }
            Tree::Synchronized { monitor, body } => return Some(self.synchronized(monitor, body)),
            Tree::Declare(variable) => {
                let (place, value) = self.inline_variable(variable, None);
                out.extend(value.map(|value| self.assignment(place, value)));
            }
            Tree::Asm => self.report(codes::NOT_ON_JVM, loc, "assembler cannot run on the JVM"),
        }
        None
    }

    /// In a constructor `Fail` is a reserved word, which no declaration hides.
    fn is_fail(&self, statement: &tree::Expr) -> bool {
        matches!(&statement.kind, TreeExpr::Name(name) if name.text.eq_ignore_ascii_case("fail"))
            && self.is_in_constructor()
    }

    fn call_statement(&mut self, expr: &'db tree::Expr, out: &mut Vec<Stmt>) {
        if matches!(expr.kind, TreeExpr::Lambda(_)) {
            self.report(
                codes::INVALID_STATEMENT,
                expr.loc,
                "an anonymous function is not a statement",
            );
        }
        let is_designator = !matches!(expr.kind, TreeExpr::Call(..) | TreeExpr::Inherited(None));
        let mut value = if self.is_fail(expr) {
            self.builtin(Builtin::Fail, &[], expr.loc)
        } else if is_designator {
            let meaning = self.meaning(expr, Usage::ROUTINE);
            self.value_of(meaning, expr.loc)
        } else {
            let operand = self.operand(expr);
            self.settle(operand)
        };
        let is_call = |this: &Self, value| {
            matches!(
                this.kind(value),
                ExprKind::Call(..) | ExprKind::Block(..) | ExprKind::Intrinsic(..)
            )
        };
        if matches!(self.ty(value).kind, TyKind::Procedure(_))
            && (!is_call(self, value) || self.read_only.contains(&value))
        {
            value = self.call_value(value, Vec::new(), expr.loc);
        }
        self.drop_late_bound_result(value);
        let is_pure = self.ty(value) != Ty::VOID
            && !matches!(
                self.kind(value),
                ExprKind::Call(..) | ExprKind::Block(..) | ExprKind::As(..)
            );
        let drops_result = self.ty(value) != Ty::VOID
            && !self.switches.has(pasjvm_syntax::Flags::EXTENDED_SYNTAX)
            && !matches!(self.kind(value), ExprKind::Call(crate::body::Callee::Routine(it), _) if crate::routine(self.db, it.routine).kind == crate::RoutineKind::Constructor);
        let has_effect = !is_pure && !drops_result || self.ty(value).is_error();
        match &mut self.exprs[value].kind {
            ExprKind::Block(stmts, None) => out.append(stmts),
            ExprKind::Error => {}
            _ if has_effect => out.push(self.evaluation(value)),
            _ => self.report(codes::INVALID_STATEMENT, expr.loc, "a value is not a statement"),
        }
    }

    pub(super) fn assignee(&mut self, target: &'db tree::Expr) -> Assignee {
        let value = match &target.kind {
            TreeExpr::Index(base, indices) => {
                match self.indexed(base, indices, Usage::TARGET, target.loc) {
                    Indexed::Property(def, receiver, indices) => {
                        return Assignee::Property(def, receiver, indices);
                    }
                    Indexed::Value(value) => value,
                }
            }
            _ => match self.meaning(target, Usage::TARGET) {
                Meaning::Property(def, receiver, _) => {
                    return Assignee::Property(def, receiver, Vec::new());
                }
                Meaning::LateBound(member) => return self.late_bound_assignee(member),
                Meaning::Routines(group) => self.error(
                    codes::NOT_ASSIGNABLE,
                    target.loc,
                    format!("`{}` is a routine, not a variable", group.defs[0].display(self.db)),
                ),
                other => self.value_of(other, target.loc),
            },
        };
        Assignee::Place(self.writable(value))
    }

    fn assign(
        &mut self,
        target: &'db tree::Expr,
        op: Option<Operator>,
        value: &'db tree::Expr,
        out: &mut Vec<Stmt>,
    ) -> Stmt {
        let loc = target.loc;
        let mut assignee = self.assignee(target);
        let mut value = self.operand(value);
        if op.is_some() && matches!(assignee, Assignee::Property(..)) {
            self.report(codes::NOT_ASSIGNABLE, loc, "a property cannot be changed in place");
        }
        if let (Some(operator), Assignee::Place(place)) = (op, &mut assignee) {
            *place = self.pinned(*place, out);
            let current = *place;
            value = Operand::Value(self.binary(operator, Operand::Value(current), value, loc));
        }
        self.store(assignee, value, loc)
    }

    pub(super) fn store(&mut self, assignee: Assignee, value: Operand, loc: Loc) -> Stmt {
        let place = match assignee {
            Assignee::Property(def, receiver, indices) => {
                return self.write_property(def, receiver, indices, value, loc);
            }
            Assignee::Place(place) => place,
        };
        let value = match self.ty(place) {
            // The JVM port lets an untyped parameter be assigned a value of any type.
            Ty::UNTYPED
                if matches!(self.kind(place), ExprKind::Local(_))
                    && self.operand_ty(&value) != Some(Ty::UNTYPED) =>
            {
                let value = self.settle(value);
                let value = self.convert(value, self.natural_type(value));
                let place = self.reinterpreted(place, self.ty(value), loc);
                return self.assignment(place, value);
            }
            ty if ty.is_file() || matches!(ty.kind, TyKind::Untyped | TyKind::OpenArray(_)) => self
                .error(
                    codes::NOT_ASSIGNABLE,
                    loc,
                    format!("a variable of type `{}` cannot be assigned", ty.display(self.db)),
                ),
            ty => self.coerce(value, ty),
        };
        self.assignment(place, value)
    }

    fn with(&mut self, subjects: &'db [tree::Expr], body: &'db [tree::Stmt], out: &mut Vec<Stmt>) {
        let scopes = self.lexical.len();
        for subject in subjects {
            let scope = match self.meaning(subject, Usage::TARGET) {
                Meaning::Type(ty) if ty.structure().is_some() => {
                    Lexical::With(Receiver::Type(ty), ty)
                }
                meaning => {
                    let value = self.value_of(meaning, subject.loc);
                    let value = self.with_subject(value, out);
                    Lexical::With(Receiver::Value(value), member_holder(self.ty(value)))
                }
            };
            if let Lexical::With(receiver, ty) = scope {
                self.note_qualifier(subject.loc, receiver, ty);
            }
            self.lexical.push(scope);
        }
        self.statements_into(body, out);
        self.lexical.truncate(scopes);
    }

    fn with_subject(&mut self, value: ExprId, out: &mut Vec<Stmt>) -> ExprId {
        let value = self.auto_called(value);
        match self.ty(value).kind {
            TyKind::Record(_) => self.pinned(value, out),
            // As natively, the body sees what it assigns to such a variable, except in MacPas.
            TyKind::Class(_)
                if self.switches.mode != pasjvm_syntax::Mode::MacPas
                    && self.is_simple_variable(value) =>
            {
                value
            }
            TyKind::Class(_) | TyKind::Interface(_) | TyKind::ClassRef(_) => self.saved(value, out),
            _ => self.expected("a record, an object or a class after `with`", value),
        }
    }

    /// A global variable or one of this routine's own, perhaps cast to another class.
    fn is_simple_variable(&self, value: ExprId) -> bool {
        match *self.kind(value) {
            ExprKind::Global(_) => true,
            ExprKind::Local(local) => self.routines[self.locals[local].owner].def == self.subject,
            ExprKind::Convert(inner) | ExprKind::Reinterpret(inner) => {
                matches!(self.ty(inner).kind, TyKind::Class(_)) && self.is_simple_variable(inner)
            }
            _ => false,
        }
    }

    /// Declares it for the rest of the statement list. Returns it, and its initial value.
    pub(super) fn inline_variable(
        &mut self,
        variable: &'db InlineVar,
        inferred: Option<Ty>,
    ) -> (ExprId, Option<ExprId>) {
        let (name, declared) =
            (&variable.name, variable.ty.as_ref().map(|ty| self.resolve_storable_type(ty)));
        let value = variable.init.as_ref().map(|init| match declared {
            Some(ty) => self.value_as(init, ty),
            None => self.value(init),
        });
        if let Some(constant) =
            value.filter(|&it| variable.is_const && self.const_value(it).is_some())
        {
            self.lexical.push(Lexical::Variable(name.name, constant));
            return (constant, None);
        }
        let ty =
            declared.or(value.map(|it| self.natural_type(it))).or(inferred).unwrap_or_else(|| {
                self.report(
                    codes::INVALID_DECLARATION,
                    name.loc,
                    format!("`{name}` needs a type or a value"),
                );
                Ty::ERROR
            });
        let value = value.map(|it| self.convert(it, ty));
        let local = self.new_local(name.text.clone(), ty, LocalKind::Variable);
        self.locals[local].site = Some(self.site(name.loc));
        let place = self.local(local, name.loc);
        if variable.is_const {
            self.read_only.insert(place);
        }
        self.lexical.push(Lexical::Variable(name.name, place));
        (place, value)
    }
}

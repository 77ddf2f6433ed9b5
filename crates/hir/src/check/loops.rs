//! `for` loops. Every `for in` becomes a counting loop or a `while`.

use pasjvm_syntax::{Flags, Mode};

use super::{
    Checker,
    expressions::Operand,
    names::{Meaning, Receiver, Usage},
    statements::Assignee,
};
use crate::{
    Def, Directives, Loc, Name, Operator, StructKind, Ty, TyKind, Value,
    body::{BinaryOp, Comparison, ExprId, ExprKind, Intrinsic, Stmt, StmtKind},
    codes,
    decl::properties::property_decl,
    enumeration,
    resolve::Wanted,
    tree::{self, Ident, LoopVariable},
};

/// How to go through a collection.
enum Iteration {
    /// `element` is in terms of `counter`, and is skipped unless `filter` holds.
    Counted {
        counter: ExprId,
        from: ExprId,
        to: ExprId,
        element: ExprId,
        filter: Option<ExprId>,
    },
    Enumerated {
        advance: ExprId,
        element: ExprId,
        cleanup: Option<Stmt>,
    },
}

impl<'db> Checker<'db> {
    pub(super) fn loop_body(&mut self, body: &'db [tree::Stmt]) -> Vec<Stmt> {
        self.frame.jumps.loops += 1;
        let body = self.statements(body);
        self.frame.jumps.loops -= 1;
        body
    }

    fn loop_variable(&mut self, variable: &'db LoopVariable, inferred: Ty) -> ExprId {
        match variable {
            LoopVariable::Inline(variable) => self.inline_variable(variable, Some(inferred)).0,
            LoopVariable::Existing(expr) => match self.assignee(expr) {
                Assignee::Place(place) => place,
                Assignee::Property(..) => self.error(
                    codes::NOT_ASSIGNABLE,
                    expr.loc,
                    "a property cannot be the variable of a loop",
                ),
            },
        }
    }

    /// Checks the body with the variable protected, as in every dialect but Turbo Pascal's.
    fn body_over(&mut self, variable: ExprId, body: &'db [tree::Stmt]) -> Vec<Stmt> {
        let is_protected = self.switches.mode != Mode::Tp && !self.ty(variable).is_error();
        let outer = self.frame.loop_variables.len();
        self.frame.loop_variables.extend(is_protected.then_some(variable));
        let body = self.loop_body(body);
        self.frame.loop_variables.truncate(outer);
        body
    }

    pub(super) fn counting_loop(
        &mut self,
        variable: &'db LoopVariable,
        from: &'db tree::Expr,
        to: &'db tree::Expr,
        down: bool,
        body: &'db [tree::Stmt],
        out: &mut Vec<Stmt>,
    ) -> StmtKind {
        let scopes = self.lexical.len();
        let (mut from, mut to) = (self.value(from), self.value(to));
        let wider =
            if self.ty(to).storage(self.db) > self.ty(from).storage(self.db) { to } else { from };
        let mut variable = self.loop_variable(variable, self.natural_type(wider).base());
        if !self.ty(variable).is_ordinal() {
            variable = self.expected("an ordinal as the variable of a loop", variable);
        } else if !self.can_count(variable) {
            self.report(
                codes::INVALID_STATEMENT,
                self.loc(variable),
                "a loop counts with a global, or with a local variable of its own routine",
            );
        }
        let storage = self
            .ty(variable)
            .storage(self.db)
            .filter(|_| self.ty(variable).is_integer() && !self.switches.mode.is_delphi());
        if self.const_ordinal(to).zip(storage).is_some_and(|(last, kind)| last > kind.range().1) {
            self.report(
                codes::OUT_OF_RANGE,
                self.loc(to),
                "the variable of the loop cannot hold this bound",
            );
        }
        // In ISO Pascal the bounds of a loop that does not run may be out of range.
        let mut runs = None;
        if self.switches.mode.is_iso() && self.switches.has(Flags::RANGE_CHECKS) {
            (from, to) = (self.saved(from, out), self.saved(to, out));
            let (first, last) = if down { (to, from) } else { (from, to) };
            runs = self.compare(Comparison::LessOrEqual, first, last, self.loc(from));
        }
        let (from, to) =
            (self.convert(from, self.ty(variable)), self.convert(to, self.ty(variable)));
        let body = self.body_over(variable, body);
        self.lexical.truncate(scopes);
        let kind = StmtKind::For { variable, from, to, down, body };
        let Some(condition) = runs else { return kind };
        let then = vec![Stmt { loc: self.loc(variable), kind }];
        StmtKind::If { condition, then, otherwise: Vec::new() }
    }

    /// Turbo Pascal also counts with a part of a variable, or with an outer routine's.
    fn can_count(&self, variable: ExprId) -> bool {
        use crate::{
            ParamMode::{Out, Var},
            body::LocalKind,
        };
        let is_lax = self.switches.mode == Mode::Tp;
        match *self.kind(variable) {
            ExprKind::Local(local) => {
                is_lax
                    || self.locals[local].owner == self.frame.id
                        && !matches!(self.locals[local].kind, LocalKind::Param(Var | Out))
            }
            ExprKind::Global(def) => {
                crate::variable(self.db, def).storage != crate::Storage::Thread
            }
            ExprKind::Error => true,
            ExprKind::Index(_, index) if self.const_value(index).is_none() => false,
            ExprKind::Reinterpret(inner) => self.can_count(inner),
            ExprKind::Field(_, field)
                if field
                    .owner(self.db)
                    .and_then(|it| it.struct_decl(self.db))
                    .is_some_and(|it| it.packing == crate::Packing::Bits) =>
            {
                false
            }
            _ => is_lax && self.container_of(variable).is_some(),
        }
    }

    pub(super) fn for_in(
        &mut self,
        variable: &'db LoopVariable,
        collection: &'db tree::Expr,
        body: &'db [tree::Stmt],
        out: &mut Vec<Stmt>,
    ) -> Option<StmtKind> {
        let (scopes, loc) = (self.lexical.len(), collection.loc);
        let declared = matches!(variable, LoopVariable::Existing(_))
            .then(|| self.loop_variable(variable, Ty::ERROR));
        let iteration = self.iteration(collection, declared.map(|it| self.ty(it)), out);
        let element = match iteration {
            Some(Iteration::Counted { element, .. } | Iteration::Enumerated { element, .. }) => {
                element
            }
            None => self.missing(loc),
        };
        let variable = declared.unwrap_or_else(|| self.loop_variable(variable, self.ty(element)));
        let element = self.convert(element, self.ty(variable));
        let mut turn = vec![self.assignment(variable, element)];
        turn.extend(self.body_over(variable, body));
        self.lexical.truncate(scopes);
        Some(match iteration? {
            Iteration::Counted { counter, from, to, filter, .. } => {
                if let Some(condition) = filter {
                    turn = vec![Stmt {
                        loc,
                        kind: StmtKind::If { condition, then: turn, otherwise: Vec::new() },
                    }];
                }
                StmtKind::For { variable: counter, from, to, down: false, body: turn }
            }
            Iteration::Enumerated { advance, cleanup, .. } => {
                let kind = StmtKind::While { condition: advance, body: turn };
                match cleanup {
                    Some(cleanup) => StmtKind::TryFinally {
                        body: vec![Stmt { loc, kind }],
                        finally: vec![cleanup],
                    },
                    None => kind,
                }
            }
        })
    }

    fn iteration(
        &mut self,
        collection: &'db tree::Expr,
        wanted: Option<Ty>,
        out: &mut Vec<Stmt>,
    ) -> Option<Iteration> {
        let (db, loc) = (self.db, collection.loc);
        let value = match &collection.kind {
            tree::ExprKind::Brackets(items) => {
                let brackets = self.brackets(items, loc);
                // Ordinals in brackets are a set if they fit one; anything else is a list.
                let first = brackets.items.first().and_then(|it| self.operand_ty(&it.first));
                let is_large = |item: &super::brackets::Item| matches!(item.first, Operand::Value(it) if self.const_ordinal(it).is_some_and(|n| !(0..=255).contains(&n)));
                let element = wanted.or(first).filter(|ty| {
                    !ty.is_ordinal()
                        || brackets.is_list()
                            && (ty.is_integer() || brackets.items.iter().any(is_large))
                });
                match element {
                    Some(element) => self.array_of(
                        brackets,
                        TyKind::DynArray(crate::Inner::new(db, element)).into(),
                    ),
                    None => self.natural_set(brackets),
                }
            }
            _ => match self.meaning(collection, Usage::VALUE) {
                Meaning::Type(ty) if ty.is_ordinal() => return self.ordinals(ty, loc),
                meaning => self.value_of(meaning, loc),
            },
        };
        let value = self.auto_called(value);
        let value = if self.ty(value).is_literal(db) || self.ty(value).is_char() {
            self.convert(value, self.common_string(&[value]))
        } else {
            value
        };
        if let Some(enumerator) = self.enumerator_of(value, wanted, loc) {
            return self.enumerated(enumerator, out);
        }
        let ty = self.ty(value);
        match ty.kind {
            TyKind::Set(set) if set.element(db) == Ty::VOID => None,
            TyKind::Set(set) => {
                let members = self.saved(value, out);
                let (counter, from, to) = (
                    self.temporary(Ty::LONGINT, loc),
                    self.longint(set.low(db).into(), loc),
                    self.longint(set.high(db).into(), loc),
                );
                let filter = Some(self.add(ExprKind::In(counter, members), Ty::BOOLEAN, loc));
                Some(Iteration::Counted {
                    counter,
                    from,
                    to,
                    element: self.converted(counter, set.element(db)),
                    filter,
                })
            }
            _ if ty.element(db).is_some() => Some(self.elements(value, wanted, out)),
            _ => {
                self.error_about(ty, codes::TYPE_MISMATCH, loc, |ty| {
                    format!("`{ty}` has no enumerator")
                });
                None
            }
        }
    }

    fn ordinals(&mut self, ty: Ty, loc: Loc) -> Option<Iteration> {
        if matches!(ty.kind, TyKind::Enum(def) if enumeration(self.db, def).has_gaps()) {
            self.report(
                codes::TYPE_MISMATCH,
                loc,
                "an enumeration with gaps cannot be gone through",
            );
        }
        let (low, high) = ty.range(self.db)?;
        let (counter, from, to) = (
            self.temporary(ty, loc),
            self.constant(Value::Int(low), ty, loc),
            self.constant(Value::Int(high), ty, loc),
        );
        Some(Iteration::Counted { counter, from, to, element: counter, filter: None })
    }

    fn elements(
        &mut self,
        collection: ExprId,
        wanted: Option<Ty>,
        out: &mut Vec<Stmt>,
    ) -> Iteration {
        let (db, ty, loc) = (self.db, self.ty(collection), self.loc(collection));
        let is_in_place =
            matches!(ty.kind, TyKind::Array(_) | TyKind::OpenArray(_) | TyKind::OpenString);
        let collection =
            if is_in_place { self.pinned(collection, out) } else { self.copied(collection, out) };
        let counter = self.temporary(Ty::LONGINT, loc);
        if let TyKind::Array(_) = ty.kind {
            return self.fixed_elements(collection, counter, wanted);
        }
        let (from, to) = match ty.is_string() {
            true => (
                self.longint(1, loc),
                self.intrinsic(Intrinsic::Length, vec![collection], Ty::LONGINT, loc),
            ),
            false => (self.longint(0, loc), self.last_index(collection)),
        };
        let element = self.add_unchecked(
            ExprKind::Index(collection, counter),
            ty.element(db).unwrap_or(Ty::ERROR),
            loc,
        );
        Iteration::Counted { counter, from, to, element, filter: None }
    }

    /// Goes through as many dimensions as it takes to reach the variable's type.
    fn fixed_elements(&mut self, array: ExprId, counter: ExprId, wanted: Option<Ty>) -> Iteration {
        let (db, loc) = (self.db, self.loc(array));
        let mut dimensions = Vec::new();
        let mut ty = self.ty(array);
        while let TyKind::Array(dimension) = ty.kind
            && (dimensions.is_empty()
                || wanted.is_some_and(|wanted| self.type_rank(ty, wanted).is_none()))
        {
            dimensions.push(dimension);
            ty = dimension.element(db);
        }
        let total =
            dimensions.iter().fold(1i128, |total, it| total.saturating_mul(it.length(db).into()));
        let (mut element, mut stride) = (array, total);
        for (depth, dimension) in dimensions.into_iter().enumerate() {
            let length = i128::from(dimension.length(db));
            stride /= length;
            let steps = [
                (BinaryOp::Div, stride, stride > 1),
                (BinaryOp::Mod, length, depth > 0),
                (BinaryOp::Add, dimension.low(db).into(), dimension.low(db) != 0),
            ];
            let index =
                steps.into_iter().filter(|step| step.2).fold(counter, |index, (op, operand, _)| {
                    let operand = self.longint(operand, loc);
                    self.plain_binary(op, index, operand)
                });
            element =
                self.add_unchecked(ExprKind::Index(element, index), dimension.element(db), loc);
        }
        Iteration::Counted {
            counter,
            from: self.longint(0, loc),
            to: self.longint(total - 1, loc),
            element,
            filter: None,
        }
    }

    /// An overloaded operator comes before `GetEnumerator`, if its elements suit the variable.
    fn enumerator_of(
        &mut self,
        collection: ExprId,
        wanted: Option<Ty>,
        loc: Loc,
    ) -> Option<ExprId> {
        let db = self.db;
        if self.ty(collection).is_error() {
            return None;
        }
        let declared = self.overloaded(Operator::Enumerator, &[Operand::Value(collection)], loc);
        let current =
            declared.and_then(|it| crate::member(db, self.ty(it).structure()?, "Current"));
        let is_unfit = current.zip(wanted).is_some_and(|(current, wanted)| {
            self.type_rank(crate::signature(db, current).result, wanted).is_none()
        });
        declared
            .filter(|_| !is_unfit)
            .or_else(|| self.named_member(collection, "GetEnumerator"))
            .or(declared)
    }

    /// The value of a member that the language knows by name, if there is one.
    pub(super) fn named_member(&mut self, instance: ExprId, text: &str) -> Option<ExprId> {
        let (ty, loc) = (self.ty(instance), self.loc(instance));
        let name = Ident { name: Name::new(self.db, text), text: text.into(), loc };
        let symbol = self.resolver.lookup_member(ty, Wanted::value(name.name))?;
        let references = self.notes.references.len();
        let meaning = self.symbol(symbol, Receiver::Value(instance), &name, Usage::VALUE);
        let value = self.value_of(meaning, loc);
        self.notes.references.truncate(references);
        Some(value)
    }

    fn enumerated(&mut self, enumerator: ExprId, out: &mut Vec<Stmt>) -> Option<Iteration> {
        let (db, ty, loc) = (self.db, self.ty(enumerator), self.loc(enumerator));
        let enumerator = self.copied(enumerator, out);
        let marked = |is_marked: &dyn Fn(Def) -> bool| {
            let members = ty
                .structure()
                .into_iter()
                .flat_map(|it| it.ancestry(db))
                .flat_map(|it| it.children(db));
            members.copied().find(|&it| is_marked(it)).map(|it| it.spelling(db).as_str())
        };
        let advance = marked(&|it| {
            it.routine_decl(db).is_some_and(|it| it.directives.contains(Directives::MOVE_NEXT))
        })
        .unwrap_or("MoveNext");
        let current = marked(&|it| property_decl(db, it).is_some_and(|it| it.is_current))
            .unwrap_or("Current");
        let Some((advance, element)) =
            self.named_member(enumerator, advance).zip(self.named_member(enumerator, current))
        else {
            self.error_about(ty, codes::TYPE_MISMATCH, loc, |ty| {
                format!(
                    "the enumerator `{ty}` needs a function `MoveNext` and a property `Current`"
                )
            });
            return None;
        };
        let mut advance = self.convert(advance, Ty::BOOLEAN);
        if ty.is_nullable() {
            let nil = self.nil(ty, loc);
            let exists = self.plain_compare(Comparison::NotEqual, enumerator, nil);
            advance = self.plain_binary(BinaryOp::And, exists, advance);
            self.exprs[advance].flags -= pasjvm_syntax::Flags::COMPLETE_BOOLEANS;
        }
        let cleanup = match ty.structure().and_then(|it| it.struct_kind(db)) {
            Some(StructKind::Class) => Some("Free"),
            Some(StructKind::Object) => marked(&|it| {
                it.routine_decl(db).is_some_and(|it| it.kind == crate::RoutineKind::Destructor)
            }),
            _ => None,
        };
        let cleanup = cleanup
            .and_then(|name| self.named_member(enumerator, name))
            .map(|call| self.evaluation(call));
        Some(Iteration::Enumerated { advance, element, cleanup })
    }
}

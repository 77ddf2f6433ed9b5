//! Routines as values: `@`, procedure variables and anonymous functions.

use pasjvm_syntax::Flags;

use super::{
    Checker,
    compatibility::{Level, Rank},
    expressions::Operand,
    names::{Group, Lexical, Meaning, Receiver, Usage},
};
use crate::{
    Def, DefKind, Loc, ParamMode, ProcKind, RoutineKind, Signature, Ty, TyKind,
    body::{ExprId, ExprKind, Local, LocalKind, Target},
    codes,
    resolve::Defs,
    routine,
    scope::Scope,
    signature, tree,
};

impl<'db> Checker<'db> {
    pub(super) fn address_of(&mut self, operand: &'db tree::Expr, loc: Loc) -> Operand {
        let db = self.db;
        let (meaning, is_doubled) = match &operand.kind {
            tree::ExprKind::AddressOf(inner) => (self.meaning(inner, Usage::ROUTINE), true),
            tree::ExprKind::Paren(inner) => return self.address_of(inner, loc),
            _ => (self.meaning(operand, Usage::ROUTINE), false),
        };
        let value = match meaning {
            Meaning::Routines(group) => {
                return Operand::Routines { group: Box::new(group), is_addressed: true };
            }
            Meaning::Builtin(builtin) => self.error(
                codes::NOT_ASSIGNABLE,
                loc,
                format!("`{}` is built in, and has no address", builtin.spelling()),
            ),
            other => self.value_of(other, operand.loc),
        };
        let is_resource = |it: &(Loc, Def)| {
            matches!(it.1.decl(db).kind, tree::DeclKind::Const { is_resource: true, .. })
        };
        if self.const_value(value).is_some()
            && self.notes.references.last().is_some_and(is_resource)
        {
            return Operand::Value(self.boxed(value));
        }
        if is_doubled && !self.has_classic_procvars() {
            return Operand::Value(self.error(
                codes::NOT_ASSIGNABLE,
                loc,
                "an address has no address",
            ));
        }
        // Where a procedure variable's name calls it, `@` gives its value and `@@` its address.
        if matches!(self.ty(value).kind, TyKind::Procedure(_))
            && self.has_classic_procvars()
            && !is_doubled
        {
            return Operand::Value(self.converted(value, Ty::POINTER));
        }
        let place = self.addressable(value);
        let ty = match self.ty(place) {
            ty if ty.is_error() => ty,
            ty if self.switches.has(Flags::TYPED_ADDRESS) => Ty::pointer_to(db, ty),
            _ => Ty::POINTER,
        };
        Operand::Value(self.add(ExprKind::AddressOf(place), ty, loc))
    }

    /// The address of a new variable that holds a value.
    fn boxed(&mut self, value: ExprId) -> ExprId {
        let (ty, loc, mut stmts) = (self.ty(value), self.loc(value), Vec::new());
        let fresh = self.intrinsic(
            crate::body::Intrinsic::New,
            Vec::new(),
            Ty::pointer_to(self.db, ty),
            loc,
        );
        let pointer = self.copied(fresh, &mut stmts);
        let variable = self.add(ExprKind::Deref(pointer), ty, loc);
        stmts.push(self.assignment(variable, value));
        let address = self.converted(pointer, Ty::POINTER);
        self.block(stmts, Some(address), loc)
    }

    /// The address of an array's first element, as a pointer of type `to`.
    pub(super) fn address_of_first(&mut self, array: ExprId, to: Ty) -> ExprId {
        let (db, ty, loc) = (self.db, self.ty(array), self.loc(array));
        let first = self.longint(
            if let TyKind::Array(array) = ty.kind { array.low(db).into() } else { 0 },
            loc,
        );
        let element = self.add_unchecked(
            ExprKind::Index(array, first),
            ty.element(db).unwrap_or(Ty::ERROR),
            loc,
        );
        self.add(ExprKind::AddressOf(element), to, loc)
    }

    pub(super) fn lambda(&mut self, index: u32, loc: Loc) -> Operand {
        let scope = Scope::locals(self.db, self.subject);
        if self.routines.is_empty()
            || scope.decls(self.db).get(index as usize).is_none_or(|it| it.routine().is_none())
        {
            return Operand::Value(self.error(
                codes::NOT_CONSTANT,
                loc,
                "an anonymous function belongs in a statement",
            ));
        }
        let def = Def::new(self.db, scope, index);
        self.lexical.push(Lexical::Lambda(def));
        self.check_nested_routine(def);
        self.lexical.pop();
        Operand::Routines {
            group: Box::new(Group {
                defs: Defs::from_elem(def, 1),
                receiver: Receiver::Implicit,
                loc,
            }),
            is_addressed: true,
        }
    }

    /// The overload that suits a procedure type.
    pub(super) fn routine_for(&self, group: &Group, to: Ty) -> Option<(Def, Rank)> {
        let TyKind::Procedure(wanted) = to.kind else { return None };
        // `TClass.Create` makes something, unless a method pointer is wanted.
        let creates = routine(self.db, group.defs[0]).kind == RoutineKind::Constructor
            && wanted.proc_kind(self.db) != ProcKind::Method;
        group
            .defs
            .iter()
            .filter(|_| {
                !creates
                    || matches!(group.receiver, Receiver::Type(_))
                        && wanted.proc_kind(self.db) == ProcKind::Plain
            })
            .filter_map(|&def| Some((def, self.procedure_rank(def, wanted)?)))
            .min_by_key(|it| it.1)
    }

    /// How well a routine, or a variable of a procedure type, suits the procedure type `to`.
    pub(super) fn procedure_rank(&self, from: Def, to: Def) -> Option<Rank> {
        let db = self.db;
        let is_routine = from.kind(db) == DefKind::Routine;
        let (own_kind, kind) = (from.proc_kind(db), to.proc_kind(db));
        let level = match (own_kind, kind) {
            // An anonymous function is the plainest kind of routine that holds what it captures.
            (ProcKind::Reference, _) if is_routine => match kind {
                ProcKind::Plain | ProcKind::Method if self.uncapturable(from, kind).is_some() => {
                    return None;
                }
                ProcKind::Plain => Level::Equal,
                ProcKind::Method => Level::Widening,
                ProcKind::Reference => Level::Near,
                ProcKind::Nested => Level::Narrowing,
            },
            _ if own_kind == kind => Level::Equal,
            (ProcKind::Plain, ProcKind::Nested) if is_routine => Level::Widening,
            (ProcKind::Nested, ProcKind::Reference) if !is_routine => return None,
            (_, ProcKind::Reference) => Level::Near,
            _ => return None,
        };
        let (own, wanted) = (signature(db, from), signature(db, to));
        let is_constructor = is_routine && routine(db, from).kind == RoutineKind::Constructor;
        let fits = |same: fn(Ty, &dyn pasjvm_db::Db, Ty) -> bool| {
            self.params_suit(own, wanted, same)
                && (is_constructor || same(own.result, db, wanted.result))
        };
        fits(Ty::is_equivalent).then(|| Rank { level, distance: (!fits(Ty::is_identical)).into() })
    }

    /// A local that `routine` uses from outside and this kind of value cannot keep, and that use.
    fn uncapturable(&self, routine: Def, kind: ProcKind) -> Option<(&Local, Loc)> {
        let (id, _) = self.routines.iter().skip(1).find(|it| it.1.def == routine)?;
        let is_inside = |inner: crate::body::RoutineId| {
            std::iter::successors(Some(inner), |&it| self.routines[it].parent).any(|it| it == id)
        };
        let captured =
            self.captures.iter().filter(|it| is_inside(it.0)).map(|it| (&self.locals[it.1], it.2));
        captured.filter(|(local, _)| !is_inside(local.owner)).find(|(local, _)| match kind {
            ProcKind::Plain => true,
            ProcKind::Method => local.kind != LocalKind::SelfParam,
            ProcKind::Nested => false,
            ProcKind::Reference => {
                matches!(
                    local.kind,
                    LocalKind::Result | LocalKind::Param(ParamMode::Var | ParamMode::Out)
                ) || matches!(local.ty.kind, TyKind::OpenArray(_) | TyKind::Untyped)
            }
        })
    }

    /// Refuses a nested routine from outside the anonymous function that names it, since its
    /// parent's frame may be gone by the time that runs.
    pub(super) fn check_reachable(&mut self, routine: Def, loc: Loc) {
        let db = self.db;
        let crate::Container::Routine(parent) = routine.container(db) else { return };
        let is_anonymous = |it: Def| it.proc_kind(db) == ProcKind::Reference;
        if self.resolver.enclosing_routines().take_while(|&it| it != parent).any(is_anonymous) {
            self.report(
                codes::INVALID_STATEMENT,
                loc,
                format!(
                    "an anonymous function cannot use the nested routine `{}`",
                    routine.spelling(db)
                ),
            );
        }
    }

    fn params_suit(
        &self,
        own: &Signature,
        wanted: &Signature,
        same: fn(Ty, &dyn pasjvm_db::Db, Ty) -> bool,
    ) -> bool {
        let db = self.db;
        own.params.len() == wanted.params.len()
            && own.params.iter().zip(&wanted.params).all(|(a, b)| {
                a.mode == b.mode
                    && (same(a.ty, db, b.ty)
                        || (a.is_univ || b.is_univ)
                            && crate::layout(db, a.ty).size == crate::layout(db, b.ty).size)
            })
    }

    pub(super) fn routine_value(&mut self, group: &Group, def: Def, ty: Ty) -> ExprId {
        let (db, loc) = (self.db, group.loc);
        if !def.spelling(db).starts_with('$') {
            self.refer(loc, def);
            self.check_reachable(def, loc);
        }
        if let TyKind::Procedure(wanted) = ty.kind
            && let Some((local, loc)) = self.uncapturable(def, wanted.proc_kind(db))
        {
            let message = format!(
                "`{}` may be gone before this routine runs, so it cannot be captured",
                local.name
            );
            return self.error(codes::TYPE_MISMATCH, loc, message);
        }
        let (def, mut stmts) = (self.linked(def), Vec::new());
        let unbound = Target { routine: def, receiver: None, is_virtual: false };
        let (target, ty) = match self.target(group, def, &mut stmts) {
            _ if ty.is_pointer() && matches!(group.receiver, Receiver::Type(_)) => (unbound, ty),
            Some(target) => (target, ty),
            // `@TClass.Method` is only the code.
            None if ty.is_pointer() || ty.kind == TyKind::Procedure(def) => (unbound, Ty::POINTER),
            None if !self.has_classic_procvars() => (unbound, ty),
            None => return self.no_instance(def, loc),
        };
        let value = self.add(ExprKind::Routine(target), ty, loc);
        self.block(stmts, Some(value), loc)
    }

    /// The type that a routine's bare name has when it is a call.
    pub(super) fn bare_call_result(&self, group: &Group) -> Option<Ty> {
        let db = self.db;
        let def = *group.defs.iter().find(|&&def| signature(db, def).required() == 0)?;
        if routine(db, def).kind != RoutineKind::Constructor {
            return Some(signature(db, def).result);
        }
        match group.receiver {
            Receiver::Type(ty) => Some(ty),
            Receiver::Value(value) => Some(super::members::member_holder(self.ty(value))),
            Receiver::Implicit
                if self
                    .resolver
                    .enclosing_routines()
                    .any(|it| routine(db, it).binding == crate::Binding::Instance) =>
            {
                Some(Ty::VOID)
            }
            Receiver::Implicit | Receiver::Inherited => {
                self.resolver.enclosing_types().next().map(|it| crate::declared_type(db, it))
            }
        }
    }

    /// The result of a function variable that its bare name would call.
    pub(super) fn auto_call_result(&self, value: ExprId) -> Option<Ty> {
        let TyKind::Procedure(def) = self.ty(value).kind else { return None };
        let signature = signature(self.db, def);
        let is_called = self.has_classic_procvars()
            && signature.required() == 0
            && def.kind(self.db) != DefKind::Routine;
        Some(signature.result).filter(|&result| is_called && result != Ty::VOID)
    }

    pub(super) fn auto_called(&mut self, value: ExprId) -> ExprId {
        match self.auto_call_result(value) {
            Some(_) => self.call_value(value, Vec::new(), self.loc(value)),
            None => value,
        }
    }
}

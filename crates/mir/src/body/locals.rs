//! Where a routine's locals are, and what happens to them when it starts and ends.

use pasjvm_abi::{self as abi, Frame, Invocation, Passing, Repr};
use pasjvm_hir::{
    Def, ParamMode, Ty, TyKind,
    body::{self as checked, ExprId, ExprKind, Local as Declared, LocalId, LocalKind, Usage},
};

use super::{Lowering, designators::Intent, late_locals, leaves::leaves_arguments_alone};
use crate::{
    build::{At, Place, widened},
    ir::{Catch, Expr, FieldRef, Local, Stmt, Type},
};

/// What may change a variable.
const CHANGED: Usage = Usage::WRITTEN.union(Usage::REFERENCED).union(Usage::ADDRESSED);

/// Whether it is a short string parameter whose array may end with its last character.
pub(super) fn is_short_value(local: &Declared) -> bool {
    matches!(local.ty.kind, TyKind::ShortString(_))
        && match local.kind {
            LocalKind::Param(ParamMode::Const) => true,
            LocalKind::Param(ParamMode::Value) => !local.usage.intersects(CHANGED),
            _ => false,
        }
}

impl<'a> Lowering<'a, '_> {
    fn own_locals(&self) -> impl Iterator<Item = (LocalId, &'a Declared)> {
        let owner = self.id;
        self.body.locals.iter().filter(move |(_, local)| local.owner == owner)
    }

    pub(super) fn enter(&self, params: Vec<Local>) {
        let db = self.db;
        let mut params = params.into_iter();
        let outer = self.routine.parent.and_then(|_| self.frames.around(db, self.routine.def));
        if outer.is_some() {
            self.outer_frame.set(params.next());
        }
        if let Some(frame) = self.frames.of(self.routine.def) {
            let own = self.local(Type::class(frame.class));
            self.push(Stmt::SetLocal(own, self.instantiate(frame.class, Vec::new())));
            self.own_frame.set(Some(own));
            if let Some((field, outer)) = frame.parent.zip(self.outer_frame.get()) {
                self.put(Expr::Local(own), field, Expr::Local(outer));
            }
            if self.frames.are_counted {
                self.retain(Expr::Local(own));
                self.outer_frame.get().inspect(|&outer| self.retain(Expr::Local(outer)));
            }
        }
        if let Some(own) = self.routine.self_param {
            let passing = match abi::holding(db, &self.body.locals[own]) {
                Passing::Cell(ty) => Passing::Value(ty),
                passing => passing,
            };
            let parts = params.by_ref().take(passing.types(db).len()).collect();
            // A Java constructor may not touch its instance until the parent's has run.
            if self.header.invocation != Invocation::Constructor {
                self.receive(own, passing, parts);
            }
        }
        for &id in &self.routine.params {
            let local = &self.body.locals[id];
            let LocalKind::Param(mode) = local.kind else { continue };
            let passing = abi::passing(db, mode, local.ty);
            let types = passing.types(db);
            let parts: Vec<_> = params.by_ref().take(types.len()).collect();
            if let Some(field) =
                self.bound_field(passing, parts.first().map(|part| part.0 as usize))
            {
                let place = self.member_place(field, parts.first().copied().map(Expr::Local));
                self.places.borrow_mut().insert(id, self.retype(place, local.ty));
                continue;
            }
            if !parts.iter().map(|&part| self.type_of(&Expr::Local(part))).eq(types) {
                self.unsupported(format!(
                    "a parameter of type {} in a method that Java calls",
                    self.describe(local.ty)
                ));
            }
            self.receive(id, passing, parts);
        }
        self.make_variables();
    }

    pub(super) fn make_variables(&self) {
        for (id, local) in self.own_locals() {
            if matches!(local.kind, LocalKind::Result | LocalKind::Variable | LocalKind::Temporary)
                && !self.waits_for_tests(local)
            {
                self.make(id, local);
            }
        }
    }

    fn waits_for_tests(&self, local: &Declared) -> bool {
        late_locals::is_local_array(local)
            && !self.is_counted(local.ty)
            && self.routine.non_local_labels.is_empty()
    }

    /// Lowers the routine's statements, and makes its arrays once it may need them.
    pub(super) fn own_statements(&self, statements: &[checked::Stmt]) {
        let mut arrays =
            self.own_locals().filter(|(_, local)| self.waits_for_tests(local)).peekable();
        let tests = arrays.peek().map_or(0, |_| late_locals::leading_tests(self.body, statements));
        self.statements(&statements[..tests]);
        arrays.for_each(|(id, local)| self.make(id, local));
        self.statements(&statements[tests..]);
    }

    fn make(&self, id: LocalId, local: &Declared) {
        let is_plain =
            !local.usage.intersects(Usage::CAPTURED | Usage::REFERENCED | Usage::ADDRESSED);
        if is_plain && self.lends_characters(id) {
            let holder = self.new_variable(Ty::POINTER).at;
            self.places.borrow_mut().insert(id, Place::buffered(local.ty, holder));
        } else if is_plain && self.is_built_in_steps(id) {
            let own = self.local(self.object_type());
            self.places.borrow_mut().insert(id, Place::buffered(local.ty, At::Local(own)));
        } else if is_plain && !self.repr(local.ty).is_aggregate() {
            let own = self.local(widened(self.jvm_type(local.ty)));
            self.name_local(own, &local.name);
            self.places.borrow_mut().insert(id, self.plain_place(local, own));
        } else if self.plan.has_scalars(id) {
            // A late one may take over the scalars of a call's result.
            if !self.late_records.holds(id) {
                self.places.borrow_mut().insert(id, self.new_scalars(local.ty));
            }
        } else if self.late_records.holds(id) {
            self.hold(id, vec![Expr::Local(self.local(self.jvm_type(local.ty)))]);
        } else {
            self.hold(id, vec![self.new_value(local.ty)]);
            self.initialize(self.local_place(id));
        }
    }

    pub(super) fn receive(&self, id: LocalId, passing: Passing, parts: Vec<Local>) {
        let local = &self.body.locals[id];
        let (ty, is_copied) = (local.ty, local.kind == LocalKind::Param(ParamMode::Value));
        let mut parts: Vec<_> = parts.into_iter().map(Expr::Local).collect();
        match (passing, parts.as_slice()) {
            (_, [value]) if self.plan.has_scalars(id) => {
                return self.hold_scalars(id, Place::new(ty, At::Value(value.clone())));
            }
            (Passing::Value(_), _) if is_copied && self.can_share(local) => {}
            (Passing::Value(_), [value]) if is_copied && is_short_value(local) => {
                parts = vec![self.rt("fpcShortValue", [value.clone()])];
            }
            (Passing::Value(_), [value]) if is_copied && self.repr(ty).is_aggregate() => {
                parts = vec![self.duplicate(ty, value.clone())];
            }
            (Passing::Value(_), [value]) if is_copied && local.usage.intersects(CHANGED) => {
                parts = vec![self.shared(ty, self.widen(ty, value.clone()))];
            }
            (Passing::Value(_), [value]) => parts = vec![self.widen(ty, value.clone())],
            (Passing::Open(_), [array, start, count]) if is_copied && !self.can_share(local) => {
                let mut copy =
                    self.rt("fpcCloneElements", [array.clone(), start.clone(), count.clone()]);
                if let Some(element) = ty.element(self.db).filter(|&it| self.is_counted(it)) {
                    copy = self.held(element, copy);
                    self.retain(copy.clone());
                }
                parts = vec![copy, Expr::Int(0), count.clone()];
            }
            _ => {}
        }
        self.hold(id, parts);
        if is_copied && self.is_counted(ty) {
            self.retain(self.load(self.local_place(id)));
        }
    }

    /// Whether a record or an array that is passed by value can do without a copy.
    fn can_share(&self, param: &Declared) -> bool {
        !matches!(self.repr(param.ty), Repr::Primitive(_) | Repr::Reference)
            && !param.usage.intersects(CHANGED)
            && !self.is_counted(param.ty)
            && *self
                .is_leaf
                .get_or_init(|| leaves_arguments_alone(self.db, self.body, self.routine))
    }

    fn plain_place(&self, local: &Declared, own: Local) -> Place {
        match local.ty.is_pointer()
            && local.usage.contains(Usage::WRITTEN)
            && self.jvm_type(local.ty) == self.ptr_type()
        {
            true => Place::split(local.ty, At::Local(own), At::Local(self.local(Type::INT))),
            false => Place::new(local.ty, At::Local(own)),
        }
    }

    /// Lowers an assignment that makes its record, if this is one.
    pub(super) fn made_by_assignment(&self, target: ExprId, source: ExprId) -> bool {
        let ExprKind::Local(id) = *self.kind(target) else { return false };
        if !self.late_records.is_made_at(id, target) {
            return false;
        }
        if self.plan.is_inlined(source) && self.plan.has_scalars(id) {
            let result = self.place(source, Intent::Read);
            self.places.borrow_mut().insert(id, result);
        } else if self.plan.has_scalars(id) {
            self.hold_scalars(id, self.place(source, Intent::Read));
        } else if let At::Value(Expr::Local(own)) = self.local_place(id).at {
            self.push(Stmt::SetLocal(own, self.own_record(source)));
        }
        true
    }

    /// Gives a local its first value, or the values that refer to its variable.
    fn hold(&self, id: LocalId, mut parts: Vec<Expr>) {
        let local = &self.body.locals[id];
        let holding = abi::holding(self.db, local);
        if let Passing::Cell(_) = holding {
            parts = parts.into_iter().map(|value| self.new_cell(local.ty, value)).collect();
        }
        let place = match self.captured(id) {
            Some((frame, fields)) => {
                for (&field, part) in fields.iter().zip(parts) {
                    self.put(frame.clone(), field, part);
                }
                self.captured_place(local, frame, fields)
            }
            None => {
                let locals =
                    holding.types(self.db).into_iter().zip(parts).map(|(ty, part)| match part {
                        Expr::Local(param) if self.type_of(&part) == widened(ty) => param,
                        _ => {
                            let own = self.local(widened(ty));
                            self.push(Stmt::SetLocal(own, self.adapt(part, widened(ty))));
                            own
                        }
                    });
                let locals: Vec<_> = locals.collect();
                locals.first().inspect(|&&first| self.name_local(first, &local.name));
                match (holding, locals.as_slice()) {
                    (Passing::Value(_), &[own]) if !self.repr(local.ty).is_aggregate() => {
                        self.plain_place(local, own)
                    }
                    _ => self.passed(local.ty, holding, locals.into_iter().map(Expr::Local)),
                }
            }
        };
        self.places.borrow_mut().insert(id, place);
    }

    pub(super) fn bind(&self, alias: LocalId, target: ExprId) {
        let place = self.fix(match self.place(target, Intent::Write) {
            // The result of an inlined call, which the alias may be used to refer to.
            result @ Place { at: At::Scalars(_), .. } => {
                Place::new(result.ty, At::Value(self.load(result)))
            }
            place => place,
        });
        if self.captured(alias).is_some() {
            return self.hold(alias, vec![self.load(place)]);
        }
        self.places.borrow_mut().insert(alias, place);
    }

    /// The frame of this routine or of one around it.
    pub(super) fn frame_of(&self, routine: Def) -> Option<Expr> {
        if routine == self.routine.def {
            return self.own_frame.get().map(Expr::Local);
        }
        let mut frame: &Frame = self.frames.around(self.db, self.routine.def)?;
        let mut found = Expr::Local(self.outer_frame.get()?);
        while frame.routine != routine {
            found = found.field(frame.parent?);
            frame = self.frames.around(self.db, frame.routine)?;
        }
        Some(found)
    }

    /// The frame that a nested routine is passed, if it takes one.
    pub(super) fn frame_for(&self, nested: Def) -> Option<Expr> {
        self.frame_of(self.frames.around(self.db, nested)?.routine)
    }

    fn captured(&self, id: LocalId) -> Option<(Expr, &'a [FieldRef])> {
        let owner = self.body.routines[self.body.locals[id].owner].def;
        let (_, fields) = self.frames.of(owner)?.locals.iter().find(|(local, _)| *local == id)?;
        Some((self.frame_of(owner)?, fields))
    }

    pub(super) fn local_place(&self, id: LocalId) -> Place {
        let local = &self.body.locals[id];
        if let Some(place) = self.places.borrow().get(&id) {
            return place.clone();
        }
        match self.captured(id).filter(|_| local.owner != self.id) {
            Some((frame, fields)) => self.captured_place(local, frame, fields),
            None => {
                let construct =
                    "a use of `Self` before the constructor of its Java parent is called";
                Place::new(local.ty, At::Value(self.unsupported(construct)))
            }
        }
    }

    /// No caller takes over a counted result when an exception ends its function.
    pub(super) fn releasing_lost_result(&self, body: Vec<Stmt>) -> Vec<Stmt> {
        let is_counted = |&result: &LocalId| self.is_counted(self.body.locals[result].ty);
        let Some(result) = self.routine.result.filter(is_counted) else { return body };
        let class = self.known.throwable;
        let local = self.local(Type::class(class));
        let handler = self.block(|| {
            self.release(self.load(self.local_place(result)));
            self.push(Stmt::Throw(Expr::Local(local)));
        });
        vec![Stmt::TryCatch { body, catches: vec![Catch { class, local, body: handler }] }]
    }

    /// Releases what the routine's own variables hold.
    pub(super) fn leave(&self) {
        for &held in self.results_held.borrow().iter() {
            self.release(Expr::Local(held));
        }
        for (id, local) in self.own_locals() {
            let is_in_frame = self.frames.are_counted && local.usage.contains(Usage::CAPTURED);
            if !is_in_frame && self.owns(local) {
                self.release(self.load(self.local_place(id)));
            }
        }
        if let Some(frame) = self.own_frame.get().filter(|_| self.frames.are_counted) {
            self.release(Expr::Local(frame));
        }
    }
}

//! Lowers the calls that a [`Plan`](super::plan::Plan) inlines, and assignments of their results.

use pasjvm_abi::{self as abi, Frames};
use pasjvm_hir::{
    self as hir, Param, ParamMode, TyKind,
    body::{Callee, ExprId, ExprKind, LocalId, LocalKind},
};

use super::{Lowering, Role, designators::Intent};
use crate::{
    build::{At, NOTHING, Place},
    ir::{Expr, Local, Stmt},
    optimize::{unset_locals, walk::Node},
};

/// An evaluated argument.
enum Argument {
    /// `is_spare` if nothing else can reach the record.
    Record {
        place: Place,
        is_spare: bool,
    },
    Value(Local),
}

impl Lowering<'_, '_> {
    /// Adds the statements of a call and gives its result, if the call is inlined.
    pub(super) fn inlined_call(&self, id: ExprId) -> Option<Place> {
        let db = self.db;
        let inlined = self.plan.inlined(db, id)?;
        let ExprKind::Call(callee, args) = self.kind(id) else { return None };
        let (body, routine) = (&inlined.body, inlined.body.routines[inlined.body.outermost()].def);
        self.calls.set(self.calls.get() + 1);

        let (header, frames) = (abi::method(db, routine), Frames::default());
        let inner = Lowering::new(
            self.b,
            body,
            &frames,
            &inlined.plan,
            body.outermost(),
            header,
            Role::Inlined,
        );
        let own = inner.routine.self_param;
        let receiver = own.and(callee.operand()).map(|it| self.fix(self.place(it, Intent::Write)));
        let arguments = self.inlined_arguments(&hir::signature(db, routine).params, args);
        inner.take_arguments(arguments);

        let first_variable = self.next_local();
        if let Some(own) = own {
            let place = receiver.unwrap_or_else(|| self.new_scalars(self.ty(id)));
            inner.places.borrow_mut().insert(own, place);
        }
        let mut statements = self.block(|| inner.make_variables());
        let variables = first_variable.0..self.next_local().0;
        statements.extend(inner.nested(&inner.routine.stmts));
        for local in unset_locals(&statements, variables) {
            self.push(Stmt::SetLocal(local, self.zero(self.type_of(&Expr::Local(local)))));
        }
        let is_exit = |node| matches!(node, Node::Stmt(&Stmt::Goto(label)) if label == inner.exit);
        let exits = statements.iter().any(|statement| Node::Stmt(statement).any(is_exit));
        statements.extend(exits.then_some(Stmt::Label(inner.exit)));
        self.extend(statements);

        let result = if let Callee::New { .. } = callee { own } else { inner.routine.result };
        Some(match result {
            Some(result) => inner.local_place(result),
            None => Place::new(self.ty(id), At::Value(NOTHING)),
        })
    }

    /// Evaluates them in the order of [`Self::arguments`].
    fn inlined_arguments(&self, params: &[Param], args: &[ExprId]) -> Vec<Argument> {
        let lower =
            |(param, &arg)| self.noting_calls(|| self.collect(|| self.evaluated(param, arg)));
        let mut each: Vec<_> = params.iter().zip(args).map(lower).collect();
        for ((statements, _), _) in each.iter_mut().rev().filter(|(_, has_call)| *has_call) {
            self.extend(std::mem::take(statements));
        }
        let finish = |((statements, argument), _)| {
            self.extend(statements);
            argument
        };
        each.into_iter().map(finish).collect()
    }

    fn evaluated(&self, param: &Param, arg: ExprId) -> Argument {
        let place = match (param.ty.kind, param.mode) {
            (TyKind::Record(_), ParamMode::Value | ParamMode::Const) => {
                self.real_record(self.place(arg, Intent::Read))
            }
            (TyKind::Record(_), _) => self.fix(self.place(arg, Intent::Write)),
            _ => {
                let passed = abi::passing(self.db, param.mode, param.ty).types(self.db)[0];
                let value = self.scoped(|| self.argument(param, arg).pop().unwrap_or(NOTHING));
                let local = self.local(passed);
                self.push(Stmt::SetLocal(local, self.adapt(value, passed)));
                return Argument::Value(local);
            }
        };
        Argument::Record { place, is_spare: matches!(self.kind(arg), ExprKind::Call(..)) }
    }

    fn take_arguments(&self, arguments: Vec<Argument>) {
        for (&id, argument) in self.routine.params.iter().zip(arguments) {
            let local = &self.body.locals[id];
            let LocalKind::Param(mode) = local.kind else { continue };
            match argument {
                Argument::Value(value) => {
                    self.receive(id, abi::passing(self.db, mode, local.ty), vec![value]);
                }
                Argument::Record { place, is_spare } => {
                    let is_scalars = matches!(place.at, At::Scalars(_));
                    match mode != ParamMode::Value
                        || is_scalars && (is_spare || self.changes_no_record(id))
                    {
                        true => drop(self.places.borrow_mut().insert(id, place)),
                        false => self.hold_scalars(id, place),
                    }
                }
            }
        }
    }

    /// Whether the routine can change its caller's scalars neither by this parameter nor by another.
    fn changes_no_record(&self, param: LocalId) -> bool {
        let is_shared = |id: &LocalId| {
            *id == param || self.body.locals[*id].kind != LocalKind::Param(ParamMode::Value)
        };
        let params = self.routine.params.iter().chain(&self.routine.self_param).copied();
        !params.filter(is_shared).any(|id| self.plan.writes(id))
    }

    /// Makes a local as scalars, with a copy of a record.
    pub(super) fn hold_scalars(&self, id: LocalId, source: Place) {
        let own = self.new_scalars(source.ty);
        self.copy_scalars(own.clone(), source);
        self.places.borrow_mut().insert(id, own);
    }

    fn is_in_scalars(&self, id: ExprId) -> bool {
        match *self.kind(id) {
            _ if !matches!(self.ty(id).kind, TyKind::Record(_)) => false,
            ExprKind::Field(whole, _) => self.is_in_scalars(whole),
            ExprKind::Local(local) => {
                matches!(self.places.borrow().get(&local), Some(Place { at: At::Scalars(_), .. }))
            }
            _ => self.plan.is_inlined(id),
        }
    }

    /// Lowers an assignment of a record that is held as scalars, if this is one.
    pub(super) fn assigned_from_scalars(&self, target: ExprId, source: ExprId) -> bool {
        if !self.is_in_scalars(source) {
            return false;
        }
        let ((mut preparation, mut place), is_found_by_call) =
            self.noting_calls(|| self.collect(|| self.place(target, Intent::Write)));
        if is_found_by_call {
            self.extend(std::mem::take(&mut preparation));
            place = self.fix(place);
        }
        let source = self.place(source, Intent::Read);
        self.extend(preparation);
        self.copy_scalars(place, source);
        true
    }

    /// A new record with the value of an expression.
    pub(super) fn own_record(&self, id: ExprId) -> Expr {
        let is_new = self.is_in_scalars(id)
            || matches!(self.kind(id), ExprKind::Call(..) | ExprKind::Zero | ExprKind::RecordOf(_));
        let value = self.value(id);
        if is_new { value } else { self.duplicate(self.ty(id), value) }
    }
}

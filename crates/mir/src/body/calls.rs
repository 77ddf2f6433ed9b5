//! Calls and their arguments.

use pasjvm_abi::{self as abi, Passing};
use pasjvm_hir::{
    self as hir, Binding, Container, Def, Param, ParamMode, RoutineKind, Ty, TyKind, Value,
    body::{Callee, ExprId, ExprKind, LocalKind, Target, Usage},
};

use super::{Lowering, designators::Intent};
use crate::{
    build::Place,
    ir::{Expr, Stmt},
};

impl Lowering<'_, '_> {
    /// The result of a call or of `as`. If it is counted, the caller has a reference to give up.
    pub(super) fn produce(&self, id: ExprId) -> Expr {
        if let Some(result) = self.inlined_call(id) {
            return self.load(result);
        }
        self.calls.set(self.calls.get() + 1);
        let ty = self.ty(id);
        self.with_write_backs(|| match self.kind(id) {
            ExprKind::Call(Callee::Routine(target), args) => self
                .call_with_last_result(id)
                .unwrap_or_else(|| self.call_target(ty, *target, args, None)),
            ExprKind::Call(Callee::Value(callee), args) => self.call_value(ty, *callee, args),
            ExprKind::Call(Callee::New { class, constructor }, args) => {
                self.create(ty, *class, *constructor, args)
            }
            ExprKind::As(operand, test) => self.checked_cast(ty, *operand, *test),
            _ => self.value(id),
        })
    }

    /// A counted value with a reference for a variable to take over, if the expression has one.
    pub(super) fn owned_value(&self, id: ExprId) -> Option<Expr> {
        let ty = self.ty(id);
        match *self.kind(id) {
            _ if !self.is_counted(ty) => None,
            ExprKind::Call(..) => Some(self.scoped(|| self.produce(id))),
            ExprKind::Convert(inner) => {
                Some(self.adapt(self.owned_value(inner)?, self.jvm_type(ty)))
            }
            _ => None,
        }
    }

    /// Keeps a counted result until the same call is made again, or the routine ends.
    pub(super) fn held(&self, ty: Ty, result: Expr) -> Expr {
        if !self.is_counted(ty) {
            return result;
        }
        let result = self.spill(result);
        let holder = self.local(self.object_type());
        self.results_held.borrow_mut().push(holder);
        self.release(Expr::Local(holder));
        self.push(Stmt::SetLocal(holder, result.clone()));
        result
    }

    /// `start` is what a function's result starts with, if it inherits one.
    pub(super) fn call_target(
        &self,
        ty: Ty,
        target: Target,
        args: &[ExprId],
        start: Option<Expr>,
    ) -> Expr {
        let db = self.db;
        if let Some(result) = self
            .typed_reallocation(target.routine, args)
            .or_else(|| self.set_string(target.routine, args))
            .or_else(|| self.filled_variable(target.routine, args))
            .or_else(|| self.moved_array(target.routine, args))
        {
            return result;
        }
        let info = hir::routine(db, target.routine);
        let (mut passed, has_call) = self.noting_calls(|| self.context(target));
        if has_call && !args.is_empty() {
            passed = passed.into_iter().map(|value| self.spill(value)).collect();
        }
        let is_of_class = info.self_ty.is_some_and(|ty| matches!(ty.kind, TyKind::Class(_)));
        if is_of_class && matches!(info.kind, RoutineKind::Constructor | RoutineKind::Destructor) {
            return self.call_on_instance(target, passed, args);
        }
        passed.extend(self.arguments(target.routine, args));
        if let Some(start) = start {
            passed = self.leave_result(target.routine, start, passed);
        }
        let result = self
            .call_copy(target, passed)
            .unwrap_or_else(|passed| self.call(target.routine, target.is_virtual, passed));
        match ty.kind {
            TyKind::Void => result,
            _ => self.unerase(ty, result),
        }
    }

    /// What a routine is passed before its arguments: `Self`, a frame, or nothing.
    pub(super) fn context(&self, target: Target) -> Vec<Expr> {
        let (db, routine) = (self.db, target.routine);
        if let Container::Routine(_) = routine.container(db) {
            return Vec::from_iter(self.frame_for(routine));
        }
        let (Some(passing), Some(receiver)) = (abi::self_passing(db, routine), target.receiver)
        else {
            return Vec::new();
        };
        let info = hir::routine(db, routine);
        match (passing, info.self_ty.map(|ty| ty.kind)) {
            _ if info.binding == Binding::Class => vec![match self.ty(receiver).kind {
                TyKind::Class(_) => self.scoped(|| self.class_of(receiver)),
                _ => self.value(receiver),
            }],
            (
                Passing::Value(held),
                Some(TyKind::Class(_) | TyKind::Interface(_) | TyKind::ClassRef(_)),
            ) => {
                vec![
                    held.as_class().map_or_else(
                        || self.value(receiver),
                        |class| self.instance(receiver, class),
                    ),
                ]
            }
            _ => self.in_order(|| self.pass(self.place(receiver, Intent::Write), passing)),
        }
    }

    /// The values for the parameters of a routine or a procedure type. As natively, the arguments
    /// that hold calls are evaluated first, from right to left.
    pub(super) fn arguments(&self, callee: Def, args: &[ExprId]) -> Vec<Expr> {
        let db = self.db;
        let params = hir::signature(db, callee).params.iter().zip(args);
        if callee.kind(db) == hir::DefKind::Routine && abi::answers_to_java(db, callee) {
            return params
                .flat_map(|(param, &arg)| self.in_order(|| self.java_argument(param, arg)))
                .collect();
        }
        let lower = |(param, &arg): (&Param, _)| match self.emptied(param, arg) {
            Some(values) => (values, false),
            None => self.noting_calls(|| self.in_order(|| self.argument(param, arg))),
        };
        let mut each: Vec<_> = params.map(lower).collect();
        let first_computed = each.iter().position(|(values, _)| !values.iter().all(Expr::is_atom));
        let later = first_computed.map_or(0, |first| first + 1);
        if each[later..].iter().any(|(_, has_call)| *has_call) {
            for (values, _) in each.iter_mut().rev().filter(|(_, has_call)| *has_call) {
                *values = values.drain(..).map(|value| self.spill(value)).collect();
            }
        }
        each.into_iter().flat_map(|(values, _)| values).collect()
    }

    /// A managed variable for an `out` parameter, which is emptied before any argument is read.
    fn emptied(&self, param: &Param, arg: ExprId) -> Option<Vec<Expr>> {
        if param.mode != ParamMode::Out {
            return None;
        }
        if let TyKind::OpenArray(element) = param.ty.kind {
            return self.emptied_elements(element.ty(self.db), arg);
        }
        if !self.ty(arg).is_managed(self.db) {
            return None;
        }
        let variable = self.pin(self.place(arg, Intent::Write));
        self.finalize(variable.clone());
        self.initialize(variable.clone());
        Some(self.pass(variable, abi::passing(self.db, param.mode, param.ty)))
    }

    fn emptied_elements(&self, element: Ty, array: ExprId) -> Option<Vec<Expr>> {
        if !element.is_managed(self.db) {
            return None;
        }
        let (elements, count) = self.open_place(array, Intent::Write);
        let (elements, count) = (self.pin(elements), self.spill(count));
        if !count.is_zero() {
            self.for_each(count.clone(), |index| {
                let variable = self.pin(self.element_of(elements.clone(), element, index));
                self.finalize(variable.clone());
                self.initialize(variable);
            });
        }
        Some(self.open_variable(elements, count))
    }

    /// The parts of `Passing::OpenSpan`.
    fn open_variable(&self, elements: Place, count: Expr) -> Vec<Expr> {
        self.lend(elements, count.clone()).into_iter().chain([count]).collect()
    }

    /// The values of one argument, the first of which carries the statements that they need.
    fn in_order(&self, build: impl FnOnce() -> Vec<Expr>) -> Vec<Expr> {
        let (statements, mut values) = self.collect(build);
        if let Some(first) = values.first_mut() {
            *first = std::mem::replace(first, Expr::Int(0)).after(statements);
        }
        values
    }

    pub(super) fn argument(&self, param: &Param, arg: ExprId) -> Vec<Expr> {
        let is_written = matches!(param.mode, ParamMode::Var | ParamMode::Out);
        match (abi::passing(self.db, param.mode, param.ty), param.mode) {
            (Passing::Open(_), _) => <[Expr; 3]>::from(self.open_array(arg)).into(),
            (Passing::OpenSpan(_), _) if param.ty.kind != TyKind::OpenString => {
                let intent = if is_written { Intent::Write } else { Intent::Read };
                let (elements, count) = self.open_place(arg, intent);
                self.open_variable(elements, count)
            }
            (Passing::Value(_), ParamMode::Value) if !self.is_out_of_reach(arg) => {
                vec![self.kept_value(arg)]
            }
            (Passing::Value(held), ParamMode::Value | ParamMode::Const) => {
                vec![self.adapt(self.value(arg), held)]
            }
            // A string literal stands for its characters.
            (Passing::Untyped, _)
                if let ExprKind::Const(text @ (Value::Bytes(_) | Value::Wide(_))) =
                    self.kind(arg)
                    && self.ty(arg).is_string() =>
            {
                vec![self.constant_value(Ty::pointer_to(self.db, Ty::BYTE), text)]
            }
            (passing, _) => {
                let intent = match (passing, is_written) {
                    (Passing::Untyped, true) => Intent::WriteByAddress,
                    (Passing::Untyped, false) => Intent::Address,
                    (_, true) => Intent::Write,
                    (_, false) => Intent::Read,
                };
                self.pass(self.place(arg, intent), passing)
            }
        }
    }

    /// Whether no callee can change a variable while it holds the variable's value.
    fn is_out_of_reach(&self, id: ExprId) -> bool {
        let ExprKind::Local(local) = *self.kind(id) else { return false };
        let local = &self.body.locals[local];
        matches!(
            local.kind,
            LocalKind::Variable | LocalKind::Result | LocalKind::Param(ParamMode::Value)
        ) && !local.usage.intersects(Usage::CAPTURED | Usage::REFERENCED | Usage::ADDRESSED)
    }

    /// A dynamic array gives up its spare room, so that Java can go on sharing its elements.
    fn java_argument(&self, param: &Param, arg: ExprId) -> Vec<Expr> {
        match (self.kind(arg), param.ty.kind) {
            (&ExprKind::Convert(inner), TyKind::OpenArray(element))
                if matches!(self.ty(inner).kind, TyKind::DynArray(_))
                    && self.ty(inner) != element.ty(self.db) =>
            {
                let array = self.spill(self.trimmed(element.ty(self.db), self.value(inner)));
                self.whole_array(abi::passing(self.db, param.mode, param.ty), array)
            }
            _ => self.argument(param, arg),
        }
    }
}

//! Gives a call that takes elements of array parameters by reference a second copy, for the usual
//! case that those are Java arrays. A reference that may be of two classes would have to be allocated.

use pasjvm_hir::{
    self as hir, ParamMode,
    body::{Callee, ExprId, ExprKind, LocalId, LocalKind},
};

use super::Lowering;
use crate::{
    build::At,
    ir::{Expr, Stmt},
};

impl Lowering<'_, '_> {
    pub(super) fn call_statement(&self, id: ExprId) {
        let lower = || self.run(self.value(id));
        let either = |param| match self.local_place(param).at {
            At::Either { is_real, real, .. } => Some((is_real, (param, *real))),
            _ => None,
        };
        let (conditions, arrays): (Vec<_>, Vec<_>) =
            self.lending_parameters(id).into_iter().filter_map(either).unzip();
        let Some(condition) = conditions.into_iter().reduce(|a, b| Expr::And(a.into(), b.into()))
        else {
            return lower();
        };
        let calls = self.calls.get();
        let otherwise = self.block(lower);
        // Copies of calls within calls would multiply.
        if self.calls.get() > calls + 1 {
            return self.extend(otherwise);
        }
        let hide = |(param, real)| (param, self.places.borrow_mut().insert(param, real));
        let hidden: Vec<_> = arrays.into_iter().map(hide).collect();
        let then = self.block(lower);
        for (param, place) in hidden.into_iter().rev() {
            let mut places = self.places.borrow_mut();
            match place {
                Some(place) => places.insert(param, place),
                None => places.remove(&param),
            };
        }
        self.push(Stmt::If { condition, then, otherwise });
    }

    /// The parameters whose elements a call takes by reference.
    fn lending_parameters(&self, call: ExprId) -> Vec<LocalId> {
        let ExprKind::Call(Callee::Routine(target), args) = self.kind(call) else {
            return Vec::new();
        };
        let params = hir::signature(self.db, target.routine).params.iter().zip(args);
        let mut found: Vec<_> = params
            .filter(|(param, _)| matches!(param.mode, ParamMode::Var | ParamMode::Out))
            .filter_map(|(_, &arg)| self.indexed_parameter(arg))
            .collect();
        found.dedup();
        found
    }

    fn indexed_parameter(&self, element: ExprId) -> Option<LocalId> {
        let ExprKind::Index(whole, _) = *self.kind(element) else { return None };
        match *self.kind(whole) {
            ExprKind::Local(id) => {
                matches!(self.body.locals[id].kind, LocalKind::Param(_)).then_some(id)
            }
            _ => self.indexed_parameter(whole),
        }
    }
}

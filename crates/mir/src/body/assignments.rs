//! Assignments, and filling new records and arrays.

use pasjvm_abi::Repr;
use pasjvm_hir::{
    self as hir, Ty, TyKind,
    body::{ExprId, ExprKind, Intrinsic},
};

use super::{Lowering, designators::Intent};
use crate::{
    build::{At, Place},
    ir::Expr,
};

impl Lowering<'_, '_> {
    pub(super) fn assignment(&self, target: ExprId, source: ExprId) {
        let ty = self.ty(target);
        if self.routine.def.kind(self.db) == hir::DefKind::Variable {
            return self.fill(self.pin(self.place(target, Intent::Write)), source);
        }
        if self.appended_in_place(target, source)
            || self.made_by_assignment(target, source)
            || self.assigned_as_result(target, source)
            || self.assigned_from_scalars(target, source)
            || ty.is_pointer() && self.assigned_in_parts(target, source)
        {
            return;
        }
        let ((preparation, mut place), is_found_by_call) =
            self.noting_calls(|| self.collect(|| self.place(target, Intent::Write)));
        let (owned, owned_calls) = self.noting_calls(|| self.owned_value(source));
        let is_owned = owned.is_some();
        let (mut value, has_call) = self.noting_calls(|| match (owned, self.kind(source)) {
            (Some(owned), _) => owned,
            // Storing cuts it.
            (_, ExprKind::Convert(inner))
                if ty.is_short_string() && self.ty(*inner).is_short_string() =>
            {
                self.value(*inner)
            }
            _ => self.kept_value(source),
        });
        // A call may move the target, as when it resizes the array that holds it.
        let may_move = !matches!(self.kind(target), ExprKind::Local(_) | ExprKind::Global(_));
        if (has_call || owned_calls) && may_move && !is_found_by_call {
            value = self.spill(value);
        }
        self.extend(preparation);
        if is_found_by_call {
            place = self.pin(place);
        }
        if is_owned { self.replace(place, value) } else { self.assign(place, value) }
    }

    /// The value of an expression, for a variable to keep.
    pub(super) fn kept_value(&self, id: ExprId) -> Expr {
        let value = self.value(id);
        if self.is_fresh(id) { value } else { self.shared(self.ty(id), value) }
    }

    /// Whether no variable holds a string or a dynamic array, unless it knows that it is shared.
    pub(super) fn is_fresh(&self, id: ExprId) -> bool {
        match *self.kind(id) {
            ExprKind::Convert(inner) | ExprKind::Reinterpret(inner) => match self.ty(inner).kind {
                TyKind::AnsiString(_) | TyKind::DynArray(_) => self.is_fresh(inner),
                TyKind::Pointer(_) | TyKind::Untyped => false,
                // The run-time library answers for what it casts from its own classes.
                _ => {
                    self.is_java_class(self.ty(inner))
                        || matches!(self.kind(id), ExprKind::Convert(_))
                }
            },
            ExprKind::Block(_, last) => last.is_some_and(|last| self.is_fresh(last)),
            ExprKind::Const(_)
            | ExprKind::Zero
            | ExprKind::Binary(..)
            | ExprKind::Concat(_)
            | ExprKind::ArrayOf(_)
            | ExprKind::Call(..)
            | ExprKind::Intrinsic(Intrinsic::Copy | Intrinsic::EnumName, _) => true,
            _ => false,
        }
    }

    /// Gives a value to a pinned place that is still zero.
    pub(super) fn fill(&self, place: Place, source: ExprId) {
        match (self.kind(source), place.ty.kind) {
            (ExprKind::RecordOf(fields), _) => {
                for &(field, value) in fields {
                    self.fill(self.field_of(place.clone(), field), value);
                }
            }
            (ExprKind::ArrayOf(elements), TyKind::Array(array)) => {
                let element = array.element(self.db);
                let shares_bytes = matches!(place.at, At::Words { .. })
                    || pasjvm_abi::is_bit_packed(self.db, array);
                match self.repr(element) {
                    Repr::Primitive(_) if !shares_bytes => {
                        self.store(place.clone(), self.array_of(place.ty, elements));
                    }
                    _ => self.fill_elements(&place, element, elements),
                }
            }
            _ => {
                let value = self.kept_value(source);
                let is_overlaid = !place.is_direct() || matches!(place.at, At::Bits { .. });
                if is_overlaid || !value.is_zero() {
                    // What holds the new record or array retains all that is in it.
                    self.store(place, value);
                }
            }
        }
    }

    pub(super) fn fill_elements(&self, array: &Place, element: Ty, elements: &[ExprId]) {
        for (index, &value) in elements.iter().enumerate() {
            self.fill(self.element_of(array.clone(), element, Expr::count(index)), value);
        }
    }

    /// Whether two designators surely name one variable, and have no effects.
    pub(super) fn is_same_place(&self, one: ExprId, other: ExprId) -> bool {
        use ExprKind::{Const, Convert, Deref, Field, Global, Index, Local};
        match (self.kind(one), self.kind(other)) {
            (a @ (Local(_) | Global(_) | Const(_)), b) => a == b,
            (Field(a, first), Field(b, second)) => first == second && self.is_same_place(*a, *b),
            (Index(a, i), Index(b, j)) => self.is_same_place(*a, *b) && self.is_same_place(*i, *j),
            (Deref(a), Deref(b)) | (Convert(a), Convert(b)) => {
                self.ty(one) == self.ty(other) && self.is_same_place(*a, *b)
            }
            _ => false,
        }
    }
}

//! Open, dynamic and Java arrays.

use pasjvm_abi as abi;
use pasjvm_hir::{
    Ty, TyKind,
    body::{ExprId, ExprKind},
};

use super::{Lowering, designators::Intent};
use crate::{
    build::{At, Place},
    ir::Expr,
};

impl Lowering<'_, '_> {
    fn element_ty(&self, id: ExprId) -> Ty {
        self.ty(id).element(self.db).unwrap_or(Ty::ERROR)
    }

    /// The elements of any array or string: a Java array, the index of the first, and how many.
    pub(super) fn open_array(&self, id: ExprId) -> (Expr, Expr, Expr) {
        let (elements, count) = self.open_place(id, Intent::Read);
        let (array, start) = self.span(elements, count.clone());
        (array, start, count)
    }

    /// The elements of any array or string as an open array, and how many they are.
    pub(super) fn open_place(&self, id: ExprId, intent: Intent) -> (Place, Expr) {
        let (db, ty, zero) = (self.db, self.ty(id), Expr::Int(0));
        let element = self.element_ty(id);
        let from = |array, first| self.elements_from(array, element, Expr::Int(first));
        let all_of = |array| from(Place::new(ty, At::Value(array)), 0);
        match (self.kind(id), ty.kind) {
            (ExprKind::Convert(inner), TyKind::OpenArray(_)) if self.ty(*inner) != element => {
                self.open_place(*inner, intent)
            }
            (ExprKind::Convert(inner), TyKind::OpenArray(_)) => {
                let pointer = self.address(self.place(*inner, intent));
                (Place::new(ty, At::Memory { pointer, offset: zero }), Expr::Int(1))
            }
            (ExprKind::Slice { array, low, high }, _) => {
                self.slice(element, *array, [*low, *high], intent)
            }
            (ExprKind::ArrayOf(elements), TyKind::OpenArray(_)) => {
                (all_of(self.value(id)), Expr::count(elements.len()))
            }
            (_, TyKind::Array(array)) if abi::is_bit_packed(db, array) => {
                (all_of(self.unsupported("a bit-packed array as an open array")), zero)
            }
            (_, TyKind::OpenArray(_) | TyKind::Array(_)) => {
                let array = self.place(id, intent);
                let count = match &array.at {
                    At::Value(empty) if empty.is_zero() => zero,
                    _ => self.element_count(&array),
                };
                (from(array, 0), count)
            }
            (_, TyKind::ShortString(_) | TyKind::OpenString) => {
                let string = self.pin(self.place(id, intent));
                let count = self.spill(self.short_length(string.clone()));
                (from(string, 1), count)
            }
            (_, TyKind::Nil) => (all_of(self.null()), zero),
            (_, kind) => {
                let whole = self.spill(self.value(id));
                let count = self.length_of(ty, whole.clone());
                let array = match kind {
                    TyKind::DynArray(_) => self.dyn_data(element, whole, true),
                    TyKind::JavaArray(_) => whole,
                    TyKind::AnsiString(_) => self.rt("fpcAnsiBytes", [whole]),
                    TyKind::UnicodeString => self.rt("fpcCharsFromUnicode", [whole, count.clone()]),
                    _ => self.unsupported(format!("{} as an open array", self.describe(ty))),
                };
                (all_of(array), count)
            }
        }
    }

    fn slice(
        &self,
        element: Ty,
        whole: ExprId,
        bounds: [ExprId; 2],
        intent: Intent,
    ) -> (Place, Expr) {
        let [low, high] = bounds.map(|bound| self.snapshot(self.value(bound)));
        let count = self.spill(high.minus(low.clone()).plus(Expr::Int(1)));
        let whole_ty = self.ty(whole);
        if whole_ty.is_pointer() {
            let pointer = self.address(self.dereferenced(whole, low));
            let first = Place::new(element, At::Memory { pointer, offset: Expr::Int(0) });
            return (self.elements_from(first, element, Expr::Int(0)), count);
        }
        let first_index = match whole_ty.kind {
            TyKind::Array(array) => array.low(self.db) as i32,
            _ => whole_ty.is_string().into(),
        };
        let (all, _) = self.open_place(whole, intent);
        (self.elements_from(all, element, low.minus(Expr::Int(first_index))), count)
    }

    fn short_length(&self, string: Place) -> Expr {
        self.load(self.element_of(string, Ty::BYTE, Expr::Int(0)))
    }

    pub(super) fn length(&self, id: ExprId) -> Expr {
        let ty = self.ty(id);
        match ty.kind {
            TyKind::OpenArray(_) => self.open_place(id, Intent::Read).1,
            TyKind::ShortString(_) | TyKind::OpenString => {
                self.short_length(self.place(id, Intent::Read))
            }
            TyKind::UnicodeString => self.unicode_length(self.place(id, Intent::Read)),
            _ => self.length_of(ty, self.value(id)),
        }
    }

    fn length_of(&self, ty: Ty, value: Expr) -> Expr {
        match ty.kind {
            TyKind::UnicodeString => self.rt("fpcUnicodeLength", [value]),
            TyKind::JavaArray(_) => self.java_length(self.spill(value)),
            _ => self.rt("fpcLength", [value]),
        }
    }

    /// An array of these elements.
    pub(super) fn array_of(&self, ty: Ty, elements: &[ExprId]) -> Expr {
        let element = ty.element(self.db).unwrap_or(Ty::ERROR);
        let array_type = abi::array_type(self.db, element);
        let is_made = |id: &ExprId| matches!(self.kind(*id), ExprKind::Call(..));
        // No variable holds the result of a call, so an array that is only passed can take it.
        let is_adopted = matches!(ty.kind, TyKind::OpenArray(_))
            && !element.is_string()
            && elements.iter().all(is_made);
        let array = if is_adopted || !self.repr(element).is_aggregate() {
            let stored = abi::element_type(self.db, element);
            Expr::ArrayOf(
                array_type,
                elements.iter().map(|&id| self.adapt(self.kept_value(id), stored)).collect(),
            )
        } else {
            let array = self.spill(self.new_array(element, elements.len() as u64));
            let place =
                Place::new(ty, At::Span { array: array.clone(), start: Expr::Int(0), count: None });
            self.fill_elements(&place, element, elements);
            array
        };
        match ty.kind {
            TyKind::DynArray(_) => self.rt("fpcDynFromArray", [array, Expr::count(elements.len())]),
            _ => array,
        }
    }

    pub(super) fn copy_of_array(&self, array: ExprId, from: Expr, count: Expr) -> Expr {
        let (elements, start, total) = self.open_array(array);
        self.rt("fpcDynCopy", [elements, start, total, from, count])
    }

    pub(super) fn joined_arrays(&self, left: ExprId, right: ExprId) -> Expr {
        self.rt(
            "fpcDynConcat",
            [self.value(left), self.value(right), self.model(self.element_ty(left))],
        )
    }

    /// Sets the length of a dynamic or Java array, and then those of its elements.
    pub(super) fn resize_array(&self, variable: Place, lengths: &[Expr]) {
        let (Some((length, inner)), Some(element)) =
            (lengths.split_first(), variable.ty.element(self.db))
        else {
            return;
        };
        let (ty, variable) = (variable.ty, self.pin(variable));
        let (old, length) = (self.load(variable.clone()), length.clone());
        let resized = match ty.kind {
            TyKind::DynArray(_) if self.is_counted(element) => {
                self.rt("fpcDynSetLengthCounted", [old, length.clone(), self.model(element)])
            }
            TyKind::DynArray(_) => {
                self.rt("fpcDynSetLength", [old, length.clone(), self.model(element)])
            }
            TyKind::JavaArray(_) if self.is_java_base() => {
                Expr::NewArray(self.jvm_type(ty), vec![length.clone()])
            }
            TyKind::JavaArray(_) if self.repr(element).is_aggregate() => {
                self.rt("fpcJavaSetLength", [old, length.clone(), self.model(element)])
            }
            // This needs no model, so the code that makes models can use it.
            TyKind::JavaArray(_) => {
                let (array_type, old) = (self.jvm_type(ty), self.spill(old));
                let copy = self.adapt(
                    self.rt("fpcJavaSetLength", [old.clone(), length.clone(), old.clone()]),
                    array_type,
                );
                old.equals(self.null()).choose(
                    array_type,
                    Expr::NewArray(array_type, vec![length.clone()]),
                    copy,
                )
            }
            _ => return self.resize_string(variable, length),
        };
        self.store(variable.clone(), resized);
        if inner.is_empty() {
            return;
        }
        let array = self.snapshot(match ty.kind {
            TyKind::DynArray(_) => self.dyn_data(element, self.load(variable), true),
            _ => self.load(variable),
        });
        let elements = Place::new(ty, At::Span { array, start: Expr::Int(0), count: None });
        self.for_each(length, |index| {
            self.resize_array(self.element_of(elements, element, index), inner)
        });
    }

    fn resize_string(&self, variable: Place, length: Expr) {
        let old = self.load(variable.clone());
        match variable.ty.kind {
            TyKind::AnsiString(_) => {
                let page = super::strings::page_of(variable.ty);
                self.store(variable, self.rt("fpcAnsiSetLength", [old, length, page]));
            }
            TyKind::UnicodeString => {
                self.store(variable, self.rt("fpcUnicodeSetLength", [old, length]))
            }
            _ => {
                let length = self.rt("fpcClampedCount", [Expr::Int(0), length, Expr::Int(255)]);
                self.store(self.element_of(variable, Ty::BYTE, Expr::Int(0)), length);
            }
        }
    }
}

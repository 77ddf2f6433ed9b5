//! `FillChar` and `Move` of whole arrays of numbers, which need no pointers.

use pasjvm_abi::{self as abi, Repr};
use pasjvm_hir::{
    Def, Ty, TyKind, Value,
    body::{ExprId, ExprKind},
};

use super::{Lowering, designators::Intent};
use crate::{
    build::{At, NOTHING, Place},
    ir::{Expr, Type},
};

impl Lowering<'_, '_> {
    /// Lowers a call that copies one such array to another of its type, if this is one.
    pub(super) fn moved_array(&self, routine: Def, args: &[ExprId]) -> Option<Expr> {
        let &[source, target, count] = args else { return None };
        let ty = self.ty(target);
        let is_whole = self.ty(source) == ty
            && matches!(self.repr(self.element_type(ty)?), Repr::Primitive(_))
            && *self.kind(count) == ExprKind::Const(Value::Int(self.size_of(ty).into()))
            && self.is_system_routine(routine, "Move");
        is_whole.then(|| {
            let elements = self.spill(self.value(source));
            self.store(self.place(target, Intent::Write), elements);
            NOTHING
        })
    }

    /// Lowers a call that fills such an array with a constant, if this is one. The JIT compiler
    /// makes a block store of the loop.
    pub(super) fn filled_array(&self, routine: Def, args: &[ExprId]) -> Option<Expr> {
        let &[array, count, byte] = args else { return None };
        let (ExprKind::Const(Value::Int(count)), ExprKind::Const(Value::Int(byte))) =
            (self.kind(count), self.kind(byte))
        else {
            return None;
        };
        let ty = self.ty(array);
        let element = self.innermost(self.element_type(ty)?);
        let Repr::Primitive(stored) = self.repr(element) else { return None };
        let is_whole = self.is_system_routine(routine, "FillChar")
            && *count == self.size_of(ty).into()
            && (stored != Type::BOOLEAN || *byte <= 1);
        let (preparation, place) =
            self.collect(|| is_whole.then(|| self.place(array, Intent::Write)));
        let place = place.filter(|it| it.is_direct() || matches!(it.at, At::Either { .. }))?;
        self.extend(preparation);
        let bits = Expr::integer(byte * 0x0101_0101_0101_0101, self.size_of(element) == 8);
        let value = self.spill(self.value_of_bits(element, bits));
        self.each_way(place, &|way| match way.is_direct() {
            true => self.fill_with(way, &value),
            false => {
                let args = vec![self.address(way), Expr::count(*count), Expr::count(*byte)];
                self.run(self.call(routine, false, args));
            }
        });
        Some(NOTHING)
    }

    /// Of a fixed array whose elements have bytes of their own.
    fn element_type(&self, ty: Ty) -> Option<Ty> {
        let TyKind::Array(array) = ty.kind else { return None };
        (!abi::is_bit_packed(self.db, array)).then(|| array.element(self.db))
    }

    fn innermost(&self, ty: Ty) -> Ty {
        self.element_type(ty).map_or(ty, |element| self.innermost(element))
    }

    fn fill_with(&self, place: Place, value: &Expr) {
        let Repr::Array { element, length } = self.repr(place.ty) else {
            return self.store(place, value.clone());
        };
        let array = self.pinned_array(place);
        self.for_each(Expr::count(length), |index| {
            self.fill_with(self.element_of(array, element, index), value);
        });
    }
}

//! `FillChar` and `Move` of whole variables, which need no pointers.

use pasjvm_abi::{self as abi, Repr};
use pasjvm_hir::{
    Def, Ty, TyKind, Value,
    body::{ExprId, ExprKind},
};

use super::{Lowering, designators::Intent};
use crate::{
    build::{NOTHING, Place},
    ir::{Expr, Type},
};

/// A larger record is not worth a second one to clear it with.
const MAX_ZERO_BYTES: u32 = 1024;

impl Lowering<'_, '_> {
    /// Lowers a call that copies an array of numbers to another of its type, if this is one.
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

    /// Lowers a call that clears a record, or fills an array of numbers with a constant, if this is
    /// one. The JIT compiler makes a block store of the loop.
    pub(super) fn filled_variable(&self, routine: Def, args: &[ExprId]) -> Option<Expr> {
        let &[variable, count, byte] = args else { return None };
        let (ExprKind::Const(Value::Int(count)), ExprKind::Const(Value::Int(byte))) =
            (self.kind(count), self.kind(byte))
        else {
            return None;
        };
        let ty = self.ty(variable);
        if *count != self.size_of(ty).into() || !self.is_system_routine(routine, "FillChar") {
            return None;
        }
        if let TyKind::Record(record) = ty.kind {
            return (*byte == 0).then(|| self.cleared_record(record, variable))?;
        }
        let element = self.innermost(self.element_type(ty)?);
        match self.repr(element) {
            Repr::Primitive(stored) if stored != Type::BOOLEAN || *byte <= 1 => {}
            _ => return None,
        }
        let place = self.place(variable, Intent::Write);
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

    /// Copies a record that stays zero.
    fn cleared_record(&self, record: Def, variable: ExprId) -> Option<Expr> {
        let (ty, class) = (self.ty(variable), abi::class_of(self.db, record));
        (self.size_of(ty) <= MAX_ZERO_BYTES).then(|| {
            let name = ("zero", class.name(self.db));
            let zero = self.literal(name, Type::class(class), || self.new_value(ty));
            self.store(self.place(variable, Intent::Write), zero);
            NOTHING
        })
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

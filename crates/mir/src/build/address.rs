//! Referring to places: pointers, and what travels for a parameter that is passed by reference.

use pasjvm_abi::{self as abi, Passing, RefKind, Repr};
use pasjvm_hir::Ty;

use super::{At, Builder, Place};
use crate::ir::{Expr, Type};

impl Builder<'_> {
    pub(crate) fn ptr_type(&self) -> Type {
        Type::class(self.known.ptr)
    }

    /// Any pointer as an `FpcPtr`.
    pub(crate) fn as_ptr(&self, pointer: Expr) -> Expr {
        match self.type_of(&pointer) == self.ptr_type() {
            true => pointer,
            false => self.rt("fpcPtrAt", [pointer]),
        }
    }

    /// A pointer of a type, moved by a number of elements.
    pub(crate) fn advance(&self, ty: Ty, pointer: Expr, count: Expr) -> Expr {
        if count.is_zero() {
            return pointer;
        }
        let size = self.size_of(ty.pointee(self.db).unwrap_or(Ty::UNTYPED));
        match abi::pointed_record(self.db, ty) {
            Some(record) => self.record_at(
                record,
                self.rt("fpcElementAfter", [pointer, count.times(size), Expr::count(size)]),
            ),
            None => self.rt("fpcAdvance", [self.as_ptr(pointer), count.times(size)]),
        }
    }

    /// The record of a type that starts `offset` bytes after an `FpcPtr`, if an array holds one
    /// there; and else that position.
    pub(super) fn element_at(&self, ty: Ty, pointer: Expr, offset: Expr) -> Expr {
        let size = Expr::count(self.size_of(ty));
        match pointer {
            // A record knows its array, so no `FpcPtr` is made for it.
            Expr::Call(_, method, mut args)
                if Some(method) == self.rt_routine("fpcPtrAt")
                    && self
                        .is_assignable(self.type_of(&args[0]), Type::class(self.known.record)) =>
            {
                self.rt("fpcElementAfter", [args.remove(0), offset, size])
            }
            pointer => self.rt("fpcElementAt", [pointer, offset, size]),
        }
    }

    /// An `FpcPtr`, and how many bytes after it the place is.
    pub(crate) fn position(&self, place: Place) -> (Expr, Expr) {
        let start = Expr::Int(0);
        match place.at {
            At::Memory { pointer, offset } => (pointer, offset),
            At::Member { record, offset, .. } | At::Words { record, offset, .. } => {
                let (pointer, start) = self.position(*record);
                (pointer, start.plus(Expr::count(offset)))
            }
            At::Element { array, index } => {
                let (pointer, start) = self.position(*array);
                (pointer, start.plus(index.times(self.size_of(place.ty))))
            }
            At::Cast(inner) => self.position(*inner),
            _ => (self.address(place), start),
        }
    }

    /// An `FpcPtr` to a place.
    pub(crate) fn address(&self, place: Place) -> Expr {
        let ty = place.ty;
        let into = |array, offset| self.rt("fpcPointerInto", [array, offset]);
        let is_whole = |place: &Place| {
            matches!(place.at, At::Value(_) | At::Static(_) | At::Instance(..) | At::Span { .. })
        };
        match (place.at, self.repr(ty)) {
            (At::Memory { pointer, offset }, _) if offset.is_zero() => pointer,
            (At::Memory { pointer, offset }, _) => self.rt("fpcAdvance", [pointer, offset]),
            (At::Either { is_real, real, viewed }, _) => {
                let branch = |place: Box<Place>| self.scoped(|| self.address(*place));
                is_real.choose(self.ptr_type(), branch(real), branch(viewed))
            }
            (At::Cast(inner), _) => self.address(*inner),
            (At::Span { array, start, .. }, _) if start.is_zero() => into(array, start),
            (At::Span { array, start, .. }, _) => {
                into(array, start.times(self.size_of(ty.element(self.db).unwrap_or(Ty::BYTE))))
            }
            (At::Element { array, index }, _) if is_whole(&array) => {
                let (array, start) = self.elements(*array);
                into(array, start.plus(index).times(self.size_of(ty)))
            }
            (At::Member { record, offset, .. }, Repr::Primitive(_) | Repr::Reference)
                if is_whole(&record) || matches!(record.at, At::Viewable(_)) =>
            {
                let args = [self.object(*record), Expr::count(offset), self.scalar(ty).slot_size()];
                self.rt("fpcFieldPointer", args)
            }
            (at @ (At::Member { .. } | At::Element { .. } | At::Words { .. }), _) => {
                let (pointer, offset) = self.position(Place::new(ty, at));
                self.rt("fpcInnermost", [pointer, offset])
            }
            (At::WideChar { string, index }, _) => match string.is_referable() {
                false => {
                    let start = self.rt("fpcWideCharsOf", [self.load(*string)]);
                    self.rt("fpcAdvance", [start, index.times(2)])
                }
                true => {
                    // Any other reference to a buffered variable converts what that holds.
                    let is_buffered = match &string.at {
                        At::Buffered(holder) => matches!(holder.at, At::Cell(_)),
                        _ => false,
                    };
                    let (variable, is_buffered) =
                        (self.reference(*string), Expr::Int(is_buffered.into()));
                    self.rt("fpcWideCharsIn", [variable, index.times(2), is_buffered])
                }
            },
            (At::Bits { .. }, _) => self.unsupported("the address of a bit-packed field"),
            (at, Repr::Record(_)) => self.as_ptr(self.object(Place::new(ty, at))),
            (at, Repr::Array { .. }) => into(self.elements(Place::new(ty, at)).0, Expr::Int(0)),
            (at, _) => self.rt_method("FpcRef", "fpcPointer", [self.reference(Place::new(ty, at))]),
        }
    }

    /// What a `Pointer` to a place holds: a record as itself.
    pub(crate) fn pointer(&self, place: Place) -> Expr {
        let ty = place.ty;
        match (place.at, self.repr(ty)) {
            (At::Member { record, field, offset }, Repr::Record(_)) => self.scoped(|| {
                let whole_ty = record.ty;
                let whole = self
                    .spill(self.held_as(Ty::pointer_to(self.db, whole_ty), self.pointer(*record)));
                let record = Place::new(whole_ty, At::Viewable(whole.clone()));
                let part =
                    self.held_value(field, self.get_field(record, abi::field(self.db, field)));
                self.adapt(
                    self.rt("fpcPlaced", [part, whole, Expr::count(offset)]),
                    self.jvm_type(ty),
                )
            }),
            (At::Either { is_real, real, viewed }, Repr::Record(_)) => {
                let branch = |place: Box<Place>| self.scoped(|| self.pointer(*place));
                is_real.choose(self.object_type(), branch(real), branch(viewed))
            }
            // The element may not exist, as when a pointer marks the end of an array.
            (At::Memory { pointer, offset }, Repr::Record(_)) => {
                self.element_at(ty, pointer, offset)
            }
            (at @ At::Element { .. }, Repr::Record(_)) => {
                self.element_at(ty, self.address(Place::new(ty, at)), Expr::Int(0))
            }
            (
                at @ (At::Value(_) | At::Viewable(_) | At::Static(_) | At::Instance(..)),
                Repr::Record(_),
            ) => self.object(Place::new(ty, at)),
            (at, _) => self.address(Place::new(ty, at)),
        }
    }

    /// A reference to a place that holds a primitive or a reference.
    pub(crate) fn reference(&self, place: Place) -> Expr {
        let (db, ty) = (self.db, place.ty);
        let stored = abi::erased(db, self.jvm_type(ty));
        let to_member = |field, owner: Option<Expr>| {
            let owner = owner.map(|owner| (Type::class(abi::host_class(db, field)), owner));
            self.instantiate(abi::member_ref_class(db, field), Vec::from_iter(owner))
        };
        match place.at {
            At::Ref(reference) | At::Cell(reference) => reference,
            _ if !place.is_referable() => self.new_cell(ty, self.load(place)),
            At::Buffered(holder) | At::Split { start: holder, .. } => self.reference(*holder),
            At::Static(variable) => to_member(variable, None),
            At::Instance(object, field) => to_member(field, Some(object)),
            At::Member { record, field, .. } => to_member(field, Some(self.object(*record))),
            At::Element { array, index } => {
                let (array, start) = self.elements(*array);
                let args = vec![(stored.array(), array), (Type::INT, start.plus(index))];
                self.instantiate(abi::ref_class(db, stored, RefKind::Element), args)
            }
            At::Either { is_real, real, viewed } => {
                let branch = |place: Box<Place>| self.scoped(|| self.reference(*place));
                let class = abi::ref_class(db, stored, RefKind::Abstract);
                is_real.choose(Type::class(class), branch(real), branch(viewed))
            }
            // An array of references would refuse a pointer in another form.
            At::Cast(inner)
                if abi::erased(db, self.jvm_type(inner.ty)) == stored
                    && !(stored.is_reference()
                        && matches!(inner.at, At::Element { .. })
                        && self.jvm_type(inner.ty) != self.jvm_type(ty)) =>
            {
                self.reference(*inner)
            }
            _ => {
                let class = abi::ref_class(db, stored, RefKind::Memory);
                self.instantiate(class, vec![(self.ptr_type(), self.address(place))])
            }
        }
    }

    /// The values that travel for a place that is passed by reference.
    pub(crate) fn pass(&self, place: Place, passing: Passing) -> Vec<Expr> {
        match (passing, self.repr(place.ty)) {
            (Passing::Untyped, _) => vec![self.address(place)],
            (Passing::Record(_), _) => vec![self.object(place)],
            (Passing::Span(_) | Passing::OpenSpan(_), _) => {
                let count = self.element_count(&place);
                let mut parts = Vec::from(self.lend(place, count.clone()));
                parts.extend(matches!(passing, Passing::OpenSpan(_)).then_some(count));
                parts
            }
            (_, Repr::Array { .. }) => vec![self.load(place)],
            _ => vec![self.reference(place)],
        }
    }
}

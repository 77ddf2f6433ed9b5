//! Arrays as Java arrays, although their storage may have another form: a variant of a record, or
//! memory that a pointer was cast to reach.

use pasjvm_abi::{self as abi, Passing, Repr};
use pasjvm_hir::{Inner, Ty, TyKind};

use super::{At, Builder, Place};
use crate::ir::{Expr, Stmt, Type};

/// Whether it is a short string or a set, which starts its Java array.
fn is_whole(ty: Ty) -> bool {
    !matches!(ty.kind, TyKind::Array(_) | TyKind::OpenArray(_))
}

impl Builder<'_> {
    fn stored_element(&self, ty: Ty) -> Ty {
        match self.repr(ty) {
            Repr::Array { element, .. } => element,
            _ => ty.element(self.db).unwrap_or(Ty::ERROR),
        }
    }

    /// How many elements an array is stored as. Behind a pointer, only storage bounds an open one.
    pub(crate) fn element_count(&self, place: &Place) -> Expr {
        match (&place.at, self.repr(place.ty)) {
            (At::Either { real, .. }, _) => self.element_count(real),
            (At::Span { count: Some(count), .. }, _) => count.clone(),
            (_, Repr::Array { length, .. }) => Expr::count(length),
            _ => Expr::Int(i32::MAX),
        }
    }

    /// The elements of an array from an index on, which counts from 0, as an open array.
    pub(crate) fn elements_from(&self, array: Place, element: Ty, first: Expr) -> Place {
        let at = match array.at {
            At::Either { is_real, real, viewed } => {
                let first = self.snapshot(first);
                let part = |whole: Box<Place>| self.elements_from(*whole, element, first.clone());
                return Place::either(is_real, part(real), part(viewed));
            }
            At::Memory { .. } | At::Words { .. } => {
                let (pointer, offset) = self.position(array);
                At::Memory { pointer, offset: offset.plus(first.times(self.size_of(element))) }
            }
            _ => {
                let (array, start) = self.elements(array);
                At::Span { array, start: start.plus(first), count: None }
            }
        };
        Place::new(TyKind::OpenArray(Inner::new(self.db, element)).into(), at)
    }

    /// A Java array that holds the first `count` elements of a place, and the index of the first.
    /// Where the storage has another form this is a copy.
    pub(crate) fn span(&self, place: Place, count: Expr) -> (Expr, Expr) {
        let [array, start] = self.found_span(place, count, "fpcSpanAt");
        (array, start)
    }

    /// What travels for an array variable of `count` elements: the parts of `Passing::Span`.
    pub(crate) fn lend(&self, place: Place, count: Expr) -> [Expr; 3] {
        // A parameter that is passed on.
        if let At::Either { is_real, real, viewed } = &place.at
            && let (At::Span { array, start, .. }, At::Memory { pointer, offset }) =
                (&real.at, &viewed.at)
            && offset.is_zero()
            && *is_real == pointer.clone().equals(self.null())
        {
            return [array, start, pointer].map(Expr::clone);
        }
        self.found_span(place, count, "fpcLentSpan")
    }

    /// What travels for all of a pinned Java array, which may be null.
    pub(crate) fn whole_array(&self, passing: Passing, array: Expr) -> Vec<Expr> {
        let (start, origin) = (Expr::Int(0), Expr::Null(self.ptr_type()));
        let count = self.java_length(array.clone());
        match passing {
            Passing::Open(_) => vec![array, start, count],
            Passing::Span(_) => vec![array, start, origin],
            Passing::OpenSpan(_) => vec![array, start, origin, count],
            _ => vec![array],
        }
    }

    /// The length of a pinned Java array, which may be null.
    pub(crate) fn java_length(&self, array: Expr) -> Expr {
        let length = Expr::Length(Box::new(array.clone()));
        array.equals(self.null()).choose(Type::INT, Expr::Int(0), length)
    }

    /// The variable that the parts of `Passing::Span` stand for.
    pub(super) fn lent(&self, ty: Ty, parts: [Expr; 3], count: Option<Expr>) -> Place {
        let [array, start, origin] = parts;
        let start = if is_whole(ty) { Expr::Int(0) } else { start };
        let real = Place::new(ty, At::Span { array, start, count });
        if origin.is_zero() {
            return real;
        }
        let is_real = origin.clone().equals(self.null());
        let viewed = Place::new(ty, At::Memory { pointer: origin, offset: Expr::Int(0) });
        Place::either(is_real, real, viewed)
    }

    /// The first `N` of a place's Java array, start and origin. System's `find` looks in memory.
    fn found_span<const N: usize>(&self, place: Place, count: Expr, find: &str) -> [Expr; N] {
        let (is_whole, element) = (is_whole(place.ty), self.stored_element(place.ty));
        let types = [abi::array_type(self.db, element), Type::INT, self.ptr_type()];
        let mut parts = match place.at {
            At::Either { .. } => {
                let count = self.spill(count);
                let locals: [_; N] = std::array::from_fn(|index| self.local(types[index]));
                self.each_way(place, &|way| {
                    let found = self.found_span::<N>(way, count.clone(), find);
                    for (local, part) in locals.into_iter().zip(found) {
                        self.push(Stmt::SetLocal(local, part));
                    }
                });
                locals.map(Expr::Local)
            }
            At::Memory { .. } | At::Words { .. } => {
                let (address, is_whole) = (self.address(place), Expr::Int(is_whole.into()));
                let span =
                    self.spill(self.rt(find, [address, count, self.model(element), is_whole]));
                std::array::from_fn(|index| {
                    let field = self.rt_field("FpcSpan", ["Data", "Start", "Origin"][index]);
                    self.adapt(span.clone().field(field), types[index])
                })
            }
            _ => {
                let (array, start) = self.elements(place);
                let mut parts = [array, start].into_iter();
                std::array::from_fn(|_| parts.next().unwrap_or(Expr::Null(self.ptr_type())))
            }
        };
        if is_whole {
            parts[1] = Expr::Int(0);
        }
        parts
    }
}

//! Places: where a variable or a part of one is, and how to get from a whole to its parts.
//!
//! A place holds expressions that are not evaluated yet, so it is used once unless it is pinned.

use pasjvm_abi::{self as abi, Content, Passing, Repr};
use pasjvm_hir::{self as hir, Def, Storage, Ty, TyKind};

use super::Builder;
use crate::ir::{CompareOp, Dispatch, Expr, FieldRef, Local, Stmt};

#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub(crate) ty: Ty,
    pub(crate) at: At,
}

#[derive(Clone, Debug)]
pub(crate) enum At {
    /// A primitive or a reference, which nothing refers to.
    Local(Local),
    /// A `UnicodeString` that is changed in place: the place holds a `String`, or a
    /// `StringBuilder` of its own.
    Buffered(Box<Place>),
    /// A pointer that is stepped in place: an `FpcPtr`, and a number of bytes after it.
    Split {
        start: Box<Place>,
        offset: Box<Place>,
    },
    /// As `Local`, in a frame or in another hidden field.
    Captured(Expr, FieldRef),
    /// A record or an array; or any other value, which then cannot be changed.
    Value(Expr),
    /// A small record that nothing refers to, in the locals from this one on.
    Scalars(Local),
    /// A record that may be a view.
    Viewable(Expr),
    Static(Def),
    Cell(Expr),
    Ref(Expr),
    /// The elements of a Java array from `start` on. An open array has a `count`.
    Span {
        array: Expr,
        start: Expr,
        count: Option<Expr>,
    },
    /// `offset` bytes after an `FpcPtr`.
    Memory {
        pointer: Expr,
        offset: Expr,
    },
    /// A field of an instance of a class.
    Instance(Expr, Def),
    Member {
        record: Box<Place>,
        field: Def,
        offset: u32,
    },
    /// The index counts from 0.
    Element {
        array: Box<Place>,
        index: Expr,
    },
    /// A character of a `UnicodeString`; the index counts from 0.
    WideChar {
        string: Box<Place>,
        index: Expr,
    },
    /// `offset` bytes into a record, within the words of `owner`'s variant part; or with no owner,
    /// into a number.
    Words {
        record: Box<Place>,
        owner: Option<Def>,
        offset: u32,
    },
    /// `width` bits, which start `bit` bits after an `FpcPtr`.
    Bits {
        pointer: Expr,
        bit: Expr,
        width: u32,
    },
    /// A primitive or a reference, seen as another of its size.
    Cast(Box<Place>),
    /// In an array that may lie over storage of another form: a field of a record that may be a
    /// view, or a parameter. All three parts are pinned.
    Either {
        is_real: Expr,
        real: Box<Place>,
        viewed: Box<Place>,
    },
}

impl Place {
    pub(crate) fn new(ty: Ty, at: At) -> Place {
        Place { ty, at }
    }

    pub(crate) fn split(ty: Ty, start: At, offset: At) -> Place {
        let (start, offset) =
            (Place::new(ty, start).into(), Place::new(Ty::LONGINT, offset).into());
        Place::new(ty, At::Split { start, offset })
    }

    pub(crate) fn buffered(ty: Ty, holder: At) -> Place {
        Place::new(ty, At::Buffered(Box::new(Place::new(Ty::POINTER, holder))))
    }

    pub(crate) fn either(is_real: Expr, real: Place, viewed: Place) -> Place {
        Place::new(real.ty, At::Either { is_real, real: real.into(), viewed: viewed.into() })
    }

    /// Whether it is a record that must be used through its accessors.
    pub(crate) fn is_viewable(&self) -> bool {
        match &self.at {
            At::Viewable(_) | At::Memory { .. } | At::Words { .. } | At::Either { .. } => true,
            At::Member { record, .. } => record.is_viewable(),
            _ => false,
        }
    }

    /// Whether a reference to it can be made. Otherwise one is made to a copy.
    pub(crate) fn is_referable(&self) -> bool {
        match &self.at {
            At::Local(_) | At::Captured(..) | At::Value(_) => false,
            At::Buffered(holder) | At::Split { start: holder, .. } => holder.is_referable(),
            _ => true,
        }
    }

    /// Whether it is made of Java fields and elements, rather than found by offset.
    pub(crate) fn is_direct(&self) -> bool {
        !matches!(self.at, At::Memory { .. } | At::Words { .. } | At::Either { .. })
    }
}

impl Builder<'_> {
    /// The place that a parameter's values stand for. Those of an array variable must be pinned.
    pub(crate) fn passed(
        &self,
        ty: Ty,
        passing: Passing,
        parts: impl IntoIterator<Item = Expr>,
    ) -> Place {
        let mut parts = parts.into_iter();
        let mut next = || parts.next().unwrap_or(super::NOTHING);
        let at = match passing {
            Passing::Value(_) => At::Value(next()),
            Passing::Record(_) => At::Viewable(next()),
            Passing::Ref(_) => At::Ref(next()),
            Passing::Cell(_) => At::Cell(next()),
            Passing::Open(_) => At::Span { array: next(), start: next(), count: Some(next()) },
            Passing::Span(_) => return self.lent(ty, [next(), next(), next()], None),
            Passing::OpenSpan(_) => return self.lent(ty, [next(), next(), next()], Some(next())),
            Passing::Untyped => At::Memory { pointer: next(), offset: Expr::Int(0) },
        };
        Place::new(ty, at)
    }

    /// A local in the fields of a frame.
    pub(crate) fn captured_place(
        &self,
        local: &hir::body::Local,
        frame: Expr,
        fields: &[FieldRef],
    ) -> Place {
        match (abi::holding(self.db, local), fields) {
            (Passing::Value(_), &[field]) if !self.repr(local.ty).is_aggregate() => {
                Place::new(local.ty, At::Captured(frame, field))
            }
            (holding, _) => self.passed(
                local.ty,
                holding,
                fields.iter().map(|&field| frame.clone().field(field)),
            ),
        }
    }

    fn declared(&self, variable: Def, at: At) -> Place {
        match hir::variable(self.db, variable).ty {
            ty if ty.kind == TyKind::UnicodeString && abi::is_buffered(self.db, variable) => {
                Place::buffered(ty, at)
            }
            ty => Place::new(ty, at),
        }
    }

    pub(crate) fn global(&self, variable: Def) -> Place {
        let info = hir::variable(self.db, variable);
        if info.storage != Storage::Thread {
            return self.declared(variable, At::Static(variable));
        }
        if let Some(holder) = abi::thread_holder(self.db, variable) {
            return self.thread_element(variable, holder);
        }
        let own = self.invoke(Dispatch::Static, crate::classes::thread_copy(self.db, variable), []);
        Place::new(
            info.ty,
            if self.repr(info.ty).is_aggregate() { At::Value(own) } else { At::Cell(own) },
        )
    }

    /// A field of an instance or of a record that may be a view; with no owner, a static variable.
    pub(crate) fn member_place(&self, field: Def, owner: Option<Expr>) -> Place {
        match owner.zip(field.owner(self.db)) {
            Some((object, class))
                if hir::structure(self.db, class).kind == hir::StructKind::Class =>
            {
                let ty = hir::variable(self.db, field).ty;
                let Some(hidden) =
                    ty.is_pointer().then(|| abi::offset_field(self.db, field)).flatten()
                else {
                    return self.declared(field, At::Instance(object, field));
                };
                let object = self.spill(object);
                Place::split(ty, At::Instance(object.clone(), field), At::Captured(object, hidden))
            }
            Some((record, def)) => {
                self.field_of(Place::new(TyKind::Record(def).into(), At::Viewable(record)), field)
            }
            None => self.global(field),
        }
    }

    /// A new zeroed variable that can be referred to.
    pub(crate) fn new_variable(&self, ty: Ty) -> Place {
        let at = match self.repr(ty).is_aggregate() {
            true => At::Value(self.spill(self.new_value(ty))),
            false => At::Cell(self.spill(self.new_cell(ty, self.new_value(ty)))),
        };
        Place::new(ty, at)
    }

    /// What lies `count` elements after a pointer of a type.
    pub(crate) fn pointee(&self, ty: Ty, pointer: Expr, count: Expr) -> Place {
        let target = ty.pointee(self.db).unwrap_or(Ty::UNTYPED);
        let at = match self.repr(target) {
            Repr::Record(_) => At::Viewable(self.advance(ty, pointer, count)),
            _ => At::Memory {
                pointer: self.as_ptr(pointer),
                offset: if count.is_zero() { count } else { count.times(self.size_of(target)) },
            },
        };
        Place::new(target, at)
    }

    pub(crate) fn field_of(&self, whole: Place, field: Def) -> Place {
        let db = self.db;
        let ty = hir::variable(db, field).ty;
        let found = field.owner(db).and_then(|owner| {
            let layout = hir::struct_layout(db, owner).fields.iter().find(|own| own.field == field);
            Some((owner, layout?))
        });
        let Some((owner, layout)) = found else {
            return Place::new(ty, At::Value(self.unsupported("this field")));
        };
        let offset = (layout.bit_offset / 8) as u32;
        let slots = abi::slots(db, owner);
        let overlay = slots.overlay.filter(|&start| offset >= start);
        if overlay.is_some()
            && (layout.bit_offset % 8 != 0 || layout.bit_size != 8 * u64::from(self.size_of(ty)))
        {
            let (bit, width) = (Expr::count(layout.bit_offset), layout.bit_size as u32);
            return Place::new(ty, At::Bits { pointer: self.address(whole), bit, width });
        }
        let whole = match whole.at {
            At::Words { record, owner, offset: start } => {
                return Place::new(ty, At::Words { record, owner, offset: start + offset });
            }
            // This needs no view.
            At::Either { is_real, real, viewed } => {
                let (pointer, start) = self.position(*viewed);
                let viewed = At::Memory { pointer, offset: start.plus(Expr::count(offset)) };
                return Place::either(is_real, self.field_of(*real, field), Place::new(ty, viewed));
            }
            _ => whole,
        };
        let block = slots.slots.last().filter(|slot| slot.content == Content::Block);
        match (overlay, block) {
            (Some(start), Some(block)) => self.real_or_viewed(whole, ty, offset, |record| {
                let pointer = self.rt("fpcBlockStart", [self.object(record).field(block.field)]);
                At::Memory { pointer, offset: Expr::count(offset - start) }
            }),
            (Some(_), None) => {
                Place::new(ty, At::Words { record: Box::new(whole), owner: Some(owner), offset })
            }
            (None, _) if matches!(self.repr(ty), Repr::Array { .. }) => {
                self.real_or_viewed(whole, ty, offset, |record| At::Member {
                    record: Box::new(record),
                    field,
                    offset,
                })
            }
            (None, _)
                if matches!((&whole.at, ty.kind), (At::Scalars(_), TyKind::Record(_)))
                    && let Some(first) = self.field_local(&whole, abi::field(db, field)) =>
            {
                Place::new(ty, At::Scalars(first))
            }
            (None, _) => Place::new(ty, At::Member { record: Box::new(whole), field, offset }),
        }
    }

    /// A part of a record that has no accessor, and so is found by its offset in a view.
    fn real_or_viewed(
        &self,
        whole: Place,
        ty: Ty,
        offset: u32,
        part: impl FnOnce(Place) -> At,
    ) -> Place {
        if !whole.is_viewable() {
            return Place::new(ty, part(whole));
        }
        let whole_ty = whole.ty;
        let record = self.snapshot(self.object(whole));
        let home_offset = record.clone().field(self.rt_field("FpcBaseRecordType", "fpcHomeOffset"));
        let pointer = self.as_ptr(record.clone());
        Place::either(
            home_offset.compare(CompareOp::Ge, Expr::Int(0)),
            Place::new(ty, part(Place::new(whole_ty, At::Value(record)))),
            Place::new(ty, At::Memory { pointer, offset: Expr::count(offset) }),
        )
    }

    /// An element of anything that is held as an array. The index counts from 0.
    pub(crate) fn element_of(&self, array: Place, ty: Ty, index: Expr) -> Place {
        if let TyKind::Array(packed) = array.ty.kind
            && abi::is_bit_packed(self.db, packed)
        {
            let width = hir::packed_bits(self.db, packed.element(self.db)) as u32;
            let at = At::Bits { pointer: self.address(array), bit: index.times(width), width };
            return Place::new(ty, at);
        }
        let at = match (array.at, index) {
            (At::Either { is_real, real, viewed }, index) => {
                let index = self.snapshot(index);
                let part = |whole: Box<Place>| self.element_of(*whole, ty, index.clone());
                return Place::either(is_real, part(real), part(viewed));
            }
            (At::Words { record, owner, offset }, Expr::Int(index))
                if (0..self.size_of(array.ty).into())
                    .contains(&(i64::from(index) * i64::from(self.size_of(ty)))) =>
            {
                At::Words { record, owner, offset: offset + index as u32 * self.size_of(ty) }
            }
            (at @ (At::Words { .. } | At::Memory { .. }), index) => {
                let (pointer, offset) = self.position(Place::new(array.ty, at));
                At::Memory { pointer, offset: offset.plus(index.times(self.size_of(ty))) }
            }
            (at, index) => At::Element { array: Box::new(Place::new(array.ty, at)), index },
        };
        Place::new(ty, at)
    }

    /// The same storage, seen as another type.
    pub(crate) fn retype(&self, place: Place, ty: Ty) -> Place {
        let db = self.db;
        let is_scalar = |repr| matches!(repr, Repr::Primitive(_) | Repr::Reference);
        let (from, to) = (self.repr(place.ty), self.repr(ty));
        let is_alike = match (from, to) {
            _ if place.ty.kind == ty.kind => true,
            (Repr::Record(from), Repr::Record(to)) => from == to || from.descends_from(db, to),
            (Repr::Array { element: from, length: held }, Repr::Array { element: to, length }) => {
                self.jvm_type(from) == self.jvm_type(to)
                    && self.size_of(from) == self.size_of(to)
                    && (length == held || place.ty.is_short_string() && ty.is_short_string())
            }
            _ => false,
        };
        let at = match place.at {
            at if is_alike => at,
            at @ At::Memory { .. } => at,
            _ if is_scalar(from) && is_scalar(to) && self.size_of(place.ty) == self.size_of(ty) => {
                At::Cast(Box::new(place))
            }
            at @ At::Words { .. }
                if self.size_of(ty) <= self.size_of(place.ty) && to != Repr::Reference =>
            {
                at
            }
            _ if matches!(from, Repr::Primitive(_))
                && to != Repr::None
                && self.size_of(ty) <= self.size_of(place.ty) =>
            {
                At::Words { record: Box::new(place), owner: None, offset: 0 }
            }
            _ => At::Memory { pointer: self.address(place), offset: Expr::Int(0) },
        };
        Place::new(ty, at)
    }

    /// Adds the statements that `act` builds for each way in which a place may lie.
    pub(crate) fn each_way(&self, place: Place, act: &dyn Fn(Place)) {
        let At::Either { is_real, real, viewed } = place.at else { return act(place) };
        let [then, otherwise] = [real, viewed].map(|way| self.block(|| self.each_way(*way, act)));
        self.push(Stmt::If { condition: is_real, then, otherwise });
    }

    /// Evaluates what the place depends on, so that it can be used many times.
    pub(crate) fn pin(&self, place: Place) -> Place {
        self.pin_with(place, &|expr| self.spill(expr))
    }

    /// As [`Self::pin`], and later assignments do not move it.
    pub(crate) fn fix(&self, place: Place) -> Place {
        if let (Repr::Record(_), false) =
            (self.repr(place.ty), matches!(place.at, At::Words { .. } | At::Scalars(_)))
        {
            let (ty, is_viewable) = (place.ty, place.is_viewable());
            let record = self.snapshot(self.object(place));
            return Place::new(
                ty,
                if is_viewable { At::Viewable(record) } else { At::Value(record) },
            );
        }
        self.pin_with(place, &|expr| self.snapshot(expr))
    }

    fn pin_with(&self, place: Place, hold: &dyn Fn(Expr) -> Expr) -> Place {
        let whole = |place: Box<Place>| Box::new(self.pin_with(*place, hold));
        let at = match place.at {
            at @ (At::Local(_)
            | At::Scalars(_)
            | At::Captured(..)
            | At::Static(_)
            | At::Either { .. }) => at,
            At::Value(value) => At::Value(hold(value)),
            At::Viewable(record) => At::Viewable(hold(record)),
            At::Cell(cell) => At::Cell(hold(cell)),
            At::Ref(reference) => At::Ref(hold(reference)),
            At::Span { array, start, count } => {
                At::Span { array: hold(array), start: hold(start), count: count.map(hold) }
            }
            At::Memory { pointer, offset } => {
                At::Memory { pointer: hold(pointer), offset: hold(offset) }
            }
            At::Instance(object, field) => At::Instance(hold(object), field),
            At::Member { record, field, offset } => {
                At::Member { record: whole(record), field, offset }
            }
            At::Element { array, index } => At::Element { array: whole(array), index: hold(index) },
            At::WideChar { string, index } => {
                At::WideChar { string: whole(string), index: hold(index) }
            }
            At::Words { record, owner, offset } => {
                At::Words { record: whole(record), owner, offset }
            }
            At::Bits { pointer, bit, width } => {
                At::Bits { pointer: hold(pointer), bit: hold(bit), width }
            }
            At::Cast(inner) => At::Cast(whole(inner)),
            At::Buffered(holder) => At::Buffered(whole(holder)),
            At::Split { start, offset } => match (start.at, offset.at) {
                (At::Instance(object, field), At::Captured(_, hidden)) => {
                    let object = hold(object);
                    return Place::split(
                        place.ty,
                        At::Instance(object.clone(), field),
                        At::Captured(object, hidden),
                    );
                }
                (start, offset) => return Place::split(place.ty, start, offset),
            },
        };
        Place::new(place.ty, at)
    }
}

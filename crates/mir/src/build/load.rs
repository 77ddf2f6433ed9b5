//! Reading and writing places. Nothing here counts references or notes that a value is shared.

use pasjvm_abi::{self as abi, RefKind, Repr};
use pasjvm_db::Db;
use pasjvm_hir::{Def, Ty, TyKind};
use smol_str::{SmolStr, format_smolstr};

use super::{At, Builder, Place, widened};
use crate::ir::{BinaryOp, Dispatch, Expr, FieldRef, MethodRef, Selector, Stmt, Type};

/// The method that copies a record into its receiver, and returns that.
pub(crate) const ASSIGN: &str = "$assign";

/// The virtual method that reads or writes a field of a record, and that a view overrides.
pub(crate) fn accessor(db: &dyn Db, field: FieldRef, writes: bool) -> MethodRef {
    accessors(db, field)[usize::from(writes)]
}

/// The getter and the setter.
#[salsa::tracked(returns(copy))]
fn accessors(db: &dyn Db, field: FieldRef) -> [MethodRef; 2] {
    // An object may hide a field of its parent.
    let class = field.class(db);
    let owner = class.origin(db).def().map_or("", |def| def.spelling(db));
    let owner = owner.replace(|c: char| !c.is_alphanumeric(), "_");
    let ty = field.ty(db);
    [("get", Vec::new(), ty), ("set", vec![ty], Type::VOID)].map(|(role, params, result)| {
        let name = format_smolstr!("${role}${owner}${}", field.name(db));
        MethodRef::new(db, class, Selector::new(db, name, params, result))
    })
}

fn is_listed(array: &Expr) -> bool {
    match array {
        Expr::Block(_, last) => is_listed(last),
        _ => matches!(array, Expr::ArrayOf(..)),
    }
}

impl Builder<'_> {
    pub(crate) fn cell_field(&self, stored: Type) -> FieldRef {
        let class = abi::ref_class(self.db, stored, RefKind::Cell);
        FieldRef::new(self.db, class, SmolStr::new_static("value"), abi::erased(self.db, stored))
    }

    pub(crate) fn new_cell(&self, ty: Ty, value: Expr) -> Expr {
        let field = self.cell_field(self.jvm_type(ty));
        self.instantiate(field.class(self.db), vec![(field.ty(self.db), value)])
    }

    /// Reads through a reference, or with a value writes.
    pub(crate) fn access_ref(&self, stored: Type, reference: Expr, value: Option<Expr>) -> Expr {
        let class = abi::ref_class(self.db, stored, RefKind::Abstract);
        let stored = abi::erased(self.db, stored);
        let method = match value {
            Some(_) => self.method_ref(class, "set", vec![stored], Type::VOID),
            None => self.method_ref(class, "get", Vec::new(), stored),
        };
        self.invoke(Dispatch::Virtual, method, std::iter::once(reference).chain(value))
    }

    pub(crate) fn get_field(&self, record: Place, field: FieldRef) -> Expr {
        if let Some(local) = self.field_local(&record, field) {
            return Expr::Local(local);
        }
        match record.is_viewable() {
            true => self.invoke(
                Dispatch::Virtual,
                accessor(self.db, field, false),
                [self.object(record)],
            ),
            false => self.object(record).field(field),
        }
    }

    pub(crate) fn set_field(&self, record: Place, field: FieldRef, value: Expr) {
        if let Some(local) = self.field_local(&record, field) {
            self.set_field_local(local, field, value);
        } else if record.is_viewable() {
            let setter = accessor(self.db, field, true);
            self.run(self.invoke(Dispatch::Virtual, setter, [self.object(record), value]));
        } else {
            self.put(self.object(record), field, value);
        }
    }

    pub(crate) fn put(&self, object: Expr, field: FieldRef, value: Expr) {
        let value = self.storable(value, field.ty(self.db));
        self.push(Stmt::SetField { object, field, value });
    }

    /// A store narrows an `int` by itself.
    pub(super) fn storable(&self, value: Expr, to: Type) -> Expr {
        self.adapt(value, widened(to))
    }

    /// What a direct place stores; for a record or an array, that itself.
    fn stored(&self, place: Place) -> Expr {
        let db = self.db;
        match place.at {
            At::Value(value) | At::Viewable(value) => value,
            At::Scalars(_) => self.assembled(place),
            At::Captured(frame, field) => frame.field(field),
            At::Static(variable) => self.held_value(variable, self.get_variable(variable, None)),
            At::Instance(object, field) => {
                self.held_value(field, self.get_variable(field, Some(object)))
            }
            At::Member { record, field, .. } => {
                self.held_value(field, self.get_field(*record, abi::field(db, field)))
            }
            At::Element { array, index } => {
                let (array, start) = self.elements(*array);
                array.element(start.plus(index))
            }
            _ => self.unsupported(format!("this use of {}", self.describe(place.ty))),
        }
    }

    /// The Java array of a direct place, and the index of its first element.
    pub(crate) fn elements(&self, place: Place) -> (Expr, Expr) {
        match place.at {
            At::Span { array, start, .. } => (array, start),
            _ => (self.stored(place), Expr::Int(0)),
        }
    }

    /// A direct place of an array, which is found once however many elements are used.
    pub(crate) fn pinned_array(&self, place: Place) -> Place {
        let (ty, (array, start)) = (place.ty, self.elements(place));
        self.pin(Place::new(ty, At::Span { array, start, count: None }))
    }

    /// The record in a place, which may be a view.
    pub(crate) fn object(&self, place: Place) -> Expr {
        let ty = place.ty;
        match (place.at, self.repr(ty)) {
            (At::Either { is_real, real, viewed }, _) => {
                let branch = |place: Box<Place>| self.scoped(|| self.object(*place));
                is_real.choose(self.jvm_type(ty), branch(real), branch(viewed))
            }
            (at @ (At::Memory { .. } | At::Words { .. }), Repr::Record(record)) => {
                let (pointer, offset) = self.position(Place::new(ty, at));
                self.record_at(record, self.element_at(ty, pointer, offset))
            }
            (at, _) => self.stored(Place::new(ty, at)),
        }
    }

    /// The value in a place. For a record or an array this is the variable itself where it can be.
    pub(crate) fn load(&self, place: Place) -> Expr {
        let ty = place.ty;
        let repr = self.repr(ty);
        match (place.at, repr) {
            (At::Local(local), _) => Expr::Local(local),
            (At::Buffered(holder), _) => self.scoped(|| {
                let holder = self.pin(*holder);
                let builder = Type::class(abi::system_class(self.db, "JLStringBuilder"));
                self.push_if(self.load(holder.clone()).instance_of(builder), || {
                    let text = self.rt_method("JLObject", "toString", [self.load(holder.clone())]);
                    self.store(holder.clone(), text);
                });
                self.adapt(self.load(holder), self.jvm_type(ty))
            }),
            (At::Value(value), _) => value,
            (At::Split { start, offset }, _) => {
                self.rt("fpcJoin", [self.load(*start), self.load(*offset)])
            }
            (At::Either { is_real, real, viewed }, _) => {
                let branch = |place: Box<Place>| self.scoped(|| self.load(*place));
                is_real.choose(widened(self.jvm_type(ty)), branch(real), branch(viewed))
            }
            (at, Repr::Record(_)) => {
                let place = Place::new(ty, at);
                match place.is_viewable() {
                    true => self
                        .adapt(self.rt("fpcRealRecord", [self.object(place)]), self.jvm_type(ty)),
                    false => self.object(place),
                }
            }
            (at, Repr::Array { length, .. }) => {
                let (array, start) = self.span(Place::new(ty, at), Expr::count(length));
                if start.is_zero() {
                    return array;
                }
                let copy = self.rt("fpcElementsFrom", [array, start, Expr::count(length)]);
                self.adapt(copy, self.jvm_type(ty))
            }
            (At::Cell(cell), _) => self.unerase(ty, cell.field(self.cell_field(self.jvm_type(ty)))),
            (At::Ref(reference), _) => {
                self.unerase(ty, self.access_ref(self.jvm_type(ty), reference, None))
            }
            (At::Memory { pointer, offset }, Repr::Primitive(_)) => {
                self.widen(ty, self.load_memory(self.scalar(ty), pointer, offset))
            }
            (At::Memory { pointer, offset }, Repr::Reference) => {
                self.held_as(ty, self.load_memory(self.scalar(ty), pointer, offset))
            }
            (At::WideChar { string, index }, _) => match string.at {
                At::Buffered(holder) => self.rt("fpcBufferedChar", [self.load(*holder), index]),
                _ => self.rt("fpcUnicodeChar", [self.load(*string), index]),
            },
            (At::Words { record, owner, offset }, _) => match owner {
                Some(owner) => self.load_words(*record, owner, offset, ty),
                None => self.load_part(*record, offset, ty),
            },
            (At::Bits { pointer, bit, width }, _) => {
                let mut bits = self.rt("fpcLoadField", [pointer, bit, Expr::count(width)]);
                if ty.range(self.db).is_some_and(|(low, _)| low < 0) {
                    let unused = 64 - width as i32;
                    bits = bits.shifted(unused).binary(BinaryOp::Shr, Expr::Int(unused));
                }
                self.value_of_bits(ty, bits)
            }
            (At::Cast(inner), _) => {
                let from = inner.ty;
                self.reinterpret(self.load(*inner), from, ty)
            }
            (at, _) => self.unerase(ty, self.stored(Place::new(ty, at))),
        }
    }

    pub(crate) fn unicode_length(&self, string: Place) -> Expr {
        match string.at {
            At::Buffered(holder) => self.rt("fpcBufferedLength", [self.load(*holder)]),
            _ => self.rt("fpcUnicodeLength", [self.load(string)]),
        }
    }

    pub(crate) fn store(&self, place: Place, value: Expr) {
        let (db, ty) = (self.db, place.ty);
        let stored = self.jvm_type(ty);
        match (place.at, self.repr(ty)) {
            (at @ At::Either { .. }, _) => {
                let place = Place::new(ty, at);
                let value = self.spill(match ty.kind {
                    // Memory does not tell its capacity.
                    TyKind::OpenString => {
                        let capacity = self.element_count(&place).minus(Expr::Int(1));
                        self.rt("fpcShortCut", [value, capacity])
                    }
                    _ => value,
                });
                self.each_way(place, &|way| self.store(way, value.clone()));
            }
            (at @ At::Scalars(_), _) => {
                self.copy_scalars(Place::new(ty, at), Place::new(ty, At::Value(value)));
            }
            (at, Repr::Record(record)) => {
                self.run(self.copy_record(record, self.object(Place::new(ty, at)), value));
            }
            (at, Repr::Array { element, length }) => {
                self.store_array(Place::new(ty, at), element, length, value);
            }
            (At::Buffered(holder), _) => self.store(*holder, value),
            (At::Split { start, offset }, _) => {
                self.store(*start, value);
                self.store(*offset, Expr::Int(0));
            }
            (At::Local(local), _) => self.push(Stmt::SetLocal(local, self.storable(value, stored))),
            (At::Captured(frame, field), _) => self.put(frame, field, value),
            (At::Static(variable), _) => {
                self.set_variable(variable, None, self.value_to_hold(variable, value));
            }
            (At::Instance(object, field), _) => {
                self.set_variable(field, Some(object), self.value_to_hold(field, value));
            }
            (At::Member { record, field, .. }, _) => {
                self.set_field(*record, abi::field(db, field), self.value_to_hold(field, value))
            }
            (At::Element { array, index }, _) => {
                let (array, start) = self.elements(*array);
                let value = self.storable(value, stored);
                self.push(Stmt::SetElement { array, index: start.plus(index), value });
            }
            (At::Cell(cell), _) => self.put(cell, self.cell_field(stored), value),
            (At::Ref(reference), _) => self.run(self.access_ref(stored, reference, Some(value))),
            (At::Memory { pointer, offset }, Repr::Primitive(_) | Repr::Reference) => {
                self.store_memory(self.scalar(ty), pointer, offset, value);
            }
            (At::WideChar { string, index }, _) => {
                let string = self.pin(*string);
                let (variable, change) = match string.at {
                    At::Buffered(holder) => (*holder, "fpcBufferedWithChar"),
                    _ => (string, "fpcUnicodeWithChar"),
                };
                self.store(variable.clone(), self.rt(change, [self.load(variable), index, value]));
            }
            (At::Words { record, owner, offset }, _) => match owner {
                Some(owner) => self.store_words(*record, owner, offset, ty, value),
                None => self.store_part(*record, offset, ty, value),
            },
            (At::Bits { pointer, bit, width }, _) => {
                let args = [pointer, bit, Expr::count(width), self.bits_of(value)];
                self.run(self.rt("fpcStoreField", args));
            }
            (At::Cast(inner), _) => {
                let value = self.reinterpret(value, ty, inner.ty);
                self.store(*inner, value);
            }
            _ => drop(self.unsupported(format!("this assignment to {}", self.describe(ty)))),
        }
    }

    fn store_array(&self, place: Place, element: Ty, length: u64, value: Expr) {
        let ty = place.ty;
        let copy = match (place.is_direct(), ty.is_short_string()) {
            (true, true) => self.rt("fpcShortAssign", [self.elements(place).0, value]),
            (true, false) if matches!(ty.kind, TyKind::Set(_)) && is_listed(&value) => {
                return self.store_listed(place, value);
            }
            // The helper for any array has to ask each element what it is.
            (true, false) if self.repr(element).is_aggregate() && !element.is_short_string() => {
                let source = Place::new(ty, At::Value(self.spill(value)));
                let target = self.pinned_array(place);
                return self.for_each(Expr::count(length), |index| {
                    let value = self.load(self.element_of(source, element, index.clone()));
                    self.store(self.element_of(target, element, index), value);
                });
            }
            (true, false) => {
                let (array, start) = self.elements(place);
                let args = [value, Expr::Int(0), array, start, Expr::count(length)];
                match self.repr(element) {
                    Repr::Primitive(_) => self.rt_method("JLSystem", "arraycopy", args),
                    _ => self.rt("fpcCopyElements", args),
                }
            }
            (false, true) => {
                self.rt("fpcStoreShort", [self.address(place), value, Expr::count(length - 1)])
            }
            (false, false) => {
                let source = self.rt("fpcPointerInto", [value, Expr::Int(0)]);
                self.rt("fpcMove", [source, self.address(place), Expr::count(self.size_of(ty))])
            }
        };
        self.run(copy);
    }

    /// Stores the words of a large set without making their array. Each may depend on the word
    /// that it replaces, but on no other.
    fn store_listed(&self, set: Place, value: Expr) {
        match value {
            Expr::Block(statements, last) => {
                self.extend(statements);
                self.store_listed(set, *last);
            }
            Expr::ArrayOf(_, words) => {
                let [array, start] = <[Expr; 2]>::from(self.elements(set)).map(|it| self.spill(it));
                for (index, value) in (0..).zip(words) {
                    let index = start.clone().plus(Expr::Int(index));
                    self.push(Stmt::SetElement { array: array.clone(), index, value });
                }
            }
            _ => {}
        }
    }

    pub(crate) fn copy_record(&self, record: Def, target: Expr, source: Expr) -> Expr {
        let class = abi::class_of(self.db, record);
        let assign = self.method_ref(class, ASSIGN, vec![Type::class(class)], Type::class(class));
        self.invoke(Dispatch::Virtual, assign, [target, source])
    }

    /// A new record or array with the same content.
    pub(crate) fn duplicate(&self, ty: Ty, value: Expr) -> Expr {
        if let Repr::Record(record) = self.repr(ty) {
            return self.copy_record(record, self.new_value(ty), value);
        }
        self.scoped(|| {
            let copy = self.new_variable(ty);
            self.store(copy.clone(), value);
            self.load(copy)
        })
    }
}

//! Small records that are held with no object, in a local for each of their JVM fields.

use pasjvm_abi::{self as abi, Content, Repr};
use pasjvm_db::Db;
use pasjvm_hir::{self as hir, Def, FieldLayout, StructKind, Ty, TyKind};

use super::{At, Builder, Place};
use crate::ir::{Expr, FieldRef, Local, Stmt, Type};

/// More would not fit in registers, and would make each copy a long piece of code.
const MAX_SCALARS: usize = 8;

/// The locals that a record takes apart into.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Scalars {
    pub(crate) types: Vec<Type>,
    parts: Vec<Part>,
}

/// A JVM field of the record.
#[derive(Debug, PartialEq, Eq)]
struct Part {
    field: FieldRef,
    /// Padding and the words of a variant part have none.
    declared: Option<Ty>,
    /// The index of its local, or of the first that a nested record takes.
    index: u32,
}

impl Scalars {
    /// `None` unless the type is a small record, with nothing in it that needs an object around it.
    pub(crate) fn of(db: &dyn Db, ty: Ty) -> Option<&Scalars> {
        let TyKind::Record(record) = ty.kind else { return None };
        scalars(db, record).as_ref()
    }

    fn add(&mut self, field: FieldRef, declared: Option<Ty>, types: &[Type]) {
        self.parts.push(Part { field, declared, index: self.types.len() as u32 });
        self.types.extend(types);
    }
}

#[salsa::tracked]
fn scalars(db: &dyn Db, record: Def) -> Option<Scalars> {
    let structure = hir::structure(db, record);
    let is_plain = |field: &FieldLayout| {
        let is_whole_bytes = field.bit_offset.is_multiple_of(8)
            && field.bit_size == 8 * u64::from(hir::layout(db, field.ty).size);
        is_whole_bytes
            && !(field.in_variant_part && abi::repr(db, field.ty).is_aggregate())
            && !abi::is_held_for_java(db, field.field)
            // A pointer to its characters refers to the variable.
            && field.ty.kind != TyKind::UnicodeString
    };
    if structure.kind != StructKind::Record
        || structure.external_name.is_some()
        || abi::is_counted(db, TyKind::Record(record).into())
        || !hir::struct_layout(db, record).fields.iter().all(is_plain)
    {
        return None;
    }
    let mut found = Scalars::default();
    for slot in &abi::slots(db, record).slots {
        let own = [slot.field.ty(db)];
        match slot.content {
            Content::Field(_, ty) => match abi::repr(db, ty) {
                Repr::Primitive(_) | Repr::Reference => found.add(slot.field, Some(ty), &own),
                _ => found.add(slot.field, Some(ty), &Scalars::of(db, ty)?.types),
            },
            Content::Padding | Content::Word { reference: None } => {
                found.add(slot.field, None, &own);
            }
            Content::Word { reference: Some(reference) } => {
                found.add(slot.field, None, &own);
                found.add(reference, None, &[reference.ty(db)]);
            }
            Content::Block => return None,
        }
    }
    (1..=MAX_SCALARS).contains(&found.types.len()).then_some(found)
}

impl Builder<'_> {
    /// A new variable of a type that has [`Scalars`].
    pub(crate) fn new_scalars(&self, ty: Ty) -> Place {
        let first = self.next_local();
        let types = Scalars::of(self.db, ty).into_iter().flat_map(|scalars| &scalars.types);
        types.for_each(|&ty| _ = self.local(ty));
        Place::new(ty, At::Scalars(first))
    }

    fn parts_of(&self, record: Ty) -> &[Part] {
        Scalars::of(self.db, record).map_or(&[], |scalars| &scalars.parts)
    }

    /// The local of a field, or the first of a nested record, if the record is held so.
    pub(super) fn field_local(&self, record: &Place, field: FieldRef) -> Option<Local> {
        let At::Scalars(first) = record.at else { return None };
        let part = self.parts_of(record.ty).iter().find(|part| part.field == field)?;
        Some(Local(first.0 + part.index))
    }

    pub(super) fn set_field_local(&self, local: Local, field: FieldRef, value: Expr) {
        self.push(Stmt::SetLocal(local, self.adapt(value, field.ty(self.db))));
    }

    /// A new record with the content of one that is held as scalars.
    pub(super) fn assembled(&self, scalars: Place) -> Expr {
        self.scoped(|| {
            let record = self.new_variable(scalars.ty);
            self.copy_parts(&record, &scalars);
            self.load(record)
        })
    }

    /// Assigns a record to another, where at least one of them is held as scalars.
    pub(crate) fn copy_scalars(&self, target: Place, source: Place) {
        if target.is_viewable() {
            return self.store(target, self.load(source));
        }
        let [source, target] = [source, target].map(|place| self.real_record(place));
        self.copy_parts(&target, &source);
    }

    /// A record whose fields can be used one by one: scalars, or an object that is no view.
    pub(crate) fn real_record(&self, record: Place) -> Place {
        match record.at {
            At::Scalars(_) => record,
            _ => Place::new(record.ty, At::Value(self.spill(self.load(record)))),
        }
    }

    fn copy_parts(&self, target: &Place, source: &Place) {
        for &Part { field, declared, .. } in self.parts_of(target.ty) {
            let get = |record: &Place| self.get_field(record.clone(), field);
            match declared {
                Some(ty @ Ty { kind: TyKind::Record(_), .. }) => {
                    let nested = |record| match self.field_local(record, field) {
                        Some(first) => Place::new(ty, At::Scalars(first)),
                        None => Place::new(ty, At::Value(self.spill(get(record)))),
                    };
                    self.copy_parts(&nested(target), &nested(source));
                }
                Some(ty) => self.set_field(target.clone(), field, self.shared(ty, get(source))),
                None => self.set_field(target.clone(), field, get(source)),
            }
        }
    }
}

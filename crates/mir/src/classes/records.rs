//! The classes of records and objects, and of the views that lay them over other storage.

use pasjvm_abi::{self as abi, Content, Repr, Slot};
use pasjvm_db::Db;
use pasjvm_hir::{self as hir, Def, Operator, Ty, TyKind};

use super::{Members, STATIC, all_fields, lineage};
use crate::{
    build::{ASSIGN, ASSIGN_COUNTED, At, Builder, NOTHING, Place, RECORD_AT, Scalar, accessor},
    ir::{Dispatch, Expr, FieldRef, Stmt, SwitchArm, Type},
};

/// What a slot holds, as System's `SlotBits` and its kin number it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SlotKind {
    Bits,
    Reference,
    Word,
    Nested,
}

const AS_TEXT: &str = "fpcAsText";
const FIND: &str = "$find";
const VIEW_OF: &str = "$of";

fn slot_kind(db: &dyn Db, slot: Slot) -> SlotKind {
    match slot.content {
        Content::Field(_, ty) => match abi::repr(db, ty) {
            Repr::Primitive(_) | Repr::None => SlotKind::Bits,
            Repr::Reference => SlotKind::Reference,
            Repr::Record(_) | Repr::Array { .. } => SlotKind::Nested,
        },
        Content::Padding | Content::Word { reference: None } => SlotKind::Bits,
        Content::Word { .. } => SlotKind::Word,
        Content::Block => SlotKind::Nested,
    }
}

fn all_slots(db: &dyn Db, record: Def) -> impl Iterator<Item = Slot> {
    lineage(db, record).into_iter().flat_map(move |def| abi::slots(db, def).slots.iter().copied())
}

fn fields_of(slot: Slot) -> impl Iterator<Item = FieldRef> {
    let second = match slot.content {
        Content::Word { reference } => reference,
        _ => None,
    };
    std::iter::once(slot.field).chain(second)
}

fn record_ty(record: Def) -> Ty {
    TyKind::Record(record).into()
}

fn real(record: Def, object: &Expr) -> Place {
    Place::new(record_ty(record), At::Value(object.clone()))
}

/// Whether a slot is read, and whether it is written, through accessors.
fn accessors_of(db: &dyn Db, slot: Slot) -> &'static [bool] {
    match slot.content {
        Content::Field(_, ty) => match abi::repr(db, ty) {
            Repr::Array { .. } => &[],
            Repr::Record(_) => &[false],
            _ => &[false, true],
        },
        Content::Word { .. } => &[false, true],
        Content::Padding | Content::Block => &[],
    }
}

impl Members<'_, '_> {
    pub(super) fn record(&mut self, def: Def) {
        let db = self.db;
        let own = self.own_type();
        let parent = hir::structure(db, def).parent;
        self.shape.parent =
            parent.map_or(abi::known(db).record, |parent| abi::class_of(db, parent));
        let slots = &abi::slots(db, def).slots;
        self.constructor(Vec::new(), |b, params| {
            for slot in slots {
                let made = match slot.content {
                    Content::Field(field, _) => b.first_value(field),
                    Content::Block => Some(b.rt("fpcNewBlock", [Expr::count(slot.size)])),
                    Content::Padding | Content::Word { .. } => None,
                };
                made.into_iter().for_each(|made| b.put(params[0].clone(), slot.field, made));
            }
        });
        // A view needs none of those parts, which may be large.
        let marker = vec![Type::class(abi::known(db).marker)];
        self.chained_constructor(marker, parent.is_some(), |_, _| {});
        self.virtual_method(self.selector(ASSIGN, vec![own], own), |b, params| {
            all_slots(db, def).for_each(|slot| copy_slot(b, def, slot, &params[0], &params[1]));
            params[0].clone()
        });
        self.each_part(slots, |this, slot| {
            for field in fields_of(slot) {
                this.instance_field(field);
                for &writes in accessors_of(db, slot) {
                    this.virtual_method(accessor(db, field, writes).selector(db), |b, params| {
                        let Some(value) = params.get(1) else {
                            return params[0].clone().field(field);
                        };
                        b.put(params[0].clone(), field, value.clone());
                        NOTHING
                    });
                }
            }
        });
        self.overriding("FpcBaseRecordType", "newEmpty", |b, _| b.new_value(record_ty(def)));
        self.overriding("FpcBaseRecordType", "fpcDeepCopy", |b, params| {
            b.copy_record(def, params[1].clone(), params[0].clone())
        });
        self.record_at(def);
        self.container(def);
        if abi::is_counted(db, record_ty(def)) {
            self.counting_hooks(def);
        }
        if let Some(routine) =
            def.file(db).is_rtl(db).then(|| hir::member(db, def, AS_TEXT)).flatten()
        {
            self.overriding("FpcBaseRecordType", AS_TEXT, |b, params| {
                b.call(routine, false, params.to_vec())
            });
        }
    }

    fn record_at(&mut self, def: Def) {
        let (db, own) = (self.db, self.own_type());
        let object = Type::class(abi::known(db).object);
        self.generated(self.selector(RECORD_AT, vec![object], own), STATIC, |b, params| {
            let pointer = &params[0];
            let is_ready =
                pointer.clone().instance_of(own).or_else(pointer.clone().equals(b.null()));
            let find = b.method_ref(b.class, FIND, vec![object], own);
            let found = b.invoke(Dispatch::Static, find, [pointer.clone()]);
            is_ready.choose(own, b.adapt(pointer.clone(), own), found)
        });
        self.generated(self.selector(FIND, vec![object], own), STATIC, |b, params| {
            let found = b.spill(b.rt("fpcFindRecord", [params[0].clone(), Expr::Class(own)]));
            // Only the view's own class makes one, so it is not loaded until one is needed. Until
            // then the JIT compiler inlines the accessors without a test.
            let make = b.method_ref(abi::view_class(db, def), VIEW_OF, vec![b.ptr_type()], own);
            let view = b.invoke(Dispatch::Static, make, [found.clone()]);
            found.clone().instance_of(own).choose(own, b.adapt(found, own), view)
        });
    }

    /// The methods by which the run-time library sees a record as bytes.
    fn container(&mut self, def: Def) {
        let db = self.db;
        // A file variable has the size that it has natively, although its record is smaller.
        let files = [TyKind::Text, TyKind::File(None)].map(Ty::of).into_iter();
        let types =
            files.filter(|&file| abi::repr(db, file) == Repr::Record(def)).chain([record_ty(def)]);
        let size = types.map(|ty| hir::layout(db, ty).size).max().unwrap_or(0);
        let slots = || all_slots(db, def).filter(|slot| slot.size > 0);
        self.slot_table(size, || {
            slots().map(|slot| (slot.offset, slot.size, slot_kind(db, slot))).collect()
        });
        type Access = fn(&Builder, &Place, Slot, Option<&Expr>) -> Expr;
        let accesses: [(&str, [SlotKind; 2], Access); 4] = [
            ("fpcGetBits", [SlotKind::Bits; 2], slot_bits),
            ("fpcSetBits", [SlotKind::Bits; 2], slot_bits),
            ("fpcGetObject", [SlotKind::Reference, SlotKind::Nested], slot_object),
            ("fpcSetObject", [SlotKind::Reference; 2], slot_object),
        ];
        for (name, kinds, access) in accesses {
            self.overriding("FpcContainer", name, |b, params| {
                let (record, value) = (real(def, &params[0]), params.get(2));
                let is_wanted = |slot: &Slot| {
                    let kind = slot_kind(db, *slot);
                    kind == SlotKind::Word || kinds.contains(&kind)
                };
                let arms = slots().filter(is_wanted).map(|slot| {
                    let (mut body, result) = b.collect(|| access(b, &record, slot, value));
                    body.push(Stmt::Return(value.is_none().then_some(result)));
                    SwitchArm { values: vec![slot.offset as i32], body }
                });
                b.push(Stmt::Switch {
                    value: params[1].clone(),
                    arms: arms.collect(),
                    default: Vec::new(),
                });
                if kinds[0] == SlotKind::Bits { Expr::Long(0) } else { b.null() }
            });
        }
    }

    /// `fpcSize` and `fpcSlots`. The gaps between slots read as zero.
    pub(super) fn slot_table(
        &mut self,
        size: u32,
        slots: impl FnOnce() -> Vec<(u32, u32, SlotKind)>,
    ) {
        self.overriding("FpcContainer", "fpcSize", |_, _| Expr::count(size));
        self.overriding("FpcContainer", "fpcSlots", |b, _| {
            let mut table = Vec::new();
            let mut end = 0;
            for (offset, size, kind) in slots().into_iter().chain([(size, 0, SlotKind::Bits)]) {
                table.extend(
                    (end..offset).step_by(8).flat_map(|gap| [gap as i32, SlotKind::Bits as i32]),
                );
                table.extend([offset as i32, kind as i32]);
                end = offset + size;
            }
            b.constant("$slots".into(), Type::INT.array(), || {
                Expr::ArrayOf(Type::INT.array(), table.into_iter().map(Expr::Int).collect())
            })
        });
    }

    fn counting_hooks(&mut self, def: Def) {
        let db = self.db;
        let operate = |b: &Builder, operator, args: &[Expr]| {
            let found = abi::operator_of(db, def, operator);
            found.map(|routine| b.run(b.call(routine, false, args.to_vec()))).is_some()
        };
        let each_field = |b: &Builder, record: &Expr, action: fn(&Builder, Place)| {
            for field in all_fields(db, def).filter(|field| b.is_counted(field.ty)) {
                action(b, b.field_of(real(def, record), field.field));
            }
            NOTHING
        };
        self.overriding("FpcBaseRecordType", "fpcInitialize", |b, params| {
            each_field(b, &params[0], |b, field| b.initialize(field));
            operate(b, Operator::Initialize, params);
            NOTHING
        });
        self.overriding("FpcBaseRecordType", "fpcRetain", |b, params| {
            each_field(b, &params[0], |b, field| b.retain(b.load(field)));
            operate(b, Operator::AddRef, params);
            NOTHING
        });
        self.overriding("FpcBaseRecordType", "fpcRelease", |b, params| {
            operate(b, Operator::Finalize, params);
            each_field(b, &params[0], |b, field| b.release(b.load(field)))
        });
        let selector = self.selector(ASSIGN_COUNTED, vec![self.own_type(); 2], Type::VOID);
        self.generated(selector, STATIC, |b, params| {
            let [target, source] = [params[0].clone(), params[1].clone()];
            if operate(b, Operator::Copy, &[source.clone(), target.clone()]) {
                return NOTHING;
            }
            let target = Place::new(record_ty(def), At::Viewable(target));
            for field in all_fields(db, def) {
                let value = b.shared(field.ty, b.load(b.field_of(real(def, &source), field.field)));
                b.assign(b.field_of(target.clone(), field.field), value);
            }
            NOTHING
        });
    }

    pub(super) fn view(&mut self, def: Def) {
        let db = self.db;
        let class = abi::class_of(db, def);
        let (record, known) = (Type::class(class), abi::known(db));
        let home = |b: &Builder, view: &Expr| {
            b.adapt(view.clone().field(b.rt_field("FpcBaseRecordType", "fpcHome")), b.ptr_type())
        };
        self.shape.parent = class;
        self.chained_constructor(vec![Type::class(known.ptr)], true, |b, params| {
            b.put(params[0].clone(), b.rt_field("FpcBaseRecordType", "fpcHome"), params[1].clone());
            b.put(
                params[0].clone(),
                b.rt_field("FpcBaseRecordType", "fpcHomeOffset"),
                Expr::Int(-1),
            );
        });
        let selector = self.selector(VIEW_OF, vec![Type::class(known.ptr)], record);
        self.generated(selector, STATIC, |b, params| {
            b.instantiate(b.class, vec![(b.ptr_type(), params[0].clone())])
        });
        let size_of = |def| Expr::count(hir::layout(db, record_ty(def)).size);
        self.overriding("FpcBaseRecordType", "fpcSnapshot", |b, params| {
            let copy = b.spill(b.new_value(record_ty(def)));
            b.run(b.rt("fpcMove", [home(b, &params[0]), b.as_ptr(copy.clone()), size_of(def)]));
            copy
        });
        for ancestor in lineage(db, def) {
            let ty = Type::class(abi::class_of(db, ancestor));
            self.virtual_method(self.selector(ASSIGN, vec![ty], ty), |b, params| {
                let source = b.as_ptr(params[1].clone());
                b.run(b.rt("fpcMove", [source, home(b, &params[0]), size_of(ancestor)]));
                params[0].clone()
            });
        }
        for ancestor in lineage(db, def) {
            self.each_part(&abi::slots(db, ancestor).slots, |this, slot| {
                for field in fields_of(slot) {
                    for &writes in accessors_of(db, slot) {
                        this.virtual_method(
                            accessor(db, field, writes).selector(db),
                            |b, params| {
                                let value = params.get(1).cloned();
                                access_viewed(b, slot, field, home(b, &params[0]), value)
                            },
                        );
                    }
                }
            });
        }
    }
}

fn copy_slot(b: &Builder, record: Def, slot: Slot, target: &Expr, source: &Expr) {
    let part = |object: &Expr, field| object.clone().field(field);
    match slot.content {
        // What lies after its last character is part of the record too.
        Content::Field(field, ty) if ty.is_short_string() => {
            let [from, into] =
                [source, target].map(|it| b.load(b.field_of(real(record, it), field)));
            let args = [from, Expr::Int(0), into, Expr::Int(0), Expr::count(slot.size)];
            b.run(b.rt_method("JLSystem", "arraycopy", args));
        }
        Content::Field(field, ty) if slot.field.ty(b.db).is_reference() => {
            let value = b.shared(ty, b.load(b.field_of(real(record, source), field)));
            b.store(b.field_of(real(record, target), field), value);
        }
        Content::Block => {
            b.run(b.rt("fpcCopyBlock", [part(source, slot.field), part(target, slot.field)]));
        }
        _ => fields_of(slot).for_each(|field| b.put(target.clone(), field, part(source, field))),
    }
}

/// The place of a slot that holds Java's form of its value.
fn converted_field(b: &Builder, record: &Place, slot: Slot) -> Option<Place> {
    let Content::Field(field, _) = slot.content else { return None };
    abi::is_held_for_java(b.db, field).then(|| b.field_of(record.clone(), field))
}

/// Reads a slot as a `long`, or with a value writes it.
fn slot_bits(b: &Builder, record: &Place, slot: Slot, value: Option<&Expr>) -> Expr {
    if let Some(place) = converted_field(b, record, slot) {
        let Some(value) = value else { return b.adapt(b.bits_of(b.load(place)), Type::LONG) };
        b.store(place.clone(), b.value_of_bits(place.ty, value.clone()));
        return NOTHING;
    }
    let Some(value) = value else {
        return b.adapt(b.bits_of(b.word_bits(record, slot)), Type::LONG);
    };
    b.set_word_bits(record, slot, b.stored_bits(slot.field.ty(b.db), value.clone()));
    NOTHING
}

/// Reads a slot as an `Object`, or with a value writes it.
fn slot_object(b: &Builder, record: &Place, slot: Slot, value: Option<&Expr>) -> Expr {
    match (slot.content, value.cloned()) {
        (Content::Word { .. }, None) => return b.word_object(record, slot),
        (Content::Word { .. }, Some(value)) => b.set_word_object(record, slot, value),
        (Content::Field(field, ty), Some(value)) => {
            b.set_field(record.clone(), slot.field, b.value_to_hold(field, b.held_as(ty, value)))
        }
        (Content::Field(field, _), None) => {
            return b.held_value(field, b.get_field(record.clone(), slot.field));
        }
        _ => return b.get_field(record.clone(), slot.field),
    }
    NOTHING
}

/// Reads a field of the record that a view stands for, or with a value writes it.
fn access_viewed(
    b: &Builder,
    slot: Slot,
    field: FieldRef,
    pointer: Expr,
    value: Option<Expr>,
) -> Expr {
    let offset = Expr::count(slot.offset);
    let ty = match slot.content {
        Content::Field(_, ty) => ty,
        _ if field != slot.field => Ty::POINTER,
        _ => {
            let word = Scalar { stored: Type::INT, size: slot.size };
            let Some(value) = value else { return b.load_memory(word, pointer, offset) };
            b.store_memory(word, pointer, offset, value);
            return NOTHING;
        }
    };
    let place = Place::new(ty, At::Memory { pointer, offset });
    let declared = match slot.content {
        Content::Field(field, _) => Some(field),
        _ => None,
    };
    let to_hold = |value| declared.into_iter().fold(value, |it, def| b.value_to_hold(def, it));
    match (value, b.repr(ty)) {
        (None, Repr::Record(_)) => to_hold(b.object(place)),
        (None, _) => to_hold(b.load(place)),
        (Some(value), _) => {
            b.store(place, declared.into_iter().fold(value, |it, def| b.held_value(def, it)));
            NOTHING
        }
    }
}

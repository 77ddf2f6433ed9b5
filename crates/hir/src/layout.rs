//! Native sizes and offsets, as on a 32-bit target that aligns `Int64` and `Double` to 8.

use pasjvm_db::Db;

use crate::{
    Def, Directives, Packing, ProcKind, RealKind, SetTy, StructKind, Ty, TyKind,
    problem::{Checked, Notes},
    scope::Scope,
    structure,
    tree::Slot,
    variable,
};

const POINTER: Layout = Layout { size: 4, align: 4 };

/// Native size and alignment in bytes. A size that would not fit is `u32::MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub size: u32,
    pub align: u32,
}

pub fn layout(db: &dyn Db, ty: Ty) -> Layout {
    let scalar = |size| Layout { size, align: size };
    match ty.kind {
        TyKind::Error | TyKind::Void | TyKind::Untyped => Layout { size: 0, align: 1 },
        TyKind::Int(_) | TyKind::Bool(_) | TyKind::Char(_) | TyKind::Enum(_) => {
            scalar(ty.storage(db).map_or(4, |kind| kind.bytes()))
        }
        TyKind::Real(RealKind::Single) => scalar(4),
        TyKind::Real(_) => scalar(8),
        TyKind::ShortString(capacity) => Layout { size: u32::from(capacity) + 1, align: 1 },
        TyKind::OpenString => Layout { size: 256, align: 1 },
        TyKind::Set(set) => {
            let size = set_bytes(db, set).len() as u32;
            Layout { size, align: if size.is_power_of_two() { size.min(4) } else { 1 } }
        }
        TyKind::Array(array) => {
            let element = layout(db, array.element(db));
            let bits = match array.packing(db) {
                Packing::Bits => packed_bits(db, array.element(db)),
                _ => 8 * u64::from(element.size),
            };
            Layout { size: bytes(bits.saturating_mul(array.length(db))), align: element.align }
        }
        TyKind::Record(def) => struct_layout(db, def).layout,
        TyKind::Procedure(def)
            if matches!(def.proc_kind(db), ProcKind::Method | ProcKind::Nested) =>
        {
            Layout { size: 8, align: 4 }
        }
        TyKind::Text => Layout { size: 852, align: 4 },
        TyKind::File(_) => Layout { size: 588, align: 4 },
        _ => POINTER,
    }
}

/// Which of the 32 bytes of a full set a set of this type keeps.
pub fn set_bytes(db: &dyn Db, set: SetTy) -> std::ops::Range<u8> {
    let step = set.packing(db);
    if step == 0 {
        return 0..if set.high(db) < 32 { 4 } else { 32 };
    }
    let (start, end) =
        (set.low(db) / 8 / step * step, (set.high(db) / 8 + 1).next_multiple_of(step));
    start..if end - start == 3 { end + 1 } else { end }
}

/// The bits that one element of a `bitpacked` array or record takes.
pub fn packed_bits(db: &dyn Db, ty: Ty) -> u64 {
    let whole = 8 * u64::from(layout(db, ty).size);
    let width = |value: i128| u64::from(128 - value.leading_zeros());
    let needed = match ty.range(db) {
        _ if ty.is_boolean() => 1,
        Some((low, high)) if low >= 0 => width(high).max(1),
        Some((low, high)) => 1 + width(!low).max(width(high.max(0))),
        None => whole,
    };
    if needed > 32 { whole } else { needed }
}

fn bytes(bits: u64) -> u32 {
    u32::try_from(bits.div_ceil(8)).unwrap_or(u32::MAX)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StructLayout {
    /// Of a record or an object, or of an instance of a class.
    pub layout: Layout,
    /// Its own instance fields, in order of declaration.
    pub fields: Vec<FieldLayout>,
    /// Where its own data ends, before any padding. A subclass's fields start here.
    end_bit: u64,
    has_vmt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldLayout {
    pub field: Def,
    pub ty: Ty,
    pub bit_offset: u64,
    pub bit_size: u64,
    pub in_variant_part: bool,
}

const EMPTY: StructLayout = StructLayout {
    layout: Layout { size: 0, align: 1 },
    fields: Vec::new(),
    end_bit: 0,
    has_vmt: false,
};

pub fn struct_layout(db: &dyn Db, def: Def) -> &StructLayout {
    &checked_layout(db, def).value
}

#[salsa::tracked(cycle_result = |db, _, def| Checked::circular(db, def, EMPTY))]
pub(crate) fn checked_layout(db: &dyn Db, def: Def) -> Checked<StructLayout> {
    let Some(decl) = def.struct_decl(db) else {
        return Checked { value: EMPTY, notes: Notes::default() };
    };
    let max_align = match (decl.packing, def.decl(db).switches.pack_records) {
        (Packing::Aligned, 0) => 8,
        (Packing::Aligned, declared) => declared.into(),
        _ => 1,
    };
    let scope = Scope::members(db, def);
    let mut packer =
        Packer { db, scope, max_align, packs_bits: decl.packing == Packing::Bits, result: EMPTY };
    if let Some(parent) = structure(db, def).parent.map(|parent| struct_layout(db, parent)) {
        let end_bit = if decl.kind == StructKind::Class {
            parent.end_bit
        } else {
            8 * u64::from(parent.layout.size)
        };
        packer.result = StructLayout { fields: Vec::new(), end_bit, ..*parent };
    }
    // A class starts with its VMT pointer. An object gets one after the fields of the first
    // generation that needs it.
    if decl.kind == StructKind::Class {
        packer.add_vmt();
    }
    packer.add_slots(&decl.slots, false);
    let needs_vmt = decl.members.iter().filter_map(|it| it.routine()).any(|it| {
        it.directives.contains(Directives::VIRTUAL)
            || matches!(it.kind, crate::RoutineKind::Constructor | crate::RoutineKind::Destructor)
    });
    if decl.kind == StructKind::Object && needs_vmt {
        packer.add_vmt();
    }
    let mut value = packer.result;
    value.layout.size = bytes(value.end_bit.next_multiple_of(8 * u64::from(value.layout.align)));
    Checked { value, notes: Notes::default() }
}

struct Packer<'db> {
    db: &'db dyn Db,
    scope: Scope,
    max_align: u32,
    packs_bits: bool,
    result: StructLayout,
}

impl Packer<'_> {
    fn align_to(&mut self, align: u32) {
        let align = align.min(self.max_align);
        self.result.layout.align = self.result.layout.align.max(align);
        self.result.end_bit = self.result.end_bit.next_multiple_of(8 * u64::from(align));
    }

    fn add_vmt(&mut self) {
        if !std::mem::replace(&mut self.result.has_vmt, true) {
            self.align_to(POINTER.align);
            self.result.end_bit += 8 * u64::from(POINTER.size);
        }
    }

    fn field(&self, index: u32) -> (Def, Ty) {
        let field = Def::new(self.db, self.scope, index);
        (field, variable(self.db, field).ty)
    }

    fn add_slots(&mut self, slots: &[Slot], in_variant_part: bool) {
        for slot in slots {
            match slot {
                Slot::Field(index) => {
                    let (field, ty) = self.field(*index);
                    let whole = layout(self.db, ty);
                    let bit_size = if self.packs_bits && ty.is_ordinal() {
                        packed_bits(self.db, ty)
                    } else {
                        self.align_to(whole.align);
                        8 * u64::from(whole.size)
                    };
                    let bit_offset = self.result.end_bit;
                    self.result.fields.push(FieldLayout {
                        field,
                        ty,
                        bit_offset,
                        bit_size,
                        in_variant_part,
                    });
                    self.result.end_bit += bit_size;
                }
                Slot::Variants { arms, .. } => {
                    self.align_to(if self.packs_bits { 1 } else { self.alignment(slot) });
                    let (start, mut end) = (self.result.end_bit, self.result.end_bit);
                    for arm in arms {
                        self.result.end_bit = start;
                        self.add_slots(&arm.slots, true);
                        end = end.max(self.result.end_bit);
                    }
                    self.result.end_bit = end;
                }
            }
        }
    }

    fn alignment(&self, slot: &Slot) -> u32 {
        match slot {
            Slot::Field(index) => layout(self.db, self.field(*index).1).align,
            Slot::Variants { arms, .. } => arms
                .iter()
                .flat_map(|arm| &arm.slots)
                .map(|it| self.alignment(it))
                .max()
                .unwrap_or(1),
        }
    }
}

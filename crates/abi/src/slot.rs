//! The JVM fields of a record, each with its place in the native layout.

use pasjvm_db::Db;
use pasjvm_hir::{self as hir, Def, FieldLayout, StructKind, Ty};
use smol_str::format_smolstr;

use crate::{FieldRef, Repr, Type, class_of, repr, system_class, types::integer_of_size};

/// A larger variant part is held as a block of bytes.
const MAX_WORD_BYTES: u32 = 64;
/// So is one with a larger array or short string, since words cannot be indexed.
const MAX_ARRAY_BYTES: u64 = 16;

#[derive(Debug, PartialEq, Eq)]
pub struct Slots {
    /// In order of offset. An object's do not include its parent's.
    pub slots: Vec<Slot>,
    /// Where the fields start that share words or a block: those of the variant part, or all in a
    /// bit-packed record.
    pub overlay: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    pub offset: u32,
    pub size: u32,
    pub field: FieldRef,
    pub content: Content,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Content {
    Field(Def, Ty),
    Padding,
    /// Up to four bytes of the overlay, with a second field if a reference can lie there.
    Word {
        reference: Option<FieldRef>,
    },
    /// The whole overlay, as an `FpcBlock`.
    Block,
}

#[salsa::tracked]
pub fn slots(db: &dyn Db, record: Def) -> Slots {
    let layout = hir::struct_layout(db, record);
    let size = layout.layout.size;
    let is_bit_packed = layout.fields.iter().any(|field| {
        field.bit_offset % 8 != 0 || field.bit_size != 8 * u64::from(hir::layout(db, field.ty).size)
    });
    let (overlaid, plain): (Vec<&FieldLayout>, Vec<&FieldLayout>) =
        layout.fields.iter().partition(|field| is_bit_packed || field.in_variant_part);
    let overlay = overlaid.iter().map(|field| byte_offset(field)).min();

    let mut builder = Builder { db, record, slots: Vec::new() };
    // An object's gaps may be where its descendants put fields.
    let keeps_padding = hir::structure(db, record).kind == StructKind::Record;
    for field in plain {
        if keeps_padding {
            builder.pad_to(byte_offset(field));
        }
        builder.slots.push(Slot {
            offset: byte_offset(field),
            size: (field.bit_size / 8) as u32,
            field: crate::field(db, field.field),
            content: Content::Field(field.field, field.ty),
        });
    }
    if keeps_padding {
        builder.pad_to(overlay.unwrap_or(size));
    }
    if let Some(start) = overlay {
        builder.add_overlay(start, size, &overlaid);
    }
    Slots { slots: builder.slots, overlay }
}

fn byte_offset(field: &FieldLayout) -> u32 {
    (field.bit_offset / 8) as u32
}

struct Builder<'db> {
    db: &'db dyn Db,
    record: Def,
    slots: Vec<Slot>,
}

impl Builder<'_> {
    fn hidden_field(&self, role: &str, offset: u32, ty: Type) -> FieldRef {
        let class = class_of(self.db, self.record);
        FieldRef::new(self.db, class, format_smolstr!("${role}{offset}"), ty)
    }

    fn pad_to(&mut self, end: u32) {
        let mut offset = self.slots.last().map_or(0, |slot| slot.offset + slot.size);
        while offset < end {
            let size = 1 << (end - offset).min(8).ilog2();
            let field = self.hidden_field("padding", offset, integer_of_size(size));
            self.slots.push(Slot { offset, size, field, content: Content::Padding });
            offset += size;
        }
    }

    fn add_overlay(&mut self, start: u32, end: u32, fields: &[&FieldLayout]) {
        let db = self.db;
        let mut references = Vec::new();
        if end - start <= MAX_WORD_BYTES {
            for field in fields {
                collect_references(db, field.ty, byte_offset(field), &mut references);
            }
        }
        let is_large_array = |field: &&FieldLayout| {
            matches!(repr(db, field.ty), Repr::Array { .. }) && field.bit_size > 8 * MAX_ARRAY_BYTES
        };
        if end - start > MAX_WORD_BYTES
            || fields.iter().any(is_large_array)
            || references.iter().any(|at| !(at - start).is_multiple_of(4))
        {
            let field =
                self.hidden_field("block", start, Type::class(system_class(db, "FpcBlock")));
            self.slots.push(Slot {
                offset: start,
                size: end - start,
                field,
                content: Content::Block,
            });
            return;
        }
        let object = Type::class(crate::known(db).object);
        for offset in (start..end).step_by(4) {
            let reference = references
                .contains(&offset)
                .then(|| self.hidden_field("reference", offset, object));
            self.slots.push(Slot {
                offset,
                size: (end - offset).min(4),
                field: self.hidden_field("word", offset, Type::INT),
                content: Content::Word { reference },
            });
        }
    }
}

fn collect_references(db: &dyn Db, ty: Ty, offset: u32, found: &mut Vec<u32>) {
    match repr(db, ty) {
        Repr::Reference => found.push(offset),
        Repr::Record(def) => {
            for field in def.ancestry(db).flat_map(|def| &hir::struct_layout(db, def).fields) {
                collect_references(db, field.ty, offset + byte_offset(field), found);
            }
        }
        Repr::Array { element, length } => {
            let stride = hir::layout(db, element).size;
            for index in 0..length.min(MAX_WORD_BYTES.into()) as u32 {
                collect_references(db, element, offset + index * stride, found);
            }
        }
        Repr::Primitive(_) | Repr::None => {}
    }
}

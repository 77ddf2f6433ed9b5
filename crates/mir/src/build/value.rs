//! Values: making them, and changing how they are held.
//!
//! As an expression, an ordinal has its Pascal value: a `Byte` is 0 to 255, although it is stored
//! as a signed `byte`. A record is never a view.

use std::hash::{DefaultHasher, Hash, Hasher};

use pasjvm_abi::{self as abi, Repr};
use pasjvm_hir::{self as hir, Def, IntKind, Ty, TyKind};
use smol_str::{SmolStr, format_smolstr};

use super::Builder;
use crate::ir::{ClassRef, Dispatch, Expr, FieldRef, Kind, Type};

/// The field that holds the one instance of a metaclass or a code pointer.
pub(crate) const INSTANCE: &str = "INSTANCE";
/// The static method of a record's class that gives the record at any pointer.
pub(crate) const RECORD_AT: &str = "$at";
/// HotSpot calls into the VM to make an array of arrays, which is slower than making each row.
const MAX_LISTED_ROWS: u64 = 16;

impl Builder<'_> {
    pub(crate) fn repr(&self, ty: Ty) -> Repr {
        abi::repr(self.db, ty)
    }

    pub(crate) fn jvm_type(&self, ty: Ty) -> Type {
        abi::value_type(self.db, ty)
    }

    pub(crate) fn size_of(&self, ty: Ty) -> u32 {
        match ty.kind {
            TyKind::Untyped => 1,
            _ => hir::layout(self.db, ty).size,
        }
    }

    pub(crate) fn describe(&self, ty: Ty) -> String {
        format!("`{}`", ty.display(self.db))
    }

    /// The value of what a field, an element, a parameter or a result stores.
    pub(crate) fn widen(&self, ty: Ty, stored: Expr) -> Expr {
        let is_unsigned = || ty.storage(self.db).is_none_or(|kind| !kind.is_signed());
        match self.repr(ty) {
            Repr::Primitive(Type::BYTE) if is_unsigned() => stored.bit_and(Expr::Int(0xFF)),
            Repr::Primitive(Type::SHORT) if is_unsigned() => stored.bit_and(Expr::Int(0xFFFF)),
            _ => stored,
        }
    }

    /// The value of an integer type that has the low bits of an `int`.
    pub(crate) fn cut(&self, value: Expr, to: IntKind) -> Expr {
        match to {
            IntKind::I8 => value.convert(Type::BYTE),
            IntKind::U8 => value.bit_and(Expr::Int(0xFF)),
            IntKind::I16 => value.convert(Type::SHORT),
            IntKind::U16 => value.bit_and(Expr::Int(0xFFFF)),
            _ => value,
        }
    }

    /// The bits of a primitive value, as an `int` or a `long`.
    pub(crate) fn bits_of(&self, value: Expr) -> Expr {
        match self.type_of(&value).kind() {
            Some(Kind::Float) => self.rt_method("JLFloat", "floatToRawIntBits", [value]),
            Some(Kind::Double) => self.rt_method("JLDouble", "doubleToRawLongBits", [value]),
            _ => value,
        }
    }

    /// What a primitive type stores for the low bits of an `int` or a `long`.
    pub(crate) fn stored_bits(&self, stored: Type, bits: Expr) -> Expr {
        match stored {
            Type::FLOAT => self.rt_method("JLFloat", "intBitsToFloat", [bits]),
            Type::DOUBLE => self.rt_method("JLDouble", "longBitsToDouble", [bits]),
            Type::BOOLEAN => self.adapt(bits, Type::BYTE).differs(Expr::Int(0)),
            _ => self.adapt(bits, stored),
        }
    }

    pub(crate) fn value_of_bits(&self, ty: Ty, bits: Expr) -> Expr {
        self.widen(ty, self.stored_bits(self.jvm_type(ty), bits))
    }

    /// A primitive or a reference, as a value of another such type of its size.
    pub(crate) fn reinterpret(&self, value: Expr, from: Ty, to: Ty) -> Expr {
        match (self.repr(from), self.repr(to)) {
            (Repr::Primitive(_), Repr::Primitive(_)) => self.value_of_bits(to, self.bits_of(value)),
            (Repr::Primitive(_), _) => {
                self.held_as(to, self.rt("fpcPointerFromAddress", [self.bits_of(value)]))
            }
            (_, Repr::Primitive(_)) => self.value_of_bits(to, self.rt("fpcAddress", [value])),
            _ if self.is_java_class(to) || self.is_java_class(from) && !to.is_pointer() => {
                self.adapt(value, self.jvm_type(to))
            }
            _ if matches!(from.kind, TyKind::ClassRef(_)) && self.is_typed_pointer(to) => {
                self.held_as(to, self.rt("fpcVmtOf", [value]))
            }
            _ if matches!(to.kind, TyKind::ClassRef(_))
                && abi::pointed_record(self.db, from) == hir::system_def(self.db, "TVmt") =>
            {
                self.rt("fpcClassOfVmt", [value])
            }
            _ if from.structure().is_some() && to.structure().is_some() => {
                self.adapt(value, self.jvm_type(to))
            }
            _ => self.held_as(to, value),
        }
    }

    fn is_typed_pointer(&self, ty: Ty) -> bool {
        ty.pointee(self.db).is_some_and(|target| target.kind != TyKind::Untyped)
    }

    /// Whether it is a class outside Pascal's hierarchy, which sees any reference just as it is.
    pub(crate) fn is_java_class(&self, ty: Ty) -> bool {
        match ty.kind {
            TyKind::Class(def) => !abi::is_below_tobject(self.db, def),
            TyKind::JavaArray(_) => true,
            _ => false,
        }
    }

    /// Whatever a `Pointer` may hold, in the form that a reference type has.
    pub(crate) fn held_as(&self, ty: Ty, pointer: Expr) -> Expr {
        let held = self.jvm_type(ty);
        if self.type_of(&pointer) == held || pointer.is_zero() || held == self.object_type() {
            return self.adapt(pointer, held);
        }
        let converted = match ty.kind {
            TyKind::Pointer(_) => match abi::pointed_record(self.db, ty) {
                Some(record) => self.record_at(record, pointer),
                None => self.rt("fpcPtrAt", [pointer]),
            },
            TyKind::Class(_) if !self.is_java_class(ty) => self.rt("fpcInstanceAt", [pointer]),
            TyKind::AnsiString(_) => self.rt("fpcAnsiAt", [pointer]),
            TyKind::DynArray(_) => self.rt("fpcDynAt", [pointer]),
            TyKind::Procedure(_) | TyKind::JavaArray(_) => pointer,
            _ => self.rt("fpcObjectAt", [pointer]),
        };
        self.adapt(converted, held)
    }

    /// The value in an erased field, parameter or result. A pointer may have any form there.
    pub(crate) fn unerase(&self, ty: Ty, stored: Expr) -> Expr {
        match self.repr(ty) {
            Repr::Primitive(_) => self.widen(ty, stored),
            _ if ty.is_pointer() => self.held_as(ty, stored),
            _ => self.adapt(stored, self.jvm_type(ty)),
        }
    }

    /// The record that lies at a pointer, or else a view.
    pub(crate) fn record_at(&self, record: Def, pointer: Expr) -> Expr {
        let class = abi::class_of(self.db, record);
        if self.type_of(&pointer) == Type::class(class) {
            return pointer;
        }
        let method =
            self.method_ref(class, RECORD_AT, vec![self.object_type()], Type::class(class));
        self.invoke(Dispatch::Static, method, [pointer])
    }

    pub(crate) fn zero(&self, stored: Type) -> Expr {
        match stored.kind() {
            Some(Kind::Long) => Expr::Long(0),
            Some(Kind::Float) => Expr::Float(0),
            Some(Kind::Double) => Expr::Double(0),
            Some(Kind::Reference) => Expr::Null(stored),
            Some(Kind::Int) | None => Expr::Int(0),
        }
    }

    /// A zeroed value. It uses no locals.
    pub(crate) fn new_value(&self, ty: Ty) -> Expr {
        match self.repr(ty) {
            Repr::Record(def) => self.instantiate(abi::class_of(self.db, def), Vec::new()),
            Repr::Array { element, length } => self.new_array(element, length),
            _ => self.zero(self.jvm_type(ty)),
        }
    }

    pub(crate) fn new_array(&self, element: Ty, length: u64) -> Expr {
        let array_type = abi::array_type(self.db, element);
        if let Repr::Array { element: cell, length: width } = self.repr(element)
            && length <= MAX_LISTED_ROWS
            && !self.repr(cell).is_aggregate()
        {
            return Expr::ArrayOf(array_type, vec![self.new_array(cell, width); length as usize]);
        }
        let mut lengths = vec![Expr::count(length)];
        let mut innermost = element;
        while let Repr::Array { element, length } = self.repr(innermost) {
            lengths.push(Expr::count(length));
            innermost = element;
        }
        if !self.repr(innermost).is_aggregate() {
            return Expr::NewArray(array_type, lengths);
        }
        let blank = Expr::NewArray(array_type, vec![Expr::count(length)]);
        let range = [blank, Expr::Int(0), Expr::count(length), self.new_value(element)];
        self.adapt(self.rt("fpcPopulate", range), array_type)
    }

    /// An array of one element, from which the run-time library makes others of its type.
    pub(crate) fn model(&self, element: Ty) -> Expr {
        let name = format_smolstr!("$model${}", abi::type_name(self.db, element));
        self.constant(name, abi::array_type(self.db, element), || self.new_array(element, 1))
    }

    /// A constant that is named after its content.
    pub(crate) fn literal(
        &self,
        content: impl Hash,
        ty: Type,
        value: impl FnOnce() -> Expr,
    ) -> Expr {
        let mut hasher = DefaultHasher::new();
        content.hash(&mut hasher);
        self.constant(format_smolstr!("$literal${:016x}", hasher.finish()), ty, value)
    }

    pub(crate) fn singleton(&self, class: ClassRef, ty: Type) -> Expr {
        Expr::Static(FieldRef::new(self.db, class, SmolStr::new_static(INSTANCE), ty))
    }

    pub(crate) fn code_pointer(&self, routine: Def, kind: abi::TargetKind) -> Expr {
        let db = self.db;
        let has_context = kind == abi::TargetKind::Padded || abi::takes_context(db, routine);
        let class = abi::code_class(db, abi::code_selector(db, routine, has_context));
        self.singleton(abi::target_class(db, routine, kind), Type::class(class))
    }

    pub(crate) fn class_reference(&self, class: Def) -> Expr {
        self.singleton(abi::meta_class(self.db, class), Type::class(self.known.class))
    }

    /// A value that may be stored: a string or a dynamic array is told that it is shared.
    pub(crate) fn shared(&self, ty: Ty, value: Expr) -> Expr {
        if !matches!(ty.kind, TyKind::AnsiString(_) | TyKind::DynArray(_)) || value.is_zero() {
            return value;
        }
        self.scoped(|| {
            let value = self.spill(value);
            self.run(self.rt("fpcShare", [value.clone()]));
            value
        })
    }

    /// A new `byte[]` of a length, which starts with these bytes.
    pub(crate) fn byte_array(&self, bytes: &[u8], length: u64) -> Expr {
        let padded = bytes.iter().chain(std::iter::repeat(&0)).take(length as usize);
        Expr::ArrayOf(
            Type::BYTE.array(),
            padded.map(|&byte| Expr::Int((byte as i8).into())).collect(),
        )
    }
}

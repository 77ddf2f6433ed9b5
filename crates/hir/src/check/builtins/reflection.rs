//! Questions about types.

use crate::{
    Brand, CharKind, Directives, IntKind, Loc, ProcKind, StructKind, Ty, TyKind,
    body::{BinaryOp, ExprId, ExprKind, Intrinsic},
    builtin::Builtin,
    check::Checker,
    codes, layout, packed_bits, struct_layout, structure, tree,
};

impl<'db> Checker<'db> {
    pub(super) fn size_of(&mut self, in_bits: bool, arg: &'db tree::Expr, loc: Loc) -> ExprId {
        let (db, (mut ty, value)) = (self.db, self.type_or_value(arg));
        let scale = if in_bits { 8 } else { 1 };
        let size = match (ty.kind, value) {
            (TyKind::Error, _) => return self.missing(loc),
            (_, Some(text)) if ty.is_literal(db) => {
                self.const_length(text).unwrap_or(0) as u64
                    * u64::from(layout(db, ty.element(db).unwrap_or(ty)).size)
                    * scale
            }
            (TyKind::OpenArray(element), Some(array)) => {
                let length = self.intrinsic(Intrinsic::Length, vec![array], Ty::LONGINT, loc);
                let size = self
                    .longint(i128::from(layout(db, element.ty(db)).size) * i128::from(scale), loc);
                return self.plain_binary(BinaryOp::Multiply, length, size);
            }
            (TyKind::OpenString, Some(string)) if !in_bits => {
                let (capacity, one) = (
                    self.intrinsic(Intrinsic::Capacity, vec![string], Ty::LONGINT, loc),
                    self.longint(1, loc),
                );
                return self.plain_binary(BinaryOp::Add, capacity, one);
            }
            (TyKind::Record(def), Some(object))
                if !in_bits
                    && !self.routines.is_empty()
                    && self.has_virtual_methods(def)
                    && self.may_be_descendant(object) =>
            {
                return self.intrinsic(Intrinsic::ObjectSize, vec![object], Ty::LONGINT, loc);
            }
            (_, Some(part)) if in_bits && let Some(bits) = self.packed_size(part) => bits,
            _ => {
                if let Some(value) = value.filter(|_| ty == Ty::NIL) {
                    ty = self.natural_type(value);
                }
                if ty.is_vague(db) {
                    return self.missing(loc);
                }
                u64::from(layout(db, ty).size) * scale
            }
        };
        self.longint(size.into(), loc)
    }

    fn may_be_descendant(&self, object: ExprId) -> bool {
        match *self.kind(object) {
            ExprKind::Local(local) => self.locals[local].kind != crate::body::LocalKind::Variable,
            ref kind => matches!(kind, ExprKind::Deref(_)),
        }
    }

    pub(in crate::check) fn has_virtual_methods(&self, object: crate::Def) -> bool {
        let mut methods = object
            .ancestry(self.db)
            .filter_map(|it| it.struct_decl(self.db))
            .filter(|it| it.kind == StructKind::Object)
            .flat_map(|it| it.members.iter())
            .filter_map(|it| it.routine());
        methods.any(|it| {
            it.directives.contains(Directives::VIRTUAL)
                || matches!(
                    it.kind,
                    crate::RoutineKind::Constructor | crate::RoutineKind::Destructor
                )
        })
    }

    fn packed_size(&self, part: ExprId) -> Option<u64> {
        let db = self.db;
        match *self.kind(part) {
            ExprKind::Field(_, field) => struct_layout(db, field.owner(db)?).fields.iter().find(|it| it.field == field).map(|it| it.bit_size),
            ExprKind::Index(array, _) => matches!(self.ty(array).kind, TyKind::Array(it) if it.packing(db) == crate::Packing::Bits).then(|| packed_bits(db, self.ty(part))),
            _ => None,
        }
    }

    pub(super) fn about_type(
        &mut self,
        builtin: Builtin,
        arg: &'db tree::Expr,
        loc: Loc,
    ) -> ExprId {
        let (db, (ty, value)) = (self.db, self.type_or_value(arg));
        let ty = value.filter(|_| ty.is_literal(db)).map_or(ty, |it| self.natural_type(it));
        let zero = self.add(ExprKind::Zero, ty, loc);
        match builtin {
            _ if ty.is_error() => self.missing(loc),
            Builtin::Default
                if value.is_some()
                    || ty.structure().is_some_and(|it| structure(db, it).helper_for.is_some()) =>
            {
                self.error(codes::NOT_A_TYPE, arg.loc, "`Default` takes a type")
            }
            Builtin::Default if ty.holds_file(db) && !self.switches.mode.is_delphi() => {
                self.error(codes::TYPE_MISMATCH, arg.loc, "a file has no default value")
            }
            Builtin::Default => self.default_value(zero),
            Builtin::IsManagedType => self.boolean(ty.is_managed(db), loc),
            Builtin::GetTypeKind => {
                match self.runtime_def(type_kind(db, ty), loc).map(|it| crate::constant(db, it)) {
                    Some(kind) => self.constant(kind.value.clone(), kind.ty, loc),
                    None => self.missing(loc),
                }
            }
            Builtin::TypeInfo if matches!(ty.kind, TyKind::Enum(def) if crate::enumeration(db, def).has_gaps()) => {
                self.error(
                    codes::TYPE_MISMATCH,
                    arg.loc,
                    "an enumeration with gaps has no type information",
                )
            }
            Builtin::TypeInfo => self.intrinsic(Intrinsic::TypeInfo, vec![zero], Ty::POINTER, loc),
            _ if let TyKind::Class(class) | TyKind::ClassRef(class) = ty.kind => {
                let class = match value {
                    Some(instance) if matches!(ty.kind, TyKind::Class(_)) => self.intrinsic(
                        Intrinsic::ClassOf,
                        vec![instance],
                        TyKind::ClassRef(class).into(),
                        loc,
                    ),
                    Some(reference) => reference,
                    None => self.class_value(class, loc),
                };
                self.converted(class, Ty::POINTER)
            }
            _ if matches!(ty.kind, TyKind::Record(def) if self.has_virtual_methods(def)) => {
                self.intrinsic(Intrinsic::ClassOf, vec![value.unwrap_or(zero)], Ty::POINTER, loc)
            }
            _ => self.expected("an object with virtual methods", zero),
        }
    }

    /// As a constant, where the type has those.
    fn default_value(&mut self, zero: ExprId) -> ExprId {
        use crate::Value;
        let (ty, loc) = (self.ty(zero), self.loc(zero));
        let value = match ty.kind {
            TyKind::Real(_) => return self.real(0.0, ty, loc),
            TyKind::Set(_) => Value::Set(Default::default()),
            TyKind::UnicodeString => Value::Wide([].into()),
            _ if ty.is_string() => Value::Bytes([].into()),
            _ if ty.is_ordinal() => Value::Int(0),
            _ if ty.is_nullable() => Value::Nil,
            _ => return zero,
        };
        self.constant(value, ty, loc)
    }
}

/// The name of the type's member of System's `TTypeKind`.
pub fn type_kind(db: &dyn pasjvm_db::Db, ty: Ty) -> &'static str {
    match ty.kind {
        TyKind::Int(IntKind::I64) => "tkInt64",
        TyKind::Int(IntKind::U64) => "tkQWord",
        TyKind::Int(_) => "tkInteger",
        TyKind::Bool(_) => "tkBool",
        TyKind::Char(CharKind::Ansi) => "tkChar",
        TyKind::Char(CharKind::Wide) => "tkWChar",
        TyKind::Enum(_) => "tkEnumeration",
        TyKind::Real(_) => "tkFloat",
        TyKind::ShortString(_) | TyKind::OpenString => "tkSString",
        TyKind::AnsiString(_) => "tkAString",
        TyKind::UnicodeString if ty.brand(db) == Some(Brand::WideString) => "tkWString",
        TyKind::UnicodeString => "tkUString",
        TyKind::Set(_) => "tkSet",
        TyKind::Array(_) | TyKind::OpenArray(_) => "tkArray",
        TyKind::DynArray(_) | TyKind::JavaArray(_) => "tkDynArray",
        TyKind::Record(_) if ty.is_system(db, "Variant") => "tkVariant",
        TyKind::Record(def) if structure(db, def).kind == StructKind::Object => "tkObject",
        TyKind::Record(_) => "tkRecord",
        TyKind::Class(def) if structure(db, def).helper_for.is_some() => "tkHelper",
        TyKind::Class(_) => "tkClass",
        TyKind::Interface(def) if structure(db, def).is_com => "tkInterface",
        TyKind::Interface(_) => "tkInterfaceRaw",
        TyKind::ClassRef(_) => "tkClassRef",
        TyKind::Pointer(_) | TyKind::Nil => "tkPointer",
        TyKind::Procedure(def) if def.proc_kind(db) == ProcKind::Method => "tkMethod",
        TyKind::Procedure(_) => "tkProcVar",
        TyKind::Text | TyKind::File(_) => "tkFile",
        TyKind::Error | TyKind::Void | TyKind::Untyped => "tkUnknown",
    }
}

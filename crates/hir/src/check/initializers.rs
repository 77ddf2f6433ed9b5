//! The values of typed constants and initialised variables.

use super::{Checker, names::plural};
use crate::{
    ArrayTy, Def, Loc, Ty, TyKind, Value,
    body::{ExprId, ExprKind},
    codes,
    decl::structures::parse_guid,
    struct_layout, structure,
    tree::{self, ExprKind as Tree, Ident},
};

impl<'db> Checker<'db> {
    pub(super) fn initial_value(&mut self, expr: &'db tree::Expr, ty: Ty) -> ExprId {
        let (db, loc) = (self.db, expr.loc);
        let is_text = |expr: &tree::Expr| !matches!(expr.kind, Tree::List(_) | Tree::Paren(_));
        match (&expr.kind, ty.kind) {
            (Tree::List(_) | Tree::Fields(_), TyKind::Error) => self.missing(loc),
            (Tree::List(items), TyKind::Array(_) | TyKind::DynArray(_) | TyKind::JavaArray(_)) => {
                self.initial_array(items, ty, loc)
            }
            (Tree::Brackets(items), TyKind::DynArray(_)) => self.initial_array(items, ty, loc),
            (Tree::Paren(only), TyKind::Array(array))
                if array.length(db) == 1 || !array.element(db).is_char() =>
            {
                self.initial_array(std::slice::from_ref(only), ty, loc)
            }
            (Tree::Paren(only), TyKind::DynArray(_)) => {
                self.initial_array(std::slice::from_ref(only), ty, loc)
            }
            (_, TyKind::Array(array)) if array.element(db).is_char() && is_text(expr) => {
                self.initial_characters(expr, array, ty)
            }
            (Tree::Fields(fields), TyKind::Record(record)) => {
                self.initial_record(fields, record, ty, loc)
            }
            (Tree::List(items), TyKind::Record(_)) if items.is_empty() => {
                self.add(ExprKind::Zero, ty, loc)
            }
            _ => {
                let value = self.value_as(expr, ty);
                if self.is_static_value(value) { value } else { self.require_constant(value) }
            }
        }
    }

    /// Whether the linker of a native program could compute it.
    fn is_static_value(&self, value: ExprId) -> bool {
        match self.kind(value) {
            ExprKind::Const(_) | ExprKind::Zero | ExprKind::Class(_) | ExprKind::Error => true,
            // The address of a resource string.
            ExprKind::Block(_, Some(address)) => {
                self.ty(*address) == Ty::POINTER
                    && matches!(self.kind(*address), ExprKind::Convert(_))
            }
            ExprKind::Routine(target) => {
                target.routine.proc_kind(self.db) != crate::ProcKind::Nested
                    && target.receiver.is_none_or(|it| self.is_static_value(it))
            }
            ExprKind::Convert(inner) if self.ty(*inner).is_char() && self.ty(value).is_char() => {
                false
            }
            ExprKind::Convert(inner) | ExprKind::Reinterpret(inner) => self.is_static_value(*inner),
            ExprKind::AddressOf(place) => self.is_static_place(*place),
            ExprKind::Binary(_, lhs, rhs) => {
                self.is_static_value(*lhs) && self.is_static_value(*rhs)
            }
            ExprKind::ArrayOf(items)
            | ExprKind::Intrinsic(
                crate::body::Intrinsic::TypeInfo | crate::body::Intrinsic::ClassOf,
                items,
            ) => items.iter().all(|&it| self.is_static_value(it)),
            ExprKind::RecordOf(fields) => fields.iter().all(|it| self.is_static_value(it.1)),
            _ => false,
        }
    }

    fn is_static_place(&self, place: ExprId) -> bool {
        match *self.kind(place) {
            ExprKind::Global(_) => true,
            ExprKind::Deref(pointer) => self.is_static_value(pointer),
            ExprKind::Index(base, index)
                if self.const_value(index).is_none()
                    || matches!(
                        self.ty(base).kind,
                        TyKind::AnsiString(_) | TyKind::UnicodeString
                    ) =>
            {
                false
            }
            _ => self.container_of(place).is_some_and(|it| self.is_static_place(it)),
        }
    }

    fn initial_array(&mut self, items: &'db [tree::Expr], ty: Ty, loc: Loc) -> ExprId {
        let db = self.db;
        let element = ty.element(db).unwrap_or(Ty::ERROR);
        let values = items.iter().map(|item| self.initial_value(item, element)).collect();
        if let TyKind::Array(array) = ty.kind
            && array.length(db) != items.len() as u64
        {
            let loc =
                items.get(array.length(db) as usize).or(items.last()).map_or(loc, |it| it.loc);
            return self.error(
                codes::TYPE_MISMATCH,
                loc,
                format!(
                    "expected {}, found {}",
                    plural(array.length(db) as usize, "element"),
                    items.len()
                ),
            );
        }
        self.add(ExprKind::ArrayOf(values), ty, loc)
    }

    fn initial_characters(&mut self, expr: &'db tree::Expr, array: ArrayTy, ty: Ty) -> ExprId {
        let db = self.db;
        let string = if array.element(db).kind == Ty::CHAR.kind {
            Ty::ANSI_STRING
        } else {
            Ty::UNICODE_STRING
        };
        let value = self.value_as(expr, string);
        let value = self.require_constant(value);
        if self.const_length(value).is_some_and(|length| length as u64 > array.length(db)) {
            return self.error(
                codes::TYPE_MISMATCH,
                expr.loc,
                format!(
                    "this string is longer than the array's {}",
                    plural(array.length(db) as usize, "character")
                ),
            );
        }
        self.converted(value, ty)
    }

    pub(super) fn const_length(&self, text: ExprId) -> Option<usize> {
        match self.const_text(text)? {
            Value::Bytes(bytes) => Some(bytes.len()),
            Value::Wide(units) => Some(units.len()),
            _ => None,
        }
    }

    fn initial_record(
        &mut self,
        given: &'db [(Ident, tree::Expr)],
        record: Def,
        ty: Ty,
        loc: Loc,
    ) -> ExprId {
        let db = self.db;
        if self.has_virtual_methods(record)
            && matches!(self.switches.mode, pasjvm_syntax::Mode::Fpc)
        {
            return self.error(
                codes::INVALID_DECLARATION,
                loc,
                "an object with a constructor or virtual methods cannot be a constant in this mode",
            );
        }
        let mut generations: Vec<_> = record.ancestry(db).collect();
        generations.reverse();
        let fields = || generations.iter().flat_map(|&it| &struct_layout(db, it).fields);
        let mut values = Vec::new();
        let mut reached = 0;
        for (name, expr) in given {
            let Some(field) = fields().find(|it| it.field.name(db) == name.name) else {
                return self.error(
                    codes::UNKNOWN_MEMBER,
                    name.loc,
                    format!("`{}` has no field `{name}`", ty.display(db)),
                );
            };
            self.refer(name.loc, field.field);
            if field.bit_offset < reached {
                self.report(codes::INVALID_DECLARATION, name.loc, format!("`{name}` comes too late: fields are given once, in the order of their declaration"));
            }
            let is_skipped = |it: &crate::FieldLayout| {
                !it.in_variant_part
                    && (reached..field.bit_offset).contains(&it.bit_offset)
                    && it.bit_size > 0
            };
            if let Some(skipped) =
                fields().find(|it| is_skipped(it)).filter(|_| !self.switches.mode.is_delphi())
            {
                self.report(
                    codes::INVALID_DECLARATION,
                    name.loc,
                    format!(
                        "`{}` comes before `{name}`, and has no value",
                        skipped.field.spelling(db)
                    ),
                );
            }
            reached = field.bit_offset + field.bit_size;
            values.push((field.field, self.initial_value(expr, field.ty)));
        }
        self.add(ExprKind::RecordOf(values), ty, loc)
    }

    /// An interface used as a value: its GUID, or the text that names a CORBA one.
    pub(super) fn interface_identifier(&mut self, interface: Def, loc: Loc) -> ExprId {
        let structure = structure(self.db, interface);
        let text = |absent: &'static str| {
            Value::Bytes(structure.identifier.as_deref().unwrap_or(absent).as_bytes().into())
        };
        match structure.guid {
            _ if !structure.is_com => self.constant(text(""), Ty::SHORT_STRING, loc),
            _ if self.subject.kind(self.db) == crate::DefKind::Const => self.constant(
                text("{00000000-0000-0000-0000-000000000000}"),
                Ty::ANSI_STRING.branded(self.db, crate::Brand::Guid),
                loc,
            ),
            Some(bytes) => self.guid(bytes, loc),
            None => self.error(
                codes::NOT_A_VALUE,
                loc,
                format!("interface `{}` has no GUID", interface.display(self.db)),
            ),
        }
    }

    pub(super) fn guid_literal(&mut self, literal: ExprId) -> ExprId {
        let (text, loc) =
            (self.wide_text(literal).map(|it| String::from_utf16_lossy(&it)), self.loc(literal));
        match text.as_deref().and_then(parse_guid) {
            Some(bytes) => self.guid(bytes, loc),
            None => self.error(
                codes::TYPE_MISMATCH,
                loc,
                "a GUID has the form `{00000000-0000-0000-0000-000000000000}`",
            ),
        }
    }

    /// A `TGUID`, by way of its first four fields: three numbers and an array of bytes.
    fn guid(&mut self, bytes: [u8; 16], loc: Loc) -> ExprId {
        let (db, ty) = (self.db, self.system_type("TGUID"));
        let Some(record) = ty.structure() else { return self.missing(loc) };
        let values = struct_layout(db, record).fields.iter().take(4).map(|field| {
            let own = bytes
                .iter()
                .skip(field.bit_offset as usize / 8)
                .take(field.bit_size as usize / 8)
                .map(|&byte| i128::from(byte));
            let value = match field.ty.element(db) {
                Some(byte) => ExprKind::ArrayOf(
                    own.map(|it| self.constant(Value::Int(it), byte, loc)).collect(),
                ),
                None => ExprKind::Const(Value::Int(
                    own.rev().fold(0, |number, byte| number << 8 | byte),
                )),
            };
            (field.field, self.add(value, field.ty, loc))
        });
        let values = values.collect();
        self.add(ExprKind::RecordOf(values), ty, loc)
    }
}

//! What a program can ask about its own types.

use pasjvm_hir::{self as hir, Brand, Ty, TyKind, body::ExprId, code_page};

use super::Lowering;
use crate::ir::Expr;

impl Lowering<'_, '_> {
    pub(super) fn enum_name(&self, ordinal: ExprId) -> Expr {
        let db = self.db;
        let TyKind::Enum(def) = self.ty(ordinal).kind else {
            return self.unsupported("the name of a value that is not of an enumeration");
        };
        let entries = hir::enumeration(db, def).members.iter().flat_map(|&(member, value)| {
            let name = member.spelling(db);
            [value as u16, (value >> 16) as u16, name.len() as u16]
                .into_iter()
                .chain(name.bytes().map(u16::from))
        });
        self.rt("fpcEnumName", [Expr::String(entries.collect()), self.value(ordinal)])
    }

    pub(super) fn type_info(&self, ty: Ty) -> Expr {
        let db = self.db;
        let kind = hir::system_def(db, hir::type_kind(db, ty)).map(|def| hir::constant(db, def));
        let Some(kind) = kind else { return self.unsupported("`TypeInfo`") };
        let declaration = match (ty.brand(db), ty.kind) {
            (Some(Brand::Declared(def)), _) | (_, TyKind::Enum(def) | TyKind::Procedure(def)) => {
                Some(def)
            }
            _ => ty.structure(),
        };
        let file = declaration.map_or(pasjvm_db::system_unit(db), |def| def.file(db));
        let ordinal = match ty.kind {
            TyKind::Set(set) => set.element(db),
            _ => ty,
        };
        let (least, most) = ordinal.range(db).unwrap_or_default();
        let names: Vec<_> = match ordinal.kind {
            TyKind::Enum(def) => {
                let members = hir::enumeration(db, def).members.iter();
                let within = members.filter(|(_, value)| (least..=most).contains(&(*value).into()));
                within.map(|(member, _)| member.spelling(db).as_str()).collect()
            }
            _ => Vec::new(),
        };
        let text = |text: &str| self.ansi_literal(text.as_bytes(), code_page::DEFAULT);
        let args = [
            self.constant_value(kind.ty, &kind.value),
            text(&ty.display(db)),
            text(&hir::module_header(db, file).name),
            Expr::count(self.size_of(ty)),
            Expr::integer(least, true),
            Expr::integer(most, true),
            text(&names.join(",")),
        ];
        self.rt("fpcTypeInfo", args)
    }
}

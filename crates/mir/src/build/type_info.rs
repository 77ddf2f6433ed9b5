//! What a program can ask about its own types.

use pasjvm_hir::{self as hir, Brand, Def, Ty, TyKind};

use super::Builder;
use crate::ir::Expr;

impl Builder<'_> {
    pub(crate) fn enum_name(&self, ty: Ty, ordinal: Expr) -> Expr {
        let db = self.db;
        let TyKind::Enum(def) = ty.kind else {
            return self.unsupported("the name of a value that is not of an enumeration");
        };
        let entries = hir::enumeration(db, def).members.iter().flat_map(|&(member, value)| {
            let name = member.spelling(db);
            [value as u16, (value >> 16) as u16, name.len() as u16]
                .into_iter()
                .chain(name.bytes().map(u16::from))
        });
        self.rt("fpcEnumName", [Expr::String(entries.collect()), ordinal])
    }

    pub(crate) fn type_info(&self, ty: Ty) -> Expr {
        let db = self.db;
        if let (TyKind::Class(class), false) = (ty.kind, self.is_java_class(ty)) {
            return self.rt("fpcClassInfo", [self.class_reference(class)]);
        }
        let kind = hir::system_def(db, hir::type_kind(db, ty)).map(|def| hir::constant(db, def));
        let Some(kind) = kind else { return self.unsupported("`TypeInfo`") };
        let ordinal = match ty.kind {
            TyKind::Set(set) => set.element(db),
            _ => ty,
        };
        // The bounds of a real type tell `Currency` from the others.
        let is_currency = ty.kind == Ty::CURRENCY.kind;
        let (least, most) = ordinal.range(db).unwrap_or((0, is_currency.into()));
        let names: Vec<_> = match ordinal.kind {
            TyKind::Enum(def) => {
                let members = hir::enumeration(db, def).members.iter();
                let within = members.filter(|(_, value)| (least..=most).contains(&(*value).into()));
                within.map(|(member, _)| member.spelling(db).as_str()).collect()
            }
            _ => Vec::new(),
        };
        let text = |text: &str| self.ansi_text_of(text);
        let args = [
            self.constant_value(kind.ty, &kind.value),
            text(&self.type_name(ty)),
            text(self.declaring_unit(ty)),
            Expr::count(self.size_of(ty)),
            Expr::integer(least, true),
            Expr::integer(most, true),
            text(&names.join(",")),
        ];
        self.rt("fpcTypeInfo", args)
    }

    fn declaring_unit(&self, ty: Ty) -> &str {
        let db = self.db;
        let file = declaration(db, ty).map_or(pasjvm_db::system_unit(db), |def| def.file(db));
        &hir::module_header(db, file).name
    }

    /// As `ClassName` gives it: with its owners, and with the units of its type arguments.
    pub(crate) fn type_name(&self, ty: Ty) -> String {
        let db = self.db;
        let Some(def) = declaration(db, ty).filter(|def| def.is_specialised(db)) else {
            return ty.display(db);
        };
        let owner = def.owner(db).map(|owner| self.type_name(hir::declared_type(db, owner)) + ".");
        let qualified = |&arg: &Ty| format!("{}.{}", self.declaring_unit(arg), self.type_name(arg));
        let args = match def.type_args(db).iter().map(qualified).collect::<Vec<_>>().join(",") {
            none if none.is_empty() => none,
            args => format!("<{args}>"),
        };
        format!("{}{}{args}", owner.unwrap_or_default(), def.spelling(db))
    }
}

fn declaration(db: &dyn pasjvm_db::Db, ty: Ty) -> Option<Def> {
    match (ty.brand(db), ty.kind) {
        (Some(Brand::Declared(def)), _) | (_, TyKind::Enum(def) | TyKind::Procedure(def)) => {
            Some(def)
        }
        _ => ty.structure(),
    }
}

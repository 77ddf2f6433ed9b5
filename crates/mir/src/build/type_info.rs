//! What a program can ask about its own types.

use pasjvm_db::Db;
use pasjvm_hir::{self as hir, Brand, Def, ParamMode, RealKind, Ty, TyKind};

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
        self.type_info_within(ty, &[])
    }

    /// `outer` holds the types that led here, to one of which `ty` may lead back.
    fn type_info_within(&self, ty: Ty, outer: &[Ty]) -> Expr {
        let db = self.db;
        if let (TyKind::Class(class), false) = (ty.kind, self.is_java_class(ty))
            && hir::structure(db, class).helper_for.is_none()
        {
            return self.rt("fpcClassInfo", [self.class_reference(class)]);
        }
        let kind = hir::system_def(db, hir::type_kind(db, ty)).map(|def| hir::constant(db, def));
        let Some(kind) = kind else { return self.unsupported("`TypeInfo`") };
        let (least, most) = bounds(db, ty);
        let [first, second] = related(db, ty).map(|related| match related {
            Some(related) if !outer.contains(&ty) => {
                self.type_info_within(related, &[outer, &[ty]].concat())
            }
            _ => Expr::Null(self.object_type()),
        });
        let args = [
            self.constant_value(kind.ty, &kind.value),
            self.ansi_text_of(&self.type_name(ty)),
            self.ansi_text_of(self.declaring_unit(ty)),
            Expr::count(self.size_of(ty)),
            Expr::integer(least, true),
            Expr::integer(most, true),
            self.ansi_text_of(&words(db, ty).join(",")),
            first,
            second,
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

/// `Least` and `Most` of System's `TFpcTypeInfo`, which says what they mean for each kind.
fn bounds(db: &dyn Db, ty: Ty) -> (i128, i128) {
    match ty.kind {
        TyKind::Set(set) => bounds(db, set.element(db)),
        TyKind::Array(array) => (array.low(db).into(), array.high(db).into()),
        TyKind::Real(kind) => (0, (kind == RealKind::Currency).into()),
        TyKind::AnsiString(page) => (0, page.into()),
        TyKind::Record(def) => (0, hir::struct_layout(db, def).fields.len() as i128),
        _ => ty.range(db).unwrap_or_default(),
    }
}

/// `Words` of System's `TFpcTypeInfo`.
fn words(db: &dyn Db, ty: Ty) -> Vec<String> {
    match ty.kind {
        TyKind::Enum(def) => {
            let (least, most) = bounds(db, ty);
            let members = hir::enumeration(db, def).members.iter();
            let within = members.filter(|(_, value)| (least..=most).contains(&(*value).into()));
            within.map(|(member, _)| member.spelling(db).to_string()).collect()
        }
        TyKind::Interface(def) => {
            hir::structure(db, def).guid.iter().flatten().map(u8::to_string).collect()
        }
        TyKind::Procedure(def) => {
            hir::signature(db, def).params.iter().flat_map(|it| param_words(db, it)).collect()
        }
        _ => Vec::new(),
    }
}

fn param_words(db: &dyn Db, param: &hir::Param) -> [String; 4] {
    let mode = match param.mode {
        ParamMode::Value => "",
        ParamMode::Const => "const",
        ParamMode::Var => "var",
        ParamMode::Out => "out",
        ParamMode::ConstRef => "constref",
    };
    let (form, named) = match param.ty.kind {
        TyKind::OpenArray(element) => ("array", element.ty(db)),
        TyKind::Class(_) | TyKind::Interface(_) => ("address", param.ty),
        _ => ("", param.ty),
    };
    let type_name = if named == Ty::UNTYPED { "$formal".into() } else { named.display(db) };
    [mode.into(), form.into(), param.name.to_string(), type_name.replace(',', ";")]
}

/// `Related` and `Second` of System's `TFpcTypeInfo`.
fn related(db: &dyn Db, ty: Ty) -> [Option<Ty>; 2] {
    let parent = |def| Some(hir::declared_type(db, hir::structure(db, def).parent?));
    match ty.kind {
        TyKind::Enum(def) => [Some(hir::declared_type(db, def)).filter(|&it| it != ty), None],
        TyKind::Set(set) => [Some(set.element(db)), None],
        TyKind::Array(array) => [Some(array.element(db)), Some(array.index(db))],
        TyKind::DynArray(element) => [Some(element.ty(db)), None],
        TyKind::Pointer(_) => [ty.pointee(db).filter(|&it| it != Ty::UNTYPED), None],
        TyKind::ClassRef(class) => [Some(hir::declared_type(db, class)), None],
        TyKind::Interface(def) => [parent(def), None],
        TyKind::Class(def) => match hir::structure(db, def).helper_for {
            Some(extended) => [Some(extended), parent(def)],
            None => [None; 2],
        },
        TyKind::Procedure(def) => {
            [Some(hir::signature(db, def).result).filter(|&it| it != Ty::VOID), None]
        }
        _ => [None; 2],
    }
}

fn declaration(db: &dyn Db, ty: Ty) -> Option<Def> {
    match (ty.brand(db), ty.kind) {
        (Some(Brand::Declared(def)), _) | (_, TyKind::Enum(def) | TyKind::Procedure(def)) => {
            Some(def)
        }
        _ => ty.structure(),
    }
}

//! Type declarations.

use pasjvm_db::Db;

use crate::{
    Brand, Def, IntKind, StructKind, Ty, TyKind, Value, check::Checker, codes, constant,
    problem::Checked, tree::TypeDef,
};

/// The type that a type declaration declares.
pub fn declared_type(db: &dyn Db, def: Def) -> Ty {
    // A nominal type is known without looking inside, so its parts may refer to it.
    match def.decl(db).type_def() {
        Some(TypeDef::Enum { .. }) => TyKind::Enum(def).into(),
        Some(TypeDef::Procedure { .. }) => TyKind::Procedure(def).into(),
        Some(TypeDef::Struct(decl))
            if decl.is_formal()
                && let actual = crate::java::actual_class(db, def)
                && actual != def =>
        {
            declared_type(db, actual)
        }
        Some(TypeDef::Struct(decl)) => match decl.kind {
            StructKind::Record | StructKind::Object => TyKind::Record(def).into(),
            StructKind::Interface => TyKind::Interface(def).into(),
            _ => TyKind::Class(def).into(),
        },
        Some(TypeDef::Alias(_) | TypeDef::Distinct { .. }) => checked_alias(db, def).value,
        Some(TypeDef::Forward(_)) | None => Ty::ERROR,
    }
}

#[salsa::tracked(cycle_result = |db, _, def| Checked::circular(db, def, Ty::ERROR))]
pub(crate) fn checked_alias(db: &dyn Db, def: Def) -> Checked<Ty> {
    Checker::declaration(db, def, |checker| match def.decl(db).type_def() {
        // Delphi tells apart dynamic arrays that are declared apart.
        Some(TypeDef::Alias(ty))
            if matches!(ty.kind, crate::tree::TypeRefKind::DynArray(_))
                && checker.switches.mode.is_delphi()
                && !def.file(db).is_rtl(db)
                && def.type_args(db).is_empty() =>
        {
            checker.resolve_type(ty).branded(db, Brand::Declared(def))
        }
        Some(TypeDef::Alias(ty)) => checker.resolve_type(ty),
        Some(TypeDef::Distinct { base, code_page }) => {
            let mut ty = checker.resolve_type(base);
            if let Some(page) = code_page {
                match (checker.constant_integer(page).map(u16::try_from), ty.kind) {
                    (Some(Ok(page)), TyKind::AnsiString(_)) => ty = TyKind::AnsiString(page).into(),
                    (None, _) => {}
                    _ => checker.report(
                        codes::INVALID_TYPE,
                        page.loc,
                        "only `AnsiString` takes a code page, from 0 to 65535",
                    ),
                }
            }
            if ty.is_error() { ty } else { ty.branded(db, Brand::Declared(def)) }
        }
        _ => Ty::ERROR,
    })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Enumeration {
    pub members: Vec<(Def, i64)>,
    pub low: i64,
    pub high: i64,
    pub storage: IntKind,
}

impl Enumeration {
    /// Whether some ordinal between the bounds has no name.
    pub fn has_gaps(&self) -> bool {
        !self.members.iter().map(|member| member.1).eq(self.low..=self.high)
    }
}

const UNKNOWN: Enumeration = Enumeration {
    members: Vec::new(),
    low: i32::MIN as i64,
    high: i32::MAX as i64,
    storage: IntKind::I32,
};

#[salsa::tracked(cycle_result = |_, _, _| UNKNOWN)]
pub fn enumeration(db: &dyn Db, def: Def) -> Enumeration {
    let decl = def.decl(db);
    let Some(&TypeDef::Enum { count }) = decl.type_def() else { return UNKNOWN };
    let member = |index| {
        let member = Def::new(db, def.generic(db).scope(db), def.generic(db).index(db) + index);
        let Value::Int(value) = constant(db, member).value else { return (member, 0) };
        (member, value as i64)
    };
    let members: Vec<_> = (1..=count).map(member).collect();
    let values = || members.iter().map(|member| member.1);
    let (low, high) = (values().min().unwrap_or(0), values().max().unwrap_or(0));
    let bytes =
        IntKind::for_range(low.into(), high.into()).bytes().max(decl.switches.pack_enum.into());
    Enumeration { members, low, high, storage: IntKind::with_size(bytes, low < 0) }
}

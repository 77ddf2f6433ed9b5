//! Variables, fields and typed constants.

use pasjvm_db::Db;
use smol_str::SmolStr;

use crate::{
    Container, Def, StructKind, Ty, TyKind,
    check::Checker,
    codes,
    problem::Checked,
    tree::{DeclKind, VarKind},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    /// A global, a class variable, or a typed constant wherever it is declared.
    Static,
    Thread,
    Field,
    Local,
    /// Declared `absolute`: it has no storage, and bodies use its target instead.
    Overlay,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    pub ty: Ty,
    pub storage: Storage,
    pub has_initializer: bool,
    pub is_final: bool,
    /// `external name`.
    pub external_name: Option<SmolStr>,
}

const UNKNOWN: Variable = Variable {
    ty: Ty::ERROR,
    storage: Storage::Static,
    has_initializer: false,
    is_final: false,
    external_name: None,
};

pub fn variable(db: &dyn Db, def: Def) -> &Variable {
    &checked_variable(db, def).value
}

#[salsa::tracked(cycle_result = |db, _, def| Checked::circular(db, def, UNKNOWN))]
pub(crate) fn checked_variable(db: &dyn Db, def: Def) -> Checked<Variable> {
    Checker::declaration(db, def, |checker| {
        let DeclKind::Var(decl) = &def.decl(db).kind else { return UNKNOWN };
        let storage = match (decl.kind, def.container(db)) {
            _ if decl.absolute.is_some() => Storage::Overlay,
            (VarKind::Thread, _) => Storage::Thread,
            (VarKind::Plain, Container::Type(_)) => Storage::Field,
            (VarKind::Plain, Container::Routine(_)) => Storage::Local,
            _ => Storage::Static,
        };
        let mut ty = checker.resolve_storable_type(&decl.ty);
        // A record is incomplete until its end, so nothing inside it can have its size.
        let held = std::iter::successors(Some(ty), |it| {
            it.element(db).filter(|_| matches!(it.kind, TyKind::Array(_)))
        })
        .last();
        if let Some(TyKind::Record(record)) = held.map(|it| it.kind)
            && (storage == Storage::Field || decl.kind == VarKind::TypedConst)
            && std::iter::successors(def.owner(db), |it| {
                it.owner(db).filter(|_| it.struct_kind(db) != Some(StructKind::Class))
            })
            .any(|it| it == record)
        {
            checker.report(
                codes::CIRCULAR_DECLARATION,
                decl.ty.loc,
                format!("`{}` is not completely declared yet", record.display(db)),
            );
            ty = Ty::ERROR;
        }
        Variable {
            ty,
            storage,
            has_initializer: decl.init.is_some(),
            is_final: decl.is_final,
            external_name: decl
                .external
                .as_ref()
                .and_then(|it| checker.constant_text(it.name.as_ref()?)),
        }
    })
}

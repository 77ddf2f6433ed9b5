//! True constants and the members of enumerations.

use pasjvm_db::Db;

use crate::{Def, Ty, TyKind, Value, check::Checker, problem::Checked, tree::DeclKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Constant {
    pub ty: Ty,
    pub value: Value,
}

impl Constant {
    pub(crate) const ERROR: Constant = Constant { ty: Ty::ERROR, value: Value::Nil };
}

/// Of a true constant or a member of an enumeration.
pub fn constant(db: &dyn Db, def: Def) -> &Constant {
    &checked_constant(db, def).value
}

#[salsa::tracked(cycle_result = |db, _, def| Checked::circular(db, def, Constant::ERROR))]
pub(crate) fn checked_constant(db: &dyn Db, def: Def) -> Checked<Constant> {
    let (scope, index) = (def.scope(db), def.index(db));
    match &def.decl(db).kind {
        DeclKind::Const { value, is_resource } => Checker::declaration(db, def, |checker| {
            checker.constant_of(value, is_resource.then_some(Ty::ANSI_STRING))
        }),
        DeclKind::EnumMember { owner, value } => {
            let ty = TyKind::Enum(Def::new(db, scope, *owner)).into();
            let Some(value) = value else {
                let ordinal = implied_ordinal(db, def, *owner, index);
                return Checked {
                    value: Constant { ty, value: Value::Int(ordinal) },
                    notes: Default::default(),
                };
            };
            Checker::declaration(db, def, |checker| Constant {
                ty,
                value: Value::Int(checker.enum_ordinal(value, ty)),
            })
        }
        _ => Checked { value: Constant::ERROR, notes: Default::default() },
    }
}

/// Counts on from the last member that has a value of its own, or from one not far back.
fn implied_ordinal(db: &dyn Db, member: Def, owner: u32, index: u32) -> i128 {
    const STRIDE: usize = 256;
    let scope = member.scope(db);
    let earlier = &scope.decls(db)[owner as usize + 1..index as usize];
    let is_base = |&at: &usize| {
        at % STRIDE == STRIDE - 1
            || matches!(earlier[at].kind, DeclKind::EnumMember { value: Some(_), .. })
    };
    let Some(valued) = (0..earlier.len()).rfind(is_base) else { return earlier.len() as i128 };
    match constant(db, Def::new(db, scope, owner + 1 + valued as u32)).value {
        Value::Int(base) => base + (earlier.len() - valued) as i128,
        _ => 0,
    }
}

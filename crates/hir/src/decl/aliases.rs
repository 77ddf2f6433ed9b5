//! Routines that stand for another by its linker name: `external name 'x'` and `alias: 'x'`.

use pasjvm_db::Db;

use crate::{
    Def, check::Checker, decl::declaration_of, routine, scope::Scope, signature, source::Part,
};

/// The routine of the same unit that an `external name` declaration imports.
#[salsa::tracked(returns(copy))]
pub(crate) fn linked_routine(db: &dyn Db, import: Def) -> Option<Def> {
    import.routine_decl(db)?.external.as_ref().filter(|it| it.library.is_none())?;
    let wanted =
        routine(db, import).external_name.as_ref().filter(|_| import.owner(db).is_none())?;
    let (exported, _) =
        Scope::part(db, import.file(db), Part::Implementation).defs(db).find(|&(def, decl)| {
            let name = decl
                .routine()
                .filter(|it| it.owner.is_empty() && it.generics.is_empty())
                .and_then(|it| it.public_name.as_ref());
            name.is_some_and(|name| {
                Checker::declaration(db, def, |it| it.constant_text(name)).value.as_ref()
                    == Some(wanted)
            })
        })?;
    let target = declaration_of(db, exported).unwrap_or(exported);
    signature(db, target)
        .agrees(signature(db, import), |a, b| a.is_equivalent(db, b))
        .then_some(target)
}

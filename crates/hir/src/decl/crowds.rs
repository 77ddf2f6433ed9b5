//! Names with very many overloads, which are indexed so that none is compared with all the others.

use pasjvm_db::Db;
use rustc_hash::FxHashMap;

use super::bodies::{implementation_header, named, possible_implementations, with_placeholders};
use crate::{Def, Name, Signature, Ty, declaration_of, resolve::Defs, scope::Scope, signature};

/// Up to this many declarations of one name, a scan is quicker than an index.
pub(crate) const CROWD: usize = 64;

pub(crate) fn is_crowded(db: &dyn Db, scope: Scope, name: Name) -> bool {
    scope.listing(db).named(name).nth(CROWD).is_some()
}

fn routines(db: &dyn Db, scope: Scope, name: Name) -> impl Iterator<Item = Def> {
    named(db, scope, name).filter(|def| def.routine_decl(db).is_some())
}

fn parameter_types(signature: &Signature) -> Vec<Ty> {
    signature.params.iter().map(|param| param.ty).collect()
}

/// The routines that take arguments of exactly these types.
pub(crate) fn taking<'db>(db: &'db dyn Db, scope: Scope, name: Name, types: &[Ty]) -> &'db [Def] {
    by_arguments(db, scope, name).get(types).map_or(&[], |defs| defs)
}

#[salsa::tracked(cycle_result = |_, _, _, _| FxHashMap::default())]
fn by_arguments(db: &dyn Db, scope: Scope, name: Name) -> FxHashMap<Vec<Ty>, Defs> {
    let mut index = FxHashMap::<_, Defs>::default();
    for def in routines(db, scope, name) {
        let signature = signature(db, with_placeholders(db, def));
        let types = parameter_types(signature);
        for count in signature.required()..=types.len() {
            index.entry(types[..count].to_vec()).or_default().push(def);
        }
    }
    index
}

/// The declarations that `routine` may clash with: the first of its name, and its like.
pub(crate) fn rivals(db: &dyn Db, scope: Scope, routine: Def) -> Defs {
    let name = routine.name(db);
    let types = parameter_types(signature(db, with_placeholders(db, routine)));
    named(db, scope, name).take(1).chain(taking(db, scope, name, &types).iter().copied()).collect()
}

/// The routines without code that `implementation` may be the body of.
pub(super) fn awaiting(db: &dyn Db, scope: Scope, implementation: Def) -> Defs {
    let name = implementation.name(db);
    let all = without_code(db, scope, name);
    let Some(&first) = all.first() else { return Defs::new() };
    let types = parameter_types(&implementation_header(db, first, implementation).value);
    let alike: Defs =
        taking(db, scope, name, &types).iter().copied().filter(|&it| lacks_code(db, it)).collect();
    if alike.is_empty() { Defs::from_slice(all) } else { alike }
}

fn lacks_code(db: &dyn Db, routine: Def) -> bool {
    routine.routine_decl(db).is_some_and(|decl| !decl.is_definition())
}

#[salsa::tracked(returns(deref))]
fn without_code(db: &dyn Db, scope: Scope, name: Name) -> Vec<Def> {
    routines(db, scope, name).filter(|&def| lacks_code(db, def)).collect()
}

/// The body of each routine that is declared apart from it.
#[salsa::tracked(cycle_result = |_, _, _, _| FxHashMap::default())]
pub(super) fn bodies(db: &dyn Db, scope: Scope, name: Name) -> FxHashMap<Def, Def> {
    let all = routines(db, scope, name).take(1).flat_map(|it| possible_implementations(db, it));
    let mut bodies = FxHashMap::default();
    for (routine, body) in all.filter_map(|body| Some((declaration_of(db, body)?, body))) {
        bodies.entry(routine).or_insert(body);
    }
    bodies
}

/// The routines that the name stands for, in order.
#[salsa::tracked(returns(deref), cycle_result = |_, _, _, _, _| Vec::new())]
pub(crate) fn callable(db: &dyn Db, scope: Scope, name: Name, arity: usize) -> Vec<Def> {
    let fits = |def: &Def| def.decl(db).generics().len() == arity;
    routines(db, scope, name).filter(fits).filter(|&it| it.decl(db).is_callable(db, it)).collect()
}

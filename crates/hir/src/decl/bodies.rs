//! Which body belongs to which declaration.
//!
//! Headers are compared in a generic's template, so all its specialisations agree on the answer.

use pasjvm_db::{Db, File};
use pasjvm_syntax::ModeSwitches;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::crowds::{self, is_crowded};
use crate::{
    Def, Directives, Name, Signature, Ty,
    check::Checker,
    problem::Checked,
    resolve::{Defs, Resolver},
    scope::{Scope, ScopeKind},
    signature,
    source::Part,
    tree::{OwnerSegment, RoutineDecl},
};

/// The declaration that holds a routine's code: itself, or a later one.
#[salsa::tracked(returns(copy), cycle_result = |_, _, _| None)]
pub fn implementation_of(db: &dyn Db, routine: Def) -> Option<Def> {
    if routine.routine_decl(db)?.is_definition() {
        return Some(routine.generic(db));
    }
    let template = routine.template(db).generic(db);
    // A nested routine's body lies in the very specialisation of its parent.
    let is_local = matches!(routine.scope(db).kind(db), ScopeKind::Locals(_));
    let wanted = if is_local { routine } else { template };
    let (scope, name) = (wanted.scope(db), wanted.name(db));
    if is_crowded(db, scope, name) {
        return crowds::bodies(db, scope, name).get(&wanted).copied();
    }
    possible_implementations(db, wanted)
        .into_iter()
        .find(|&it| declaration_of(db, it) == Some(wanted))
}

/// The earlier declaration that a routine with code completes.
#[salsa::tracked(returns(copy), cycle_result = |_, _, _| None)]
pub fn declaration_of(db: &dyn Db, implementation: Def) -> Option<Def> {
    let decl = implementation.routine_decl(db)?;
    let candidates = possible_declarations(db, implementation);
    let matching = |same: fn(Ty, &dyn Db, Ty) -> bool| {
        candidates.iter().copied().find(|&candidate| {
            let own = &implementation_header(db, candidate, implementation).value;
            let declared = signature(db, with_placeholders(db, candidate));
            let is_operator = matches!(decl.kind, crate::RoutineKind::Operator(_));
            declared.params_agree(own, |a, b| same(a, db, b))
                && (!is_operator || same(declared.result, db, own.result))
        })
    };
    matching(Ty::is_identical).or_else(|| match candidates[..] {
        [only] if omits_header(db, implementation, only) => Some(only),
        [only]
            if !is_marked_overload(db, only) && !decl.directives.contains(Directives::OVERLOAD) =>
        {
            // An overload that differs in brand alone may have a body of its own.
            let is_alone = possible_implementations(db, only).len() == 1;
            matching(Ty::is_equivalent).filter(|_| is_alone)
        }
        _ => None,
    })
}

fn is_marked_overload(db: &dyn Db, routine: Def) -> bool {
    routine.routine_decl(db).is_some_and(|decl| decl.directives.contains(Directives::OVERLOAD))
}

/// Borland's dialects let a body leave out the parameters and the result.
pub(crate) fn omits_header(db: &dyn Db, implementation: Def, declaration: Def) -> bool {
    let decl = implementation.decl(db);
    decl.routine().is_some_and(|it| it.header.params.is_empty())
        && !decl.switches.allows(ModeSwitches::REPEAT_FORWARD)
        && !(is_marked_overload(db, declaration) && is_marked_overload(db, implementation))
}

pub(super) fn with_placeholders(db: &dyn Db, def: Def) -> Def {
    if def.is_generic(db) { def.template(db) } else { def }
}

/// The header of `implementation`, read as that of a body of `declaration`.
#[salsa::tracked]
pub(crate) fn implementation_header(
    db: &dyn Db,
    declaration: Def,
    implementation: Def,
) -> Checked<Signature> {
    let resolver =
        Resolver::at_implementation(db, with_placeholders(db, declaration), implementation);
    Checker::run(db, implementation, resolver, |checker| match implementation.routine_decl(db) {
        Some(decl) => checker.resolve_header(&decl.header),
        None => Signature { params: Vec::new(), result: Ty::ERROR },
    })
}

/// The declarations without code that have the name and the kind of `implementation`.
pub(crate) fn possible_declarations(db: &dyn Db, implementation: Def) -> Defs {
    let Some(decl) = implementation.routine_decl(db) else { return Defs::new() };
    let (name, scope) = (implementation.name(db), implementation.scope(db));
    let namesakes = |scope| match is_crowded(db, scope, name) {
        true => crowds::awaiting(db, scope, implementation),
        false => named(db, scope, name).collect(),
    };
    let candidates = match decl.owner.as_slice() {
        [] => preceding(db, scope, implementation.index(db), namesakes),
        path => method_owner(db, scope, path)
            .map_or_else(Defs::new, |it| namesakes(Scope::members(db, it))),
    };
    let awaits_code = |it: &RoutineDecl| {
        !it.is_definition()
            && it.generics.len() == decl.generics.len()
            && is_class_structor(it) == is_class_structor(decl)
    };
    candidates.into_iter().filter(|it| it.routine_decl(db).is_some_and(awaits_code)).collect()
}

/// A class constructor may share its name with an ordinary one.
pub(crate) fn is_class_structor(decl: &RoutineDecl) -> bool {
    use crate::RoutineKind::{Constructor, Destructor};
    matches!(decl.kind, Constructor | Destructor) && decl.directives.contains(Directives::CLASS)
}

pub(crate) fn named(db: &dyn Db, scope: Scope, name: Name) -> impl Iterator<Item = Def> {
    scope.listing(db).defs_named(db, name)
}

/// What `find` gives in a scope before `limit`; for an implementation section, in the interface too.
pub(crate) fn preceding(
    db: &dyn Db,
    scope: Scope,
    limit: u32,
    find: impl Fn(Scope) -> Defs,
) -> Defs {
    let mut defs = Defs::new();
    if let ScopeKind::Section(section) = scope.kind(db)
        && section.part(db) == Part::Implementation
    {
        defs = find(Scope::part(db, section.file(db), Part::Interface));
    }
    defs.extend(find(scope).into_iter().take_while(|def| def.index(db) < limit));
    defs
}

/// The type that `TOuter.TInner.` names, as a template.
pub(crate) fn method_owner(db: &dyn Db, scope: Scope, path: &[OwnerSegment]) -> Option<Def> {
    let mut owner: Option<Def> = None;
    for segment in path {
        let namesakes = |scope| named(db, scope, segment.name.name).collect();
        let candidates = match owner {
            Some(outer) => namesakes(Scope::members(db, outer)),
            None => preceding(db, scope, u32::MAX, namesakes),
        };
        // Only Delphi's dialect repeats the type parameters.
        let fits = |def: &Def| {
            let decl = def.decl(db);
            def.struct_decl(db).is_some()
                && (decl.generics().len() == segment.generics.len()
                    || !decl.switches.mode.is_delphi())
        };
        owner = Some(with_placeholders(db, candidates.into_iter().find(fits)?));
    }
    owner
}

/// The declarations with code that have the name of `routine`.
pub(crate) fn possible_implementations(db: &dyn Db, routine: Def) -> Defs {
    let (name, file) = (routine.name(db), routine.file(db));
    let section = || Scope::part(db, file, Part::Implementation);
    if let Some(owner) = routine.owner(db) {
        let indices = method_bodies(db, file).get(&(owner.name(db), name));
        return indices
            .into_iter()
            .flatten()
            .map(|&index| Def::new(db, section(), index))
            .collect();
    }
    let scope = if matches!(routine.scope(db).kind(db), ScopeKind::Locals(_)) {
        routine.scope(db)
    } else {
        section()
    };
    named(db, scope, name)
        .filter(|it| it.routine_decl(db).is_some_and(RoutineDecl::is_definition))
        .collect()
}

/// The implementations of methods, by the names of their innermost owner and their own.
#[salsa::tracked]
fn method_bodies(db: &dyn Db, file: File) -> FxHashMap<(Name, Name), SmallVec<[u32; 2]>> {
    let mut bodies = FxHashMap::<_, SmallVec<_>>::default();
    for (index, decl) in (0..).zip(Scope::part(db, file, Part::Implementation).decls(db)) {
        if let Some(owner) = decl.routine().and_then(|routine| routine.owner.last()) {
            bodies.entry((owner.name.name, decl.name.name)).or_default().push(index);
        }
    }
    bodies
}

//! Which types and members of the workspace descend from, override or implement which.

use pasjvm_db::{Db, par_map};
use pasjvm_hir::{
    Def, DefKind,
    editor::{member_links, structured_types},
    structure,
};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::workspace::modules;

/// Applies `find` to each type of the workspace, and of the unit that declares `def`.
fn in_all_types<T: Send>(
    db: &dyn Db,
    def: Def,
    find: impl Fn(&dyn Db, Def) -> Vec<T> + Send + Sync,
) -> Vec<T> {
    let mut units = modules(db);
    units.extend(Some(def.file(db)).filter(|unit| !units.contains(unit)));
    let found = par_map(db, &units, |db, &unit| {
        structured_types(db, unit).iter().flat_map(|&it| find(db, it)).collect::<Vec<_>>()
    });
    found.into_iter().flatten().collect()
}

/// The types that descend from a type or implement it, directly or not.
pub(crate) fn descendants(db: &dyn Db, ancestor: Def) -> Vec<Def> {
    in_all_types(db, ancestor, |db, def| {
        let is_below = supertypes(db, def)[1..].iter().any(|it| it.template(db) == ancestor);
        Vec::from_iter(is_below.then_some(def))
    })
}

fn supertypes(db: &dyn Db, def: Def) -> Vec<Def> {
    closure(def, |def| {
        let structure = structure(db, def);
        structure.parent.iter().chain(&structure.interfaces).copied().collect()
    })
}

/// Each member with the one that it answers for. Empty unless `member` can be one of them.
fn links(db: &dyn Db, member: Def) -> Vec<(Def, Def)> {
    let is_linkable = matches!(member.kind(db), DefKind::Routine | DefKind::Property);
    if !is_linkable || member.owner(db).is_none() {
        return Vec::new();
    }
    let name = member.name(db);
    in_all_types(db, member, |db, def| member_links(db, def, name))
}

/// A method, and all that override or implement it, directly or not.
pub(crate) fn overriders(db: &dyn Db, method: Def) -> Vec<Def> {
    let below = adjacency(links(db, method).into_iter().map(|(member, base)| (base, member)));
    closure(method, |def| below.get(&def).cloned().unwrap_or_default())
}

/// The members that must share their name with `member`, itself first.
pub(crate) fn family(db: &dyn Db, member: Def) -> Vec<Def> {
    let name = member.name(db);
    let links = links(db, member).into_iter();
    let links = links.filter(|(a, b)| a.name(db) == name && b.name(db) == name);
    let linked = adjacency(links.flat_map(|(a, b)| [(a, b), (b, a)]));
    closure(member, |def| linked.get(&def).cloned().unwrap_or_default())
}

fn adjacency(edges: impl Iterator<Item = (Def, Def)>) -> FxHashMap<Def, Vec<Def>> {
    let mut map = FxHashMap::<_, Vec<_>>::default();
    edges.for_each(|(from, to)| map.entry(from).or_default().push(to));
    map
}

/// `start`, then all that `next` leads to.
fn closure(start: Def, next: impl Fn(Def) -> Vec<Def>) -> Vec<Def> {
    let (mut reached, mut seen, mut done) = (vec![start], FxHashSet::from_iter([start]), 0);
    while let Some(&def) = reached.get(done) {
        reached.extend(next(def).into_iter().filter(|&it| seen.insert(it)));
        done += 1;
    }
    reached
}

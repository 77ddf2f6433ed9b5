//! Who calls a routine, and whom it calls. Taking a routine's address counts as a call.

use pasjvm_db::{Db, File, TextSize};
use pasjvm_hir::{
    self as hir, Container, Def, DefKind,
    editor::{Entity, Place, Semantics},
};
use pasjvm_syntax::{SyntaxKind, SyntaxToken};
use rustc_hash::FxHashMap;

use crate::{
    NameKind,
    declaration::Declaration,
    document::{Document, FileRange},
    outline::Item,
    references::{Search, is_assigned},
};

/// The calls between one routine and another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calls {
    /// The other routine.
    pub routine: Item,
    /// In the body of the caller.
    pub sites: Vec<FileRange>,
}

/// The routine that is named at `offset`, or the main block whose first keyword is there.
pub fn callable(db: &dyn Db, file: File, offset: TextSize) -> Option<Item> {
    item(db, routine_at(&Document::new(db, file), offset)?)
}

pub fn incoming_calls(db: &dyn Db, file: File, offset: TextSize) -> Vec<Calls> {
    let is_routine = |it: &Search| as_routine(db, it.entities[0]).is_some();
    let Some(search) = Search::at(&Document::new(db, file), offset).filter(is_routine) else {
        return Vec::new();
    };
    let search = search.widened(db);
    let mut calls = search.run(db, |document, token, found| {
        found.filter(|it| !it.is_declaration && !is_assigned(token))?;
        Some((
            caller(document.db, &document.semantics, token)?,
            document.locate(token.text_range()),
        ))
    });
    // A bare `inherited` does not spell the name.
    for routine in search.entities.iter().filter_map(|it| it.def()) {
        let inherited = calls_of(db, routine, |kind| kind == SyntaxKind::InheritedKw).into_iter();
        calls.extend(inherited.map(|(_, site)| (routine, site)));
    }
    grouped(db, calls)
}

pub fn outgoing_calls(db: &dyn Db, file: File, offset: TextSize) -> Vec<Calls> {
    let Some(routine) = routine_at(&Document::new(db, file), offset) else { return Vec::new() };
    let is_name = |kind| matches!(kind, SyntaxKind::Ident | SyntaxKind::InheritedKw);
    grouped(db, calls_of(db, routine, is_name))
}

fn calls_of(db: &dyn Db, routine: Def, is_name: fn(SyntaxKind) -> bool) -> Vec<(Def, FileRange)> {
    let Some((_, extent)) = extent(db, routine) else { return Vec::new() };
    let document = Document::within(db, extent.unit, extent.unit);
    let call = |token: &SyntaxToken| {
        let found = document.semantics.resolve(token).filter(|it| !it.is_declaration)?;
        let is_own = !is_assigned(token) && caller(db, &document.semantics, token) == Some(routine);
        Some((
            as_routine(db, found.entity).filter(|_| is_own)?,
            document.locate(token.text_range()),
        ))
    };
    document.tokens(extent.range, |kind, _| is_name(kind)).iter().filter_map(call).collect()
}

fn routine_at(document: &Document<'_>, offset: TextSize) -> Option<Def> {
    use SyntaxKind::{BeginKw, FinalizationKw, InitializationKw};
    match document.name_at(offset) {
        Some((_, occurrence)) => as_routine(document.db, occurrence.entity),
        None => {
            let opens =
                |it: &SyntaxToken| matches!(it.kind(), BeginKw | InitializationKw | FinalizationKw);
            caller(document.db, &document.semantics, &document.tokens_at(offset).find(opens)?)
        }
    }
}

fn as_routine(db: &dyn Db, entity: Entity) -> Option<Def> {
    entity.canonical(db).def().filter(|def| def.kind(db) == DefKind::Routine)
}

/// The calls of an anonymous function count as those of the routine around it.
fn caller(db: &dyn Db, semantics: &Semantics<'_>, token: &SyntaxToken) -> Option<Def> {
    let mut routine = semantics.enclosing_routine(token)?;
    while let Container::Routine(outer) = routine.container(db)
        && routine.spelling(db).starts_with('$')
    {
        routine = outer;
    }
    Some(routine.template(db))
}

/// The name and the whole of a routine's body, or failing that of its declaration.
fn extent(db: &dyn Db, routine: Def) -> Option<(Place, Place)> {
    let name = Place::of(db, routine.implementation_site(db).unwrap_or_else(|| routine.site(db)));
    let declaration = Declaration::at(db, name)?;
    let at = |range| Place { range, ..name };
    Some((at(declaration.name.text_range()), at(declaration.node.text_range())))
}

fn item(db: &dyn Db, routine: Def) -> Option<Item> {
    let (name, whole) = extent(db, routine)?;
    let (place, unit) = (FileRange::of(db, name), &hir::module_header(db, name.unit).name);
    let extent = Document::within(db, name.unit, place.file).clip(whole.range);
    let name = match routine.spelling(db).strip_prefix('$') {
        Some("main") => unit.to_string(),
        Some(section) => section.to_owned(),
        None => routine.display(db),
    };
    Some(Item {
        name,
        kind: NameKind::of(db, Entity::Def(routine)),
        container: unit.to_string(),
        place,
        extent: extent.unwrap_or(place.range).cover(place.range),
    })
}

fn grouped(db: &dyn Db, calls: Vec<(Def, FileRange)>) -> Vec<Calls> {
    let (mut groups, mut positions) = (Vec::new(), FxHashMap::default());
    for (routine, site) in calls {
        let position = *positions.entry(routine).or_insert(groups.len());
        if position == groups.len() {
            groups.push((routine, Vec::new()));
        }
        groups[position].1.push(site);
    }
    let calls = |(routine, sites)| Some(Calls { routine: item(db, routine)?, sites });
    groups.into_iter().filter_map(calls).collect()
}

//! Suggestions for names that are not found.

use super::Resolver;
use crate::{
    Def,
    builtin::{Builtin, TYPES},
    modules::imports,
    scope::{Scope, ScopeKind},
    source::Part,
    tree::Decl,
};

/// Bounds what one unknown name costs, however many names are in scope.
const MAX_CANDIDATES: usize = 4000;

impl<'db> Resolver<'db> {
    /// The spellings of what is in scope, the nearest first.
    pub(crate) fn spellings(&self) -> impl Iterator<Item = &'db str> + '_ {
        let db = self.db;
        let own = self.ribs.iter().flat_map(move |rib| {
            let declared = rib.listing.decls.iter().take(rib.limit as usize).map(spelling);
            let (routine, owner) = match *rib.kind {
                ScopeKind::Locals(routine) => (routine.routine_decl(db), None),
                ScopeKind::Members(owner) => (None, Some(owner)),
                _ => (None, None),
            };
            let params = routine
                .into_iter()
                .flat_map(|it| &it.header.params)
                .map(|it| it.name.text.as_str());
            declared.chain(params).chain(owner.into_iter().flat_map(|it| self.member_spellings(it)))
        });
        let units = imports(db, self.section).iter().rev().filter_map(|import| import.file);
        let imported = units
            .flat_map(move |unit| Scope::part(db, unit, Part::Interface).decls(db))
            .map(spelling);
        let builtin =
            Builtin::ALL.iter().map(|it| it.spelling()).chain(TYPES.iter().map(|it| it.0));
        own.chain(builtin).chain(imported)
    }

    /// The Java classes in scope whose names start as this one does.
    pub(crate) fn java_spellings(&self, like: &str) -> Vec<smol_str::SmolStr> {
        let prefix: String = like.chars().take(3).map(|it| it.to_ascii_lowercase()).collect();
        let packages = imports(self.db, self.section).iter().filter_map(|import| import.package);
        packages.flat_map(|package| package.class_names(self.db, &prefix)).collect()
    }

    pub(crate) fn member_spellings(&self, owner: Def) -> impl Iterator<Item = &'db str> + use<'db> {
        let db = self.db;
        owner.ancestry(db).flat_map(move |def| Scope::members(db, def).decls(db)).map(spelling)
    }
}

fn spelling(decl: &Decl) -> &str {
    &decl.name.text
}

/// The first of the candidates that a slip of the fingers most likely made into `wrong`.
pub(crate) fn nearest<'a>(
    wrong: &str,
    candidates: impl Iterator<Item = &'a str>,
) -> Option<&'a str> {
    let (wrong, tolerance) = (wrong.to_ascii_lowercase(), wrong.len() / 3);
    let letters = Letters::of(&wrong);
    candidates
        .take(MAX_CANDIDATES)
        .filter(|it| it.len().abs_diff(wrong.len()) <= tolerance)
        .filter(|it| it.len().max(wrong.len()) - letters.shared_with(it) <= tolerance)
        .filter(|it| !it.contains('$'))
        .map(|it| (strsim::osa_distance(&wrong, &it.to_ascii_lowercase()), it))
        .filter(|(distance, _)| (1..=tolerance).contains(distance))
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, it)| it)
}

/// How often each letter occurs in a name. Those that another name lacks each take an edit, which
/// rules out most candidates at a fraction of the cost of their distance.
#[derive(Clone, Copy)]
struct Letters([u8; 32]);

impl Letters {
    fn of(name: &str) -> Letters {
        let mut letters = Letters([0; 32]);
        for byte in name.bytes() {
            *letters.count(byte) = letters.count(byte).saturating_add(1);
        }
        letters
    }

    fn count(&mut self, byte: u8) -> &mut u8 {
        &mut self.0[usize::from(byte % 32)]
    }

    fn shared_with(mut self, name: &str) -> usize {
        let take = |&byte: &u8| self.count(byte).checked_sub(1).map(|it| *self.count(byte) = it);
        name.as_bytes().iter().filter_map(take).count()
    }
}

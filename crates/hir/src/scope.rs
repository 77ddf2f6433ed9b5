//! Lists of declarations, and the names in them.

use std::sync::Arc;

use pasjvm_db::{Db, File};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::{
    Anchor, Def, Name, Ty,
    shortcut::Shortcut,
    source::{Part, Section, item_tree},
    tree::{Decl, DeclKind},
};

/// A list of declarations, with all that is needed to give them a meaning.
#[salsa::interned(unsafe(no_lifetime), revisions = usize::MAX, debug, constructor = intern)]
pub struct Scope {
    #[returns(ref)]
    pub(crate) kind: ScopeKind,
    #[returns(ref)]
    frozen_decls: Shortcut<Arc<[Decl]>>,
    /// By index. An edit may add declarations that it has no room for.
    #[returns(ref)]
    known_defs: Shortcut<Box<[Shortcut<Def>]>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ScopeKind {
    Section(Section),
    /// The members of a structured type.
    Members(Def),
    /// What a routine declares before its `begin`.
    Locals(Def),
    /// Binds a generic's parameters. Its one declaration is the generic's, which here means the
    /// specialisation, so every query works on specialisations as on anything else.
    Specialization {
        generic: Def,
        args: Box<[Ty]>,
    },
}

/// Below this many declarations, a scan is quicker than a table.
const SCAN_LIMIT: usize = 24;

pub(crate) type NameTable = FxHashMap<Name, SmallVec<[u32; 2]>>;

impl Scope {
    pub(crate) fn new(db: &dyn Db, kind: ScopeKind) -> Scope {
        Scope::intern(db, kind, Shortcut::empty(), Shortcut::empty())
    }

    pub(crate) fn section(db: &dyn Db, section: Section) -> Scope {
        Scope::new(db, ScopeKind::Section(section))
    }

    pub(crate) fn part(db: &dyn Db, file: File, part: Part) -> Scope {
        Scope::section(db, Section::new(db, file, part, None))
    }

    pub(crate) fn members(db: &dyn Db, owner: Def) -> Scope {
        owner.inner_scope(db, ScopeKind::Members(owner))
    }

    pub(crate) fn locals(db: &dyn Db, routine: Def) -> Scope {
        routine.inner_scope(db, ScopeKind::Locals(routine))
    }

    #[inline]
    pub(crate) fn decls(self, db: &dyn Db) -> &[Decl] {
        self.frozen_decls(db).get().map_or_else(|| self.current_decls(db), |decls| decls)
    }

    fn current_decls(self, db: &dyn Db) -> &[Decl] {
        let decls = match *self.kind(db) {
            ScopeKind::Section(section) => Some(&item_tree(db, section).decls),
            ScopeKind::Members(owner) => owner.struct_decl(db).map(|decl| &decl.members),
            ScopeKind::Locals(routine) => routine.block(db).map(|(_, block)| &block.decls),
            ScopeKind::Specialization { generic, .. } => {
                return std::slice::from_ref(generic.decl(db));
            }
        };
        match decls {
            Some(decls) if db.inputs().is_frozen() => self.frozen_decls(db).keep(decls.clone()),
            Some(decls) => decls,
            None => &[],
        }
    }

    pub(crate) fn defs(self, db: &dyn Db) -> impl DoubleEndedIterator<Item = (Def, &Decl)> {
        let decls = self.decls(db);
        (0..decls.len()).map(move |index| (self.def(db, decls, index as u32), &decls[index]))
    }

    /// Like `Def::new`, but interns each of the scope's `decls` only once.
    fn def(self, db: &dyn Db, decls: &[Decl], index: u32) -> Def {
        let known = self.known_defs(db);
        let known =
            known.get().unwrap_or_else(|| known.keep(vec![Shortcut::empty(); decls.len()].into()));
        match known.get(index as usize) {
            Some(def) => *def.get().unwrap_or_else(|| def.keep(Def::new(db, self, index))),
            None => Def::new(db, self, index),
        }
    }

    /// The declaration that it lies in.
    pub(crate) fn owner(self, db: &dyn Db) -> Option<Def> {
        match *self.kind(db) {
            ScopeKind::Section(_) => None,
            ScopeKind::Members(def) | ScopeKind::Locals(def) => Some(def),
            ScopeKind::Specialization { generic, .. } => Some(generic),
        }
    }

    /// The section of its outermost declaration.
    pub(crate) fn root(self, db: &dyn Db) -> Section {
        match *self.kind(db) {
            ScopeKind::Section(section) => section,
            ScopeKind::Members(def)
            | ScopeKind::Locals(def)
            | ScopeKind::Specialization { generic: def, .. } => def.scope(db).root(db),
        }
    }

    pub(crate) fn anchor(self, db: &dyn Db) -> Anchor {
        match *self.kind(db) {
            ScopeKind::Section(section) => Anchor::Section(section),
            ScopeKind::Locals(def) => {
                def.block(db).map_or_else(|| def.scope(db).anchor(db), |(anchor, _)| anchor)
            }
            ScopeKind::Members(def) | ScopeKind::Specialization { generic: def, .. } => {
                def.scope(db).anchor(db)
            }
        }
    }

    pub(crate) fn listing(self, db: &dyn Db) -> Listing<'_> {
        let decls = self.decls(db);
        Listing {
            scope: self,
            decls,
            table: (decls.len() > SCAN_LIMIT).then(|| name_table(db, self)),
        }
    }
}

/// A scope's declarations, ready for many lookups.
#[derive(Clone, Copy)]
pub(crate) struct Listing<'db> {
    pub(crate) scope: Scope,
    pub(crate) decls: &'db [Decl],
    table: Option<&'db NameTable>,
}

impl<'db> Listing<'db> {
    pub(crate) fn def(self, db: &dyn Db, index: u32) -> Def {
        self.scope.def(db, self.decls, index)
    }

    /// The declarations of a name, in order.
    pub(crate) fn defs_named(self, db: &'db dyn Db, name: Name) -> impl Iterator<Item = Def> {
        self.named(name).map(move |index| self.def(db, index))
    }

    /// The indices of the declarations of a name, in order.
    pub(crate) fn named(self, name: Name) -> impl Iterator<Item = u32> + 'db {
        let listed = self.table.and_then(|table| table.get(&name)).map_or(&[][..], |it| it);
        let unlisted = if self.table.is_some() { &[] } else { self.decls };
        let scanned = (0..)
            .zip(unlisted)
            .filter(move |(_, decl)| decl.name.name == name && decl.binds_name());
        listed.iter().copied().chain(scanned.map(|(index, _)| index))
    }
}

#[salsa::tracked]
fn name_table(db: &dyn Db, scope: Scope) -> NameTable {
    let mut table = NameTable::default();
    for (index, decl) in (0..).zip(scope.decls(db)).filter(|(_, decl)| decl.binds_name()) {
        table.entry(decl.name.name).or_default().push(index);
    }
    table
}

impl Decl {
    /// All declarations do but the implementations of methods and the members of scoped enumerations.
    pub(crate) fn binds_name(&self) -> bool {
        match &self.kind {
            DeclKind::Routine(routine) => routine.owner.is_empty(),
            DeclKind::EnumMember { .. } => !self.switches.has(pasjvm_syntax::Flags::SCOPED_ENUMS),
            _ => true,
        }
    }
}

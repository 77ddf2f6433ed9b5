//! Lists of declarations, as places to look for names.

use std::sync::Arc;

use pasjvm_db::{Db, File};

use crate::{
    Anchor, Def, Name, Ty,
    shortcut::Shortcut,
    source::{Part, Section, item_tree},
    tree::{Decl, Decls},
};

/// A list of declarations, with all that is needed to give them a meaning.
#[salsa::interned(unsafe(no_lifetime), revisions = usize::MAX, debug, constructor = intern)]
pub struct Scope {
    #[returns(ref)]
    data: ScopeParts,
}

/// One field, since each read of a field costs as much as a read of all.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ScopeParts {
    kind: ScopeKind,
    root: Section,
    frozen_decls: Shortcut<Arc<Decls>>,
    /// By index. An edit may add declarations that it has no room for.
    known_defs: Shortcut<Box<[Shortcut<Def>]>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ScopeKind {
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

impl Scope {
    pub(crate) fn new(db: &dyn Db, kind: ScopeKind) -> Scope {
        let root = match kind {
            ScopeKind::Section(section) => section,
            ScopeKind::Members(def)
            | ScopeKind::Locals(def)
            | ScopeKind::Specialization { generic: def, .. } => def.scope(db).root(db),
        };
        let (frozen_decls, known_defs) = (Shortcut::empty(), Shortcut::empty());
        Scope::intern(db, ScopeParts { kind, root, frozen_decls, known_defs })
    }

    pub(crate) fn section(db: &dyn Db, section: Section) -> Scope {
        Scope::new(db, ScopeKind::Section(section))
    }

    pub(crate) fn part(db: &dyn Db, file: File, part: Part) -> Scope {
        sections(db, file)[part as usize]
    }

    pub(crate) fn members(db: &dyn Db, owner: Def) -> Scope {
        owner.inner_scope(db, ScopeKind::Members(owner))
    }

    pub(crate) fn locals(db: &dyn Db, routine: Def) -> Scope {
        routine.inner_scope(db, ScopeKind::Locals(routine))
    }

    #[inline]
    pub(crate) fn kind(self, db: &dyn Db) -> &ScopeKind {
        &self.data(db).kind
    }

    /// The section of its outermost declaration.
    pub(crate) fn root(self, db: &dyn Db) -> Section {
        self.data(db).root
    }

    pub(crate) fn decls(self, db: &dyn Db) -> &[Decl] {
        self.listing(db).decls
    }

    #[inline]
    pub(crate) fn listing(self, db: &dyn Db) -> Listing<'_> {
        let data = self.data(db);
        let (decls, list) = match data.frozen_decls.get() {
            Some(list) => (&list[..], Some(&**list)),
            None => data.current_decls(db),
        };
        Listing { scope: self, decls, list, data }
    }

    pub(crate) fn defs(self, db: &dyn Db) -> impl DoubleEndedIterator<Item = (Def, &Decl)> {
        let listing = self.listing(db);
        let decls = listing.decls.iter().enumerate();
        decls.map(move |(index, decl)| (listing.def(db, index as u32), decl))
    }

    /// Its declaration at `index`, if a lookup has met it.
    pub(crate) fn known_def(self, db: &dyn Db, index: u32) -> Option<Def> {
        self.data(db).known_defs.get()?.get(index as usize)?.get().copied()
    }

    /// The declaration that it lies in.
    pub(crate) fn owner(self, db: &dyn Db) -> Option<Def> {
        match *self.kind(db) {
            ScopeKind::Section(_) => None,
            ScopeKind::Members(def) | ScopeKind::Locals(def) => Some(def),
            ScopeKind::Specialization { generic, .. } => Some(generic),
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
}

#[salsa::tracked(returns(copy))]
fn sections(db: &dyn Db, file: File) -> [Scope; 2] {
    [Part::Interface, Part::Implementation]
        .map(|part| Scope::section(db, Section::new(db, file, part, None)))
}

impl ScopeParts {
    fn current_decls<'db>(&'db self, db: &'db dyn Db) -> (&'db [Decl], Option<&'db Decls>) {
        let list = match self.kind {
            ScopeKind::Section(section) => Some(&item_tree(db, section).decls),
            ScopeKind::Members(owner) => owner.struct_decl(db).map(|decl| &decl.members),
            ScopeKind::Locals(routine) => routine.block(db).map(|(_, block)| &block.decls),
            ScopeKind::Specialization { generic, .. } => {
                return (std::slice::from_ref(generic.decl(db)), None);
            }
        };
        if let Some(list) = list.filter(|_| db.inputs().is_frozen()) {
            self.frozen_decls.keep(list.clone());
        }
        (list.map_or(&[], |list| list), list.map(|list| &**list))
    }
}

/// A scope's declarations, ready for many lookups.
#[derive(Clone, Copy)]
pub(crate) struct Listing<'db> {
    pub(crate) scope: Scope,
    pub(crate) decls: &'db [Decl],
    /// A specialisation has none: its name is sought where the generic is.
    list: Option<&'db Decls>,
    data: &'db ScopeParts,
}

impl<'db> Listing<'db> {
    pub(crate) fn kind(self) -> &'db ScopeKind {
        &self.data.kind
    }

    /// Its declarations, if they can never change.
    pub(crate) fn frozen_decls(self) -> Option<&'db Arc<Decls>> {
        self.data.frozen_decls.get()
    }

    /// Interns each declaration only once.
    #[inline]
    pub(crate) fn def(self, db: &dyn Db, index: u32) -> Def {
        let known = &self.data.known_defs;
        let unknown = || known.keep(vec![Shortcut::empty(); self.decls.len()].into());
        let new = || Def::new(db, self.scope, index);
        match known.get().unwrap_or_else(unknown).get(index as usize) {
            Some(def) => *def.get().unwrap_or_else(|| def.keep(new())),
            None => new(),
        }
    }

    /// The declarations of a name, in order.
    pub(crate) fn defs_named(self, db: &'db dyn Db, name: Name) -> impl Iterator<Item = Def> {
        self.named(name).map(move |index| self.def(db, index))
    }

    #[inline]
    pub(crate) fn may_have(self, name: Name) -> bool {
        self.list.is_some_and(|list| list.may_have(name))
    }

    /// The indices of the declarations of a name, in order.
    #[inline]
    pub(crate) fn named(self, name: Name) -> impl Iterator<Item = u32> + 'db {
        static NONE: Decls = Decls::empty();
        self.list.unwrap_or(&NONE).named(name)
    }
}

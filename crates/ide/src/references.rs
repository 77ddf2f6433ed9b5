//! Finding the uses of a name: by its spelling first, so that only bodies that spell it are checked.

use pasjvm_db::{Db, File, TextSize, par_map};
use pasjvm_hir::{
    Container, DefKind, direct_uses,
    editor::{Entity, Occurrence},
};
use pasjvm_syntax::{
    SyntaxKind, SyntaxToken,
    ast::{self, AstNode},
};
use rustc_hash::FxHashSet;

use crate::{
    document::{Document, FileRange, is_same_name, unescaped},
    hierarchy,
    workspace::{includers, modules_spelling},
};

/// What a [`Reference`] does with the thing that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Access {
    /// Declares it. Both headers of a routine do.
    Declaration,
    /// Reads it, calls it, or uses it in any other way.
    Read,
    /// Assigns to it, with `:=` or as the variable of a `for` loop.
    Write,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reference {
    pub place: FileRange,
    pub access: Access,
}

/// Everywhere in the workspace that names what is at `offset`, its overrides, or what it overrides.
pub fn references(db: &dyn Db, file: File, offset: TextSize) -> Vec<Reference> {
    let Some(search) = Search::at(&Document::new(db, file), offset) else { return Vec::new() };
    let mut references = search.widened(db).run(db, reference);
    let mut seen = FxHashSet::default();
    references.retain(|it| seen.insert(it.place));
    references
}

/// Everywhere in `file` that names exactly what is at `offset`.
pub fn highlights(db: &dyn Db, file: File, offset: TextSize) -> Vec<Reference> {
    let document = Document::new(db, file);
    let Some(search) = Search::at(&document, offset) else { return Vec::new() };
    let mut references = search.in_unit(&document, reference);
    references.retain(|it| it.place.file == file);
    references
}

fn reference(
    document: &Document<'_>,
    token: &SyntaxToken,
    found: Option<Occurrence>,
) -> Option<Reference> {
    let access = match found?.is_declaration {
        true => Access::Declaration,
        false if is_assigned(token) => Access::Write,
        false => Access::Read,
    };
    Some(Reference { place: document.locate(token.text_range()), access })
}

pub(crate) fn is_assigned(name: &SyntaxToken) -> bool {
    let Some(expr) = name.parent() else { return false };
    let target = expr.parent().and_then(|statement| match ast::Stmt::cast(statement)? {
        ast::Stmt::AssignStmt(it) => it.target(),
        ast::Stmt::ForStmt(it) => it.variable(),
        _ => None,
    });
    target.is_some_and(|it| *it.syntax() == expr)
}

pub(crate) struct Search {
    pub(crate) name: String,
    /// In canonical form. The first is the one that was asked about.
    pub(crate) entities: Vec<Entity>,
    origin: File,
}

impl Search {
    pub(crate) fn at(document: &Document<'_>, offset: TextSize) -> Option<Search> {
        let (token, occurrence) = document.name_at(offset)?;
        let name = match occurrence.entity {
            Entity::Def(def) if token.kind() == SyntaxKind::InheritedKw => {
                def.spelling(document.db)
            }
            _ => unescaped(token.text()),
        };
        let entities = vec![occurrence.entity.canonical(document.db)];
        Some(Search { name: name.to_owned(), entities, origin: document.unit() })
    }

    /// Adds what shares its name of necessity: the members that it overrides or that override it,
    /// and what its include file declares in other units.
    pub(crate) fn widened(mut self, db: &dyn Db) -> Search {
        if let Some(declared) = FileRange::declaring(db, self.entities[0]) {
            for unit in includers(db, declared.file) {
                let twin =
                    Document::within(db, unit, declared.file).name_at(declared.range.start());
                let twin =
                    twin.filter(|it| it.1.is_declaration).map(|it| it.1.entity.canonical(db));
                self.entities.extend(twin);
            }
        }
        let defs: Vec<_> = self.entities.iter().filter_map(|it| it.def()).collect();
        self.entities
            .extend(defs.into_iter().flat_map(|it| hierarchy::family(db, it)).map(Entity::Def));
        let mut seen = FxHashSet::default();
        self.entities.retain(|&it| seen.insert(it));
        self
    }

    /// The units that declare what is sought.
    pub(crate) fn homes(&self, db: &dyn Db) -> Vec<File> {
        self.entities.iter().filter_map(|it| Some(it.declaration(db)?.unit)).collect()
    }

    /// The units that spell `word` and could see what is sought.
    pub(crate) fn units(&self, db: &dyn Db, word: &str) -> Vec<File> {
        let homes = self.homes(db);
        let mut units = match self.entities.iter().map(|&it| Reach::of(db, it)).max() {
            Some(Reach::Unit) | None => Vec::new(),
            Some(Reach::Users) => {
                let mut units = modules_spelling(db, word);
                units.retain(|&unit| direct_uses(db, unit).any(|used| homes.contains(&used)));
                units
            }
            Some(Reach::Anywhere) => modules_spelling(db, word),
        };
        units.splice(..0, homes.into_iter().chain([self.origin]));
        let mut seen = FxHashSet::default();
        units.retain(|&unit| seen.insert(unit));
        units
    }

    /// Gives `visit` each name that is a match, and with `None` each that may be but is unresolved.
    pub(crate) fn run<T: Send>(
        &self,
        db: &dyn Db,
        visit: impl Fn(&Document<'_>, &SyntaxToken, Option<Occurrence>) -> Option<T> + Send + Sync,
    ) -> Vec<T> {
        let found = par_map(db, &self.units(db, &self.name), |db, &unit| {
            self.in_unit(&Document::within(db, unit, unit), &visit)
        });
        found.into_iter().flatten().collect()
    }

    fn in_unit<T>(
        &self,
        document: &Document<'_>,
        visit: impl Fn(&Document<'_>, &SyntaxToken, Option<Occurrence>) -> Option<T>,
    ) -> Vec<T> {
        let tokens =
            document.tokens(document.whole_tree(), |_, text| is_same_name(text, &self.name));
        let matches = tokens.iter().filter_map(|token| match document.semantics.resolve(token) {
            Some(found) if !self.entities.contains(&found.entity.canonical(document.db)) => None,
            None if token.kind() != SyntaxKind::Ident => None,
            found => visit(document, token, found),
        });
        matches.collect()
    }
}

/// Where a name can be used.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reach {
    Unit,
    /// Also in the units whose `uses` clauses name its own.
    Users,
    /// A member goes wherever a value of its type does.
    Anywhere,
}

impl Reach {
    pub(crate) fn of(db: &dyn Db, entity: Entity) -> Reach {
        match entity {
            Entity::Def(def) => match def.container(db) {
                Container::Type(_) => Reach::Anywhere,
                Container::Interface(_) if def.kind(db) == DefKind::EnumMember => Reach::Anywhere,
                Container::Interface(unit) if unit.is_rtl(db) => Reach::Anywhere,
                Container::Interface(_) => Reach::Users,
                Container::Implementation(_) | Container::Routine(_) => Reach::Unit,
            },
            Entity::Param(..)
            | Entity::Result(_)
            | Entity::SelfParam(_)
            | Entity::TypeParam(..)
            | Entity::InlineVariable(..) => Reach::Unit,
            _ => Reach::Anywhere,
        }
    }
}

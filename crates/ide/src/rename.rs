//! Renaming, which either keeps the meaning of every name in the workspace or is refused.

mod verify;

use std::fmt;

use pasjvm_db::{Db, File, TextRange, TextSize};
use pasjvm_hir::{self as hir, Def, DefKind, RoutineKind, editor::Entity, tree::DeclKind};
use pasjvm_syntax::{SyntaxKind, SyntaxToken};
use rustc_hash::FxHashSet;

use crate::{
    document::{Document, Edit, FileRange, is_reserved, is_same_name, unescaped},
    references::{Reach, Search},
    workspace::is_word_character,
};

/// The members that `for in` looks for by name.
const ENUMERATOR_MEMBERS: &[&str] = &["GetEnumerator", "MoveNext", "Current"];

/// Why something cannot be renamed. It displays as a sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(String);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

/// The name at `offset`, if nothing about its own declaration keeps it from being renamed.
pub fn prepare_rename(db: &dyn Db, file: File, offset: TextSize) -> Result<TextRange, Refusal> {
    let document = Document::new(db, file);
    let name = document.name_at(offset).filter(|it| it.0.kind() == SyntaxKind::Ident);
    let (token, occurrence) = name.ok_or_else(no_name)?;
    check_renamable(db, occurrence.entity, unescaped(token.text()))?;
    document.clip(token.text_range()).ok_or_else(no_name)
}

pub fn rename(
    db: &dyn Db,
    file: File,
    offset: TextSize,
    new_name: &str,
) -> Result<Vec<Edit>, Refusal> {
    prepare_rename(db, file, offset)?;
    check_name(new_name)?;
    let search = Search::at(&Document::new(db, file), offset).ok_or_else(no_name)?.widened(db);
    search.entities.iter().try_for_each(|&it| check_renamable(db, it, &search.name))?;
    let places = search.run(db, |document, token, found| {
        let (db, place) = (document.db, document.locate(token.text_range()));
        let problem = match found {
            Some(_) if is_same_name(place.text(db), &search.name) => return Some(Ok(place)),
            Some(_) => "comes from a macro",
            None if could_mean(document, token, &search) => {
                "cannot be resolved, and may be the same"
            }
            None => return None,
        };
        Some(Err(Refusal(format!("the `{}` at {} {problem}", search.name, place.describe(db)))))
    });
    let mut places = places.into_iter().collect::<Result<Vec<_>, _>>()?;
    let mut seen = FxHashSet::default();
    places.retain(|&place| seen.insert(place));
    let edit = |place: FileRange| Edit { place, text: new_name.to_owned() };
    let edits: Vec<_> = places.into_iter().map(edit).collect();
    verify::verify(db, &search, unescaped(new_name), &edits)?;
    Ok(edits)
}

fn no_name() -> Refusal {
    Refusal("there is no name to rename here".into())
}

fn check_name(name: &str) -> Result<(), Refusal> {
    let word = unescaped(name);
    let is_word =
        word.chars().all(is_word_character) && word.starts_with(|it: char| !it.is_ascii_digit());
    match () {
        _ if !is_word => Err(Refusal(format!("`{name}` is not an identifier"))),
        _ if is_reserved(name) => Err(Refusal(format!("`{name}` is a reserved word"))),
        _ => Ok(()),
    }
}

fn check_renamable(db: &dyn Db, entity: Entity, name: &str) -> Result<(), Refusal> {
    let declared = FileRange::declaring(db, entity);
    let reason = match (entity, declared) {
        (Entity::Unit(_), _) => "a unit is named after its file".to_owned(),
        (_, Some(place)) if place.file.is_rtl(db) => {
            format!("it is declared in the read-only `{}`", place.file.name(db))
        }
        (Entity::Result(_) | Entity::SelfParam(_), Some(it))
            if !is_same_name(it.text(db), name) =>
        {
            "it is built in".to_owned()
        }
        (_, None) => "it is built in".to_owned(),
        (Entity::Def(def), _) if let Some(reason) = fixed_name(db, def) => reason.to_owned(),
        _ => return Ok(()),
    };
    Err(Refusal(format!("cannot rename `{name}`: {reason}")))
}

/// Why something other than the source depends on the name of a declaration.
fn fixed_name(db: &dyn Db, def: Def) -> Option<&'static str> {
    let is_imported = |it: Def| hir::structure(db, it).external_name.is_some();
    let is_in_import = def.owner(db).is_some_and(is_imported);
    let is_java_name = match &def.decl(db).kind {
        DeclKind::Routine(routine) => match routine.kind {
            RoutineKind::Operator(_) => return Some("it is an operator"),
            RoutineKind::Constructor => false,
            _ => {
                (is_in_import || routine.external.is_some())
                    && hir::routine(db, def).external_name.is_none()
            }
        },
        DeclKind::Var(_) => is_in_import && hir::variable(db, def).external_name.is_none(),
        DeclKind::Type(decl) if let hir::tree::TypeDef::Struct(structure) = &decl.def => {
            structure.external.as_ref().is_some_and(|it| it.name.is_none())
        }
        _ => false,
    };
    let is_enumerating = def.owner(db).is_some()
        && matches!(def.kind(db), DefKind::Routine | DefKind::Property)
        && ENUMERATOR_MEMBERS.iter().any(|it| is_same_name(it, def.spelling(db)))
        && def.owner(db).is_some_and(|owner| {
            is_same_name(def.spelling(db), "GetEnumerator")
                || ["MoveNext", "Current"].iter().all(|it| hir::member(db, owner, it).is_some())
        });
    match () {
        _ if is_java_name => Some("Java knows it by this name; give it an `external name` first"),
        _ if is_enumerating => Some("`for in` finds it by this name"),
        _ => None,
    }
}

/// Whether an unresolved name might be the one sought, were the code mended or the generic specialised.
fn could_mean(document: &Document<'_>, token: &SyntaxToken, search: &Search) -> bool {
    let (db, semantics) = (document.db, &document.semantics);
    let is_member = semantics
        .code_before(token.text_range().start())
        .is_some_and(|it| it.kind() == SyntaxKind::Dot);
    match Reach::of(db, search.entities[0]) {
        Reach::Anywhere => {
            let homes = search.homes(db);
            semantics.enclosing_routine(token).is_some_and(|it| it.is_in_template(db))
                || hir::used_units(db, document.unit()).iter().any(|it| homes.contains(it))
        }
        Reach::Users | Reach::Unit => {
            !is_member && is_in_scope(document, token, search.entities[0])
        }
    }
}

/// False if the entity belongs to a routine that `token` is not in.
fn is_in_scope(document: &Document<'_>, token: &SyntaxToken, entity: Entity) -> bool {
    let db = document.db;
    let outer = |def: &Def| match def.container(db) {
        hir::Container::Routine(routine) => Some(routine),
        _ => None,
    };
    let routine = match entity {
        Entity::Param(routine, _) => Some(routine),
        _ => entity.def().as_ref().and_then(outer),
    };
    let mut around = std::iter::successors(document.semantics.enclosing_routine(token), outer);
    routine.is_none_or(|routine| around.any(|it| it.template(db) == routine))
}

//! The files that questions range over, and which of them are worth parsing for a name.

use std::{hash::BuildHasher, path::Path};

use pasjvm_db::{Db, File, JAVA_ROOT, find_unit, par_map, system_unit};
use pasjvm_hir::source::{parse, source_files};
use rustc_hash::{FxBuildHasher, FxHashSet};

const SOURCE_EXTENSIONS: &[&str] = &["pas", "pp", "p", "lpr", "dpr", "inc"];

/// Whether a path has one of the extensions that Pascal source usually has.
pub fn is_source_path(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    SOURCE_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// The user's files, in the order of their paths.
pub(crate) fn files(db: &dyn Db) -> Vec<File> {
    let mut files = db.inputs().files();
    files.retain(|file| file.read_error(db).is_none());
    files
}

/// The units of the run-time library.
pub(crate) fn library_units(db: &dyn Db) -> impl Iterator<Item = File> {
    let names = pasjvm_rtl::FILES.iter().filter_map(|(path, _)| path.strip_suffix(".pas"));
    names.filter_map(move |name| find_unit(db, system_unit(db), name).ok())
}

/// The unit or program in which a file is analysed: one that includes it, or else itself.
pub fn unit_of(db: &dyn Db, file: File) -> File {
    includers(db, file).first().copied().unwrap_or(file)
}

/// The units and programs that include a file, directly or not.
pub(crate) fn includers(db: &dyn Db, file: File) -> Vec<File> {
    if has_header(db, file) || file.path(db).starts_with(JAVA_ROOT) {
        return Vec::new();
    }
    let includes = |unit: &File| source_files(db, *unit)[1..].contains(&file);
    if file.is_rtl(db) {
        return library_units(db).filter(includes).collect();
    }
    // Only a file that spells another's name can include it.
    let all = files(db);
    let (mut reached, mut next) = (vec![file], 0);
    while let Some(&included) = reached.get(next) {
        let name = included.name(db);
        let stem = words(&name).next().unwrap_or_default();
        if next == 0 || !has_header(db, included) {
            let spells = |it: &File| may_include(db, *it) && spells(db, *it, stem);
            let found: Vec<_> =
                all.iter().filter(|it| !reached.contains(it) && spells(it)).collect();
            reached.extend(found);
        }
        next += 1;
    }
    reached.retain(includes);
    let is_included =
        |inner: &File| reached.iter().any(|outer| source_files(db, *outer)[1..].contains(inner));
    reached.iter().copied().filter(|it| !is_included(it)).collect()
}

fn has_header(db: &dyn Db, file: File) -> bool {
    parse(db, file).compact_file().header().is_some()
}

/// The user's units and programs.
pub(crate) fn modules(db: &dyn Db) -> Vec<File> {
    modules_where(db, |_, _| true)
}

/// The user's units and programs whose text, or that of their include files, has a word.
pub(crate) fn modules_spelling(db: &dyn Db, word: &str) -> Vec<File> {
    modules_where(db, |db, unit| unit_spells(db, unit, word))
}

fn modules_where(db: &dyn Db, keeps: impl Fn(&dyn Db, File) -> bool + Send + Sync) -> Vec<File> {
    let is_module = |db: &dyn Db, file: File| {
        has_header(db, file)
            || is_source_path(file.path(db)) && is_program(db, file) && unit_of(db, file) == file
    };
    let kept = par_map(db, &files(db), |db, &file| {
        (keeps(db, file) && is_module(db, file)).then_some(file)
    });
    kept.into_iter().flatten().collect()
}

/// A program needs no header, but unlike an include file it ends with `end.`.
fn is_program(db: &dyn Db, file: File) -> bool {
    let mut tokens = parse(db, file).tree.root().own_tokens();
    tokens.any(|it| it.kind() == pasjvm_syntax::SyntaxKind::Dot)
}

pub(crate) fn unit_spells(db: &dyn Db, unit: File, word: &str) -> bool {
    spells(db, unit, word)
        || may_include(db, unit) && source_files(db, unit).iter().any(|&it| spells(db, it, word))
}

fn spells(db: &dyn Db, file: File, word: &str) -> bool {
    word.is_empty() || word_hashes(db, file).contains(&hash(word))
}

#[salsa::tracked(returns(copy))]
fn may_include(db: &dyn Db, file: File) -> bool {
    file.text(db).split('$').skip(1).any(|directive| {
        let name = directive.split(|it: char| !it.is_ascii_alphabetic()).next().unwrap_or_default();
        name.eq_ignore_ascii_case("i") || name.eq_ignore_ascii_case("include")
    })
}

#[salsa::tracked]
fn word_hashes(db: &dyn Db, file: File) -> FxHashSet<u64> {
    words(&file.text(db).to_ascii_lowercase()).map(|it| FxBuildHasher.hash_one(it)).collect()
}

fn hash(word: &str) -> u64 {
    FxBuildHasher.hash_one(word.to_ascii_lowercase().as_str())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it| !is_word_character(it)).filter(|word| !word.is_empty())
}

pub(crate) fn is_word_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

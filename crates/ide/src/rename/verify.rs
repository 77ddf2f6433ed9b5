//! Trying a rename on a copy of the workspace. The checker then finds any clash or capture, so no
//! rule of scope is written a second time here.

use std::{
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use pasjvm_db::{
    Database, Db, Diagnostic, File, FileSystem, MemoryFileSystem, TextSize, options, par_map,
};
use pasjvm_hir::{self as hir, DefKind, editor::Entity};
use pasjvm_syntax::SyntaxKind;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Refusal;
use crate::{
    document::{Document, Edit, FileRange, is_same_name},
    references::Search,
    workspace::{files, includers, unit_spells},
};

pub(super) fn verify(
    db: &dyn Db,
    search: &Search,
    new_name: &str,
    edits: &[Edit],
) -> Result<(), Refusal> {
    let (changes, homes) = (Changes::new(edits), search.homes(db));
    let mut units = [search.units(db, &search.name), search.units(db, new_name)].concat();
    units.extend(
        edits
            .chunk_by(|a, b| a.place.file == b.place.file)
            .flat_map(|it| includers(db, it[0].place.file)),
    );
    let mut seen = FxHashSet::default();
    units.retain(|&unit| !unit.is_rtl(db) && seen.insert(unit));
    // Only where the new name meets a declaration can it be a duplicate.
    let may_clash = |unit: File| homes.contains(&unit) || unit_spells(db, unit, new_name);
    let units: Vec<_> = units.into_iter().map(|unit| (unit, may_clash(unit))).collect();
    let names = [search.name.as_str(), new_name];

    let before = par_map(db, &units, |db, &(unit, may_clash)| {
        Outcome::of(db, unit, names, may_clash, |place| changes.moved(place))
    });
    let copy = changes.apply(db);
    let copied: Vec<_> = units.iter().map(|&(unit, it)| (copy.file(unit.path(db)), it)).collect();
    let after = par_map(&copy, &copied, |db, &(unit, may_clash)| {
        Outcome::of(db, unit, names, may_clash, |place| place.range.start())
    });
    let refuse =
        |reason| Err(Refusal(format!("cannot rename `{}` to `{new_name}`: {reason}", search.name)));
    if let Some(error) = before.iter().zip(&after).find_map(|(old, new)| old.new_error(new)) {
        let place = FileRange { file: error.file, range: error.range }.describe(&copy);
        return refuse(format!("at {place}, {}", error.message));
    }
    match before.iter().zip(&after).find_map(|(old, new)| old.changed_name(new)) {
        Some(it) => refuse(format!(
            "the `{}` at {} would mean something else",
            it.text(db),
            it.describe(db)
        )),
        None => Ok(()),
    }
}

/// What the old name, the new name and `inherited` mean in a unit, and what is wrong there.
struct Outcome {
    names: Vec<(FileRange, Meaning)>,
    errors: Vec<Diagnostic>,
}

/// Where a name is declared, and for a method where that which it overrides is.
type Meaning = [Option<(PathBuf, TextSize)>; 2];

impl Outcome {
    fn of(
        db: &dyn Db,
        unit: File,
        names: [&str; 2],
        with_errors: bool,
        offset: impl Fn(FileRange) -> TextSize,
    ) -> Outcome {
        let document = Document::within(db, unit, unit);
        let tokens = document.tokens(document.whole_tree(), |kind, text| {
            kind == SyntaxKind::InheritedKw || names.iter().any(|name| is_same_name(name, text))
        });
        let declared = |entity: Option<Entity>| {
            let place = FileRange::declaring(db, entity?)?;
            Some((place.file.path(db).to_owned(), offset(place)))
        };
        let names = tokens.iter().map(|token| {
            let entity = document.semantics.resolve(token).map(|it| it.entity);
            let method = entity.and_then(Entity::def).filter(|it| it.kind(db) == DefKind::Routine);
            let overridden = method.and_then(|it| hir::routine(db, it).overrides).map(Entity::Def);
            (document.locate(token.text_range()), [entity, overridden].map(declared))
        });
        let diagnostics = if with_errors { hir::diagnostics(db, unit) } else { &[] };
        Outcome {
            names: names.collect(),
            errors: diagnostics.iter().filter(|it| it.is_error()).cloned().collect(),
        }
    }

    fn new_error<'a>(&self, after: &'a Outcome) -> Option<&'a Diagnostic> {
        let count =
            |outcome: &Outcome, code| outcome.errors.iter().filter(|it| it.code == code).count();
        let has_grown = |error: &&Diagnostic| count(after, error.code) > count(self, error.code);
        let grown = || after.errors.iter().filter(has_grown);
        let is_new = |error: &&Diagnostic| self.errors.iter().all(|it| it.message != error.message);
        grown().find(is_new).or_else(|| grown().next())
    }

    fn changed_name(&self, after: &Outcome) -> Option<FileRange> {
        let meaning = |index: usize| after.names.get(index).map(|it| &it.1);
        let mut names = self.names.iter().enumerate();
        names.find(|(index, it)| meaning(*index) != Some(&it.1)).map(|(_, it)| it.0)
    }
}

/// The edits of each file, in order.
struct Changes<'a>(FxHashMap<File, Vec<&'a Edit>>);

impl<'a> Changes<'a> {
    fn new(edits: &'a [Edit]) -> Changes<'a> {
        let mut by_file = FxHashMap::<_, Vec<_>>::default();
        edits.iter().for_each(|edit| by_file.entry(edit.place.file).or_default().push(edit));
        by_file.values_mut().for_each(|it| it.sort_by_key(|edit| edit.place.range.start()));
        Changes(by_file)
    }

    fn of(&self, file: File) -> &[&'a Edit] {
        self.0.get(&file).map_or(&[], Vec::as_slice)
    }

    /// Where a place starts after the edits.
    fn moved(&self, place: FileRange) -> TextSize {
        let start = place.range.start();
        let earlier = self.of(place.file).iter().take_while(|it| it.place.range.start() < start);
        earlier
            .fold(start, |offset, edit| offset + TextSize::of(&edit.text) - edit.place.range.len())
    }

    fn apply(&self, db: &dyn Db) -> Database {
        let copies = MemoryFileSystem::new();
        for file in files(db) {
            let (text, mut edited, mut done) = (file.text(db), String::new(), 0);
            for edit in self.of(file) {
                edited.push_str(&text[done..edit.place.range.start().into()]);
                edited.push_str(&edit.text);
                done = edit.place.range.end().into();
            }
            copies.write(file.path(db), file.encoding(db).encode(&(edited + &text[done..])));
        }
        let directory = db.inputs().current_directory().to_owned();
        Database::new(Arc::new(Copies { copies, directory }), options(db).clone())
    }
}

struct Copies {
    copies: MemoryFileSystem,
    directory: PathBuf,
}

impl FileSystem for Copies {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.copies.read(path)
    }

    fn list(&self, directory: &Path) -> io::Result<Vec<OsString>> {
        self.copies.list(directory)
    }

    fn current_directory(&self) -> PathBuf {
        self.directory.clone()
    }
}

//! The files that `{$R}` puts in a jar.

use std::{collections::BTreeMap, sync::Arc};

use pasjvm_db::{Db, Diagnostic, File, TextRange, find_file};
use pasjvm_hir::source;

use crate::syntax_tree::locate;

pasjvm_db::declare_codes! {
    /// The file that `{$R}` names cannot be found.
    RESOURCE_NOT_FOUND: Error = "resource-not-found",
    /// Two different resource files have one name.
    DUPLICATE_RESOURCE: Error = "duplicate-resource",
    /// A resource script is put in the jar as it is, so what it lists is not there.
    RESOURCE_SCRIPT: Warning = "resource-script",
}

/// Where FPC's JVM port puts resources.
const DIRECTORY: &str = "org/freepascal/rawresources/";
/// Their names, one on each line, for System's `FindResource`: a class loader cannot list them.
const INDEX: &str = "org/freepascal/rawresources.txt";

#[derive(Default)]
pub(crate) struct Resources {
    files: BTreeMap<String, File>,
    pub(crate) diagnostics: Vec<Diagnostic>,
}

impl Resources {
    pub(crate) fn of(db: &dyn Db, units: &[File]) -> Resources {
        let mut resources = Resources::default();
        for &unit in units {
            for (offset, path) in &source::directives(db, unit).resources {
                let place = locate(db, unit, TextRange::empty(*offset));
                let stem = unit.path(db).file_stem().unwrap_or_default().to_string_lossy();
                resources.add(db, place, &path.replacen('*', &stem, 1));
            }
        }
        resources
    }

    pub(crate) fn entries(&self, db: &dyn Db) -> impl Iterator<Item = (String, Arc<[u8]>)> {
        let names: String = self.files.keys().flat_map(|name| [name, "\n"]).collect();
        let index = (!names.is_empty()).then(|| (INDEX.to_owned(), names.as_bytes().into()));
        let files = self.files.iter();
        files.map(|(name, file)| (format!("{DIRECTORY}{name}"), file.bytes(db).into())).chain(index)
    }

    fn add(&mut self, db: &dyn Db, (from, range): (File, TextRange), path: &str) {
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let (code, message, hint) = match find_file(db, from, path) {
            Ok(file) => match *self.files.entry(name.to_owned()).or_insert(file) {
                first if first == file && name.to_lowercase().ends_with(".rc") => (
                    RESOURCE_SCRIPT,
                    format!("the resource script `{name}` is not compiled"),
                    "make a `.res` file of it with `windres`, or give each file a `{$R}`".into(),
                ),
                first if first == file => return,
                first => (
                    DUPLICATE_RESOURCE,
                    format!("the jar already has a resource called `{name}`"),
                    format!("that one is `{}`", first.path(db).display()),
                ),
            },
            Err(places) => (
                RESOURCE_NOT_FOUND,
                format!("cannot find the resource `{path}`"),
                places.to_string(),
            ),
        };
        self.diagnostics.push(Diagnostic::new(code, from, range, message).with_hint(hint));
    }
}

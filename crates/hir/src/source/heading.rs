//! The start of a file, up to its first `uses` clause.
//!
//! A condition that early sees no unit that the file names, so a heading never waits for another
//! file. That lets it answer what the rest of a parse may depend on.

use pasjvm_db::{Db, File, find_file, main_file};
use rustc_hash::FxHashSet;

use super::{item_tree, stage::Stage};
use crate::{modules::resolve_use, tree::Use};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Heading {
    /// The units that a program uses, or a unit's interface.
    pub(crate) uses: Vec<Use>,
    /// The folders of `{$UNITPATH}`.
    unit_paths: Vec<String>,
}

#[salsa::tracked(returns(ref))]
pub(crate) fn file_heading(db: &dyn Db, file: File) -> Heading {
    let (stage, section) = Stage::with_first_uses(db, file);
    Heading {
        uses: item_tree(db, section).uses.clone(),
        unit_paths: stage.parse.directives.unit_paths.clone(),
    }
}

/// Seeks a unit in the `{$UNITPATH}` folders of `from`, then in those of the main file.
pub(crate) fn find_on_unit_paths(db: &dyn Db, from: File, name: &str) -> Option<File> {
    let main = main_file(db).filter(|_| !from.is_rtl(db));
    std::iter::once(from).chain(main).find_map(|owner| {
        let mut folders = file_heading(db, owner).unit_paths.iter();
        folders.find_map(|folder| {
            ["pp", "pas"]
                .iter()
                .find_map(|it| find_file(db, owner, &format!("{folder}/{name}.{it}")).ok())
        })
    })
}

/// Whether the interface of `file` uses itself, directly or through other interfaces.
#[salsa::tracked(returns(copy))]
pub(super) fn uses_itself(db: &dyn Db, file: File) -> bool {
    let (mut pending, mut seen) = (vec![file], FxHashSet::default());
    while let Some(unit) = pending.pop() {
        let used =
            file_heading(db, unit).uses.iter().filter_map(|it| resolve_use(db, unit, it).ok());
        pending.extend(used.filter(|&it| !it.is_rtl(db) && seen.insert(it)));
    }
    seen.contains(&file)
}

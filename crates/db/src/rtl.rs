//! The files of the embedded run-time library.

use std::path::Path;

use salsa::Durability;

use crate::{Db, File, file::Source};

/// What the paths of the run-time library start with.
const ROOT: &str = "<rtl>";

/// The unit `System`.
pub fn system_unit(db: &dyn Db) -> File {
    *db.inputs().system_unit.get_or_init(|| {
        find(db, None, "system.pas").expect("the run-time library has a System unit")
    })
}

/// The file that ends in `name`, in any letter case. One beside `from` comes first.
pub(crate) fn find(db: &dyn Db, from: Option<File>, name: &str) -> Option<File> {
    let name = name.rsplit(['/', '\\']).next()?;
    let directory = from.map(|from| from.directory(db));
    let files = pasjvm_rtl::FILES.iter().zip(&db.inputs().rtl_files);
    let (path, text, cell) = files
        .filter(|((path, _), _)| has_name(path, name))
        .map(|((path, text), cell)| (Path::new(ROOT).join(path), text, cell))
        .min_by_key(|(path, ..)| path.parent() != directory)?;
    Some(*cell.get_or_init(|| {
        File::builder(path, true, Source::embedded(text))
            .durability(Durability::NEVER_CHANGE)
            .new(db)
    }))
}

fn has_name(path: &str, name: &str) -> bool {
    let parts = path.len().checked_sub(name.len()).and_then(|at| path.split_at_checked(at));
    parts.is_some_and(|(folder, last)| {
        last.eq_ignore_ascii_case(name) && (folder.is_empty() || folder.ends_with(['/', '\\']))
    })
}

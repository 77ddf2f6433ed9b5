//! What an edit costs, and that it leaves the same answers as a cold build.

#![allow(clippy::unwrap_used)]

mod edit_series;
mod query_counts;
mod threads;

use std::sync::Arc;

use pasjvm::MemoryFileSystem;

const PROJECT: [(&str, &str); 4] = [
    ("main.pas", include_str!("project/main.pas")),
    ("shapes.pas", include_str!("project/shapes.pas")),
    ("texts.pas", include_str!("project/texts.pas")),
    ("limits.inc", include_str!("project/limits.inc")),
];

fn project_files() -> Arc<MemoryFileSystem> {
    let files = MemoryFileSystem::new();
    PROJECT.iter().for_each(|(path, text)| files.write(path, *text));
    files.into()
}

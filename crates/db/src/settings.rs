//! Reading project and option files, which come before any database, as sources are read.

use std::{
    io,
    path::{Component, Path, PathBuf},
};

use crate::{DiskFileSystem, FileSystem, file::Source, inputs::Listing};

/// The text of a file on disk, with LF for each line ending and without a final Ctrl-Z.
pub fn read_text(path: &Path) -> io::Result<String> {
    let source = Source::from_bytes(DiskFileSystem.read(path)?);
    if let Some(error) = source.text_error() {
        return Err(io::Error::new(io::ErrorKind::InvalidData, error));
    }
    Ok(source.into_text().trim_end_matches('\x1A').replace("\r\n", "\n").replace('\r', "\n"))
}

/// Joins `relative`, which may have backslashes, to `directory`. Each part that exists on disk in
/// another letter case takes that spelling.
pub fn join(directory: &Path, relative: &str) -> PathBuf {
    let mut path = directory.to_owned();
    for component in Path::new(&relative.replace('\\', "/")).components() {
        match component {
            Component::CurDir => {}
            Component::Normal(name) if !path.join(name).exists() => {
                let names = DiskFileSystem.list(&Path::new(".").join(&path));
                path.push(Listing::new(names.into_iter().flatten()).find(name).unwrap_or(name));
            }
            _ => path.push(component),
        }
    }
    path
}

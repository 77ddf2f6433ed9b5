//! Writing files so that a failure leaves the old one whole.

use std::{fs, path::Path};

use crate::{Error, Result};

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    make(path, |file| fs::write(file, bytes).map_err(|error| Error::write(path, error)))
}

/// Has `create` write a file elsewhere, and then puts that at `path`.
pub(crate) fn make(path: &Path, create: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let failed = |error| Error::write(path, error);
    // Renaming over a link or a device, such as `/dev/null`, would destroy it.
    let resolved = path.canonicalize();
    let target = resolved.as_deref().unwrap_or(path);
    if target.exists() && !target.is_file() {
        return create(target);
    }
    let directory = Path::new(".").join(target.parent().unwrap_or(target));
    fs::create_dir_all(&directory).map_err(failed)?;
    let scratch = tempfile::Builder::new().prefix(".pasjvm").tempdir_in(directory);
    let scratch = scratch.map_err(failed)?;
    let file = scratch.path().join("output");
    create(&file)?;
    fs::rename(file, target).map_err(failed)
}

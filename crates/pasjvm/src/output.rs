//! Writing files so that a failure leaves the old one whole.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use crate::{Error, Result};

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).map_err(|error| Error::write(path, error))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a link or a device, such as `/dev/null`, would destroy it.
    let resolved = path.canonicalize();
    let path = resolved.as_deref().unwrap_or(path);
    if path.exists() && !path.is_file() {
        return fs::write(path, bytes);
    }
    let directory = Path::new(".").join(path.parent().unwrap_or(path));
    fs::create_dir_all(&directory)?;
    // `File::create_new` gives the usual permissions, where a temporary file's are private.
    let create = |path: &Path| fs::File::create_new(path);
    let mut file = tempfile::Builder::new().prefix(".pasjvm").make_in(directory, create)?;
    file.write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}

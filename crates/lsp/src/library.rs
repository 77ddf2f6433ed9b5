//! Read-only copies on disk of the run-time library's files and of Java classes, since any editor
//! can open a file. They last as long as the server.

use std::{
    collections::HashMap,
    fs, io,
    path::{Component, Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use pasjvm::FileId;
use tempfile::TempDir;

use crate::projects::ProjectId;

pub(crate) struct Library {
    directory: TempDir,
    copies: Mutex<HashMap<PathBuf, (ProjectId, FileId)>>,
}

impl Library {
    pub(crate) fn new() -> io::Result<Library> {
        Ok(Library { directory: TempDir::with_prefix("pasjvm-")?, copies: Mutex::default() })
    }

    /// The file of which `path` is a copy.
    pub(crate) fn original(&self, path: &Path) -> Option<(ProjectId, FileId)> {
        self.copies().get(path).copied()
    }

    pub(crate) fn copy(
        &self,
        original: (ProjectId, FileId),
        name: &Path,
        text: &str,
    ) -> io::Result<PathBuf> {
        let mut path = self.directory.path().canonicalize()?;
        for part in name.components() {
            if let Component::Normal(part) = part {
                path.push(part.to_string_lossy().replace(['<', '>'], ""));
            }
        }
        let mut copies = self.copies();
        if copies.get(&path) != Some(&original) {
            fs::create_dir_all(crate::documents::directory_of(&path))?;
            if path.exists() {
                fs::remove_file(&path)?;
            }
            fs::write(&path, text)?;
            let mut permissions = fs::metadata(&path)?.permissions();
            permissions.set_readonly(true);
            fs::set_permissions(&path, permissions)?;
            copies.insert(path.clone(), original);
        }
        Ok(path)
    }

    fn copies(&self) -> MutexGuard<'_, HashMap<PathBuf, (ProjectId, FileId)>> {
        self.copies.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

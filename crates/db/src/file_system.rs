//! Where files come from.

use std::{
    collections::BTreeMap,
    env,
    ffi::OsString,
    fs,
    io::{self, Read},
    path::{Component, Path, PathBuf},
    sync::{PoisonError, RwLock},
};

pub use pasjvm_classfile::Stream;

/// The size in bytes of the largest file that is read from disk.
pub const MAX_FILE_SIZE: u64 = 64 << 20;

/// A source of files. It is only ever given absolute paths.
pub trait FileSystem: Send + Sync {
    /// The contents of a file.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// The contents of a jar on the class path, of which only a little may be read.
    fn open_jar(&self, path: &Path) -> io::Result<Box<dyn Stream>> {
        Ok(Box::new(io::Cursor::new(self.read(path)?)))
    }

    /// The names of the files and directories in a directory, in any order.
    fn list(&self, directory: &Path) -> io::Result<Vec<OsString>>;

    /// The directory that relative paths start from.
    fn current_directory(&self) -> PathBuf;
}

/// The operating system's files.
#[derive(Clone, Copy, Debug, Default)]
pub struct DiskFileSystem;

impl FileSystem for DiskFileSystem {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let file = fs::File::open(path)?;
        let mut bytes = Vec::with_capacity(file.metadata()?.len().min(MAX_FILE_SIZE) as usize);
        if file.take(MAX_FILE_SIZE + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_SIZE {
            let message = format!("the file is larger than {} MiB", MAX_FILE_SIZE >> 20);
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
        }
        Ok(bytes)
    }

    fn open_jar(&self, path: &Path) -> io::Result<Box<dyn Stream>> {
        pasjvm_classfile::open_jar(path)
    }

    fn list(&self, directory: &Path) -> io::Result<Vec<OsString>> {
        fs::read_dir(directory)?.map(|entry| Ok(entry?.file_name())).collect()
    }

    fn current_directory(&self) -> PathBuf {
        env::current_dir().unwrap_or_default()
    }
}

/// Files held in memory. Relative paths start from the root.
#[derive(Debug, Default)]
pub struct MemoryFileSystem {
    files: RwLock<BTreeMap<PathBuf, Vec<u8>>>,
}

impl MemoryFileSystem {
    /// A file system with no files.
    pub fn new() -> MemoryFileSystem {
        MemoryFileSystem::default()
    }

    /// Creates or replaces a file.
    pub fn write(&self, path: impl AsRef<Path>, contents: impl Into<Vec<u8>>) {
        let mut files = self.files.write().unwrap_or_else(PoisonError::into_inner);
        files.insert(self.key(path.as_ref()), contents.into());
    }

    /// Removes a file, if it exists.
    pub fn remove(&self, path: impl AsRef<Path>) {
        let mut files = self.files.write().unwrap_or_else(PoisonError::into_inner);
        files.remove(&self.key(path.as_ref()));
    }

    fn key(&self, path: &Path) -> PathBuf {
        normalize(&self.current_directory().join(path))
    }
}

impl FileSystem for MemoryFileSystem {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let files = self.files.read().unwrap_or_else(PoisonError::into_inner);
        files.get(&self.key(path)).cloned().ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn list(&self, directory: &Path) -> io::Result<Vec<OsString>> {
        let files = self.files.read().unwrap_or_else(PoisonError::into_inner);
        let directory = self.key(directory);
        let below = files.range(directory.clone()..);
        let relative = below.map_while(|(path, _)| path.strip_prefix(&directory).ok());
        let mut names: Vec<_> = relative.filter_map(|path| path.iter().next()).collect();
        names.dedup();
        Ok(names.into_iter().map(OsString::from).collect())
    }

    fn current_directory(&self) -> PathBuf {
        PathBuf::from(std::path::MAIN_SEPARATOR_STR)
    }
}

/// Removes the `.` and `..` parts of an absolute path, without asking the file system.
pub fn normalize(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => _ = normal.pop(),
            _ => normal.push(component),
        }
    }
    normal
}

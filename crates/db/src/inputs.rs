//! The table of files and directory listings, each loaded on first use.

use std::{
    ffi::{OsStr, OsString},
    io,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};

use rustc_hash::{FxHashMap, FxHashSet};
use salsa::Durability;

use crate::{CompilerOptions, Db, File, FileSystem, MemoryFileSystem, file::Source, normalize};

/// All that a database has read, and where it reads more.
pub struct Inputs {
    pub(crate) file_system: Arc<dyn FileSystem>,
    current_directory: PathBuf,
    files: Mutex<FxHashMap<PathBuf, File>>,
    directories: Mutex<FxHashMap<PathBuf, Directory>>,
    /// Every name that has been sought in any directory, in lower case.
    sought: Mutex<FxHashSet<String>>,
    /// The directories of which every entry has been asked for.
    enumerated: Mutex<FxHashSet<PathBuf>>,
    pub(crate) is_frozen: AtomicBool,
    pub(crate) overlays: MemoryFileSystem,
    /// In the order of [`pasjvm_rtl::FILES`].
    pub(crate) rtl_files: Vec<OnceLock<File>>,
    pub(crate) rtl_options: CompilerOptions,
    pub(crate) system_unit: OnceLock<File>,
}

#[salsa::input]
pub(crate) struct Directory {
    #[returns(ref)]
    pub(crate) listing: Listing,
}

/// The names in a directory, each after its lower-case form, sorted.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Listing(Vec<(String, OsString)>);

impl Listing {
    pub(crate) fn new(names: impl Iterator<Item = OsString>) -> Listing {
        let mut entries: Vec<_> = names.map(|name| (fold(&name), name)).collect();
        entries.sort_unstable();
        entries.dedup();
        Listing(entries)
    }

    /// The entry that is `name` in any letter case. One spelled exactly so comes first.
    pub(crate) fn find(&self, name: &OsStr) -> Option<&OsStr> {
        let folded = fold(name);
        let start = self.0.partition_point(|(key, _)| *key < folded);
        let matches = self.0[start..].iter().take_while(|(key, _)| *key == folded);
        matches.map(|(_, entry)| &**entry).min_by_key(|entry| *entry != name)
    }
}

fn fold(name: &OsStr) -> String {
    name.to_string_lossy().to_lowercase()
}

impl Inputs {
    pub(crate) fn new(file_system: Arc<dyn FileSystem>) -> Inputs {
        Inputs {
            current_directory: file_system.current_directory(),
            file_system,
            files: Mutex::default(),
            directories: Mutex::default(),
            sought: Mutex::default(),
            enumerated: Mutex::default(),
            is_frozen: AtomicBool::new(false),
            overlays: MemoryFileSystem::new(),
            rtl_files: vec![OnceLock::new(); pasjvm_rtl::FILES.len()],
            rtl_options: CompilerOptions::default(),
            system_unit: OnceLock::new(),
        }
    }

    /// Whether nothing can change any more. See [`crate::Database::freeze`].
    pub fn is_frozen(&self) -> bool {
        self.is_frozen.load(Ordering::Relaxed)
    }

    fn durability_on_disk(&self) -> Durability {
        if self.is_frozen() { Durability::NEVER_CHANGE } else { Durability::MEDIUM }
    }

    /// The directory that relative paths start from.
    pub fn current_directory(&self) -> &Path {
        &self.current_directory
    }

    /// The paths of the files that have been read, sorted. The run-time library is not among them.
    pub fn file_paths(&self) -> Vec<PathBuf> {
        sorted_keys(&self.files)
    }

    /// The files of [`Inputs::file_paths`], in the same order.
    pub fn files(&self) -> Vec<File> {
        self.file_paths().iter().filter_map(|path| self.known_file(path)).collect()
    }

    /// The paths of the directories that have been searched, sorted. Some may not exist.
    pub fn directory_paths(&self) -> Vec<PathBuf> {
        sorted_keys(&self.directories)
    }

    pub(crate) fn absolute(&self, path: &Path) -> PathBuf {
        normalize(&self.current_directory.join(path))
    }

    pub(crate) fn known_file(&self, path: &Path) -> Option<File> {
        lock(&self.files).get(path).copied()
    }

    pub(crate) fn known_directory(&self, path: &Path) -> Option<Directory> {
        lock(&self.directories).get(path).copied()
    }

    pub(crate) fn file(&self, db: &dyn Db, path: PathBuf) -> File {
        *lock(&self.files).entry(path).or_insert_with_key(|path| {
            File::builder(path.clone(), false, Source::decode(self.read(path)))
                .durability(Durability::NEVER_CHANGE)
                .source_durability(if self.overlays.read(path).is_ok() {
                    Durability::LOW
                } else {
                    self.durability_on_disk()
                })
                .new(db)
        })
    }

    /// The entry of `directory` that is `name` in any letter case.
    pub(crate) fn entry<'db>(
        &self,
        db: &'db dyn Db,
        directory: &Path,
        name: &OsStr,
    ) -> Option<&'db OsStr> {
        lock(&self.sought).insert(fold(name));
        self.listing(db, directory).find(name)
    }

    /// All entries of `directory`.
    pub(crate) fn entries<'db>(&self, db: &'db dyn Db, directory: &Path) -> Vec<&'db OsStr> {
        lock(&self.enumerated).insert(directory.to_owned());
        self.listing(db, directory).0.iter().map(|(_, name)| &**name).collect()
    }

    /// Whether any search so far could tell two listings of `directory` apart.
    pub(crate) fn can_tell_apart(&self, directory: &Path, old: &Listing, new: &Listing) -> bool {
        let sought = lock(&self.sought);
        let is_sought = |(folded, _): &&(String, OsString)| sought.contains(folded);
        lock(&self.enumerated).contains(directory)
            || old.0.iter().filter(is_sought).ne(new.0.iter().filter(is_sought))
    }

    fn listing<'db>(&self, db: &'db dyn Db, path: &Path) -> &'db Listing {
        let directory = *lock(&self.directories).entry(path.to_owned()).or_insert_with(|| {
            Directory::builder(self.list(path)).durability(self.durability_on_disk()).new(db)
        });
        directory.listing(db)
    }

    pub(crate) fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.overlays.read(path).or_else(|_| self.file_system.read(path))
    }

    /// A directory that cannot be listed has no entries, as a search path need not exist.
    pub(crate) fn list(&self, path: &Path) -> Listing {
        let layers = [self.overlays.list(path), self.file_system.list(path)];
        Listing::new(layers.into_iter().flatten().flatten())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn sorted_keys<T>(map: &Mutex<FxHashMap<PathBuf, T>>) -> Vec<PathBuf> {
    let mut paths: Vec<_> = lock(map).keys().cloned().collect();
    paths.sort_unstable();
    paths
}

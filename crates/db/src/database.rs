//! The database trait, and its one implementation.

use std::{
    path::Path,
    sync::{Arc, atomic::Ordering},
};

use salsa::{Durability, Setter};

use crate::{
    CompilerOptions, File, FileSystem, Inputs, KnownWords, MemoryFileSystem,
    file::Source,
    options::{OptionsInput, options},
};

/// What every query takes.
#[salsa::db]
pub trait Db: salsa::Database {
    /// The files and directories that have been read so far.
    fn inputs(&self) -> &Inputs;

    /// A cache for identifiers.
    fn known_words(&self) -> &KnownWords;

    /// Another handle to the same database, for another thread. See [`crate::par_map`].
    fn fork(&self) -> Box<dyn Db>;
}

/// A database. A change waits until all clones are dropped, and cancels their queries.
#[salsa::db]
#[derive(Clone)]
pub struct Database {
    storage: salsa::Storage<Self>,
    inputs: Arc<Inputs>,
    known_words: KnownWords,
}

#[salsa::db]
impl salsa::Database for Database {}

#[salsa::db]
impl Db for Database {
    fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    fn known_words(&self) -> &KnownWords {
        &self.known_words
    }

    fn fork(&self) -> Box<dyn Db> {
        Box::new(self.clone())
    }
}

impl Database {
    /// An empty database that reads from `file_system`.
    pub fn new(file_system: Arc<dyn FileSystem>, options: CompilerOptions) -> Database {
        Database::with_storage(salsa::Storage::default(), file_system, options)
    }

    /// Like [`Database::new`], and tells `observer` the name of each query that it executes.
    pub fn observed(
        file_system: Arc<dyn FileSystem>,
        options: CompilerOptions,
        observer: impl Fn(String) + Send + Sync + 'static,
    ) -> Database {
        let storage = salsa::Storage::new(Some(Box::new(move |event| {
            if let salsa::EventKind::WillExecute { database_key } = event.kind {
                observer(format!("{database_key:?}"));
            }
        })));
        Database::with_storage(storage, file_system, options)
    }

    /// A database that holds just the file `main.pas`, and no disk.
    pub fn with_source(text: &str) -> (Database, File) {
        let mut db = Database::new(Arc::new(MemoryFileSystem::new()), CompilerOptions::default());
        let file = db.set_overlay(Path::new("main.pas"), Some(text.into()));
        (db, file)
    }

    fn with_storage(
        storage: salsa::Storage<Self>,
        file_system: Arc<dyn FileSystem>,
        options: CompilerOptions,
    ) -> Database {
        let inputs = Arc::new(Inputs::new(file_system));
        let db = Database { storage, inputs, known_words: KnownWords::default() };
        let _ = OptionsInput::builder(options).durability(Durability::HIGH).new(&db);
        db
    }

    /// The file at `path`. If it cannot be read, it is empty and has a [`File::read_error`].
    pub fn file(&self, path: &Path) -> File {
        self.inputs.file(self, self.inputs.absolute(path))
    }

    /// Replaces the options.
    pub fn set_options(&mut self, new: CompilerOptions) {
        if *options(self) != new {
            OptionsInput::get(self).set_options(self).to(new);
        }
    }

    /// Makes `contents` stand in for the file at `path`; `None` uncovers the real file again.
    pub fn set_overlay(&mut self, path: &Path, contents: Option<Vec<u8>>) -> File {
        let path = self.inputs.absolute(path);
        // Text that replaces other text changes no directory.
        let is_edit = contents.is_some() && self.inputs.overlays.read(&path).is_ok();
        match contents {
            Some(contents) => self.inputs.overlays.write(&path, contents),
            None => self.inputs.overlays.remove(&path),
        }
        if is_edit {
            self.refresh_file(&path)
        } else {
            self.refresh(&path)
        };
        self.file(&path)
    }

    /// Marks a file as likely to change, so that its edits skip all that does not depend on it.
    /// No edit does this by itself, since salsa reruns what depends on a file when it is marked.
    pub fn expect_edits(&mut self, file: File) {
        let source = Source::decode(self.inputs.read(file.path(self)));
        file.set_source(self).with_durability(Durability::LOW).to(source);
    }

    /// Promises that no input will change again, so that queries need not record what they read.
    /// A later change panics.
    pub fn freeze(&mut self) {
        const NEVER: Durability = Durability::NEVER_CHANGE;
        let options = options(self).clone();
        OptionsInput::get(self).set_options(self).with_durability(NEVER).to(options);
        for file in self.inputs.files() {
            let source = file.source(self).clone();
            file.set_source(self).with_durability(NEVER).to(source);
        }
        for path in self.inputs.directory_paths() {
            let Some(directory) = self.inputs.known_directory(&path) else { continue };
            let listing = directory.listing(self).clone();
            directory.set_listing(self).with_durability(NEVER).to(listing);
        }
        self.inputs.is_frozen.store(true, Ordering::Relaxed);
    }

    /// Reads again the file or directory at `path`, and the listings that lead to it.
    /// Returns whether that can change an answer given so far.
    pub fn refresh(&mut self, path: &Path) -> bool {
        let path = self.inputs.absolute(path);
        let mut changed = self.refresh_file(&path);
        for directory in path.ancestors() {
            changed |= self.refresh_directory(directory);
        }
        changed
    }

    /// Reads again all that has been read. Returns whether that can change an answer given so far.
    pub fn refresh_all(&mut self) -> bool {
        let mut changed = false;
        for path in self.inputs.file_paths() {
            changed |= self.refresh_file(&path);
        }
        for path in self.inputs.directory_paths() {
            changed |= self.refresh_directory(&path);
        }
        changed
    }

    fn refresh_file(&mut self, path: &Path) -> bool {
        let Some(file) = self.inputs.known_file(path) else { return false };
        let source = Source::decode(self.inputs.read(path));
        let changed = *file.source(self) != source;
        if changed {
            file.set_source(self).to(source);
        }
        changed
    }

    fn refresh_directory(&mut self, path: &Path) -> bool {
        let Some(directory) = self.inputs.known_directory(path) else { return false };
        let listing = self.inputs.list(path);
        if *directory.listing(self) == listing {
            return false;
        }
        let old = directory.set_listing(self).to(listing);
        self.inputs.can_tell_apart(path, &old, directory.listing(self))
    }
}

//! The files and settings that change over time.

use std::{
    ops::Deref,
    path::{Path, PathBuf},
    sync::Arc,
};

use pasjvm_db::{Database, Db, DiskFileSystem, FileSystem};

use crate::{Error, JavaApi, Options, Result, Snapshot, compile};

/// A file of a [`Workspace`]. A path keeps its id for as long as the workspace lives, and the id
/// means nothing to any other workspace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FileId(pub(crate) pasjvm_db::File);

/// Source files, settings, and all that has been worked out about them.
///
/// Ask questions through a [`Snapshot`]. After a change, only what it affects is computed again.
///
/// A change cancels the queries of all snapshots, **and waits until they are dropped**. So drop a
/// snapshot before changing the workspace on the same thread.
///
/// ```
/// let mut workspace = pasjvm::Workspace::new(pasjvm::Options::default());
/// let file = workspace.set_file("hello.pas", "begin WriteLine('hi') end.");
/// assert_eq!(workspace.snapshot().diagnostics(file)?.len(), 1);
///
/// workspace.set_file("hello.pas", "begin WriteLn('hi') end.");
/// assert_eq!(workspace.snapshot().diagnostics(file)?, []);
/// # Ok::<(), pasjvm::Error>(())
/// ```
pub struct Workspace {
    db: Database,
    options: Options,
    main: Option<PathBuf>,
}

/// A [`Workspace`] that can no longer change. See [`Workspace::freeze`].
pub struct FrozenWorkspace(Workspace);

impl Deref for FrozenWorkspace {
    type Target = Workspace;

    fn deref(&self) -> &Workspace {
        &self.0
    }
}

impl Workspace {
    /// A workspace that reads files from disk when they are needed.
    pub fn new(options: Options) -> Workspace {
        Workspace::with_file_system(options, Arc::new(DiskFileSystem))
    }

    /// A workspace that reads sources and jars from `file_system`. Only the JDK and folders of
    /// classes still come from disk.
    ///
    /// ```
    /// use pasjvm::{MemoryFileSystem, Options, Workspace};
    ///
    /// let files = MemoryFileSystem::new();
    /// files.write("main.pas", "uses Limits; begin WriteLn(Most) end.");
    /// files.write("limits.pas", "unit Limits; interface const Most = 9; implementation end.");
    /// let workspace = Workspace::with_file_system(Options::default(), files.into());
    /// assert_eq!(workspace.snapshot().check(&[workspace.open("main.pas")?])?, []);
    /// # Ok::<(), pasjvm::Error>(())
    /// ```
    pub fn with_file_system<F: FileSystem + 'static>(
        options: Options,
        file_system: Arc<F>,
    ) -> Workspace {
        Workspace { db: Database::new(file_system, options.compiler.clone()), options, main: None }
    }

    /// Like [`Workspace::with_file_system`], and calls `observer` with the name of each internal
    /// query that runs. This shows what an edit costs. The names are not stable.
    pub fn observed<F: FileSystem + 'static>(
        options: Options,
        file_system: Arc<F>,
        observer: impl Fn(String) + Send + Sync + 'static,
    ) -> Workspace {
        let db = Database::observed(file_system, options.compiler.clone(), observer);
        Workspace { db, options, main: None }
    }

    /// A view of the present state that answers questions, on any thread.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::new(self.db.clone(), self.options.fatal)
    }

    /// The settings.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Replaces the settings.
    pub fn set_options(&mut self, options: Options) -> Result<()> {
        if options != self.options {
            self.options = options;
            self.apply_options()?;
        }
        Ok(())
    }

    /// The file at `path`, which must be readable.
    pub fn open(&self, path: impl AsRef<Path>) -> Result<FileId> {
        let file = self.db.file(path.as_ref());
        match file.read_error(&self.db) {
            Some(reason) => Err(Error::read(path.as_ref(), reason)),
            None => Ok(FileId(file)),
        }
    }

    /// Opens the file that is being built. Every unit then finds the units and include files
    /// beside it, as in FPC.
    pub fn open_main(&mut self, path: impl AsRef<Path>) -> Result<FileId> {
        let file = self.open(&path)?;
        self.main = Some(path.as_ref().to_owned());
        self.apply_options()?;
        Ok(file)
    }

    /// Opens the files of one jar, such as a [`Target`](crate::Target)'s. The first is the main file.
    pub fn open_roots(&mut self, paths: &[PathBuf]) -> Result<Vec<FileId>> {
        self.open_main(
            paths.first().ok_or_else(|| Error::setting("there is no file to compile"))?,
        )?;
        paths.iter().map(|path| self.open(path)).collect()
    }

    /// Gives the file at `path` these contents, whatever the file system holds.
    pub fn set_file(&mut self, path: impl AsRef<Path>, contents: impl Into<Vec<u8>>) -> FileId {
        FileId(self.db.set_overlay(path.as_ref(), Some(contents.into())))
    }

    /// Says that a file is about to be edited, as when an editor opens it. What depends on it is
    /// computed once more; from then on, its edits do not even look at the other files.
    ///
    /// ```
    /// let mut workspace = pasjvm::Workspace::new(pasjvm::Options::default());
    /// let file = workspace.set_file("main.pas", "begin end.");
    /// workspace.expect_edits(file);
    /// assert!(workspace.snapshot().diagnostics(file)?.is_empty());
    /// # Ok::<(), pasjvm::Error>(())
    /// ```
    pub fn expect_edits(&mut self, file: FileId) {
        if !file.0.is_rtl(&self.db) {
            self.db.expect_edits(file.0);
        }
    }

    /// Undoes [`Workspace::set_file`]: the file is again what the file system holds, if anything.
    pub fn remove_file(&mut self, path: impl AsRef<Path>) {
        self.db.set_overlay(path.as_ref(), None);
    }

    /// Takes note that `path` has changed, appeared or vanished in the file system.
    /// Returns whether that can change an answer given so far.
    pub fn refresh(&mut self, path: impl AsRef<Path>) -> bool {
        self.db.refresh(path.as_ref())
    }

    /// Reads again every file and directory that has been read.
    /// Returns whether that can change an answer given so far.
    pub fn refresh_all(&mut self) -> bool {
        self.db.refresh_all()
    }

    /// The absolute paths of the source files that have been read, sorted.
    pub fn files_read(&self) -> Vec<PathBuf> {
        self.db.inputs().file_paths()
    }

    /// The absolute paths of the directories that have been searched, sorted. Some may not exist.
    pub fn directories_searched(&self) -> Vec<PathBuf> {
        self.db.inputs().directory_paths()
    }

    /// Gives up all further changes. A build is then quicker and takes less memory, since it need
    /// not remember what depends on what. Freeze before the first question: earlier answers are lost.
    ///
    /// ```
    /// let mut workspace = pasjvm::Workspace::new(pasjvm::Options::default());
    /// let file = workspace.set_file("hello.pas", "begin WriteLn('hi') end.");
    /// let jar = workspace.freeze().snapshot().jar(file)?;
    /// assert!(jar.main_class().is_some());
    /// # Ok::<(), pasjvm::Error>(())
    /// ```
    pub fn freeze(mut self) -> FrozenWorkspace {
        self.db.freeze();
        FrozenWorkspace(self)
    }

    fn apply_options(&mut self) -> Result<()> {
        let mut compiler = self.options.compiler.clone();
        compiler.main_file = self.main.clone();
        let Some(main) = self.main.as_ref().filter(|_| self.options.java_api != JavaApi::On) else {
            self.db.set_options(compiler);
            return Ok(());
        };
        // Any change of options means parsing again, so first try the answer that needs none.
        let current = pasjvm_db::options(&self.db);
        compiler.java_api = current.main_file.is_some() && current.java_api;
        self.db.set_options(compiler.clone());
        let main = self.db.file(main);
        compiler.java_api = !self.snapshot().query(|db| compile::is_program(db, main))?;
        self.db.set_options(compiler);
        Ok(())
    }
}

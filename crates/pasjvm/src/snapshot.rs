//! The questions that a workspace answers.

use std::{
    any::Any,
    panic::{self, AssertUnwindSafe},
    path::Path,
    sync::Arc,
};

use pasjvm_db::{Database, Db, STACK_SIZE, TextRange};

use crate::{
    Class, Collision, Diagnostic, Error, FileId, Frame, Jar, Location, Result, Severity, Symbol,
    SyntaxTree,
    compile::{Compilation, Progress},
    diagnostic::Locator,
    java_view, symbols, syntax_tree,
};

/// A [`Workspace`](crate::Workspace) as it was at one moment.
///
/// Clones share their results, and can ask on different threads. Once the workspace is about to
/// change, questions fail with [`Error::Cancelled`]; the change waits until all are dropped.
///
/// ```
/// let mut workspace = pasjvm::Workspace::new(pasjvm::Options::default());
/// let file = workspace.set_file("a.pas", "const Answer = 42; begin end.");
/// let snapshot = workspace.snapshot();
/// let worker = std::thread::spawn(move || snapshot.symbols(file));
/// assert_eq!(worker.join().unwrap()?[0].name, "Answer");
/// # Ok::<(), pasjvm::Error>(())
/// ```
#[derive(Clone)]
pub struct Snapshot {
    db: Database,
    fatal: Severity,
    progress: Option<Arc<Progress>>,
}

impl Snapshot {
    pub(crate) fn new(db: Database, fatal: Severity) -> Snapshot {
        Snapshot { db, fatal, progress: None }
    }

    /// Makes [`check`](Snapshot::check), [`jar`](Snapshot::jar) and [`link`](Snapshot::link) call
    /// `progress` after each unit, on any thread, with the number done and the total.
    pub fn with_progress(
        self,
        progress: impl Fn(usize, usize) + Send + Sync + 'static,
    ) -> Snapshot {
        Snapshot { progress: Some(Arc::new(progress)), ..self }
    }

    /// The absolute path of a file.
    pub fn path(&self, file: FileId) -> Result<&Path> {
        self.query(|db| file.0.path(db))
    }

    /// The text of a file, decoded and without a byte order mark.
    pub fn text(&self, file: FileId) -> Result<&str> {
        self.query(|db| file.0.text(db))
    }

    /// The syntax tree of a unit or program, with the text of its include files.
    pub fn syntax(&self, file: FileId) -> Result<SyntaxTree> {
        self.query(|db| SyntaxTree::new(db, file.0))
    }

    /// The place, in `file` or in one of its include files, of a range of its syntax tree.
    pub fn locate(&self, file: FileId, range: TextRange) -> Result<Location> {
        self.query(|db| {
            let (file, range) = syntax_tree::locate(db, file.0, range);
            Locator::new(db).location(file, range)
        })
    }

    /// What a unit or program declares, in order. The locals of routines are left out.
    pub fn symbols(&self, file: FileId) -> Result<Vec<Symbol>> {
        self.query(|db| symbols::symbols(db, file.0))
    }

    /// The diagnostics of one unit or program, in the order of its source.
    pub fn diagnostics(&self, file: FileId) -> Result<Vec<Diagnostic>> {
        self.query(|db| self.compilation(db).diagnostics(file.0))
    }

    /// The diagnostics of `files` and of all units that they use, each unit before its users.
    pub fn check(&self, files: &[FileId]) -> Result<Vec<Diagnostic>> {
        self.query(|db| self.compilation(db).check(files))
    }

    /// The members of a unit or program that were renamed because the JVM could not tell them
    /// from others.
    pub fn collisions(&self, file: FileId) -> Result<Vec<Collision>> {
        self.query(|db| java_view::collisions(db, file.0))
    }

    /// The frames through which nested routines reach the variables of those around them.
    pub fn frames(&self, file: FileId) -> Result<Vec<Frame>> {
        self.query(|db| java_view::frames(db, file.0))
    }

    /// The class of a unit or program that has this JVM name, such as `shapes/TCircle`.
    ///
    /// Fails with [`Error::Source`] if the file has errors.
    pub fn class(&self, file: FileId, name: &str) -> Result<Option<Class>> {
        Ok(self.query(|db| self.compilation(db).classes(file.0, Some(name)))??.pop())
    }

    /// The classes of one unit or program. Fails with [`Error::Source`] if it has errors.
    pub fn classes(&self, file: FileId) -> Result<Vec<Class>> {
        self.query(|db| self.compilation(db).classes(file.0, None))?
    }

    /// The source of a unit that declares Java classes. Each of `names` is the dotted name of a
    /// package or a class; one that ends in a dot takes the packages within it too.
    pub fn import_java(&self, unit: &str, names: &[String]) -> Result<String> {
        self.query(|db| pasjvm_hir::import_java(db, unit, names))?.map_err(Error::setting)
    }

    /// The jar of a program or unit, with the units and the part of the run-time library that it
    /// needs. Fails with [`Error::Source`] if any of them has errors.
    pub fn jar(&self, file: FileId) -> Result<Jar> {
        self.link(&[file])
    }

    /// Like [`jar`](Snapshot::jar), for several files.
    pub fn link(&self, files: &[FileId]) -> Result<Jar> {
        self.query(|db| self.compilation(db).link(files))?
    }

    fn compilation<'a>(&'a self, db: &'a dyn Db) -> Compilation<'a> {
        Compilation { db, fatal: self.fatal, progress: self.progress.as_deref() }
    }

    /// Every question goes through here. The stack must grow here and not in the queries, since
    /// salsa also recurses when it revalidates them.
    pub(crate) fn query<'a, T>(&'a self, ask: impl FnOnce(&'a dyn Db) -> T) -> Result<T> {
        let ask = AssertUnwindSafe(|| ask(&self.db));
        let outcome = stacker::maybe_grow(STACK_SIZE / 2, STACK_SIZE, || panic::catch_unwind(ask));
        outcome.map_err(|payload| unwinding_error(&*payload))
    }
}

fn unwinding_error(payload: &(dyn Any + Send)) -> Error {
    match payload.downcast_ref() {
        Some(salsa::Cancelled::PropagatedPanic) => {
            Error::Internal("another thread panicked".into())
        }
        Some(_) => Error::Cancelled,
        None => {
            let message = payload.downcast_ref::<String>().map(String::as_str);
            Error::Internal(message.or(payload.downcast_ref().copied()).unwrap_or("a panic").into())
        }
    }
}

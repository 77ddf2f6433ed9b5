//! An editor's questions, and their answers.
//!
//! The questions are methods of [`Snapshot`]. They work on broken and half-typed source.
//!
//! - An offset counts the bytes of a file's [text](Snapshot::text). One that is out of range, or
//!   inside a character, means the nearest before it.
//! - An include file is analysed inside the unit that includes it.
//! - The workspace that is searched is every file that has been [opened](crate::Workspace::open),
//!   [set](crate::Workspace::set_file) or used so far.
//!
//! ```
//! let mut workspace = pasjvm::Workspace::new(pasjvm::Options::default());
//! let text = "const Size = 6 * 7; { In bytes. }\nbegin WriteLn(Size, Si) end.";
//! let file = workspace.set_file("a.pas", text);
//! let snapshot = workspace.snapshot();
//! let usage = text.rfind("Size").unwrap();
//!
//! let hover = snapshot.hover(file, usage)?.unwrap();
//! assert_eq!((hover.value.as_deref(), hover.comment.as_deref()), (Some("42"), Some("In bytes.")));
//! assert_eq!(snapshot.definition(file, usage)?.unwrap().to_string(), "a.pas:1:7");
//! assert_eq!(snapshot.references(file, usage)?.len(), 2);
//! assert_eq!(snapshot.completions(file, text.find(") end").unwrap())?.items[0].label, "Size");
//! assert_eq!(snapshot.rename(file, usage, "Count")?.unwrap().len(), 2);
//! assert!(snapshot.rename(file, usage, "WriteLn")?.is_err());
//! # Ok::<(), pasjvm::Error>(())
//! ```

mod places;

use std::ops::Range;

use pasjvm_db::{Db, Encoding, File, TextRange, TextSize};
use pasjvm_ide as ide;
pub use pasjvm_ide::{
    Access, Completion, Completions, Fold, FoldKind, Hover, InlayHint, NameKind, OutlineItem,
    Refusal, SemanticToken, Signature, SignatureHelp, is_source_path,
};

use self::places::Locate;
pub use self::places::{Calls, Edit, Fix, Item, Reference};
use crate::{FileId, Location, Result, Snapshot, Workspace, diagnostic::Locator};

impl Workspace {
    /// Like [`set_file`](Workspace::set_file), for text that an editor has decoded. The file keeps
    /// its byte order mark or its 8-bit encoding, which decide what its literals mean.
    pub fn set_text(&mut self, path: impl AsRef<std::path::Path>, text: &str) -> FileId {
        let known = self.open(&path).and_then(|it| self.snapshot().query(|db| it.0.encoding(db)));
        let bytes = match known.unwrap_or(Encoding::Utf8) {
            Encoding::Latin1 if text.chars().any(|it| it > '\u{ff}') => text.into(),
            Encoding::Latin1Bom if !text.starts_with('\u{feff}') => Encoding::Utf8Bom.encode(text),
            _ if text.starts_with('\u{feff}') => text.into(),
            encoding => encoding.encode(text),
        };
        self.set_file(path, bytes)
    }
}

/// Stops the questions of one [`Snapshot`] from another thread.
#[derive(Clone, Debug)]
pub struct Canceller(salsa::CancellationToken);

impl Canceller {
    /// Makes the question that the snapshot is answering fail with
    /// [`Error::Cancelled`](crate::Error::Cancelled).
    pub fn cancel(&self) {
        self.0.cancel();
    }
}

/// The questions of [`editor`](crate::editor).
impl Snapshot {
    /// A way to stop this snapshot, but not its clones.
    pub fn canceller(&self) -> Result<Canceller> {
        self.query(|db| Canceller(db.cancellation_token()))
    }

    /// The unit or program in which a file is analysed: one that includes it, or else itself.
    /// [`Snapshot::diagnostics`] of that has those of the file.
    pub fn unit_of(&self, file: FileId) -> Result<FileId> {
        self.query(|db| FileId(ide::unit_of(db, file.0)))
    }

    /// Whether a file is part of the run-time library, or shows a Java class as Pascal. Such a file
    /// is read-only, and its [path](Snapshot::path) names nothing on disk.
    pub fn is_library(&self, file: FileId) -> Result<bool> {
        self.query(|db| file.0.is_rtl(db))
    }

    /// The declaration, comment, value and JVM name of the name at `offset`.
    pub fn hover(&self, file: FileId, offset: usize) -> Result<Option<Hover>> {
        self.at(file, offset, ide::hover)
    }

    /// Where the name at `offset` is first declared.
    pub fn declaration(&self, file: FileId, offset: usize) -> Result<Option<Location>> {
        self.located_at(file, offset, ide::declaration)
    }

    /// Like [`declaration`](Snapshot::declaration), but from the declaration of a routine to its
    /// body, and from `{$I}` to the file that it includes.
    pub fn definition(&self, file: FileId, offset: usize) -> Result<Option<Location>> {
        self.located_at(file, offset, ide::definition)
    }

    /// Where the type of the name at `offset` is declared.
    pub fn type_definition(&self, file: FileId, offset: usize) -> Result<Option<Location>> {
        self.located_at(file, offset, ide::type_definition)
    }

    /// The bodies of a routine and of all that override or implement it, or the types that descend
    /// from a type or implement it.
    pub fn implementations(&self, file: FileId, offset: usize) -> Result<Vec<Location>> {
        self.located_at(file, offset, ide::implementations)
    }

    /// Everywhere in the workspace that names what is at `offset`. For a method or a property, that
    /// includes all that it overrides or implements, and all that do so to it.
    pub fn references(&self, file: FileId, offset: usize) -> Result<Vec<Reference>> {
        self.located_at(file, offset, ide::references)
    }

    /// Everywhere in `file` that names exactly what is at `offset`.
    pub fn highlights(&self, file: FileId, offset: usize) -> Result<Vec<Reference>> {
        self.located_at(file, offset, ide::highlights)
    }

    /// The routine that is named at `offset`, or the main block whose first keyword is there.
    pub fn callable(&self, file: FileId, offset: usize) -> Result<Option<Item>> {
        self.located_at(file, offset, ide::callable)
    }

    /// The routines that call the [`callable`](Snapshot::callable) at `offset`, or take its address.
    pub fn incoming_calls(&self, file: FileId, offset: usize) -> Result<Vec<Calls>> {
        self.located_at(file, offset, ide::incoming_calls)
    }

    /// The routines that the [`callable`](Snapshot::callable) at `offset` calls.
    pub fn outgoing_calls(&self, file: FileId, offset: usize) -> Result<Vec<Calls>> {
        self.located_at(file, offset, ide::outgoing_calls)
    }

    /// The name at `offset`, unless it is of a kind that cannot be renamed.
    pub fn prepare_rename(
        &self,
        file: FileId,
        offset: usize,
    ) -> Result<Result<TextRange, Refusal>> {
        self.at(file, offset, ide::prepare_rename)
    }

    /// The edits that give all [`references`](Snapshot::references) a new name. It is refused if
    /// that would cause an error, or change what any name means.
    pub fn rename(
        &self,
        file: FileId,
        offset: usize,
        new_name: &str,
    ) -> Result<Result<Vec<Edit>, Refusal>> {
        self.at(file, offset, |db, file, offset| {
            Ok(ide::rename(db, file, offset, new_name)?.locate(&mut Locator::new(db)))
        })
    }

    /// The names and keywords that could stand at `offset`. A long list is cut short, so ask again
    /// after each letter.
    pub fn completions(&self, file: FileId, offset: usize) -> Result<Completions> {
        self.at(file, offset, ide::completions)
    }

    /// The overloads of the call whose arguments `offset` is among.
    pub fn signature_help(&self, file: FileId, offset: usize) -> Result<Option<SignatureHelp>> {
        self.at(file, offset, ide::signature_help)
    }

    /// The sections and declarations of a file as a tree, with bodies and locals.
    pub fn outline(&self, file: FileId) -> Result<Vec<OutlineItem>> {
        self.query(|db| ide::outline(db, file.0))
    }

    /// The 256 declarations of the workspace whose names best fit `query`. Locals are left out.
    pub fn search(&self, query: &str) -> Result<Vec<Item>> {
        self.query(|db| ide::search(db, query).locate(&mut Locator::new(db)))
    }

    /// The ranges of a file that can be folded, in the order of their starts.
    pub fn folds(&self, file: FileId) -> Result<Vec<Fold>> {
        self.query(|db| ide::folds(db, file.0))
    }

    /// Ever larger ranges of syntax around `offset`.
    pub fn selection_ranges(&self, file: FileId, offset: usize) -> Result<Vec<TextRange>> {
        self.at(file, offset, ide::selection_ranges)
    }

    /// The names and the inactive text that overlap `range`, in order.
    pub fn semantic_tokens(&self, file: FileId, range: Range<usize>) -> Result<Vec<SemanticToken>> {
        self.within(file, range, ide::semantic_tokens)
    }

    /// What the nested routines whose headers end in `range` capture.
    pub fn inlay_hints(&self, file: FileId, range: Range<usize>) -> Result<Vec<InlayHint>> {
        self.within(file, range, ide::inlay_hints)
    }

    /// Ways to mend the diagnostics that touch `range`.
    pub fn fixes(&self, file: FileId, range: Range<usize>) -> Result<Vec<Fix>> {
        self.within(file, range, |db, file, range| {
            ide::fixes(db, file, range).locate(&mut Locator::new(db))
        })
    }

    fn at<T>(
        &self,
        file: FileId,
        offset: usize,
        ask: impl FnOnce(&dyn Db, File, TextSize) -> T,
    ) -> Result<T> {
        self.within(file, offset..offset, |db, file, range| ask(db, file, range.start()))
    }

    fn located_at<T: Locate>(
        &self,
        file: FileId,
        offset: usize,
        ask: fn(&dyn Db, File, TextSize) -> T,
    ) -> Result<T::Located> {
        self.at(file, offset, |db, file, offset| {
            ask(db, file, offset).locate(&mut Locator::new(db))
        })
    }

    fn within<T>(
        &self,
        file: FileId,
        range: Range<usize>,
        ask: impl FnOnce(&dyn Db, File, TextRange) -> T,
    ) -> Result<T> {
        self.query(|db| {
            let offset = |it| TextSize::new(file.0.text(db).floor_char_boundary(it) as u32);
            ask(db, file.0, TextRange::new(offset(range.start), offset(range.end.max(range.start))))
        })
    }
}

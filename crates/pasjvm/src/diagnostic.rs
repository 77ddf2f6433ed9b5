//! Diagnostics and places in the source, as plain data.

use std::{
    fmt,
    ops::Range,
    path::{Path, PathBuf},
    sync::Arc,
};

use pasjvm_db::{Db, File, TextRange, line_index};
use rustc_hash::FxHashMap;
use serde::{Serialize, Serializer};

use crate::{FileId, Severity};

/// A message about the source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[serde(tag = "type", rename = "diagnostic")]
pub struct Diagnostic {
    /// The stable name of its kind, such as `type-mismatch`.
    pub code: &'static str,
    /// How much it matters.
    #[serde(serialize_with = "as_text")]
    pub severity: Severity,
    /// What is wrong.
    pub message: String,
    /// Where.
    pub location: Location,
    /// What to try.
    pub hint: Option<String>,
    /// Other places that matter.
    pub related: Vec<Related>,
}

impl Diagnostic {
    /// Whether it fails a build.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// A further place that a [`Diagnostic`] points at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Related {
    /// What the place has to do with it.
    pub message: String,
    /// Where.
    pub location: Location,
}

/// A range of a file's text. Locations are equal if their paths and ranges are.
#[derive(Clone, Serialize)]
#[non_exhaustive]
pub struct Location {
    /// The file.
    #[serde(skip)]
    pub file: FileId,
    /// Its path, relative to the current directory if it is below that.
    #[serde(serialize_with = "as_lossy_path")]
    pub path: PathBuf,
    /// Byte offsets in the file's [text](crate::Snapshot::text).
    pub range: Range<usize>,
    /// The first character.
    pub start: Position,
    /// The character after the last.
    pub end: Position,
    /// The file's whole text, so that a diagnostic can be rendered after the file has changed.
    #[serde(skip)]
    pub(crate) source: Arc<str>,
}

impl Location {
    /// The text in the range.
    pub fn text(&self) -> &str {
        &self.source[self.range.clone()]
    }
}

impl PartialEq for Location {
    fn eq(&self, other: &Location) -> bool {
        (&self.path, &self.range, self.start, self.end)
            == (&other.path, &other.range, other.start, other.end)
    }
}

impl Eq for Location {}

/// Prints `path:line:column`.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.path.display(), self.start.line, self.start.column)
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} ({:?})", self.range)
    }
}

/// A place as people count it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Position {
    /// The line, from 1.
    pub line: u32,
    /// The character in the line, from 1.
    pub column: u32,
}

/// Turns the database's places into [`Location`]s, which share one copy of each file's text.
pub(crate) struct Locator<'db> {
    db: &'db dyn Db,
    sources: FxHashMap<File, Arc<str>>,
}

impl<'db> Locator<'db> {
    pub(crate) fn new(db: &'db dyn Db) -> Locator<'db> {
        Locator { db, sources: FxHashMap::default() }
    }

    pub(crate) fn location(&mut self, file: File, range: TextRange) -> Location {
        let db = self.db;
        let (text, path) = (file.text(db), file.path(db));
        let position = |offset| {
            let place = line_index(db, file).line_column(text, offset);
            Position { line: place.line, column: place.column }
        };
        Location {
            file: FileId(file),
            path: path.strip_prefix(db.inputs().current_directory()).unwrap_or(path).to_owned(),
            range: text.floor_char_boundary(range.start().into())
                ..text.ceil_char_boundary(range.end().into()),
            start: position(range.start()),
            end: position(range.end()),
            source: self.sources.entry(file).or_insert_with(|| text.into()).clone(),
        }
    }

    pub(crate) fn site(&mut self, site: pasjvm_hir::Site) -> Location {
        let (file, range) = site.range(self.db);
        self.location(file, range)
    }

    /// A diagnostic of severity `fatal` or above becomes an error.
    pub(crate) fn diagnostic(
        &mut self,
        found: &pasjvm_db::Diagnostic,
        fatal: Severity,
    ) -> Diagnostic {
        let related = found.related.iter().map(|(file, range, message)| Related {
            message: message.clone(),
            location: self.location(*file, *range),
        });
        Diagnostic {
            related: related.collect(),
            code: found.code.name(),
            severity: if found.severity >= fatal { Severity::Error } else { found.severity },
            message: found.message.clone(),
            location: self.location(found.file, found.range),
            hint: found.hint.clone(),
        }
    }
}

fn as_text<S: Serializer>(value: &impl fmt::Display, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(value)
}

fn as_lossy_path<S: Serializer>(path: &Path, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(&path.display())
}

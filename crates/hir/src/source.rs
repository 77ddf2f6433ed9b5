//! From files to [`crate::tree`]s, and from their `Loc`s back to files.
//!
//! Parsing goes in stages. Stage `n` of a file has the answers to its first `n` symbol conditions
//! and stops at the next, which [`crate::conditions::answer`] settles from that stage's scopes.

use pasjvm_db::{Db, Diagnostic, File};
use text_size::TextRange;

use crate::tree::{Block, ItemTree, Loc};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Interface,
    Implementation,
}

/// The interface or the implementation of a file.
#[salsa::interned(unsafe(no_lifetime), revisions = usize::MAX, debug)]
pub struct Section {
    #[returns(copy)]
    pub file: File,
    #[returns(copy)]
    pub part: Part,
    /// `Some(n)` for the part that stage `n` leaves unfinished. `None` is the finished part, taken
    /// from the first stage that finishes it, so that an interface never waits for a condition in
    /// the implementation.
    #[returns(copy)]
    pub cut: Option<u32>,
}

/// The block of a routine that is not nested: `BodyRef::TopLevel(index)` of a section.
#[salsa::interned(unsafe(no_lifetime), revisions = usize::MAX, debug)]
pub struct BodyId {
    #[returns(copy)]
    pub section: Section,
    #[returns(copy)]
    pub index: u32,
}

/// What a [`Loc`] counts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Anchor {
    Section(Section),
    Body(BodyId),
}

/// A place in the source that stays the same when text moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    pub anchor: Anchor,
    pub loc: Loc,
}

impl Site {
    /// The file, which may be an include, and the range. A statement's range is its first line.
    pub fn range(self, _db: &dyn Db) -> (File, TextRange) {
        todo!()
    }
}

/// The declarations of a section. An edit inside a body, or to trivia, leaves them equal.
#[salsa::tracked]
pub fn item_tree(_db: &dyn Db, _section: Section) -> ItemTree {
    todo!()
}

/// An edit to another routine lowers nothing here, and one to trivia leaves the result equal.
#[salsa::tracked]
pub fn block(_db: &dyn Db, _body: BodyId) -> Block {
    todo!()
}

/// The file and the line, from 1, of each `Loc` of an anchor.
pub fn lines(_db: &dyn Db, _anchor: Anchor) -> Vec<(File, u32)> {
    todo!()
}

/// The lossless tree of the last stage.
pub fn syntax_tree(_db: &dyn Db, _file: File) -> rowan::GreenNode {
    todo!()
}

/// What the preprocessor and the parser report.
pub fn syntax_diagnostics(_db: &dyn Db, _file: File) -> Vec<Diagnostic> {
    todo!()
}

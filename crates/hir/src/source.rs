//! From files to [`crate::tree`]s, and from their `Loc`s back to files.
//!
//! Parsing goes in stages. Stage `n` of a file has the answers to its first `n` symbol conditions
//! and stops at the next, which [`crate::conditions::answer`] settles from that stage's scopes.

pub mod codes;
mod heading;
mod stage;

use std::sync::Arc;

use pasjvm_db::{Db, Diagnostic, File, line_index};
use pasjvm_syntax::{ErrorKind, FileDirectives, Parse};
use text_size::{TextRange, TextSize};

pub(crate) use self::heading::{file_heading, find_on_unit_paths};
use self::stage::Stage;
use crate::{
    lower::{self, LoweredSection, Syntax},
    transient::Transient,
    tree::{Block, Decls, ItemTree, Loc, Stmt},
};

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

impl Anchor {
    /// The stage, and in its tree the ranges of the `Loc`s and the offset that they count from.
    fn source_map(self, db: &dyn Db) -> (&Stage, &[TextRange], TextSize) {
        match self {
            Anchor::Section(section) => {
                (Stage::of(db, section), &lowered_section(db, section).ranges, 0.into())
            }
            Anchor::Body(body) => {
                let section = body.section(db);
                let bodies = &lowered_section(db, section).bodies;
                let offset =
                    bodies.get(body.index(db) as usize).map(|it| it.range_in_file().start());
                (Stage::of(db, section), &lowered_body(db, body).1, offset.unwrap_or_default())
            }
        }
    }

    /// Tells where each `Loc` is in the syntax tree of its unit.
    pub(crate) fn tree_ranges(self, db: &dyn Db) -> impl Fn(Loc) -> TextRange {
        let (_, ranges, offset) = self.source_map(db);
        move |loc| ranges.get(loc.0 as usize).copied().unwrap_or_default() + offset
    }
}

impl Site {
    /// The file, which may be an include, and the range, up to the end of its first line.
    pub fn range(self, db: &dyn Db) -> (File, TextRange) {
        let (stage, ranges, offset) = self.anchor.source_map(db);
        let (file, range) =
            stage.locate(ranges.get(self.loc.0 as usize).copied().unwrap_or_default() + offset);
        let first_line = file.text(db)[range].split(['\r', '\n']).next().unwrap_or_default();
        (file, TextRange::at(range.start(), TextSize::of(first_line.trim_end())))
    }
}

/// The declarations of a section. An edit inside a body, or to trivia, leaves them equal.
#[salsa::tracked(returns(deref))]
pub fn item_tree(db: &dyn Db, section: Section) -> Arc<ItemTree> {
    lowered_section(db, section).tree.clone()
}

pub(crate) fn block(db: &dyn Db, body: BodyId) -> &Block {
    &body_tree(db, body).block
}

pub(crate) fn statements(db: &dyn Db, body: BodyId) -> Option<Arc<Vec<Stmt>>> {
    body_tree(db, body).stmts.get_or_else(|| Some(lower_body(db, body).1))
}

pub(crate) fn forget_statements(db: &dyn Db, body: BodyId) {
    body_tree(db, body).stmts.forget(db);
}

#[derive(Debug, PartialEq)]
struct BodyTree {
    block: Block,
    stmts: Transient<Vec<Stmt>>,
}

/// An edit to another routine lowers nothing here, and one to trivia leaves the result equal.
#[salsa::tracked(returns(deref))]
fn body_tree(db: &dyn Db, body: BodyId) -> Arc<BodyTree> {
    lowered_body(db, body).0.clone()
}

#[salsa::tracked(returns(ref), no_eq)]
pub(crate) fn lowered_section(db: &dyn Db, section: Section) -> LoweredSection {
    let stage = Stage::of(db, section);
    let syntax = stage.syntax(db, &stage.parse.tree);
    lower::section(db, &syntax, &stage.parse, section.part(db))
}

/// `None` for a body that an edit has removed, which salsa may still revalidate.
#[salsa::tracked(returns(ref))]
fn body_syntax(db: &dyn Db, body: BodyId) -> Option<Syntax> {
    let section = body.section(db);
    let tree = lowered_section(db, section).bodies.get(body.index(db) as usize)?;
    Some(Stage::of(db, section).syntax(db, tree))
}

#[salsa::tracked(returns(ref), no_eq)]
fn lowered_body(db: &dyn Db, body: BodyId) -> (Arc<BodyTree>, Vec<TextRange>) {
    let (block, stmts, ranges) = lower_body(db, body);
    (Arc::new(BodyTree { block, stmts: Transient::new(stmts) }), ranges)
}

fn lower_body(db: &dyn Db, body: BodyId) -> (Block, Vec<Stmt>, Vec<TextRange>) {
    match body_syntax(db, body) {
        Some(syntax) => lower::body(db, syntax),
        None => {
            let empty = Block { decls: Arc::new(Decls::empty()), begin: Loc(0), end: Loc(0) };
            (empty, Vec::new(), vec![TextRange::default()])
        }
    }
}

/// Tells the file and the line, from 1, of each `Loc` of an anchor.
pub fn lines(db: &dyn Db, anchor: Anchor) -> impl FnMut(Loc) -> (File, u32) {
    let (stage, ranges, offset) = anchor.source_map(db);
    let mut recent = (stage.files[0], line_index(db, stage.files[0]));
    move |loc| {
        let start = ranges.get(loc.0 as usize).copied().unwrap_or_default().start() + offset;
        let (file, range) = stage.locate(TextRange::empty(start));
        if file != recent.0 {
            recent = (file, line_index(db, file));
        }
        (file, recent.1.line(range.start()))
    }
}

fn last_stage(db: &dyn Db, file: File) -> &Stage {
    Stage::of(db, Section::new(db, file, Part::Implementation, None))
}

/// The lossless tree of the last stage.
pub fn syntax_tree(db: &dyn Db, file: File) -> rowan::GreenNode {
    parse(db, file).green().clone()
}

/// The parse of the last stage. It changes with every edit.
pub fn parse(db: &dyn Db, file: File) -> &Parse {
    match stage::is_outlined(db, file) {
        true => stage::whole_parse(db, file),
        false => &last_stage(db, file).parse,
    }
}

/// What the directives of a file ask for.
pub fn directives(db: &dyn Db, file: File) -> &FileDirectives {
    &last_stage(db, file).parse.directives
}

/// The file, then its includes: what the `SourceId`s of [`parse`] index.
pub fn source_files(db: &dyn Db, file: File) -> &[File] {
    &last_stage(db, file).files
}

/// What the preprocessor and the parser report.
pub fn syntax_diagnostics(db: &dyn Db, file: File) -> Vec<Diagnostic> {
    let stage = last_stage(db, file);
    let unreadable = stage.files.iter().filter_map(|&file| {
        let message = format!("cannot read `{}`: {}", file.name(db), file.text_error(db)?);
        Some(Diagnostic::new(codes::UNREADABLE_SOURCE, file, TextRange::default(), message))
    });
    let mut diagnostics: Vec<_> = unreadable.collect();
    if !diagnostics.is_empty() {
        return diagnostics;
    }
    let diagnostic = |kind, range, message: &str| {
        let (file, range) = stage.locate(range);
        let hint = stage.include_hint.clone().filter(|_| kind == ErrorKind::MissingInclude);
        Diagnostic { hint, ..Diagnostic::new(codes::of(kind), file, range, message) }
    };
    // An outline has errors of its own if the layout of its text has misled it.
    let faulty = [parse(db, file), &stage.parse].into_iter().find(|it| !it.errors.is_empty());
    let errors = faulty.into_iter().flat_map(|it| &it.errors);
    diagnostics.extend(errors.map(|it| diagnostic(it.kind, it.range, &it.message)));
    for part in [Part::Interface, Part::Implementation] {
        let errors = &lowered_section(db, Section::new(db, file, part, None)).errors;
        diagnostics.extend(
            errors.iter().map(|(range, message)| diagnostic(ErrorKind::Syntax, *range, message)),
        );
    }
    diagnostics
}

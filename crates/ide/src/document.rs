//! A file within the syntax tree of its unit, and the way between their offsets.

use pasjvm_db::{Db, File, TextRange, TextSize};
use pasjvm_hir::{
    editor::{Entity, Occurrence, Place, Semantics},
    source::{parse, source_files},
};
use pasjvm_syntax::{NodeOrToken, SourceId, SyntaxKind, SyntaxToken};

use crate::workspace::unit_of;

/// A range of a file's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FileRange {
    pub file: File,
    pub range: TextRange,
}

impl FileRange {
    pub(crate) fn of(db: &dyn Db, place: Place) -> FileRange {
        let (source, range) = parse(db, place.unit).origins.locate(place.range);
        FileRange { file: source_files(db, place.unit)[source.0 as usize], range }
    }

    pub(crate) fn declaring(db: &dyn Db, entity: Entity) -> Option<FileRange> {
        Some(FileRange::of(db, entity.declaration(db)?))
    }

    pub(crate) fn text(self, db: &dyn Db) -> &str {
        &self.file.text(db)[self.range]
    }

    /// Such as `shapes.pas:12`.
    pub(crate) fn describe(self, db: &dyn Db) -> String {
        let line = pasjvm_db::line_index(db, self.file).line(self.range.start());
        format!("{}:{line}", self.file.name(db))
    }
}

/// Text to put in place of a range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub place: FileRange,
    pub text: String,
}

pub(crate) struct Document<'db> {
    pub(crate) db: &'db dyn Db,
    pub(crate) file: File,
    pub(crate) semantics: Semantics<'db>,
    /// The first inclusion of the file.
    source: SourceId,
}

impl<'db> Document<'db> {
    pub(crate) fn new(db: &'db dyn Db, file: File) -> Document<'db> {
        Document::within(db, unit_of(db, file), file)
    }

    pub(crate) fn within(db: &'db dyn Db, unit: File, file: File) -> Document<'db> {
        let source = source_files(db, unit).iter().position(|&it| it == file).unwrap_or_default();
        Document { db, file, semantics: Semantics::new(db, unit), source: SourceId(source as u32) }
    }

    pub(crate) fn unit(&self) -> File {
        self.semantics.unit()
    }

    pub(crate) fn tree_offset(&self, offset: TextSize) -> Option<TextSize> {
        parse(self.db, self.unit()).origins.tree_offsets(self.source, offset).last()
    }

    /// The tokens that touch `offset`, the right one first.
    pub(crate) fn tokens_at(&self, offset: TextSize) -> impl Iterator<Item = SyntaxToken> + use<> {
        let offset = self.tree_offset(offset);
        let right = offset.and_then(|it| self.semantics.token_at(it));
        right.into_iter().chain(offset.and_then(|it| self.semantics.tokens_before(it).next()))
    }

    pub(crate) fn name_at(&self, offset: TextSize) -> Option<(SyntaxToken, Occurrence)> {
        self.tokens_at(offset)
            .find_map(|token| Some((token.clone(), self.semantics.resolve(&token)?)))
    }

    /// Where a range of the tree comes from, which may be another file.
    pub(crate) fn locate(&self, range: TextRange) -> FileRange {
        FileRange::of(self.db, Place { unit: self.unit(), range })
    }

    /// The part of a range of the tree that is written in this file.
    pub(crate) fn clip(&self, range: TextRange) -> Option<TextRange> {
        let spans = parse(self.db, self.unit()).origins.spans();
        let first = spans.partition_point(|span| span.tree.end() <= range.start());
        let overlapping = spans[first..].iter().take_while(|span| span.tree.start() < range.end());
        let own = overlapping.filter(|span| span.source == self.source && !span.is_expansion);
        own.filter_map(|it| Some(range.intersect(it.tree)? - it.tree.start() + it.range.start()))
            .reduce(TextRange::cover)
    }

    /// The tokens of a range of the tree that `wanted` takes by their kind and text.
    pub(crate) fn tokens(
        &self,
        range: TextRange,
        wanted: impl Fn(SyntaxKind, &str) -> bool,
    ) -> Vec<SyntaxToken> {
        // The green tree is several times quicker to walk.
        let root = self.semantics.root().green();
        let (mut stack, mut offset, mut tokens) =
            (vec![root.children()], TextSize::new(0), Vec::new());
        while let Some(children) = stack.last_mut().filter(|_| offset < range.end()) {
            match children.next() {
                None => _ = stack.pop(),
                Some(child) if offset + child.text_len() <= range.start() => {
                    offset += child.text_len()
                }
                Some(NodeOrToken::Node(node)) => stack.push(node.children()),
                Some(NodeOrToken::Token(token)) => {
                    let kind =
                        <pasjvm_syntax::Pascal as rowan::Language>::kind_from_raw(token.kind());
                    if wanted(kind, token.text()) {
                        tokens.extend(self.semantics.token_at(offset));
                    }
                    offset += token.text_len();
                }
            }
        }
        tokens
    }

    pub(crate) fn whole_tree(&self) -> TextRange {
        self.semantics.root().text_range()
    }

    /// The range of the tree that a range of the file covers.
    pub(crate) fn tree_range(&self, range: TextRange) -> TextRange {
        let start = self.tree_offset(range.start()).unwrap_or_default();
        let end = self.tree_offset(range.end()).unwrap_or(self.whole_tree().end());
        TextRange::new(start, end.max(start))
    }
}

/// Whether two names are the same to Pascal.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    unescaped(one).eq_ignore_ascii_case(unescaped(other))
}

pub(crate) fn unescaped(name: &str) -> &str {
    name.strip_prefix('&').unwrap_or(name)
}

pub(crate) fn is_reserved(word: &str) -> bool {
    SyntaxKind::from_keyword(word).is_some_and(|kind| !kind.is_name())
}

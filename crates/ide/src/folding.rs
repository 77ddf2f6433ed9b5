//! The ranges that an editor folds or selects, which follow from syntax alone.

use pasjvm_db::{Db, File, TextRange, TextSize, line_index};
use pasjvm_syntax::{NodeOrToken, SyntaxKind::*, SyntaxToken};

use crate::{declaration::line_breaks, document::Document};

/// Several lines that can be shown as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fold {
    /// It ends on a later line than it starts.
    pub range: TextRange,
    /// What it holds.
    pub kind: FoldKind,
}

/// What a [`Fold`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoldKind {
    /// A section, a declaration or a statement.
    Code,
    /// One comment, or several on adjacent lines.
    Comment,
    /// A `uses` clause.
    Uses,
    /// `{$REGION}` to `{$ENDREGION}`, or text that a conditional directive leaves out.
    Region,
}

/// In the order of their starts, and at most one for each line.
pub fn folds(db: &dyn Db, file: File) -> Vec<Fold> {
    let document = Document::new(db, file);
    let mut folds = Vec::new();
    let (mut regions, mut comments) = (Vec::new(), None::<TextRange>);
    for element in document.semantics.root().descendants_with_tokens() {
        let range = element.text_range();
        let continues_comment = |it: &SyntaxToken| it.kind() == Whitespace && line_breaks(it) <= 1;
        if element.kind() == Comment {
            comments = Some(comments.map_or(range, |it| it.cover(range)));
        } else if !element.as_token().is_some_and(continues_comment) {
            folds.extend(comments.take().map(|it| (it, FoldKind::Comment)));
        }
        match (element.kind(), &element) {
            (UsesClause, _) => folds.push((range, FoldKind::Uses)),
            (InactiveText, _) => folds.push((range, FoldKind::Region)),
            (Directive, NodeOrToken::Token(token)) if is_directive(token, "region") => {
                regions.push(range)
            }
            (Directive, NodeOrToken::Token(token)) if is_directive(token, "endregion") => {
                folds.extend(regions.pop().map(|start| (start.cover(range), FoldKind::Region)));
            }
            (
                InterfaceSection
                | ImplementationSection
                | Initialization
                | Finalization
                | ConstSection
                | TypeSection
                | VarSection
                | Routine
                | StructType
                | EnumType
                | CompoundStmt
                | CaseStmt
                | RepeatStmt
                | TryStmt
                | AsmStmt
                | AnonymousRoutine
                | ListInit
                | RecordInit,
                _,
            ) => folds.push((range, FoldKind::Code)),
            _ => {}
        }
    }
    folds.extend(comments.map(|it| (it, FoldKind::Comment)));
    let line = |offset| line_index(db, file).line(offset);
    let own = folds.into_iter().filter_map(|(range, kind)| {
        let range = document.clip(range)?;
        let range = TextRange::at(range.start(), TextSize::of(file.text(db)[range].trim_end()));
        (line(range.start()) < line(range.end())).then_some(Fold { range, kind })
    });
    let mut folds: Vec<_> = own.collect();
    folds.sort_by_key(|fold| fold.range.start());
    folds.dedup_by_key(|fold| line(fold.range.start()));
    folds
}

fn is_directive(token: &SyntaxToken, name: &str) -> bool {
    let word = token.text().split(|it: char| !it.is_ascii_alphabetic()).find(|it| !it.is_empty());
    word.is_some_and(|word| word.eq_ignore_ascii_case(name))
}

/// Ever larger ranges around `offset`, from its token to the whole file.
pub fn selection_ranges(db: &dyn Db, file: File, offset: TextSize) -> Vec<TextRange> {
    let document = Document::new(db, file);
    let looseness = |it: &SyntaxToken| (it.kind() != Ident, it.kind() == Whitespace);
    let token = document.tokens_at(offset).min_by_key(looseness);
    let nodes = token.iter().flat_map(SyntaxToken::parent_ancestors).map(|it| it.text_range());
    let ranges = token.iter().map(SyntaxToken::text_range).chain(nodes);
    let mut ranges: Vec<_> = ranges.filter_map(|it| document.clip(it)).collect();
    ranges.retain(|range| range.contains_inclusive(offset));
    ranges.dedup();
    ranges
}

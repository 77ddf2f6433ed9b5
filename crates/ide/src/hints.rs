//! Notes that an editor shows within the text.

use pasjvm_db::{Db, File, TextRange, TextSize};
use pasjvm_syntax::{
    SyntaxKind::*,
    SyntaxNode,
    ast::{self, AstNode},
};

use crate::document::Document;

/// The variables that a nested or anonymous routine takes from the routines around it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InlayHint {
    /// The end of the routine's header.
    pub offset: TextSize,
    /// Their names, in order of first use. There is at least one.
    pub captures: Vec<String>,
}

/// The hints in `range`, in order.
pub fn inlay_hints(db: &dyn Db, file: File, range: TextRange) -> Vec<InlayHint> {
    let document = Document::new(db, file);
    let is_keyword = |kind, _: &str| matches!(kind, ProcedureKw | FunctionKw);
    let keywords = document.tokens(document.whole_tree(), is_keyword);
    let routines = keywords.iter().filter_map(|it| it.parent()).filter(is_nested);
    let hints = routines.filter_map(|routine| {
        let block = routine.children().find_map(ast::Block::cast)?;
        let last = document.semantics.code_before(block.syntax().text_range().start())?;
        let offset = document.clip(last.text_range())?.end();
        let captures =
            range.contains_inclusive(offset).then(|| document.semantics.captures(&routine))??;
        let captures: Vec<_> = captures.iter().map(ToString::to_string).collect();
        (!captures.is_empty()).then_some(InlayHint { offset, captures })
    });
    hints.collect()
}

fn is_nested(routine: &SyntaxNode) -> bool {
    routine.kind() == AnonymousRoutine
        || routine.kind() == Routine
            && routine.ancestors().skip(1).any(|it| matches!(it.kind(), Routine | AnonymousRoutine))
}

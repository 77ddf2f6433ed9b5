//! Colouring that a grammar cannot do: names by their meaning, and inactive text.

use pasjvm_db::{Db, File, TextRange};
use pasjvm_hir::editor::Entity;
use pasjvm_syntax::{SyntaxKind, SyntaxToken};

use crate::{NameKind, document::Document};

/// A name that is resolved, or text that a conditional directive leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SemanticToken {
    /// Inactive text may span lines.
    pub range: TextRange,
    /// What the name stands for; `None` for inactive text.
    pub kind: Option<NameKind>,
    /// The name is declared here.
    pub is_declaration: bool,
    /// It is built in, or comes from the run-time library or a Java class.
    pub is_library: bool,
    /// It is marked `deprecated`.
    pub is_deprecated: bool,
}

/// The tokens that overlap `range`, in order.
pub fn semantic_tokens(db: &dyn Db, file: File, range: TextRange) -> Vec<SemanticToken> {
    let document = Document::new(db, file);
    let is_wanted = |kind, _: &str| matches!(kind, SyntaxKind::Ident | SyntaxKind::InactiveText);
    let tokens = document.tokens(document.tree_range(range), is_wanted);
    tokens.iter().filter_map(|token| classify(&document, token)).collect()
}

fn classify(document: &Document<'_>, token: &SyntaxToken) -> Option<SemanticToken> {
    let (db, range) = (document.db, document.clip(token.text_range())?);
    let name = match token.kind() {
        SyntaxKind::InactiveText => None,
        _ => Some(document.semantics.resolve(token)?),
    };
    let entity = name.map(|it| it.entity);
    Some(SemanticToken {
        range,
        kind: entity.map(|it| NameKind::of(db, it)),
        is_declaration: name.is_some_and(|it| it.is_declaration),
        is_library: entity.is_some_and(|entity| match entity {
            Entity::Def(def) => def.file(db).is_rtl(db),
            Entity::Unit(unit) => unit.is_rtl(db),
            Entity::BuiltinType(_) | Entity::BuiltinRoutine(_) | Entity::Boolean(_) => true,
            _ => false,
        }),
        is_deprecated: entity.and_then(Entity::def).is_some_and(|it| it.decl(db).hints.deprecated),
    })
}

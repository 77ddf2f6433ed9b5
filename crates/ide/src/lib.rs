//! An editor's questions about Pascal source, answered in plain data.
//!
//! - Offsets and ranges are those of a file's text, never of a syntax tree.
//! - A question about an include file is answered inside the unit that includes it.
//! - Every question has an answer for any text and any offset, if only an empty one.
//! - The workspace is every file that the database has read.

mod builtins;
mod calls;
mod completion;
mod declaration;
mod document;
mod fixes;
mod folding;
mod hierarchy;
mod hints;
mod hover;
mod kind;
mod navigation;
mod outline;
mod pattern;
mod references;
mod rename;
mod signatures;
mod tokens;
mod workspace;

pub use crate::{
    calls::{Calls, callable, incoming_calls, outgoing_calls},
    completion::{Completion, Completions, completions},
    document::{Edit, FileRange},
    fixes::{Fix, fixes},
    folding::{Fold, FoldKind, folds, selection_ranges},
    hints::{InlayHint, inlay_hints},
    hover::{Hover, hover},
    kind::NameKind,
    navigation::{declaration, definition, implementations, type_definition},
    outline::{Item, OutlineItem, outline, search},
    references::{Access, Reference, highlights, references},
    rename::{Refusal, prepare_rename, rename},
    signatures::{Signature, SignatureHelp, signature_help},
    tokens::{SemanticToken, semantic_tokens},
    workspace::{is_source_path, unit_of},
};

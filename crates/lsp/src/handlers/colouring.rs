//! Semantic tokens and inlay hints.

use std::ops::Range;

use gen_lsp_types as lsp;
use pasjvm::editor::{NameKind, SemanticToken};

use crate::context::{Context, File, Result};

#[rustfmt::skip]
pub(crate) const TOKEN_TYPES: &[&str] = &[
    "namespace", "variable", "parameter", "property", "function", "method", "enum", "enumMember",
    "struct", "class", "interface", "type", "typeParameter", "label", "keyword", "comment",
];

pub(crate) const TOKEN_MODIFIERS: [&str; 5] =
    ["declaration", "readonly", "defaultLibrary", "deprecated", "inactive"];

fn token_type(token: &SemanticToken) -> u32 {
    let name = match token.kind {
        Some(NameKind::Unit) => "namespace",
        Some(NameKind::Constant | NameKind::Variable) => "variable",
        Some(NameKind::Parameter) => "parameter",
        Some(NameKind::Field | NameKind::Property) => "property",
        Some(NameKind::Routine | NameKind::Operator) => "function",
        Some(NameKind::Method | NameKind::Constructor) => "method",
        Some(NameKind::Enumeration) => "enum",
        Some(NameKind::EnumerationMember) => "enumMember",
        Some(NameKind::Record) => "struct",
        Some(NameKind::Class) => "class",
        Some(NameKind::Interface) => "interface",
        Some(NameKind::Type) => "type",
        Some(NameKind::TypeParameter) => "typeParameter",
        Some(NameKind::Label) => "label",
        Some(NameKind::Keyword) => "keyword",
        None => "comment",
    };
    TOKEN_TYPES.iter().position(|it| *it == name).unwrap_or_default() as u32
}

/// In the order of [`TOKEN_MODIFIERS`].
fn token_modifiers(token: &SemanticToken) -> u32 {
    let is_constant = token.kind == Some(NameKind::Constant);
    let flags = [
        token.is_declaration,
        is_constant,
        token.is_library,
        token.is_deprecated,
        token.kind.is_none(),
    ];
    flags.iter().rev().fold(0, |bits, &flag| bits << 1 | u32::from(flag))
}

pub(super) fn all_tokens(
    context: &Context<'_>,
    _: lsp::SemanticTokensParams,
) -> Result<Option<lsp::SemanticTokens>> {
    tokens(context, &*context.document()?, 0..usize::MAX)
}

pub(super) fn tokens_in_range(
    context: &Context<'_>,
    params: lsp::SemanticTokensRangeParams,
) -> Result<Option<lsp::SemanticTokens>> {
    let file = context.document()?;
    tokens(context, &file, file.lines.offsets(params.range))
}

fn tokens(
    context: &Context<'_>,
    file: &File<'_>,
    range: Range<usize>,
) -> Result<Option<lsp::SemanticTokens>> {
    let (mut data, mut previous) = (Vec::new(), lsp::Position::new(0, 0));
    for token in context.snapshot.semantic_tokens(file.id, range)? {
        // Few clients take a token that spans lines.
        let mut offset = usize::from(token.range.start());
        for line in file.lines.text[token.range].split(['\r', '\n']) {
            if !line.is_empty() {
                let start = file.lines.position(offset);
                let origin = if start.line == previous.line { previous.character } else { 0 };
                data.push(lsp::SemanticToken {
                    delta_line: start.line - previous.line,
                    delta_start: start.character - origin,
                    length: context.client.encoding.length(line),
                    token_type: token_type(&token),
                    token_modifiers_bitset: token_modifiers(&token),
                });
                previous = start;
            }
            offset += line.len() + 1;
        }
    }
    Ok(Some(lsp::SemanticTokens { result_id: None, data }))
}

pub(super) fn inlay_hints(
    context: &Context<'_>,
    params: lsp::InlayHintParams,
) -> Result<Option<Vec<lsp::InlayHint>>> {
    let file = context.document()?;
    let hints = context.snapshot.inlay_hints(file.id, file.lines.offsets(params.range))?;
    let hints = hints.into_iter().map(|hint| {
        let position = file.lines.position(hint.offset.into());
        let label = lsp::Label::String(format!("captures {}", hint.captures.join(", ")));
        lsp::InlayHint::new(position, label, None, None, None, Some(true), None, None)
    });
    Ok(Some(hints.collect()))
}

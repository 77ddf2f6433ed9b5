//! Completion, signature help, renaming and fixes.

use std::collections::HashMap;

use gen_lsp_types as lsp;
use pasjvm::editor::{Edit, NameKind, Signature};

use crate::context::{Context, Result};

pub(super) fn completions(
    context: &Context<'_>,
    params: lsp::CompletionParams,
) -> Result<Option<lsp::CompletionResponse>> {
    let (file, offset) = context.cursor(params.text_document_position_params.position)?;
    let completions = context.snapshot.completions(file.id, offset)?;
    let range = file.lines.range(completions.range);
    // Clients agree on where a word starts, but not on whether a dot or an `&` belongs to it.
    let is_word = |text: &str| !text.contains(['.', '&']);
    let items =
        completions.items.into_iter().enumerate().map(|(order, item)| lsp::CompletionItem {
            text_edit: (!is_word(&item.label))
                .then(|| lsp::TextEdit::new(range, item.label.clone()).into()),
            label: item.label,
            kind: Some(completion_kind(item.kind)),
            detail: item.detail,
            sort_text: Some(format!("{order:03}")),
            ..Default::default()
        });
    let list =
        lsp::CompletionList { is_incomplete: true, items: items.collect(), ..Default::default() };
    Ok(Some(list.into()))
}

fn completion_kind(kind: NameKind) -> lsp::CompletionItemKind {
    use lsp::CompletionItemKind as Item;
    match kind {
        NameKind::Unit => Item::Module,
        NameKind::Constant => Item::Constant,
        NameKind::Variable | NameKind::Parameter => Item::Variable,
        NameKind::Field => Item::Field,
        NameKind::Property => Item::Property,
        NameKind::Routine => Item::Function,
        NameKind::Method => Item::Method,
        NameKind::Constructor => Item::Constructor,
        NameKind::Operator => Item::Operator,
        NameKind::Enumeration => Item::Enum,
        NameKind::EnumerationMember => Item::EnumMember,
        NameKind::Record | NameKind::Type => Item::Struct,
        NameKind::Class => Item::Class,
        NameKind::Interface => Item::Interface,
        NameKind::TypeParameter => Item::TypeParameter,
        NameKind::Label => Item::Reference,
        NameKind::Keyword => Item::Keyword,
    }
}

pub(super) fn signature_help(
    context: &Context<'_>,
    params: lsp::SignatureHelpParams,
) -> Result<Option<lsp::SignatureHelp>> {
    let (file, offset) = context.cursor(params.text_document_position_params.position)?;
    Ok(context.snapshot.signature_help(file.id, offset)?.map(|help| lsp::SignatureHelp {
        signatures: help.signatures.into_iter().map(|it| signature(context, it)).collect(),
        active_signature: Some(help.active_signature as u32),
        active_parameter: Some(lsp::ActiveParameter::Int(help.active_parameter as u32)),
    }))
}

fn signature(context: &Context<'_>, signature: Signature) -> lsp::SignatureInformation {
    let column = |offset: usize| context.client.encoding.length(&signature.label[..offset]);
    let parameters = signature.parameters.iter().map(|&range| {
        let label = match context.client.takes_label_offsets {
            true => (column(range.start().into()), column(range.end().into())).into(),
            false => signature.label[range].to_owned().into(),
        };
        lsp::ParameterInformation::new(label, None)
    });
    lsp::SignatureInformation {
        parameters: Some(parameters.collect()),
        label: signature.label,
        documentation: signature.comment.map(lsp::Documentation::String),
        active_parameter: None,
    }
}

pub(super) fn prepare_rename(
    context: &Context<'_>,
    params: lsp::PrepareRenameParams,
) -> Result<Option<lsp::PrepareRenameResult>> {
    let (file, offset) = context.cursor(params.text_document_position_params.position)?;
    Ok(Some(file.lines.range(context.snapshot.prepare_rename(file.id, offset)??).into()))
}

pub(super) fn rename(
    context: &Context<'_>,
    params: lsp::RenameParams,
) -> Result<Option<lsp::WorkspaceEdit>> {
    let (file, offset) = context.cursor(params.text_document_position_params.position)?;
    workspace_edit(context, context.snapshot.rename(file.id, offset, &params.new_name)??).map(Some)
}

pub(super) fn fixes(
    context: &Context<'_>,
    params: lsp::CodeActionParams,
) -> Result<Option<Vec<lsp::CodeActionResponse>>> {
    if params.context.only.is_some_and(|kinds| !kinds.contains(&lsp::CodeActionKind::QuickFix)) {
        return Ok(None);
    }
    let file = context.document()?;
    let actions =
        context.snapshot.fixes(file.id, file.lines.offsets(params.range))?.into_iter().map(|fix| {
            Ok(lsp::CodeActionResponse::CodeAction(lsp::CodeAction {
                title: fix.title,
                kind: Some(lsp::CodeActionKind::QuickFix),
                edit: Some(workspace_edit(context, fix.edits)?),
                ..Default::default()
            }))
        });
    actions.collect::<Result<_>>().map(Some)
}

fn workspace_edit(context: &Context<'_>, edits: Vec<Edit>) -> Result<lsp::WorkspaceEdit> {
    let mut changes = HashMap::<_, Vec<_>>::new();
    for edit in edits {
        let lsp::Location { uri, range } = context.location(&edit.location)?;
        changes.entry(uri).or_default().push(lsp::TextEdit::new(range, edit.text));
    }
    Ok(lsp::WorkspaceEdit { changes: Some(changes), ..Default::default() })
}

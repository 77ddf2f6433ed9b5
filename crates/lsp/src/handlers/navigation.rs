//! Definitions, references and calls.

use gen_lsp_types as lsp;
use pasjvm::{
    FileId, Location, Snapshot,
    editor::{Access, Calls, Item},
};

use super::structure::symbol_kind;
use crate::context::{Context, Result};

fn target(
    context: &Context<'_>,
    params: &lsp::TextDocumentPositionParams,
    ask: fn(&Snapshot, FileId, usize) -> pasjvm::Result<Option<Location>>,
) -> Result<Option<lsp::Location>> {
    let (file, offset) = context.cursor(params.position)?;
    ask(context.snapshot, file.id, offset)?.map(|it| context.location(&it)).transpose()
}

pub(super) fn declaration(
    context: &Context<'_>,
    params: lsp::DeclarationParams,
) -> Result<Option<lsp::DeclarationResponse>> {
    let found = target(context, &params.text_document_position_params, Snapshot::declaration)?;
    Ok(found.map(|it| lsp::Declaration::Location(it).into()))
}

pub(super) fn definition(
    context: &Context<'_>,
    params: lsp::DefinitionParams,
) -> Result<Option<lsp::DefinitionResponse>> {
    let found = target(context, &params.text_document_position_params, Snapshot::definition)?;
    Ok(found.map(|it| lsp::Definition::Location(it).into()))
}

pub(super) fn type_definition(
    context: &Context<'_>,
    params: lsp::TypeDefinitionParams,
) -> Result<Option<lsp::TypeDefinitionResponse>> {
    let found = target(context, &params.text_document_position_params, Snapshot::type_definition)?;
    Ok(found.map(|it| lsp::Definition::Location(it).into()))
}

pub(super) fn implementations(
    context: &Context<'_>,
    params: lsp::ImplementationParams,
) -> Result<Option<lsp::ImplementationResponse>> {
    let (file, offset) = context.cursor(params.text_document_position_params.position)?;
    let found = context.locations(&context.snapshot.implementations(file.id, offset)?)?;
    Ok(Some(lsp::Definition::LocationList(found).into()))
}

pub(super) fn references(
    context: &Context<'_>,
    params: lsp::ReferenceParams,
) -> Result<Option<Vec<lsp::Location>>> {
    let (file, offset) = context.cursor(params.text_document_position_params.position)?;
    let mut references = context.snapshot.references(file.id, offset)?;
    references.retain(|it| params.context.include_declaration || it.access != Access::Declaration);
    context.locations(references.iter().map(|it| &it.location)).map(Some)
}

pub(super) fn highlights(
    context: &Context<'_>,
    params: lsp::DocumentHighlightParams,
) -> Result<Option<Vec<lsp::DocumentHighlight>>> {
    let (file, offset) = context.cursor(params.text_document_position_params.position)?;
    let highlights = context.snapshot.highlights(file.id, offset)?.into_iter().map(|it| {
        let kind = match it.access {
            Access::Declaration => lsp::DocumentHighlightKind::Text,
            Access::Read => lsp::DocumentHighlightKind::Read,
            Access::Write => lsp::DocumentHighlightKind::Write,
        };
        lsp::DocumentHighlight::new(file.lines.range(it.location.range), Some(kind))
    });
    Ok(Some(highlights.collect()))
}

pub(super) fn callable(
    context: &Context<'_>,
    params: lsp::CallHierarchyPrepareParams,
) -> Result<Option<Vec<lsp::CallHierarchyItem>>> {
    let (file, offset) = context.cursor(params.text_document_position_params.position)?;
    let routine = context.snapshot.callable(file.id, offset)?;
    routine.map(|it| Ok(vec![call_item(context, it)?])).transpose()
}

pub(super) fn incoming_calls(
    context: &Context<'_>,
    params: lsp::CallHierarchyIncomingCallsParams,
) -> Result<Option<Vec<lsp::CallHierarchyIncomingCall>>> {
    let (file, offset) = context.cursor(params.item.selection_range.start)?;
    let calls = context.snapshot.incoming_calls(file.id, offset)?.into_iter().map(|calls| {
        let from_ranges = sites(context, &calls, calls.routine.location.file)?;
        Ok(lsp::CallHierarchyIncomingCall { from: call_item(context, calls.routine)?, from_ranges })
    });
    calls.collect::<Result<_>>().map(Some)
}

pub(super) fn outgoing_calls(
    context: &Context<'_>,
    params: lsp::CallHierarchyOutgoingCallsParams,
) -> Result<Option<Vec<lsp::CallHierarchyOutgoingCall>>> {
    let (file, offset) = context.cursor(params.item.selection_range.start)?;
    let calls = context.snapshot.outgoing_calls(file.id, offset)?.into_iter().map(|calls| {
        let from_ranges = sites(context, &calls, file.id)?;
        Ok(lsp::CallHierarchyOutgoingCall { to: call_item(context, calls.routine)?, from_ranges })
    });
    calls.collect::<Result<_>>().map(Some)
}

/// The protocol has no place for a call that an include file holds.
fn sites(context: &Context<'_>, calls: &Calls, caller: FileId) -> Result<Vec<lsp::Range>> {
    let own = context.locations(calls.sites.iter().filter(|site| site.file == caller))?;
    Ok(own.into_iter().map(|site| site.range).collect())
}

fn call_item(context: &Context<'_>, item: Item) -> Result<lsp::CallHierarchyItem> {
    let file = context.file(item.location.file)?;
    Ok(lsp::CallHierarchyItem {
        name: item.name,
        kind: symbol_kind(item.kind),
        tags: None,
        detail: Some(item.container),
        uri: file.uri.clone(),
        range: file.lines.range(item.extent),
        selection_range: file.lines.range(item.location.range),
        data: None,
    })
}

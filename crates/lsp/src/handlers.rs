//! A function for each request, which asks a snapshot and translates the answer.

mod colouring;
mod editing;
mod hover;
mod navigation;
mod structure;

use gen_lsp_types::{self as lsp, Request};
use lsp_server::ErrorCode;
use serde_json::Value;

pub(crate) use self::colouring::{TOKEN_MODIFIERS, TOKEN_TYPES};
use crate::context::{Context, Failure, Result};

type Handler = fn(&Context<'_>, Value) -> Result<Value>;

pub(crate) fn find(method: &str) -> Option<Handler> {
    macro_rules! handlers {
        ($($request:ident => $handler:path,)*) => {
            $(if method == lsp::$request::METHOD.as_str() {
                return Some(|context, params| call::<lsp::$request>($handler, context, params));
            })*
        };
    }
    handlers! {
        CallHierarchyIncomingCallsRequest => navigation::incoming_calls,
        CallHierarchyOutgoingCallsRequest => navigation::outgoing_calls,
        CallHierarchyPrepareRequest => navigation::callable,
        CodeActionRequest => editing::fixes,
        CompletionRequest => editing::completions,
        DeclarationRequest => navigation::declaration,
        DefinitionRequest => navigation::definition,
        DocumentHighlightRequest => navigation::highlights,
        DocumentSymbolRequest => structure::outline,
        FoldingRangeRequest => structure::folds,
        HoverRequest => hover::hover,
        ImplementationRequest => navigation::implementations,
        InlayHintRequest => colouring::inlay_hints,
        PrepareRenameRequest => editing::prepare_rename,
        ReferencesRequest => navigation::references,
        RenameRequest => editing::rename,
        SelectionRangeRequest => structure::selection_ranges,
        SemanticTokensRangeRequest => colouring::tokens_in_range,
        SemanticTokensRequest => colouring::all_tokens,
        SignatureHelpRequest => editing::signature_help,
        TypeDefinitionRequest => navigation::type_definition,
        WorkspaceSymbolRequest => structure::search,
    }
    None
}

fn call<R: Request>(
    handler: fn(&Context<'_>, R::Params) -> Result<R::Result>,
    context: &Context<'_>,
    params: Value,
) -> Result<Value> {
    let params =
        serde_json::from_value(params).map_err(|it| Failure::new(ErrorCode::InvalidParams, it))?;
    serde_json::to_value(handler(context, params)?)
        .map_err(|it| Failure::new(ErrorCode::InternalError, it))
}

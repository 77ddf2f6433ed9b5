//! What the client can do, and what the server offers it.

use std::path::PathBuf;

use gen_lsp_types::Uri;
use serde_json::{Value, json};

use crate::{
    handlers::{TOKEN_MODIFIERS, TOKEN_TYPES},
    lines::Encoding,
};

#[derive(Clone, Copy)]
pub(crate) struct Client {
    pub(crate) encoding: Encoding,
    pub(crate) shows_markdown: bool,
    pub(crate) nests_symbols: bool,
    pub(crate) takes_label_offsets: bool,
}

impl Client {
    /// Reads only what it needs, so that an oddity elsewhere in the parameters does no harm.
    pub(crate) fn new(initialize: &Value) -> Client {
        let (capabilities, text) =
            (&initialize["capabilities"], &initialize["capabilities"]["textDocument"]);
        let mut encodings = items(&capabilities["general"]["positionEncodings"]);
        let parameters = &text["signatureHelp"]["signatureInformation"]["parameterInformation"];
        Client {
            encoding: encodings
                .find_map(|it| Encoding::named(it.as_str()?))
                .unwrap_or(Encoding::Utf16),
            shows_markdown: items(&text["hover"]["contentFormat"]).any(|it| it == "markdown"),
            nests_symbols: text["documentSymbol"]["hierarchicalDocumentSymbolSupport"] == true,
            takes_label_offsets: parameters["labelOffsetSupport"] == true,
        }
    }

    pub(crate) fn initialize_result(self) -> Value {
        json!({
            "serverInfo": { "name": "pasjvm", "version": env!("CARGO_PKG_VERSION") },
            "capabilities": {
                "positionEncoding": self.encoding.name(),
                "textDocumentSync": { "openClose": true, "change": 2 },
                "workspace": { "workspaceFolders": { "supported": true, "changeNotifications": true } },
                "callHierarchyProvider": true,
                "codeActionProvider": { "codeActionKinds": ["quickfix"] },
                "completionProvider": { "triggerCharacters": ["."] },
                "declarationProvider": true,
                "definitionProvider": true,
                "documentHighlightProvider": true,
                "documentSymbolProvider": true,
                "foldingRangeProvider": true,
                "hoverProvider": true,
                "implementationProvider": true,
                "inlayHintProvider": true,
                "referencesProvider": true,
                "renameProvider": { "prepareProvider": true },
                "selectionRangeProvider": true,
                "semanticTokensProvider": {
                    "legend": { "tokenTypes": TOKEN_TYPES, "tokenModifiers": TOKEN_MODIFIERS },
                    "full": true,
                    "range": true,
                },
                "signatureHelpProvider": { "triggerCharacters": ["(", ",", "["] },
                "typeDefinitionProvider": true,
                "workspaceSymbolProvider": true,
            },
        })
    }
}

/// The folders that the client has open.
pub(crate) fn roots(initialize: &Value) -> Vec<PathBuf> {
    let mut uris: Vec<_> = items(&initialize["workspaceFolders"]).map(|it| &it["uri"]).collect();
    uris.extend(uris.is_empty().then_some(&initialize["rootUri"]));
    uris.iter().filter_map(|uri| Uri::parse(uri.as_str()?).ok()?.to_file_path().ok()).collect()
}

fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

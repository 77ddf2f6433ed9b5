//! Changes: to the client's documents and folders, and on disk.

use std::{io, mem, path::Path, sync::Arc};

use gen_lsp_types as lsp;
use lsp_server::Notification;
use pasjvm::editor::is_source_path;
use serde_json::from_value;

use crate::{
    documents::{Document, directory_of, path_of},
    server::Server,
    transport::warn,
};

impl Server {
    pub(crate) fn notified(
        &mut self,
        Notification { method, params }: Notification,
    ) -> io::Result<()> {
        let handled = match method.as_str() {
            "$/cancelRequest" => from_value(params["id"].clone()).map(|id| self.cancel(id)),
            "textDocument/didOpen" => from_value(params).map(|it| self.opened(it)),
            "textDocument/didChange" => from_value(params).map(|it| self.changed(it)).map(Ok),
            "textDocument/didClose" => from_value(params).map(|it| self.closed(&it)),
            "workspace/didChangeWatchedFiles" => {
                from_value(params).map(|it| self.files_changed(&it)).map(Ok)
            }
            "workspace/didChangeWorkspaceFolders" => {
                from_value(params).map(|it| self.folders_changed(&it))
            }
            _ => return Ok(()),
        };
        handled
            .unwrap_or_else(|error| warn(format!("pasjvm ignored a malformed `{method}`: {error}")))
    }

    fn opened(&mut self, params: lsp::DidOpenTextDocumentParams) -> io::Result<()> {
        let lsp::TextDocumentItem { uri, version, text, .. } = params.text_document;
        let path = path_of(&uri);
        if self.library.original(&path).is_some() {
            return Ok(());
        }
        if self.sources.visit(directory_of(&path))? {
            self.projects.reload(&self.sources);
        }
        for workspace in self.projects.workspaces() {
            let file = workspace.set_text(&path, &text);
            workspace.expect_edits(file);
        }
        self.set_document(&path, Document { uri, version, text: text.into() });
        Ok(())
    }

    fn changed(&mut self, params: lsp::DidChangeTextDocumentParams) {
        let path = path_of(&params.text_document.text_document_identifier.uri);
        let Some(mut document) = self.documents.get(&path).cloned() else { return };
        document.version = params.text_document.version;
        params.content_changes.into_iter().for_each(|it| document.apply(it, self.client.encoding));
        self.requests.outdate();
        self.set_document(&path, document);
    }

    fn set_document(&mut self, path: &Path, document: Document) {
        self.projects.workspaces().for_each(|it| _ = it.set_text(path, &document.text));
        Arc::make_mut(&mut self.documents).insert(path.to_owned(), document);
        self.reports.invalidate(Some(path));
    }

    fn closed(&mut self, params: &lsp::DidCloseTextDocumentParams) -> io::Result<()> {
        let path = path_of(&params.text_document.uri);
        if Arc::make_mut(&mut self.documents).remove(&path).is_some() {
            self.projects.workspaces().for_each(|it| it.remove_file(&path));
            self.reports.invalidate(None);
        }
        self.reports.withdraw(&path, &self.documents)
    }

    fn files_changed(&mut self, params: &lsp::DidChangeWatchedFilesParams) {
        self.changed_paths.extend(params.changes.iter().map(|change| path_of(&change.uri)));
    }

    fn folders_changed(&mut self, params: &lsp::DidChangeWorkspaceFoldersParams) -> io::Result<()> {
        let path = |folder: &lsp::WorkspaceFolder| path_of(&folder.uri);
        self.sources.roots.retain(|root| !params.event.removed.iter().any(|it| path(it) == *root));
        self.sources.roots.extend(params.event.added.iter().map(path));
        self.reload()
    }

    pub(crate) fn apply_disk_changes(&mut self) -> io::Result<()> {
        let mut paths = mem::take(&mut self.changed_paths);
        if paths.is_empty() {
            return Ok(());
        }
        paths.sort();
        paths.dedup();
        let is_setting = |path: &Path| {
            path.ends_with("pasjvm.toml") || self.projects.setting_files().any(|it| it == path)
        };
        if paths.iter().any(|path| is_setting(path) || self.sources.is_reshaped_by(path)) {
            return self.reload();
        }
        for workspace in self.projects.workspaces() {
            let read = workspace.files_read();
            for path in
                paths.iter().filter(|it| is_source_path(it) || read.binary_search(it).is_ok())
            {
                workspace.refresh(path);
                self.reports.invalidate(None);
            }
        }
        Ok(())
    }

    pub(crate) fn reload(&mut self) -> io::Result<()> {
        self.sources.scan()?;
        self.projects.reload(&self.sources);
        self.reports.invalidate(None);
        Ok(())
    }
}

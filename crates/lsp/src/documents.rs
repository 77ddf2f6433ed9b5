//! The files that the client has open, whose text is the client's.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use gen_lsp_types::{TextDocumentContentChangeEvent as Change, Uri};

use crate::lines::{Encoding, Lines};

pub(crate) type Documents = BTreeMap<PathBuf, Document>;

#[derive(Clone)]
pub(crate) struct Document {
    /// As the client spells it.
    pub(crate) uri: Uri,
    pub(crate) version: i32,
    pub(crate) text: Arc<str>,
}

impl Document {
    pub(crate) fn apply(&mut self, change: Change, encoding: Encoding) {
        self.text = match change {
            Change::TextDocumentContentChangeWholeDocument(whole) => whole.text.into(),
            Change::TextDocumentContentChangePartial(part) => {
                let range = Lines::new(&self.text, encoding, false).offsets(part.range);
                [&self.text[..range.start], &part.text, &self.text[range.end..]].concat().into()
            }
        };
    }
}

/// A document that is no file, such as a new one, gets a path in a directory that does not exist.
pub(crate) fn path_of(uri: &Uri) -> PathBuf {
    match uri.to_file_path() {
        Ok(path) if uri.scheme() == "file" => pasjvm_db::normalize(&path),
        _ => {
            let name: String = uri.as_str().bytes().map(|byte| format!("{byte:02x}")).collect();
            std::env::temp_dir().join("<unsaved>").join(name).with_extension("pas")
        }
    }
}

pub(crate) fn directory_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

//! What a request is answered from, and the translation of its places.

use std::{cell::RefCell, collections::HashMap, path::PathBuf, rc::Rc, sync::Arc};

use gen_lsp_types::{self as lsp, Uri};
use lsp_server::{ErrorCode, ResponseError};
use pasjvm::{FileId, Location, Snapshot};

use crate::{
    client::Client, documents::Documents, library::Library, lines::Lines, projects::ProjectId,
};

pub(crate) type Result<T> = std::result::Result<T, Failure>;

pub(crate) struct Failure(pub(crate) ResponseError);

impl Failure {
    pub(crate) fn new(code: ErrorCode, message: impl ToString) -> Failure {
        Failure(ResponseError { code: code as i32, message: message.to_string(), data: None })
    }

    pub(crate) fn is_outdated(&self) -> bool {
        self.0.code == ErrorCode::ContentModified as i32
    }
}

impl From<pasjvm::Error> for Failure {
    fn from(error: pasjvm::Error) -> Failure {
        let code = match error {
            pasjvm::Error::Cancelled => ErrorCode::ContentModified,
            pasjvm::Error::Internal(_) => ErrorCode::InternalError,
            _ => ErrorCode::RequestFailed,
        };
        Failure::new(code, error)
    }
}

impl From<pasjvm::editor::Refusal> for Failure {
    fn from(refusal: pasjvm::editor::Refusal) -> Failure {
        Failure::new(ErrorCode::RequestFailed, refusal)
    }
}

/// The state of the server at one moment, for another thread.
pub(crate) struct View {
    pub(crate) snapshot: Snapshot,
    pub(crate) project: ProjectId,
    pub(crate) client: Client,
    pub(crate) documents: Arc<Documents>,
    pub(crate) library: Arc<Library>,
}

pub(crate) struct Context<'a> {
    pub(crate) snapshot: &'a Snapshot,
    pub(crate) client: Client,
    view: &'a View,
    /// The file that the request is about, if it is about one.
    file: Option<FileId>,
    files: RefCell<HashMap<FileId, Rc<File<'a>>>>,
}

pub(crate) struct File<'a> {
    pub(crate) id: FileId,
    pub(crate) uri: Uri,
    pub(crate) lines: Lines<'a>,
}

impl<'a> Context<'a> {
    pub(crate) fn new(view: &'a View, file: Option<FileId>) -> Context<'a> {
        Context {
            snapshot: &view.snapshot,
            client: view.client,
            view,
            file,
            files: RefCell::default(),
        }
    }

    pub(crate) fn document(&self) -> Result<Rc<File<'a>>> {
        self.file(
            self.file
                .ok_or_else(|| Failure::new(ErrorCode::InvalidParams, "no document is named"))?,
        )
    }

    /// The document, and an offset in it.
    pub(crate) fn cursor(&self, position: lsp::Position) -> Result<(Rc<File<'a>>, usize)> {
        let file = self.document()?;
        let offset = file.lines.offset(position);
        Ok((file, offset))
    }

    pub(crate) fn file(&self, id: FileId) -> Result<Rc<File<'a>>> {
        if let Some(file) = self.files.borrow().get(&id) {
            return Ok(file.clone());
        }
        let (path, text) = (self.snapshot.path(id)?, self.snapshot.text(id)?);
        let open = self.view.documents.get(path);
        let uri = match open {
            Some(document) => document.uri.clone(),
            None if self.snapshot.is_library(id)? => {
                let copy = self.view.library.copy((self.view.project, id), path, text);
                uri_of(copy.map_err(|error| Failure::new(ErrorCode::RequestFailed, error))?)?
            }
            None => uri_of(path.to_owned())?,
        };
        let has_mark = open.is_some_and(|document| document.text.starts_with('\u{feff}'));
        let file =
            Rc::new(File { id, uri, lines: Lines::new(text, self.client.encoding, has_mark) });
        self.files.borrow_mut().insert(id, file.clone());
        Ok(file)
    }

    pub(crate) fn location(&self, location: &Location) -> Result<lsp::Location> {
        let file = self.file(location.file)?;
        Ok(lsp::Location::new(file.uri.clone(), file.lines.range(location.range.clone())))
    }

    pub(crate) fn locations<'b>(
        &self,
        all: impl IntoIterator<Item = &'b Location>,
    ) -> Result<Vec<lsp::Location>> {
        all.into_iter().map(|location| self.location(location)).collect()
    }
}

pub(crate) fn uri_of(path: PathBuf) -> Result<Uri> {
    let failure =
        |()| Failure::new(ErrorCode::RequestFailed, format!("`{}` has no URI", path.display()));
    Uri::from_file_path(&path).map_err(failure)
}

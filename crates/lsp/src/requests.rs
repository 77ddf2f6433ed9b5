//! The requests that are being answered. Each gets exactly one response.

use std::{
    collections::HashMap,
    io,
    panic::{self, AssertUnwindSafe},
};

use gen_lsp_types::Uri;
use lsp_server::{ErrorCode, Request, RequestId};
use pasjvm::{FileId, editor::Canceller};
use serde_json::Value;

use crate::{
    context::{Context, Failure, Result},
    documents::{directory_of, path_of},
    handlers,
    projects::ProjectId,
    server::{Event, Server, big_thread, respond},
};

#[derive(Default)]
pub(crate) struct Requests {
    pending: HashMap<RequestId, Pending>,
}

struct Pending {
    /// `None` once an edit has given its positions another meaning, so that it cannot be repeated.
    request: Option<Request>,
    canceller: Canceller,
}

impl Requests {
    pub(crate) fn outdate(&mut self) {
        self.pending.values_mut().for_each(|pending| pending.request = None);
    }
}

impl Server {
    pub(crate) fn start(&mut self, request: Request) -> io::Result<()> {
        let id = request.id.clone();
        self.spawn(request).or_else(|failure| respond(id, Err(failure)))
    }

    fn spawn(&mut self, request: Request) -> Result<()> {
        let unknown = || {
            Failure::new(ErrorCode::MethodNotFound, format!("unknown method `{}`", request.method))
        };
        let handler = handlers::find(&request.method).ok_or_else(unknown)?;
        let (project, file) = self.subject(&request.params)?;
        let (view, events) = (self.view(project), self.events.clone());
        let pending =
            Pending { request: Some(request.clone()), canceller: view.snapshot.canceller()? };
        let id = request.id.clone();
        let work = move || {
            let answer = AssertUnwindSafe(|| handler(&Context::new(&view, file), request.params));
            let crashed = |_| {
                Err(Failure::new(ErrorCode::InternalError, "a bug in pasjvm ended this request"))
            };
            let answer = panic::catch_unwind(answer).unwrap_or_else(crashed);
            drop(view);
            let _ = events.send(Event::Answer(request.id, answer));
        };
        big_thread().spawn(work).map_err(|error| Failure::new(ErrorCode::InternalError, error))?;
        self.requests.pending.insert(id, pending);
        Ok(())
    }

    /// The project and the file that a request is about.
    fn subject(&mut self, params: &Value) -> Result<(ProjectId, Option<FileId>)> {
        let uri = params.pointer("/textDocument/uri").or_else(|| params.pointer("/item/uri"));
        let Some(uri) = uri.and_then(|it| Uri::parse(it.as_str()?).ok()) else {
            let open = self.documents.keys().next().map(|path| directory_of(path));
            let directory = open.or(self.sources.roots.first().map(AsRef::as_ref));
            let directory = directory.map_or_else(std::env::temp_dir, ToOwned::to_owned);
            return Ok((self.project_of(&directory), None));
        };
        let path = path_of(&uri);
        if let Some((project, file)) = self.library.original(&path) {
            return Ok((project, Some(file)));
        }
        let project = self.project_of(directory_of(&path));
        Ok((project, Some(self.projects.get(project).workspace.open(&path)?)))
    }

    pub(crate) fn answered(&mut self, id: RequestId, answer: Result<Value>) -> io::Result<()> {
        match (self.requests.pending.remove(&id), answer) {
            (None, _) => Ok(()),
            (Some(Pending { request: Some(request), .. }), Err(failure))
                if failure.is_outdated() =>
            {
                self.start(request)
            }
            (Some(_), answer) => respond(id, answer),
        }
    }

    pub(crate) fn cancel(&mut self, id: RequestId) -> io::Result<()> {
        let Some(pending) = self.requests.pending.remove(&id) else { return Ok(()) };
        pending.canceller.cancel();
        respond(id, Err(Failure::new(ErrorCode::RequestCanceled, "cancelled by the client")))
    }
}

//! The main loop, and the life of a connection.

use std::{
    io,
    path::{Path, PathBuf},
    process::ExitCode,
    sync::{
        Arc,
        mpsc::{Receiver, Sender},
    },
    thread,
};

use lsp_server::{ErrorCode, Message, RequestId, Response};
use serde_json::Value;

use crate::{
    client::{self, Client},
    context::{Failure, Result, View},
    diagnostics::{Report, Reports},
    documents::Documents,
    library::Library,
    projects::{ProjectId, Projects},
    requests::Requests,
    sources::Sources,
    transport::send,
};

pub(crate) enum Event {
    Message(Message),
    /// With the response to send.
    Malformed(Value),
    Disconnected,
    /// These paths have changed; `None` if it is not known which.
    Disk(Option<Vec<PathBuf>>),
    Answer(RequestId, Result<Value>),
    Report(Report),
}

pub(crate) struct Server {
    pub(crate) client: Client,
    pub(crate) events: Sender<Event>,
    pub(crate) documents: Arc<Documents>,
    pub(crate) sources: Sources,
    pub(crate) projects: Projects,
    pub(crate) library: Arc<Library>,
    pub(crate) requests: Requests,
    pub(crate) reports: Reports,
    /// The paths that have changed on disk since the last time that the server was idle.
    pub(crate) changed_paths: Vec<PathBuf>,
    is_shut_down: bool,
}

/// A thread on which a question needs no further stack.
pub(crate) fn big_thread() -> thread::Builder {
    thread::Builder::new().stack_size(pasjvm_db::STACK_SIZE)
}

pub(crate) fn respond(id: RequestId, result: Result<Value>) -> io::Result<()> {
    send(&Response { id, response_result: result.map_err(|failure| failure.0) })
}

pub(crate) fn run(
    flags: Vec<String>,
    sender: Sender<Event>,
    events: &Receiver<Event>,
) -> io::Result<ExitCode> {
    let Some(initialize) = await_initialize(events)? else { return Ok(ExitCode::FAILURE) };
    let mut server = Server {
        client: Client::new(&initialize.params),
        sources: Sources::new(client::roots(&initialize.params), sender.clone()),
        events: sender,
        documents: Arc::default(),
        projects: Projects::new(flags),
        library: Arc::new(Library::new()?),
        requests: Requests::default(),
        reports: Reports::default(),
        changed_paths: Vec::new(),
        is_shut_down: false,
    };
    respond(initialize.id, Ok(server.client.initialize_result()))?;
    server.sources.scan()?;
    let status = server.serve(events);
    // The system frees the analysis much faster than dropping it would.
    std::mem::forget(server.projects);
    status
}

fn await_initialize(events: &Receiver<Event>) -> io::Result<Option<lsp_server::Request>> {
    for event in events {
        match event {
            Event::Message(Message::Request(it)) if it.method == "initialize" => {
                return Ok(Some(it));
            }
            Event::Message(Message::Request(it)) => {
                respond(
                    it.id,
                    Err(Failure::new(ErrorCode::ServerNotInitialized, "send `initialize` first")),
                )?;
            }
            Event::Message(Message::Notification(it)) if it.method == "exit" => break,
            Event::Disconnected => break,
            Event::Malformed(response) => send(&response)?,
            _ => {}
        }
    }
    Ok(None)
}

impl Server {
    fn serve(&mut self, events: &Receiver<Event>) -> io::Result<ExitCode> {
        while let Ok(first) = events.recv() {
            for event in std::iter::once(first).chain(events.try_iter()) {
                match event {
                    Event::Message(Message::Notification(it)) if it.method == "exit" => {
                        return Ok(self.status());
                    }
                    Event::Disconnected => return Ok(self.status()),
                    Event::Message(Message::Notification(notification)) => {
                        self.notified(notification)?
                    }
                    Event::Message(Message::Request(request)) => self.requested(request)?,
                    Event::Message(Message::Response(_)) => {}
                    Event::Malformed(response) => send(&response)?,
                    Event::Disk(Some(paths)) => self.changed_paths.extend(paths),
                    Event::Disk(None) => self.reload()?,
                    Event::Answer(id, result) => self.answered(id, result)?,
                    Event::Report(report) => self.reported(report)?,
                }
            }
            self.apply_disk_changes()?;
            if !self.is_shut_down {
                self.diagnose()?;
            }
        }
        Ok(self.status())
    }

    fn status(&self) -> ExitCode {
        if self.is_shut_down { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }

    fn requested(&mut self, request: lsp_server::Request) -> io::Result<()> {
        let refuse = |reason| Err(Failure::new(ErrorCode::InvalidRequest, reason));
        match request.method.as_str() {
            _ if self.is_shut_down => respond(request.id, refuse("the server is shut down")),
            "initialize" => respond(request.id, refuse("the server is initialized already")),
            "shutdown" => {
                self.is_shut_down = true;
                respond(request.id, Ok(Value::Null))
            }
            _ => {
                self.apply_disk_changes()?;
                self.start(request)
            }
        }
    }

    pub(crate) fn project_of(&mut self, directory: &Path) -> ProjectId {
        self.projects.of(directory, &self.sources, &self.documents)
    }

    pub(crate) fn view(&self, project: ProjectId) -> View {
        View {
            snapshot: self.projects.get(project).workspace.snapshot(),
            project,
            client: self.client,
            documents: self.documents.clone(),
            library: self.library.clone(),
        }
    }
}

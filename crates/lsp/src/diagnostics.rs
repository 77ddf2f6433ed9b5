//! Keeping the client's diagnostics current: after any change all open documents are checked again,
//! the one edited last first.

use std::{
    collections::{BTreeMap, HashMap},
    io,
    path::{Path, PathBuf},
};

use gen_lsp_types::{self as lsp, Uri};
use pasjvm::{Diagnostic, FileId, Severity};

use crate::{
    context::{Context, Result, View, uri_of},
    documents::{Documents, directory_of, path_of},
    server::{Event, Server, big_thread},
    transport::{notify, warn},
};

/// Diagnostics by the file that they are in.
type Findings = BTreeMap<Uri, Vec<lsp::Diagnostic>>;

/// What checking one open document found.
pub(crate) struct Report {
    revision: u64,
    document: PathBuf,
    findings: Result<Findings>,
}

#[derive(Default)]
pub(crate) struct Reports {
    revision: u64,
    checked_revision: u64,
    last_edited: Option<PathBuf>,
    /// By the open document, or the project file, that they come from.
    findings: HashMap<PathBuf, Findings>,
    published: HashMap<Uri, lsp::PublishDiagnosticsParams>,
    last_warning: String,
}

impl Reports {
    pub(crate) fn invalidate(&mut self, edited: Option<&Path>) {
        self.revision += 1;
        self.last_edited = edited.map(Path::to_owned).or(self.last_edited.take());
    }

    pub(crate) fn withdraw(&mut self, source: &Path, documents: &Documents) -> io::Result<()> {
        self.replace(source, Findings::new(), documents)
    }

    fn replace(
        &mut self,
        source: &Path,
        findings: Findings,
        documents: &Documents,
    ) -> io::Result<()> {
        let mut uris: Vec<_> = findings.keys().cloned().collect();
        uris.extend(
            self.findings.insert(source.to_owned(), findings).unwrap_or_default().into_keys(),
        );
        for uri in uris {
            let path = path_of(&uri);
            let version = documents.get(&path).map(|document| document.version);
            // An open document speaks for itself. Several units may report on one include file.
            if version.is_some() && path != source {
                continue;
            }
            let sources = self.findings.iter().filter(|it| version.is_none() || *it.0 == path);
            let mut diagnostics = Vec::new();
            for found in sources.filter_map(|it| it.1.get(&uri)) {
                let unseen: Vec<_> =
                    found.iter().filter(|it| !diagnostics.contains(*it)).cloned().collect();
                diagnostics.extend(unseen);
            }
            let params = lsp::PublishDiagnosticsParams { uri: uri.clone(), version, diagnostics };
            if self.published.insert(uri, params.clone()).as_ref() != Some(&params) {
                notify::<lsp::PublishDiagnosticsNotification>(params)?;
            }
        }
        Ok(())
    }

    fn warn_once(&mut self, message: String) -> io::Result<()> {
        if self.last_warning == message {
            return Ok(());
        }
        self.last_warning.clone_from(&message);
        warn(message)
    }
}

impl Server {
    /// Starts checking the open documents, if anything has changed.
    pub(crate) fn diagnose(&mut self) -> io::Result<()> {
        let revision = self.reports.revision;
        if std::mem::replace(&mut self.reports.checked_revision, revision) == revision {
            return Ok(());
        }
        let mut paths: Vec<_> = self.documents.keys().cloned().collect();
        paths.sort_by_key(|path| Some(path) != self.reports.last_edited.as_ref());
        let projects: Vec<_> =
            paths.iter().map(|path| self.project_of(directory_of(path))).collect();
        let jobs = paths.into_iter().zip(projects).filter_map(|(path, project)| {
            let file = self.projects.get(project).workspace.open(&path).ok()?;
            Some((path, file, self.view(project)))
        });
        let (jobs, events) = (jobs.collect::<Vec<_>>(), self.events.clone());
        big_thread().spawn(move || {
            for (document, file, view) in jobs {
                let findings = check(&view, file);
                let _ = events.send(Event::Report(Report { revision, document, findings }));
            }
        })?;
        self.report_settings()
    }

    pub(crate) fn reported(&mut self, report: Report) -> io::Result<()> {
        match report.findings {
            _ if report.revision != self.reports.revision => Ok(()),
            Err(failure) if failure.is_outdated() => {
                self.reports.invalidate(None);
                Ok(())
            }
            Err(failure) => self.reports.warn_once(failure.0.message),
            Ok(findings) => {
                self.reports.replace(&report.document, findings, &self.documents)?;
                self.watch_what_was_searched()
            }
        }
    }

    /// Search paths and project files may lie outside the client's folders.
    fn watch_what_was_searched(&mut self) -> io::Result<()> {
        let searched = self.projects.iter().flat_map(|it| it.workspace.directories_searched());
        let settings = self.projects.setting_files().map(|file| directory_of(file).to_owned());
        searched.chain(settings).try_for_each(|directory| self.sources.watch(&directory))
    }

    fn report_settings(&mut self) -> io::Result<()> {
        let mut findings = Findings::new();
        for problem in self.projects.iter().filter_map(|project| project.problem.as_ref()) {
            if let pasjvm::Error::Setting { origin: Some((path, line)), message } = problem
                && let Ok(uri) = uri_of(std::path::absolute(path)?)
            {
                let range =
                    lsp::Range::new(lsp::Position::new(line - 1, 0), lsp::Position::new(*line, 0));
                findings.entry(uri).or_default().push(plain(
                    range,
                    Severity::Error,
                    message.clone(),
                ));
            } else {
                self.reports.warn_once(problem.to_string())?;
            }
        }
        self.reports.replace(Path::new(""), findings, &self.documents)
    }
}

fn check(view: &View, file: FileId) -> Result<Findings> {
    let context = Context::new(view, Some(file));
    let unit = view.snapshot.unit_of(file)?;
    let mut findings = Findings::from([(context.document()?.uri.clone(), Vec::new())]);
    for mut diagnostic in view.snapshot.diagnostics(unit)? {
        // An error inside a generic is shown where this file specialises it.
        if diagnostic.location.file != file
            && let Some(related) = diagnostic.related.iter_mut().find(|it| it.location.file == file)
        {
            std::mem::swap(&mut diagnostic.location, &mut related.location);
        }
        if diagnostic.location.file == file || unit == file {
            let (uri, translated) = translate(&context, diagnostic)?;
            findings.entry(uri).or_default().push(translated);
        }
    }
    Ok(findings)
}

fn translate(context: &Context<'_>, diagnostic: Diagnostic) -> Result<(Uri, lsp::Diagnostic)> {
    let lsp::Location { uri, range } = context.location(&diagnostic.location)?;
    let related = diagnostic.related.into_iter().map(|it| {
        Ok(lsp::DiagnosticRelatedInformation::new(context.location(&it.location)?, it.message))
    });
    let hint = diagnostic.hint.map(|hint| format!("\n{hint}")).unwrap_or_default();
    let tag = match diagnostic.code {
        "unused-variable" | "unreachable-code" => Some(lsp::DiagnosticTag::Unnecessary),
        "deprecated" => Some(lsp::DiagnosticTag::Deprecated),
        _ => None,
    };
    let translated = lsp::Diagnostic {
        code: Some(lsp::Code::String(diagnostic.code.into())),
        tags: tag.map(|tag| vec![tag]),
        related_information: Some(related.collect::<Result<Vec<_>>>()?).filter(|it| !it.is_empty()),
        ..plain(range, diagnostic.severity, diagnostic.message + &hint)
    };
    Ok((uri, translated))
}

fn plain(range: lsp::Range, severity: Severity, message: String) -> lsp::Diagnostic {
    let severity = Some(match severity {
        Severity::Error => lsp::DiagnosticSeverity::Error,
        Severity::Warning => lsp::DiagnosticSeverity::Warning,
        Severity::Note => lsp::DiagnosticSeverity::Information,
    });
    let (source, message) = (Some("pasjvm".into()), lsp::Message::String(message));
    lsp::Diagnostic::new(range, severity, None, None, source, message, None, None, None)
}

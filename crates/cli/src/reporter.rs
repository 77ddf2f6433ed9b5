//! All that a command prints about a build.

use std::{
    env,
    io::{self, IsTerminal, Write},
    path::Path,
    process::ExitCode,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use pasjvm::{Diagnostic, Error, FileId, Jar, MessageFormat, Snapshot, Workspace};
use serde_json::json;

use crate::{
    arguments::{Command, Format, Invocation},
    failure::Failure,
};

/// A shorter build shows no progress bar, which would only flicker.
const PROGRESS_DELAY: Duration = Duration::from_millis(400);

pub(crate) struct Reporter {
    format: MessageFormat,
    /// Whether the standard output belongs to a program or a dump.
    stdout_is_taken: bool,
}

impl Reporter {
    pub(crate) fn new(invocation: &Invocation) -> Reporter {
        let default = match invocation.command {
            Command::Ppcjvm { .. } => Format::Fpc,
            _ => Format::Human,
        };
        let colored = io::stderr().is_terminal() && env::var_os("NO_COLOR").is_none();
        Reporter {
            format: match invocation.source().message_format.unwrap_or(default) {
                Format::Human if colored => MessageFormat::Colored,
                Format::Human => MessageFormat::Human,
                Format::Fpc => MessageFormat::Fpc,
                Format::Json => MessageFormat::Json,
            },
            stdout_is_taken: matches!(
                invocation.command,
                Command::Run { .. } | Command::Dump { .. }
            ),
        }
    }

    /// Links `roots`, and reports the build's diagnostics.
    pub(crate) fn link(&self, workspace: &Workspace, roots: &[FileId]) -> Result<Jar, Failure> {
        let jar = self.answer(self.with_progress(workspace, |snapshot| snapshot.link(roots)))?;
        self.diagnostics(jar.diagnostics())?;
        Ok(jar)
    }

    /// Passes on an answer, or reports the errors in the source that prevented it.
    pub(crate) fn answer<T>(&self, outcome: pasjvm::Result<T>) -> Result<T, Failure> {
        if let Err(Error::Source(diagnostics)) = &outcome {
            self.diagnostics(diagnostics)?;
        }
        Ok(outcome?)
    }

    /// Checks `roots` and the units that they use, and reports their diagnostics.
    pub(crate) fn check(&self, workspace: &Workspace, roots: &[FileId]) -> Result<(), Failure> {
        self.diagnostics(&self.with_progress(workspace, |snapshot| snapshot.check(roots))?)
    }

    /// `kind` is `jar` or `executable`.
    pub(crate) fn wrote(&self, kind: &str, path: &Path) {
        self.event(json!({ "type": kind, "path": path.to_string_lossy() }));
    }

    /// Reports an error that has no place in the source.
    pub(crate) fn failure(&self, message: &str) {
        match self.format {
            MessageFormat::Json => self.event(json!({ "type": "failure", "message": message })),
            MessageFormat::Fpc => self.print(&format!("Fatal: {message}\n")),
            _ => self.print(&format!("error: {message}\n")),
        }
    }

    /// Shows the line that `work` last gave, and the time that has passed, for as long as it runs.
    pub(crate) fn with_activity<T>(&self, work: impl FnOnce(&dyn Fn(String)) -> T) -> T {
        if !self.shows_progress() {
            return work(&drop);
        }
        let style = ProgressStyle::with_template("{spinner} {msg} ({elapsed})");
        let bar = ProgressBar::new_spinner().with_style(style.expect("the template is valid"));
        bar.enable_steady_tick(Duration::from_millis(100));
        let answer = work(&|line| bar.set_message(line));
        bar.finish_and_clear();
        answer
    }

    /// Reports the end of a command, or of one round of watching.
    pub(crate) fn finish(&self, outcome: &Result<ExitCode, Failure>) {
        if let Err(Failure::Usage(message) | Failure::Internal(message)) = outcome {
            self.failure(message);
        }
        if !self.stdout_is_taken {
            self.event(json!({ "type": "finished", "success": outcome.is_ok() }));
        }
    }

    /// Prints a line for people only.
    pub(crate) fn status(&self, line: &str) {
        if self.is_for_people() {
            self.print(&format!("{line}\n"));
        }
    }

    fn diagnostics(&self, diagnostics: &[Diagnostic]) -> Result<(), Failure> {
        let gap = if self.is_for_people() { "\n" } else { "" };
        self.print(&diagnostics.iter().map(|it| it.render(self.format) + gap).collect::<String>());
        match diagnostics.iter().filter(|it| it.is_error()).count() {
            0 => return Ok(()),
            1 => self.status("found 1 error"),
            errors => self.status(&format!("found {errors} errors")),
        }
        Err(Failure::Source)
    }

    fn with_progress<T>(&self, workspace: &Workspace, ask: impl FnOnce(&Snapshot) -> T) -> T {
        if !self.shows_progress() {
            return ask(&workspace.snapshot());
        }
        let style = ProgressStyle::with_template("Compiling {bar:30} {pos}/{len} units");
        let bar = ProgressBar::hidden().with_style(style.expect("the template is valid"));
        let (start, shown) = (Instant::now(), bar.clone());
        let answer = ask(&workspace.snapshot().with_progress(move |done, total| {
            if shown.is_hidden() && start.elapsed() > PROGRESS_DELAY {
                shown.set_draw_target(ProgressDrawTarget::stderr());
            }
            shown.set_length(total as u64);
            shown.set_position(done as u64);
        }));
        bar.finish_and_clear();
        answer
    }

    fn shows_progress(&self) -> bool {
        self.is_for_people() && io::stderr().is_terminal()
    }

    fn is_for_people(&self) -> bool {
        matches!(self.format, MessageFormat::Human | MessageFormat::Colored)
    }

    fn event(&self, event: serde_json::Value) {
        if self.format == MessageFormat::Json {
            self.print(&format!("{event}\n"));
        }
    }

    /// A closed pipe is not an error: the exit status still tells how the build went.
    fn print(&self, text: &str) {
        _ = match self.is_for_people() || self.stdout_is_taken {
            true => io::stderr().write_all(text.as_bytes()),
            false => io::stdout().write_all(text.as_bytes()),
        };
    }
}

/// Prints the answer that a command was asked for.
pub(crate) fn print_answer(text: &str) -> Result<(), Failure> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::usage(format!("cannot write to the standard output: {error}")))
        }
        _ => Ok(()),
    }
}

//! Runs a command that may hang.

use std::{
    fs::{self, File},
    io,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

pub(super) const TIME_LIMIT: Duration = Duration::from_secs(120);

pub(super) struct Outcome {
    /// `None` if the time ran out.
    pub(super) status: Option<i32>,
    pub(super) output: String,
    pub(super) errors: String,
}

impl Outcome {
    /// What went wrong, in one line.
    pub(super) fn failure(&self) -> Option<String> {
        let Some(status) = self.status else { return Some("out of time".into()) };
        let is_remark = |line: &str| line.contains(") Warning: ") || line.contains(") Note: ");
        let mut lines = self.errors.lines().filter(|line| !line.is_empty() && !is_remark(line));
        (status != 0).then(|| format!("status {status}: {}", lines.next().unwrap_or_default()))
    }
}

pub(super) fn run(command: &mut Command, folder: &Path) -> io::Result<Outcome> {
    let (output, errors) = (folder.join("stdout"), folder.join("stderr"));
    command.current_dir(folder).stdin(Stdio::null());
    command.stdout(File::create(&output)?).stderr(File::create(&errors)?);
    let mut child = command.spawn().map_err(|error| cannot_start(command, &error))?;
    let start = Instant::now();
    let status = loop {
        if let Some(status) = child.try_wait()? {
            break Some(status.code().unwrap_or(-1));
        }
        if start.elapsed() > TIME_LIMIT {
            child.kill()?;
            child.wait()?;
            break None;
        }
        thread::sleep(Duration::from_millis(2));
    };
    let read = |path| fs::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ok(Outcome { status, output: read(output)?, errors: read(errors)? })
}

/// Runs a compiler, which may print its errors on either stream.
pub(super) fn compile(command: &mut Command, folder: &Path) -> io::Result<Outcome> {
    let Outcome { status, output, errors } = run(command, folder)?;
    Ok(Outcome { status, output: String::new(), errors: output + &errors })
}

pub(super) fn cannot_start(command: &Command, error: &io::Error) -> io::Error {
    io::Error::other(format!("cannot start {}: {error}", command.get_program().display()))
}

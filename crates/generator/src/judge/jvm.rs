//! One JVM that runs many jars, since starting it costs more than a program does.

use std::{
    fs,
    io::{self, PipeReader, PipeWriter, Read, Write},
    path::Path,
    process::{Child, Command},
};

use tempfile::TempDir;

use super::process::{Outcome, TIME_LIMIT, cannot_start, compile};

/// The other end of the pipes is `Host.java`.
pub(super) struct Jvm {
    process: Child,
    requests: PipeWriter,
    replies: PipeReader,
    _classes: TempDir,
}

impl Jvm {
    pub(super) fn start() -> io::Result<Self> {
        let classes = tempfile::tempdir()?;
        fs::write(classes.path().join("Host.java"), include_str!("Host.java"))?;
        let mut javac = Command::new("javac");
        javac.args(["-J-XX:TieredStopAtLevel=1", "-Xlint:all", "-Werror", "Host.java"]);
        if let Some(failure) = compile(&mut javac, classes.path())?.failure() {
            return Err(io::Error::other(format!("javac: {failure}")));
        }
        let ((input, requests), (replies, output)) = (io::pipe()?, io::pipe()?);
        let mut java = Command::new("java");
        java.args(["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:+DisplayVMOutputToStderr"]);
        java.args(["-Xlog:disable", "-Xmx512m", "-cp"]).arg(classes.path());
        java.arg("Host").arg(TIME_LIMIT.as_millis().to_string()).stdin(input).stdout(output);
        let process = java.spawn().map_err(|error| cannot_start(&java, &error))?;
        Ok(Self { process, requests, replies, _classes: classes })
    }

    pub(super) fn run(&mut self, jar: &Path) -> io::Result<Outcome> {
        writeln!(self.requests, "{}", jar.display())?;
        let status = Some(self.read_number()?).filter(|&status| status >= 0);
        Ok(Outcome { status, output: self.read_text()?, errors: self.read_text()? })
    }

    fn read_number(&mut self) -> io::Result<i32> {
        let mut bytes = [0; 4];
        self.replies.read_exact(&mut bytes)?;
        Ok(i32::from_be_bytes(bytes))
    }

    fn read_text(&mut self) -> io::Result<String> {
        let mut bytes = vec![0; self.read_number()? as usize];
        self.replies.read_exact(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

impl Drop for Jvm {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

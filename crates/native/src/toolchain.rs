//! Runs the system's C compiler.

use std::{ffi::OsString, fs, io, path::Path, process::Command};

use crate::{Error, Progress, Translation};

/// gcc and clang both take all of these.
const FLAGS: &[&str] = &[
    "-std=gnu11",
    "-w",
    // Java rounds after each operation.
    "-ffp-contract=off",
    "-fno-math-errno",
    // Endless recursion has to overflow the stack.
    "-fno-optimize-sibling-calls",
    // Tables of addresses then need no relocation, and stay read-only.
    "-fno-pie",
    "-no-pie",
    "-fno-asynchronous-unwind-tables",
    "-Wl,--gc-sections",
    "-s",
    "-pipe",
];
/// Vectors made from straight code cost more in shuffles than they save.
const OPTIMIZING: &[&str] = &["-O2", "-ftree-vectorize", "-fno-tree-slp-vectorize"];
const LIBRARIES: &[&str] = &["-l:libgc.a", "-lm", "-pthread", "-ldl"];

#[derive(Clone, Debug)]
pub struct Toolchain {
    program: OsString,
    arguments: Vec<OsString>,
    optimize: bool,
}

impl Toolchain {
    /// Takes the value of `CC`: a command, and arguments after spaces. The default is `cc`.
    pub fn new(cc: Option<OsString>) -> Toolchain {
        let cc = cc.unwrap_or_default();
        let words: Vec<OsString> = match cc.to_str() {
            Some(text) if !Path::new(text).is_file() => {
                text.split_whitespace().map(OsString::from).collect()
            }
            _ => vec![cc],
        };
        let mut words = words.into_iter();
        let program = words.next().unwrap_or_else(|| "cc".into());
        Toolchain { program, arguments: words.collect(), optimize: true }
    }

    /// Whether the C compiler optimises, which takes most of its time. It does by default.
    #[must_use]
    pub fn optimize(self, optimize: bool) -> Toolchain {
        Toolchain { optimize, ..self }
    }

    pub fn build(
        &self,
        translation: &Translation,
        output: &Path,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<(), Error> {
        let folder = tempfile::tempdir()?;
        let source = folder.path().join("program.c");
        fs::write(&source, translation.c_source())?;
        progress(Progress::Compiling { bytes: translation.c_source().len() });
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).args(FLAGS);
        command.args(if self.optimize { OPTIMIZING } else { &["-O0"] });
        command.arg(&source).arg("-o").arg(output).args(LIBRARIES);
        let finished = command.output().map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => {
                Error::NoCompiler { command: self.program.to_string_lossy().into_owned() }
            }
            _ => Error::Io(error),
        })?;
        if finished.status.success() {
            return Ok(());
        }
        let output = String::from_utf8_lossy(&finished.stderr).trim_end().to_owned();
        if ["gc/gc.h", "-l:libgc.a"].iter().any(|name| output.contains(name)) {
            return Err(Error::NoCollector);
        }
        Err(Error::Compiler { output })
    }
}

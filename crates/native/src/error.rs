//! Why there is no executable.

use std::{fmt, io};

#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The program reaches things that native executables lack.
    Unavailable(Vec<Unavailable>),
    /// A class file is unreadable or malformed.
    Class {
        name: String,
        reason: String,
    },
    NoCompiler {
        command: String,
    },
    NoCollector,
    /// The C compiler failed, and printed this.
    Compiler {
        output: String,
    },
    Io(io::Error),
}

/// A missing class, member or feature, with a shortest chain of calls that reaches it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unavailable {
    pub message: String,
    /// Innermost first.
    pub chain: Vec<Caller>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caller {
    /// With its class, as in `demo.Worker.launch`.
    pub method: String,
    pub file: Option<String>,
    pub line: Option<u32>,
}

/// Why a method cannot be translated in full.
#[derive(Debug)]
pub(crate) enum Failure {
    /// Names what is missing. The search goes on, so that one build reports all of these.
    Missing(String),
    Fatal(Error),
}

impl Failure {
    pub(crate) fn malformed(class: &str, reason: impl fmt::Display) -> Failure {
        Failure::Fatal(Error::Class { name: class.replace('/', "."), reason: reason.to_string() })
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        Error::Io(error)
    }
}

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Unavailable(all) => {
                f.write_str(&all.iter().map(Unavailable::to_string).collect::<Vec<_>>().join("\n"))
            }
            Error::Class { name, reason } => write!(f, "cannot read class {name}: {reason}"),
            Error::NoCompiler { command } => write!(
                f,
                "cannot find the C compiler `{command}`: install gcc or clang, or name one in CC"
            ),
            Error::NoCollector => f.write_str(
                "cannot find the Boehm collector (gc.h and libgc.a): \
                 install libgc-dev, or your system's package of bdwgc",
            ),
            Error::Compiler { output } => write!(f, "the C compiler failed:\n{output}"),
            Error::Io(error) => error.fmt(f),
        }
    }
}

impl fmt::Display for Unavailable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.chain.iter().try_for_each(|caller| write!(f, "\n  called from {caller}"))
    }
}

impl fmt::Display for Caller {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{} ({file}:{line})", self.method),
            (Some(file), None) => write!(f, "{} ({file})", self.method),
            (None, _) => f.write_str(&self.method),
        }
    }
}

//! Why a request failed.

use std::{
    fmt, io,
    path::{Path, PathBuf},
};

use crate::{Diagnostic, MessageFormat};

/// The result of a request.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a request failed.
///
/// `Debug` prints the same as `Display`, so that `?` in a build script's `main` shows Pascal
/// errors rendered.
#[non_exhaustive]
pub enum Error {
    /// The source has errors. Holds all diagnostics of the build, warnings too.
    Source(Vec<Diagnostic>),
    /// The workspace changed while a snapshot was answering. Take a new snapshot.
    Cancelled,
    /// A file could not be read.
    Read {
        /// The file.
        path: PathBuf,
        /// What the file system said.
        reason: String,
    },
    /// A file could not be written.
    Write {
        /// The file.
        path: PathBuf,
        /// What the file system said.
        reason: String,
    },
    /// A flag or a setting is wrong.
    Setting {
        /// The project or option file that holds it, and the line there, from 1.
        origin: Option<(PathBuf, u32)>,
        /// What is wrong.
        message: String,
    },
    /// A program cannot be made a native executable.
    #[cfg(feature = "native")]
    Native(crate::native::Error),
    /// A bug in pasjvm. The workspace can still be used.
    Internal(String),
}

impl Error {
    pub(crate) fn read(path: &Path, reason: impl fmt::Display) -> Error {
        Error::Read { path: path.to_owned(), reason: reason.to_string() }
    }

    pub(crate) fn write(path: &Path, reason: io::Error) -> Error {
        Error::Write { path: path.to_owned(), reason: reason.to_string() }
    }

    pub(crate) fn setting(message: impl Into<String>) -> Error {
        Error::Setting { origin: None, message: message.into() }
    }

    /// Says where a wrong setting stands, unless that is known.
    pub(crate) fn at(mut self, path: &Path, line: u32) -> Error {
        if let Error::Setting { origin, .. } = &mut self {
            origin.get_or_insert_with(|| (path.to_owned(), line));
        }
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Source(diagnostics) => {
                writeln!(f, "the Pascal source has errors")?;
                diagnostics
                    .iter()
                    .try_for_each(|it| write!(f, "\n{}", it.render(MessageFormat::Human)))
            }
            Error::Cancelled => f.write_str("cancelled by a change to the workspace"),
            Error::Read { path, reason } => write!(f, "cannot read `{}`: {reason}", path.display()),
            Error::Write { path, reason } => {
                write!(f, "cannot write `{}`: {reason}", path.display())
            }
            Error::Setting { origin: None, message } => f.write_str(message),
            Error::Setting { origin: Some((path, line)), message } => {
                write!(f, "{}:{line}: {message}", path.display())
            }
            #[cfg(feature = "native")]
            Error::Native(error) => error.fmt(f),
            Error::Internal(message) => write!(f, "internal compiler error: {message}"),
        }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

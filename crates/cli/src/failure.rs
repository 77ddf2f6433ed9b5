//! Why a command failed, and the exit status that says so.

use std::{fmt, process::ExitCode};

pub(crate) enum Failure {
    /// The source has errors, which have been reported.
    Source,
    /// A wrong call, or a failure of I/O.
    Usage(String),
    /// A bug in pasjvm.
    Internal(String),
}

impl Failure {
    pub(crate) fn usage(message: impl fmt::Display) -> Failure {
        Failure::Usage(message.to_string())
    }

    pub(crate) fn status(&self) -> ExitCode {
        ExitCode::from(match self {
            Failure::Source => 1,
            Failure::Usage(_) => 2,
            // What Rust programs exit with after a panic.
            Failure::Internal(_) => 101,
        })
    }
}

impl From<pasjvm::Error> for Failure {
    fn from(error: pasjvm::Error) -> Failure {
        match error {
            pasjvm::Error::Internal(_) => Failure::Internal(error.to_string()),
            _ => Failure::usage(error),
        }
    }
}

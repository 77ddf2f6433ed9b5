//! `pasjvm import`.

use std::{fs, path::PathBuf};

use clap::Args;
use pasjvm::{Options, Workspace};

use crate::{failure::Failure, reporter::print_answer};

#[derive(Args)]
pub(crate) struct Request {
    /// Packages or classes, by their dotted names. A final dot takes the packages within too
    #[arg(required = true, value_name = "NAME")]
    names: Vec<String>,
    /// The unit to write, which is named after its file [default: print the unit `Imports`]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Jars and directories of Java classes
    #[arg(long, value_name = "PATHS")]
    classpath: Vec<String>,
    /// The JDK to use [default: JAVA_HOME, or the one on the PATH]
    #[arg(long, value_name = "HOME")]
    jdk: Option<PathBuf>,
}

pub(crate) fn import(request: &Request, flags: &[String]) -> Result<(), Failure> {
    let mut options = Options::default();
    options.flags(flags)?;
    options.flags(request.classpath.iter().map(|paths| format!("--classpath={paths}")))?;
    if let Some(home) = &request.jdk {
        options.jdk(home);
    }
    let stem = request.output.as_deref().and_then(|path| path.file_stem());
    let unit = stem.map_or("Imports".into(), |stem| stem.to_string_lossy());
    let text = Workspace::new(options).snapshot().import_java(&unit, &request.names)?;
    match &request.output {
        Some(path) => fs::write(path, text)
            .map_err(|error| Failure::usage(format!("cannot write `{}`: {error}", path.display()))),
        None => print_answer(&text),
    }
}

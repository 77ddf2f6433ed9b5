//! `pasjvm native`.

use std::path::{Path, PathBuf};

use pasjvm::{
    Error, Options,
    native::{self, Executable, Progress},
};

use crate::{
    arguments::Invocation,
    build::{only_target, open_once, output_path, refuse_overwriting_input},
    failure::Failure,
    reporter::Reporter,
};

pub(crate) fn native(
    invocation: &Invocation,
    emit_c: bool,
    reporter: &Reporter,
) -> Result<(), Failure> {
    let mut options = Options::default();
    let project = invocation.open_project(&mut options)?;
    let target = only_target(&project)?;
    let path = output_path(invocation, &options, &project, &target.name)?;
    let (mut executable, inputs) = match &target.files[..] {
        [jar] if is_jar(jar) => (Executable::open(jar)?, target.files.clone()),
        files => compile(files, &options, reporter)?,
    };
    executable.class_path(options.class_path_entries());
    refuse_overwriting_input(&inputs, &options, &path)?;
    if emit_c {
        let c_file = path.with_added_extension("c");
        refuse_overwriting_input(&inputs, &options, &c_file)?;
        executable.emit_c(c_file);
    }

    let outcome = reporter.with_activity(|show| {
        show("Reading classes".to_owned());
        executable.write_with_progress(&path, |progress| show(describe(progress)))
    });
    if let Err(Error::Native(native::Error::Unavailable(missing))) = &outcome {
        missing.iter().for_each(|missing| reporter.failure(&missing.to_string()));
        return Err(Failure::Source);
    }
    outcome?;
    reporter.wrote("executable", &path);
    Ok(())
}

fn is_jar(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("jar"))
}

/// The program, and the files that it was compiled from.
fn compile(
    files: &[PathBuf],
    options: &Options,
    reporter: &Reporter,
) -> Result<(Executable, Vec<PathBuf>), Failure> {
    let (workspace, roots) = open_once(options.clone(), files)?;
    let jar = reporter.link(&workspace, &roots)?;
    Ok((Executable::new(jar)?, workspace.files_read()))
}

fn describe(progress: Progress) -> String {
    match progress {
        Progress::Reading { methods } => format!("Reading classes: {methods} methods"),
        Progress::Optimizing { done, total } => format!("Optimising {done}/{total} methods"),
        Progress::Compiling { bytes } => format!("Compiling {} kB of C", bytes.div_ceil(1000)),
    }
}

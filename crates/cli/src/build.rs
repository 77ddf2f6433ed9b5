//! `pasjvm build` and `pasjvm check`.

use std::{
    mem::ManuallyDrop,
    path::{Path, PathBuf},
};

use pasjvm::{FileId, FrozenWorkspace, Options, Project, Target, Workspace};

use crate::{
    arguments::{Command, Invocation},
    failure::Failure,
    reporter::Reporter,
};

/// What a command does with one target, whose files are open.
pub(crate) type Action = fn(&Job<'_>, &Workspace, &[FileId]) -> Result<(), Failure>;

pub(crate) struct Job<'a> {
    invocation: &'a Invocation,
    reporter: &'a Reporter,
    project: &'a Project,
    pub(crate) target: &'a Target,
}

/// Opens `files` for a single build. The workspace is never freed: for a process about to exit,
/// that only costs time.
pub(crate) fn open_once(
    options: Options,
    files: &[PathBuf],
) -> Result<(ManuallyDrop<FrozenWorkspace>, Vec<FileId>), Failure> {
    let mut workspace = Workspace::new(options);
    let roots = workspace.open_roots(files)?;
    Ok((ManuallyDrop::new(workspace.freeze()), roots))
}

/// The project's one target, for a command that cannot take several.
pub(crate) fn only_target(project: &Project) -> Result<&Target, Failure> {
    match targets(project)? {
        [target] => Ok(target),
        _ => Err(Failure::usage("the project has several main files; name one of them")),
    }
}

fn targets(project: &Project) -> Result<&[Target], Failure> {
    if project.targets.is_empty() {
        return Err(Failure::usage("the project has no `main` files; add some, or name a file"));
    }
    Ok(&project.targets)
}

pub(crate) fn once(
    invocation: &Invocation,
    reporter: &Reporter,
    action: Action,
) -> Result<(), Failure> {
    let mut options = Options::default();
    let project = invocation.open_project(&mut options)?;
    each_target(invocation, reporter, &project, |_, job| {
        let (workspace, roots) = open_once(options.clone(), &job.target.files)?;
        action(job, &workspace, &roots)
    })
}

/// Runs the job of every target, even after one fails. Each needs a workspace of its own, since its
/// main file decides where units are found.
pub(crate) fn each_target(
    invocation: &Invocation,
    reporter: &Reporter,
    project: &Project,
    mut run: impl FnMut(usize, &Job<'_>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut outcome = Ok(());
    for (index, target) in targets(project)?.iter().enumerate() {
        match run(index, &Job { invocation, reporter, project, target }) {
            Err(Failure::Source) => outcome = Err(Failure::Source),
            other => other?,
        }
    }
    outcome
}

pub(crate) fn check(job: &Job<'_>, workspace: &Workspace, roots: &[FileId]) -> Result<(), Failure> {
    job.reporter.check(workspace, roots)
}

pub(crate) fn build(job: &Job<'_>, workspace: &Workspace, roots: &[FileId]) -> Result<(), Failure> {
    let name = format!("{}.jar", job.target.name);
    let path = output_path(job.invocation, workspace.options(), job.project, &name)?;
    let jar = job.reporter.link(workspace, roots)?;
    refuse_overwriting_input(&workspace.files_read(), workspace.options(), &path)?;
    jar.write(&path)?;
    job.reporter.wrote("jar", &path);
    Ok(())
}

/// Where to write a file that is called `name` unless the user names it.
pub(crate) fn output_path(
    invocation: &Invocation,
    options: &Options,
    project: &Project,
    name: &str,
) -> Result<PathBuf, Failure> {
    let named = match &invocation.command {
        Command::Build { output: Some(output), .. }
        | Command::Native { output: Some(output), .. } => Some(&**output),
        _ => options.output(),
    };
    let directory = options.output_directory();
    let Some(named) = named else {
        return Ok(directory.unwrap_or(&project.directory).join(name));
    };
    only_target(project)?;
    // As in FPC, `-FE` applies to a bare name only.
    let is_bare = named.parent() == Some(Path::new(""));
    Ok(directory.filter(|_| is_bare).map_or(named.to_owned(), |it| it.join(named)))
}

pub(crate) fn refuse_overwriting_input(
    files: &[PathBuf],
    options: &Options,
    output: &Path,
) -> Result<(), Failure> {
    let Ok(existing) = output.canonicalize() else { return Ok(()) };
    let mut inputs =
        files.iter().chain(options.setting_files()).chain(options.class_path_entries());
    if inputs.any(|input| input.canonicalize().is_ok_and(|input| input == existing)) {
        return Err(Failure::usage(format!("the output `{}` is also an input", output.display())));
    }
    Ok(())
}

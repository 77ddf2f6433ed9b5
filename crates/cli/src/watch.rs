//! `--watch`.
//!
//! Directories are watched, never files, so an editor that saves by renaming is followed. An event
//! only wakes the loop; reading the files again decides whether anything changed.

use std::{
    collections::BTreeSet,
    fs,
    path::{self, Path, PathBuf},
    process::ExitCode,
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};
use pasjvm::{Options, Workspace};

use crate::{
    arguments::Invocation,
    build::{Action, each_target},
    failure::Failure,
    reporter::Reporter,
};

/// How long to let the several steps of one save finish.
const SETTLING_TIME: Duration = Duration::from_millis(30);

pub(crate) fn watch(
    invocation: &Invocation,
    reporter: &Reporter,
    action: Action,
) -> Result<(), Failure> {
    // A wrong call would stay wrong however long it is watched.
    invocation.open_project(&mut Options::default())?;
    let mut directories = Directories::new()?;
    let mut workspaces = Vec::new();
    loop {
        let start = Instant::now();
        let mut options = Options::default();
        let project = invocation.open_project(&mut options);
        let settings = read_settings(options.setting_files());
        let outcome = project.map_err(Failure::from).and_then(|project| {
            workspaces.resize_with(project.targets.len(), || Workspace::new(options.clone()));
            each_target(invocation, reporter, &project, |index, job| {
                let workspace = &mut workspaces[index];
                workspace.set_options(options.clone())?;
                let roots = workspace.open_roots(&job.target.files)?;
                action(job, workspace, &roots)
            })
        });
        let verdict = if outcome.is_ok() { "finished" } else { "failed" };
        reporter.finish(&outcome.map(|()| ExitCode::SUCCESS));
        let time = start.elapsed().as_millis();
        reporter.status(&format!("{verdict} in {time} ms; watching for changes"));

        // Looking comes after watching, so that a change in between is not lost.
        loop {
            directories.watch(&workspaces, &options)?;
            let changes = workspaces.iter_mut().map(Workspace::refresh_all);
            if changes.fold(false, |any, changed| any | changed)
                || read_settings(options.setting_files()) != settings
            {
                break;
            }
            directories.wait()?;
        }
    }
}

fn read_settings(files: &[PathBuf]) -> Vec<Option<Vec<u8>>> {
    files.iter().map(|file| fs::read(file).ok()).collect()
}

struct Directories {
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<notify::Event>>,
}

impl Directories {
    fn new() -> Result<Directories, Failure> {
        let (sender, events) = mpsc::channel();
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let watcher = RecommendedWatcher::new(sender, config).map_err(cannot_watch)?;
        Ok(Directories { watcher, events })
    }

    /// Watching a directory twice is harmless, and needed if it was removed and made again.
    fn watch(&mut self, workspaces: &[Workspace], options: &Options) -> Result<(), Failure> {
        let files = workspaces.iter().flat_map(Workspace::files_read);
        let files = files.chain(options.setting_files().iter().flat_map(path::absolute));
        let files = files.flat_map(|file| file.canonicalize().into_iter().chain([file]));
        let searched = workspaces.iter().flat_map(Workspace::directories_searched);
        let nearest = |path: PathBuf| path.ancestors().find(|it| it.is_dir()).map(Path::to_owned);
        for directory in files.chain(searched).filter_map(nearest).collect::<BTreeSet<_>>() {
            match self.watcher.watch(&directory, RecursiveMode::NonRecursive) {
                Err(error) if directory.exists() => return Err(cannot_watch(error)),
                _ => {}
            }
        }
        Ok(())
    }

    fn wait(&self) -> Result<(), Failure> {
        self.events.recv().map_err(cannot_watch)?.map_err(cannot_watch)?;
        std::thread::sleep(SETTLING_TIME);
        self.events.try_iter().for_each(drop);
        Ok(())
    }
}

fn cannot_watch(error: impl std::fmt::Display) -> Failure {
    Failure::usage(format!("cannot watch for changes: {error}"))
}

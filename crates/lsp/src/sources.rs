//! Finding the Pascal files of the client's folders, and hearing when they change.

use std::{
    collections::BTreeSet,
    io,
    path::{Path, PathBuf},
    sync::mpsc::Sender,
};

use ignore::WalkBuilder;
use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};
use pasjvm::editor::is_source_path;

use crate::{server::Event, transport::warn};

/// How many files and directories of one folder are looked at.
const MAX_ENTRIES: usize = 200_000;

/// Where Lazarus and Delphi keep old copies of units, and where other tools keep their output.
const SKIPPED_DIRECTORIES: &[&str] = &["backup", "__history", "__recovery", "node_modules"];

pub(crate) struct Sources {
    pub(crate) roots: Vec<PathBuf>,
    /// The directories of the documents that lie outside the roots.
    outside: BTreeSet<PathBuf>,
    pub(crate) files: BTreeSet<PathBuf>,
    watcher: notify::Result<RecommendedWatcher>,
    watched: BTreeSet<PathBuf>,
    has_warned: bool,
}

impl Sources {
    pub(crate) fn new(roots: Vec<PathBuf>, events: Sender<Event>) -> Sources {
        let report = move |event: notify::Result<notify::Event>| {
            let paths = event.ok().filter(|event| !event.need_rescan()).map(|event| event.paths);
            let _ = events.send(Event::Disk(paths));
        };
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        Sources {
            roots,
            outside: BTreeSet::new(),
            files: BTreeSet::new(),
            watcher: RecommendedWatcher::new(report, config),
            watched: BTreeSet::new(),
            has_warned: false,
        }
    }

    pub(crate) fn scan(&mut self) -> io::Result<()> {
        self.files.clear();
        // A directory that was removed and made again needs a new watch.
        self.watched.clear();
        for root in self.roots.clone() {
            self.walk(&root, None)?;
        }
        self.outside.clone().iter().try_for_each(|directory| self.walk(directory, Some(1)))
    }

    /// Takes in the files of a directory that the scan has not reached. Returns whether it is one.
    pub(crate) fn visit(&mut self, directory: &Path) -> io::Result<bool> {
        let is_new = !self.roots.iter().any(|root| directory.starts_with(root))
            && self.outside.insert(directory.to_owned());
        if is_new {
            self.walk(directory, Some(1))?;
        }
        Ok(is_new)
    }

    fn walk(&mut self, root: &Path, depth: Option<usize>) -> io::Result<()> {
        let is_kept = |entry: &ignore::DirEntry| {
            !SKIPPED_DIRECTORIES.iter().any(|it| entry.file_name() == *it)
        };
        let entries = WalkBuilder::new(root).max_depth(depth).filter_entry(is_kept).build();
        for (count, entry) in entries.flatten().enumerate() {
            if count == MAX_ENTRIES {
                let root = root.display();
                return warn(format!(
                    "`{root}` holds more than {MAX_ENTRIES} files, and pasjvm sees only those. Open \
                     a smaller folder, or list what is no source in a `.ignore` file."
                ));
            }
            // A directory is watched before it is read, so that no change in between is lost.
            if entry.file_type().is_some_and(|it| it.is_dir()) && Some(entry.depth()) != depth {
                self.watch(entry.path())?;
            } else if is_source_path(entry.path()) && entry.path().is_file() {
                self.files.insert(entry.into_path());
            }
        }
        Ok(())
    }

    /// The directories below the roots that hold source.
    pub(crate) fn directories(&self) -> BTreeSet<&Path> {
        let directories = self.files.iter().filter_map(|file| file.parent());
        directories.filter(|directory| !self.outside.contains(*directory)).collect()
    }

    pub(crate) fn watch(&mut self, directory: &Path) -> io::Result<()> {
        if self.watched.contains(directory) || !directory.is_dir() {
            return Ok(());
        }
        self.watched.insert(directory.to_owned());
        let failure = match &mut self.watcher {
            Ok(watcher) => {
                watcher.watch(directory, RecursiveMode::NonRecursive).err().map(|it| it.to_string())
            }
            Err(error) => Some(error.to_string()),
        };
        match failure {
            Some(error) if !std::mem::replace(&mut self.has_warned, true) => {
                warn(format!("pasjvm may miss changes on disk: {error}"))
            }
            _ => Ok(()),
        }
    }

    /// Whether a change to `path` may have changed which files there are.
    pub(crate) fn is_reshaped_by(&self, path: &Path) -> bool {
        self.watched.contains(path) != path.is_dir()
            || is_source_path(path) && self.files.contains(path) != path.is_file()
    }
}

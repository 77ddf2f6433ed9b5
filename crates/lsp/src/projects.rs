//! A workspace for each `pasjvm.toml` that an open file belongs to, and one for files with none.
//! Each sees all of the client's files, with its own settings.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use pasjvm::{Error, Options, Workspace};

use crate::{
    documents::{Documents, directory_of},
    sources::Sources,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct ProjectId(usize);

pub(crate) struct Project {
    manifest: Option<PathBuf>,
    pub(crate) workspace: Workspace,
    /// What is wrong with the settings. The workspace then keeps the last that were right.
    pub(crate) problem: Option<Error>,
    setting_files: Vec<PathBuf>,
}

pub(crate) struct Projects {
    flags: Vec<String>,
    all: Vec<Project>,
    by_directory: HashMap<PathBuf, ProjectId>,
}

impl Projects {
    pub(crate) fn new(flags: Vec<String>) -> Projects {
        Projects { flags, all: Vec::new(), by_directory: HashMap::new() }
    }

    pub(crate) fn get(&self, id: ProjectId) -> &Project {
        &self.all[id.0]
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Project> {
        self.all.iter()
    }

    pub(crate) fn workspaces(&mut self) -> impl Iterator<Item = &mut Workspace> {
        self.all.iter_mut().map(|project| &mut project.workspace)
    }

    pub(crate) fn setting_files(&self) -> impl Iterator<Item = &PathBuf> {
        self.all.iter().flat_map(|project| &project.setting_files)
    }

    /// The project of the files in a directory.
    pub(crate) fn of(
        &mut self,
        directory: &Path,
        sources: &Sources,
        documents: &Documents,
    ) -> ProjectId {
        if let Some(&id) = self.by_directory.get(directory) {
            return id;
        }
        // The manifest is the first file that is read, also if it is then found to be wrong.
        let mut options = Options::default();
        let _ = pasjvm::Project::open(directory, &mut options);
        let manifest = options.setting_files().first().and_then(|it| std::path::absolute(it).ok());
        let known = self.all.iter().position(|project| project.manifest == manifest);
        let id = ProjectId(known.unwrap_or(self.all.len()));
        if known.is_none() {
            let workspace = Workspace::new(Options::default());
            let mut project =
                Project { manifest, workspace, problem: None, setting_files: Vec::new() };
            project.load(&self.flags, sources);
            for (path, document) in documents {
                project.workspace.set_text(path, &document.text);
            }
            self.all.push(project);
        }
        self.by_directory.insert(directory.to_owned(), id);
        id
    }

    pub(crate) fn reload(&mut self, sources: &Sources) {
        self.by_directory.clear();
        for project in &mut self.all {
            project.workspace.refresh_all();
            project.load(&self.flags, sources);
        }
    }
}

impl Project {
    fn load(&mut self, flags: &[String], sources: &Sources) {
        let mut options = Options::default();
        let is_gone = self.manifest.as_ref().is_some_and(|it| !it.exists());
        self.problem = self.configure(&mut options, flags, sources).err().filter(|_| !is_gone);
        self.setting_files = options.setting_files().iter().flat_map(std::path::absolute).collect();
        // A file that cannot be read matters only to the unit that uses it, which reports that.
        sources.files.iter().for_each(|path| _ = self.workspace.open(path));
    }

    fn configure(
        &mut self,
        options: &mut Options,
        flags: &[String],
        sources: &Sources,
    ) -> pasjvm::Result<()> {
        let (mains, directories): (Vec<_>, Vec<_>) = match &self.manifest {
            Some(manifest) => {
                let targets = pasjvm::Project::open(manifest, options)?.targets;
                let mains: Vec<_> = targets.into_iter().flat_map(|target| target.files).collect();
                let beside = mains.iter().map(|main| directory_of(main).to_owned()).collect();
                (mains, beside)
            }
            None => (Vec::new(), sources.directories().into_iter().map(Path::to_owned).collect()),
        };
        for directory in &directories {
            options.unit_path(directory).include_path(directory);
        }
        self.workspace.set_options(options.flags(flags)?.clone())?;
        // With several programs, each file's own directory comes first instead.
        if let [main] = &mains[..] {
            self.workspace.open_main(main)?;
        }
        Ok(())
    }
}

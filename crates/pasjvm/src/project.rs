//! Project files: what to build, and with which settings.

mod lazarus;
mod manifest;

use std::path::{Path, PathBuf};

use pasjvm_db::{DiskFileSystem, FileSystem, normalize};

use crate::{Error, Options, Result};

const MANIFEST: &str = "pasjvm.toml";

/// What a `pasjvm.toml`, a Lazarus project or a Lazarus package says to build.
///
/// ```
/// # let directory = tempfile::tempdir()?;
/// # let path = directory.path().join("pasjvm.toml");
/// std::fs::write(&path, "main = ['src/game.pas']\nmode = 'delphi'")?;
/// let mut options = pasjvm::Options::default();
/// let project = pasjvm::Project::open(&path, &mut options)?;
/// assert_eq!(project.targets[0].name, "game");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Project {
    /// The directory that holds the project file, or the lone source file.
    pub directory: PathBuf,
    /// The jars to build.
    pub targets: Vec<Target>,
}

/// One jar of a [`Project`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Target {
    /// The jar's name, without `.jar`.
    pub name: String,
    /// A program, or one or more units.
    pub files: Vec<PathBuf>,
}

impl Target {
    fn of_file(path: &Path) -> Target {
        Target { name: stem(path), files: vec![path.to_owned()] }
    }
}

impl Project {
    /// Opens a project and applies its settings to `options`. `path` is one of:
    ///
    /// - a `.toml`, `.lpi` or `.lpk` file;
    /// - a directory, which stands for the nearest `pasjvm.toml` in or above it;
    /// - a source file, which is the one target. It takes the settings of the nearest
    ///   `pasjvm.toml`, if there is one.
    pub fn open(path: impl AsRef<Path>, options: &mut Options) -> Result<Project> {
        let path = path.as_ref();
        if path.is_dir() {
            let manifest = nearest_manifest(path).ok_or_else(|| {
                let place = path.display();
                Error::setting(format!("found no {MANIFEST} in or above `{place}`; name a file"))
            })?;
            return Project::open(manifest, options);
        }
        let directory = parent(path).to_owned();
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let targets = match extension.to_str() {
            Some("toml") => manifest::read(path, options)?,
            Some("lpi" | "lpk") => vec![lazarus::read(path, options)?],
            _ => {
                if let Some(manifest) = nearest_manifest(&directory) {
                    manifest::read(&manifest, options)?;
                }
                vec![Target::of_file(path)]
            }
        };
        Ok(Project { directory, targets })
    }
}

fn nearest_manifest(directory: &Path) -> Option<PathBuf> {
    let current = DiskFileSystem.current_directory();
    let start = normalize(&current.join(directory));
    let found = start.ancestors().map(|it| it.join(MANIFEST)).find(|it| it.is_file())?;
    Some(found.strip_prefix(current).unwrap_or(&found).to_owned())
}

fn parent(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

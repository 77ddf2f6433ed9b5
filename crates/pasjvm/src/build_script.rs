//! Compiling Pascal from a Cargo build script.

use std::{
    env,
    io::{self, Write},
    path::{Path, PathBuf},
};

use pasjvm_db::normalize;

use crate::{Error, Jar, MessageFormat, Mode, Options, Project, Result, Severity, Workspace};

/// Compiles Pascal to a jar from a `build.rs`, and tells Cargo what it read.
///
/// ```no_run
/// // Writes $OUT_DIR/shapes.jar.
/// let jar = pasjvm::Build::new()
///     .file("pascal/shapes.pas")
///     .unit_path("pascal/lib")
///     .define("FAST")
///     .compile("shapes")?;
/// println!("cargo::rustc-env=SHAPES_JAR={}", jar.display());
/// # Ok::<(), pasjvm::Error>(())
/// ```
///
/// Cargo does not optimise a build script's dependencies, which makes pasjvm about ten times
/// slower. Set `opt-level = 3` under `[profile.dev.build-override]` for a large project.
#[derive(Clone, Debug, Default)]
pub struct Build {
    files: Vec<PathBuf>,
    project: Option<PathBuf>,
    /// Applied after the project's settings, in order.
    settings: Vec<Setting>,
    out_dir: Option<PathBuf>,
}

#[derive(Clone, Debug)]
enum Setting {
    UnitPath(PathBuf),
    IncludePath(PathBuf),
    ClassPath(PathBuf),
    Mode(Mode),
    Flag(String),
}

impl Build {
    /// A build with no files.
    pub fn new() -> Build {
        Build::default()
    }

    /// Adds a program or a unit to the jar. The units that it uses come with it.
    pub fn file(&mut self, path: impl AsRef<Path>) -> &mut Build {
        self.files.push(path.as_ref().to_owned());
        self
    }

    /// Takes the settings of a `pasjvm.toml`, `.lpi` or `.lpk`, and its main files unless
    /// [`Build::file`] names others.
    pub fn project(&mut self, path: impl AsRef<Path>) -> &mut Build {
        self.project = Some(path.as_ref().to_owned());
        self
    }

    /// Adds a directory to search for units.
    pub fn unit_path(&mut self, directory: impl AsRef<Path>) -> &mut Build {
        self.set(Setting::UnitPath(directory.as_ref().to_owned()))
    }

    /// Adds a directory to search for include files.
    pub fn include_path(&mut self, directory: impl AsRef<Path>) -> &mut Build {
        self.set(Setting::IncludePath(directory.as_ref().to_owned()))
    }

    /// Adds a jar, or a directory of classes, that the source may use.
    pub fn class_path(&mut self, entry: impl AsRef<Path>) -> &mut Build {
        self.set(Setting::ClassPath(entry.as_ref().to_owned()))
    }

    /// Defines `NAME` or `NAME:=VALUE`.
    pub fn define(&mut self, symbol: &str) -> &mut Build {
        self.flag(&format!("-d{symbol}"))
    }

    /// Sets the dialect of files that have no `{$MODE}`.
    pub fn mode(&mut self, mode: Mode) -> &mut Build {
        self.set(Setting::Mode(mode))
    }

    /// Adds any flag that [`Options::flag`] takes. A wrong one fails [`Build::compile`].
    pub fn flag(&mut self, flag: &str) -> &mut Build {
        self.set(Setting::Flag(flag.to_owned()))
    }

    /// Writes the jar to `directory`, in place of `$OUT_DIR`.
    pub fn out_dir(&mut self, directory: impl AsRef<Path>) -> &mut Build {
        self.out_dir = Some(directory.as_ref().to_owned());
        self
    }

    /// Writes `$OUT_DIR/<name>.jar` and returns its path.
    ///
    /// Prints warnings and `rerun-if-changed` directives for Cargo.
    pub fn compile(&self, name: &str) -> Result<PathBuf> {
        self.compile_reporting_to(name, &mut io::stdout())
    }

    /// Like [`Build::compile`], with Cargo's directives written to `cargo`.
    pub fn compile_reporting_to(&self, name: &str, cargo: &mut dyn Write) -> Result<PathBuf> {
        let (jar, _, out_dir) = self.link(name, cargo)?;
        let path = out_dir.join(format!("{name}.jar"));
        jar.write(&path)?;
        Ok(path)
    }

    /// Like [`Build::compile`], but writes the [native executable](crate::native) `$OUT_DIR/<name>`.
    #[cfg(feature = "native")]
    pub fn compile_native(&self, name: &str) -> Result<PathBuf> {
        self.compile_native_reporting_to(name, &mut io::stdout())
    }

    /// Like [`Build::compile_native`], with Cargo's directives written to `cargo`.
    #[cfg(feature = "native")]
    pub fn compile_native_reporting_to(
        &self,
        name: &str,
        cargo: &mut dyn Write,
    ) -> Result<PathBuf> {
        let (jar, options, out_dir) = self.link(name, cargo)?;
        tell(cargo, "cargo::rerun-if-env-changed=CC\n")?;
        let path = out_dir.join(name);
        crate::native::Executable::new(jar)?
            .class_path(options.class_path_entries())
            .write(&path)?;
        Ok(path)
    }

    /// The jar, the options that it was built with, and the directory for it.
    fn link(&self, name: &str, cargo: &mut dyn Write) -> Result<(Jar, Options, PathBuf)> {
        let out_dir = self.out_dir.clone().or_else(|| env::var_os("OUT_DIR").map(PathBuf::from));
        let out_dir =
            out_dir.ok_or_else(|| Error::setting("OUT_DIR is not set; call `out_dir`"))?;
        let (options, files) = self.configure(name)?;
        let mut workspace = Workspace::new(options);
        // A build script that fails is always run again, so it needs no directives.
        let roots = workspace.open_roots(&files)?;
        let workspace = workspace.freeze();
        let jar = workspace.snapshot().link(&roots)?;
        tell(cargo, &directives(&workspace, &files, &jar, &out_dir)?)?;
        Ok((jar, workspace.options().clone(), out_dir))
    }

    fn set(&mut self, setting: Setting) -> &mut Build {
        self.settings.push(setting);
        self
    }

    fn configure(&self, name: &str) -> Result<(Options, Vec<PathBuf>)> {
        let mut options = Options::default();
        let mut files = self.files.clone();
        if let Some(project) = &self.project {
            let mut targets = Project::open(project, &mut options)?.targets;
            if targets.iter().any(|target| target.name == name) {
                targets.retain(|target| target.name == name);
            }
            if files.is_empty() {
                files.extend(targets.into_iter().flat_map(|target| target.files));
            }
        }
        for setting in &self.settings {
            match setting {
                Setting::UnitPath(directory) => options.unit_path(directory),
                Setting::IncludePath(directory) => options.include_path(directory),
                Setting::ClassPath(entry) => options.class_path(entry),
                Setting::Mode(mode) => options.mode(*mode),
                Setting::Flag(flag) => options.flag(flag)?,
            };
        }
        Ok((options, files))
    }
}

fn tell(cargo: &mut dyn Write, directives: &str) -> Result<()> {
    cargo.write_all(directives.as_bytes()).map_err(|error| Error::write("stdout".as_ref(), error))
}

fn directives(
    workspace: &Workspace,
    files: &[PathBuf],
    jar: &Jar,
    out_dir: &Path,
) -> Result<String> {
    let mut text = String::new();
    for path in watched_paths(workspace, files, out_dir) {
        let line = path.to_str().filter(|path| !path.contains(['\n', '\r'])).ok_or_else(|| {
            Error::setting(format!("the path {path:?} cannot be passed to Cargo"))
        })?;
        text += &format!("cargo::rerun-if-changed={line}\n");
    }
    for warning in jar.diagnostics().iter().filter(|it| it.severity == Severity::Warning) {
        text += &format!("cargo::warning={}", warning.render(MessageFormat::Fpc));
    }
    Ok(text)
}

fn watched_paths(workspace: &Workspace, files: &[PathBuf], out_dir: &Path) -> Vec<PathBuf> {
    let absolute = |path: &Path| normalize(&env::current_dir().unwrap_or_default().join(path));
    let options = &workspace.options().compiler;
    // A new file in a searched directory can hide a unit that was found later.
    let searched = options.unit_paths.iter().chain(&options.include_paths).map(PathBuf::as_path);
    let searched = searched.chain(files.iter().filter_map(|file| file.parent()));
    let searched =
        searched.map(|it| if it.ends_with("*") { it.parent().unwrap_or(it) } else { it });
    let others = workspace.options().setting_files().iter().chain(&options.class_path);
    let mut paths = workspace.files_read();
    paths.extend(searched.chain(others.map(PathBuf::as_path)).map(absolute));
    // Cargo would rebuild every time for a missing path, or a directory that holds its output.
    paths.retain(|path| path.exists() && !absolute(out_dir).starts_with(path));
    paths.sort();
    paths.dedup();
    paths
}

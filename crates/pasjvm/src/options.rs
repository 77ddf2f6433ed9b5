//! The settings of a compilation.

mod flags;
mod option_file;

use std::path::{Path, PathBuf};

use pasjvm_db::{CompilerOptions, Define};

pub(crate) use self::flags::FlagReader;
use crate::{Mode, Result, Severity};

/// The settings of a compilation. The default is that of `fpc -Sgic`.
///
/// ```
/// let mut options = pasjvm::Options::default();
/// options.mode(pasjvm::Mode::Delphi).unit_path("lib").define("FAST").flags(["-Cr", "-Sa"])?;
/// assert!(options.flag("-Zebra").is_err());
/// # Ok::<(), pasjvm::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    pub(crate) compiler: CompilerOptions,
    pub(crate) java_api: JavaApi,
    /// Diagnostics of this severity and above count as errors.
    pub(crate) fatal: Severity,
    output: Option<PathBuf>,
    executable_directory: Option<PathBuf>,
    unit_directory: Option<PathBuf>,
    pub(crate) setting_files: Vec<PathBuf>,
}

/// When the interface sections of units take the forms that Java callers need.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum JavaApi {
    /// Always.
    #[default]
    On,
    /// Unless the [main file](crate::Workspace::open_main) is a program, whose jar is then smaller
    /// and faster.
    OffInPrograms,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            compiler: CompilerOptions::default(),
            java_api: JavaApi::default(),
            fatal: Severity::Error,
            output: None,
            executable_directory: None,
            unit_directory: None,
            setting_files: Vec::new(),
        }
    }
}

impl Options {
    /// Sets the dialect of files that have no `{$MODE}`, as `-M` does.
    pub fn mode(&mut self, mode: Mode) -> &mut Options {
        self.compiler.switches.set_mode(mode);
        self
    }

    /// Adds a directory to search for units, as `-Fu` does.
    pub fn unit_path(&mut self, directory: impl AsRef<Path>) -> &mut Options {
        self.compiler.unit_paths.push(directory.as_ref().to_owned());
        self
    }

    /// Adds a directory to search for include files, as `-Fi` does.
    pub fn include_path(&mut self, directory: impl AsRef<Path>) -> &mut Options {
        self.compiler.include_paths.push(directory.as_ref().to_owned());
        self
    }

    /// Defines `NAME` or `NAME:=VALUE`, as `-d` does.
    pub fn define(&mut self, symbol: &str) -> &mut Options {
        let (name, value) = match symbol.split_once(":=") {
            Some((name, value)) => (name, Some(value.into())),
            None => (symbol, None),
        };
        self.forget(name);
        self.compiler.defines.push(Define { name: name.into(), value });
        self
    }

    /// Removes a symbol, predefined or not, as `-u` does.
    pub fn undefine(&mut self, name: &str) -> &mut Options {
        self.forget(name);
        self.compiler.undefines.push(name.into());
        self
    }

    /// Adds a jar, or a directory of classes, that the source may use.
    pub fn class_path(&mut self, entry: impl AsRef<Path>) -> &mut Options {
        self.compiler.class_path.push(entry.as_ref().to_owned());
        self
    }

    /// Names the JDK to use, in place of the one in `JAVA_HOME` or on the `PATH`.
    pub fn jdk(&mut self, home: impl AsRef<Path>) -> &mut Options {
        self.compiler.jdk = Some(home.as_ref().to_owned());
        self
    }

    /// Chooses when units take the forms that Java callers need.
    pub fn java_api(&mut self, java_api: JavaApi) -> &mut Options {
        self.java_api = java_api;
        self
    }

    /// Makes a signature collision an error, where by default one member is renamed.
    pub fn strict_java(&mut self, strict: bool) -> &mut Options {
        self.compiler.strict_java = strict;
        self
    }

    /// Applies one of FPC's flags, such as `-Cr`, or reads the option file `@path`.
    ///
    /// `--java-api`, `--strict-java`, `--classpath=PATHS` and `--jdk=HOME` are flags too.
    pub fn flag(&mut self, flag: &str) -> Result<&mut Options> {
        self.flags([flag])
    }

    /// Applies flags in order. Their search paths go before those that were set earlier.
    pub fn flags<S: AsRef<str>>(
        &mut self,
        flags: impl IntoIterator<Item = S>,
    ) -> Result<&mut Options> {
        let earlier = (self.compiler.unit_paths.len(), self.compiler.include_paths.len());
        let mut reader = FlagReader::new(self, Path::new(""));
        flags.into_iter().try_for_each(|flag| reader.apply(flag.as_ref()))?;
        self.compiler.unit_paths.rotate_left(earlier.0);
        self.compiler.include_paths.rotate_left(earlier.1);
        Ok(self)
    }

    /// The file that `-o` names.
    pub fn output(&self) -> Option<&Path> {
        self.output.as_deref()
    }

    /// The directory that `-FE` names.
    pub fn output_directory(&self) -> Option<&Path> {
        self.executable_directory.as_deref()
    }

    /// The directory for class files: that of `-FU`, or else that of `-FE`.
    pub fn class_directory(&self) -> Option<&Path> {
        self.unit_directory.as_deref().or(self.output_directory())
    }

    /// The platform that `-T` names: `java` or `android`.
    pub fn target_name(&self) -> &'static str {
        match self.compiler.target {
            pasjvm_db::Target::Java => "java",
            pasjvm_db::Target::Android => "android",
        }
    }

    /// The entries of the class path.
    pub fn class_path_entries(&self) -> &[PathBuf] {
        &self.compiler.class_path
    }

    /// The JDK that was named, if any.
    pub fn jdk_home(&self) -> Option<&Path> {
        self.compiler.jdk.as_deref()
    }

    /// The project and option files that these settings were read from.
    pub fn setting_files(&self) -> &[PathBuf] {
        &self.setting_files
    }

    /// Reads a project or option file, and remembers having done so.
    pub(crate) fn read_settings(&mut self, path: &Path) -> Result<String> {
        self.setting_files.push(path.to_owned());
        pasjvm_db::settings::read_text(path).map_err(|error| crate::Error::read(path, error))
    }

    fn forget(&mut self, name: &str) {
        self.compiler.defines.retain(|define| !define.name.eq_ignore_ascii_case(name));
        self.compiler.undefines.retain(|undefined| !undefined.eq_ignore_ascii_case(name));
    }
}

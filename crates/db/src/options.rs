//! The options that queries read.

use std::path::PathBuf;

use pasjvm_syntax::Switches;
use smol_str::SmolStr;

use crate::Db;

#[salsa::input(singleton)]
pub(crate) struct OptionsInput {
    #[returns(ref)]
    pub(crate) options: CompilerOptions,
}

/// The user's options. To compile a file, use [`File::options`](crate::File::options), which keeps
/// them from the run-time library.
pub fn options(db: &dyn Db) -> &CompilerOptions {
    OptionsInput::get(db).options(db)
}

/// All that flags and project files can change about a compilation.
#[derive(Clone, Debug, PartialEq)]
pub struct CompilerOptions {
    /// The mode and switches at the start of a file.
    pub switches: Switches,
    /// `-d`: symbols to define, besides the predefined ones.
    pub defines: Vec<Define>,
    /// `-u`: predefined symbols to leave out.
    pub undefines: Vec<SmolStr>,
    /// The file being built. Every unit finds the units and include files beside it.
    pub main_file: Option<PathBuf>,
    /// `-Fu`. A last part of `*` stands for each subdirectory.
    pub unit_paths: Vec<PathBuf>,
    /// `-Fi`. A last part of `*` stands for each subdirectory.
    pub include_paths: Vec<PathBuf>,
    /// `-FN`: prefixes to try before a unit's name.
    pub namespaces: Vec<SmolStr>,
    /// `-Fa`: units that a program uses before those that it names.
    pub implicit_units: Vec<SmolStr>,
    /// Whether the interface sections of the user's units take the forms that Java callers need.
    pub java_api: bool,
    /// Whether the units are the class library of native executables, which defines Java's classes.
    pub java_base: bool,
    /// Whether a signature collision is an error.
    pub strict_java: bool,
    /// `-g`: whether classes name their local variables and map their include files.
    pub debug_info: bool,
    /// Jars and directories that hold Java classes.
    pub class_path: Vec<PathBuf>,
    /// The JDK to read Java's own classes from, in place of the one that the environment names.
    pub jdk: Option<PathBuf>,
    /// `-T`.
    pub target: Target,
    /// `-CT`.
    pub jvm: JvmOptions,
}

impl Default for CompilerOptions {
    fn default() -> CompilerOptions {
        CompilerOptions {
            switches: Switches::default(),
            defines: Vec::new(),
            undefines: Vec::new(),
            main_file: None,
            unit_paths: Vec::new(),
            include_paths: Vec::new(),
            namespaces: Vec::new(),
            implicit_units: Vec::new(),
            java_api: true,
            java_base: false,
            strict_java: false,
            debug_info: false,
            class_path: Vec::new(),
            jdk: None,
            target: Target::Java,
            jvm: JvmOptions::default(),
        }
    }
}

/// A symbol for `{$IFDEF}`: `-dNAME` or `-dNAME:=VALUE`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Define {
    /// As the user spelled it.
    pub name: SmolStr,
    pub value: Option<SmolStr>,
}

/// The platform that the classes are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Java,
    Android,
}

/// The `-CT` options that change what is generated.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct JvmOptions {
    /// `autogetterprefix=`: generate a getter of this prefix for each property.
    pub getter_prefix: Option<SmolStr>,
    /// `autosetterprefix=`: generate a setter of this prefix for each property.
    pub setter_prefix: Option<SmolStr>,
    /// `lowercaseprocstart`: lower the leading capitals of method names.
    pub lowercase_proc_start: bool,
}

impl JvmOptions {
    /// Takes one option of `-CT` or `{$TARGETSWITCH}`. `None` if there is no such option.
    pub fn apply(&mut self, option: &str) -> Option<()> {
        let (name, value) = option.split_once('=').unwrap_or((option, ""));
        let name = name.trim().trim_end_matches('+').to_ascii_lowercase();
        let positive = name.strip_prefix("no").or(name.strip_suffix('-'));
        let (on, value) = (positive.is_none(), value.trim());
        let is_word = value.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_')
            && value.starts_with(|it: char| !it.is_ascii_digit());
        let prefix = || if on { is_word.then(|| Some(value.into())) } else { Some(None) };
        match positive.unwrap_or(&name) {
            "autogetterprefix" => self.getter_prefix = prefix()?,
            "autosetterprefix" => self.setter_prefix = prefix()?,
            "lowercaseprocstart" => self.lowercase_proc_start = on,
            // What these ask for is always done.
            "compactintarrayinit" | "enumfieldinit" | "initlocals" => {}
            _ => return None,
        }
        Some(())
    }
}

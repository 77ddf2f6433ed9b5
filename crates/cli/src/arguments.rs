//! The command line: clap's part, and FPC's flags around it.

use std::{
    ffi::{OsStr, OsString},
    path::{Path, PathBuf},
};

use clap::{Args, Parser, Subcommand, ValueEnum};
use pasjvm::{JavaApi, Options, Project};

const FLAGS_HELP: &str = "\
FPC's flags may stand anywhere:
  -M<mode>     fpc, objfpc, delphi, tp, iso ...   -Fu<dir>  search for units
  -d<name>     define a symbol                    -Fi<dir>  search for include files
  -Cr -Co -Ci  range, overflow and I/O checks     -Sa       assertions
  -g           debug information                  @<file>   read flags from a file

`pasjvm [FLAGS] FILE`, with no command, writes class files as ppcjvm does.";

/// The hidden command that a call without one stands for.
const PPCJVM: &str = "ppcjvm";

/// An Object Pascal compiler for the JVM.
#[derive(Parser)]
#[command(name = "pasjvm", version, after_help = FLAGS_HELP, arg_required_else_help = true)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Compile a program, a unit or a project to a jar
    Build {
        #[command(flatten)]
        source: Source,
        /// The jar to write [default: beside FILE, named after it]
        #[arg(short, long, value_name = "JAR")]
        output: Option<PathBuf>,
        /// Build again whenever a source changes
        #[arg(long)]
        watch: bool,
    },
    /// Compile a program and run it
    Run {
        #[command(flatten)]
        source: Source,
        /// Arguments for the program
        #[arg(last = true, value_name = "ARGS")]
        arguments: Vec<OsString>,
    },
    /// Compile a program, or a jar, to an executable that needs no JVM
    Native {
        #[command(flatten)]
        source: Source,
        /// The executable to write [default: beside FILE, named after it]
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
        /// Keep the C source, as the executable's name plus `.c`
        #[arg(long)]
        emit_c: bool,
    },
    /// Report errors and warnings, and write nothing
    Check {
        #[command(flatten)]
        source: Source,
        /// Check again whenever a source changes
        #[arg(long)]
        watch: bool,
    },
    /// Print what the compiler knows about a file
    Dump {
        subject: Subject,
        #[command(flatten)]
        source: Source,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Run the language server on the standard input and output
    #[command(after_help = FLAGS_HELP)]
    Lsp {
        #[arg(skip)]
        source: Source,
        /// Changes nothing; some editors always pass it
        #[arg(long)]
        stdio: bool,
    },
    /// Write a unit of declarations for Java classes
    Import {
        #[command(flatten)]
        request: crate::import::Request,
        #[arg(skip)]
        source: Source,
    },
    #[command(name = PPCJVM, hide = true, override_usage = "pasjvm [FLAGS] FILE")]
    Ppcjvm {
        #[command(flatten)]
        source: Source,
    },
}

#[derive(Args, Default)]
#[command(after_help = FLAGS_HELP)]
pub(crate) struct Source {
    /// A source file, pasjvm.toml, .lpi or .lpk [default: the nearest pasjvm.toml]
    pub(crate) file: Option<PathBuf>,
    /// How to print diagnostics
    #[arg(long, value_name = "FORMAT")]
    pub(crate) message_format: Option<Format>,
    /// Let Java call the units of a program too
    #[arg(long)]
    java_api: bool,
    /// Make a signature collision an error
    #[arg(long)]
    strict_java: bool,
    /// Jars and directories of Java classes
    #[arg(long, value_name = "PATHS")]
    classpath: Vec<String>,
    /// The JDK to use [default: JAVA_HOME, or the one on the PATH]
    #[arg(long, value_name = "HOME")]
    jdk: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    /// With source lines and hints
    Human,
    /// `file(line,column) Error: text`
    Fpc,
    /// A JSON object on each line
    Json,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Subject {
    /// The syntax tree
    Syntax,
    /// Declarations, with their types and JVM names
    Symbols,
    /// Members that would share a JVM name and descriptor
    Collisions,
    /// The variables that nested routines capture
    Frames,
    /// The file's classes, disassembled
    Bytecode,
}

pub(crate) struct Invocation {
    pub(crate) command: Command,
    /// FPC's flags and option files, in order.
    pub(crate) flags: Vec<String>,
}

impl Invocation {
    /// Exits after printing help, or if the call is wrong.
    pub(crate) fn parse(arguments: Vec<OsString>) -> Invocation {
        let end = arguments.iter().position(|it| it == "--").unwrap_or(arguments.len());
        let is_command = |it: &OsString| it.to_str().is_some_and(is_command);
        let first_word = arguments[..end].iter().find(|it| !is_flag(it));
        let ppcjvm = !arguments.is_empty() && !first_word.is_some_and(is_command);

        let mut rest = vec![OsString::from("pasjvm")];
        rest.extend(ppcjvm.then(|| PPCJVM.into()));
        let mut flags = Vec::new();
        for argument in &arguments[..end] {
            match argument.to_str() {
                Some(flag) if is_flag(argument) => flags.push(flag.to_owned()),
                _ => rest.push(argument.clone()),
            }
        }
        rest.extend_from_slice(&arguments[end..]);
        Invocation { command: CommandLine::parse_from(rest).command, flags }
    }

    pub(crate) fn source(&self) -> &Source {
        match &self.command {
            Command::Build { source, .. }
            | Command::Run { source, .. }
            | Command::Native { source, .. }
            | Command::Check { source, .. }
            | Command::Dump { source, .. }
            | Command::Lsp { source, .. }
            | Command::Import { source, .. }
            | Command::Ppcjvm { source } => source,
        }
    }

    /// Opens the project, and applies first its settings to `options`, then the command line's.
    pub(crate) fn open_project(&self, options: &mut Options) -> pasjvm::Result<Project> {
        if matches!(
            self.command,
            Command::Build { .. } | Command::Run { .. } | Command::Native { .. }
        ) {
            options.java_api(JavaApi::OffInPrograms);
        }
        let source = self.source();
        let project = Project::open(source.file.as_deref().unwrap_or(Path::new(".")), options)?;
        source.apply(options.flags(&self.flags)?)?;
        Ok(project)
    }
}

impl Source {
    pub(crate) fn apply(&self, options: &mut Options) -> pasjvm::Result<()> {
        options.flags(self.classpath.iter().map(|paths| format!("--classpath={paths}")))?;
        if self.java_api {
            options.java_api(JavaApi::On);
        }
        if self.strict_java {
            options.strict_java(true);
        }
        if let Some(home) = &self.jdk {
            options.jdk(home);
        }
        Ok(())
    }
}

fn is_command(word: &str) -> bool {
    Command::has_subcommand(word) || ["help", "-h", "--help", "-V", "--version"].contains(&word)
}

/// Whether FPC's rules read this argument, and not clap's.
fn is_flag(argument: &OsStr) -> bool {
    match argument.as_encoded_bytes() {
        b"-h" | b"-o" | b"-V" | [b'-', b'-', ..] => false,
        [b'-' | b'@', ..] => true,
        _ => false,
    }
}

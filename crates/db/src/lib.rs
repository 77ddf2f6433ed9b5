//! The inputs of pasjvm's queries, and the diagnostics that they answer with.
//!
//! This is the only crate that reads files. Every file and directory listing that a query sees is
//! a salsa input, loaded on first use, so an edit and a unit that appears are noticed alike.

mod database;
mod diagnostic;
mod file;
mod file_system;
mod inputs;
mod java;
mod lines;
mod lookup;
mod options;
mod parallel;
mod rtl;
pub mod settings;
mod words;

pub use crate::{
    database::{Database, Db},
    diagnostic::{Code, CodeInfo, Diagnostic, Severity},
    file::{Encoding, File},
    file_system::{DiskFileSystem, FileSystem, MAX_FILE_SIZE, MemoryFileSystem, Stream, normalize},
    inputs::Inputs,
    java::{JAVA_ROOT, JavaClasses, generated_file, java_classes},
    lines::{LineColumn, LineIndex, line_index},
    lookup::{NotFound, find_file, find_include, find_unit, main_file},
    options::{CompilerOptions, Define, JvmOptions, Target, options},
    parallel::{Agenda, STACK_SIZE, for_each, on_each_thread, par_map, with_agenda},
    rtl::system_unit,
    words::KnownWords,
};
pub use text_size::{TextRange, TextSize};

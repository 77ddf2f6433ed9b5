//! An incremental Object Pascal compiler for the JVM.
//!
//! A [`Workspace`] holds source files and [`Options`]. A [`Snapshot`] of it answers questions about
//! them, the last being which jar they compile to. [`Build`] does that from a Cargo build script.
//!
//! ```
//! let mut workspace = pasjvm::Workspace::new(pasjvm::Options::default());
//! let file = workspace.set_file("hello.pas", "program Hello; begin WriteLn('Hello') end.");
//! let jar = workspace.snapshot().jar(file)?;
//! assert_eq!(jar.main_class(), Some("Hello"));
//! # Ok::<(), pasjvm::Error>(())
//! ```
//!
//! Nothing here prints, exits, or panics on bad source; only [`Build`] writes, to Cargo.

#![warn(missing_docs)]

mod build_script;
mod compile;
mod diagnostic;
pub mod editor;
mod error;
mod jar;
mod java_view;
#[cfg(feature = "native")]
pub mod native;
mod options;
mod output;
mod project;
mod render;
mod resources;
mod snapshot;
mod symbols;
mod syntax_tree;
mod workspace;

pub use pasjvm_db::{Code, DiskFileSystem, FileSystem, MemoryFileSystem, Severity, Stream};
pub use pasjvm_syntax::{self as syntax, Mode};

pub use crate::{
    build_script::Build,
    compile::diagnostic_codes,
    diagnostic::{Diagnostic, Location, Position, Related},
    error::{Error, Result},
    jar::{Class, Jar},
    java_view::{Collision, CollisionMember, Frame},
    options::{JavaApi, Options},
    project::{Project, Target},
    render::MessageFormat,
    snapshot::Snapshot,
    symbols::{JvmName, Symbol, SymbolKind},
    syntax_tree::SyntaxTree,
    workspace::{FileId, FrozenWorkspace, Workspace},
};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct LibraryPage;

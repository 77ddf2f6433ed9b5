//! Pascal source with names unresolved and nothing of its layout left: no offsets, no trivia.
//!
//! This is all that the checker reads, so an edit that lowers to an equal tree invalidates no
//! analysis. Lowering never fails: what the parser could not read is `Missing` or left out.

mod decl;
mod expr;
mod list;
mod stmt;

use std::sync::Arc;

use smol_str::SmolStr;

pub use self::{decl::*, expr::*, list::Decls, stmt::*};
use crate::Name;

/// A place in the source: an index into the source map of the enclosing section or routine body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Loc(pub u32);

/// An identifier where it is written. A leading `&` is dropped, and in ISO modes so are a
/// numeric label's leading zeros.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ident {
    pub name: Name,
    pub text: SmolStr,
    pub loc: Loc,
}

impl std::fmt::Display for Ident {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.text)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModuleKind {
    Program,
    Unit,
    Library,
}

/// One section of a file. A program or library has an empty interface, which holds its header.
#[derive(Debug, PartialEq, Eq)]
pub struct ItemTree {
    pub kind: ModuleKind,
    /// The whole dotted name; `Program` if there is no header.
    pub name: Ident,
    /// `program P(input, output)`.
    pub program_params: Vec<Ident>,
    /// `{$namespace}`.
    pub namespace: Option<SmolStr>,
    /// The switches in force at the `uses` clause, which tell the mode.
    pub switches: pasjvm_syntax::Switches,
    pub hints: Hints,
    pub uses: Vec<Use>,
    /// The main block, `initialization` (or a unit's `begin`) and `finalization` come last, as
    /// routines of their own [`RoutineKind`]s named `$main`, `$initialization`, `$finalization`.
    pub decls: Arc<Decls>,
    /// The names in `exports` clauses.
    pub exports: Vec<Expr>,
    /// The final `end`, or `implementation`.
    pub end: Loc,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Use {
    /// The whole dotted name.
    pub unit: Ident,
    /// `uses X in 'file'`.
    pub path: Option<String>,
}

/// What follows a routine's header, but for the statements.
#[derive(Debug, PartialEq, Eq)]
pub struct Block {
    pub decls: Arc<Decls>,
    pub begin: Loc,
    pub end: Loc,
}

//! What each declaration means: one query per kind, asked only when something needs it.

pub(crate) mod aliases;
pub(crate) mod bodies;
pub(crate) mod constants;
pub(crate) mod crowds;
pub(crate) mod interfaces;
pub(crate) mod properties;
pub(crate) mod routines;
pub(crate) mod structures;
pub(crate) mod types;
pub(crate) mod variables;

pub use self::bodies::{declaration_of, implementation_of};

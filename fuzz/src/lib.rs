//! The bodies of the fuzz targets, which libFuzzer and the tests share. Each panics on a finding.
//!
//! They use only public APIs, read nothing from disk, and keep no state but their [`Sandbox`].

#![allow(clippy::unwrap_used)]

mod check;
mod classes;
pub mod corpus;
mod editor;
mod edits;
pub mod mutation;
mod sandbox;
mod syntax;

use std::hash::BuildHasher;

pub use crate::{
    check::check,
    classes::classes,
    editor::editor,
    edits::edits,
    sandbox::Sandbox,
    syntax::{parse, preprocess},
};

/// Choices that follow from the input, so that a finding can be replayed.
fn choices(input: &[u8]) -> fastrand::Rng {
    fastrand::Rng::with_seed(rustc_hash::FxBuildHasher.hash_one(input))
}

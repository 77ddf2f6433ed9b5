//! From MIR to bytecode, classes and jars.
//!
//! 1. [`code`] emits one routine. The result names no pool index and no line, so only an edit to
//!    that routine changes it.
//! 2. [`reach`] finds the members that the output needs, which pulls lowering and checking along.
//! 3. [`class`] writes each class with those members.
//!
//! The functions here are not queries: they spread queries over threads.
#![allow(rustdoc::private_intra_doc_links)]

mod class;
mod code;
mod link;
mod method;
mod names;
mod reach;
mod symbol;
#[cfg(test)]
mod tests;

pub use crate::{
    class::Class,
    link::{Output, emit_ahead, link, unit_classes},
};

/// The codes of this crate's diagnostics.
pub mod codes {
    pasjvm_db::declare_codes! {
        /// A routine or class is larger than a class file can hold.
        JVM_LIMIT: Error = "jvm-limit",
    }
}

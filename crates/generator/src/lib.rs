//! Finds wrong code: generates valid Pascal programs, runs them under pasjvm and under Free
//! Pascal, and shrinks those whose output differs. `docs/generator.md` is the manual.

mod generate;
mod judge;
mod markup;
mod program;
mod recorded;
mod shrink;

pub use crate::{
    generate::generate,
    judge::{Difference, Judge, Reference, Subject, Symptom, Way},
    program::Program,
    recorded::{record_output, recorded_output},
    shrink::shrink,
};

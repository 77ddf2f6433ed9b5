//! Translates the class files of a whole program to C, and that to a native executable.
//!
//! ```text
//! class files -> read -> expand -> lower -> reach -> optimize -> c -> toolchain
//! ```
//!
//! The classes of `java.base` come through the same callback as the program's. They stand on the
//! functions in `natives.rs`, and give the translator the methods and fields in `support.rs`.

mod c;
mod descriptor;
mod error;
mod expand;
mod frequency;
mod ir;
mod lower;
mod natives;
mod optimize;
mod program;
mod reach;
mod read;
mod support;
mod toolchain;

use crate::program::Program;
pub use crate::{
    error::{Caller, Error, Unavailable},
    toolchain::Toolchain,
};

/// A program to translate. Class names are internal ones, like `java/util/Map$Entry`.
pub struct Input<'a> {
    pub main_class: &'a str,
    /// Gives a class file, `None` if there is no such class, or the reason why it cannot be read.
    /// It is asked once for each name.
    pub find_class: &'a mut FindClass<'a>,
    pub redirects: &'a [Redirect<'a>],
}

pub type FindClass<'a> = dyn FnMut(&str) -> Result<Option<Vec<u8>>, String> + 'a;

/// Sends the calls of one method to a static method with the same parameters, the receiver first.
/// Each is given as a class and a method name.
#[derive(Clone, Copy, Debug)]
pub struct Redirect<'a> {
    pub from: (&'a str, &'a str),
    pub to: (&'a str, &'a str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// So many methods have been found reachable.
    Reading {
        methods: usize,
    },
    Optimizing {
        done: usize,
        total: usize,
    },
    /// The C compiler has started on so much source.
    Compiling {
        bytes: usize,
    },
}

/// A program as C. Equal inputs give equal text.
#[derive(Clone, Debug)]
pub struct Translation {
    source: String,
}

impl Translation {
    /// One file, run-time system included, that needs only libc, libm and the Boehm collector.
    pub fn c_source(&self) -> &str {
        &self.source
    }
}

/// Translates all that the `main` method of a class can reach.
///
/// The bytecode must be such as the JVM's verifier accepts.
pub fn translate(
    input: Input<'_>,
    progress: &mut dyn FnMut(Progress),
) -> Result<Translation, Error> {
    let mut program = Program::new(input.find_class, input.redirects);
    let (world, mut bodies) = reach::explore(&mut program, input.main_class, progress)?;
    optimize::optimize(&program, &world, &mut bodies, progress);
    Ok(Translation { source: c::generate(&program, &world, &bodies) })
}

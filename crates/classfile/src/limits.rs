//! What a class file cannot hold (JVMS 4.11).

use std::fmt;

/// The most bytes of code in a method.
pub const MAX_CODE_BYTES: usize = 0xFFFF;
/// The most words of parameters, `this` included. A `long` or `double` takes two.
pub const MAX_PARAMETER_WORDS: usize = 255;

/// A limit of the class file format that was passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Constants,
    Text,
    Members,
    Code,
    Locals,
    Stack,
    Parameters,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Limit::Constants => "more than 65,534 constants in a class",
            Limit::Text => "a name or string of more than 65,535 bytes",
            Limit::Members => "more than 65,535 fields, methods or interfaces in a class",
            Limit::Code => "more than 65,535 bytes of code in a method",
            Limit::Locals => "more than 65,535 words of local variables",
            Limit::Stack => "more than 65,535 words of operands",
            Limit::Parameters => "more than 255 words of parameters",
        })
    }
}

impl std::error::Error for Limit {}

//! The lexer, preprocessor and lossless parser for Object Pascal.

mod switches;

pub use switches::{Flags, Mode, ModeSwitches, Switches};

//! Pascal bodies and classes with everything implicit spelled out.
//!
//! A class's shape follows from declarations alone, and each piece of its code from one checked
//! body and the declarations that it mentions. What cannot be translated is reported by name.

mod body;
mod build;
pub mod class;
mod classes;
mod code;
pub mod ir;
pub mod optimize;

pub use crate::{
    classes::{class_shape, partial_shape, stem, unit_classes},
    code::{ALL as CODES, CodeId, Source, code, code_diagnostics},
};

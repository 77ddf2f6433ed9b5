//! The part of Java's class library that native executables have, as Pascal sources.
//!
//! `README.md` tells how they are written.

/// Every source file as (name, text), sorted by name.
pub static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

//! JVM names and descriptors of Pascal declarations.

mod jvm;

pub use jvm::{BaseType, ClassRef, FieldRef, Kind, MethodRef, Selector, Type};

/// What a class is generated from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// The JVM or the class path provides it.
    External,
}

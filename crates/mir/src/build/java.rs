//! Crossing between Pascal's forms and Java's: values, the fields that hold Java's, and calls.

mod calls;
mod fields;
mod reflection;
mod values;

pub(crate) use self::{
    calls::dispatcher,
    fields::protected_accessor,
    values::{ELEMENT_COPIES, ENUM_ORDINAL, WRAP},
};

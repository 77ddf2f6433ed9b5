//! What the names in a syntax tree stand for, and which names could stand at a place.
//!
//! The answers are those that the checker noted. Only for a name of which it keeps no note, such
//! as a built-in or the callee of a wrong call, is the resolver asked again.

mod entity;
mod hierarchy;
mod index;
mod lookup;
mod semantics;

pub use self::{
    entity::{Entity, Place},
    hierarchy::{
        declares, java_packages_with, member_links, structured_types, unimplemented_methods,
    },
    lookup::Candidate,
    semantics::{Occurrence, Semantics},
};

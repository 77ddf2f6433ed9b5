//! How Pascal declarations appear on the JVM: classes, names, descriptors and frames.
//!
//! Every answer follows from declarations alone, except that a frame follows from the one body
//! that it belongs to. Every name follows from the source, never from a counter.

mod classes;
mod collision;
mod frame;
mod java;
mod jvm;
mod members;
mod names;
mod slot;
mod types;

pub use crate::{
    classes::{
        Known, Origin, RTL_PACKAGE, RefKind, TargetKind, class_of, class_type, code_class,
        forwarder_class, holder_class, host_class, is_below_tobject, known, member_ref_class,
        meta_class, program_class, ref_class, system_class, target_class, unit_class, view_class,
    },
    collision::{ALL as CODES, Collision, collisions, diagnostics},
    frame::{Frame, Frames, frames, outermost_routine},
    java::{JavaName, java_name},
    jvm::{BaseType, ClassRef, FieldRef, Kind, MethodRef, Selector, Type},
    members::{
        Invocation, Method, answers_to_java, field, first_declaration, is_buffered, meta_method,
        method, self_passing, takes_context,
    },
    names::type_name,
    slot::{Content, Slot, Slots, slots},
    types::{
        Passing, Repr, SetBits, array_type, code_selector, element_type, erased, holding,
        is_bit_packed, is_counted, operator_of, passing, pointed_record, repr, set_bits,
        value_type,
    },
};

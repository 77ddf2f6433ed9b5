//! How Pascal declarations appear on the JVM: classes, names, descriptors and frames.
//!
//! Every answer follows from declarations alone, except that a frame follows from the one body
//! that it belongs to. Every name follows from the source, never from a counter.

mod classes;
mod collision;
mod frame;
mod java;
mod java_base;
mod jvm;
mod members;
mod names;
mod slot;
mod types;

pub use crate::{
    classes::{
        JavaClass, Known, Origin, RTL_PACKAGE, RefKind, TargetKind, class_of, class_type,
        code_class, concrete_class, elements_class, forwarder_class, holder_class, host_class,
        is_below_tobject, java_side_class, known, member_ref_class, meta_class, program_class,
        ref_class, system_class, target_class, unit_class, view_class,
    },
    collision::{ALL as CODES, Collision, collisions, diagnostics},
    frame::{Frame, Frames, frames, outermost_routine},
    java::{
        Header, JavaName, Member, Role, accessor_method, generic_signature, has_java_method,
        is_bridged, is_changed_in_place, is_exported, is_held_for_java, is_shared, java_method,
        java_name, java_parameter_type, java_type, java_visibility, method_name, pointed_element,
        serving_method, thread_holder,
    },
    java_base::{is_in_java_base, is_java_base_interface},
    jvm::{BaseType, ClassRef, FieldRef, Kind, MethodRef, Selector, Type},
    members::{
        Invocation, Method, answers_to_java, field, first_declaration, is_buffered, meta_method,
        method, offset_field, self_passing, takes_context,
    },
    names::type_name,
    slot::{Content, Slot, Slots, slots},
    types::{
        Passing, Repr, SetBits, array_type, code_selector, element_type, erased, holding,
        is_bit_packed, is_counted, operator_of, passing, pointed_record, repr, set_bits,
        value_type,
    },
};

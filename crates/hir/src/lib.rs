//! What Pascal source means: declarations, scopes, types, constants, layouts and checked bodies.
//!
//! [`source`] turns files into the offset-free [`tree`]. A [`Def`] names a declaration in it, the
//! queries of `decl` say what that declares, and `check` turns a routine into a [`body::Body`].

pub mod body;
mod builtin;
mod check;
pub mod codes;
mod conditions;
mod decl;
mod def;
mod display;
pub mod editor;
mod java;
mod layout;
mod lower;
mod modules;
mod name;
mod problem;
mod relation;
mod resolve;
mod scope;
mod shortcut;
pub mod source;
mod text;
mod transient;
pub mod tree;
mod ty;
mod validate;
mod value;
pub mod walk;

pub use crate::{
    check::{accessor_body, body, forget_body, inherits_result, type_kind},
    decl::{
        constants::{Constant, constant},
        declaration_of, implementation_of,
        interfaces::{Implementer, interface_map},
        properties::{Accessor, Property, Step, Stored, property},
        routines::{Binding, Message, Param, Routine, Signature, routine, signature},
        structures::{Structure, first_abstract_method, structure},
        types::{Enumeration, declared_type, enumeration},
        variables::{Storage, Variable, variable},
    },
    def::{Container, Def, DefKind},
    java::import as import_java,
    layout::{FieldLayout, Layout, StructLayout, layout, packed_bits, set_bytes, struct_layout},
    modules::{
        Module, ModuleHeader, defs_but_routines, defs_named, direct_uses, module, module_header,
        resolve_use, used_units,
    },
    name::Name,
    problem::{Notes, Problem},
    resolve::{member, system_def, system_member},
    source::{Anchor, Site},
    tree::{
        Directives, Loc, ModuleKind, Operator, Packing, ParamMode, ProcKind, RoutineKind,
        StructKind, Visibility,
    },
    ty::{
        ArrayTy, BoolKind, Brand, CharKind, Inner, IntKind, Pointee, RealKind, SetTy, Ty, TyKind,
        code_page,
    },
    validate::{apply_directives, declaration_notes, declarations, diagnostics, prepare},
    value::{Bits, Real, Value},
};

/// The codes of this crate's diagnostics.
pub const CODES: &[&[pasjvm_db::Code]] = &[source::codes::ALL, codes::ALL];

//! What Pascal source means: declarations, scopes, types, constants, layouts and checked bodies.

pub mod body;
mod conditions;
mod model;
mod name;
pub mod source;
pub mod tree;
mod ty;
mod value;

pub use crate::{
    model::*,
    name::Name,
    source::{Anchor, Site},
    tree::{
        Directives, Loc, ModuleKind, Operator, Packing, ParamMode, ProcKind, RoutineKind,
        StructKind, Visibility,
    },
    ty::{
        ArrayTy, BoolKind, Brand, CharKind, Inner, IntKind, Pointee, RealKind, SetTy, Ty, TyKind,
        code_page,
    },
    value::{Bits, Real, Value},
};

//! Descriptions of generated classes.
//!
//! A [`ClassShape`] follows from declarations alone. The [`Code`] of its members is lowered apart
//! and on demand, so a body edit lowers one routine, and the RTL is checked only where reached.
//!
//! # Reachability
//! The roots are the members of [`crate::unit_classes`] of the user's units, except those marked
//! `on_demand`. From there:
//! - Any mention of a class (in code, a descriptor or a reached class's header) reaches the class,
//!   with its instance fields, but none of its methods or static fields.
//! - A `FieldRef`, or the `MethodRef` of a `New` or of a static or special call, reaches that
//!   member of the class it names, and so the member's code. If the shape lacks the member, the
//!   `Code` that mentions it defines it.
//! - A virtual or interface call reaches the method it names. It also reaches the method with that
//!   [`Selector`](crate::ir::Selector) in every class that is instantiated (by a `New` of it or of
//!   a descendant).
//! - A method marked `called_by_java` is reached when its class is instantiated.
//!
//! `<clinit>` is assembled from the reached code: first the `constants` of each, then the
//! `initializer` of each in the order of the shape's fields.

use bitflags::bitflags;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::CodeId;
use crate::ir::{Body, ClassRef, Expr, FieldRef, Loc, MethodRef, Stmt};

bitflags! {
    /// With the values of the class file format.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Access: u16 {
        const PUBLIC = 0x0001;
        const PRIVATE = 0x0002;
        const PROTECTED = 0x0004;
        const STATIC = 0x0008;
        const FINAL = 0x0010;
        const SYNCHRONIZED = 0x0020;
        const INTERFACE = 0x0200;
        const ABSTRACT = 0x0400;
        const SYNTHETIC = 0x1000;
        const ENUM = 0x4000;
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassShape {
    pub access: Access,
    pub parent: ClassRef,
    pub interfaces: Vec<ClassRef>,
    /// The file name, without its folder, for stack traces.
    pub source_file: Option<SmolStr>,
    pub fields: Vec<FieldDef>,
    pub methods: Vec<MethodDef>,
    /// `None` if the class is not meant for Java callers.
    pub face: Option<Face>,
}

/// How `javac` sees a class. The members that are not listed here are synthetic.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Face {
    /// The generic signature of the class.
    pub signature: Option<String>,
    pub fields: FxHashMap<FieldRef, Exposure>,
    pub methods: FxHashMap<MethodRef, Exposure>,
    /// The class itself if it is nested, and those nested in it.
    pub nested: Vec<Nested>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exposure {
    /// In place of the member's own.
    pub access: Access,
    /// Its descriptor with type arguments, if it has any.
    pub signature: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nested {
    pub class: ClassRef,
    pub outer: ClassRef,
    pub name: SmolStr,
    pub access: Access,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldDef {
    pub field: FieldRef,
    pub access: Access,
    /// For a static field that does not start as zero: the code whose `initializer` sets it.
    pub code: Option<CodeId>,
    /// Emitted only when reached, even in a user's unit.
    pub on_demand: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MethodDef {
    pub method: MethodRef,
    pub access: Access,
    /// The code that holds this method. An abstract method has none.
    pub code: Option<CodeId>,
    /// Emitted only when reached, even in a user's unit.
    pub on_demand: bool,
    /// It overrides or implements a method of an external class, or Java finds it by reflection.
    pub called_by_java: bool,
}

/// What one routine or generated wrapper adds to its class. All of it is emitted together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Code {
    /// The members of the shape that name this code, and methods that only this code calls, such
    /// as nested routines.
    pub methods: Vec<Method>,
    /// `static final` fields of the same class, such as string literals. Several codes may list
    /// the same field, always with the same value.
    pub constants: Vec<Constant>,
    /// Statements for `<clinit>`, which use no locals or labels.
    pub initializer: Vec<Stmt>,
    /// Each is a compile error. If there is one, the rest of this code must not be emitted.
    pub unsupported: Vec<Unsupported>,
    /// What its places count from, if it is made from Pascal text.
    pub anchor: Option<pasjvm_hir::Anchor>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Method {
    pub method: MethodRef,
    pub access: Access,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Constant {
    pub field: FieldRef,
    /// Uses no locals or labels.
    pub value: Expr,
}

/// A construct that has no translation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsupported {
    pub loc: Option<Loc>,
    /// A noun phrase, such as "a cast from a set to a record".
    pub construct: String,
}

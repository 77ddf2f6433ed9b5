//! The questions that can be asked about declarations. All are re-exported at the crate's root.
#![allow(unused_variables)]

use pasjvm_db::{Code, Db, Diagnostic, File};
use smol_str::SmolStr;

use crate::{body::Body, *};

/// A declaration: of a type, routine, variable, field, constant, property or label. A member of a
/// specialised generic is a `Def` of its own, whose types are all concrete. A routine is always
/// known by its first declaration.
#[salsa::interned(unsafe(no_lifetime), revisions = usize::MAX, debug)]
pub struct Def {
    #[returns(copy)]
    index: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DefKind {
    Const,
    /// Also a field or a typed constant.
    Variable,
    Routine,
    Property,
    Label,
    EnumMember,
    Enum,
    Struct(StructKind),
    ProcedureType,
    /// Any other type: it has a name, but no identity of its own.
    Alias,
}

/// What a declaration is directly inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Container {
    Interface(File),
    /// Also a program.
    Implementation(File),
    Type(Def),
    Routine(Def),
}

impl Def {
    pub fn kind(self, db: &dyn Db) -> DefKind {
        todo!()
    }
    pub fn name(self, db: &dyn Db) -> Name {
        todo!()
    }
    /// As declared. Nameless types and functions have names with `$`; operators their JVM names.
    pub fn spelling(self, db: &dyn Db) -> &SmolStr {
        todo!()
    }
    pub fn container(self, db: &dyn Db) -> Container {
        todo!()
    }
    /// The unit or program that declares it; for a specialisation, that of the generic.
    pub fn file(self, db: &dyn Db) -> File {
        todo!()
    }
    pub fn site(self, db: &dyn Db) -> Site {
        todo!()
    }
    /// The header of a routine's body, if that is apart from its declaration.
    pub fn implementation_site(self, db: &dyn Db) -> Option<Site> {
        todo!()
    }
    pub fn visibility(self, db: &dyn Db) -> Visibility {
        todo!()
    }
    /// The arguments of a specialised type or routine; empty for all else.
    pub fn type_args(self, db: &dyn Db) -> &[Ty] {
        todo!()
    }
    /// Whether it is a specialisation or lies within one.
    pub fn is_specialised(self, db: &dyn Db) -> bool {
        todo!()
    }
    /// What a structured type or a routine declares directly, in order, without generics.
    pub fn children(self, db: &dyn Db) -> &[Def] {
        todo!()
    }
    /// Of a procedure type, or of the address of a routine.
    pub fn proc_kind(self, db: &dyn Db) -> ProcKind {
        todo!()
    }
    /// Whether this class, object or interface is `ancestor` or descends from it.
    pub fn descends_from(self, db: &dyn Db, ancestor: Def) -> bool {
        todo!()
    }
}

impl Ty {
    /// As a Pascal programmer would write it.
    pub fn display(self, db: &dyn Db) -> String {
        todo!()
    }
}

/// A diagnostic that holds no offsets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub code: Code,
    pub site: Site,
    pub message: String,
    pub hint: Option<String>,
    pub related: Vec<(Site, String)>,
}

impl Problem {
    pub fn new(code: Code, site: Site, message: impl Into<String>) -> Problem {
        todo!()
    }
    pub fn diagnostic(&self, db: &dyn Db) -> Diagnostic {
        todo!()
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Module {
    pub kind: ModuleKind,
    /// As spelled in the header, dots included.
    pub name: SmolStr,
    pub namespace: Option<SmolStr>,
    /// The units it uses directly, implicit ones first.
    pub uses: Vec<File>,
    /// Its declarations in order, without generics. The main block, `initialization` and
    /// `finalization` are among them, as routines.
    pub defs: Vec<Def>,
}

pub fn module(db: &dyn Db, file: File) -> &Module {
    todo!()
}
/// All that a file uses, directly or not, in the order of initialisation; itself last.
pub fn used_units(db: &dyn Db, file: File) -> &[File] {
    todo!()
}
/// Everything wrong with one unit or program, syntax included, and with the specialisations it uses.
pub fn diagnostics(db: &dyn Db, file: File) -> &[Diagnostic] {
    todo!()
}
/// A declaration of System, from either section; of overloads, the first.
pub fn system_def(db: &dyn Db, name: &str) -> Option<Def> {
    todo!()
}
/// The first member of this name that a type declares or inherits.
pub fn member(db: &dyn Db, owner: Def, name: &str) -> Option<Def> {
    todo!()
}
/// The type that a type declaration declares.
pub fn declared_type(db: &dyn Db, def: Def) -> Ty {
    todo!()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Constant {
    pub ty: Ty,
    pub value: Value,
}

/// Of a true constant or a member of an enumeration.
pub fn constant(db: &dyn Db, def: Def) -> &Constant {
    todo!()
}

#[derive(Debug, PartialEq, Eq)]
pub struct Enumeration {
    pub members: Vec<(Def, i64)>,
    pub low: i64,
    pub high: i64,
    pub storage: IntKind,
}

pub fn enumeration(db: &dyn Db, def: Def) -> &Enumeration {
    todo!()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    /// A global, a class variable, or a typed constant wherever it is declared.
    Static,
    Thread,
    Field,
    Local,
    /// Declared `absolute`: it has no storage, and bodies use its target instead.
    Overlay,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Variable {
    pub ty: Ty,
    pub storage: Storage,
    pub has_initializer: bool,
    pub is_final: bool,
    /// `external name`.
    pub external_name: Option<SmolStr>,
}

pub fn variable(db: &dyn Db, def: Def) -> &Variable {
    todo!()
}

/// The checked body of a routine that is not nested, or the initialiser of a static variable.
/// Abstract, external and interface methods have none.
pub fn body(db: &dyn Db, def: Def) -> Option<&Body> {
    todo!()
}

#[derive(Debug, PartialEq, Eq)]
pub struct Signature {
    pub params: Vec<Param>,
    /// `Void` for a procedure, a constructor or a destructor.
    pub result: Ty,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Param {
    pub name: SmolStr,
    pub mode: ParamMode,
    pub ty: Ty,
    pub default: Option<Constant>,
    /// The type's name as the header spells it, if it is written as a name.
    pub type_name: Option<SmolStr>,
}

/// Of a routine, a procedure type, or a property with its indices.
pub fn signature(db: &dyn Db, def: Def) -> &Signature {
    todo!()
}

/// What a routine takes as `Self`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    /// Nothing: it is global, nested, static, an operator, or a class constructor or destructor.
    None,
    Instance,
    /// A class reference.
    Class,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Number(i64),
    Text(SmolStr),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Routine {
    /// A class constructor is a `Constructor` with `Directives::CLASS`.
    pub kind: RoutineKind,
    pub directives: Directives,
    pub binding: Binding,
    /// The type of `Self`; in a helper, the type that it extends.
    pub self_ty: Option<Ty>,
    /// True also for overrides, and for the methods of interfaces.
    pub is_virtual: bool,
    /// The nearest method that it overrides.
    pub overrides: Option<Def>,
    /// It belongs to an external class, or is declared `external`.
    pub is_external: bool,
    pub external_name: Option<SmolStr>,
    pub message: Option<Message>,
}

pub fn routine(db: &dyn Db, def: Def) -> &Routine {
    todo!()
}

#[derive(Debug, PartialEq, Eq)]
pub struct Structure {
    pub kind: StructKind,
    /// `TObject` if a class names none. `TObject` and external classes without one have none; nor
    /// has a CORBA or external interface, while a COM one has `IUnknown`.
    pub parent: Option<Def>,
    /// Those that a class lists, or an interface's further parents.
    pub interfaces: Vec<Def>,
    /// The JVM name of an external type, with `/` between its parts.
    pub external_name: Option<SmolStr>,
    /// An interface that is counted.
    pub is_com: bool,
    /// In the native byte order of a `TGUID`.
    pub guid: Option<[u8; 16]>,
    pub helper_for: Option<Ty>,
    pub is_abstract: bool,
    pub is_sealed: bool,
}

pub fn structure(db: &dyn Db, def: Def) -> &Structure {
    todo!()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Implementer {
    Method(Def),
    /// A property marked `implements`: see [`delegate_body`].
    Delegate(Def),
}

/// For each method of each interface that a class lists, and of their ancestors: what implements it.
pub fn interface_map(db: &dyn Db, class: Def) -> &[(Def, Implementer)] {
    todo!()
}

/// A function of `Self` and the property's indices that reads a property, or a procedure of those
/// and a value that writes it.
pub fn accessor_body(db: &dyn Db, property: Def, writes: bool) -> Option<&Body> {
    todo!()
}

/// Native size and alignment in bytes, on a 32-bit target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub size: u32,
    pub align: u32,
}

pub fn layout(db: &dyn Db, ty: Ty) -> Layout {
    todo!()
}

#[derive(Debug, PartialEq, Eq)]
pub struct StructLayout {
    /// Of a record or an object, or of an instance of a class.
    pub layout: Layout,
    /// Its own instance fields, in order of declaration.
    pub fields: Vec<FieldLayout>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldLayout {
    pub field: Def,
    pub ty: Ty,
    pub bit_offset: u64,
    pub bit_size: u64,
    pub in_variant_part: bool,
}

pub fn struct_layout(db: &dyn Db, def: Def) -> &StructLayout {
    todo!()
}

/// The bits that one element of a `bitpacked` array or record takes.
pub fn packed_bits(db: &dyn Db, ty: Ty) -> u64 {
    todo!()
}

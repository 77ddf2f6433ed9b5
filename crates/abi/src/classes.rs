//! Which classes there are, and what they are called.

use pasjvm_db::{Db, File};
use pasjvm_hir::{self as hir, Container, Def, DefKind, ModuleKind, Ty};
use rustc_hash::FxHashSet;
use smol_str::{SmolStr, format_smolstr};

use crate::{BaseType, ClassRef, Selector, Type, java_base, names::path};

pub const RTL_PACKAGE: &str = "org/freepascal/rtl/";

/// What a class is generated from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// The JVM or the class path provides it.
    External,
    /// The routines and variables of a unit or program.
    Unit(File),
    /// What initialises and finalises the units of a program.
    Program(File),
    /// A record, object, class, interface or helper.
    Type(Def),
    /// The class whose one instance is a class reference.
    Meta(Def),
    /// A record laid over other storage.
    View(Def),
    /// A routine's typed constants; and the routine itself, if it is a specialisation.
    Holder(Def),
    /// The locals that a routine shares with those nested in it.
    Frame(Def),
    /// The parent of all code pointers that are called alike.
    Code(Selector),
    /// Code that is given a plain code pointer as its receiver, and calls that by this method.
    Forwarder(Selector),
    /// The class whose one instance is a routine's code pointer.
    Target(Def, TargetKind),
    /// A reference to a variable that is stored as a primitive type, or as `Object`.
    Ref(Type, RefKind),
    /// A reference to a field or a static variable.
    MemberRef(Def),
    /// The Java class of an enumeration.
    Enum(Def),
    /// The Java class of a procedure type.
    Procedure(Def),
    /// A further class that a type needs because Java sees it.
    Java(Def, JavaClass),
    /// What converts arrays of this element type to and from Java's form.
    Elements(Ty),
    /// What holds a thread variable of a primitive type, or of `Object`, where Java sees it.
    ThreadHolder(Type),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum JavaClass {
    /// The subclass by which Pascal instantiates a class that is abstract to Java.
    Concrete,
    /// The metaclass of a class's subclasses that are written in Java.
    SubclassMeta,
    /// The interface by which Java implements a method pointer type.
    Callback,
    /// The code pointer of a Java method.
    Code,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RefKind {
    /// The parent of the others.
    Abstract,
    /// It holds the variable itself.
    Cell,
    Element,
    /// To whatever lies at a pointer.
    Memory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TargetKind {
    Direct,
    Virtual,
    /// It is given a receiver or a frame that the routine has no use for.
    Padded,
}

/// The classes that most code mentions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Known {
    pub object: ClassRef,
    pub string: ClassRef,
    pub throwable: ClassRef,
    /// The type of the parameter that sets a hidden constructor apart.
    pub marker: ClassRef,
    pub ansi_string: ClassRef,
    pub dyn_array: ClassRef,
    pub ptr: ClassRef,
    pub class: ClassRef,
    pub record: ClassRef,
    pub tobject: Option<Def>,
    pub iunknown: Option<Def>,
    pub tmethod: Option<Def>,
}

pub fn known(db: &dyn Db) -> &Known {
    known_to(db, pasjvm_db::system_unit(db))
}

/// A query with a key is quicker to ask than one without.
#[salsa::tracked]
fn known_to(db: &dyn Db, _system: File) -> Known {
    Known {
        object: ClassRef::external(db, "java/lang/Object"),
        string: ClassRef::external(db, "java/lang/String"),
        throwable: ClassRef::external(db, "java/lang/Throwable"),
        marker: ClassRef::external(db, "java/lang/Void"),
        ansi_string: system_class(db, "AnsistringClass"),
        dyn_array: system_class(db, "FpcDynArray"),
        ptr: system_class(db, "FpcPtr"),
        class: system_class(db, "FpcClass"),
        record: system_class(db, "FpcBaseRecordType"),
        tobject: hir::system_def(db, "TObject"),
        iunknown: hir::system_def(db, "IUnknown"),
        tmethod: hir::system_def(db, "TMethod"),
    }
}

/// A class that System declares.
pub fn system_class(db: &dyn Db, name: &str) -> ClassRef {
    match hir::system_def(db, name) {
        Some(def) => class_of(db, def),
        None => ClassRef::external(db, &format!("{RTL_PACKAGE}{name}")),
    }
}

pub fn is_below_tobject(db: &dyn Db, class: Def) -> bool {
    known(db).tobject.is_some_and(|root| class.descends_from(db, root))
}

#[salsa::tracked(returns(copy))]
pub fn unit_class(db: &dyn Db, file: File) -> ClassRef {
    let module = hir::module_header(db, file);
    let package = match &module.namespace {
        Some(namespace) => format!("{}/", namespace.replace('.', "/")),
        None if file.is_rtl(db) => RTL_PACKAGE.to_owned(),
        None => String::new(),
    };
    let name = format_smolstr!("{package}{}", module.name.replace('.', "/"));
    ClassRef::new(db, name, Origin::Unit(file))
}

pub fn program_class(db: &dyn Db, file: File) -> ClassRef {
    let name = format_smolstr!("{}$$$Start", unit_class(db, file).name(db));
    ClassRef::new(db, name, Origin::Program(file))
}

/// The name that classes generated for a declaration start with.
fn qualified_name(db: &dyn Db, def: Def) -> SmolStr {
    format_smolstr!("{}$${}", unit_class(db, def.file(db)).name(db), path(db, def))
}

fn package_of(class_name: &str) -> &str {
    class_name.rfind('/').map_or("", |slash| &class_name[..=slash])
}

/// The names that a unit's own types cannot take: its class's, and those of the units before it.
#[salsa::tracked]
fn taken_names(db: &dyn Db, file: File) -> FxHashSet<SmolStr> {
    let mut names = FxHashSet::default();
    for &unit in hir::used_units(db, file).iter().filter(|unit| !unit.is_rtl(db)) {
        let class_name = unit_class(db, unit).name(db);
        names.insert(class_name.clone());
        if unit != file {
            let types = hir::module(db, unit).defs.iter().filter(|def| has_own_name(db, **def));
            let package = package_of(class_name);
            names.extend(types.map(|def| format_smolstr!("{package}{}", def.spelling(db))));
        }
    }
    names
}

fn is_imported(db: &dyn Db, def: Def) -> bool {
    matches!(def.decl(db).type_def(), Some(hir::tree::TypeDef::Struct(it)) if it.external.is_some())
}

/// Whether Java knows a type by its own name. Any other is named after its unit too.
fn has_own_name(db: &dyn Db, def: Def) -> bool {
    let is_class =
        matches!(def.kind(db), DefKind::Struct(_) | DefKind::Enum | DefKind::ProcedureType);
    is_class
        && !is_imported(db, def)
        && !def.spelling(db).contains('$')
        && def.type_args(db).is_empty()
        && match def.container(db) {
            Container::Interface(file) | Container::Implementation(file) => {
                file == pasjvm_db::system_unit(db)
                    || !file.is_rtl(db)
                        && file.options(db).java_api
                        && (hir::module_header(db, file).kind == ModuleKind::Program
                            || def.container(db) == Container::Interface(file))
            }
            Container::Type(outer) => has_own_name(db, outer),
            Container::Routine(_) => false,
        }
}

/// The type of a structured type's instances. An external class may stand for an array class.
pub fn class_type(db: &dyn Db, def: Def) -> Type {
    let class = class_of(db, def);
    let name = class.name(db);
    let Some(element) = name.strip_prefix('[') else { return Type::class(class) };
    let base = match element {
        "Z" => BaseType::Boolean,
        "B" => BaseType::Byte,
        "S" => BaseType::Short,
        "C" => BaseType::Char,
        "I" => BaseType::Int,
        "J" => BaseType::Long,
        "F" => BaseType::Float,
        "D" => BaseType::Double,
        _ => {
            let name = element.trim_end_matches(';');
            BaseType::Class(named_class(db, name.strip_prefix('L').unwrap_or(name)))
        }
    };
    Type { base, dimensions: 1 }
}

/// System declares some of its own classes as external too, to see them as Java does.
fn named_class(db: &dyn Db, name: &str) -> ClassRef {
    let own = name.strip_prefix(RTL_PACKAGE).and_then(|name| hir::system_def(db, name));
    match own.filter(|def| matches!(def.kind(db), DefKind::Struct(_))) {
        Some(def) if hir::structure(db, def).external_name.is_none() => class_of(db, def),
        _ => ClassRef::external(db, name),
    }
}

/// The class of a record, object, class, interface or helper; or the Java class of an enumeration
/// or a procedure type.
#[salsa::tracked(returns(copy))]
pub fn class_of(db: &dyn Db, def: Def) -> ClassRef {
    let origin = match def.kind(db) {
        DefKind::Enum => Origin::Enum(def),
        DefKind::ProcedureType => Origin::Procedure(def),
        _ => match &hir::structure(db, def).external_name {
            Some(name) => return named_class(db, name.trim_start_matches('/')),
            None => Origin::Type(def),
        },
    };
    let name = own_name(db, def).filter(|_| lost_name(db, def).is_none());
    ClassRef::new(db, name.unwrap_or_else(|| qualified_name(db, def)), origin)
}

fn own_name(db: &dyn Db, def: Def) -> Option<SmolStr> {
    let package = || package_of(unit_class(db, def.file(db)).name(db));
    let name = java_base::simple_name(db, def)
        .or_else(|| has_own_name(db, def).then(|| path(db, def).clone()))?;
    Some(format_smolstr!("{}{name}", package()))
}

/// The name that a type would have, if a unit or a type before it did not.
pub(crate) fn lost_name(db: &dyn Db, def: Def) -> Option<SmolStr> {
    let file = def.file(db);
    let is_taken = |name: &SmolStr| !file.is_rtl(db) && taken_names(db, file).contains(name);
    own_name(db, def).filter(is_taken)
}

pub fn java_side_class(db: &dyn Db, def: Def, kind: JavaClass) -> ClassRef {
    let origin = Origin::Java(def, kind);
    match kind {
        JavaClass::Concrete => class_for(db, def, "Concrete", origin),
        JavaClass::SubclassMeta => class_for(db, def, "JavaClass", origin),
        JavaClass::Code => class_for(db, def, "JavaCode", origin),
        JavaClass::Callback => {
            ClassRef::new(db, format_smolstr!("{}$Callback", class_of(db, def).name(db)), origin)
        }
    }
}

/// The class of the instances that Pascal makes, which it may although a method is abstract.
pub fn concrete_class(db: &dyn Db, class: Def) -> ClassRef {
    let is_abstract =
        || hir::structure(db, class).is_abstract || hir::first_abstract_method(db, class).is_some();
    match crate::is_exported(db, class) && is_abstract() {
        true => java_side_class(db, class, JavaClass::Concrete),
        false => class_of(db, class),
    }
}

pub fn elements_class(db: &dyn Db, element: Ty) -> ClassRef {
    let name = format_smolstr!("{RTL_PACKAGE}FpcElements${}", crate::type_name(db, element));
    ClassRef::new(db, name, Origin::Elements(element))
}

pub(crate) fn thread_holder_class(db: &dyn Db, stored: Type) -> ClassRef {
    let stored = crate::erased(db, stored);
    let kind = if stored.is_reference() { "Pointer" } else { stored_name(stored) };
    let name = format_smolstr!("{RTL_PACKAGE}Fpc{kind}ThreadVar");
    ClassRef::new(db, name, Origin::ThreadHolder(stored))
}

/// The class that has a routine or a variable as a member.
pub fn host_class(db: &dyn Db, def: Def) -> ClassRef {
    let is_routine = def.kind(db) == DefKind::Routine;
    match def.container(db) {
        _ if is_routine && !def.type_args(db).is_empty() => holder_class(db, def),
        Container::Interface(file) | Container::Implementation(file) => unit_class(db, file),
        Container::Type(owner) => class_of(db, owner),
        Container::Routine(outer) if is_routine => host_class(db, outer),
        Container::Routine(outer) => holder_class(db, outer),
    }
}

pub(crate) fn class_for(db: &dyn Db, def: Def, role: &str, origin: Origin) -> ClassRef {
    ClassRef::new(db, format_smolstr!("{}$$${role}", qualified_name(db, def)), origin)
}

pub fn holder_class(db: &dyn Db, routine: Def) -> ClassRef {
    class_for(db, routine, "Statics", Origin::Holder(routine))
}

#[salsa::tracked(returns(copy))]
pub fn meta_class(db: &dyn Db, class: Def) -> ClassRef {
    class_for(db, class, "Class", Origin::Meta(class))
}

pub fn view_class(db: &dyn Db, record: Def) -> ClassRef {
    class_for(db, record, "View", Origin::View(record))
}

#[salsa::tracked(returns(copy))]
pub fn member_ref_class(db: &dyn Db, variable: Def) -> ClassRef {
    class_for(db, variable, "Ref", Origin::MemberRef(variable))
}

pub fn target_class(db: &dyn Db, routine: Def, kind: TargetKind) -> ClassRef {
    let role = match kind {
        TargetKind::Direct => "Code",
        TargetKind::Virtual => "VirtualCode",
        TargetKind::Padded => "PaddedCode",
    };
    class_for(db, routine, role, Origin::Target(routine, kind))
}

/// The class that declares `invoke`, which has erased types.
#[salsa::tracked(returns(copy))]
pub fn code_class(db: &dyn Db, invoke: Selector) -> ClassRef {
    let letter = |ty: &Type| if ty.is_reference() { "L".to_owned() } else { ty.descriptor(db) };
    let params: String = invoke.params(db).iter().map(letter).collect();
    let name = format_smolstr!("{RTL_PACKAGE}FpcCode${params}${}", letter(&invoke.result(db)));
    ClassRef::new(db, name, Origin::Code(invoke))
}

pub fn forwarder_class(db: &dyn Db, invoke: Selector) -> ClassRef {
    let name = format_smolstr!("{}$Forwarder", code_class(db, invoke).name(db));
    ClassRef::new(db, name, Origin::Forwarder(invoke))
}

fn stored_name(stored: Type) -> &'static str {
    match stored.base {
        BaseType::Boolean => "Boolean",
        BaseType::Byte => "Byte",
        BaseType::Short => "Short",
        BaseType::Char => "Char",
        BaseType::Int => "Int",
        BaseType::Long => "Long",
        BaseType::Float => "Float",
        BaseType::Double => "Double",
        BaseType::Void | BaseType::Class(_) => "Object",
    }
}

pub fn ref_class(db: &dyn Db, stored: Type, kind: RefKind) -> ClassRef {
    let stored = crate::erased(db, stored);
    let type_name = stored_name(stored);
    let role = match kind {
        RefKind::Abstract => "Ref",
        RefKind::Cell => "Cell",
        RefKind::Element => "Element",
        RefKind::Memory => "Memory",
    };
    let name = format_smolstr!("{RTL_PACKAGE}Fpc{type_name}{role}");
    ClassRef::new(db, name, Origin::Ref(stored, kind))
}

impl Origin {
    /// The unit whose code the class has, if it has any.
    pub fn source_file(self, db: &dyn Db) -> Option<File> {
        match self {
            Origin::Unit(file) => Some(file),
            Origin::Type(def) | Origin::Holder(def) => Some(def.file(db)),
            _ => None,
        }
    }

    /// The declaration that the class is made for.
    pub fn def(self) -> Option<Def> {
        match self {
            Origin::Type(def)
            | Origin::Meta(def)
            | Origin::View(def)
            | Origin::Holder(def)
            | Origin::Frame(def)
            | Origin::Target(def, _)
            | Origin::Enum(def)
            | Origin::Procedure(def)
            | Origin::Java(def, _)
            | Origin::MemberRef(def) => Some(def),
            _ => None,
        }
    }
}

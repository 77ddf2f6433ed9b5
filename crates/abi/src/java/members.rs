//! The methods that Java sees: of routines, and of the accessors of properties.

use pasjvm_db::{Db, File, JvmOptions};
use pasjvm_hir::{
    self as hir, Binding, Container, Def, DefKind, Directives, ParamMode, RoutineKind, StructKind,
    Ty, TyKind,
};
use rustc_hash::FxHashMap;
use smol_str::{SmolStr, format_smolstr};

use super::{
    has_java_method, has_own_face, is_exported, is_shared, java_parameter_type, java_type,
    java_visibility, pointed_element, serving_method,
};
use crate::{
    Invocation, Method, MethodRef, Selector, Type, answers_to_java, collision, first_declaration,
    host_class, method, names::identifier, passing, value_type,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Member {
    pub def: Def,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Routine,
    Getter,
    Setter,
}

/// What a method takes and gives, without `Self`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub params: Vec<(ParamMode, Ty)>,
    pub result: Ty,
}

impl Header {
    /// Of a routine or a procedure type.
    pub fn of(db: &dyn Db, def: Def) -> Header {
        let signature = hir::signature(db, def);
        let params = signature.params.iter().map(|param| (param.mode, param.ty)).collect();
        Header { params, result: signature.result }
    }

    /// Whether all its values are the same to Pascal and to Java. Pascal's empty strings are null.
    pub fn is_plain(&self, db: &dyn Db) -> bool {
        let is_plain = |ty: Ty| {
            !ty.is_string()
                && !matches!(ty.kind, TyKind::Untyped | TyKind::OpenArray(_))
                && is_shared(db, ty)
                && pointed_element(db, ty).is_none()
        };
        let is_value = |mode| matches!(mode, ParamMode::Value | ParamMode::Const);
        is_plain(self.result)
            && self.params.iter().all(|&(mode, ty)| is_value(mode) && is_plain(ty))
    }

    pub fn java_selector(&self, db: &dyn Db, name: &str) -> Selector {
        let params = self.params.iter().flat_map(|&(mode, ty)| {
            let capacity = (ty.kind == TyKind::OpenString).then_some(Type::INT);
            std::iter::once(java_parameter_type(db, mode, ty)).chain(capacity)
        });
        Selector::new(
            db,
            SmolStr::new(name),
            params.collect::<Vec<_>>(),
            java_type(db, self.result),
        )
    }

    /// The same, for a static method that is given a class first.
    pub fn on_class(mut self, class: Def) -> Header {
        self.params.insert(0, (ParamMode::Value, TyKind::ClassRef(class).into()));
        self
    }
}

impl Member {
    pub fn routine(def: Def) -> Member {
        Member { def, role: Role::Routine }
    }

    /// `None` for a routine that only the compiler calls.
    pub(crate) fn of_routine(db: &dyn Db, def: Def) -> Option<Member> {
        let routine = hir::routine(db, def);
        let is_hook = match routine.kind {
            RoutineKind::Main | RoutineKind::Initialization | RoutineKind::Finalization => true,
            RoutineKind::Constructor | RoutineKind::Destructor => {
                routine.directives.contains(Directives::CLASS)
            }
            _ => routine.directives.contains(Directives::ANONYMOUS),
        };
        (!is_hook).then_some(Member::routine(def))
    }

    /// The members that a declaration gives its class.
    pub fn all_of(db: &dyn Db, def: Def) -> impl Iterator<Item = Member> {
        let routine =
            (def.kind(db) == DefKind::Routine).then(|| Member::of_routine(db, def)).flatten();
        let roles = (def.kind(db) == DefKind::Property).then_some([Role::Getter, Role::Setter]);
        let accessors = roles.into_iter().flatten().map(move |role| Member { def, role });
        routine.into_iter().chain(accessors.filter(move |accessor| {
            accessor_name(db, def, accessor.role).is_some()
                && serving_method(db, *accessor).is_none_or(|method| !has_java_method(db, method))
        }))
    }

    pub fn header(self, db: &dyn Db) -> Header {
        let mut header = Header::of(db, self.def);
        if self.role == Role::Setter {
            header.params.push((ParamMode::Value, std::mem::replace(&mut header.result, Ty::VOID)));
        }
        header
    }

    /// With the class that a class method is given.
    pub fn java_header(self, db: &dyn Db) -> Header {
        match self.def.owner(db).filter(|_| self.binding(db) == Binding::Class) {
            Some(class) => self.header(db).on_class(class),
            None => self.header(db),
        }
    }

    pub fn binding(self, db: &dyn Db) -> Binding {
        match self.role {
            Role::Routine => match hir::routine(db, self.def) {
                routine if routine.is_external && routine.binding == Binding::Class => {
                    Binding::None
                }
                routine => routine.binding,
            },
            _ if hir::property(db, self.def).is_class => Binding::None,
            _ => Binding::Instance,
        }
    }

    /// Whether Java knows it as `<init>`.
    pub fn is_constructor(self, db: &dyn Db) -> bool {
        self.role == Role::Routine
            && hir::routine(db, self.def).kind == RoutineKind::Constructor
            && self.binding(db) == Binding::Instance
            && self
                .def
                .owner(db)
                .is_some_and(|it| it.kind(db) == DefKind::Struct(StructKind::Class))
    }

    /// What an accessor reads or writes.
    pub fn accessor(self, db: &dyn Db) -> Option<&hir::Accessor> {
        match self.role {
            Role::Routine => None,
            Role::Getter => hir::property(db, self.def).read.as_ref(),
            Role::Setter => hir::property(db, self.def).write.as_ref(),
        }
    }

    /// Whether it is an accessor that no subclass may replace.
    pub fn is_final_accessor(self, db: &dyn Db) -> bool {
        self.def.visibility(db) >= hir::Visibility::Public
            && matches!(self.accessor(db), Some(hir::Accessor::Method(it)) if !hir::routine(db, *it).is_virtual)
    }

    /// Its name before collisions are settled.
    pub(crate) fn wanted_name(self, db: &dyn Db) -> SmolStr {
        if self.role != Role::Routine {
            let name = accessor_name(db, self.def, self.role).unwrap_or_default();
            return method_name(db, self.def.file(db), &name);
        }
        if self.is_constructor(db) {
            return SmolStr::new_static("<init>");
        }
        let def = first_declaration(db, self.def);
        match hir::routine(db, def) {
            hir::Routine { external_name: Some(name), .. } => name.clone(),
            hir::Routine { is_external: true, .. } => def.spelling(db).clone(),
            _ => method_name(db, def.file(db), &identifier(def.spelling(db))),
        }
    }
}

/// The `-CT` options of a unit, after its `{$TARGETSWITCH}` directives.
#[salsa::tracked]
fn jvm_options(db: &dyn Db, file: File) -> JvmOptions {
    let mut options = file.options(db).jvm.clone();
    for switch in &hir::source::directives(db, file).target_switches {
        options.apply(switch);
    }
    options
}

/// `RC64Encode` is `rc64Encode` in a unit with `lowercaseprocstart`.
pub fn method_name(db: &dyn Db, file: File, name: &str) -> SmolStr {
    if file.is_rtl(db) || !jvm_options(db, file).lowercase_proc_start {
        return name.into();
    }
    let capitals = name.bytes().take_while(u8::is_ascii_uppercase).count();
    let starts_word = capitals > 1 && name[capitals..].starts_with(|it: char| it.is_lowercase());
    let (start, rest) = name.split_at(capitals - usize::from(starts_word));
    format_smolstr!("{}{rest}", start.to_ascii_lowercase())
}

/// `None` unless the options ask for this accessor, and the property has it.
pub(super) fn accessor_name(db: &dyn Db, property: Def, role: Role) -> Option<SmolStr> {
    let owner = property.owner(db).filter(|_| is_exported(db, property))?;
    let options = jvm_options(db, property.file(db));
    let prefix = if role == Role::Setter { &options.setter_prefix } else { &options.getter_prefix };
    let prefix =
        prefix.as_ref().filter(|_| owner.kind(db) != DefKind::Struct(StructKind::Interface))?;
    Member { def: property, role }.accessor(db)?;
    Some(format_smolstr!("{prefix}{}", property.spelling(db)))
}

type ByName = FxHashMap<SmolStr, Vec<Member>>;

pub(crate) fn members_of(db: &dyn Db, defs: &[Def]) -> Vec<Member> {
    defs.iter().flat_map(|&def| Member::all_of(db, def)).collect()
}

fn by_name(db: &dyn Db, defs: &[Def]) -> ByName {
    let mut groups = ByName::default();
    for member in members_of(db, defs) {
        groups.entry(member.wanted_name(db)).or_default().push(member);
    }
    groups
}

#[salsa::tracked]
fn unit_members(db: &dyn Db, file: File) -> ByName {
    by_name(db, &hir::module(db, file).defs)
}

#[salsa::tracked]
fn inner_members(db: &dyn Db, outer: Def) -> ByName {
    by_name(db, outer.children(db))
}

/// The members beside this one that want its name, itself included, in order of declaration.
pub(crate) fn namesakes(db: &dyn Db, member: Member) -> &[Member] {
    let groups = match member.def.container(db) {
        Container::Interface(file) | Container::Implementation(file) => unit_members(db, file),
        Container::Type(outer) | Container::Routine(outer) => inner_members(db, outer),
    };
    groups.get(&member.wanted_name(db)).map_or(&[], Vec::as_slice)
}

/// The members of its type's ancestors that want its name, the nearest first.
pub(crate) fn inherited_members(db: &dyn Db, member: Member) -> impl Iterator<Item = Member> {
    let name = member.wanted_name(db);
    let ancestors = member.def.owner(db).into_iter().flat_map(move |it| it.ancestry(db).skip(1));
    ancestors.filter_map(move |ancestor| inner_members(db, ancestor).get(&name)).flatten().copied()
}

/// Its selector before collisions are settled. An override's is that of the method it replaces.
pub(crate) fn wanted_selector(db: &dyn Db, mut member: Member) -> Selector {
    if member.role == Role::Routine && !member.is_constructor(db) {
        member.def = first_declaration(db, member.def);
    }
    member.java_header(db).java_selector(db, &member.wanted_name(db))
}

/// The method by which Java knows a member. A constructor that lost `<init>` is a static factory.
pub fn java_method(db: &dyn Db, member: Member) -> Method {
    let (wanted, class) = (wanted_selector(db, member), host_class(db, member.def));
    let named = match member.role {
        Role::Routine if !member.is_constructor(db) => first_declaration(db, member.def),
        _ => member.def,
    };
    let new_name = collision::new_name(db, Member { def: named, ..member });
    let invocation = match (member.binding(db), member.def.owner(db).map(|it| it.kind(db))) {
        _ if member.is_constructor(db) && new_name.is_none() => Invocation::Constructor,
        _ if member.is_constructor(db) => Invocation::Static,
        (Binding::Instance, Some(DefKind::Struct(StructKind::Interface))) => Invocation::Interface,
        (Binding::Instance, _) => Invocation::Instance,
        _ => Invocation::Static,
    };
    let selector = new_name.map_or(wanted, |name| {
        let result = if member.is_constructor(db) { Type::class(class) } else { wanted.result(db) };
        Selector::new(db, name, wanted.params(db).clone(), result)
    });
    Method { method: MethodRef::new(db, class, selector), invocation }
}

/// Whether Java calls a bridge, and not the method that holds the routine's body.
#[salsa::tracked(returns(copy))]
pub fn is_bridged(db: &dyn Db, def: Def) -> bool {
    has_java_method(db, def) && java_method(db, Member::routine(def)) != method(db, def)
}

/// The name of the method that holds a routine's body, if Java's needs decide it: Java's own name
/// where Java can call the body as it is, and else one that no Java method has.
pub(crate) fn body_name(db: &dyn Db, def: Def, invocation: Invocation) -> Option<SmolStr> {
    let (file, member) = (def.file(db), Member::routine(def));
    let hidden = || Some(format_smolstr!("{}$body", identifier(def.spelling(db))));
    if answers_to_java(db, def) {
        return hidden();
    }
    if file.is_rtl(db) || !file.options(db).java_api || invocation == Invocation::Interface {
        return None;
    }
    Member::of_routine(db, def)?;
    if !is_exported(db, def) {
        let is_among_exports = match def.owner(db) {
            Some(owner) => has_own_face(db, owner),
            None => namesakes(db, member).iter().any(|other| is_exported(db, other.def)),
        };
        return if is_among_exports { hidden() } else { None };
    }
    let java = java_method(db, member);
    let is_callable = java.invocation == invocation
        && member.java_header(db).is_plain(db)
        && java_visibility(db, def) >= hir::Visibility::Public
        && !hir::routine(db, def).directives.contains(Directives::ABSTRACT);
    if is_callable { Some(java.method.selector(db).name(db).clone()) } else { hidden() }
}

/// The static method that holds the body of an accessor.
pub fn accessor_method(db: &dyn Db, accessor: Member) -> Method {
    let Header { params, result } = accessor.header(db);
    let owner = accessor.def.owner(db).filter(|_| accessor.binding(db) == Binding::Instance);
    let own = owner.map(|owner| (ParamMode::Value, hir::declared_type(db, owner)));
    let params =
        own.into_iter().chain(params).flat_map(|(mode, ty)| passing(db, mode, ty).types(db));
    let suffix = if accessor.role == Role::Setter { "write" } else { "read" };
    let name = format_smolstr!("{}${suffix}", accessor.def.spelling(db));
    let selector = Selector::new(db, name, params.collect::<Vec<_>>(), value_type(db, result));
    let method = MethodRef::new(db, host_class(db, accessor.def), selector);
    Method { method, invocation: Invocation::Static }
}

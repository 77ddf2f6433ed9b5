//! The JVM methods and fields that routines and variables become.
//!
//! A virtual method is an instance method. Any other is static and takes `Self` first, so that a
//! call on `nil` works. Only below a Java class is a constructor an `<init>`.

use pasjvm_db::Db;
use pasjvm_hir::{
    self as hir, Binding, Container, Def, Directives, RoutineKind, StructKind, TyKind,
};
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use crate::{
    FieldRef, Header, Member, MethodRef, Passing, Selector, Type, collision, frames,
    has_java_method, host_class, is_below_tobject, is_held_for_java, java, java_base, java_type,
    known, meta_class,
    names::{identifier, member_routines, namesakes, parameter_suffix, path},
    outermost_routine, passing, thread_holder,
    types::self_mode,
    value_type,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    pub method: MethodRef,
    pub invocation: Invocation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invocation {
    /// `Self` or the frame, if there is one, is the first parameter.
    Static,
    Instance,
    Interface,
    /// An `<init>`. Its last parameters may be markers, which are passed as null.
    Constructor,
}

/// The virtual method that this one overrides, directly or not, and that overrides no other.
pub fn first_declaration(db: &dyn Db, routine: Def) -> Def {
    hir::routine(db, routine).first_overridden.unwrap_or(routine)
}

/// Whether a method is a Java method or overrides one, and so has Java's name and descriptor.
pub fn answers_to_java(db: &dyn Db, routine: Def) -> bool {
    hir::routine(db, first_declaration(db, routine)).is_external
}

/// How a method is given `Self`.
pub fn self_passing(db: &dyn Db, def: Def) -> Option<Passing> {
    let routine = hir::routine(db, def);
    match routine.binding {
        Binding::None => None,
        Binding::Class if routine.is_external => None,
        Binding::Class => Some(Passing::Value(Type::class(known(db).class))),
        Binding::Instance => routine.self_ty.map(|ty| passing(db, self_mode(ty), ty)),
    }
}

fn invocation(db: &dyn Db, def: Def) -> Invocation {
    let routine = hir::routine(db, def);
    let Some(owner) = def.owner(db).filter(|_| routine.binding == Binding::Instance) else {
        return Invocation::Static;
    };
    match hir::structure(db, owner).kind {
        StructKind::Interface => Invocation::Interface,
        StructKind::Class
            if routine.kind == RoutineKind::Constructor && !is_below_tobject(db, owner) =>
        {
            Invocation::Constructor
        }
        _ if routine.is_virtual || routine.is_external => Invocation::Instance,
        _ => Invocation::Static,
    }
}

/// A routine's selector before collisions are settled.
#[salsa::tracked(returns(copy))]
fn plain_selector(db: &dyn Db, def: Def) -> Selector {
    let routine = hir::routine(db, def);
    let signature = hir::signature(db, def);
    let invocation = invocation(db, def);
    let mut name = routine.external_name.clone().unwrap_or_else(|| def.spelling(db).clone());
    let mut params = Vec::new();
    let mut result = value_type(db, signature.result);
    if invocation == Invocation::Static {
        params.extend(self_passing(db, def).into_iter().flat_map(|passing| passing.types(db)));
    }
    if routine.is_external {
        let java = Header::of(db, def).java_selector(db, &name);
        params.extend(java.params(db));
        result = java.result(db);
    } else {
        if let Container::Routine(_) = def.container(db) {
            let frame = frames(db, outermost_routine(db, def)).around(db, def);
            params.extend(frame.map(|frame| Type::class(frame.class)));
            name = path(db, def).into();
        } else if invocation == Invocation::Interface {
            // A class may implement equal methods of two interfaces in different ways.
            name = path(db, def).into();
        } else if let Some(for_java) = java::body_name(db, def, invocation) {
            name = for_java;
        } else if !matches!(routine.kind, RoutineKind::Procedure | RoutineKind::Function) {
            name = special_name(db, def).into();
        }
        for param in &signature.params {
            params.extend(passing(db, param.mode, param.ty).types(db));
        }
    }
    if invocation == Invocation::Constructor {
        name = SmolStr::new_static("<init>");
        // This keeps it apart from the constructor that converts Java's arguments.
        if has_java_method(db, def) && !Header::of(db, def).is_plain(db) {
            params.push(Type::class(known(db).marker).array());
        }
    } else if routine.kind == RoutineKind::Constructor
        && routine.binding == Binding::Instance
        && def.owner(db).is_some_and(|owner| hir::structure(db, owner).kind == StructKind::Object)
    {
        result = Type::BOOLEAN;
    }
    Selector::new(db, name, params, result)
}

fn special_name(db: &dyn Db, def: Def) -> String {
    let routine = hir::routine(db, def);
    let is_for_class = routine.directives.contains(Directives::CLASS);
    match routine.kind {
        RoutineKind::Main => "$main".into(),
        RoutineKind::Initialization => "$initialization".into(),
        RoutineKind::Finalization => "$finalization".into(),
        RoutineKind::Constructor if is_for_class => "$classConstructor".into(),
        RoutineKind::Destructor if is_for_class => "$classDestructor".into(),
        _ => identifier(def.spelling(db)),
    }
}

/// The method that holds a routine's body.
#[salsa::tracked(returns(copy))]
pub fn method(db: &dyn Db, def: Def) -> Method {
    let routine = hir::routine(db, def);
    let selector = match routine.overrides {
        // Java calls such an override through a bridge, unless it takes Java's values as they are.
        Some(_) if !routine.is_external && answers_to_java(db, def) => {
            match Header::of(db, def).is_plain(db) {
                true => method(db, first_declaration(db, def)).method.selector(db),
                false => plain_selector(db, def),
            }
        }
        // A class method's descriptor does not depend on its class either.
        Some(overridden) => method(db, overridden).method.selector(db),
        None if routine.is_external => plain_selector(db, def),
        None if java_base::is_in_java_base(db, def) => {
            java_base::selector(db, plain_selector(db, def))
        }
        None => match namesakes(db, def) {
            [first, _, ..] if let Some(&own) = overload_selectors(db, *first).get(&def) => own,
            _ => distinct_selector(db, def, &FxHashSet::default()),
        },
    };
    Method {
        method: MethodRef::new(db, host_class(db, def), selector),
        invocation: invocation(db, def),
    }
}

/// The method of the metaclass through which a virtual class method is called.
pub fn meta_method(db: &dyn Db, def: Def) -> Option<MethodRef> {
    let body = method(db, def).method.selector(db);
    let params = body.params(db).get(1..)?.to_vec();
    let selector = Selector::new(db, body.name(db).clone(), params, body.result(db));
    Some(MethodRef::new(db, meta_class(db, def.owner(db)?), selector))
}

/// The selectors of the routines that are spelled like this one. Where they collide, overrides keep
/// their names, then earlier routines.
#[salsa::tracked]
fn overload_selectors(db: &dyn Db, routine: Def) -> FxHashMap<Def, Selector> {
    let own = namesakes(db, routine).iter().filter(|&&def| !hir::routine(db, def).is_external);
    let (overrides, others): (Vec<Def>, Vec<Def>) =
        own.partition(|&&def| hir::routine(db, def).overrides.is_some());
    let mut taken: FxHashSet<_> =
        overrides.into_iter().map(|def| method(db, def).method.selector(db)).collect();
    let selectors = others.into_iter().map(|def| {
        let selector = distinct_selector(db, def, &taken);
        taken.insert(selector);
        (def, selector)
    });
    selectors.collect()
}

/// The methods of a type's ancestors that are spelled like one of its own.
fn inherited_namesakes(db: &dyn Db, def: Def) -> impl Iterator<Item = Def> {
    let ancestors = def.owner(db).into_iter().flat_map(move |owner| owner.ancestry(db).skip(1));
    ancestors
        .filter_map(move |ancestor| member_routines(db, ancestor).get(def.spelling(db)))
        .flatten()
        .copied()
}

fn distinct_selector(db: &dyn Db, def: Def, taken: &FxHashSet<Selector>) -> Selector {
    let plain = plain_selector(db, def);
    let (mut params, result) = (plain.params(db).clone(), plain.result(db));
    if invocation(db, def) == Invocation::Constructor {
        let earlier = def.owner(db).into_iter().flat_map(|owner| owner.children(db));
        let equals = earlier.take_while(|&&other| other != def).filter(|&&other| {
            other.kind(db) == hir::DefKind::Routine && plain_selector(db, other) == plain
        });
        params.extend(equals.map(|_| Type::class(known(db).marker)));
        return Selector::new(db, plain.name(db).clone(), params, result);
    }
    let selector_of = |other: Def| method(db, other).method.selector(db);
    let would_override = hir::routine(db, def).is_virtual
        && (collision::is_object_method(plain.name(db))
            || inherited_namesakes(db, def).any(|other| selector_of(other) == plain));
    // The body takes the name that the report gives, unless it has a name for Java's sake.
    let reported = collision::new_name(db, Member::routine(def));
    let collides =
        taken.contains(&plain) || reported.is_some() && plain.name(db) == def.spelling(db);
    if !would_override && !collides {
        return plain;
    }
    let mut name = renamed(db, def, plain.name(db), would_override);
    loop {
        let selector = Selector::new(db, SmolStr::new(&name), params.clone(), result);
        let mut inherited = inherited_namesakes(db, def);
        if !taken.contains(&selector) && !inherited.any(|other| selector_of(other) == selector) {
            return selector;
        }
        name.push('$');
    }
}

/// `Name$$Type$Type`, with the declaring class first if it yields to an inherited method.
pub(crate) fn renamed(db: &dyn Db, def: Def, name: &str, yields_to_inherited: bool) -> String {
    let suffix = parameter_suffix(db, def);
    match def.owner(db).filter(|_| yields_to_inherited) {
        Some(owner) => format!("{name}$${}{}", identifier(owner.spelling(db)), &suffix[1..]),
        None => format!("{name}{suffix}"),
    }
}

/// The field of a static variable, or of an instance field that is not overlaid.
#[salsa::tracked(returns(copy))]
pub fn field(db: &dyn Db, def: Def) -> FieldRef {
    let variable = hir::variable(db, def);
    let name = variable.external_name.clone().unwrap_or_else(|| def.spelling(db).clone());
    let ty = match variable.storage {
        hir::Storage::Thread => Type::class(
            thread_holder(db, def)
                .unwrap_or_else(|| crate::ClassRef::external(db, "java/lang/ThreadLocal")),
        ),
        _ if is_held_for_java(db, def) => java_type(db, variable.ty),
        _ if is_buffered(db, def) => Type::class(known(db).object),
        _ => value_type(db, variable.ty),
    };
    FieldRef::new(db, host_class(db, def), name, ty)
}

/// Whether a routine is passed `Self` or a frame before its parameters.
pub fn takes_context(db: &dyn Db, def: Def) -> bool {
    match def.container(db) {
        Container::Routine(_) => frames(db, outermost_routine(db, def)).around(db, def).is_some(),
        _ => self_passing(db, def).is_some(),
    }
}

/// Whether a static variable or a class's field is a `UnicodeString` that holds either a `String`
/// or a `StringBuilder` of its own, so that it can be changed in place.
pub fn is_buffered(db: &dyn Db, def: Def) -> bool {
    let variable = hir::variable(db, def);
    let owner = def.owner(db).map(|owner| hir::structure(db, owner));
    variable.ty.kind == TyKind::UnicodeString
        && owner
            .is_none_or(|owner| owner.kind == StructKind::Class && owner.external_name.is_none())
        && matches!(variable.storage, hir::Storage::Static | hir::Storage::Field)
        && !variable.is_final
        && !crate::is_exported(db, def)
}

/// The second field of a class's `PChar` or `PByte` field, which counts the bytes that it has been
/// stepped by. Scanners step such a field for each character.
#[salsa::tracked(returns(copy))]
pub fn offset_field(db: &dyn Db, def: Def) -> Option<FieldRef> {
    let (variable, owner) = (hir::variable(db, def), hir::structure(db, def.owner(db)?));
    let is_split = variable.ty.pointee(db)?.storage(db)?.bytes() == 1
        && variable.storage == hir::Storage::Field
        && owner.kind == StructKind::Class
        && owner.external_name.is_none()
        && !crate::is_exported(db, def);
    let name = smol_str::format_smolstr!("{}$offset", def.spelling(db));
    is_split.then(|| FieldRef::new(db, host_class(db, def), name, Type::INT))
}

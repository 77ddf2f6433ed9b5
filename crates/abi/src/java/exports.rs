//! Which declarations Java sees.

use pasjvm_db::Db;
use pasjvm_hir::{
    self as hir, Accessor, Binding, Container, Def, DefKind, Implementer, RoutineKind, Storage,
    StructKind, TyKind, Visibility,
};

use super::{Member, Role, is_shared, members::accessor_name};
use crate::{answers_to_java, first_declaration, is_counted, set_bits};

/// Whether it is public or protected in the interface section of a unit that Java may call.
pub fn is_exported(db: &dyn Db, def: Def) -> bool {
    let file = def.file(db);
    !file.is_rtl(db) && file.options(db).java_api && is_in_interface(db, def)
}

#[salsa::tracked(returns(copy))]
fn is_in_interface(db: &dyn Db, def: Def) -> bool {
    let is_own = || match def.kind(db) {
        DefKind::Struct(
            StructKind::ClassHelper | StructKind::RecordHelper | StructKind::TypeHelper,
        ) => false,
        DefKind::Struct(_) => hir::structure(db, def).external_name.is_none(),
        DefKind::Routine => !hir::routine(db, def).is_external,
        _ => true,
    };
    let is_reachable = match def.container(db) {
        Container::Interface(_) => true,
        Container::Type(owner) => {
            def.visibility(db) > Visibility::Private && is_in_interface(db, owner)
        }
        Container::Implementation(_) | Container::Routine(_) => false,
    };
    is_reachable && def.type_args(db).is_empty() && is_own()
}

/// Whether a type, or one that it descends from, has members for Java.
pub(crate) fn has_own_face(db: &dyn Db, owner: Def) -> bool {
    owner.ancestry(db).any(|def| is_exported(db, def))
}

/// Whether Java can call a routine, perhaps only as an override of another.
pub fn has_java_method(db: &dyn Db, def: Def) -> bool {
    let routine = hir::routine(db, def);
    let is_dispatched =
        routine.binding == Binding::Instance && routine.kind != RoutineKind::Constructor;
    match routine.overrides {
        Some(_) if is_dispatched && answers_to_java(db, def) => true,
        Some(_) if is_dispatched && is_exported(db, first_declaration(db, def)) => true,
        _ => is_exported(db, def) && Member::of_routine(db, def).is_some(),
    }
}

/// The methods of interfaces that a method implements for its class or for an ancestor.
fn implemented(db: &dyn Db, method: Def) -> impl Iterator<Item = Def> {
    let first = first_declaration(db, method);
    let classes = method.owner(db).into_iter().flat_map(move |owner| owner.ancestry(db));
    let listing = classes.filter(move |&class| !hir::structure(db, class).interfaces.is_empty());
    listing.flat_map(move |class| hir::interface_map(db, class)).filter_map(
        move |&(wanted, implementer)| match implementer {
            Implementer::Method(method) if first_declaration(db, method) == first => Some(wanted),
            _ => None,
        },
    )
}

/// Whether a method overrides or implements a Java method, and so must keep its name.
pub(crate) fn implements_java(db: &dyn Db, method: Def) -> bool {
    answers_to_java(db, method)
        || implemented(db, method).any(|wanted| {
            hir::routine(db, wanted).is_external && wanted.name(db) == method.name(db)
        })
}

/// The method of a property that has the name of the accessor, and so serves as that.
pub fn serving_method(db: &dyn Db, Member { def, role }: Member) -> Option<Def> {
    let name = accessor_name(db, def, role)?;
    let property = hir::property(db, def);
    match if role == Role::Setter { &property.write } else { &property.read } {
        Some(Accessor::Method(method)) if method.spelling(db).eq_ignore_ascii_case(&name) => {
            Some(*method).filter(|_| property.index.is_none())
        }
        _ => None,
    }
}

/// A method is as visible as the one it overrides or implements, and as a property that it serves.
pub fn java_visibility(db: &dyn Db, def: Def) -> Visibility {
    let own = def.visibility(db);
    let Some(owner) = def.owner(db) else { return Visibility::Public };
    if own >= Visibility::Public || def.kind(db) != DefKind::Routine {
        return own;
    }
    let first = first_declaration(db, def);
    let members = owner.ancestry(db).flat_map(|class| class.children(db)).copied();
    let served = members.filter(|it| it.kind(db) == DefKind::Property).filter(|&def| {
        let methods =
            [Role::Getter, Role::Setter].map(|it| serving_method(db, Member { def, role: it }));
        methods.into_iter().flatten().any(|method| first_declaration(db, method) == first)
    });
    let overridden = hir::routine(db, def).overrides.map(|it| java_visibility(db, it));
    let others = served.chain(implemented(db, def)).map(|it| it.visibility(db)).chain(overridden);
    others.fold(own, Visibility::max)
}

/// Whether a field or variable holds its value in Java's form, which each use then converts.
///
/// Pascal changes large sets and the elements of arrays in place, so those keep Pascal's form.
pub fn is_held_for_java(db: &dyn Db, def: Def) -> bool {
    let hir::Variable { ty, storage, .. } = *hir::variable(db, def);
    if is_shared(db, ty) && !matches!(ty.kind, TyKind::AnsiString(_)) {
        return false;
    }
    let is_convertible = || match ty.kind {
        TyKind::Set(set) => set_bits(db, set).is_some(),
        TyKind::DynArray(element) => is_shared(db, element.ty(db)) && !is_counted(db, ty),
        TyKind::Array(_) => false,
        _ => true,
    };
    def.owner(db).is_some_and(|owner| hir::structure(db, owner).external_name.is_some())
        || storage != Storage::Thread && is_exported(db, def) && is_convertible()
}

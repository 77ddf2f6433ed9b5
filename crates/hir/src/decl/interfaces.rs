//! Which methods of a class answer for its interfaces.

use pasjvm_db::Db;

use crate::{
    Binding, Def, DefKind, Name, TyKind,
    check::Checker,
    codes,
    problem::Checked,
    property,
    resolve::{Resolver, callable_members, inherited_members},
    routine,
    scope::Scope,
    signature, structure,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Implementer {
    Method(Def),
    /// A property marked `implements`: see [`crate::accessor_body`].
    Delegate(Def),
}

/// For each method of each interface that a class lists, and of their ancestors: what implements it.
pub fn interface_map(db: &dyn Db, class: Def) -> &[(Def, Implementer)] {
    &checked_interface_map(db, class).value
}

#[salsa::tracked]
pub(crate) fn checked_interface_map(db: &dyn Db, class: Def) -> Checked<Vec<(Def, Implementer)>> {
    Checker::run(db, class, Resolver::within(db, Scope::members(db, class)), |checker| {
        let mut map: Vec<(Def, Implementer)> = Vec::new();
        let own = structure(db, class);
        let Some(decl) = class
            .struct_decl(db)
            .filter(|_| own.kind == crate::StructKind::Class && own.external_name.is_none())
        else {
            return map;
        };
        let mut renames: Vec<(Def, Name, Name)> = Vec::new();
        for clause in &decl.resolutions {
            let ty = checker.resolve_type(&clause.interface);
            match ty.kind {
                TyKind::Interface(it)
                    if own.interfaces.contains(&it)
                        && inherited_members(db, it, clause.method.name).next().is_some() =>
                {
                    renames.push((it, clause.method.name, clause.target.name));
                }
                TyKind::Error => {}
                _ => {
                    let message = format!(
                        "`{}.{}` is not a method of an interface that this class lists",
                        ty.display(db),
                        clause.method
                    );
                    checker.report(codes::UNIMPLEMENTED_INTERFACE, clause.method.loc, message);
                }
            }
        }
        for &reference in own.callables.iter().filter(|&&it| invoke_method(db, class, it).is_none())
        {
            let message = format!(
                "`{}` has no method `Invoke` for `{}`",
                class.display(db),
                reference.display(db)
            );
            checker.report(codes::UNIMPLEMENTED_INTERFACE, class.decl(db).name.loc, message);
        }
        for &interface in &own.interfaces {
            let mut properties = class
                .ancestry(db)
                .flat_map(|it| it.children(db))
                .filter(|it| it.kind(db) == DefKind::Property);
            let delegate = properties.find(|&&it| property(db, it).implements.contains(&interface));
            if let Some(&first) = delegate.filter(|it| it.owner(db) == Some(class)) {
                let rival = properties.find(|&&it| {
                    it.owner(db) == Some(class) && property(db, it).implements.contains(&interface)
                });
                let clause = decl
                    .resolutions
                    .iter()
                    .find(|it| renames.contains(&(interface, it.method.name, it.target.name)));
                if let Some(loc) = rival
                    .map(|it| it.decl(db).name.loc)
                    .or(clause.map(|it| it.method.loc.max(first.decl(db).name.loc)))
                {
                    checker.report(
                        codes::INVALID_PROPERTY,
                        loc,
                        format!(
                            "`{}` is delegated to a property, so nothing else can implement it",
                            interface.display(db)
                        ),
                    );
                }
            }
            for method in methods(db, interface) {
                // A clause is about the nearest method of its name, which hides the others.
                let is_nearest = || {
                    inherited_members(db, interface, method.name(db))
                        .next()
                        .and_then(|it| it.owner(db))
                        == method.owner(db)
                };
                let renamed = renames
                    .iter()
                    .find(|it| it.0 == interface && it.1 == method.name(db) && is_nearest());
                let name = renamed.map_or(method.name(db), |it| it.2);
                let implementer = match delegate {
                    Some(&property) if renamed.is_none() => Some(Implementer::Delegate(property)),
                    _ => implementing_method(db, class, name, method).map(Implementer::Method),
                };
                match implementer {
                    Some(_) if map.iter().any(|it| it.0 == method) => {}
                    Some(implementer) => map.push((method, implementer)),
                    None if own.is_incomplete || may_be_left_out(db, class, method) => {}
                    None => {
                        let message = format!(
                            "`{}` has no method for `{}`",
                            class.display(db),
                            method.display_header(db)
                        );
                        checker.report(
                            codes::UNIMPLEMENTED_INTERFACE,
                            class.decl(db).name.loc,
                            message,
                        );
                    }
                }
            }
        }
        map
    })
}

/// The method by which a class serves as a function reference that it, or an interface of it, lists.
pub(crate) fn invoke_method(db: &dyn Db, class: Def, reference: Def) -> Option<Def> {
    let interfaces = class
        .ancestry(db)
        .flat_map(|it| &structure(db, it).interfaces)
        .flat_map(|it| it.ancestry(db));
    class
        .ancestry(db)
        .chain(interfaces)
        .find(|&it| structure(db, it).callables.contains(&reference))?;
    implementing_method(db, class, Name::new(db, "Invoke"), reference)
}

pub(crate) fn methods(db: &dyn Db, interface: Def) -> Vec<Def> {
    let structure = structure(db, interface);
    let inherited =
        structure.parent.iter().chain(&structure.interfaces).flat_map(|&it| methods(db, it));
    let is_method = |def: &Def| {
        def.kind(db) == DefKind::Routine && routine(db, *def).binding == Binding::Instance
    };
    inherited.chain(interface.children(db).iter().copied().filter(is_method)).collect()
}

fn implementing_method(db: &dyn Db, class: Def, name: Name, wanted: Def) -> Option<Def> {
    let wanted = signature(db, wanted);
    let candidates = || {
        let is_method = |def: &Def| {
            routine(db, *def).binding == Binding::Instance
                && def.owner(db).and_then(|it| it.struct_kind(db)) == Some(crate::StructKind::Class)
        };
        callable_members(db, class, name, class.file(db)).filter(is_method)
    };
    let exact =
        candidates().find(|&it| signature(db, it).agrees(wanted, |a, b| a.is_identical(db, b)));
    exact.or_else(|| {
        candidates().find(|&it| {
            let own = signature(db, it);
            own.params_agree(wanted, |a, b| a.is_same_to_java(db, b))
                && own.result.narrows(db, wanted.result)
        })
    })
}

/// On the JVM a class need not count references, nor repeat what a Java class or interface has.
pub(crate) fn may_be_left_out(db: &dyn Db, class: Def, method: Def) -> bool {
    let routine = routine(db, method);
    routine.is_external
        && (structure(db, class).is_abstract
            || routine.directives.contains(crate::Directives::VIRTUAL))
        || method.owner(db) == crate::system_def(db, "IUnknown")
}

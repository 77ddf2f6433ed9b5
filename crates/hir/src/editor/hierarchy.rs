//! Questions about whole units: what they declare, and what that descends from.

use pasjvm_db::{Db, File, java_classes};

use crate::{
    Def, DefKind, Implementer, Name,
    decl::{
        interfaces::{may_be_left_out, methods},
        properties::redeclared,
    },
    interface_map,
    java::Package,
    routine,
    scope::Scope,
    source::Part,
    structure,
};

/// The JDK's own packages, which programs are not meant to use.
const INTERNAL_PACKAGES: &[&str] = &["sun/", "com/sun/", "jdk/internal/"];

/// The structured types that a unit declares outside its routines. A generic is its template.
#[salsa::tracked(returns(deref))]
pub fn structured_types(db: &dyn Db, unit: File) -> Vec<Def> {
    let mut scopes =
        [Part::Implementation, Part::Interface].map(|it| Scope::part(db, unit, it)).to_vec();
    let mut types = Vec::new();
    while let Some(scope) = scopes.pop() {
        for (def, _) in scope.defs(db).filter(|(def, _)| def.struct_decl(db).is_some()) {
            types.push(def.template(db));
            scopes.push(Scope::members(db, def.template(db)));
        }
    }
    types
}

/// Each member that answers for another in `owner`, and that other: what it overrides,
/// redeclares or implements. Of overrides and properties, only those called `name`.
pub fn member_links(db: &dyn Db, owner: Def, name: Name) -> Vec<(Def, Def)> {
    let scope = Scope::members(db, owner);
    let members = scope.listing(db).defs_named(db, name);
    let inherited = members.filter_map(|member| match member.kind(db) {
        DefKind::Routine => Some((member, routine(db, member).overrides?)),
        _ => Some((member, redeclared(db, member)?)),
    });
    let implemented = interface_map(db, owner).iter().filter_map(|&(method, by)| match by {
        Implementer::Method(by) => Some((by, method)),
        Implementer::Delegate(_) => None,
    });
    inherited.chain(implemented).map(|(a, b)| (a.template(db), b.template(db))).collect()
}

/// The methods of its interfaces for which a class has none.
pub fn unimplemented_methods(db: &dyn Db, class: Def) -> Vec<Def> {
    let mut missing = Vec::new();
    for method in structure(db, class).interfaces.iter().flat_map(|&it| methods(db, it)) {
        let is_mapped = interface_map(db, class).iter().any(|it| it.0 == method);
        if !is_mapped && !may_be_left_out(db, class, method) && !missing.contains(&method) {
            missing.push(method);
        }
    }
    missing
}

/// Whether the interface of a unit declares a name.
pub fn declares(db: &dyn Db, unit: File, name: &str) -> bool {
    Scope::part(db, unit, Part::Interface).listing(db).named(Name::new(db, name)).next().is_some()
}

/// What a `uses` clause could name to get a Java class of this name.
pub fn java_packages_with(db: &dyn Db, class: &str) -> Vec<String> {
    let mut packages = java_classes(db).class_path.packages().unwrap_or_default();
    packages.retain(|package| !INTERNAL_PACKAGES.iter().any(|it| package.starts_with(it)));
    packages.sort();
    let folded = class.to_ascii_lowercase();
    let has_class = |unit: &String| {
        let package = Package::find(db, Name::new(db, unit)).ok().flatten();
        package
            .is_some_and(|it| it.class_names(db, &folded).iter().any(|it| it.len() == class.len()))
    };
    let units = packages.iter().map(|package| package.replace('/', "."));
    ["jdk15".to_owned()].into_iter().chain(units).filter(has_class).collect()
}

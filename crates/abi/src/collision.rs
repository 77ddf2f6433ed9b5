//! Routines that Pascal tells apart, but that Java would know by one name and descriptor.

use pasjvm_db::{Db, Diagnostic, File, Severity};
use pasjvm_hir::{
    self as hir, Binding, Container, Def, DefKind, Directives, Problem, RoutineKind, Visibility,
};
use smol_str::SmolStr;

use crate::{
    java,
    members::{inherited_namesakes, renamed, rivals},
};

pasjvm_db::declare_codes! {
    /// Two routines would have the same JVM name and descriptor, so one is renamed.
    SIGNATURE_COLLISION: Warning = "signature-collision",
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collision {
    pub renamed: Def,
    /// The routine that keeps the name.
    pub kept: Def,
    pub name: SmolStr,
    pub descriptor: String,
    pub new_name: String,
    pub is_java_visible: bool,
}

pub(crate) fn collide_in_java(db: &dyn Db, one: Def, other: Def) -> bool {
    java::name(db, one) == java::name(db, other)
        && java::descriptor(db, one) == java::descriptor(db, other)
}

/// The collisions among the routines of a unit and of its types, in order of declaration.
#[salsa::tracked]
pub fn collisions(db: &dyn Db, file: File) -> Vec<Collision> {
    let mut found = Vec::new();
    collect(db, &hir::module(db, file).defs, &mut found);
    found
}

fn collect(db: &dyn Db, defs: &[Def], found: &mut Vec<Collision>) {
    let mut constructors = Vec::new();
    for &def in defs {
        match def.kind(db) {
            DefKind::Struct(_) => collect(db, def.children(db), found),
            DefKind::Routine if !hir::routine(db, def).is_external => {
                found.extend(collision_of(db, def, &constructors));
                if java::name(db, def) == "<init>" {
                    constructors.push(def);
                }
            }
            _ => {}
        }
    }
}

fn collision_of(db: &dyn Db, def: Def, earlier_constructors: &[Def]) -> Option<Collision> {
    let routine = hir::routine(db, def);
    let is_class_hook = routine.directives.contains(Directives::CLASS)
        && matches!(routine.kind, RoutineKind::Constructor | RoutineKind::Destructor);
    if routine.overrides.is_some() || is_class_hook {
        return None;
    }
    let collides = |&other: &Def| collide_in_java(db, def, other);
    let name = java::name(db, def);
    let beside = match name {
        "<init>" => earlier_constructors.iter().copied().find(collides),
        _ => rivals(db, def).find(collides),
    };
    let is_inheritable = |method: &Def| {
        hir::routine(db, *method).binding == Binding::Instance
            && method.visibility(db) != Visibility::StrictPrivate
    };
    let kept = beside.or_else(|| {
        let may_override = name != "<init>" && routine.binding == Binding::Instance;
        may_override.then(|| inherited_namesakes(db, def).filter(is_inheritable).find(collides))?
    })?;
    Some(Collision {
        renamed: def,
        kept,
        name: name.into(),
        descriptor: java::descriptor(db, def).clone(),
        new_name: renamed(db, def, def.spelling(db), beside.is_none()),
        is_java_visible: is_java_visible(db, def),
    })
}

pub(crate) fn is_java_visible(db: &dyn Db, def: Def) -> bool {
    match def.container(db) {
        Container::Interface(file) => file.options(db).java_api,
        Container::Type(owner) => {
            !matches!(def.visibility(db), Visibility::StrictPrivate | Visibility::Private)
                && is_java_visible(db, owner)
        }
        Container::Implementation(_) | Container::Routine(_) => false,
    }
}

/// The reports of a file's collisions. The run-time library's go unreported.
pub fn diagnostics(db: &dyn Db, file: File) -> Vec<Diagnostic> {
    if file.is_rtl(db) {
        return Vec::new();
    }
    let report = |collision: &Collision| {
        let Collision { renamed, kept, name, descriptor, new_name, is_java_visible } = collision;
        let site = renamed.implementation_site(db).unwrap_or_else(|| renamed.site(db));
        let message = format!(
            "`{}` and `{}` would both be `{name}{descriptor}` on the JVM, so this one becomes \
             `{new_name}`",
            title(db, *renamed),
            title(db, *kept),
        );
        let mut problem = Problem::new(SIGNATURE_COLLISION, site, message);
        problem.related.push((kept.site(db), "this one keeps the name".into()));
        problem.diagnostic(db).with_severity(match is_java_visible {
            _ if file.options(db).strict_java => Severity::Error,
            true => Severity::Warning,
            false => Severity::Note,
        })
    };
    collisions(db, file).iter().map(report).collect()
}

/// Such as `TList.Add(LongInt)`.
fn title(db: &dyn Db, routine: Def) -> String {
    let owner = routine.owner(db).map(|owner| format!("{}.", owner.spelling(db)));
    let params = hir::signature(db, routine).params.iter().map(|param| param.ty.display(db));
    let params = params.collect::<Vec<_>>().join(", ");
    format!("{}{}({params})", owner.unwrap_or_default(), routine.spelling(db))
}

//! Telling the user of collisions.

use pasjvm_db::{Db, Diagnostic, File, Severity};
use pasjvm_hir::{self as hir, Def, DefKind, ParamMode, Problem, Site, Ty};

use super::{Collision, all_members, collisions};
use crate::{
    BaseType, Header, Member, Role, Type, class_of, classes::lost_name, is_exported,
    java::namesakes, java_method, java_parameter_type,
};

pasjvm_db::declare_codes! {
    /// Two members would have the same JVM name and descriptor, so one is renamed.
    SIGNATURE_COLLISION: Warning = "signature-collision",
    /// Two types would have the same class name, so one is renamed.
    CLASS_COLLISION: Warning = "class-collision",
    /// Java sees two overloads that differ only in their result, and can call neither.
    AMBIGUOUS_IN_JAVA: Warning = "ambiguous-in-java",
}

/// The reports of a file's collisions. The run-time library's go unreported.
#[salsa::tracked(returns(deref))]
pub fn diagnostics(db: &dyn Db, file: File) -> Vec<Diagnostic> {
    if file.is_rtl(db) {
        return Vec::new();
    }
    let severity = |renamed: Def, is_fixed: bool| match is_exported(db, renamed) {
        _ if is_fixed || file.options(db).strict_java => Severity::Error,
        true => Severity::Warning,
        false => Severity::Note,
    };
    let members = collisions(db, file).iter().map(|collision| {
        let severity = severity(collision.renamed, collision.is_fixed);
        member_collision(db, collision).diagnostic(db).with_severity(severity)
    });
    let defs = &hir::module(db, file).defs;
    let classes = defs.iter().filter_map(|&def| {
        Some(class_collision(db, def)?.diagnostic(db).with_severity(severity(def, false)))
    });
    let exported = all_members(db, defs).into_iter().filter(|it| is_exported(db, it.def));
    let ambiguous = exported.filter_map(|member| Some(ambiguity(db, member)?.diagnostic(db)));
    members.chain(classes).chain(ambiguous).collect()
}

/// The header of a routine's body, where FPC's JVM port reports it; else the declaration.
fn site(db: &dyn Db, def: Def) -> Site {
    let body = (def.kind(db) == DefKind::Routine).then(|| def.implementation_site(db)).flatten();
    body.unwrap_or_else(|| def.site(db))
}

fn member_collision(db: &dyn Db, collision: &Collision) -> Problem {
    let Collision { renamed, kept, name, descriptor, new_name, is_fixed } = collision;
    let outcome = match is_fixed {
        true => "and Java calls this one by that name".to_owned(),
        false => format!("so this one becomes `{new_name}`"),
    };
    let other = match kept.kind(db) {
        DefKind::Struct(_) => "a method of `java.lang.Object`".to_owned(),
        _ => title(db, *kept),
    };
    let message = format!(
        "{} and {other} would both be `{name}{descriptor}` on the JVM, {outcome}",
        title(db, *renamed),
    );
    let mut problem = Problem::new(SIGNATURE_COLLISION, site(db, *renamed), message);
    if !matches!(kept.kind(db), DefKind::Struct(_)) {
        problem.related.push((kept.site(db), "this one keeps the name".into()));
    }
    problem.hint = Some(reason(db, collision));
    problem
}

fn reason(db: &dyn Db, Collision { renamed, kept, name, .. }: &Collision) -> String {
    let is_inherited = renamed.container(db) != kept.container(db) && renamed.owner(db).is_some();
    let advice = match is_inherited {
        true => "a Java method overrides an inherited one of its name and descriptor",
        false if name == "<init>" => "Java's constructors have no names",
        false => "of equal overloads the first keeps the name, so reordering them moves it",
    };
    let are_routines = [renamed, kept].iter().all(|def| def.kind(db) == DefKind::Routine);
    let params = |def: &Def| Header::of(db, *def).params.into_iter();
    let differing = are_routines.then(|| params(renamed).zip(params(kept)).find(|(a, b)| a != b));
    match differing.flatten() {
        Some((own, other)) => {
            let java = java_spelling(db, java_parameter_type(db, own.0, own.1));
            let [own, other] = [own, other].map(|param| parameter(db, param));
            format!("`{own}` and `{other}` are both `{java}` in Java; {advice}")
        }
        None => advice.to_owned(),
    }
}

fn class_collision(db: &dyn Db, def: Def) -> Option<Problem> {
    let name = lost_name(db, def)?.replace('/', ".");
    let new_name = class_of(db, def).name(db).replace('/', ".");
    let message = format!("the class name `{name}` is taken, so this type becomes `{new_name}`");
    let mut problem = Problem::new(CLASS_COLLISION, def.site(db), message);
    problem.hint =
        Some("a unit and its types share one package; `{$namespace}` picks another".into());
    Some(problem)
}

/// The report of an earlier overload that Java tells from this one only by its result.
fn ambiguity(db: &dyn Db, member: Member) -> Option<Problem> {
    let selector = |member| java_method(db, member).method.selector(db);
    let earlier = namesakes(db, member).iter().copied().take_while(|&other| other != member);
    let other =
        earlier.filter(|it| it.role == Role::Routine && is_exported(db, it.def)).find(|&it| {
            let (own, other) = (selector(member), selector(it));
            own.name(db) == other.name(db) && own.params(db) == other.params(db) && own != other
        })?;
    let message = format!(
        "Java tells {} from {} only by its result, so `javac` can call neither",
        title(db, member.def),
        title(db, other.def),
    );
    let mut problem = Problem::new(AMBIGUOUS_IN_JAVA, site(db, member.def), message);
    problem.related.push((other.def.site(db), "the other overload".into()));
    Some(problem)
}

/// Such as "`TList.Add(LongInt)`".
fn title(db: &dyn Db, def: Def) -> String {
    let owner = def.owner(db).map(|owner| format!("{}.", owner.spelling(db))).unwrap_or_default();
    if def.kind(db) == DefKind::Property {
        return format!("an accessor of `{owner}{}`", def.spelling(db));
    }
    let params: Vec<_> =
        Header::of(db, def).params.into_iter().map(|it| parameter(db, it)).collect();
    format!("`{owner}{}({})`", def.spelling(db), params.join(", "))
}

fn parameter(db: &dyn Db, (mode, ty): (ParamMode, Ty)) -> String {
    let mode = match mode {
        ParamMode::Value | ParamMode::Const => "",
        ParamMode::Var => "var ",
        ParamMode::Out => "out ",
        ParamMode::ConstRef => "constref ",
    };
    format!("{mode}{}", ty.display(db))
}

fn java_spelling(db: &dyn Db, ty: Type) -> String {
    let base = match ty.base {
        BaseType::Class(class) => class.name(db).replace('/', "."),
        primitive => format!("{primitive:?}").to_lowercase(),
    };
    base + &"[]".repeat(ty.dimensions.into())
}

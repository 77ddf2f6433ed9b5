//! Members that Pascal tells apart, but that Java would know by one name and descriptor.

mod report;

use pasjvm_db::{Db, File};
use pasjvm_hir::{self as hir, Binding, Def, DefKind, StructKind, Visibility};
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::{SmolStr, format_smolstr};

pub use self::report::{ALL, diagnostics};
use crate::{
    Member, Role, Selector, is_exported,
    java::{implements_java, inherited_members, members_of, namesakes, wanted_selector},
    members::renamed,
    names::identifier,
};

/// The methods of `Object` that a class inherits, whether or not Pascal declares them.
const OBJECT_METHODS: [(&str, &str); 11] = [
    ("clone", "()Ljava/lang/Object;"),
    ("equals", "(Ljava/lang/Object;)Z"),
    ("finalize", "()V"),
    ("getClass", "()Ljava/lang/Class;"),
    ("hashCode", "()I"),
    ("notify", "()V"),
    ("notifyAll", "()V"),
    ("toString", "()Ljava/lang/String;"),
    ("wait", "()V"),
    ("wait", "(J)V"),
    ("wait", "(JI)V"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collision {
    /// A routine, or a property for its accessor.
    pub renamed: Def,
    /// What keeps the name. For a method of `Object`, that class.
    pub kept: Def,
    pub name: SmolStr,
    pub descriptor: String,
    pub new_name: SmolStr,
    /// Java calls the renamed member by its old name, so it cannot have the new one.
    pub is_fixed: bool,
}

pub(crate) fn is_object_method(name: &str) -> bool {
    OBJECT_METHODS.iter().any(|method| method.0 == name)
}

/// The collisions among all that a unit declares or specialises, in order of declaration.
#[salsa::tracked]
pub fn collisions(db: &dyn Db, file: File) -> Vec<Collision> {
    let members = all_members(db, &hir::module(db, file).defs).into_iter();
    members.filter_map(|member| collision(db, member.def, member.role).clone()).collect()
}

/// The members among some declarations and within them.
fn all_members(db: &dyn Db, defs: &[Def]) -> Vec<Member> {
    let mut members = members_of(db, defs);
    for &def in defs {
        let outer = match def.kind(db) {
            DefKind::Struct(_) | DefKind::Routine => Some(def),
            DefKind::Alias => hir::declared_type(db, def).structure().filter(|named| {
                // Only at the top level, since a specialisation may have an alias of itself.
                def.owner(db).is_none() && !def.is_specialised(db) && named.is_specialised(db)
            }),
            _ => None,
        };
        if let Some(outer) = outer.filter(|outer| !outer.file(db).is_rtl(db)) {
            members.extend(all_members(db, outer.children(db)));
        }
    }
    members
}

/// The name that a member has in place of the one it wants.
pub(crate) fn new_name(db: &dyn Db, member: Member) -> Option<SmolStr> {
    if member.def.file(db).is_rtl(db) {
        return None;
    }
    Some(collision(db, member.def, member.role).as_ref()?.new_name.clone())
}

fn routine_of(db: &dyn Db, member: Member) -> Option<&hir::Routine> {
    (member.role == Role::Routine).then(|| hir::routine(db, member.def))
}

fn is_external(db: &dyn Db, member: Member) -> bool {
    routine_of(db, member).is_some_and(|routine| routine.is_external)
}

/// Of members that want one selector, the first with the least rank keeps it.
fn rank(db: &dyn Db, member: Member) -> u8 {
    match routine_of(db, member) {
        Some(routine) if routine.overrides.is_some() && !member.is_constructor(db) => 0,
        Some(_) if implements_java(db, member.def) => 1,
        Some(_) if is_exported(db, member.def) => 2,
        Some(_) => 3,
        None => 4,
    }
}

#[salsa::tracked]
fn collision(db: &dyn Db, def: Def, role: Role) -> Option<Collision> {
    let member = Member { def, role };
    match namesakes(db, member) {
        all @ [first, _, ..] if all.contains(&member) => {
            among_namesakes(db, first.def, first.role).get(&member).cloned()
        }
        _ if is_external(db, member) => None,
        _ => settle(db, member, None),
    }
}

/// The collisions of all the members that want the name of this one.
#[salsa::tracked]
fn among_namesakes(db: &dyn Db, def: Def, role: Role) -> FxHashMap<Member, Collision> {
    let namesakes = namesakes(db, Member { def, role }).iter().copied();
    let own = namesakes.filter(|&member| !is_external(db, member));
    let wishes: Vec<_> = own.map(|member| (member, wanted_selector(db, member))).collect();
    let mut claimants = FxHashMap::<Selector, Vec<Member>>::default();
    wishes.iter().for_each(|&(member, wanted)| claimants.entry(wanted).or_default().push(member));
    claimants.values_mut().for_each(|equals| equals.sort_by_cached_key(|&it| rank(db, it)));

    let mut taken = FxHashSet::default();
    let collisions = wishes.into_iter().filter_map(|(member, wanted)| {
        let mut collision = settle(db, member, rival(db, member, &claimants[&wanted]))?;
        // Overloads whose parameter types are spelled alike would get one name again.
        while !taken.insert((collision.new_name.clone(), collision.descriptor.clone())) {
            collision.new_name = format_smolstr!("{}$", collision.new_name);
        }
        Some((member, collision))
    });
    collisions.collect()
}

/// Renames a member that loses its selector to `rival`, or to an inherited method.
fn settle(db: &dyn Db, member: Member, rival: Option<Member>) -> Option<Collision> {
    let kept = rival.map(|rival| rival.def).or_else(|| inherited_rival(db, member))?;
    let (def, selector) = (member.def, wanted_selector(db, member));
    let stem = match member.is_constructor(db) {
        true => identifier(def.spelling(db)).into(),
        false => selector.name(db).clone(),
    };
    Some(Collision {
        renamed: def,
        kept,
        name: selector.name(db).clone(),
        descriptor: selector.descriptor(db),
        new_name: renamed(db, def, &stem, rival.is_none()).into(),
        is_fixed: member.role == Role::Routine && implements_java(db, def),
    })
}

/// The member that takes this one's selector, given all that want it in order of rank.
fn rival(db: &dyn Db, member: Member, claimants: &[Member]) -> Option<Member> {
    // A private method that has an accessor's name is the accessor.
    let is_served_by = |other: Member| {
        member.role != Role::Routine && crate::serving_method(db, member) == Some(other.def)
    };
    claimants.iter().copied().find(|&other| !is_served_by(other)).filter(|&first| first != member)
}

/// The inherited method that this one would override, although it does not in Pascal.
fn inherited_rival(db: &dyn Db, member: Member) -> Option<Def> {
    let is_in_interface = member.def.owner(db)?.kind(db) == DefKind::Struct(StructKind::Interface);
    if member.binding(db) != Binding::Instance
        || member.is_constructor(db)
        || routine_of(db, member).is_some_and(|routine| routine.overrides.is_some())
    {
        return None;
    }
    let is_replaceable = |other: Member| match (member.role, other.role) {
        (Role::Routine, Role::Routine) => is_in_interface && other.header(db) == member.header(db),
        (Role::Routine, _) => false,
        (_, Role::Routine) => crate::serving_method(db, member) == Some(other.def),
        _ => !other.is_final_accessor(db) || other.accessor(db) == member.accessor(db),
    };
    let declared = inherited_members(db, member).find(|&other| {
        other.binding(db) == Binding::Instance
            && other.def.visibility(db) != Visibility::StrictPrivate
            && wanted_selector(db, other) == wanted_selector(db, member)
            && !is_replaceable(other)
    });
    declared.map(|other| other.def).or_else(|| {
        let name = member.wanted_name(db);
        let is_of_object = is_object_method(&name)
            && OBJECT_METHODS.contains(&(&name, &wanted_selector(db, member).descriptor(db)));
        hir::system_def(db, "JLObject").filter(|_| is_of_object)
    })
}

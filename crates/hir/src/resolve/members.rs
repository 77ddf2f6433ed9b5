//! The members of structured types: inheritance and visibility.

use pasjvm_db::Db;

use super::{ALL, Overloads, Resolver, Symbol, Wanted, declared};
use crate::{
    Def, Name, StructKind, Ty, Visibility, declared_type, scope::Scope, structure, system_def,
};

impl Resolver<'_> {
    /// A member of a type, or of a helper that is in scope for it.
    pub(crate) fn lookup_member(&self, ty: Ty, wanted: Wanted) -> Option<Symbol> {
        self.lookup_member_from(ty, ALL, wanted, true)
    }

    /// What `inherited` finds in a method of `owner`.
    pub(crate) fn lookup_inherited(&self, owner: Def, wanted: Wanted) -> Option<Symbol> {
        let structure = structure(self.db, owner);
        match structure.helper_for {
            Some(extended) => {
                // The parent helper stands between the extended type and that type's ancestors.
                let is_own = extended
                    .structure()
                    .is_some_and(|it| self.visible_in(it, it, ALL, wanted).is_some());
                let parent = structure.parent.filter(|_| !is_own);
                let helped = parent.and_then(|it| self.lookup_chain(it, owner, ALL, wanted));
                helped.or_else(|| self.lookup_member_from(extended, ALL, wanted, false))
            }
            None => {
                let parent = declared_type(self.db, structure.parent?);
                self.lookup_member_from(parent, ALL, wanted, true)
            }
        }
    }

    /// A member that code inside `owner` names without a qualifier.
    pub(super) fn lookup_enclosing(
        &self,
        owner: Def,
        limit: u32,
        wanted: Wanted,
    ) -> Option<Symbol> {
        match structure(self.db, owner).helper_for {
            Some(extended) => {
                let mut overloads = Overloads::default();
                let own = overloads.add(self.db, self.lookup_chain(owner, owner, limit, wanted));
                if own.is_some() || overloads.is_complete() {
                    return own.or_else(|| overloads.finish());
                }
                overloads
                    .add(self.db, self.lookup_member_from(extended, ALL, wanted, false))
                    .or_else(|| overloads.finish())
            }
            None => self.lookup_member_from(declared_type(self.db, owner), limit, wanted, true),
        }
    }

    /// `limit` applies to the type itself, and so does `own_helpers`; its ancestors are whole.
    fn lookup_member_from(
        &self,
        ty: Ty,
        mut limit: u32,
        wanted: Wanted,
        mut own_helpers: bool,
    ) -> Option<Symbol> {
        let db = self.db;
        // Within a type's declaration most names are those of other types, and need no JDK.
        let is_complete = limit == ALL;
        let may_be_helped = wanted.sees_helpers && self.some_helper_has(wanted.name);
        let mut overloads = Overloads::default();
        let mut next = Some(ty);
        while let Some(level) = next {
            let helpers =
                if may_be_helped && own_helpers { self.helpers_for(level) } else { Vec::new() };
            let helped =
                helpers.into_iter().map(|helper| self.lookup_chain(helper, helper, ALL, wanted));
            let own = level
                .structure()
                .zip(ty.structure())
                .into_iter()
                .map(|(def, through)| self.visible_in(def, through, limit, wanted));
            for found in helped.chain(own) {
                if let Some(symbol) = overloads.add(db, found) {
                    return Some(symbol);
                }
                if overloads.is_complete() {
                    return overloads.finish();
                }
            }
            next = level
                .structure()
                .and_then(|def| structure(db, def).parent)
                .map(|it| declared_type(db, it));
            (limit, own_helpers) = (ALL, true);
        }
        // The user's own declaration of a Java method is taken to list all its overloads.
        let is_declared = overloads.defs.iter().any(|def| {
            let owner = def.owner(db).and_then(|owner| owner.struct_decl(db));
            !def.file(db).is_rtl(db) && owner.is_some_and(|it| it.external.is_some())
        });
        let holders = ty
            .structure()
            .filter(|_| {
                wanted.sees_object
                    || ty.is_java_rooted(db)
                    || matches!(ty.kind, crate::TyKind::Interface(_))
            })
            .map(|def| self.further_holders(def, is_complete && !is_declared));
        for further in holders.unwrap_or_default() {
            let found = self.visible_in(further, further, ALL, wanted);
            if let Some(symbol) = overloads.add(db, found) {
                return Some(symbol);
            }
        }
        overloads.finish()
    }

    /// Java's part in a type: the members that a declaration of a class leaves out, the methods
    /// of `Object`, and the constants and default methods of interfaces.
    fn further_holders(&self, def: Def, reads_classes: bool) -> Vec<Def> {
        let db = self.db;
        if !matches!(structure(db, def).kind, StructKind::Class | StructKind::Interface) {
            return Vec::new();
        }
        // The run-time library must compile without a JDK.
        supertypes_beyond_parents(db, def, reads_classes && !self.section.file(db).is_rtl(db))
            .to_vec()
    }

    /// Searches a helper and its ancestors.
    fn lookup_chain(
        &self,
        helper: Def,
        through: Def,
        limit: u32,
        wanted: Wanted,
    ) -> Option<Symbol> {
        let mut overloads = Overloads::default();
        for def in helper.ancestry(self.db) {
            let found =
                self.visible_in(def, through, if def == helper { limit } else { ALL }, wanted);
            if let Some(symbol) = overloads.add(self.db, found) {
                return Some(symbol);
            }
            if overloads.is_complete() {
                break;
            }
        }
        overloads.finish()
    }

    fn visible_in(&self, owner: Def, through: Def, limit: u32, wanted: Wanted) -> Option<Symbol> {
        match declared(self.db, Scope::members(self.db, owner).listing(self.db), limit, wanted)? {
            symbol
                if wanted.is_type
                    && symbol
                        .first_def()
                        .is_some_and(|it| it.decl(self.db).type_def().is_none()) =>
            {
                None
            }
            Symbol::Routines(mut defs) => {
                defs.retain(|def| self.can_see(*def, owner, through));
                (!defs.is_empty()).then_some(Symbol::Routines(defs))
            }
            Symbol::Def(def) if !self.can_see(def, owner, through) => None,
            symbol => Some(symbol),
        }
    }

    /// Whether `member` of `owner` may be used here on a value of type `through`.
    fn can_see(&self, member: Def, owner: Def, through: Def) -> bool {
        let db = self.db;
        let file = self.section.file(db);
        let is_owner = |def: Def| def == owner || def.template(db) == owner.template(db);
        let is_heir = |def: Def| {
            let extended = structure(db, def).helper_for.and_then(Ty::structure);
            def.ancestry(db)
                .chain(extended.into_iter().flat_map(|it| it.ancestry(db)))
                .any(is_owner)
        };
        match member.decl(db).visibility {
            Visibility::Public | Visibility::Published => true,
            Visibility::StrictPrivate => self.enclosing_types().any(is_owner),
            Visibility::Private => owner.file(db) == file,
            Visibility::StrictProtected => self
                .enclosing_types()
                .any(|def| is_heir(def) && (is_related(db, through, def) || is_static(db, member))),
            Visibility::Protected => {
                through.ancestry(db).any(|def| def.file(db) == file && def.descends_from(db, owner))
                    || self.enclosing_types().any(|def| {
                        is_heir(def) && (is_related(db, through, def) || is_static(db, member))
                    })
            }
        }
    }
}

/// A protected member is used on one's own kind, or on an ancestor by way of `inherited`.
fn is_related(db: &dyn Db, through: Def, user: Def) -> bool {
    let user = structure(db, user)
        .helper_for
        .and_then(Ty::structure)
        .filter(|_| structure(db, through).helper_for.is_none())
        .unwrap_or(user);
    through.descends_from(db, user) || user.descends_from(db, through)
}

fn is_static(db: &dyn Db, member: Def) -> bool {
    !matches!(
        member.kind(db),
        crate::DefKind::Variable | crate::DefKind::Routine | crate::DefKind::Property
    )
}

#[salsa::tracked(returns(deref))]
pub(crate) fn supertypes_beyond_parents(db: &dyn Db, def: Def, reads_classes: bool) -> Vec<Def> {
    let mut all: Vec<Def> = def.ancestry(db).collect();
    let parents = all.len();
    let is_java = declared_type(db, def).is_java_rooted(db);
    let mut next = 0;
    let object =
        system_def(db, "JLObject").filter(|it| !all.contains(it) && (is_java || reads_classes));
    all.extend(object);
    while let Some(&current) = all.get(next) {
        let structure = structure(db, current);
        let whole =
            (reads_classes && is_java).then(|| crate::java::completion(db, current)).flatten();
        let interfaces = structure.interfaces.iter().copied().filter(|&it| {
            structure.kind == StructKind::Interface || declared_type(db, it).is_java_rooted(db)
        });
        for supertype in whole.into_iter().chain(structure.parent).chain(interfaces) {
            if !all.contains(&supertype) {
                all.push(supertype);
            }
        }
        next += 1;
    }
    all.split_off(parents)
}

/// The first member of this name that a type declares or inherits.
pub fn member(db: &dyn Db, owner: Def, name: &str) -> Option<Def> {
    inherited_members(db, owner, Name::new(db, name)).next()
}

/// Every member of a name in a type and its ancestors, the nearest first, visible or not.
pub(crate) fn inherited_members(db: &dyn Db, owner: Def, name: Name) -> impl Iterator<Item = Def> {
    owner.ancestry(db).flat_map(move |def| own_members(db, def, name))
}

impl Resolver<'_> {
    /// The types and helpers that give a type its members, in the order of search.
    pub(crate) fn member_holders(&self, ty: Ty) -> Vec<Def> {
        let db = self.db;
        let helpers = |ty| self.helpers_for(ty).into_iter().flat_map(|helper| helper.ancestry(db));
        match ty.structure() {
            Some(def) => {
                def.ancestry(db).flat_map(|it| helpers(declared_type(db, it)).chain([it])).collect()
            }
            None => helpers(ty).collect(),
        }
    }
}

/// Every method of a name that a class has, from Pascal and from Java, as code in `file` knows it.
pub(crate) fn callable_members(
    db: &dyn Db,
    class: Def,
    name: Name,
    file: pasjvm_db::File,
) -> impl Iterator<Item = Def> {
    let further = std::iter::once(())
        .flat_map(move |()| supertypes_beyond_parents(db, class, !file.is_rtl(db)));
    let further = further.flat_map(move |&def| own_members(db, def, name));
    inherited_members(db, class, name)
        .chain(further)
        .filter(move |it| it.routine_decl(db).is_some() && !it.is_generic(db))
}

fn own_members(db: &dyn Db, owner: Def, name: Name) -> impl Iterator<Item = Def> {
    let scope = Scope::members(db, owner);
    scope.listing(db).defs_named(db, name)
}

//! Which class, record and type helpers are in scope.

use pasjvm_db::Db;
use pasjvm_syntax::ModeSwitches;
use rustc_hash::FxHashSet;

use super::Resolver;
use crate::{
    Def, Name, Ty, Visibility,
    modules::imports,
    scope::Scope,
    source::{Part, Section, item_tree},
    structure,
    tree::TypeDef,
};

#[derive(Debug, Default, PartialEq, Eq)]
struct Helpers {
    /// The latest first.
    defs: Vec<Def>,
    /// The names of their members. Most lookups are for none of these, and resolve no helper.
    names: FxHashSet<Name>,
    /// Some helper inherits members, so `names` is not all.
    inherits: bool,
}

impl Resolver<'_> {
    pub(super) fn some_helper_has(&self, name: Name) -> bool {
        let helpers = section_helpers(self.db, self.section);
        helpers.inherits || helpers.names.contains(&name)
    }

    /// The helper in force for exactly this type, or with `multihelpers` all of them.
    pub(super) fn helpers_for(&self, ty: Ty) -> Vec<Def> {
        let db = self.db;
        let extends = |helper: &Def| structure(db, *helper).helper_for == Some(ty);
        let all = section_helpers(db, self.section).defs.iter().copied();
        let multiple = item_tree(db, self.section).switches.allows(ModeSwitches::MULTI_HELPERS);
        all.filter(|&helper| self.has_reached(helper))
            .filter(extends)
            .take(if multiple { usize::MAX } else { 1 })
            .collect()
    }

    fn has_reached(&self, helper: Def) -> bool {
        let db = self.db;
        let outermost =
            std::iter::successors(Some(helper), |def| def.owner(db)).last().unwrap_or(helper);
        let rib = self.ribs.iter().find(|rib| rib.listing.scope == outermost.scope(db));
        let is_open = match helper.visibility(db) {
            Visibility::Public | Visibility::Published => true,
            Visibility::Private | Visibility::Protected
                if helper.file(db) == self.section.file(db) =>
            {
                true
            }
            _ => self
                .enclosing_types()
                .any(|it| helper.owner(db).is_some_and(|owner| it.descends_from(db, owner))),
        };
        is_open && rib.is_none_or(|rib| outermost.index(db) < rib.limit)
    }
}

#[salsa::tracked]
fn section_helpers(db: &dyn Db, section: Section) -> Helpers {
    let mut scopes = vec![Scope::section(db, section)];
    if section.part(db) == Part::Implementation {
        scopes.push(Scope::part(db, section.file(db), Part::Interface));
    }
    let units = imports(db, section).iter().rev().filter_map(|import| import.file);
    scopes.extend(units.map(|unit| Scope::part(db, unit, Part::Interface)));
    let mut helpers = Helpers::default();
    for &helper in scopes.into_iter().flat_map(|scope| declared_helpers(db, scope)) {
        let Some(decl) = helper.struct_decl(db) else { continue };
        helpers.defs.push(helper);
        helpers.names.extend(decl.members.iter().map(|member| member.name.name));
        helpers.inherits |= !decl.ancestors.is_empty();
    }
    helpers
}

/// The helpers of a section, those nested in its types too, the latest first.
#[salsa::tracked(returns(deref))]
fn declared_helpers(db: &dyn Db, scope: Scope) -> Vec<Def> {
    fn collect(db: &dyn Db, scope: Scope, helpers: &mut Vec<Def>) {
        for (index, decl) in scope.decls(db).iter().enumerate().rev() {
            let Some(TypeDef::Struct(inner)) =
                decl.type_def().filter(|_| decl.generics().is_empty())
            else {
                continue;
            };
            let def = || Def::new(db, scope, index as u32);
            if inner.members.iter().any(|member| member.type_def().is_some()) {
                collect(db, Scope::members(db, def()), helpers);
            }
            helpers.extend(inner.helper_for.is_some().then(def));
        }
    }
    let mut helpers = Vec::new();
    collect(db, scope, &mut helpers);
    helpers
}

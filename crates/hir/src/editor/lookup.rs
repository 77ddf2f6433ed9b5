//! Asking the resolver about any name at a place in the tree.

use std::cmp::Reverse;

use pasjvm_syntax::{
    SyntaxKind::{self, *},
    SyntaxNode, SyntaxToken,
    ast::{self, AstNode},
};
use rustc_hash::FxHashSet;
use smol_str::SmolStr;
use text_size::TextSize;

use super::{
    Entity, Occurrence, Semantics,
    semantics::{Region, spelling},
};
use crate::{
    Brand, Def, Ty, TyKind,
    builtin::{Builtin, TYPES},
    declared_type, enumeration,
    modules::imports,
    problem::Qualifier,
    resolve::{Implicit, Resolver, Symbol, Wanted, nearest, supertypes_beyond_parents},
    scope::Scope,
    source::{Part, Section, item_tree},
    structure,
};

/// No generic in use has more type parameters.
const MAX_ARITY: usize = 8;

/// A name that could be written at a place.
pub struct Candidate {
    pub name: SmolStr,
    /// Its overloads. Empty for a Java class, which is not read just to be listed.
    pub entities: Vec<Entity>,
}

/// Where a name is looked up.
struct Context<'db> {
    semantics: &'db Semantics<'db>,
    subject: Option<Def>,
    resolver: Resolver<'db>,
    section: Section,
    /// The innermost first.
    layers: Vec<Layer>,
}

enum Layer {
    Variable(SmolStr, Entity),
    Members(Qualifier),
    Inherited(Def),
    Declarations,
}

impl Semantics<'_> {
    /// All that the name could mean where it stands: one thing, or the overloads of a routine.
    pub fn overloads(&self, name: &SyntaxToken) -> Vec<Entity> {
        let is_use = |it: &SyntaxNode| matches!(it.kind(), NameExpr | FieldExpr | PathSegment);
        let Some(parent) = name.parent().filter(is_use).filter(|_| name.kind() == Ident) else {
            return Vec::new();
        };
        let arguments = parent.children().find_map(ast::GenericArgs::cast);
        let arity = arguments.map_or(0, |it| it.types().count());
        let wanted = Wanted { arity, ..Wanted::value(crate::Name::new(self.db, spelling(name))) };
        self.context(name, name.text_range().start()).lookup(wanted)
    }

    /// The names that `accepts` takes of those that could start at `offset`, the nearest first.
    /// `near` is the word that is being typed there, or else the token before.
    pub fn candidates<'a>(
        &'a self,
        near: &SyntaxToken,
        offset: TextSize,
        typed: &str,
        accepts: impl Fn(&str) -> bool,
    ) -> impl Iterator<Item = Candidate> + 'a {
        let context = self.context(near, offset);
        let (mut names, classes) = (context.spellings(), context.java_classes(typed));
        let mut seen = FxHashSet::default();
        names.retain(|it| accepts(it) && !it.contains('$') && seen.insert(it.to_ascii_lowercase()));
        let names: Vec<_> = names.into_iter().map(SmolStr::new).collect();
        let unseen = classes.into_iter().filter(move |it| seen.insert(it.to_ascii_lowercase()));
        let declared = names.into_iter().filter_map(move |name| {
            let wanted = Wanted::value(crate::Name::new(self.db, &name));
            let mut meanings =
                (0..=MAX_ARITY).map(|arity| context.lookup(Wanted { arity, ..wanted }));
            Some(Candidate { name, entities: meanings.find(|it| !it.is_empty())? })
        });
        declared.chain(unseen.map(|name| Candidate { name, entities: Vec::new() }))
    }

    /// The name that an unknown one most likely misspells.
    pub fn correction(&self, name: &SyntaxToken) -> Option<String> {
        let context = self.context(name, name.text_range().start());
        let classes = context.java_classes(name.text().get(..3).unwrap_or_default());
        let names = context.spellings().into_iter();
        nearest(name.text(), names.chain(classes.iter().map(SmolStr::as_str))).map(String::from)
    }

    /// The unit in a header or a `uses` clause.
    pub(super) fn unit_named_by(&self, node: &SyntaxNode) -> Option<Occurrence> {
        let path = node.children().find_map(ast::Path::cast)?;
        let parts: Vec<_> = path.segments().filter_map(|it| it.ident()).collect();
        let name = parts.iter().map(spelling).collect::<Vec<_>>().join(".");
        let section = self.section(node.text_range().start());
        let entity = self.namespace(section, crate::Name::new(self.db, &name));
        Some(Occurrence { entity, is_declaration: node.kind() == SyntaxKind::Header })
    }

    fn namespace(&self, section: Section, name: crate::Name) -> Entity {
        let import = imports(self.db, section).iter().find(|import| import.name == name);
        let own = (item_tree(self.db, section).name.name == name).then(|| self.unit());
        own.or_else(|| import?.file).map_or(Entity::Namespace(name), Entity::Unit)
    }

    fn context(&self, near: &SyntaxToken, offset: TextSize) -> Context<'_> {
        let ((subject, resolver), region) = (self.resolver(near), self.region(near));
        let layers = match self.code_before(offset) {
            Some(dot) if dot.kind() == Dot => {
                let base = self.code_before(dot.text_range().start());
                let qualifier = base.and_then(|it| region.qualifiers.get(&it.text_range().end()));
                qualifier.copied().map(Layer::Members).into_iter().collect()
            }
            Some(keyword) if keyword.kind() == InheritedKw => {
                let owner = resolver.enclosing_routines().find_map(|it| it.owner(self.db));
                owner.map(Layer::Inherited).into_iter().collect()
            }
            _ => self.open_layers(&region, near, offset),
        };
        let section = self.section(near.text_range().start());
        Context { semantics: self, subject, resolver, section, layers }
    }

    fn open_layers(&self, region: &Region, near: &SyntaxToken, offset: TextSize) -> Vec<Layer> {
        let withs = near.parent_ancestors().filter_map(ast::WithStmt::cast);
        let ends = withs.flat_map(|it| it.exprs()).map(|it| it.syntax().text_range().end());
        let mut layers: Vec<_> = ends
            .filter(|&end| end <= offset)
            .filter_map(|end| Some((end, Layer::Members(*region.qualifiers.get(&end)?))))
            .collect();
        for variable in self.inline_variables(region, near) {
            if variable.scope.contains(near.text_range().start()) {
                let layer = Layer::Variable(spelling(&variable.name).into(), variable.entity);
                layers.push((variable.scope.start(), layer));
            }
        }
        layers.sort_by_key(|&(start, _)| Reverse(start));
        layers.into_iter().map(|(_, layer)| layer).chain([Layer::Declarations]).collect()
    }
}

impl<'db> Context<'db> {
    fn lookup(&self, wanted: Wanted) -> Vec<Entity> {
        let (db, resolver) = (self.semantics.db, &self.resolver);
        for layer in &self.layers {
            let symbol = match *layer {
                Layer::Variable(ref name, entity) => {
                    if name.eq_ignore_ascii_case(wanted.name.folded(db)) {
                        return vec![entity];
                    }
                    None
                }
                Layer::Members(Qualifier::Type(Ty { kind: TyKind::Enum(def), .. }))
                    if let Some(&(member, _)) = (enumeration(db, def).members.iter())
                        .find(|it| it.0.name(db) == wanted.name) =>
                {
                    Some(Symbol::Def(member))
                }
                Layer::Members(Qualifier::Value(ty) | Qualifier::Type(ty)) => {
                    resolver.lookup_member(ty, wanted)
                }
                Layer::Members(Qualifier::Namespace(name)) => {
                    resolver.lookup_qualified(name.folded(db), wanted)
                }
                Layer::Inherited(owner) => resolver.lookup_inherited(owner, wanted),
                Layer::Declarations => resolver.lookup(wanted),
            };
            if let Some(symbol) = symbol {
                return self.entities(symbol);
            }
        }
        Vec::new()
    }

    fn entities(&self, symbol: Symbol) -> Vec<Entity> {
        let db = self.semantics.db;
        let entity = match symbol {
            Symbol::Routines(defs) => {
                return defs.into_iter().map(|def| Entity::referring_to(db, def)).collect();
            }
            Symbol::Def(def) => Some(Entity::referring_to(db, def)),
            Symbol::Type(ty) => match ty.brand(db) {
                Some(Brand::TypeParam(name)) => {
                    self.type_params().find(|it| it.0.name == name).map(|it| it.1)
                }
                _ => (!ty.is_error()).then_some(Entity::BuiltinType(ty)),
            },
            Symbol::Implicit(Implicit::Param(def, index)) => Some(Entity::Param(def, index)),
            Symbol::Implicit(Implicit::Result(def)) => Some(Entity::Result(def)),
            Symbol::Implicit(Implicit::SelfParam(def)) => Some(Entity::SelfParam(def)),
            Symbol::Builtin(builtin) => Some(Entity::BuiltinRoutine(builtin.spelling())),
            Symbol::Boolean(value) => Some(Entity::Boolean(value)),
            Symbol::Namespace(name) => {
                Some(self.semantics.namespace(self.section, crate::Name::new(db, &name)))
            }
        };
        entity.into_iter().collect()
    }

    fn type_params(&self) -> impl Iterator<Item = (&'db crate::tree::Ident, Entity)> + use<'db> {
        let db = self.semantics.db;
        let around = std::iter::successors(self.subject, |def| def.generic(db).scope(db).owner(db));
        around.collect::<Vec<_>>().into_iter().flat_map(move |def| {
            let params = (0..).zip(def.decl(db).generics());
            params.map(move |(index, param)| (&param.name, Entity::TypeParam(def, index)))
        })
    }

    /// Every name that the layers may know. Some are hidden, or not visible from here.
    fn spellings(&self) -> Vec<&str> {
        let db = self.semantics.db;
        let mut names = Vec::new();
        for layer in &self.layers {
            match *layer {
                Layer::Variable(ref name, _) => names.push(name.as_str()),
                Layer::Members(Qualifier::Type(ty)) => {
                    if let TyKind::Enum(def) = ty.kind {
                        let members = &enumeration(db, def).members;
                        names.extend(members.iter().map(|it| it.0.spelling(db).as_str()));
                    }
                    self.add_members(ty, &mut names);
                }
                Layer::Members(Qualifier::Value(ty)) => self.add_members(ty, &mut names),
                Layer::Members(Qualifier::Namespace(name)) => self.add_exports(name, &mut names),
                Layer::Inherited(owner) => self.add_own_members(owner, &mut names),
                Layer::Declarations => self.add_declarations(&mut names),
            }
        }
        names
    }

    fn add_declarations<'a>(&'a self, names: &mut Vec<&'a str>) {
        let db = self.semantics.db;
        for routine in self.resolver.enclosing_routines() {
            let params = super::entity::params(routine.decl(db));
            names.extend(params.iter().map(|it| it.name.text.as_str()));
            self.add_scope(Scope::locals(db, routine), names);
        }
        names.extend(["Result", "Self", "True", "False"]);
        names.extend(self.type_params().map(|it| it.0.text.as_str()));
        self.resolver.enclosing_types().for_each(|owner| self.add_own_members(owner, names));
        names.extend(self.resolver.spellings().map(|it| it as &str));
        let uses = [Part::Interface, self.section.part(db)].into_iter().flat_map(|part| {
            &item_tree(db, Section::new(db, self.semantics.unit(), part, None)).uses
        });
        names.extend(uses.filter_map(|used| used.unit.text.split('.').next()).chain(["System"]));
    }

    fn add_own_members<'a>(&'a self, owner: Def, names: &mut Vec<&'a str>) {
        let db = self.semantics.db;
        self.add_members(declared_type(db, owner), names);
        structure(db, owner).helper_for.inspect(|&extended| self.add_members(extended, names));
    }

    fn add_members<'a>(&'a self, ty: Ty, names: &mut Vec<&'a str>) {
        let db = self.semantics.db;
        let java = ty.structure().filter(|_| ty.is_java_rooted(db));
        let further = java.into_iter().flat_map(|def| supertypes_beyond_parents(db, def, true));
        for holder in self.resolver.member_holders(ty).into_iter().chain(further.copied()) {
            self.add_scope(Scope::members(db, holder), names);
        }
    }

    fn add_exports<'a>(&'a self, namespace: crate::Name, names: &mut Vec<&'a str>) {
        let db = self.semantics.db;
        if let Entity::Unit(unit) = self.semantics.namespace(self.section, namespace) {
            self.add_scope(Scope::part(db, unit, Part::Interface), names);
            if unit == self.semantics.unit() {
                self.add_scope(Scope::section(db, self.section), names);
            } else if unit == pasjvm_db::system_unit(db) {
                names.extend(Builtin::ALL.iter().map(|it| it.spelling()));
                names.extend(TYPES.iter().map(|it| it.0));
            }
        }
        let longer = imports(db, self.section).iter().filter_map(|import| {
            import.name.folded(db).strip_prefix(namespace.folded(db))?.strip_prefix('.')
        });
        names.extend(longer.filter_map(|rest| rest.split('.').next()));
    }

    fn add_scope<'a>(&'a self, scope: Scope, names: &mut Vec<&'a str>) {
        names.extend(scope.decls(self.semantics.db).iter().map(|it| it.name.text.as_str()));
    }

    fn java_classes(&self, prefix: &str) -> Vec<SmolStr> {
        let (db, prefix) = (self.semantics.db, prefix.to_ascii_lowercase());
        let visible = imports(db, self.section).iter().filter(|import| match self.layers.last() {
            Some(Layer::Members(Qualifier::Namespace(name))) => import.name == *name,
            other => matches!(other, Some(Layer::Declarations)),
        });
        visible.filter_map(|it| it.package).flat_map(|it| it.class_names(db, &prefix)).collect()
    }
}

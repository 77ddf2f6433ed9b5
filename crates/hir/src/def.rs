//! The identity of a declaration, and what can be read straight from its tree.

use std::sync::Arc;

use pasjvm_db::{Db, File};
use smol_str::SmolStr;

use crate::{
    Anchor, Brand, Directives, Name, ProcKind, Site, StructKind, Ty, Visibility,
    decl::{bodies::is_class_structor, declaration_of, implementation_of},
    scope::{Scope, ScopeKind},
    shortcut::Shortcut,
    source::{self, BodyId, Part},
    tree::{
        Block, BodyRef, Decl, DeclKind, Decls, GenericParam, RoutineDecl, Stmt, StructDecl, TypeDef,
    },
};

/// A declaration: of a type, routine, variable, field, constant, property or label. A member of a
/// specialised generic is a `Def` of its own, whose types are all concrete. A routine is always
/// known by its first declaration.
#[salsa::interned(unsafe(no_lifetime), revisions = usize::MAX, debug, constructor = intern)]
pub struct Def {
    #[returns(ref)]
    data: DefParts,
}

/// One field, since each read of a field costs as much as a read of all.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DefParts {
    scope: Scope,
    index: u32,
    inner_scope: Shortcut<Scope>,
    frozen_siblings: Shortcut<Arc<Decls>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DefKind {
    Const,
    /// Also a field or a typed constant.
    Variable,
    Routine,
    Property,
    Label,
    EnumMember,
    Enum,
    Struct(StructKind),
    ProcedureType,
    /// Any other type: it has a name, but no identity of its own.
    Alias,
}

/// What a declaration is directly inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Container {
    Interface(File),
    /// Also a program.
    Implementation(File),
    Type(Def),
    Routine(Def),
}

impl DefParts {
    #[inline(never)]
    fn siblings<'db>(&self, db: &'db dyn Db) -> &'db [Decl] {
        let listing = self.scope.listing(db);
        if let Some(frozen) = listing.frozen_decls() {
            self.frozen_siblings.keep(frozen.clone());
        }
        listing.decls
    }
}

impl Def {
    pub(crate) fn new(db: &dyn Db, scope: Scope, index: u32) -> Def {
        scope.known_def(db, index).unwrap_or_else(|| {
            let (inner_scope, frozen_siblings) = (Shortcut::empty(), Shortcut::empty());
            Def::intern(db, DefParts { scope, index, inner_scope, frozen_siblings })
        })
    }

    #[inline]
    pub(crate) fn scope(self, db: &dyn Db) -> Scope {
        self.data(db).scope
    }

    /// Its position among the declarations beside it.
    pub fn index(self, db: &dyn Db) -> u32 {
        self.data(db).index
    }

    /// The scope of its members or of its locals. After an edit it may be asked for the other kind.
    pub(crate) fn inner_scope(self, db: &dyn Db, kind: ScopeKind) -> Scope {
        let known = &self.data(db).inner_scope;
        match known.get() {
            Some(&scope) if *scope.kind(db) == kind => scope,
            _ => {
                let scope = Scope::new(db, kind);
                known.keep(scope);
                scope
            }
        }
    }

    pub fn decl(self, db: &dyn Db) -> &Decl {
        let data = self.data(db);
        match data.frozen_siblings.get() {
            Some(siblings) => &siblings[data.index as usize],
            None => &data.siblings(db)[data.index as usize],
        }
    }

    pub fn kind(self, db: &dyn Db) -> DefKind {
        match &self.decl(db).kind {
            DeclKind::Const { .. } => DefKind::Const,
            DeclKind::Var(_) => DefKind::Variable,
            DeclKind::Routine(_) => DefKind::Routine,
            DeclKind::Property(_) => DefKind::Property,
            DeclKind::Label => DefKind::Label,
            DeclKind::EnumMember { .. } => DefKind::EnumMember,
            DeclKind::Type(decl) => match &decl.def {
                TypeDef::Enum { .. } => DefKind::Enum,
                TypeDef::Struct(decl) => DefKind::Struct(decl.kind),
                TypeDef::Procedure { .. } => DefKind::ProcedureType,
                TypeDef::Alias(_) | TypeDef::Distinct { .. } | TypeDef::Forward(_) => {
                    DefKind::Alias
                }
            },
        }
    }

    pub fn name(self, db: &dyn Db) -> Name {
        self.decl(db).name.name
    }

    /// As declared. Nameless types and functions have names with `$`; operators their JVM names.
    pub fn spelling(self, db: &dyn Db) -> &SmolStr {
        &self.decl(db).name.text
    }

    pub fn visibility(self, db: &dyn Db) -> Visibility {
        let decl = self.decl(db);
        // Below a class compiled with `{$M+}`, what comes before any section is published.
        let publishes = |class: Def| {
            class.ancestry(db).any(|it| it.decl(db).switches.has(pasjvm_syntax::Flags::TYPE_INFO))
        };
        let is_published = decl.is_in_default_section
            && self
                .owner(db)
                .is_some_and(|it| it.struct_kind(db) == Some(StructKind::Class) && publishes(it));
        if is_published { Visibility::Published } else { decl.visibility }
    }

    pub fn container(self, db: &dyn Db) -> Container {
        match *self.scope(db).kind(db) {
            ScopeKind::Section(section) => match section.part(db) {
                Part::Interface => Container::Interface(section.file(db)),
                Part::Implementation => Container::Implementation(section.file(db)),
            },
            ScopeKind::Members(owner) => Container::Type(owner),
            ScopeKind::Locals(routine) => Container::Routine(routine),
            ScopeKind::Specialization { generic, .. } => generic.container(db),
        }
    }

    /// The structured type that it is a member of.
    pub fn owner(self, db: &dyn Db) -> Option<Def> {
        match self.container(db) {
            Container::Type(owner) => Some(owner),
            _ => None,
        }
    }

    /// The unit or program that declares it; for a specialisation, that of the generic.
    pub fn file(self, db: &dyn Db) -> File {
        self.scope(db).root(db).file(db)
    }

    pub fn site(self, db: &dyn Db) -> Site {
        Site { anchor: self.scope(db).anchor(db), loc: self.decl(db).name.loc }
    }

    /// The header of a routine's body, if that is apart from its declaration.
    pub fn implementation_site(self, db: &dyn Db) -> Option<Site> {
        let site = implementation_of(db, self)?.site(db);
        (site != self.site(db)).then_some(site)
    }

    /// The arguments of a specialised type or routine; empty for all else.
    pub fn type_args(self, db: &dyn Db) -> &[Ty] {
        match self.scope(db).kind(db) {
            ScopeKind::Specialization { args, .. } => args,
            _ => &[],
        }
    }

    /// Whether it is a specialisation or lies within one.
    pub fn is_specialised(self, db: &dyn Db) -> bool {
        !self.type_args(db).is_empty()
            || self.scope(db).owner(db).is_some_and(|it| it.is_specialised(db))
    }

    /// Whether some type argument, its own or an owner's, is only a placeholder.
    pub fn is_in_template(self, db: &dyn Db) -> bool {
        self.type_args(db).iter().any(|arg| arg.is_vague(db))
            || self.scope(db).owner(db).is_some_and(|it| it.is_in_template(db))
    }

    /// Whether it is a generic that still lacks its arguments.
    pub fn is_generic(self, db: &dyn Db) -> bool {
        !self.decl(db).generics().is_empty() && self.type_args(db).is_empty()
    }

    pub(crate) fn specialize(self, db: &dyn Db, args: Box<[Ty]>) -> Def {
        Def::new(db, Scope::new(db, ScopeKind::Specialization { generic: self, args }), 0)
    }

    /// The generic that it specialises, or else itself.
    pub fn generic(self, db: &dyn Db) -> Def {
        match self.scope(db).kind(db) {
            ScopeKind::Specialization { generic, .. } => *generic,
            _ => self,
        }
    }

    /// The same declaration where every type parameter stands for itself. Such a parameter is an
    /// error type, so checking a template reports just what no argument could mend.
    pub fn template(self, db: &dyn Db) -> Def {
        let generic = self.generic(db);
        let scope = match *generic.scope(db).kind(db) {
            ScopeKind::Members(owner) => Scope::members(db, owner.template(db)),
            ScopeKind::Locals(routine) => Scope::locals(db, routine.template(db)),
            _ => generic.scope(db),
        };
        let def = Def::new(db, scope, generic.index(db));
        let placeholder = |it: &GenericParam| Ty::ERROR.branded(db, Brand::TypeParam(it.name.name));
        match self.decl(db).generics() {
            [] => def,
            params => def.specialize(db, params.iter().map(placeholder).collect()),
        }
    }

    /// What a structured type or a routine declares directly, in order, without generics.
    pub fn children(self, db: &dyn Db) -> &[Def] {
        match self.kind(db) {
            DefKind::Struct(_) => concrete_defs(db, Scope::members(db, self)),
            DefKind::Routine => concrete_defs(db, Scope::locals(db, self)),
            _ => &[],
        }
    }

    /// Of a procedure type, or of the address of a routine.
    pub fn proc_kind(self, db: &dyn Db) -> ProcKind {
        match &self.decl(db).kind {
            DeclKind::Type(decl) => match decl.def {
                TypeDef::Procedure { kind, .. } => kind,
                _ => ProcKind::Plain,
            },
            DeclKind::Routine(decl) if decl.directives.contains(Directives::ANONYMOUS) => {
                ProcKind::Reference
            }
            _ if matches!(self.container(db), Container::Routine(_)) => ProcKind::Nested,
            _ if crate::routine(db, self).self_ty.is_some() => ProcKind::Method,
            _ => ProcKind::Plain,
        }
    }

    /// Itself, then its parent, and so on.
    pub fn ancestry(self, db: &dyn Db) -> impl Iterator<Item = Def> {
        std::iter::successors(Some(self), move |&def| crate::structure(db, def).parent)
    }

    /// Whether this class, object or interface is `ancestor` or descends from it.
    pub fn descends_from(self, db: &dyn Db, ancestor: Def) -> bool {
        self.distance_to(db, ancestor).is_some()
    }

    pub(crate) fn distance_to(self, db: &dyn Db, ancestor: Def) -> Option<usize> {
        if self == ancestor {
            return Some(0);
        }
        // Several declarations may import one Java class.
        let java_name = crate::structure(db, ancestor).external_name.as_ref();
        self.ancestry(db).position(|def| {
            def == ancestor
                || java_name.is_some()
                    && crate::structure(db, def).external_name.as_ref() == java_name
        })
    }

    /// Whether this class or interface has `interface` among those of any ancestor.
    pub fn implements(self, db: &dyn Db, interface: Def) -> bool {
        self.descends_from(db, interface)
            || self
                .ancestry(db)
                .flat_map(|def| &crate::structure(db, def).interfaces)
                .any(|it| it.implements(db, interface))
    }

    pub(crate) fn struct_decl(self, db: &dyn Db) -> Option<&StructDecl> {
        match self.decl(db).type_def()? {
            TypeDef::Struct(decl) => Some(decl),
            _ => None,
        }
    }

    pub(crate) fn struct_kind(self, db: &dyn Db) -> Option<StructKind> {
        self.struct_decl(db).map(|decl| decl.kind)
    }

    pub(crate) fn routine_decl(self, db: &dyn Db) -> Option<&RoutineDecl> {
        self.decl(db).routine()
    }

    /// The block of a routine, wherever it is written.
    pub(crate) fn block(self, db: &dyn Db) -> Option<(Anchor, &Block)> {
        let implementation = implementation_of(db, self)?;
        let scope = implementation.scope(db);
        Some(match implementation.routine_decl(db)?.body.as_ref()? {
            BodyRef::Nested(block, _) => (scope.anchor(db), block),
            BodyRef::TopLevel(index) => {
                let id = BodyId::new(db, scope.root(db), *index);
                (Anchor::Body(id), source::block(db, id))
            }
        })
    }

    /// About how many statements and expressions a routine's body has, without checking it.
    pub fn body_size(self, db: &dyn Db) -> Option<usize> {
        let (_, block) = self.block(db)?;
        Some(block.end.0.saturating_sub(block.begin.0) as usize)
    }

    /// The statements of a routine whose block is part of something else's tree.
    pub(crate) fn nested_statements(self, db: &dyn Db) -> Option<&[Stmt]> {
        match implementation_of(db, self)?.routine_decl(db)?.body.as_ref()? {
            BodyRef::Nested(_, stmts) => Some(stmts),
            BodyRef::TopLevel(_) => None,
        }
    }
}

/// What a scope declares: each thing once, and without generics.
#[salsa::tracked(returns(deref))]
pub(crate) fn concrete_defs(db: &dyn Db, scope: Scope) -> Vec<Def> {
    scope.defs(db).filter(|(def, decl)| decl.is_concrete(db, *def)).map(|(def, _)| def).collect()
}

impl Decl {
    pub fn generics(&self) -> &[GenericParam] {
        match &self.kind {
            DeclKind::Type(decl) => &decl.generics,
            DeclKind::Routine(decl) => &decl.generics,
            _ => &[],
        }
    }

    pub fn type_def(&self) -> Option<&TypeDef> {
        match &self.kind {
            DeclKind::Type(decl) => Some(&decl.def),
            _ => None,
        }
    }

    /// Whether it only announces a class or an interface, which a later declaration may complete.
    pub(crate) fn is_forward(&self) -> bool {
        match self.type_def() {
            Some(TypeDef::Struct(decl)) => decl.is_formal(),
            other => matches!(other, Some(TypeDef::Forward(_))),
        }
    }

    pub fn routine(&self) -> Option<&RoutineDecl> {
        match &self.kind {
            DeclKind::Routine(decl) => Some(decl),
            _ => None,
        }
    }

    /// Whether it is the first to declare something that is no generic.
    pub(crate) fn is_concrete(&self, db: &dyn Db, def: Def) -> bool {
        self.binds_name()
            && self.generics().is_empty()
            && !matches!(self.type_def(), Some(TypeDef::Forward(_)))
            && !self.completes_another(db, def)
    }

    /// Whether it is the declaration by which a routine is called. Only start-up calls a class
    /// constructor.
    pub(crate) fn is_callable(&self, db: &dyn Db, def: Def) -> bool {
        self.routine().is_some_and(|it| !is_class_structor(it)) && !self.completes_another(db, def)
    }

    /// Whether it gives a body to a routine that was declared before.
    pub(crate) fn completes_another(&self, db: &dyn Db, def: Def) -> bool {
        self.routine().is_some_and(RoutineDecl::is_definition) && declaration_of(db, def).is_some()
    }
}

impl RoutineDecl {
    /// Whether it needs no other declaration to supply its code.
    pub(crate) fn is_definition(&self) -> bool {
        self.body.is_some() || self.external.is_some()
    }
}

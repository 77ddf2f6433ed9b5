//! What a name means at a position. Pascal declares before use, so each scope that is searched
//! has a limit: the number of its declarations that precede the asker.

mod helpers;
mod members;
mod spelling;
mod units;

use pasjvm_db::Db;
use pasjvm_syntax::ModeSwitches;
use smallvec::SmallVec;
use smol_str::SmolStr;

pub use self::{
    members::member,
    units::{system_def, system_member},
};
pub(crate) use self::{
    members::{callable_members, inherited_members, supertypes_beyond_parents},
    spelling::nearest,
};
use crate::{
    Def, Directives, Name, RoutineKind, Ty,
    builtin::Builtin,
    decl::{crowds, implementation_of},
    scope::{Listing, Scope, ScopeKind},
    source::{Part, Section},
    tree::{DeclKind, TypeDef, VarKind},
};

pub(crate) type Defs = SmallVec<[Def; 2]>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    /// Anything declared, other than routines.
    Def(Def),
    /// Overloads, the nearest first.
    Routines(Defs),
    /// A built-in type or a type argument.
    Type(Ty),
    Implicit(Implicit),
    Builtin(Builtin),
    Boolean(bool),
    /// The folded name of a unit, or its first parts.
    Namespace(SmolStr),
}

/// A variable that a routine has by virtue of its header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Implicit {
    Param(Def, u32),
    Result(Def),
    SelfParam(Def),
}

#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    pub(crate) name: Name,
    /// The number of type arguments, since `T` and `T<A>` are different names.
    pub(crate) arity: usize,
    /// After `^` and `class of`, the rest of the `type` block is in scope.
    pub(crate) looks_ahead: bool,
    /// Helpers add members to values, but not to the names of types.
    pub(crate) sees_helpers: bool,
    /// A field or a method does not hide a type from where only a type can stand.
    pub(crate) is_type: bool,
    /// Every class has the methods of Java's `Object`, but in a Pascal class they hide nothing.
    pub(crate) sees_object: bool,
}

impl Wanted {
    pub(crate) fn value(name: Name) -> Wanted {
        Wanted {
            name,
            arity: 0,
            looks_ahead: false,
            sees_helpers: true,
            is_type: false,
            sees_object: true,
        }
    }

    pub(crate) fn declaration(name: Name) -> Wanted {
        Wanted { sees_helpers: false, ..Wanted::value(name) }
    }
}

#[derive(Clone, Copy)]
struct Rib<'db> {
    listing: Listing<'db>,
    kind: &'db ScopeKind,
    limit: u32,
    /// The declaration that the asker is in, or is.
    position: u32,
}

/// The scopes around a position, innermost first.
#[derive(Clone)]
pub(crate) struct Resolver<'db> {
    db: &'db dyn Db,
    ribs: SmallVec<[Rib<'db>; 5]>,
    section: Section,
}

const ALL: u32 = u32::MAX;

impl<'db> Resolver<'db> {
    /// For the parts of a declaration. A type or a variable hides what else has its name at once.
    pub(crate) fn at(db: &'db dyn Db, def: Def) -> Resolver<'db> {
        let sees_itself = match &def.decl(db).kind {
            DeclKind::Type(_) => true,
            DeclKind::Var(variable) => {
                variable.kind == VarKind::Plain
                    && variable.absolute.is_none()
                    && variable.init.is_none()
            }
            _ => false,
        };
        let mut resolver = Resolver::empty(db, def.scope(db));
        resolver.enter(def.scope(db), def.index(db), def.index(db) + u32::from(sees_itself));
        resolver
    }

    /// After the last declaration of a scope.
    pub(crate) fn within(db: &'db dyn Db, scope: Scope) -> Resolver<'db> {
        let mut resolver = Resolver::empty(db, scope);
        resolver.enter(scope, ALL, ALL);
        resolver
    }

    /// For the header of `implementation`, as a body of `declaration`.
    pub(crate) fn at_implementation(
        db: &'db dyn Db,
        declaration: Def,
        implementation: Def,
    ) -> Resolver<'db> {
        let mut resolver = Resolver::empty(db, implementation.scope(db));
        resolver.enter_implementation(declaration, implementation);
        resolver
    }

    fn empty(db: &'db dyn Db, scope: Scope) -> Resolver<'db> {
        Resolver { db, ribs: SmallVec::new(), section: scope.root(db) }
    }

    fn push(&mut self, scope: Scope, position: u32, limit: u32) -> &'db ScopeKind {
        let listing = scope.listing(self.db);
        self.ribs.push(Rib { listing, kind: listing.kind(), limit, position });
        listing.kind()
    }

    fn enter(&mut self, scope: Scope, position: u32, limit: u32) {
        let db = self.db;
        match *self.push(scope, position, limit) {
            ScopeKind::Section(section) => {
                self.section = section;
                if section.part(db) == Part::Implementation {
                    self.push(Scope::part(db, section.file(db), Part::Interface), ALL, ALL);
                }
            }
            ScopeKind::Members(def) | ScopeKind::Specialization { generic: def, .. } => {
                self.enter(def.scope(db), def.index(db), def.index(db) + 1);
            }
            ScopeKind::Locals(routine) => {
                let implementation = implementation_of(db, routine).unwrap_or(routine.generic(db));
                self.enter_implementation(routine, implementation);
            }
        }
    }

    /// A body sees the whole of the types around its declaration, then what precedes the body.
    fn enter_implementation(&mut self, declaration: Def, implementation: Def) {
        let db = self.db;
        let mut scope = declaration.scope(db);
        while let ScopeKind::Members(def) | ScopeKind::Specialization { generic: def, .. } =
            *scope.kind(db)
        {
            self.push(scope, ALL, ALL);
            scope = def.scope(db);
        }
        let index = implementation.index(db);
        self.enter(implementation.scope(db), index, index + 1);
    }

    /// The structured types around the position, innermost first.
    pub(crate) fn enclosing_types(&self) -> impl Iterator<Item = Def> + '_ {
        self.ribs.iter().filter_map(|rib| match *rib.kind {
            ScopeKind::Members(owner) => Some(owner),
            _ => None,
        })
    }

    /// The routines around the position, innermost first.
    pub(crate) fn enclosing_routines(&self) -> impl Iterator<Item = Def> + '_ {
        self.ribs.iter().filter_map(|rib| match *rib.kind {
            ScopeKind::Locals(routine) => Some(routine),
            _ => None,
        })
    }

    /// The enclosing specialisation of the generic procedure or array type with this name.
    pub(crate) fn specialization_named(&self, name: Name) -> Option<Def> {
        let specializations =
            self.ribs.iter().filter(|rib| matches!(rib.kind, ScopeKind::Specialization { .. }));
        specializations
            .map(|rib| Def::new(self.db, rib.listing.scope, 0))
            .find(|def| def.name(self.db) == name && def.struct_decl(self.db).is_none())
    }

    pub(crate) fn lookup(&self, wanted: Wanted) -> Option<Symbol> {
        let mut overloads = Overloads::default();
        for (depth, rib) in self.ribs.iter().enumerate() {
            let found = self.lookup_in(rib, wanted);
            if matches!(rib.kind, ScopeKind::Members(_))
                && found.is_some()
                && overloads.defs.is_empty()
            {
                return found;
            }
            if let Some(symbol) = overloads.add(self.db, found) {
                return Some(symbol);
            }
            // The two sections of a unit share their overloads, marked or not.
            let interface_follows =
                matches!(rib.kind, ScopeKind::Section(_)) && depth + 1 < self.ribs.len();
            if overloads.is_complete() && !interface_follows {
                return overloads.finish();
            }
        }
        self.lookup_imported(wanted, overloads)
    }

    fn lookup_in(&self, rib: &Rib<'db>, wanted: Wanted) -> Option<Symbol> {
        let db = self.db;
        let ahead = rib.listing.decls.get(rib.position as usize).filter(|_| wanted.looks_ahead);
        let limit = ahead.map_or(rib.limit, |decl| decl.block_end.max(rib.limit));
        match *rib.kind {
            ScopeKind::Section(_) => declared(db, rib.listing, limit, wanted),
            ScopeKind::Members(owner) => self.lookup_enclosing(owner, limit, wanted),
            ScopeKind::Locals(routine) => declared(db, rib.listing, limit, wanted)
                .or_else(|| implicit(db, routine, wanted).map(Symbol::Implicit)),
            ScopeKind::Specialization { ref args, .. } => {
                let decl = rib.listing.decls.first().filter(|_| wanted.arity == 0)?;
                if let Some(index) =
                    decl.generics().iter().position(|it| it.name.name == wanted.name)
                {
                    return args.get(index).copied().map(Symbol::Type);
                }
                // Outside Delphi's dialect, a generic's bare name means the specialisation.
                let is_itself = decl.name.name == wanted.name && !decl.switches.mode.is_delphi();
                (is_itself && decl.type_def().is_some())
                    .then(|| Symbol::Def(Def::new(db, rib.listing.scope, 0)))
            }
        }
    }

    /// Every visible overload of a global operator, which needs no `overload` directive.
    pub(crate) fn global_operators(&self, name: Name) -> Defs {
        let wanted = Wanted::declaration(name);
        let own = self.ribs.iter().filter(|rib| {
            !matches!(rib.kind, ScopeKind::Members(_) | ScopeKind::Specialization { .. })
        });
        let own = own.filter_map(|rib| declared(self.db, rib.listing, rib.limit, wanted));
        own.chain(self.imported(wanted).iter().cloned()).flat_map(Symbol::into_routines).collect()
    }
}

impl Symbol {
    pub(crate) fn into_routines(self) -> Defs {
        match self {
            Symbol::Routines(defs) => defs,
            _ => Defs::new(),
        }
    }

    pub(crate) fn first_def(&self) -> Option<Def> {
        match self {
            Symbol::Def(def) => Some(*def),
            Symbol::Routines(defs) => defs.first().copied(),
            _ => None,
        }
    }
}

/// Gathers routines from scope after scope, for as long as they are marked `overload`.
#[derive(Default)]
struct Overloads {
    defs: Defs,
    is_open: bool,
}

impl Overloads {
    /// Returns the answer if `found` settles it.
    #[inline]
    fn add(&mut self, db: &dyn Db, found: Option<Symbol>) -> Option<Symbol> {
        match found? {
            Symbol::Routines(defs) => {
                self.is_open = defs.iter().any(|&def| is_overload(db, def));
                self.defs.extend(defs);
                None
            }
            symbol => self.defs.is_empty().then_some(symbol),
        }
    }

    fn is_complete(&self) -> bool {
        !self.defs.is_empty() && !self.is_open
    }

    fn finish(self) -> Option<Symbol> {
        (!self.defs.is_empty()).then_some(Symbol::Routines(self.defs))
    }
}

fn is_overload(db: &dyn Db, def: Def) -> bool {
    def.routine_decl(db).is_some_and(|decl| {
        decl.directives.intersects(Directives::OVERLOAD | Directives::OVERRIDE)
            || matches!(decl.kind, RoutineKind::Operator(_))
            || def
                .owner(db)
                .and_then(|it| it.struct_decl(db))
                .is_some_and(|it| it.external.is_some())
    })
}

/// What the first `limit` declarations of a scope give a name.
#[inline]
fn declared(db: &dyn Db, listing: Listing<'_>, limit: u32, wanted: Wanted) -> Option<Symbol> {
    listing.may_have(wanted.name).then(|| search(db, listing, limit, wanted))?
}

fn search(db: &dyn Db, listing: Listing<'_>, limit: u32, wanted: Wanted) -> Option<Symbol> {
    let decl_at = |index: u32| &listing.decls[index as usize];
    let fits = |index: &u32| decl_at(*index).generics().len() == wanted.arity;

    let mut routines = Defs::new();
    let indices = listing.named(wanted.name).filter(fits).take_while(|&index| index < limit);
    for (count, index) in indices.enumerate() {
        let (def, decl) = (listing.def(db, index), decl_at(index));
        if count == crowds::CROWD {
            let all = crowds::callable(db, listing.scope, wanted.name, wanted.arity);
            routines = Defs::from_slice(&all[..all.partition_point(|it| it.index(db) < limit)]);
            break;
        } else if decl.routine().is_some() {
            routines.extend(decl.is_callable(db, def).then_some(def));
        } else if decl.is_forward() {
            let complete = |it: &u32| matches!(decl_at(*it).type_def(), Some(TypeDef::Struct(it)) if !it.is_formal());
            let completion = listing.named(wanted.name).filter(fits).find(complete);
            return Some(Symbol::Def(completion.map_or(def, |it| listing.def(db, it))));
        } else if routines.is_empty() {
            return Some(Symbol::Def(def));
        }
    }
    (!routines.is_empty()).then_some(Symbol::Routines(routines))
}

fn implicit(db: &dyn Db, routine: Def, wanted: Wanted) -> Option<Implicit> {
    let decl = routine.decl(db);
    let header = &decl.routine().filter(|_| wanted.arity == 0)?.header;
    if let Some(index) = header.params.iter().position(|param| param.name.name == wanted.name) {
        return Some(Implicit::Param(routine, index as u32));
    }
    let text = wanted.name.folded(db);
    if header.result.is_some() {
        let defined = implementation_of(db, routine).and_then(|it| it.routine_decl(db));
        let name =
            defined.and_then(|it| it.header.result_name.as_ref()).or(header.result_name.as_ref());
        if name.is_some_and(|it| it.name == wanted.name)
            || text == "result" && decl.switches.allows(ModeSwitches::RESULT)
        {
            return Some(Implicit::Result(routine));
        }
    }
    (text == "self" && crate::routine(db, routine).self_ty.is_some())
        .then_some(Implicit::SelfParam(routine))
}

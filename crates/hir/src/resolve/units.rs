//! Names that come from other units, and the names of units themselves.

use pasjvm_db::{Db, File, system_unit};
use rustc_hash::FxHashSet;
use smol_str::{SmolStr, format_smolstr};

use super::{ALL, Overloads, Resolver, Symbol, Wanted, declared};
use crate::{
    Def, Name, builtin,
    java::Package,
    modules::{Import, imports},
    scope::{Scope, ScopeKind},
    source::{Part, Section, item_tree},
};

impl<'db> Resolver<'db> {
    pub(super) fn imported(&self, wanted: Wanted) -> &'db [Symbol] {
        imported(self.db, self.section, wanted.name, wanted.arity)
    }

    pub(super) fn lookup_imported(
        &self,
        wanted: Wanted,
        mut overloads: Overloads,
    ) -> Option<Symbol> {
        for symbol in self.imported(wanted) {
            if let Some(symbol) = overloads.add(self.db, Some(symbol.clone())) {
                return Some(symbol);
            }
            if overloads.is_complete() {
                break;
            }
        }
        overloads.finish()
    }

    /// What `namespace.name` means: a longer namespace, or something in the unit.
    pub(crate) fn lookup_qualified(&self, namespace: &str, wanted: Wanted) -> Option<Symbol> {
        let db = self.db;
        let longer = format_smolstr!("{namespace}.{}", wanted.name.folded(db));
        let units = || visible_units(db, self.section);
        if units().any(|(name, _)| name == longer) {
            return Some(Symbol::Namespace(longer));
        }
        let inside =
            units().find(|&(name, _)| name == namespace).and_then(|(_, unit)| match unit {
                Some(unit) if unit == self.section.file(db) => self.lookup_global(wanted),
                Some(unit) => Exporter::unit(db, unit).lookup(db, wanted),
                None => match imports(db, self.section)
                    .iter()
                    .find(|it| it.name.folded(db) == namespace)?
                    .package
                {
                    Some(package) => package.lookup(db, wanted.name),
                    None => Some(Symbol::Type(crate::Ty::ERROR)),
                },
            });
        inside.or_else(|| {
            units().any(|(name, _)| is_prefix(&longer, name)).then_some(Symbol::Namespace(longer))
        })
    }

    /// As the first part of a dotted name, where something else hides the namespace.
    pub(crate) fn is_unit(&self, folded: &str) -> bool {
        visible_units(self.db, self.section).any(|(name, _)| name == folded)
    }

    /// Whether some used unit is missing, so that an unknown name may well be one of its.
    pub(crate) fn lacks_a_unit(&self) -> bool {
        imports(self.db, self.section)
            .iter()
            .any(|import| import.file.is_none() && import.package.is_none())
    }

    /// Why the Java class that a name would stand for cannot be read.
    pub(crate) fn damaged_class(&self, name: Name) -> Option<String> {
        imports(self.db, self.section)
            .iter()
            .find_map(|import| import.package?.damage(self.db, name))
    }

    fn lookup_global(&self, wanted: Wanted) -> Option<Symbol> {
        let mut overloads = Overloads::default();
        for rib in self.ribs.iter().filter(|rib| matches!(rib.kind, ScopeKind::Section(_))) {
            if let Some(symbol) = overloads.add(self.db, self.lookup_in(rib, wanted)) {
                return Some(symbol);
            }
        }
        overloads.finish().or_else(|| builtin_of(self.db, self.section.file(self.db), wanted))
    }
}

/// The section's own unit and those it uses, by folded name.
fn visible_units(db: &dyn Db, section: Section) -> impl Iterator<Item = (&str, Option<File>)> {
    let own = (item_tree(db, section).name.name, Some(section.file(db)));
    let used = imports(db, section).iter().rev().map(|import| (import.name, import.file));
    used.chain([own]).map(move |(name, file)| (name.folded(db), file))
}

fn is_prefix(namespace: &str, unit: &str) -> bool {
    unit.strip_prefix(namespace).is_some_and(|rest| rest.starts_with('.'))
}

/// All that a name means outside a section's own unit, the nearest first.
#[salsa::tracked(returns(deref))]
fn imported(db: &dyn Db, section: Section, name: Name, arity: usize) -> Vec<Symbol> {
    let (wanted, text) = (Wanted { arity, ..Wanted::value(name) }, name.folded(db));
    let namespace = || Symbol::Namespace(SmolStr::new(text));
    let Namespaces { units, first_parts, exporters } = namespaces(db, section);
    let mut symbols = Vec::new();
    symbols.extend((arity == 0 && units.contains(&name)).then(namespace));
    symbols.extend(exporters.iter().filter_map(|exporter| exporter.lookup(db, wanted)));
    symbols.extend(builtin_of(db, section.file(db), wanted));
    symbols.extend(first_parts.contains(&name).then(namespace));
    symbols
}

/// The units that a section sees.
#[derive(PartialEq)]
struct Namespaces {
    units: FxHashSet<Name>,
    /// What the names with dots start with.
    first_parts: FxHashSet<Name>,
    /// The nearest first.
    exporters: Vec<Exporter>,
}

#[salsa::tracked]
fn namespaces(db: &dyn Db, section: Section) -> Namespaces {
    let names = || visible_units(db, section).map(|(name, _)| name);
    let first_parts = names().filter_map(|name| Some(Name::new(db, name.split_once('.')?.0)));
    Namespaces {
        units: names().map(|name| Name::new(db, name)).collect(),
        first_parts: first_parts.collect(),
        exporters: imports(db, section)
            .iter()
            .rev()
            .filter_map(|it| Exporter::of(db, it))
            .collect(),
    }
}

/// Where the names of a used unit are.
#[derive(PartialEq)]
enum Exporter {
    Unit { file: File, interface: Scope },
    Package(Package),
}

impl Exporter {
    fn of(db: &dyn Db, import: &Import) -> Option<Exporter> {
        import.package.map(Exporter::Package).or_else(|| Some(Exporter::unit(db, import.file?)))
    }

    fn unit(db: &dyn Db, file: File) -> Exporter {
        Exporter::Unit { file, interface: Scope::part(db, file, Part::Interface) }
    }

    fn lookup(&self, db: &dyn Db, wanted: Wanted) -> Option<Symbol> {
        match *self {
            Exporter::Unit { file, interface } => declared(db, interface.listing(db), ALL, wanted)
                .or_else(|| builtin_of(db, file, wanted)),
            Exporter::Package(package) => {
                package.lookup(db, wanted.name).filter(|_| wanted.arity == 0)
            }
        }
    }
}

fn builtin_of(db: &dyn Db, unit: File, wanted: Wanted) -> Option<Symbol> {
    let is_system = wanted.arity == 0 && unit == system_unit(db);
    is_system.then(|| builtin::lookup(db, wanted.name.folded(db)))?
}

/// A declaration of System, from either section; of overloads, the first.
pub fn system_def(db: &dyn Db, name: &str) -> Option<Def> {
    system_def_named(db, Name::new(db, name))
}

/// A member of one of System's types.
pub fn system_member(db: &dyn Db, owner: &str, name: &str) -> Option<Def> {
    super::member(db, system_def(db, owner)?, name)
}

#[salsa::tracked(returns(copy))]
fn system_def_named(db: &dyn Db, name: Name) -> Option<Def> {
    let find = |part| {
        declared(db, Scope::part(db, system_unit(db), part).listing(db), ALL, Wanted::value(name))
    };
    find(Part::Interface).or_else(|| find(Part::Implementation))?.first_def()
}

impl Resolver<'_> {
    /// The members of an enumeration that a class declares belong to the class's unit too.
    pub(crate) fn nested_enum_member(&self, name: Name) -> Option<Def> {
        let db = self.db;
        let own = self
            .ribs
            .iter()
            .filter(|rib| matches!(rib.kind, ScopeKind::Section(_)))
            .map(|rib| rib.listing.scope);
        let used = imports(db, self.section)
            .iter()
            .rev()
            .filter_map(|import| import.file)
            .map(|unit| Scope::part(db, unit, Part::Interface));
        own.chain(used).find_map(|scope| nested_enum_members(db, scope).get(&name).copied())
    }
}

#[salsa::tracked]
fn nested_enum_members(db: &dyn Db, section: Scope) -> rustc_hash::FxHashMap<Name, Def> {
    let (mut members, mut pending) = (rustc_hash::FxHashMap::default(), vec![section]);
    while let Some(scope) = pending.pop() {
        for (def, decl) in
            scope.defs(db).filter(|(_, decl)| decl.binds_name() && decl.generics().is_empty())
        {
            if def.struct_decl(db).is_some() {
                pending.push(Scope::members(db, def));
            } else if scope != section
                && matches!(decl.kind, crate::tree::DeclKind::EnumMember { .. })
            {
                members.insert(decl.name.name, def);
            }
        }
    }
    members
}

//! Units and programs, and which use which.

use pasjvm_db::{Db, File, NotFound, find_file, find_unit, system_unit};
use pasjvm_syntax::{Mode, ModeSwitches, Switches};
use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use crate::{
    Def, ModuleKind, Name, RoutineKind,
    def::concrete_defs,
    java::Package,
    scope::Scope,
    source::{Part, Section, file_heading, find_on_unit_paths, item_tree},
    tree::{RoutineDecl, Use},
};

#[derive(Debug, PartialEq, Eq)]
pub struct Module {
    pub kind: ModuleKind,
    /// As spelled in the header, dots included.
    pub name: SmolStr,
    pub namespace: Option<SmolStr>,
    /// The units it uses directly, implicit ones first.
    pub uses: Vec<File>,
    /// Its declarations in order, without generics. The main block, `initialization` and
    /// `finalization` are among them, as routines.
    pub defs: Vec<Def>,
}

#[salsa::tracked]
pub fn module(db: &dyn Db, file: File) -> Module {
    let header = module_header(db, file);
    let parts = [Part::Interface, Part::Implementation];
    Module {
        kind: header.kind,
        name: header.name.clone(),
        namespace: header.namespace.clone(),
        uses: direct_uses(db, file).collect(),
        defs: parts
            .iter()
            .flat_map(|&part| concrete_defs(db, Scope::part(db, file, part)))
            .copied()
            .collect(),
    }
}

/// Those of a module's [`Module::defs`] that have a name. This spares a large unit of the library
/// the matching of all its bodies with their headers.
pub fn defs_named(db: &dyn Db, file: File, name: Name) -> impl Iterator<Item = Def> {
    let in_part = move |part| Scope::part(db, file, part).listing(db).defs_named(db, name);
    let named = [Part::Interface, Part::Implementation].into_iter().flat_map(in_part);
    named.filter(move |&def| def.decl(db).is_concrete(db, def))
}

/// A module's [`Module::defs`] without its procedures and functions, which are most of their cost.
#[salsa::tracked(returns(deref))]
pub fn defs_but_routines(db: &dyn Db, file: File) -> Vec<Def> {
    let is_ordinary =
        |it: &RoutineDecl| matches!(it.kind, RoutineKind::Procedure | RoutineKind::Function);
    let mut defs = Vec::new();
    for part in [Part::Interface, Part::Implementation] {
        let listing = Scope::part(db, file, part).listing(db);
        let others = (0..)
            .zip(listing.decls)
            .filter(|(_, it)| it.binds_name() && !it.routine().is_some_and(is_ordinary));
        let others = others.map(|(index, decl)| (listing.def(db, index), decl));
        defs.extend(others.filter(|(def, decl)| decl.is_concrete(db, *def)).map(|(def, _)| def));
    }
    defs
}

/// What other units may know of a module without depending on its implementation.
#[derive(Debug, PartialEq, Eq)]
pub struct ModuleHeader {
    pub kind: ModuleKind,
    pub name: SmolStr,
    pub namespace: Option<SmolStr>,
}

#[salsa::tracked]
pub fn module_header(db: &dyn Db, file: File) -> ModuleHeader {
    let tree = item_tree(db, Section::new(db, file, Part::Interface, None));
    let namespace = match tree.kind {
        ModuleKind::Unit => &tree.namespace,
        _ => &item_tree(db, Section::new(db, file, Part::Implementation, None)).namespace,
    };
    ModuleHeader { kind: tree.kind, name: tree.name.text.clone(), namespace: namespace.clone() }
}

/// The units that a file uses directly, implicit ones first.
pub fn direct_uses(db: &dyn Db, file: File) -> impl Iterator<Item = File> {
    let section = Section::new(db, file, Part::Implementation, None);
    imports(db, section).iter().filter_map(|import| import.file)
}

/// All that a file uses, directly or not, in the order of initialisation; itself last.
#[salsa::tracked(returns(deref))]
pub fn used_units(db: &dyn Db, file: File) -> Vec<File> {
    let mut order = Vec::new();
    let mut seen = FxHashSet::from_iter([file]);
    let mut stack = vec![(file, direct_uses(db, file))];
    while let Some((unit, uses)) = stack.last_mut() {
        match uses.find(|&used| seen.insert(used)) {
            Some(used) => stack.push((used, direct_uses(db, used))),
            None => {
                order.push(*unit);
                stack.pop();
            }
        }
    }
    order
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Import {
    /// As the `uses` clause spells it.
    pub(crate) name: Name,
    pub(crate) file: Option<File>,
    /// The Java package of this name, where there is no such unit.
    pub(crate) package: Option<Package>,
}

/// The units that a section sees. A later one hides the names of an earlier one.
#[salsa::tracked(returns(deref))]
pub(crate) fn imports(db: &dyn Db, section: Section) -> Vec<Import> {
    let (file, tree) = (section.file(db), item_tree(db, section));
    let mut imports = Vec::new();
    if file != system_unit(db) {
        let extra =
            file.options(db).implicit_units.iter().filter(|_| tree.kind != ModuleKind::Unit);
        for name in implicit_units(tree.switches).chain(extra.map(SmolStr::as_str)) {
            let from = if imports.is_empty() { system_unit(db) } else { file };
            let unit = find_unit(db, from, name).ok().filter(|&unit| unit != file);
            imports.extend(unit.map(|unit| Import {
                name: Name::new(db, name),
                file: Some(unit),
                package: None,
            }));
        }
    }
    let inherited = match section.part(db) {
        Part::Interface => &[][..],
        Part::Implementation => &item_tree(db, Section::new(db, file, Part::Interface, None)).uses,
    };
    let import = |used: &Use| {
        let (name, file) = (used.unit.name, resolve_use(db, file, used).ok());
        Import {
            name,
            file,
            package: file.is_none().then(|| Package::find(db, name).ok().flatten()).flatten(),
        }
    };
    imports.extend(inherited.iter().chain(&tree.uses).map(import));
    imports
}

pub fn resolve_use(db: &dyn Db, from: File, used: &Use) -> Result<File, NotFound> {
    let name = &used.unit.text;
    if let Some(path) = &used.path {
        return find_file(db, from, path).or_else(|_| find_unit(db, from, name));
    }
    find_on_unit_paths(db, from, name).map_or_else(|| find_unit(db, from, name), Ok).or_else(
        |searched| {
            // A Delphi project says once, in its main file, where each unit is.
            let main = pasjvm_db::main_file(db).filter(|&main| main != from && !from.is_rtl(db));
            let located = main.and_then(|main| {
                let uses = &file_heading(db, main).uses;
                Some((main, uses.iter().find(|it| it.unit.name == used.unit.name)?.path.as_ref()?))
            });
            located.map_or(Err(searched), |(main, path)| find_file(db, main, path))
        },
    )
}

fn implicit_units<'a>(switches: Switches) -> impl Iterator<Item = &'a str> {
    let units = [
        ("system", true),
        ("objpas", switches.allows(ModeSwitches::OBJPAS)),
        ("macpas", switches.mode == Mode::MacPas),
        ("iso7185", switches.mode.is_iso()),
        ("extpas", switches.mode == Mode::ExtendedPascal),
        ("uuchar", switches.allows(ModeSwitches::UNICODE_STRINGS)),
    ];
    units.into_iter().filter_map(|(name, is_used)| is_used.then_some(name))
}

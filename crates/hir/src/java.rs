//! Java classes without headers.
//!
//! The first time that a class is named, its class file is shown as a Pascal unit of its own, and
//! from there on it is like any other external class. That unit mentions other classes by formal
//! declarations, so each of them is read only when something needs it.

mod names;
mod render;

use std::sync::Arc;

use pasjvm_classfile::ClassInfo;
use pasjvm_db::{Db, File, generated_file, java_classes, system_unit};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

pub(crate) use self::names::Package;
use crate::{
    Def,
    scope::Scope,
    source::Part,
    structure,
    tree::{Decl, StructDecl, TypeDef},
};

/// A class, by its name in the JVM: `java/util/Map$Entry`.
#[salsa::interned(unsafe(no_lifetime), revisions = usize::MAX, debug)]
struct ClassName {
    #[returns(deref)]
    text: SmolStr,
}

/// The class file, or why it cannot be read.
#[salsa::tracked]
fn class_file(db: &dyn Db, name: ClassName) -> Result<Option<Arc<ClassInfo>>, String> {
    let class = java_classes(db).class_path.class(name.text(db));
    class.map(|found| found.map(Arc::new)).map_err(|error| error.to_string())
}

#[salsa::tracked(returns(copy))]
fn class_unit(db: &dyn Db, name: ClassName) -> Option<File> {
    let class = class_file(db, name).as_ref().ok()?.as_deref()?;
    Some(generated_file(db, name.text(db), render::unit("&class", &[class])))
}

/// The declaration that a class file gives. It comes last in its unit.
fn from_class_file(db: &dyn Db, name: &str) -> Option<Def> {
    let unit = class_unit(db, ClassName::new(db, SmolStr::new(name)))?;
    Scope::part(db, unit, Part::Interface).defs(db).next_back().map(|(def, _)| def)
}

/// The declaration of a Java class: System's if it has one, so that most programs need no JDK.
pub(crate) fn class(db: &dyn Db, name: &str) -> Option<Def> {
    system_classes(db).get(name).copied().or_else(|| from_class_file(db, name))
}

/// Why a class that is on the class path cannot be used.
pub(crate) fn damage(db: &dyn Db, name: &str) -> Option<String> {
    class_file(db, ClassName::new(db, SmolStr::new(name))).as_ref().err().cloned()
}

#[salsa::tracked]
fn system_classes(db: &dyn Db) -> FxHashMap<SmolStr, Def> {
    let is_external = |decl: &Decl| matches!(decl.type_def(), Some(TypeDef::Struct(it)) if it.external.is_some() && !it.is_formal());
    let externals = Scope::part(db, system_unit(db), Part::Interface)
        .defs(db)
        .filter(|(_, decl)| is_external(decl));
    externals
        .rev()
        .filter_map(|(def, _)| Some((structure(db, def).external_name.clone()?, def)))
        .collect()
}

/// What the class file knows of an external class that Pascal source declares only in part.
pub(crate) fn completion(db: &dyn Db, def: Def) -> Option<Def> {
    from_class_file(db, structure(db, def).external_name.as_ref()?).filter(|&whole| whole != def)
}

/// The class that a formal declaration stands for; itself, if that is nowhere to be found.
#[salsa::tracked(returns(copy), cycle_result = |_, _, def| def)]
pub(crate) fn actual_class(db: &dyn Db, formal: Def) -> Def {
    structure(db, formal).external_name.as_ref().and_then(|name| class(db, name)).unwrap_or(formal)
}

impl StructDecl {
    /// `class external 'package' name 'Name';`, which says nothing else of the class.
    pub(crate) fn is_formal(&self) -> bool {
        self.external.is_some() && self.ancestors.is_empty() && self.members.is_empty()
    }
}

/// A unit that declares the public classes of each selected package, and each selected class.
/// A selector is a dotted name; one that ends in a dot takes the packages within it too.
pub fn import(db: &dyn Db, unit: &str, selectors: &[String]) -> Result<String, String> {
    let class_path = &java_classes(db).class_path;
    let mut classes = Vec::new();
    for selector in selectors {
        let found = names::select(class_path, &selector.replace('.', "/"))
            .map_err(|error| error.to_string())?;
        if found.is_empty() {
            return Err(format!(
                "no package or class `{selector}` is in the JDK or on the class path"
            ));
        }
        for name in found {
            classes.extend(class_path.class(&name).map_err(|error| error.to_string())?);
        }
    }
    classes.retain(render::is_visible);
    classes.sort_by(|a, b| a.name.cmp(&b.name));
    classes.dedup_by(|a, b| a.name == b.name);
    Ok(render::unit(unit, &classes.iter().collect::<Vec<_>>()))
}

//! The Pascal names of Java classes, and the units that stand for packages.

use pasjvm_classfile::{ClassPath, ClassPathError};
use pasjvm_db::{Db, java_classes};
use rustc_hash::FxHashMap;
use smol_str::{SmolStr, StrExt, format_smolstr};

use crate::{Inner, Name, Ty, TyKind, declared_type, resolve::Symbol, system_def};

/// The packages that `jdk15` and `androidr14` cover start with one of these. Of two classes that
/// get one name, the one under the earlier root keeps it.
const PLATFORM_ROOTS: &[&str] = &["java/", "android/", "javax/", "org/", "dalvik/", "junit/"];

/// A unit that no file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Package {
    /// `jdk15` or `androidr14`: the whole platform, as `JUArrayList` and the like.
    Platform,
    /// One package, by its dotted name, with its classes under their own names.
    Named(Name),
}

impl Package {
    /// The package that a `uses` clause names, or what kept the class path from telling.
    pub(crate) fn find(db: &dyn Db, unit: Name) -> Result<Option<Package>, String> {
        let is_platform = matches!(unit.folded(db), "jdk15" | "androidr14");
        match (packages(db), &java_classes(db).missing_jdk) {
            (Err(damage), _) => Err(damage.clone()),
            (Ok(packages), _)
                if is_platform && packages.by_dotted_name.contains_key("java.lang") =>
            {
                Ok(Some(Package::Platform))
            }
            (_, Some(missing)) if is_platform => Err(missing.clone()),
            _ if is_platform => Err("`android.jar` is not on the class path".into()),
            (Ok(packages), _) => Ok(packages
                .by_dotted_name
                .contains_key(unit.folded(db))
                .then_some(Package::Named(unit))),
        }
    }

    pub(crate) fn lookup(self, db: &dyn Db, name: Name) -> Option<Symbol> {
        match self.class_named(db, name.folded(db)) {
            Some(class) => super::class(db, class).map(Symbol::Def),
            None if self == Package::Platform => array_type(db, name.folded(db)).map(Symbol::Type),
            None => None,
        }
    }

    /// Why a class that it has under this name cannot be used.
    pub(crate) fn damage(self, db: &dyn Db, name: Name) -> Option<String> {
        super::damage(db, self.class_named(db, name.folded(db))?)
    }

    /// The JVM name of the class with a folded Pascal name.
    fn class_named<'db>(self, db: &'db dyn Db, folded: &str) -> Option<&'db SmolStr> {
        let packages = packages(db).as_ref().ok()?;
        match self {
            Package::Named(unit) => {
                classes(db, *packages.by_dotted_name.get(unit.folded(db))?).get(folded)
            }
            Package::Platform => {
                (1..folded.len()).filter(|&at| folded.is_char_boundary(at)).find_map(|at| {
                    let (initials, class) = folded.split_at(at);
                    packages
                        .by_initials
                        .get(initials)?
                        .iter()
                        .find_map(|&package| classes(db, package).get(class))
                })
            }
        }
    }

    /// The names of its classes that start with `prefix`, which is folded.
    pub(crate) fn class_names(self, db: &dyn Db, prefix: &str) -> Vec<SmolStr> {
        let Ok(packages) = packages(db) else { return Vec::new() };
        let mut names: Vec<SmolStr> = match self {
            Package::Named(unit) => {
                let all = packages
                    .by_dotted_name
                    .get(unit.folded(db))
                    .into_iter()
                    .flat_map(|&it| classes(db, it).values());
                all.map(|class| class.rsplit('/').next().unwrap_or(class).into()).collect()
            }
            Package::Platform => {
                let near =
                    packages.by_initials.iter().filter(|it| prefix.starts_with(it.0.as_str()));
                near.flat_map(|it| it.1)
                    .flat_map(|&it| classes(db, it).values())
                    .map(|class| port_name(class))
                    .collect()
            }
        };
        names.retain(|name| name.to_ascii_lowercase().starts_with(prefix));
        names.sort();
        names
    }
}

/// `Arr2jint`, the port's name for `int[][]`.
fn array_type(db: &dyn Db, folded: &str) -> Option<Ty> {
    let rest = folded.strip_prefix("arr")?;
    let (dimensions, element) =
        (rest.chars().next()?.to_digit(10).filter(|&it| it > 0)?, &rest[1..]);
    let element = system_def(db, element)
        .or_else(|| super::class(db, Package::Platform.class_named(db, element)?))?;
    Some(
        (0..dimensions)
            .fold(declared_type(db, element), |ty, _| TyKind::DynArray(Inner::new(db, ty)).into()),
    )
}

#[salsa::interned(unsafe(no_lifetime), revisions = usize::MAX, debug)]
struct PackageName {
    #[returns(deref)]
    text: SmolStr,
}

#[derive(Debug, Default, PartialEq, Eq)]
struct Packages {
    by_dotted_name: FxHashMap<SmolStr, PackageName>,
    by_initials: FxHashMap<SmolStr, Vec<PackageName>>,
}

#[salsa::tracked]
fn packages(db: &dyn Db) -> Result<Packages, String> {
    let root =
        |name: &str| PLATFORM_ROOTS.iter().position(|root| format!("{name}/").starts_with(root));
    let mut names = java_classes(db).class_path.packages().map_err(|error| error.to_string())?;
    names.sort_by_key(|name| root(name));
    let mut packages = Packages::default();
    for name in names {
        let package = PackageName::new(db, name.clone());
        packages
            .by_dotted_name
            .insert(name.replace_smolstr("/", ".").to_ascii_lowercase_smolstr(), package);
        if root(&name).is_some() {
            packages
                .by_initials
                .entry(initials(&name).to_ascii_lowercase_smolstr())
                .or_default()
                .push(package);
        }
    }
    Ok(packages)
}

/// The JVM names of a package's top-level classes, by their folded simple names.
#[salsa::tracked]
fn classes(db: &dyn Db, package: PackageName) -> FxHashMap<SmolStr, SmolStr> {
    let package = package.text(db);
    let names = java_classes(db).class_path.classes_in(package).unwrap_or_default();
    let top_level = names.iter().rev().filter(|name| !name.contains('$'));
    top_level
        .map(|name| (name.to_ascii_lowercase_smolstr(), format_smolstr!("{package}/{name}")))
        .collect()
}

fn initials(package: &str) -> SmolStr {
    package
        .split('/')
        .filter_map(|part| part.chars().next())
        .map(|it| it.to_ascii_uppercase())
        .collect()
}

/// The package's initials, then the class: `JUArrayList`.
pub(super) fn port_name(class: &str) -> SmolStr {
    let (package, name) = class.rsplit_once('/').unwrap_or(("", class));
    let characters = initials(package).to_string() + name;
    characters.chars().map(|it| if it.is_ascii_alphanumeric() { it } else { '_' }).collect()
}

/// The JVM names of the classes that a selector of `import` means.
pub(super) fn select(
    class_path: &ClassPath,
    selector: &str,
) -> Result<Vec<SmolStr>, ClassPathError> {
    let own_package = selector.rsplit_once('/').map_or("", |it| it.0);
    let mut selected = Vec::new();
    for package in class_path.packages()? {
        let is_whole = package == selector
            || selector.ends_with('/') && format!("{package}/").starts_with(selector);
        if is_whole || package == own_package {
            let names = class_path.classes_in(&package)?.into_iter();
            let names = names.map(|name| {
                if package.is_empty() { name } else { format_smolstr!("{package}/{name}") }
            });
            selected
                .extend(names.filter(|name| is_whole || name.split('$').next() == Some(selector)));
        }
    }
    Ok(selected)
}

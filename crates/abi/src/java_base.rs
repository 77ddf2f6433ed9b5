//! The names in the class library of native executables, which defines Java's own classes.
//!
//! There the class `JName` is the class `Name` of its unit's package, and the class `IName` is the
//! interface `Name`, since only a Pascal class can have method bodies. `_` stands for `$`.
//! A method drops a final `_`, so that two may differ in their results alone.

use pasjvm_db::Db;
use pasjvm_hir::{Def, DefKind, StructKind};
use smol_str::SmolStr;

use crate::{ClassRef, Origin, Selector};

/// Whether a declaration is part of that library.
pub fn is_in_java_base(db: &dyn Db, def: Def) -> bool {
    def.file(db).options(db).java_base
}

/// Java's name for a class of the library, without its package.
pub(crate) fn simple_name(db: &dyn Db, def: Def) -> Option<String> {
    let is_class = is_in_java_base(db, def) && def.kind(db) == DefKind::Struct(StructKind::Class);
    let name = def.spelling(db).strip_prefix(['J', 'I']).filter(|_| is_class)?;
    Some(name.replace('_', "$"))
}

/// Whether a Pascal class stands for an interface.
pub fn is_java_base_interface(db: &dyn Db, class: ClassRef) -> bool {
    matches!(class.origin(db), Origin::Type(def)
        if is_in_java_base(db, def) && def.spelling(db).starts_with('I'))
}

/// Java's name and descriptor for a routine of the library.
pub(crate) fn selector(db: &dyn Db, plain: Selector) -> Selector {
    let name = SmolStr::new(plain.name(db).trim_end_matches('_'));
    Selector::new(db, name, plain.params(db).clone(), plain.result(db))
}

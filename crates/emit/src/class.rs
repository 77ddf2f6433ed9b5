//! The query that writes one class.

mod overflow;
mod source_map;
mod write;

use std::sync::Arc;

use pasjvm_classfile::{ConstantValue, Limit};
use pasjvm_db::{Db, File};
use pasjvm_hir::{Anchor, Name};
use pasjvm_mir::{
    self as mir,
    class::{Access, ClassShape, Constant, FieldDef, MethodDef},
    ir::{ClassRef, Stmt},
};
use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use crate::{
    code::emitted_code,
    method::EmittedMethod,
    names::{Names, Renames},
    symbol::literal,
};

/// A class file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    /// The internal name, such as `org/freepascal/rtl/System`.
    pub name: SmolStr,
    pub bytes: Arc<[u8]>,
}

/// Which members of a class's shape to write.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Selection {
    /// What the shape is made from, if it is a [`mir::partial_shape`].
    pub(crate) part: Option<(File, Vec<Name>)>,
    pub(crate) fields: Vec<bool>,
    pub(crate) methods: Vec<bool>,
}

/// The members of one class file.
#[derive(Default)]
struct Contents<'a> {
    constants: Vec<&'a Constant>,
    fields: Vec<(&'a FieldDef, Option<ConstantValue>)>,
    abstract_methods: Vec<&'a MethodDef>,
    /// Each with what its places count from.
    methods: Vec<(&'a EmittedMethod, Option<Anchor>)>,
    /// What `<clinit>` does after it has set the constants.
    initializer: Vec<Stmt>,
}

impl Class {
    /// Where it belongs in a jar or folder.
    pub fn path(&self) -> String {
        format!("{}.class", self.name)
    }
}

/// The class, followed by any that hold what its constant pool has no room for.
#[salsa::tracked(returns(clone))]
pub(crate) fn class_files(
    db: &dyn Db,
    class: ClassRef,
    selection: Selection,
    renames: Renames,
) -> Result<Vec<Class>, Limit> {
    let shape = match &selection.part {
        Some((unit, stems)) => mir::partial_shape(db, *unit, stems.clone()),
        None => mir::class_shape(db, class),
    };
    let names = Names { db, renames: &renames };
    let contents = Contents::of(db, shape, &selection);
    match write::write(names, class, shape, &contents) {
        Err(Limit::Constants) => overflow::write_divided(names, class, shape, contents),
        written => Ok(vec![written?]),
    }
}

impl<'a> Contents<'a> {
    fn of(db: &'a dyn Db, shape: &'a ClassShape, selection: &'a Selection) -> Contents<'a> {
        let methods = || selected(&shape.methods, &selection.methods);
        let mut codes: Vec<_> = selected(&shape.fields, &selection.fields)
            .filter_map(|def| def.code)
            .chain(methods().filter_map(|def| def.code))
            .collect();
        let mut has_code = FxHashSet::default();
        codes.retain(|&code| has_code.insert(code));

        let mut contents = Contents::default();
        let mut only_sets_value = FxHashSet::default();
        for (def, &is_selected) in shape.fields.iter().zip(&selection.fields) {
            if is_selected || def.code.is_some_and(|code| has_code.contains(&code)) {
                let value = constant_value(db, def);
                only_sets_value.extend(value.as_ref().and(def.code));
                contents.fields.push((def, value));
            }
        }
        contents.abstract_methods.extend(methods().filter(|def| def.code.is_none()));
        let mut has_constant = FxHashSet::default();
        for id in codes {
            let code = emitted_code(db, id);
            contents
                .constants
                .extend(code.constants.iter().filter(|it| has_constant.insert(it.field)));
            contents.methods.extend(code.methods.iter().map(|method| (method, code.anchor)));
            if !only_sets_value.contains(&id) {
                contents.initializer.extend_from_slice(&code.initializer);
            }
        }
        contents
    }
}

fn selected<'a, T>(members: &'a [T], flags: &'a [bool]) -> impl Iterator<Item = &'a T> {
    members.iter().zip(flags).filter(|(_, flag)| **flag).map(|(member, _)| member)
}

/// The value of a `static final` field whose initialiser only stores a literal.
fn constant_value(db: &dyn Db, def: &FieldDef) -> Option<ConstantValue> {
    let code = def.code.filter(|_| def.access.contains(Access::STATIC | Access::FINAL))?;
    let [Stmt::SetStatic(field, value)] = emitted_code(db, code).initializer.as_slice() else {
        return None;
    };
    // The JVM takes a string only for a field of exactly that type.
    let ty = field.ty(db);
    literal(value)
        .filter(|_| *field == def.field && (!ty.is_reference() || ty == value.ty(db, &[])))
}

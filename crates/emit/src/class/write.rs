//! Hands the members of a class to the class writer.

use pasjvm_classfile::{self as classfile, ClassWriter, InnerClass, Limit, MemberHeader};
use pasjvm_db::Db;
use pasjvm_hir as hir;
use pasjvm_mir::{
    class::{Access, ClassShape, Exposure, Method},
    ir::{Body, ClassRef, MethodRef, Selector, Stmt, Type},
};
use smol_str::SmolStr;

use super::{Class, Contents, source_map::SourceMap};
use crate::{
    method::{EmittedMethod, Locals, emit_method},
    names::{Names, PoolEntries},
};

const CONSTANT: Access =
    Access::PUBLIC.union(Access::STATIC).union(Access::FINAL).union(Access::SYNTHETIC);

/// Takes only the header from `shape`.
pub(super) fn write(
    names: Names<'_>,
    class: ClassRef,
    shape: &ClassShape,
    contents: &Contents<'_>,
) -> Result<Class, Limit> {
    let (db, name) = (names.db, names.class(class));
    let mut writer = ClassWriter::new(access(shape.access), name, names.class(shape.parent));
    shape.interfaces.iter().for_each(|&interface| writer.interface(names.class(interface)));
    if let Some(name) = &shape.source_file {
        writer.source_file(name);
    }
    if let Some(face) = &shape.face {
        face.signature.iter().for_each(|signature| writer.signature(signature));
        for nested in &face.nested {
            writer.inner_class(&InnerClass {
                access: access(nested.access),
                name: names.class(nested.class).into(),
                outer: names.class(nested.outer).into(),
                simple_name: nested.name.clone(),
            });
        }
    }
    let face = shape.face.as_ref();
    let method_flags = |method, own| flags(own, face.map(|face| face.methods.get(&method)));

    let constants = contents.constants.iter().map(|constant| constant.field);
    let fields = contents.fields.iter().map(|(def, value)| (def.field, def.access, value.as_ref()));
    for (field, own, value) in fields.chain(constants.clone().map(|it| (it, CONSTANT, None))) {
        let flags = flags(own, face.map(|face| face.fields.get(&field)));
        writer.field(header(flags, field.name(db), &names.field_descriptor(field.ty(db))), value);
    }

    for def in &contents.abstract_methods {
        let selector = def.method.selector(db);
        let descriptor = names.method_descriptor(selector);
        writer.method_without_code(header(
            method_flags(def.method, def.access),
            selector.name(db),
            &descriptor,
        ));
    }
    let is_interface = shape.access.contains(Access::INTERFACE);
    let mut entries = PoolEntries::new(names, class, is_interface, constants.collect());
    let initializer = class_initializer(db, class, contents)?;
    let methods = contents.methods.iter().copied().chain(initializer.iter().map(|it| (it, None)));
    let mut source_map = SourceMap::new(db, class);
    for (method, anchor) in methods {
        let selector = method.method.selector(db);
        let descriptor = names.method_descriptor(selector);
        let header =
            header(method_flags(method.method, method.access), selector.name(db), &descriptor);
        let mut lines = anchor.map(|anchor| hir::source::lines(db, anchor));
        writer.method(header, &method.bytecode, &mut entries, |loc| {
            let (file, line) = lines.as_mut()?(hir::Loc(loc));
            source_map.line(file, line)
        });
    }
    if let Some(text) = source_map.text() {
        writer.debug_extension(&text);
    }
    Ok(Class { name: name.into(), bytes: writer.finish()?.into() })
}

fn class_initializer(
    db: &dyn Db,
    class: ClassRef,
    contents: &Contents<'_>,
) -> Result<Vec<EmittedMethod>, Limit> {
    let stores = contents.constants.iter().map(|it| Stmt::SetStatic(it.field, it.value.clone()));
    let statements: Vec<_> = stores.chain(contents.initializer.iter().cloned()).collect();
    if statements.is_empty() {
        return Ok(Vec::new());
    }
    let selector = Selector::new(db, SmolStr::new("<clinit>"), Vec::new(), Type::VOID);
    let (method, body) =
        (MethodRef::new(db, class, selector), Body { statements, ..Body::default() });
    emit_method(db, Method { method, access: Access::STATIC, body }, Locals::Nameless)
}

/// A member's flags and generic signature. `shown` is `None` in a class that is not for Java.
fn flags(own: Access, shown: Option<Option<&Exposure>>) -> (Access, Option<&str>) {
    match shown {
        Some(Some(exposure)) => (exposure.access, exposure.signature.as_deref()),
        Some(None) => (own | Access::SYNTHETIC, None),
        None => (own, None),
    }
}

fn header<'a>(
    (flags, signature): (Access, Option<&'a str>),
    name: &'a str,
    descriptor: &'a str,
) -> MemberHeader<'a> {
    MemberHeader { access: access(flags), name, descriptor, signature }
}

fn access(flags: Access) -> classfile::Access {
    classfile::Access::from_bits_retain(flags.bits())
}

//! Hands the members of a class to the class writer.

use pasjvm_classfile::{self as classfile, ClassWriter, Limit, MemberHeader};
use pasjvm_db::Db;
use pasjvm_mir::{
    self as mir,
    class::{Access, ClassShape, Method},
    ir::{Body, ClassRef, MethodRef, Selector, Stmt, Type},
};
use smol_str::SmolStr;

use super::{Class, Contents};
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

    let constants = contents.constants.iter().map(|constant| constant.field);
    let fields = contents.fields.iter().map(|(def, value)| (def.field, def.access, value.as_ref()));
    for (field, flags, value) in fields.chain(constants.clone().map(|it| (it, CONSTANT, None))) {
        writer.field(header(flags, field.name(db), &names.field_descriptor(field.ty(db))), value);
    }

    for def in &contents.abstract_methods {
        let selector = def.method.selector(db);
        let descriptor = names.method_descriptor(selector);
        writer.method_without_code(header(def.access, selector.name(db), &descriptor));
    }
    let is_interface = shape.access.contains(Access::INTERFACE);
    let mut entries = PoolEntries::new(names, class, is_interface, constants.collect());
    let initializer = class_initializer(db, class, contents)?;
    let methods = contents.methods.iter().copied().chain(initializer.iter().map(|it| (it, None)));
    for (method, code) in methods {
        let selector = method.method.selector(db);
        let descriptor = names.method_descriptor(selector);
        let header = header(method.access, selector.name(db), &descriptor);
        let lines = code.map(|code| mir::lines(db, code));
        let line_of = |loc: u32| lines.as_ref()?.get(loc as usize)?.1.try_into().ok();
        writer.method(header, &method.bytecode, &mut entries, line_of);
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

fn header<'a>(flags: Access, name: &'a str, descriptor: &'a str) -> MemberHeader<'a> {
    MemberHeader { access: access(flags), name, descriptor, signature: None }
}

fn access(flags: Access) -> classfile::Access {
    classfile::Access::from_bits_retain(flags.bits())
}

//! The query that writes one class.

use std::{mem, sync::Arc};

use pasjvm_classfile::{self as classfile, ClassWriter, ConstantValue, Limit, MemberHeader};
use pasjvm_db::Db;
use pasjvm_mir::{
    CodeId,
    class::{Access, ClassShape, FieldDef, Method},
    ir::{Body, ClassRef, Expr, FieldRef, MethodRef, Selector, Stmt, Type},
};
use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use crate::{
    code::emitted_code,
    lowering,
    method::{EmittedMethod, Locals, emit_method},
    names::{Names, PoolEntries, Renames},
    symbol::literal,
};

/// Which members of a class's shape to write.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Selection {
    pub(crate) fields: Vec<bool>,
    pub(crate) methods: Vec<bool>,
}

#[salsa::tracked(returns(clone))]
pub(crate) fn class_bytes(
    db: &dyn Db,
    class: ClassRef,
    selection: Selection,
    renames: Renames,
) -> Result<Arc<[u8]>, Limit> {
    let shape = lowering::class_shape(db, class);
    let names = Names { db, renames: &renames };
    let mut writer =
        ClassWriter::new(access(shape.access), names.class(class), names.class(shape.parent));
    shape.interfaces.iter().for_each(|&interface| writer.interface(names.class(interface)));
    if let Some(name) = &shape.source_file {
        writer.source_file(name);
    }
    let entries =
        PoolEntries::new(names, shape.access.contains(Access::INTERFACE).then_some(class));
    let mut builder = Builder { db, names, writer, entries, initializer: Vec::new() };

    let codes = selection.codes(shape);
    let has_code = FxHashSet::from_iter(codes.iter().copied());
    let mut valued = FxHashSet::default();
    builder.constants(&codes);
    for (def, &is_selected) in shape.fields.iter().zip(&selection.fields) {
        if is_selected || def.code.is_some_and(|code| has_code.contains(&code)) {
            let value = constant_value(db, def);
            valued.extend(value.as_ref().and(def.code));
            builder.field(def.field, def.access, value);
        }
    }
    for def in selected(&shape.methods, &selection.methods).filter(|def| def.code.is_none()) {
        builder.abstract_method(def.method, def.access);
    }
    for &id in &codes {
        let code = emitted_code(db, id);
        if !code.methods.is_empty() {
            let lines = lowering::lines(db, id);
            let line_of = |loc: u32| lines.get(loc as usize)?.1.try_into().ok();
            code.methods.iter().for_each(|method| builder.method(method, line_of));
        }
        if !valued.contains(&id) {
            builder.initializer.extend_from_slice(&code.initializer);
        }
    }
    builder.class_initializer(class)?;
    Ok(builder.writer.finish()?.into())
}

impl Selection {
    /// The code of the selected members, each once: first that of fields, in their order.
    fn codes(&self, shape: &ClassShape) -> Vec<CodeId> {
        let of_fields = selected(&shape.fields, &self.fields).map(|def| def.code);
        let of_methods = selected(&shape.methods, &self.methods).map(|def| def.code);
        let mut seen = FxHashSet::default();
        of_fields.chain(of_methods).flatten().filter(|&code| seen.insert(code)).collect()
    }
}

fn selected<'a, T>(members: &'a [T], flags: &'a [bool]) -> impl Iterator<Item = &'a T> {
    members.iter().zip(flags).filter(|(_, flag)| **flag).map(|(member, _)| member)
}

/// The value of a `static final` field whose initialiser only stores a literal.
fn constant_value(db: &dyn Db, def: &FieldDef) -> Option<ConstantValue> {
    let code = def.code.filter(|_| def.access.contains(Access::STATIC | Access::FINAL))?;
    match emitted_code(db, code).initializer.as_slice() {
        [Stmt::SetStatic(field, value)] if *field == def.field => field_literal(db, *field, value),
        _ => None,
    }
}

/// The JVM takes a string as a `ConstantValue` only for a field of exactly that type.
fn field_literal(db: &dyn Db, field: FieldRef, value: &Expr) -> Option<ConstantValue> {
    let ty = field.ty(db);
    literal(value).filter(|_| !ty.is_reference() || ty == value.ty(db, &[]))
}

struct Builder<'a> {
    db: &'a dyn Db,
    names: Names<'a>,
    writer: ClassWriter,
    entries: PoolEntries<'a>,
    /// The body of `<clinit>`.
    initializer: Vec<Stmt>,
}

impl Builder<'_> {
    fn constants(&mut self, codes: &[CodeId]) {
        let flags = Access::PUBLIC | Access::STATIC | Access::FINAL | Access::SYNTHETIC;
        let mut seen = FxHashSet::default();
        let constants = codes.iter().flat_map(|&id| &emitted_code(self.db, id).constants);
        for constant in constants.filter(|constant| seen.insert(constant.field)) {
            self.field(constant.field, flags, None);
            self.initializer.push(Stmt::SetStatic(constant.field, constant.value.clone()));
        }
    }

    fn field(&mut self, field: FieldRef, flags: Access, value: Option<ConstantValue>) {
        let descriptor = self.names.field_descriptor(field.ty(self.db));
        self.writer.field(header(flags, field.name(self.db), &descriptor), value.as_ref());
    }

    fn abstract_method(&mut self, method: MethodRef, flags: Access) {
        let selector = method.selector(self.db);
        let descriptor = self.names.method_descriptor(selector);
        self.writer.method_without_code(header(flags, selector.name(self.db), &descriptor));
    }

    fn method(&mut self, method: &EmittedMethod, line_of: impl Fn(u32) -> Option<u16>) {
        let selector = method.method.selector(self.db);
        let descriptor = self.names.method_descriptor(selector);
        let header = header(method.access, selector.name(self.db), &descriptor);
        self.writer.method(header, &method.bytecode, &mut self.entries, line_of);
    }

    fn class_initializer(&mut self, class: ClassRef) -> Result<(), Limit> {
        if self.initializer.is_empty() {
            return Ok(());
        }
        let selector = Selector::new(self.db, SmolStr::new("<clinit>"), Vec::new(), Type::VOID);
        let method = Method {
            method: MethodRef::new(self.db, class, selector),
            access: Access::STATIC,
            body: Body { statements: mem::take(&mut self.initializer), ..Body::default() },
        };
        for method in emit_method(self.db, method, Locals::Nameless)? {
            self.method(&method, |_| None);
        }
        Ok(())
    }
}

fn header<'a>(flags: Access, name: &'a str, descriptor: &'a str) -> MemberHeader<'a> {
    MemberHeader { access: access(flags), name, descriptor, signature: None }
}

fn access(flags: Access) -> classfile::Access {
    classfile::Access::from_bits_retain(flags.bits())
}

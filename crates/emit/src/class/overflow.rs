//! Divides a unit's class whose constant pool would overflow.
//!
//! The code of its methods moves to classes `Unit$$1`, `Unit$$2` and so on, each with the
//! constants that this code reads. The class keeps its fields. It inherits the methods, which costs
//! it no constants, or where it cannot it gets methods that pass the call on.

use std::mem;

use pasjvm_classfile::Limit;
use pasjvm_db::Db;
use pasjvm_mir::{
    class::{Access, ClassShape, Constant, Method},
    ir::{Body, ClassRef, Dispatch, Expr, Local, LocalDef, MethodRef, Stmt, Type},
};
use rustc_hash::FxHashSet;

use super::{Class, Contents, write::write};
use crate::{
    method::{EmittedMethod, Locals, emit_method, operands_of},
    names::Names,
    symbol::{Member, Operand},
};

/// An operand, with the constant that it may read, seldom takes more than ten entries.
const OPERANDS_PER_CLASS: usize = 6000;
/// The JVM loads a class's ancestors by recursion.
const MAX_ANCESTORS: usize = 100;

pub(super) fn write_divided(
    names: Names<'_>,
    class: ClassRef,
    shape: &ClassShape,
    mut contents: Contents<'_>,
) -> Result<Vec<Class>, Limit> {
    let db = names.db;
    if !is_open_to_its_package(db, shape) {
        return Err(Limit::Constants);
    }
    let is_movable = |method: &EmittedMethod| {
        method.access & (Access::STATIC | Access::SYNCHRONIZED) == Access::STATIC
            && method.method.selector(db).name(db) != "main"
    };
    let (mut groups, mut operands) = (vec![Contents::default()], FxHashSet::default());
    for method in contents.methods.extract_if(.., |(method, _)| is_movable(method)) {
        let own = || method.0.bytecode.operands();
        let last = groups.len() - 1;
        if groups[last].methods.len() + operands.len() + own().count() > OPERANDS_PER_CLASS {
            groups.push(Contents { methods: vec![method], ..Contents::default() });
            operands.clear();
        } else {
            groups[last].methods.push(method);
        }
        operands.extend(own());
    }
    // A constructor names its parent, and a call of an inherited method does not initialise the heir.
    let inherits =
        contents.methods.iter().all(|(method, _)| method.access.contains(Access::STATIC))
            && !shape.access.contains(Access::INTERFACE)
            && shape.face.is_none()
            && groups.len() <= MAX_ANCESTORS;

    let mut header = ClassShape {
        access: Access::PUBLIC | Access::SYNTHETIC,
        parent: shape.parent,
        interfaces: Vec::new(),
        source_file: shape.source_file.clone(),
        fields: Vec::new(),
        methods: Vec::new(),
        face: None,
    };
    let constants = mem::take(&mut contents.constants);
    let (mut classes, mut forwarders) = (Vec::new(), Vec::new());
    for (mut group, number) in groups.into_iter().zip(1..) {
        let home = ClassRef::external(db, &format!("{}$${number}", names.class(class)));
        group.take_constants(db, &constants);
        classes.push(write(names, home, &header, &group)?);
        if inherits {
            header.parent = home;
            continue;
        }
        for (method, _) in group.methods {
            forwarders.extend(emit_method(db, forwarder(db, method, home), Locals::Nameless)?);
        }
    }
    let mut contents: Contents<'_> = contents;
    contents.methods.extend(forwarders.iter().map(|method| (method, None)));
    contents.take_constants(db, &constants);
    let shape = ClassShape { parent: header.parent, ..shape.clone() };
    classes.insert(0, write(names, class, &shape, &contents)?);
    Ok(classes)
}

/// Whether its code can use nothing that another class of its package cannot.
fn is_open_to_its_package(db: &dyn Db, shape: &ClassShape) -> bool {
    let fields = shape.fields.iter().map(|def| def.access);
    let mut members = fields.chain(shape.methods.iter().map(|def| def.access));
    shape.parent.name(db) == "java/lang/Object" && !members.any(|it| it.contains(Access::PRIVATE))
}

impl<'a> Contents<'a> {
    /// Takes those that its code reads. The value of one may read earlier ones.
    fn take_constants(&mut self, db: &dyn Db, constants: &[&'a Constant]) {
        let field = |operand: &Operand| match operand {
            Operand::Member(Member::Field(field)) => Some(*field),
            _ => None,
        };
        let in_methods = self.methods.iter().flat_map(|(method, _)| method.bytecode.operands());
        let in_initializer = operands_of(db, [].into_iter(), &self.initializer);
        let mut read: FxHashSet<_> = in_methods.chain(&in_initializer).filter_map(field).collect();
        for &constant in constants.iter().rev() {
            if read.contains(&constant.field) {
                read.extend(
                    operands_of(db, [&constant.value].into_iter(), &[]).iter().filter_map(field),
                );
                self.constants.push(constant);
            }
        }
        self.constants.reverse();
    }
}

/// A static method that calls its namesake in `home`.
fn forwarder(db: &dyn Db, moved: &EmittedMethod, home: ClassRef) -> Method {
    let selector = moved.method.selector(db);
    let locals: Vec<_> =
        selector.params(db).iter().map(|&ty| LocalDef { ty, name: None }).collect();
    let param_count = locals.len() as u32;
    let arguments = (0..param_count).map(|index| Expr::Local(Local(index))).collect();
    let call = Expr::Call(Dispatch::Static, MethodRef::new(db, home, selector), arguments);
    let stmt = match selector.result(db) {
        Type::VOID => Stmt::Expr(call),
        _ => Stmt::Return(Some(call)),
    };
    let body = Body { locals, param_count, label_count: 0, statements: vec![stmt] };
    Method { method: moved.method, access: moved.access, body }
}

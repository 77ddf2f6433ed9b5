//! Hand-built and random MIR, judged by running it on a JVM.

mod flow;
mod generate;
mod interpret;
mod limits;
mod listings;
mod programs;

use std::process::Command;

use pasjvm_classfile::{self as classfile, ClassWriter, MemberHeader, write_jar};
use pasjvm_db::{Database, Db};
use pasjvm_mir::{
    class::{Access, Method},
    ir::*,
    optimize::walk::{Node, walk_all},
};
use smol_str::SmolStr;

use crate::{
    method::{EmittedMethod, Locals, emit_method},
    names::{Names, PoolEntries},
};

const CLASS: &str = "Test";

fn database() -> Database {
    Database::with_source("").0
}

fn class(db: &dyn Db, name: &str) -> Type {
    Type::class(ClassRef::external(db, name))
}

fn method_ref(db: &dyn Db, class: &str, name: &str, params: &[Type], result: Type) -> MethodRef {
    let selector = Selector::new(db, SmolStr::new(name), params.to_vec(), result);
    MethodRef::new(db, ClassRef::external(db, class), selector)
}

/// A static method whose locals are its parameters, then `others`.
fn method(db: &dyn Db, method: MethodRef, others: &[Type], statements: Vec<Stmt>) -> Method {
    let params = method.selector(db).params(db);
    let locals = params.iter().chain(others).map(|&ty| LocalDef { ty, name: None }).collect();
    let mut label_count = 0;
    walk_all(&statements, &mut |node| {
        if let Node::Stmt(Stmt::Label(label)) = node {
            label_count = label_count.max(label.0 + 1);
        }
    });
    let body = Body { locals, param_count: params.len() as u32, label_count, statements };
    Method { method, access: Access::PUBLIC | Access::STATIC, body }
}

fn main_method(db: &dyn Db, locals: &[Type], statements: Vec<Stmt>) -> Method {
    let main = method_ref(db, CLASS, "main", &[class(db, "java/lang/String").array()], Type::VOID);
    method(db, main, locals, statements)
}

fn local(index: u32) -> Expr {
    Expr::Local(Local(index))
}

fn binary(op: BinaryOp, left: Expr, right: Expr) -> Expr {
    Expr::Binary(op, Box::new(left), Box::new(right))
}

fn compare(op: CompareOp, left: Expr, right: Expr) -> Expr {
    Expr::Compare(op, Box::new(left), Box::new(right))
}

fn when(condition: Expr, then: Vec<Stmt>) -> Stmt {
    Stmt::If { condition, then, otherwise: Vec::new() }
}

fn print(db: &dyn Db, ty: Type, value: Expr) -> Stmt {
    let (system, stream) = (ClassRef::external(db, "java/lang/System"), "java/io/PrintStream");
    let out = FieldRef::new(db, system, SmolStr::new("out"), class(db, stream));
    let println = method_ref(db, stream, "println", &[ty], Type::VOID);
    Stmt::Expr(Expr::Call(Dispatch::Virtual, println, vec![Expr::Static(out), value]))
}

fn emit(db: &dyn Db, methods: Vec<Method>) -> Vec<EmittedMethod> {
    methods.into_iter().flat_map(|it| emit_method(db, it, Locals::Named).unwrap()).collect()
}

fn class_file(db: &dyn Db, methods: &[EmittedMethod]) -> Vec<u8> {
    let names = Names { db, renames: &[] };
    let mut entries =
        PoolEntries::new(names, ClassRef::external(db, CLASS), false, Default::default());
    let mut writer = ClassWriter::new(classfile::Access::PUBLIC, CLASS, "java/lang/Object");
    for method in methods {
        let selector = method.method.selector(db);
        let header = MemberHeader {
            access: classfile::Access::from_bits_retain(method.access.bits()),
            name: selector.name(db),
            descriptor: &names.method_descriptor(selector),
            signature: None,
        };
        writer.method(header, &method.bytecode, &mut entries, |loc| loc.try_into().ok());
    }
    writer.finish().unwrap()
}

/// The lines that the class of these methods prints.
fn run(db: &dyn Db, methods: &[EmittedMethod]) -> Vec<String> {
    run_jar(
        write_jar(Some(CLASS), [(format!("{CLASS}.class"), &*class_file(db, methods))]).unwrap(),
    )
}

fn run_jar(jar: Vec<u8>) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("test.jar");
    std::fs::write(&path, jar).unwrap();
    let output = Command::new("java").arg("-jar").arg(path).output().expect("`java` is on PATH");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

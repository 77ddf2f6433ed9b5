//! From the MIR of one method to its bytecode.

mod conditions;
mod exceptions;
mod expressions;
mod statements;

use pasjvm_classfile::{
    AssemblyError, Jumps, Label, Limit, MAX_PARAMETER_WORDS, ValueType, Variable, opcode::*,
};
use pasjvm_db::Db;
use pasjvm_mir::{
    class::{Access, Method},
    ir::{self, Body, ClassRef, Expr, Local, MethodRef, Stmt, Type},
    optimize::{self, walk::Node},
};

use self::exceptions::Cleanup;
use crate::symbol::{Assembler, Bytecode, Operand, value_type};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct EmittedMethod {
    pub(crate) method: MethodRef,
    pub(crate) access: Access,
    pub(crate) bytecode: Bytecode,
}

/// Whether debuggers see the local variables.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Locals {
    Named,
    Nameless,
}

/// Emits a method, followed by the parts that it was split into, if it is large.
pub(crate) fn emit_method(
    db: &dyn Db,
    method: Method,
    locals: Locals,
) -> Result<Vec<EmittedMethod>, Limit> {
    let emit = |method: &Method| {
        let bytecode = emit_body(db, method, locals, Jumps::Short)?;
        Ok(EmittedMethod { method: method.method, access: method.access, bytecode })
    };
    optimize::fit(db, method).iter().map(emit).collect()
}

/// The classes and members that code without locals or labels names.
pub(crate) fn operands_of<'a>(
    db: &dyn Db,
    values: impl ExactSizeIterator<Item = &'a Expr>,
    statements: &[Stmt],
) -> Vec<Operand> {
    if values.len() == 0 && statements.is_empty() {
        return Vec::new();
    }
    let mut emitter = Emitter::new(db, &Body::default(), Type::VOID, Jumps::Short);
    for value in values {
        emitter.expr(value);
        emitter.asm.discard();
    }
    emitter.statements(statements);
    let operands = emitter.asm.operands().iter();
    operands.filter(|it| !matches!(it, Operand::Constant(_))).cloned().collect()
}

fn emit_body(
    db: &dyn Db,
    method: &Method,
    locals: Locals,
    jumps: Jumps,
) -> Result<Bytecode, Limit> {
    let (body, selector) = (&method.body, method.method.selector(db));
    let parameters = body.locals[..body.param_count as usize].iter();
    if parameters.filter_map(|it| value_type(it.ty)).map(|ty| ty.words()).sum::<usize>()
        > MAX_PARAMETER_WORDS
    {
        return Err(Limit::Parameters);
    }
    let mut emitter = Emitter::new(db, body, selector.result(db), jumps);
    if selector.name(db) == "<init>" {
        emitter.asm.start_constructor();
    }
    if locals == Locals::Named {
        emitter.name_locals(body);
    }
    emitter.statements(&body.statements);
    emitter.end();
    match emitter.asm.finish() {
        Ok(bytecode) => Ok(bytecode),
        Err(AssemblyError::JumpTooFar) => emit_body(db, method, locals, Jumps::Wide),
        Err(AssemblyError::Limit(limit)) => Err(limit),
    }
}

struct Emitter<'db> {
    db: &'db dyn Db,
    asm: Assembler,
    result: Type,
    variables: Vec<Variable>,
    targets: Vec<Target>,
    /// The `finally` parts and monitors around the current statement, outermost first.
    cleanups: Vec<Cleanup>,
    /// Holds the result while those run.
    saved_result: Option<Variable>,
}

/// A label of the MIR.
#[derive(Clone, Copy)]
struct Target {
    label: Label,
    /// How many cleanups surround it. `None` while the survey has not come to it.
    depth: Option<usize>,
    has_jump_back: bool,
}

impl<'db> Emitter<'db> {
    fn new(db: &'db dyn Db, body: &Body, result: Type, jumps: Jumps) -> Emitter<'db> {
        let mut asm = Assembler::new(jumps);
        let variables = body.locals.iter().zip(0..).map(|(local, index)| {
            let ty = value_type(local.ty).unwrap_or(ValueType::Int);
            if index < body.param_count { asm.parameter(ty) } else { asm.variable(ty) }
        });
        let variables = variables.collect();
        let mut targets: Vec<_> = (0..body.label_count)
            .map(|_| Target { label: asm.label(), depth: None, has_jump_back: false })
            .collect();
        if !targets.is_empty() {
            body.statements.iter().for_each(|stmt| survey(Node::Stmt(stmt), 0, &mut targets));
        }
        Emitter { db, asm, result, variables, targets, cleanups: Vec::new(), saved_result: None }
    }

    fn name_locals(&mut self, body: &Body) {
        for (local, &variable) in body.locals.iter().zip(&self.variables) {
            if let Some(name) = &local.name {
                self.asm.name_variable(variable, name.clone(), local.ty.descriptor(self.db).into());
            }
        }
    }

    fn end(&mut self) {
        if self.result == Type::VOID {
            self.asm.plain(RETURN, 0, None);
        } else {
            // No run of the program gets here, but the verifier cannot know that.
            self.asm.plain(ACONST_NULL, 0, Some(ValueType::Object(self.result)));
            self.asm.plain(ATHROW, 1, None);
        }
    }

    fn variable(&self, local: Local) -> Variable {
        self.variables[local.0 as usize]
    }

    fn target(&self, label: ir::Label) -> Target {
        self.targets[label.0 as usize]
    }

    fn java_class(&self, name: &str) -> Type {
        Type::class(ClassRef::external(self.db, name))
    }
}

/// Finds where the labels are, and which of them head a loop.
fn survey(node: Node<'_>, depth: usize, targets: &mut [Target]) {
    let mut list = |list: &[Stmt], depth| {
        list.iter().for_each(|stmt| survey(Node::Stmt(stmt), depth, targets));
    };
    match node {
        Node::Stmt(Stmt::Label(label)) => targets[label.0 as usize].depth = Some(depth),
        Node::Stmt(Stmt::Goto(label)) => {
            let target = &mut targets[label.0 as usize];
            target.has_jump_back |= target.depth.is_some();
        }
        Node::Stmt(Stmt::TryFinally { body, finally }) => {
            list(body, depth + 1);
            list(finally, depth);
        }
        Node::Stmt(Stmt::Synchronized { monitor, body }) => {
            list(body, depth + 1);
            survey(Node::Expr(monitor), depth, targets);
        }
        _ => node.each_inner(|inner| survey(inner, depth, targets)),
    }
}

//! The query that emits one routine.

use pasjvm_classfile::Limit;
use pasjvm_db::Db;
use pasjvm_hir::Anchor;
use pasjvm_mir::{
    self as mir, CodeId,
    class::{Constant, Unsupported},
    ir::{Body, Loc, MethodRef, Stmt},
};

use crate::{
    method::{EmittedMethod, Locals, emit_method, operands_of},
    symbol::Operand,
};

/// A [`pasjvm_mir::class::Code`] whose methods are bytecode.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct EmittedCode {
    pub(crate) methods: Vec<EmittedMethod>,
    pub(crate) constants: Vec<Constant>,
    pub(crate) initializer: Vec<Stmt>,
    /// What `constants` and `initializer` name.
    initializer_operands: Vec<Operand>,
    pub(crate) unsupported: Vec<Unsupported>,
    pub(crate) too_large: Vec<TooLarge>,
    pub(crate) anchor: Option<Anchor>,
}

/// A method that no splitting makes fit.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct TooLarge {
    pub(crate) method: MethodRef,
    pub(crate) loc: Option<Loc>,
    pub(crate) limit: Limit,
}

impl EmittedCode {
    pub(crate) fn operands(&self) -> impl Iterator<Item = &Operand> {
        let in_methods = self.methods.iter().flat_map(|method| method.bytecode.operands());
        in_methods.chain(&self.initializer_operands)
    }
}

#[salsa::tracked(returns(ref))]
pub(crate) fn emitted_code(db: &dyn Db, id: CodeId) -> EmittedCode {
    let code = mir::code(db, id);
    if !code.unsupported.is_empty() {
        return EmittedCode { unsupported: code.unsupported, ..EmittedCode::default() };
    }
    let mut emitted = EmittedCode { anchor: code.anchor, ..EmittedCode::default() };
    emitted.methods.reserve_exact(code.methods.len());
    let locals = if pasjvm_db::options(db).debug_info { Locals::Named } else { Locals::Nameless };
    for method in code.methods {
        let (name, loc) = (method.method, first_loc(&method.body));
        match emit_method(db, method, locals) {
            Ok(methods) => emitted.methods.extend(methods),
            Err(limit) => emitted.too_large.push(TooLarge { method: name, loc, limit }),
        }
    }
    let values = code.constants.iter().map(|constant| &constant.value);
    emitted.initializer_operands = operands_of(db, values, &code.initializer);
    EmittedCode { constants: code.constants, initializer: code.initializer, ..emitted }
}

fn first_loc(body: &Body) -> Option<Loc> {
    body.statements.iter().find_map(|stmt| match stmt {
        Stmt::At(loc) => Some(*loc),
        _ => None,
    })
}

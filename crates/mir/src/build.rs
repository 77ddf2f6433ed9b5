//! Building method bodies, and the operations on Pascal values and places that they are made of.
//!
//! Checked bodies and generated methods are both written with a [`Builder`]. Its state is behind
//! cells, so that calls which add statements can be nested as the expressions they build are.

mod address;
mod constants;
mod counting;
mod expr;
mod java;
mod load;
mod memory;
mod overlay;
mod own_tests;
mod place;
mod runtime;
mod scalars;
mod spans;
mod type_info;
mod value;

use std::cell::{Cell, RefCell};

use pasjvm_abi::{self as abi, Known};
use pasjvm_db::Db;
use rustc_hash::FxHashSet;
use smol_str::SmolStr;

pub(crate) use self::{
    constants::bits_from,
    counting::ASSIGN_COUNTED,
    expr::NOTHING,
    java::{ELEMENT_COPIES, ENUM_ORDINAL, WRAP, dispatcher, protected_accessor},
    load::{ASSIGN, accessor},
    memory::Scalar,
    place::{At, Place},
    scalars::Scalars,
    value::{INSTANCE, RECORD_AT},
};
use crate::{
    class::{Access, Code, Constant, Method, Unsupported},
    ir::{Body, ClassRef, Expr, FieldRef, Label, Loc, Local, LocalDef, MethodRef, Stmt, Type},
};

pub(crate) struct Builder<'db> {
    pub(crate) db: &'db dyn Db,
    pub(crate) known: &'db Known,
    /// The class that the code goes into.
    pub(crate) class: ClassRef,
    pub(crate) loc: Cell<Option<Loc>>,
    /// Whether upcasts are checked, which the verifier can follow without loading the classes.
    /// A run needs few of the classes that the run-time library's methods mention.
    checks_upcasts: bool,
    /// The method being built. Its `statements` are those of the innermost open block.
    body: RefCell<Body>,
    code: RefCell<Code>,
    /// The fields of the code's constants.
    constant_fields: RefCell<FxHashSet<FieldRef>>,
    /// What must follow the calls whose arguments are being built.
    write_backs: RefCell<Vec<Stmt>>,
    /// Of the routine being lowered.
    own_tests: RefCell<Option<own_tests::OwnTests>>,
}

impl<'db> Builder<'db> {
    pub(crate) fn new(db: &'db dyn Db, class: ClassRef) -> Self {
        Builder {
            db,
            known: abi::known(db),
            class,
            loc: Cell::new(None),
            checks_upcasts: class.origin(db).source_file(db).is_some_and(|file| file.is_rtl(db)),
            body: RefCell::default(),
            code: RefCell::default(),
            constant_fields: RefCell::default(),
            write_backs: RefCell::default(),
            own_tests: RefCell::default(),
        }
    }

    pub(crate) fn into_code(self) -> Code {
        self.code.into_inner()
    }

    /// Adds a method. `build` is given its parameters, the receiver first.
    pub(crate) fn method(&self, method: MethodRef, access: Access, build: impl FnOnce(Vec<Local>)) {
        let receiver = (!access.contains(Access::STATIC)).then_some(Type::class(self.class));
        let types = receiver.iter().chain(method.selector(self.db).params(self.db));
        let params: Vec<_> = types.map(|&ty| self.local(ty)).collect();
        self.body.borrow_mut().param_count = params.len() as u32;
        build(params);
        let body = self.body.take();
        self.code.borrow_mut().methods.push(Method { method, access, body });
    }

    pub(crate) fn add_initializer(&self, statement: Stmt) {
        self.code.borrow_mut().initializer.push(statement);
    }

    /// A `static final` field of the class. Its name must determine its value.
    pub(crate) fn constant(&self, name: SmolStr, ty: Type, value: impl FnOnce() -> Expr) -> Expr {
        let field = FieldRef::new(self.db, self.class, name, ty);
        if self.constant_fields.borrow_mut().insert(field) {
            let value = self.adapt(value(), ty);
            self.code.borrow_mut().constants.push(Constant { field, value });
        }
        Expr::Static(field)
    }

    /// Reports a construct, and gives something to carry on with.
    pub(crate) fn unsupported(&self, construct: impl Into<String>) -> Expr {
        let report = Unsupported { loc: self.loc.get(), construct: construct.into() };
        let reports = &mut self.code.borrow_mut().unsupported;
        if reports.last().is_none_or(|last| last.loc != report.loc) {
            reports.push(report);
        }
        NOTHING
    }

    pub(crate) fn local(&self, ty: Type) -> Local {
        let locals = &mut self.body.borrow_mut().locals;
        locals.push(LocalDef { ty, name: None });
        Local(locals.len() as u32 - 1)
    }

    /// The one that [`Self::local`] gives next.
    pub(crate) fn next_local(&self) -> Local {
        Local(self.body.borrow().locals.len() as u32)
    }

    pub(crate) fn name_local(&self, local: Local, name: &SmolStr) {
        self.body.borrow_mut().locals[local.0 as usize].name =
            Some(name.clone()).filter(|name| !name.is_empty());
    }

    pub(crate) fn label(&self) -> Label {
        let count = &mut self.body.borrow_mut().label_count;
        *count += 1;
        Label(*count - 1)
    }

    pub(crate) fn type_of(&self, expr: &Expr) -> Type {
        expr.ty(self.db, &self.body.borrow().locals)
    }

    pub(crate) fn push(&self, statement: Stmt) {
        self.body.borrow_mut().statements.push(statement);
    }

    pub(crate) fn extend(&self, statements: Vec<Stmt>) {
        self.body.borrow_mut().statements.extend(statements);
    }

    /// Evaluates an expression for its effects.
    pub(crate) fn run(&self, expr: Expr) {
        match expr {
            Expr::Block(statements, last) => {
                self.extend(statements);
                self.run(*last);
            }
            Expr::Cast(_, operand) => self.run(*operand),
            expr if expr.is_atom() => {}
            expr => self.push(Stmt::Expr(expr)),
        }
    }

    /// Returns a result; from a `void` method, after evaluating it.
    pub(crate) fn give_back(&self, last: Expr, result: Type) {
        match last {
            Expr::Block(statements, last) => {
                self.extend(statements);
                self.give_back(*last, result);
            }
            // A return is shorter than a jump to one.
            Expr::Conditional(choice) if choice.ty == result => {
                let crate::ir::Conditional { condition, then, otherwise, .. } = *choice;
                self.push_if(condition, || self.give_back(then, result));
                self.give_back(otherwise, result);
            }
            _ if result == Type::VOID => {
                self.run(last);
                if let Some(Stmt::If { then, .. }) = self.body.borrow_mut().statements.last_mut() {
                    then.push(Stmt::Return(None));
                }
                self.push(Stmt::Return(None));
            }
            _ => self.push(Stmt::Return(Some(self.adapt(last, result)))),
        }
    }

    pub(crate) fn push_if(&self, condition: Expr, then: impl FnOnce()) {
        self.push(Stmt::If { condition, then: self.block(then), otherwise: Vec::new() });
    }

    /// What `build` gives, and the statements that it adds.
    pub(crate) fn collect<T>(&self, build: impl FnOnce() -> T) -> (Vec<Stmt>, T) {
        let outer = std::mem::take(&mut self.body.borrow_mut().statements);
        let result = build();
        (std::mem::replace(&mut self.body.borrow_mut().statements, outer), result)
    }

    pub(crate) fn block(&self, build: impl FnOnce()) -> Vec<Stmt> {
        self.collect(build).0
    }

    /// An expression that carries the statements that building it adds.
    pub(crate) fn scoped(&self, build: impl FnOnce() -> Expr) -> Expr {
        let (statements, value) = self.collect(build);
        value.after(statements)
    }

    /// Evaluates now, and gives an expression that can be used many times.
    pub(crate) fn spill(&self, expr: Expr) -> Expr {
        if expr.is_atom() { expr } else { self.snapshot(expr) }
    }

    /// As [`Self::spill`], and later assignments to locals do not change it.
    pub(crate) fn snapshot(&self, expr: Expr) -> Expr {
        match expr {
            Expr::Block(statements, last) => {
                self.extend(statements);
                self.snapshot(*last)
            }
            expr if expr.is_literal() => expr,
            expr => {
                let local = self.local(widened(self.type_of(&expr)));
                self.push(Stmt::SetLocal(local, expr));
                Expr::Local(local)
            }
        }
    }

    /// A call, followed by the write-backs that building it asks for.
    pub(crate) fn with_write_backs(&self, build: impl FnOnce() -> Expr) -> Expr {
        let start = self.write_backs.borrow().len();
        let call = build();
        let write_backs = self.write_backs.borrow_mut().split_off(start);
        if write_backs.is_empty() {
            return call;
        }
        let result = self.keep(call);
        self.extend(write_backs);
        result
    }

    /// Makes a call now, and gives its result if it has one.
    pub(crate) fn keep(&self, call: Expr) -> Expr {
        if self.type_of(&call) == Type::VOID {
            self.run(call);
            return NOTHING;
        }
        self.spill(call)
    }
}

/// The type of a local that holds such values.
pub(crate) fn widened(ty: Type) -> Type {
    if ty.kind() == Some(crate::ir::Kind::Int) { Type::INT } else { ty }
}

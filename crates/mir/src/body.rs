//! Lowering checked bodies. Each routine becomes one method.

mod arithmetic;
mod arrays;
mod assignments;
mod calls;
mod comparisons;
mod conversions;
mod designators;
mod exceptions;
mod expressions;
mod heap;
mod inherited_results;
mod inlining;
mod intrinsics;
mod late_locals;
mod late_result;
mod leaves;
mod lent_elements;
mod locals;
mod objects;
mod order;
mod plan;
mod pointers;
mod procedure_values;
mod recursion;
mod sets;
mod statements;
mod strings;
mod whole_variables;

use std::cell::{Cell, OnceCell, RefCell};

use pasjvm_abi::{self as abi, Frames, Invocation};
use pasjvm_hir::{
    self as hir, Def, DefKind, Directives, Ty,
    body::{self as checked, Body, ExprId, ExprKind, LocalId, RoutineBody, RoutineId},
};
use rustc_hash::FxHashMap;

use self::{
    late_locals::LateRecords,
    plan::Plan,
    recursion::FieldCopy,
    statements::{Cleanup, Loop},
};
use crate::{
    build::{Builder, Place},
    classes::access_of,
    ir::{Expr, Label, Loc, Local, Stmt, Type},
};

/// Adds a method for each routine of a body; `outermost` is the first one's.
pub(crate) fn lower(b: &Builder, body: &Body, outermost: abi::Method) {
    let db = b.db;
    let top = body.routines[body.outermost()].def;
    let no_frames = Frames::default();
    let frames = if body.routines.len() > 1 { abi::frames(db, top) } else { &no_frames };
    let copies = RefCell::default();
    let plan = Plan::of(db, body);
    let lower_routine = |id: RoutineId, header: abi::Method, copy: Option<FieldCopy>| {
        let role = Role::Method { copy, copies: &copies };
        let build =
            |params| Lowering::new(b, body, frames, &plan, id, header, role).routine(params);
        let access = access_of(header.invocation);
        b.with_own_tests(header.method, || b.method(header.method, access, build));
    };
    lower_routine(body.outermost(), outermost, None);
    for (id, routine) in body.routines.iter().skip(1) {
        lower_routine(id, abi::method(db, routine.def), None);
    }
    // Lowering one copy may ask for another.
    for copy in (0..).map_while(|index| copies.borrow().get(index).copied()) {
        lower_routine(
            body.outermost(),
            abi::Method { method: copy.method, ..outermost },
            Some(copy),
        );
    }
}

/// What a routine is lowered as.
#[derive(Clone, Copy)]
enum Role<'a> {
    /// With the copy of the routine that this is, and all that are asked for.
    Method {
        copy: Option<FieldCopy>,
        copies: &'a RefCell<Vec<FieldCopy>>,
    },
    Inlined,
}

struct Lowering<'a, 'db> {
    b: &'a Builder<'db>,
    body: &'a Body,
    frames: &'a Frames,
    id: RoutineId,
    routine: &'a RoutineBody,
    header: abi::Method,
    role: Role<'a>,
    plan: &'a Plan,
    late_records: LateRecords,
    is_leaf: OnceCell<bool>,
    exit: Label,
    /// Of its own locals and aliases.
    places: RefCell<FxHashMap<LocalId, Place>>,
    own_frame: Cell<Option<Local>>,
    outer_frame: Cell<Option<Local>>,
    labels: RefCell<FxHashMap<Def, Label>>,
    /// This and the next two list what encloses the statement being lowered, outermost first.
    loops: RefCell<Vec<Loop>>,
    cleanups: RefCell<Vec<Cleanup>>,
    /// The `FpcHandling` of each exception handler.
    handled: RefCell<Vec<Expr>>,
    /// Counted function results, which are released when the routine ends.
    results_held: RefCell<Vec<Local>>,
    /// How many calls are lowered so far, which tells whether an expression holds one.
    calls: Cell<u32>,
}

impl<'db> std::ops::Deref for Lowering<'_, 'db> {
    type Target = Builder<'db>;

    fn deref(&self) -> &Builder<'db> {
        self.b
    }
}

impl<'a, 'db> Lowering<'a, 'db> {
    fn new(
        b: &'a Builder<'db>,
        body: &'a Body,
        frames: &'a Frames,
        plan: &'a Plan,
        id: RoutineId,
        header: abi::Method,
        role: Role<'a>,
    ) -> Self {
        let routine = &body.routines[id];
        Lowering {
            b,
            body,
            frames,
            id,
            routine,
            header,
            role,
            plan,
            late_records: LateRecords::of(b.db, body, routine, plan),
            is_leaf: OnceCell::new(),
            exit: b.label(),
            places: RefCell::default(),
            own_frame: Cell::new(None),
            outer_frame: Cell::new(None),
            labels: RefCell::default(),
            loops: RefCell::default(),
            cleanups: RefCell::default(),
            handled: RefCell::default(),
            results_held: RefCell::default(),
            calls: Cell::new(0),
        }
    }

    fn expr(&self, id: ExprId) -> &'a checked::Expr {
        &self.body.exprs[id]
    }

    fn kind(&self, id: ExprId) -> &'a ExprKind {
        &self.expr(id).kind
    }

    fn ty(&self, id: ExprId) -> Ty {
        self.expr(id).ty
    }

    /// Inlined code keeps the position of its call.
    fn own_loc(&self, loc: hir::Loc) -> Option<Loc> {
        matches!(self.role, Role::Method { .. }).then_some(Loc(loc.0))
    }

    /// Says where the code that follows comes from.
    fn mark(&self, loc: hir::Loc) {
        if let Some(loc) = self.own_loc(loc) {
            self.loc.set(Some(loc));
            self.push(Stmt::At(loc));
        }
    }

    /// Its declaration, unless it is an initialiser or a property's accessor.
    fn info(&self) -> Option<&hir::Routine> {
        let def = self.routine.def;
        (def.kind(self.db) == DefKind::Routine).then(|| hir::routine(self.db, def))
    }

    fn routine(&self, params: Vec<Local>) {
        self.mark(self.routine.begin);
        let receiver = params.first().copied();
        self.enter(params);
        self.inherit_result();
        let mut statements = self.routine.stmts.as_slice();
        if let (Invocation::Constructor, Some(receiver)) = (self.header.invocation, receiver) {
            statements = self.java_constructor_start(statements, receiver);
        }
        let mut body = self.block(|| {
            self.catching_jumps(|| self.own_statements(statements));
            self.push(Stmt::Label(self.exit));
            self.mark(self.routine.end);
        });
        let finally = self.block(|| self.leave());
        if !finally.is_empty() {
            body = vec![Stmt::TryFinally { body, finally }];
        }
        body = self.releasing_lost_result(body);
        if self.info().is_some_and(|info| info.directives.contains(Directives::SYNCHRONIZED)) {
            let monitor = match self.routine.self_param {
                Some(own) => self.load(self.local_place(own)),
                None => Expr::Class(Type::class(self.class)),
            };
            body = vec![Stmt::Synchronized { monitor, body }];
        }
        self.extend(body);
        let result =
            match (self.header.method.selector(self.db).result(self.db), self.routine.result) {
                (Type::VOID, _) => None,
                (ty, Some(result)) => Some(self.adapt(self.load(self.local_place(result)), ty)),
                // An object's constructor that did not fail.
                (_, None) => Some(Expr::Int(1)),
            };
        self.push(Stmt::Return(result));
    }
}

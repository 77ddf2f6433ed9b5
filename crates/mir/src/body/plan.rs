//! Decides which calls of a body are inlined, and which of its records are held as scalars.
//!
//! The JIT compiler can do both, but takes far longer over code that makes many records than over
//! the same code without them, and gives up on nested records. So small routines that take or give
//! small records are inlined here, and all others are left to it.

use std::sync::Arc;

use pasjvm_abi::{self as abi, Repr};
use pasjvm_db::Db;
use pasjvm_hir::{
    self as hir, Container, Def, Directives, ParamMode, RoutineKind, StructKind, Ty, TyKind,
    body::{Body, Callee, ExprId, ExprKind, Local, LocalId, LocalKind, Stmt, StmtKind, Usage},
    walk::Child,
};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::build::Scalars;

/// Sizes count expressions, with those of the calls that are inlined. Each takes about three bytes.
const MAX_INLINED_SIZE: usize = 160;
/// Keeps a method clear of being split.
const MAX_GROWTH: usize = 1500;
/// Of calls within inlined calls. This also ends recursion.
const MAX_DEPTH: u8 = 4;

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Plan {
    calls: FxHashMap<ExprId, Candidate>,
    scalars: FxHashSet<LocalId>,
}

/// A routine, and how deep the inlining within it may go.
#[salsa::interned(unsafe(no_lifetime), revisions = usize::MAX, debug)]
struct Candidate {
    #[returns(copy)]
    routine: Def,
    #[returns(copy)]
    depth: u8,
}

/// A routine that can be inlined.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Inlined {
    pub(super) body: Arc<Body>,
    pub(super) plan: Plan,
    size: usize,
}

impl Plan {
    pub(super) fn of(db: &dyn Db, body: &Body) -> Plan {
        // A debugger needs every call and every variable.
        if !body.exprs.values().any(|expr| is_record(expr.ty)) || pasjvm_db::options(db).debug_info
        {
            return Plan::default();
        }
        let mut survey = Survey::of(db, body, MAX_DEPTH);
        if survey.growth > MAX_GROWTH {
            survey = Survey::of(db, body, 0);
        }
        // The result must become an object in the end.
        survey.objects.extend(body.routines.values().filter_map(|routine| routine.result));
        survey.into_plan()
    }

    pub(super) fn inlined<'db>(&self, db: &'db dyn Db, call: ExprId) -> Option<&'db Inlined> {
        inlined(db, *self.calls.get(&call)?).as_ref()
    }

    pub(super) fn is_inlined(&self, call: ExprId) -> bool {
        self.calls.contains_key(&call)
    }

    pub(super) fn has_scalars(&self, local: LocalId) -> bool {
        self.scalars.contains(&local)
    }
}

fn is_record(ty: Ty) -> bool {
    matches!(ty.kind, TyKind::Record(_))
}

/// Whether it has storage of its own, rather than standing for another variable.
fn is_variable(local: &Local) -> bool {
    !matches!(
        local.kind,
        LocalKind::Alias
            | LocalKind::SelfParam
            | LocalKind::Param(
                ParamMode::Const | ParamMode::ConstRef | ParamMode::Var | ParamMode::Out
            )
    )
}

/// The body of a routine whose declaration and size allow inlining. A one-off build forgets other
/// bodies, so this is careful to ask for few.
#[salsa::tracked]
fn small_body(db: &dyn Db, routine: Def) -> Option<Arc<Body>> {
    let (info, signature) = (hir::routine(db, routine), hir::signature(db, routine));
    let is_of_record = |owner| hir::structure(db, owner).kind == StructKind::Record;
    if info.is_external
        || info.directives.contains(Directives::SYNCHRONIZED)
        || matches!(routine.container(db), Container::Routine(_))
        || !routine.owner(db).is_none_or(is_of_record)
        || signature.params.iter().any(|param| param.mode == ParamMode::Out)
        // Natively the caller's variable is passed for such a result.
        || !is_record(signature.result) && signature.result.is_managed(db)
        || routine.body_size(db)? > MAX_INLINED_SIZE
    {
        return None;
    }
    hir::body(db, routine).filter(|body| body.routines.len() == 1 && !body.has_errors())
}

#[salsa::tracked]
fn inlined(db: &dyn Db, candidate: Candidate) -> Option<Inlined> {
    let body = small_body(db, candidate.routine(db)).as_ref()?;
    let survey = Survey::of(db, body, candidate.depth(db));
    let is_simple = |(id, local): (LocalId, &Local)| match abi::repr(db, local.ty) {
        Repr::Primitive(_) | Repr::Reference => true,
        Repr::Record(_) if is_record(local.ty) && !survey.objects.contains(&id) => {
            !is_variable(local) || Scalars::of(db, local.ty).is_some()
        }
        _ => false,
    };
    let types = body.locals.values().map(|it| it.ty).chain(body.exprs.values().map(|it| it.ty));
    let size = survey.size + survey.growth;
    (size <= MAX_INLINED_SIZE
        && survey.can_be_inlined
        && body.locals.iter().all(is_simple)
        && !types.into_iter().any(|ty| abi::is_counted(db, ty)))
    .then(|| Inlined { body: Arc::clone(body), size, plan: survey.into_plan() })
}

struct Survey<'a> {
    db: &'a dyn Db,
    body: &'a Body,
    depth: u8,
    calls: FxHashMap<ExprId, Candidate>,
    /// The locals that are referred to, or used as a whole other than in an assignment.
    objects: FxHashSet<LocalId>,
    size: usize,
    /// What the inlined calls add to `size`.
    growth: usize,
    can_be_inlined: bool,
}

impl<'a> Survey<'a> {
    fn of(db: &'a dyn Db, body: &'a Body, depth: u8) -> Self {
        let (calls, objects) = Default::default();
        let mut survey =
            Survey { db, body, depth, calls, objects, size: 0, growth: 0, can_be_inlined: true };
        body.routines.values().for_each(|routine| survey.statements(&routine.stmts));
        survey
    }

    fn into_plan(self) -> Plan {
        let has_scalars = |(id, local): &(LocalId, &Local)| {
            is_variable(local)
                && Scalars::of(self.db, local.ty).is_some()
                && !local.usage.intersects(Usage::CAPTURED | Usage::ADDRESSED)
                && !self.objects.contains(id)
        };
        let scalars = self.body.locals.iter().filter(has_scalars).map(|(id, _)| id).collect();
        Plan { scalars, calls: self.calls }
    }

    fn statements(&mut self, statements: &[Stmt]) {
        for statement in statements {
            match statement.kind {
                StmtKind::Assign { target, value } => {
                    self.expr(target, false);
                    self.expr(value, false);
                }
                StmtKind::Bind { place, .. } => self.expr(place, true),
                ref kind => {
                    // A loop within an expression could not be compiled while it runs.
                    self.can_be_inlined &= matches!(
                        kind,
                        StmtKind::Expr(_)
                            | StmtKind::If { .. }
                            | StmtKind::Case { .. }
                            | StmtKind::Exit
                            | StmtKind::Raise(Some(_))
                    );
                    kind.for_each_child(|child| self.child(child));
                }
            }
        }
    }

    fn child(&mut self, child: Child<'_>) {
        match child {
            Child::Stmts(statements) => self.statements(statements),
            Child::Expr(id) => self.expr(id, is_record(self.body.exprs[id].ty)),
        }
    }

    fn expr(&mut self, id: ExprId, needs_object: bool) {
        let expr = &self.body.exprs[id];
        self.size += 1;
        match expr.kind {
            ExprKind::Local(local) => self.objects.extend(needs_object.then_some(local)),
            ExprKind::Field(whole, _) => {
                self.expr(whole, needs_object && is_record(self.body.exprs[whole].ty));
            }
            ExprKind::AddressOf(place) | ExprKind::Reinterpret(place) => self.expr(place, true),
            ExprKind::Convert(place) if matches!(expr.ty.kind, TyKind::OpenArray(_)) => {
                self.expr(place, true);
            }
            ExprKind::Routine(target) => {
                target.receiver.into_iter().for_each(|receiver| self.expr(receiver, true));
            }
            ExprKind::Call(callee, ref args) => self.call(id, callee, args),
            ref kind => kind.for_each_child(|child| self.child(child)),
        }
    }

    fn call(&mut self, id: ExprId, callee: Callee, args: &[ExprId]) {
        let ty_of = |id: ExprId| self.body.exprs[id].ty;
        let operands = args.iter().copied().chain(callee.operand());
        let mut types = operands.chain([id]).map(ty_of);
        let has_small_record = types.any(|ty| Scalars::of(self.db, ty).is_some());
        let is_inlined = has_small_record && self.inline(id, callee);
        self.can_be_inlined &= is_inlined || !has_small_record;

        if let Some(operand) = callee.operand() {
            let is_instance =
                matches!(ty_of(operand).kind, TyKind::Class(_) | TyKind::Interface(_));
            self.expr(operand, !is_inlined && !is_instance);
        }
        let declaration = match callee {
            Callee::Routine(target) => target.routine,
            Callee::New { constructor, .. } => constructor,
            Callee::Value(value) => {
                let TyKind::Procedure(def) = ty_of(value).kind else { return };
                def
            }
        };
        for (param, &arg) in hir::signature(self.db, declaration).params.iter().zip(args) {
            let is_referred_to = param.ty == Ty::UNTYPED
                || !matches!(param.mode, ParamMode::Value | ParamMode::Const);
            self.expr(arg, if is_record(param.ty) { !is_inlined } else { is_referred_to });
        }
    }

    /// Notes a call as inlined, if it can be.
    fn inline(&mut self, id: ExprId, callee: Callee) -> bool {
        let db = self.db;
        let routine = match callee {
            Callee::Routine(target)
                if hir::routine(db, target.routine).kind != RoutineKind::Constructor =>
            {
                target.routine
            }
            Callee::New { class: None, constructor }
                if Scalars::of(db, self.body.exprs[id].ty).is_some() =>
            {
                constructor
            }
            _ => return false,
        };
        // Unless its author asks for it, a body stays out of other units' classes.
        let own_unit = self.body.routines[self.body.outermost()].def.file(db);
        let is_allowed = routine.file(db) == own_unit
            || hir::routine(db, routine).directives.contains(Directives::INLINE);
        let Some(depth) = self.depth.checked_sub(1).filter(|_| is_allowed) else { return false };
        let candidate = Candidate::new(db, routine, depth);
        let Some(inlined) = inlined(db, candidate) else { return false };
        self.growth += inlined.size;
        self.calls.insert(id, candidate);
        true
    }
}

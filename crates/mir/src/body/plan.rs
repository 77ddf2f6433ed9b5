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
    /// The locals that are changed, other than through a reference to their objects.
    written: FxHashSet<LocalId>,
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

    pub(super) fn writes(&self, local: LocalId) -> bool {
        self.written.contains(&local)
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

/// What is done with an expression.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    Read,
    Write,
    /// It is referred to, or is a record that is used whole other than in an assignment.
    Object,
}

struct Survey<'a> {
    db: &'a dyn Db,
    body: &'a Body,
    depth: u8,
    calls: FxHashMap<ExprId, Candidate>,
    objects: FxHashSet<LocalId>,
    written: FxHashSet<LocalId>,
    size: usize,
    /// What the inlined calls add to `size`.
    growth: usize,
    can_be_inlined: bool,
}

impl<'a> Survey<'a> {
    fn of(db: &'a dyn Db, body: &'a Body, depth: u8) -> Self {
        let (calls, objects, written) = Default::default();
        let mut survey = Survey {
            db,
            body,
            depth,
            calls,
            objects,
            written,
            size: 0,
            growth: 0,
            can_be_inlined: true,
        };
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
        Plan { scalars, calls: self.calls, written: self.written }
    }

    fn statements(&mut self, statements: &[Stmt]) {
        for statement in statements {
            match statement.kind {
                StmtKind::Assign { target, value } => {
                    self.expr(target, Use::Write);
                    self.expr(value, Use::Read);
                }
                StmtKind::Bind { place, .. } => self.expr(place, Use::Object),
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
            Child::Expr(id) => self.operand(id, Use::Read),
        }
    }

    /// Only an assignment and an inlined call can take a record as its parts.
    fn operand(&mut self, id: ExprId, usage: Use) {
        self.expr(id, if is_record(self.body.exprs[id].ty) { Use::Object } else { usage });
    }

    fn expr(&mut self, id: ExprId, usage: Use) {
        let expr = &self.body.exprs[id];
        self.size += 1;
        match expr.kind {
            ExprKind::Local(local) if is_record(expr.ty) => match usage {
                Use::Read => {}
                Use::Write => _ = self.written.insert(local),
                Use::Object => _ = self.objects.insert(local),
            },
            ExprKind::Field(whole, _) if is_record(self.body.exprs[whole].ty) => {
                self.expr(whole, usage);
            }
            // Writing to a string's character may replace the string.
            ExprKind::Index(whole, index) => {
                self.expr(whole, if usage == Use::Read { Use::Read } else { Use::Write });
                self.expr(index, Use::Read);
            }
            ExprKind::AddressOf(place) | ExprKind::Reinterpret(place) => {
                self.expr(place, Use::Object)
            }
            ExprKind::Convert(place) if matches!(expr.ty.kind, TyKind::OpenArray(_)) => {
                self.expr(place, Use::Object);
            }
            ExprKind::Routine(target) => {
                target.receiver.into_iter().for_each(|receiver| self.expr(receiver, Use::Object));
            }
            ExprKind::Intrinsic(intrinsic, ref args) => {
                for (position, &arg) in args.iter().enumerate() {
                    let is_changed = intrinsic.changed_operand() == Some(position);
                    self.operand(arg, if is_changed { Use::Write } else { Use::Read });
                }
            }
            ExprKind::Call(callee, ref args) => self.call(id, callee, args),
            ref kind => kind.for_each_child(|child| self.child(child)),
        }
    }

    fn call(&mut self, id: ExprId, callee: Callee, args: &[ExprId]) {
        let ty_of = |id: ExprId| self.body.exprs[id].ty;
        let mut types = args.iter().copied().chain(callee.operand()).chain([id]).map(ty_of);
        let has_small_record = types.any(|ty| Scalars::of(self.db, ty).is_some());
        let inlined = has_small_record.then(|| self.inline(id, callee)).flatten();
        self.can_be_inlined &= inlined.is_some() || !has_small_record;

        let routine = inlined.map(|it| &it.body.routines[it.body.outermost()]);
        let by_reference = |param: Option<LocalId>| match inlined.zip(param) {
            Some((inlined, param)) if !inlined.plan.writes(param) => Use::Read,
            // The expression around a call counts on locals to stay as they are.
            Some(_) if ty_of(id).kind == TyKind::Void => Use::Write,
            _ => Use::Object,
        };
        if let Some(operand) = callee.operand() {
            let is_instance =
                matches!(ty_of(operand).kind, TyKind::Class(_) | TyKind::Interface(_));
            let own = routine.and_then(|routine| routine.self_param);
            self.expr(operand, if is_instance { Use::Read } else { by_reference(own) });
        }
        let declaration = match callee {
            Callee::Routine(target) => target.routine,
            Callee::New { constructor, .. } => constructor,
            Callee::Value(value) => {
                let TyKind::Procedure(def) = ty_of(value).kind else { return };
                def
            }
        };
        let params = hir::signature(self.db, declaration).params.iter();
        for (position, (param, &arg)) in params.zip(args).enumerate() {
            let usage = match (is_record(param.ty), param.mode) {
                (true, ParamMode::Value) if inlined.is_some() => Use::Read,
                (true, _) => by_reference(routine.map(|routine| routine.params[position])),
                (false, ParamMode::Value | ParamMode::Const) if param.ty != Ty::UNTYPED => {
                    Use::Read
                }
                (false, _) => Use::Object,
            };
            self.expr(arg, usage);
        }
    }

    /// Notes a call as inlined, if it can be.
    fn inline(&mut self, id: ExprId, callee: Callee) -> Option<&'a Inlined> {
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
            _ => return None,
        };
        // Unless its author asks for it, a body stays out of other units' classes.
        let own_unit = self.body.routines[self.body.outermost()].def.file(db);
        let is_allowed = routine.file(db) == own_unit
            || hir::routine(db, routine).directives.contains(Directives::INLINE);
        let depth = self.depth.checked_sub(1).filter(|_| is_allowed)?;
        let candidate = Candidate::new(db, routine, depth);
        let inlined = inlined(db, candidate).as_ref()?;
        self.growth += inlined.size;
        self.calls.insert(id, candidate);
        Some(inlined)
    }
}

//! Finds the local records and arrays that need not exist when their routine starts.

use pasjvm_abi as abi;
use pasjvm_db::Db;
use pasjvm_hir::{
    self as hir, TyKind,
    body::{Body, ExprId, ExprKind, Local, LocalId, LocalKind, RoutineBody, Stmt, StmtKind, Usage},
    walk::Child,
};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::{late_result::making_assignments, plan::Plan};

/// Making a larger record on each turn of a loop could cost more than copying it.
const MAX_LATE_RECORD_SIZE: u32 = 128;

/// The records that are made by assignments, each with the targets of those assignments.
///
/// Such a record takes over the result of a call. That saves a copy, and lets the JIT compiler keep
/// it in registers within a loop.
#[derive(Default)]
pub(super) struct LateRecords(FxHashMap<LocalId, SmallVec<[ExprId; 2]>>);

impl LateRecords {
    pub(super) fn of(db: &dyn Db, body: &Body, routine: &RoutineBody, plan: &Plan) -> Self {
        if !body.locals.values().any(|local| matches!(local.ty.kind, TyKind::Record(_))) {
            return LateRecords::default();
        }
        let mut finder = Finder::new(body, routine.result);
        finder.list(&routine.stmts, |finder| finder.leave());
        if finder.has_labels {
            return LateRecords::default();
        }
        let result = routine.result.filter(|&it| finder.is_candidate(it) && !plan.has_scalars(it));
        let is_small =
            |&local: &LocalId| hir::layout(db, body.locals[local].ty).size <= MAX_LATE_RECORD_SIZE;
        let firsts = finder.first.into_iter().filter(|(local, _)| is_small(local));
        let mut late: FxHashMap<_, _> =
            firsts.filter_map(|(local, first)| Some((local, smallvec![first?.target]))).collect();
        if let Some(result) = result.filter(|result| !late.contains_key(result)) {
            late.extend(making_assignments(body, routine, result, plan).map(|it| (result, it)));
        }
        late.retain(|&local, _| !abi::is_counted(db, body.locals[local].ty));
        LateRecords(late)
    }

    pub(super) fn holds(&self, local: LocalId) -> bool {
        self.0.contains_key(&local)
    }

    pub(super) fn is_made_at(&self, local: LocalId, target: ExprId) -> bool {
        self.0.get(&local).is_some_and(|targets| targets.contains(&target))
    }
}

/// An assignment that runs before every other use of its record.
#[derive(Clone, Copy)]
struct Assignment {
    target: ExprId,
    /// The statement list that it is directly in.
    list: usize,
}

struct Finder<'a> {
    body: &'a Body,
    result: Option<LocalId>,
    /// Of each record seen so far; `None` once it has a use that its assignment may not precede.
    first: FxHashMap<LocalId, Option<Assignment>>,
    open_lists: Vec<usize>,
    lists: usize,
    continues: usize,
    has_labels: bool,
}

impl<'a> Finder<'a> {
    fn new(body: &'a Body, result: Option<LocalId>) -> Self {
        let (first, open_lists) = Default::default();
        Finder { body, result, first, open_lists, lists: 0, continues: 0, has_labels: false }
    }

    /// Nothing may see that the variable is a new record each time.
    fn is_candidate(&self, local: LocalId) -> bool {
        let local = &self.body.locals[local];
        let repeats = self.open_lists.len() > 1;
        matches!(local.ty.kind, TyKind::Record(_))
            && matches!(local.kind, LocalKind::Variable | LocalKind::Result | LocalKind::Temporary)
            && !local.usage.intersects(Usage::CAPTURED | Usage::ADDRESSED)
            && !(repeats && local.usage.contains(Usage::REFERENCED))
    }

    fn mention(&mut self, local: LocalId) {
        if matches!(self.body.locals[local].ty.kind, TyKind::Record(_)) {
            let first = self.first.entry(local).or_default();
            *first = first.filter(|first| self.open_lists.contains(&first.list));
        }
    }

    fn leave(&mut self) {
        self.result.inspect(|&result| self.mention(result));
    }

    fn list(&mut self, statements: &'a [Stmt], at_end: impl FnOnce(&mut Self)) {
        self.lists += 1;
        let list = self.lists;
        self.open_lists.push(list);
        statements.iter().for_each(|statement| self.statement(&statement.kind, list));
        at_end(self);
        self.open_lists.pop();
    }

    fn statement(&mut self, statement: &'a StmtKind, list: usize) {
        match *statement {
            StmtKind::Assign { target, value } => {
                self.child(Child::Expr(value));
                if let ExprKind::Local(local) = self.body.exprs[target].kind
                    && self.is_candidate(local)
                {
                    self.first.entry(local).or_insert(Some(Assignment { target, list }));
                }
                self.child(Child::Expr(target));
            }
            StmtKind::Repeat { ref body, until } => {
                let before = self.continues;
                self.list(body, |finder| finder.child(Child::Expr(until)));
                if self.continues != before {
                    self.child(Child::Expr(until));
                }
            }
            StmtKind::Continue => self.continues += 1,
            StmtKind::Exit => self.leave(),
            StmtKind::Label(_) => self.has_labels = true,
            _ => statement.for_each_child(|child| self.child(child)),
        }
    }

    fn child(&mut self, child: Child<'a>) {
        match child {
            Child::Stmts(statements) => self.list(statements, |_| {}),
            Child::Expr(id) => match &self.body.exprs[id].kind {
                ExprKind::Local(local) => self.mention(*local),
                kind => kind.for_each_child(|child| self.child(child)),
            },
        }
    }
}

/// How many of a routine's leading statements cannot use its local arrays.
///
/// A recursive routine often starts by testing whether it has anything to do. Making its arrays
/// after those tests saves most of the work that native code never has.
pub(super) fn leading_tests(body: &Body, statements: &[Stmt]) -> usize {
    fn is_simple(body: &Body, child: Child) -> bool {
        let mut all = true;
        match child {
            Child::Stmts(statements) => statements.iter().for_each(|statement| {
                all &= matches!(
                    statement.kind,
                    StmtKind::If { .. }
                        | StmtKind::Assign { .. }
                        | StmtKind::Expr(_)
                        | StmtKind::Exit
                );
                statement.kind.for_each_child(|child| all &= is_simple(body, child));
            }),
            Child::Expr(id) => match &body.exprs[id].kind {
                ExprKind::Local(local) => all = !is_local_array(&body.locals[*local]),
                // A nested routine could use them.
                ExprKind::Call(..) | ExprKind::Routine(_) if body.routines.len() > 1 => all = false,
                kind => kind.for_each_child(|child| all &= is_simple(body, child)),
            },
        }
        all
    }
    let is_leading =
        |statement: &&Stmt| is_simple(body, Child::Stmts(std::slice::from_ref(statement)));
    statements.iter().take_while(is_leading).count()
}

pub(super) fn is_local_array(local: &Local) -> bool {
    local.kind == LocalKind::Variable && matches!(local.ty.kind, TyKind::Array(_))
}

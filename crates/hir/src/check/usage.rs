//! What a finished body does with each of its locals.

use super::Checker;
use crate::{
    Loc, ParamMode, Ty, TyKind,
    body::{Callee, ExprId, ExprKind, LocalId, RoutineId, Stmt, StmtKind, Target, Usage},
    signature,
    walk::Child,
};

const UPDATED: Usage = Usage::READ.union(Usage::WRITTEN);

struct Recorder<'a, 'db> {
    checker: &'a Checker<'db>,
    routine: RoutineId,
    usage: Vec<Usage>,
    early_reads: Vec<(LocalId, Loc)>,
}

impl Checker<'_> {
    pub(super) fn record_usage(&mut self) {
        let mut recorder = Recorder {
            checker: self,
            routine: self.frame.id,
            usage: vec![Usage::empty(); self.locals.len()],
            early_reads: Vec::new(),
        };
        for (id, routine) in self.routines.iter() {
            recorder.routine = id;
            recorder.stmts(&routine.stmts);
        }
        let Recorder { usage, early_reads, .. } = recorder;
        for (usage, local) in usage.into_iter().zip(self.locals.values_mut()) {
            local.usage = usage;
        }
        self.record_inherited_results();
        self.lint(&early_reads);
    }
}

impl Recorder<'_, '_> {
    fn child(&mut self, child: Child<'_>) {
        match child {
            Child::Expr(expr) => self.expr(expr, Usage::READ),
            Child::Stmts(stmts) => self.stmts(stmts),
        }
    }

    fn stmts(&mut self, stmts: &[Stmt]) {
        for stmt in stmts {
            match &stmt.kind {
                StmtKind::Assign { target, value } => {
                    self.expr(*value, Usage::READ);
                    self.expr(*target, Usage::WRITTEN);
                }
                StmtKind::Bind { place, .. } => self.expr(*place, Usage::empty()),
                kind => {
                    match kind {
                        StmtKind::For { variable, .. } => self.expr(*variable, Usage::WRITTEN),
                        StmtKind::TryExcept { handlers, .. } => handlers
                            .iter()
                            .filter_map(|it| it.variable)
                            .for_each(|it| self.mark(it, Usage::WRITTEN)),
                        _ => {}
                    }
                    kind.for_each_child(|child| self.child(child));
                }
            }
        }
    }

    fn mark(&mut self, local: LocalId, usage: Usage) {
        let is_captured = self.checker.locals[local].owner != self.routine;

        self.usage[local.into_raw().into_u32() as usize] |=
            if is_captured { usage | Usage::CAPTURED } else { usage };
    }

    /// Passes `usage` on from an alias to the variable that it is a part of.
    fn mark_through(&mut self, mut place: ExprId, usage: Usage) {
        while let Some(outer) = self.checker.container_of(place) {
            place = outer;
            if let ExprKind::Local(local) = *self.checker.kind(place) {
                self.usage[local.into_raw().into_u32() as usize] |= usage;
            }
        }
    }

    fn expr(&mut self, expr: ExprId, usage: Usage) {
        let checker = self.checker;
        let of_base = || if checker.container_of(expr).is_some() { usage } else { Usage::READ };
        match checker.kind(expr) {
            ExprKind::Local(local) => {
                let is_first = self.usage[local.into_raw().into_u32() as usize].is_empty();
                if is_first && usage.contains(Usage::READ) && !usage.contains(Usage::REFERENCED) {
                    self.early_reads.push((*local, checker.loc(expr)));
                }
                self.mark(*local, usage);
                self.mark_through(expr, usage);
            }
            ExprKind::Field(base, _) => self.expr(*base, of_base()),
            ExprKind::Index(base, index) => {
                self.expr(*base, of_base());
                self.expr(*index, Usage::READ);
            }
            ExprKind::Reinterpret(place) => self.expr(*place, usage | Usage::ADDRESSED),
            ExprKind::AddressOf(place) => self.expr(*place, UPDATED | Usage::ADDRESSED),
            ExprKind::Slice { array, low, high } => {
                self.expr(*array, self.of_shared(*array, usage));
                [*low, *high].into_iter().for_each(|it| self.expr(it, Usage::READ));
            }
            ExprKind::Convert(array) if matches!(checker.ty(expr).kind, TyKind::OpenArray(_)) => {
                self.expr(*array, self.of_shared(*array, usage))
            }
            ExprKind::Routine(target) => self.receiver(*target),
            ExprKind::Call(callee, args) => self.call(*callee, args),
            ExprKind::Intrinsic(intrinsic, args) => {
                for (position, &arg) in args.iter().enumerate() {
                    self.expr(
                        arg,
                        if intrinsic.changed_operand() == Some(position) {
                            UPDATED
                        } else {
                            Usage::READ
                        },
                    );
                }
            }
            kind => kind.for_each_child(|child| self.child(child)),
        }
    }

    /// An open array shares the elements of its source, which only a fixed array holds itself.
    fn of_shared(&self, array: ExprId, usage: Usage) -> Usage {
        if self.checker.ty(array).is_nullable() { Usage::READ } else { usage | Usage::READ }
    }

    fn receiver(&mut self, target: Target) {
        let Some(receiver) = target.receiver else { return };
        let is_value = !matches!(
            self.checker.ty(receiver).kind,
            TyKind::Class(_) | TyKind::ClassRef(_) | TyKind::Interface(_)
        );
        self.expr(receiver, if is_value { UPDATED | Usage::REFERENCED } else { Usage::READ });
    }

    fn call(&mut self, callee: Callee, args: &[ExprId]) {
        let def = match callee {
            Callee::Routine(target) => {
                self.receiver(target);
                target.routine
            }
            Callee::New { class, constructor } => {
                class.into_iter().for_each(|it| self.expr(it, Usage::READ));
                constructor
            }
            Callee::Value(value) => {
                self.expr(value, Usage::READ);
                let TyKind::Procedure(def) = self.checker.ty(value).kind else { return };
                def
            }
        };
        for (param, &arg) in signature(self.checker.db, def).params.iter().zip(args) {
            let usage = match param.mode {
                ParamMode::Var => UPDATED | Usage::REFERENCED,
                ParamMode::Out => Usage::WRITTEN | Usage::REFERENCED,
                _ if param.mode == ParamMode::ConstRef || param.ty == Ty::UNTYPED => {
                    Usage::READ | Usage::REFERENCED
                }
                _ => Usage::READ,
            };
            self.expr(arg, usage);
        }
    }
}

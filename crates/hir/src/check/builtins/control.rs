//! The routines that are really statements.

use pasjvm_syntax::{Flags, Mode};

use crate::{
    Loc, RoutineKind, Ty,
    body::{ExprId, RoutineId, Stmt, StmtKind},
    builtin::Builtin,
    check::Checker,
    codes, tree,
};

impl<'db> Checker<'db> {
    pub(in crate::check) fn is_in_constructor(&self) -> bool {
        self.subject.routine_decl(self.db).is_some_and(|it| it.kind == RoutineKind::Constructor)
    }

    /// `Break`, `Continue` or `Fail`.
    pub(super) fn jump(&mut self, builtin: Builtin, loc: Loc) -> ExprId {
        let (kind, is_allowed, home) = match builtin {
            Builtin::Fail => (StmtKind::Fail, self.is_in_constructor(), "a constructor"),
            Builtin::Break => (StmtKind::Break, self.frame.jumps.loops > 0, "a loop"),
            _ => (StmtKind::Continue, self.frame.jumps.loops > 0, "a loop"),
        };
        if !is_allowed {
            return self.error(
                codes::INVALID_STATEMENT,
                loc,
                format!("`{}` belongs in {home}", builtin.spelling()),
            );
        }
        self.block(vec![Stmt { loc, kind }], None, loc)
    }

    pub(super) fn exit(&mut self, value: Option<&'db tree::Expr>, loc: Loc) -> ExprId {
        let mut stmts = Vec::new();
        let result =
            self.routines.iter().find(|it| it.0 == self.frame.id).and_then(|it| it.1.result);
        match (value, result) {
            (Some(name), _) if let Some(outer) = self.routine_to_leave(name) => {
                if outer != self.frame.id {
                    return self.block(
                        vec![Stmt { loc, kind: StmtKind::Goto(self.routines[outer].def) }],
                        None,
                        loc,
                    );
                }
            }
            (Some(value), Some(result)) => {
                let result = self.local(result, loc);
                let value = self.value_as(value, self.ty(result));
                stmts.push(self.assignment(result, value));
            }
            (Some(value), None) => {
                return self.error(
                    codes::INVALID_STATEMENT,
                    value.loc,
                    "only a function exits with a value",
                );
            }
            (None, _) => {}
        }
        stmts.push(Stmt { loc, kind: StmtKind::Exit });
        self.block(stmts, None, loc)
    }

    /// MacPas names the routine to leave. An outer one becomes the label of its own end.
    fn routine_to_leave(&mut self, arg: &tree::Expr) -> Option<RoutineId> {
        let tree::ExprKind::Name(name) = &arg.kind else { return None };
        let named = self
            .resolver
            .enclosing_routines()
            .find(|it| self.switches.mode == Mode::MacPas && it.name(self.db) == name.name)?;
        let (id, routine) = self.routines.iter_mut().find(|it| it.1.def == named)?;
        if id != self.frame.id && !routine.non_local_labels.contains(&named) {
            routine.non_local_labels.push(named);
        }
        Some(id)
    }

    pub(super) fn assert(
        &mut self,
        condition: &'db tree::Expr,
        message: Option<&'db tree::Expr>,
        loc: Loc,
    ) -> ExprId {
        let condition = self.condition(condition);
        let message = match message {
            Some(message) => self.value_as(message, Ty::ANSI_STRING),
            None => self.ansi_string("", loc),
        };
        if !self.switches.has(Flags::ASSERTIONS) {
            return self.block(Vec::new(), None, loc);
        }
        // This is the one place where a body depends on its lines, and only with assertions on.
        let (file, range) = self.site(loc).range(self.db);
        let line =
            self.longint(pasjvm_db::line_index(self.db, file).line(range.start()).into(), loc);
        let file = self.ansi_string(&file.name(self.db), loc);
        let otherwise = vec![self.runtime_stmt("fpcAssertFailed", &[message, file, line], loc)];
        self.block(
            vec![Stmt { loc, kind: StmtKind::If { condition, then: Vec::new(), otherwise } }],
            None,
            loc,
        )
    }
}

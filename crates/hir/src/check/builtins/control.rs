//! The routines that are really statements.

use pasjvm_syntax::{Flags, Mode};

use crate::{
    Loc, RoutineKind, Ty,
    body::{ExprId, Stmt, StmtKind},
    builtin::Builtin,
    check::Checker,
    codes, tree,
};

impl<'db> Checker<'db> {
    /// `Break`, `Continue` or `Fail`.
    pub(super) fn jump(&mut self, builtin: Builtin, loc: Loc) -> ExprId {
        let in_constructor = self
            .subject
            .routine_decl(self.db)
            .is_some_and(|it| it.kind == RoutineKind::Constructor);
        let (kind, is_allowed, home) = match builtin {
            Builtin::Fail => (StmtKind::Fail, in_constructor, "a constructor"),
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
            // MacPas names the routine to leave.
            (Some(tree::Expr { kind: tree::ExprKind::Name(name), .. }), _)
                if self.switches.mode == Mode::MacPas
                    && name.name == self.subject.name(self.db) => {}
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

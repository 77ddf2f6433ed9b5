//! Warnings about a body that is otherwise right.

use super::Checker;
use crate::{
    Loc, Ty, TyKind,
    body::{Local, LocalId, LocalKind, Stmt, StmtKind, Usage},
    codes,
    walk::Child,
};

impl Checker<'_> {
    /// `early_reads` are the reads that come, in the text, before any write of their local.
    pub(super) fn lint(&mut self, early_reads: &[(LocalId, Loc)]) {
        let db = self.db;
        let is_faulty =
            self.notes.problems.iter().any(|it| it.code.severity() == pasjvm_db::Severity::Error);
        if is_faulty || self.subject.file(db).is_rtl(db) || self.subject.is_specialised(db) {
            return;
        }
        for &(local, loc) in early_reads {
            let Local { name, ty, kind, usage, .. } = &self.locals[local];
            let starts_empty = matches!(
                kind,
                LocalKind::Variable | LocalKind::Result | LocalKind::Param(crate::ParamMode::Out)
            );
            if starts_empty
                && is_scalar(*ty)
                && !ty.is_managed(db)
                && !usage.intersects(Usage::CAPTURED | Usage::ADDRESSED)
            {
                self.report(
                    codes::UNINITIALIZED,
                    loc,
                    format!("`{name}` is read before it is given a value"),
                );
            }
        }
        let mut found = Vec::new();
        for local in self.locals.values() {
            let (name, routine) = (&local.name, &self.routines[local.owner]);
            match (local.kind, local.site) {
                (LocalKind::Variable, Some(site)) if local.usage.is_empty() => found.push((
                    codes::UNUSED_VARIABLE,
                    site.loc,
                    format!("`{name}` is never used"),
                )),
                (LocalKind::Result, _)
                    if !local.usage.contains(Usage::WRITTEN)
                        && !routine
                            .stmts
                            .last()
                            .is_some_and(|it| matches!(it.kind, StmtKind::Raise(_))) =>
                {
                    found.push((
                        codes::UNSET_RESULT,
                        routine.begin,
                        format!("`{}` never sets its result", routine.def.display(db)),
                    ));
                }
                _ => {}
            }
        }
        for routine in self.routines.values() {
            unreachable(&routine.stmts, &mut |loc| {
                found.push((codes::UNREACHABLE_CODE, loc, "this can never run".into()))
            });
        }
        for (code, loc, message) in found {
            self.report(code, loc, message);
        }
    }
}

fn is_scalar(ty: Ty) -> bool {
    // `SetLength` reads a Java array, as it does a dynamic one.
    ty.is_ordinal() || ty.is_real() || ty.is_nullable() && !matches!(ty.kind, TyKind::JavaArray(_))
}

/// Reports the first of each run of statements that follows a jump and has no label.
fn unreachable(stmts: &[Stmt], report: &mut impl FnMut(Loc)) {
    for (index, stmt) in stmts.iter().enumerate() {
        let jumps = |it: &Stmt| {
            matches!(
                it.kind,
                StmtKind::Exit
                    | StmtKind::Break
                    | StmtKind::Continue
                    | StmtKind::Goto(_)
                    | StmtKind::Raise(_)
            )
        };
        if stmts[..index].last().is_some_and(jumps) && !has_label(stmt) {
            report(stmt.loc);
        }
        stmt.kind.for_each_child(|child| {
            if let Child::Stmts(inner) = child {
                unreachable(inner, report);
            }
        });
    }
}

fn has_label(stmt: &Stmt) -> bool {
    let mut found = matches!(stmt.kind, StmtKind::Label(_));
    stmt.kind.for_each_child(|child| {
        found |= matches!(child, Child::Stmts(inner) if inner.iter().any(has_label))
    });
    found
}

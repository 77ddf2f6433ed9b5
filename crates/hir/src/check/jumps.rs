//! Labels and `goto`.

use pasjvm_syntax::ModeSwitches;
use rustc_hash::FxHashMap;

use super::Checker;
use crate::{
    Container, Def, DefKind, Loc, RoutineKind,
    body::{Stmt, StmtKind},
    codes,
    resolve::Wanted,
    tree::{self, Ident},
};

/// A part of a `try` statement, which no `goto` may enter or leave; 0 is the routine itself.
type Region = u32;

#[derive(Default)]
pub(super) struct Jumps {
    /// How many loops surround the current statement.
    pub(super) loops: u32,
    /// Whether the current region is an `except` part.
    pub(super) is_handling: bool,
    region: Region,
    regions: u32,
    labels: FxHashMap<Def, Region>,
    gotos: Vec<(Def, Region, Loc)>,
}

impl<'db> Checker<'db> {
    pub(super) fn in_region(&mut self, is_handling: bool, stmts: &'db [tree::Stmt]) -> Vec<Stmt> {
        let jumps = &mut self.frame.jumps;
        jumps.regions += 1;
        let outer = (
            std::mem::replace(&mut jumps.region, jumps.regions),
            std::mem::replace(&mut jumps.is_handling, is_handling),
        );
        let stmts = self.statements(stmts);
        (self.frame.jumps.region, self.frame.jumps.is_handling) = outer;
        stmts
    }

    fn label(&mut self, name: &Ident) -> Option<Def> {
        let label = self
            .resolver
            .lookup(Wanted::declaration(name.name))
            .and_then(|it| it.first_def())
            .filter(|it| it.kind(self.db) == DefKind::Label);
        match label {
            Some(label) => self.refer(name.loc, label),
            None => self.report(
                codes::INVALID_LABEL,
                name.loc,
                format!("`{name}` is not declared as a label"),
            ),
        }
        label
    }

    fn is_own_label(&self, label: Def) -> bool {
        use RoutineKind::{Finalization, Initialization, Main};
        match label.container(self.db) {
            Container::Routine(owner) => owner == self.subject,
            _ => self
                .subject
                .routine_decl(self.db)
                .is_some_and(|it| matches!(it.kind, Main | Initialization | Finalization)),
        }
    }

    pub(super) fn place_label(&mut self, name: &Ident) -> Option<StmtKind> {
        let label = self.label(name)?;
        if !self.is_own_label(label) {
            self.report(
                codes::INVALID_LABEL,
                name.loc,
                format!("label `{name}` belongs to another block"),
            );
        } else if self.frame.jumps.labels.insert(label, self.frame.jumps.region).is_some() {
            self.report(codes::INVALID_LABEL, name.loc, format!("label `{name}` is placed twice"));
        } else if !matches!(label.container(self.db), Container::Routine(_))
            && self.switches.allows(ModeSwitches::NON_LOCAL_GOTO)
        {
            self.routines[self.frame.id].non_local_labels.push(label);
        }
        Some(StmtKind::Label(label))
    }

    pub(super) fn goto(&mut self, name: &Ident) -> Option<StmtKind> {
        let label = self.label(name)?;
        if self.is_own_label(label) {
            self.frame.jumps.gotos.push((label, self.frame.jumps.region, name.loc));
        } else if !self.switches.allows(ModeSwitches::NON_LOCAL_GOTO) {
            let problem = self.problem(
                codes::INVALID_LABEL,
                name.loc,
                format!("label `{name}` belongs to another block"),
            );
            problem.hint = Some("`{$modeswitch nonlocalgoto}` allows this jump".into());
        } else if self.frame.jumps.region != 0 {
            self.report(
                codes::INVALID_LABEL,
                name.loc,
                "a `goto` cannot leave a routine from within a `try`",
            );
        } else if let Container::Routine(owner) = label.container(self.db)
            && let Some(routine) = self
                .routines
                .values_mut()
                .find(|it| it.def == owner && !it.non_local_labels.contains(&label))
        {
            routine.non_local_labels.push(label);
        }
        Some(StmtKind::Goto(label))
    }

    /// At the end of a routine, when all its labels are placed.
    pub(super) fn check_jumps(&mut self) {
        let Jumps { labels, gotos, .. } = std::mem::take(&mut self.frame.jumps);
        let routine = &self.routines[self.frame.id];
        let from_afar: Vec<_> = routine
            .non_local_labels
            .iter()
            .filter(|it| !labels.contains_key(it) && **it != routine.def)
            .map(|&it| (it, 0, routine.end))
            .collect();
        for (label, region, loc) in gotos.into_iter().chain(from_afar) {
            match labels.get(&label) {
                None => self.report(
                    codes::INVALID_LABEL,
                    loc,
                    format!("label `{}` is never placed", label.spelling(self.db)),
                ),
                Some(&own) if own != region => self.report(
                    codes::INVALID_LABEL,
                    loc,
                    "a `goto` cannot enter or leave a part of a `try` statement",
                ),
                Some(_) => {}
            }
        }
    }
}

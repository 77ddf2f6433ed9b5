//! A one-off build emits each unit as soon as it may. The unit's checked bodies are then still in
//! the processor's caches, and their memory serves the next unit.

use std::sync::{Mutex, PoisonError};

use pasjvm_db::{Db, Diagnostic, File, for_each, on_each_thread};
use pasjvm_hir as hir;
use rustc_hash::FxHashMap;

/// The result of `check` for each of `units`, which are in the order of their initialisation.
pub(super) fn check_and_emit(
    db: &dyn Db,
    units: &[File],
    check: impl Fn(&dyn Db, &File) -> Vec<Diagnostic> + Send + Sync,
) -> Vec<Vec<Diagnostic>> {
    let schedule = Mutex::new(Schedule::new(last_used(db, units)));
    let lock = || schedule.lock().unwrap_or_else(PoisonError::into_inner);
    on_each_thread(db, units.len(), |db| {
        for step in std::iter::from_fn(|| lock().next_step()) {
            match step {
                Step::Emit(index) => pasjvm_emit::emit_ahead(db, units[index]),
                Step::Check(index) => {
                    let declarations = hir::declarations(db, units[index]);
                    for_each(db, &declarations, |db, &def| hir::prepare(db, def));
                    let diagnostics = check(db, &units[index]);
                    lock().record(index, diagnostics);
                }
            }
        }
    });
    let found = std::mem::take(&mut lock().found);
    found.into_iter().flatten().collect()
}

/// For each unit, the highest index among itself and the units that it uses. Only implementations
/// that use each other look ahead.
fn last_used(db: &dyn Db, units: &[File]) -> Vec<usize> {
    let indices: FxHashMap<_, _> = units.iter().zip(0..).collect();
    let last = |(index, &unit)| {
        let used = hir::direct_uses(db, unit).filter_map(|it| indices.get(&it).copied());
        used.fold(index, usize::max)
    };
    units.iter().enumerate().map(last).collect()
}

#[derive(Debug, PartialEq)]
enum Step {
    Check(usize),
    Emit(usize),
}

#[derive(Default)]
struct Schedule {
    last_used: Vec<usize>,
    found: Vec<Option<Vec<Diagnostic>>>,
    next_to_check: usize,
    next_to_emit: usize,
    /// The units before this one have no errors.
    passed: usize,
    /// The last unit that those use.
    needed: usize,
    /// The units before this one have passed, and use no later one.
    may_emit: usize,
}

impl Schedule {
    fn new(last_used: Vec<usize>) -> Schedule {
        Schedule { found: vec![None; last_used.len()], last_used, ..Schedule::default() }
    }

    /// Never waits: what is left over is emitted when the units are linked.
    fn next_step(&mut self) -> Option<Step> {
        if self.next_to_emit < self.may_emit {
            self.next_to_emit += 1;
            Some(Step::Emit(self.next_to_emit - 1))
        } else if self.next_to_check < self.found.len() {
            self.next_to_check += 1;
            Some(Step::Check(self.next_to_check - 1))
        } else {
            None
        }
    }

    fn record(&mut self, index: usize, diagnostics: Vec<Diagnostic>) {
        self.found[index] = Some(diagnostics);
        while let Some(Some(diagnostics)) = self.found.get(self.passed)
            && !diagnostics.iter().any(Diagnostic::is_error)
        {
            self.needed = self.needed.max(self.last_used[self.passed]);
            self.passed += 1;
            if self.needed < self.passed {
                self.may_emit = self.passed;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Step::*, *};

    #[test]
    fn units_that_use_each_other_are_all_checked_before_one_is_emitted() {
        let mut schedule = Schedule::new(vec![0, 2, 2]);
        let steps = std::iter::from_fn(|| {
            schedule.next_step().inspect(|step| {
                if let Check(index) = *step {
                    schedule.record(index, Vec::new());
                }
            })
        });
        assert!(steps.eq([Check(0), Emit(0), Check(1), Check(2), Emit(1), Emit(2)]));
    }
}

//! The order of a build: a unit is emitted only once it and all that it uses have been checked.

mod pipeline;

use std::sync::atomic::{AtomicUsize, Ordering};

use pasjvm_db::{self as db, Code, Db, File, par_map};
use pasjvm_emit as emit;
use pasjvm_hir::{self as hir, ModuleKind};
use rustc_hash::FxHashSet;

use crate::{
    Class, Diagnostic, Error, FileId, Jar, Result, Severity,
    diagnostic::Locator,
    resources::{self, Resources},
};

/// Takes the number of units that are done, and their total.
pub(crate) type Progress = dyn Fn(usize, usize) + Send + Sync;

/// Every kind of diagnostic, sorted by name.
///
/// ```
/// assert!(pasjvm::diagnostic_codes().iter().any(|code| code.name() == "signature-collision"));
/// ```
pub fn diagnostic_codes() -> Vec<Code> {
    let mut codes = hir::CODES.concat();
    codes.extend([pasjvm_abi::CODES, pasjvm_mir::CODES, emit::codes::ALL, resources::ALL].concat());
    codes.sort_by_key(|code| code.name());
    codes
}

pub(crate) fn is_program(db: &dyn Db, file: File) -> bool {
    hir::module_header(db, file).kind == ModuleKind::Program
}

pub(crate) struct Compilation<'a> {
    pub(crate) db: &'a dyn Db,
    pub(crate) fatal: Severity,
    pub(crate) progress: Option<&'a Progress>,
}

impl Compilation<'_> {
    pub(crate) fn diagnostics(&self, file: File) -> Vec<Diagnostic> {
        self.check_units(&[file], false)
    }

    pub(crate) fn check(&self, roots: &[FileId]) -> Vec<Diagnostic> {
        self.parse_ahead(roots);
        let units = self.units(roots);
        let mut diagnostics = self.check_units(&units, true);
        if !diagnostics.iter().any(Diagnostic::is_error) {
            let late =
                par_map(self.db, &units, |db, &unit| emit::unit_classes(db, unit).diagnostics);
            diagnostics.extend(self.locate(&late.concat()));
        }
        diagnostics
    }

    pub(crate) fn classes(&self, file: File, only: Option<&str>) -> Result<Vec<Class>> {
        let (output, _) =
            self.emit(&[FileId(file)], false, || emit::unit_classes(self.db, file))?;
        let wanted =
            output.classes.into_iter().filter(|it| only.is_none_or(|name| it.name == name));
        Ok(wanted.map(|class| Class { name: class.name.into(), bytes: class.bytes }).collect())
    }

    pub(crate) fn link(&self, roots: &[FileId]) -> Result<Jar> {
        self.parse_ahead(roots);
        let files: Vec<_> = roots.iter().map(|root| root.0).collect();
        let (output, diagnostics) = self.emit(roots, true, || emit::link(self.db, &files))?;
        let classes = output.classes.into_iter().map(|class| (class.path(), class.bytes));
        let resources = Resources::of(self.db, &self.units(roots));
        Ok(Jar {
            entries: classes.chain(resources.entries(self.db)).collect(),
            main_class: output.main_class.map(|class| class.replace('/', ".")),
            diagnostics,
        })
    }

    /// Runs `emit` unless `roots` or the units that they use have errors.
    fn emit(
        &self,
        roots: &[FileId],
        emits_all: bool,
        emit: impl FnOnce() -> emit::Output,
    ) -> Result<(emit::Output, Vec<Diagnostic>)> {
        let without_errors =
            |diagnostics: Vec<Diagnostic>| match diagnostics.iter().any(Diagnostic::is_error) {
                true => Err(Error::Source(diagnostics)),
                false => Ok(diagnostics),
            };
        let mut diagnostics = without_errors(self.check_units(&self.units(roots), emits_all))?;
        let output = emit();
        diagnostics.extend(self.locate(&output.diagnostics));
        Ok((output, without_errors(diagnostics)?))
    }

    /// The user's units, each before its users. The run-time library is checked only as it is reached.
    fn units(&self, roots: &[FileId]) -> Vec<File> {
        let mut seen = FxHashSet::default();
        let used = roots.iter().flat_map(|root| hir::used_units(self.db, root.0)).copied();
        used.filter(|&unit| !unit.is_rtl(self.db) && seen.insert(unit)).collect()
    }

    /// Parses on all cores what `used_units` would parse one by one. System is the largest unit of
    /// a small build, so it starts at once.
    fn parse_ahead(&self, roots: &[FileId]) {
        let system = db::system_unit(self.db);
        let starts = [vec![system], roots.iter().map(|root| root.0).collect()];
        par_map(self.db, &starts, |db, start| {
            let mut wave = start.clone();
            let mut seen: FxHashSet<_> = wave.iter().copied().chain([system]).collect();
            while !wave.is_empty() {
                let used =
                    par_map(db, &wave, |db, &unit| hir::direct_uses(db, unit).collect::<Vec<_>>());
                wave = used.into_iter().flatten().filter(|&unit| seen.insert(unit)).collect();
            }
        });
    }

    /// `emits_all` tells that the code of every unit will be wanted if none has an error.
    fn check_units(&self, units: &[File], emits_all: bool) -> Vec<Diagnostic> {
        let (done, progress) = (AtomicUsize::new(0), self.progress);
        let check = |db: &dyn Db, &unit: &File| {
            let diagnostics = unit_diagnostics(db, unit);
            progress
                .inspect(|report| report(done.fetch_add(1, Ordering::Relaxed) + 1, units.len()));
            diagnostics
        };
        let mut found = match emits_all && self.db.inputs().is_frozen() {
            true => pipeline::check_and_emit(self.db, units, check),
            false => par_map(self.db, units, check),
        };
        found.push(Resources::of(self.db, units).diagnostics);
        self.locate(&found.concat())
    }

    /// Leaves out repeats, which come from include files and generics that several units share.
    fn locate(&self, found: &[db::Diagnostic]) -> Vec<Diagnostic> {
        let (mut seen, mut locator) = (FxHashSet::default(), Locator::new(self.db));
        let distinct = found.iter().filter(|&diagnostic| seen.insert(diagnostic));
        distinct.map(|diagnostic| locator.diagnostic(diagnostic, self.fatal)).collect()
    }
}

fn unit_diagnostics(db: &dyn Db, file: File) -> Vec<db::Diagnostic> {
    let mut diagnostics = hir::diagnostics(db, file).to_vec();
    // Parameters of unknown types would seem to collide.
    if !diagnostics.iter().any(db::Diagnostic::is_error) {
        diagnostics.extend_from_slice(pasjvm_abi::diagnostics(db, file));
        for run in diagnostics.chunk_by_mut(|one, next| one.file == next.file) {
            run.sort_by_key(|diagnostic| diagnostic.range.start());
        }
    }
    diagnostics
}

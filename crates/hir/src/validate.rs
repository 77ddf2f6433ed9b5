//! Everything that is wrong with a file: what its queries noted, and the rules that no query needs.

mod generics;
mod muting;
mod names;
mod operators;
mod routines;
mod types;
mod units;

use pasjvm_db::{Code, Db, Diagnostic, File};
use rustc_hash::FxHashSet;

pub use self::muting::apply_directives;
use crate::{
    Def, DefKind, Loc, Notes, Problem, Site, body,
    decl::{
        bodies::implementation_header, constants::checked_constant, declaration_of,
        interfaces::checked_interface_map, properties::checked_property, routines::checked_routine,
        routines::checked_signature, structures::checked_structure, types::checked_alias,
        variables::checked_variable,
    },
    layout::checked_layout,
    scope::Scope,
    source::{Part, syntax_diagnostics},
};

/// Everything wrong with one unit or program, syntax included, and with the specialisations it uses.
#[salsa::tracked(returns(deref))]
pub fn diagnostics(db: &dyn Db, file: File) -> Vec<Diagnostic> {
    let mut diagnostics = syntax_diagnostics(db, file).to_vec();
    let first_syntax_error =
        diagnostics.iter().filter(|it| it.is_error()).map(|it| (it.file, it.range.start())).next();
    let mut seen = FxHashSet::default();
    for problem in problems(db, file) {
        let diagnostic = problem.diagnostic(db);
        // What the parser skipped may be the very body that seems to be missing.
        let is_doubtful = first_syntax_error.is_some()
            && [crate::codes::MISSING_BODY, crate::codes::UNIMPLEMENTED_INTERFACE]
                .contains(&problem.code);
        if !is_doubtful && seen.insert((problem.code, diagnostic.file, diagnostic.range)) {
            diagnostics.extend(apply_directives(db, file, diagnostic));
        }
    }
    // In reading order, except that a missing body is only known at the end.
    diagnostics.sort_by_cached_key(|it| {
        (
            it.code == crate::codes::MISSING_BODY,
            muting::tree_offset(db, file, it).unwrap_or(u32::MAX.into()),
        )
    });
    diagnostics
}

fn problems(db: &dyn Db, file: File) -> Vec<Problem> {
    let mut problems = units::check(db, file);
    let mut pending = Vec::new();
    for part in [Part::Interface, Part::Implementation] {
        for findings in scope_findings(db, Scope::part(db, file, part)) {
            problems.extend_from_slice(&findings.problems);
            pending.extend_from_slice(&findings.specializations);
        }
    }
    generics::check_specializations(db, pending, &mut problems);
    problems
}

fn scope_findings(db: &dyn Db, scope: Scope) -> impl Iterator<Item = &Findings> {
    std::iter::once(scope_names(db, scope)).chain(scope.defs(db).map(|(def, _)| findings(db, def)))
}

/// The routines and initialisers of a file that [`diagnostics`] checks. Asking for
/// [`prepare`] on each, from several threads, leaves it little to do.
pub fn declarations(db: &dyn Db, file: File) -> Vec<Def> {
    [Part::Interface, Part::Implementation]
        .into_iter()
        .flat_map(|part| Scope::part(db, file, part).defs(db))
        .map(|it| it.0)
        .collect()
}

/// Checks one of a file's [`declarations`].
pub fn prepare(db: &dyn Db, def: Def) {
    findings(db, def);
}

/// What is wrong within a declaration, and the specialisations that are named there.
#[derive(Debug, Default, PartialEq, Eq)]
struct Findings {
    problems: Vec<Problem>,
    specializations: Vec<(Site, Def)>,
}

#[salsa::tracked]
fn scope_names(db: &dyn Db, scope: Scope) -> Findings {
    let mut validator = Validator { db, findings: Findings::default() };
    validator.check_names(scope);
    validator.findings
}

#[salsa::tracked]
fn findings(db: &dyn Db, def: Def) -> Findings {
    let mut validator = Validator { db, findings: Findings::default() };
    validator.declaration(def);
    validator.findings
}

/// What the queries about a declaration have noted, not counting its body or its members.
pub fn declaration_notes(db: &dyn Db, def: Def) -> smallvec::SmallVec<[&Notes; 3]> {
    use smallvec::smallvec;
    match def.kind(db) {
        DefKind::Const | DefKind::EnumMember => smallvec![&checked_constant(db, def).notes],
        DefKind::Variable => smallvec![&checked_variable(db, def).notes],
        DefKind::Alias => smallvec![&checked_alias(db, def).notes],
        DefKind::ProcedureType => smallvec![&checked_signature(db, def).notes],
        DefKind::Property => {
            smallvec![&checked_signature(db, def).notes, &checked_property(db, def).notes]
        }
        DefKind::Struct(_) => smallvec![
            &checked_structure(db, def).notes,
            &checked_interface_map(db, def).notes,
            &checked_layout(db, def).notes
        ],
        DefKind::Routine => match def
            .routine_decl(db)
            .filter(|it| it.is_definition())
            .and_then(|_| declaration_of(db, def.generic(db)))
        {
            Some(declaration) => {
                smallvec![&implementation_header(db, declaration, def.generic(db)).notes]
            }
            None if def.decl(db).binds_name() => {
                smallvec![&checked_signature(db, def).notes, &checked_routine(db, def).notes]
            }
            None => smallvec![],
        },
        DefKind::Enum | DefKind::Label => smallvec![],
    }
}

struct Validator<'db> {
    db: &'db dyn Db,
    findings: Findings,
}

impl Validator<'_> {
    fn report(&mut self, code: Code, def: Def, message: impl Into<String>) -> &mut Problem {
        self.findings.problems.push_mut(Problem::new(code, def.site(self.db), message))
    }

    /// Reports at a place in the declaration of `def` other than its name.
    fn report_at(&mut self, code: Code, def: Def, loc: Loc, message: impl Into<String>) {
        self.report(code, def, message).site.loc = loc;
    }

    fn absorb(&mut self, notes: &Notes) {
        self.findings.problems.extend_from_slice(&notes.problems);
        self.findings.specializations.extend_from_slice(&notes.specializations);
    }

    fn scope(&mut self, scope: Scope) {
        self.check_names(scope);
        for (def, _) in scope.defs(self.db) {
            self.declaration(def);
        }
    }

    fn declaration(&mut self, def: Def) {
        let db = self.db;
        if let Some(decl) =
            def.routine_decl(db).filter(|decl| decl.is_definition() && def.type_args(db).is_empty())
            && (!decl.owner.is_empty() || declaration_of(db, def).is_some())
        {
            return self.check_implementation(def);
        }
        if def.is_generic(db) {
            self.check_generic(def);
            return self.declaration(def.template(db));
        }
        for notes in declaration_notes(db, def) {
            self.absorb(notes);
        }
        match def.kind(db) {
            DefKind::Routine => {
                self.check_routine(def);
                // A body that stands apart is checked where it stands, unless it is a generic's.
                if def.implementation_site(db).is_none()
                    || def.is_specialised(db) && !def.is_in_template(db)
                {
                    self.routine_body(def);
                }
            }
            DefKind::Variable => {
                self.check_variable(def);
                self.body(def);
            }
            DefKind::Struct(_) => {
                self.check_structure(def);
                self.scope(Scope::members(db, def));
            }
            DefKind::Property => self.check_property(def),
            DefKind::Alias => self.check_alias(def),
            DefKind::ProcedureType => self.check_params(def),
            DefKind::Const | DefKind::Enum | DefKind::EnumMember | DefKind::Label => {}
        }
    }

    fn routine_body(&mut self, def: Def) {
        if def.has_body(self.db) {
            self.scope(Scope::locals(self.db, def));
            if !matches!(def.container(self.db), crate::Container::Routine(_)) {
                self.body(def);
            }
        }
    }

    fn body(&mut self, def: Def) {
        if let Some(body) = def.has_body(self.db).then(|| body(self.db, def)).flatten() {
            self.absorb(&body.notes);
        }
    }
}

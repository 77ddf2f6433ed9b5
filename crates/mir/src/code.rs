//! The code of one member of a class, lowered on demand.

use std::sync::Arc;

use pasjvm_abi as abi;
use pasjvm_db::{Db, Diagnostic, TextRange};
use pasjvm_hir::{self as hir, Def, Problem, Site, body::Body};

use crate::{
    body,
    build::Builder,
    class::{Code, Unsupported},
    classes,
    ir::{ClassRef, FieldRef, MethodRef},
};

pasjvm_db::declare_codes! {
    /// The construct is valid Pascal, but has no translation for the JVM.
    UNTRANSLATABLE: Error = "untranslatable",
}

/// Names one piece of [`Code`].
#[salsa::interned(unsafe(no_lifetime), revisions = usize::MAX, debug)]
pub struct CodeId {
    #[returns(copy)]
    pub class: ClassRef,
    #[returns(copy)]
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// A routine, with those nested in it.
    Routine(Def),
    /// What sets a static variable.
    Variable(Def),
    /// What Java reads or writes a property by.
    Accessor(abi::Member),
    GeneratedMethod(MethodRef),
    GeneratedField(FieldRef),
}

impl CodeId {
    /// The declaration whose body it is made from.
    pub fn def(self, db: &dyn Db) -> Option<Def> {
        match self.source(db) {
            Source::Routine(def) | Source::Variable(def) => Some(def),
            Source::Accessor(accessor) => Some(accessor.def),
            Source::GeneratedMethod(_) | Source::GeneratedField(_) => None,
        }
    }

    fn body(self, db: &dyn Db) -> Option<Arc<Body>> {
        match self.source(db) {
            Source::Accessor(it) => hir::accessor_body(db, it.def, it.role == abi::Role::Setter),
            _ => hir::body(db, self.def(db)?),
        }
    }
}

/// Not memoised: its one caller keeps the bytecode instead.
pub fn code(db: &dyn Db, id: CodeId) -> Code {
    let checked = id.body(db);
    let code = lower(db, id, checked.as_deref());
    if let Source::Routine(def) | Source::Variable(def) = id.source(db) {
        hir::forget_body(db, def);
    }
    Code { anchor: checked.map(|body| body.anchor), ..code }
}

fn lower(db: &dyn Db, id: CodeId, checked: Option<&Body>) -> Code {
    let builder = Builder::new(db, id.class(db));
    if checked.is_some_and(Body::has_errors) {
        builder.unsupported("code with errors");
        return builder.into_code();
    }
    match (id.source(db), checked) {
        (Source::Routine(def), Some(checked)) => {
            body::lower(&builder, checked, abi::method(db, def));
        }
        (Source::Accessor(accessor), Some(checked)) => {
            body::lower(&builder, checked, abi::accessor_method(db, accessor));
        }
        (Source::Routine(def), None) => {
            builder.unsupported(format!("`{}`, which has no body", def.spelling(db)));
        }
        (Source::Variable(def), checked) => classes::initialize_variable(&builder, def, checked),
        (source, _) => classes::generate(&builder, source),
    }
    builder.into_code()
}

fn errors(body: &Body) -> impl Iterator<Item = &Problem> {
    body.notes
        .problems
        .iter()
        .filter(|problem| problem.code.severity() == pasjvm_db::Severity::Error)
}

/// The errors of a piece of code that has something `unsupported`.
pub fn code_diagnostics(db: &dyn Db, id: CodeId, unsupported: &[Unsupported]) -> Vec<Diagnostic> {
    let checked = id.body(db);
    let checked = checked.as_deref();
    let problems: Vec<_> = checked.into_iter().flat_map(errors).collect();
    if !problems.is_empty() {
        return problems.into_iter().map(|problem| problem.diagnostic(db)).collect();
    }
    let declaration = id.def(db).or_else(|| id.class(db).origin(db).def());
    let report = |Unsupported { loc, construct }: &Unsupported| {
        let message = format!("the JVM back end cannot translate {construct}");
        let in_body = checked.zip(*loc);
        let site = in_body.map(|(body, loc)| Site { anchor: body.anchor, loc: hir::Loc(loc.0) });
        match site.or_else(|| declaration.map(|def| def.site(db))) {
            Some(site) => Problem::new(UNTRANSLATABLE, site, message).diagnostic(db),
            None => {
                let system = pasjvm_db::system_unit(db);
                Diagnostic::new(UNTRANSLATABLE, system, TextRange::default(), message)
            }
        }
    };
    unsupported.iter().map(report).collect()
}

//! Diagnostics as queries hold them: with sites instead of offsets.

use pasjvm_db::{Code, Db, Diagnostic};

use crate::{Def, Loc, Name, Site, Ty};

/// A diagnostic that holds no offsets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub code: Code,
    pub site: Site,
    pub message: String,
    pub hint: Option<String>,
    pub related: Vec<(Site, String)>,
}

impl Problem {
    pub fn new(code: Code, site: Site, message: impl Into<String>) -> Problem {
        Problem { code, site, message: message.into(), hint: None, related: Vec::new() }
    }

    pub fn diagnostic(&self, db: &dyn Db) -> Diagnostic {
        let (file, range) = self.site.range(db);
        let mut diagnostic = Diagnostic::new(self.code, file, range, &self.message);
        diagnostic.hint.clone_from(&self.hint);
        self.related.iter().fold(diagnostic, |diagnostic, (site, label)| {
            let (file, range) = site.range(db);
            diagnostic.with_related(file, range, label)
        })
    }
}

/// What checking a declaration or a body finds out on the side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub problems: Vec<Problem>,
    /// The declaration that each name in the source stands for.
    pub references: Vec<(Loc, Def)>,
    /// The specialisations that it names. Their constraints are checked later, since an argument
    /// may be the very type that is being declared.
    pub specializations: Vec<(Site, Def)>,
    /// What stands before each dot, and after each `with`.
    pub(crate) qualifiers: Vec<(Loc, Qualifier)>,
}

/// Something in which names are looked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Qualifier {
    Value(Ty),
    Type(Ty),
    Namespace(Name),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Checked<T> {
    pub(crate) value: T,
    pub(crate) notes: Notes,
}

impl<T> Checked<T> {
    /// The answer for a declaration that needs its own answer.
    pub(crate) fn circular(db: &dyn Db, def: Def, value: T) -> Checked<T> {
        let message = format!("`{}` depends on itself", def.spelling(db));
        let problem = Problem::new(crate::codes::CIRCULAR_DECLARATION, def.site(db), message);
        Checked { value, notes: Notes { problems: vec![problem], ..Notes::default() } }
    }
}

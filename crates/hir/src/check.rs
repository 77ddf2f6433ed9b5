//! The checker: from trees to typed expressions and statements, one construct to a module.
//!
//! It never stops at an error. What it cannot understand gets the error type, about which nothing
//! further is reported.

mod arithmetic;
mod brackets;
mod build;
mod builtins;
mod calls;
mod cases;
mod casts;
mod compatibility;
mod constants;
mod conversions;
mod exceptions;
mod expressions;
mod fold;
mod initializers;
mod jumps;
mod lints;
mod loops;
mod members;
mod names;
mod native_only;
mod operators;
mod overloads;
mod places;
mod procedures;
mod routines;
mod statements;
mod strings;
mod types;
mod unset_results;
mod usage;
mod variants;

use la_arena::Arena;
use pasjvm_db::{Code, Db};
use pasjvm_syntax::Switches;
use rustc_hash::{FxHashMap, FxHashSet};

pub use self::{
    builtins::type_kind,
    routines::{accessor_body, body, forget_body, inherits_result},
};
use self::{
    names::{Lexical, LocalKey},
    routines::Frame,
};
use crate::{
    Anchor, Def, Loc, Problem, Site, Ty,
    body::{Expr, ExprId, ExprKind, Local, LocalId, RoutineBody, RoutineId},
    codes,
    problem::{Checked, Notes},
    resolve::Resolver,
};

pub(crate) struct Checker<'db> {
    pub(crate) db: &'db dyn Db,
    pub(crate) resolver: Resolver<'db>,
    pub(crate) switches: Switches,
    /// The declaration being checked; in a body, the innermost routine.
    subject: Def,
    /// Found when first needed, since most declarations have nothing to report.
    anchor: Option<Anchor>,
    notes: Notes,
    exprs: Arena<Expr>,
    locals: Arena<Local>,
    routines: Arena<RoutineBody>,
    local_ids: FxHashMap<LocalKey, LocalId>,
    local_references: Vec<(Loc, LocalId)>,
    /// Each use of a local by a routine other than its owner.
    captures: Vec<(RoutineId, LocalId, Loc)>,
    /// The ten-thousandths in each real literal that has more digits than a `Double`.
    exact_currency: FxHashMap<ExprId, i128>,
    /// The place that each alias names.
    aliased: FxHashMap<LocalId, ExprId>,
    /// Places that are only a property's value, or an inline constant.
    read_only: FxHashSet<ExprId>,
    /// The scopes that statements open, innermost last.
    lexical: Vec<Lexical>,
    frame: Frame,
}

impl<'db> Checker<'db> {
    fn new(db: &'db dyn Db, subject: Def, resolver: Resolver<'db>) -> Checker<'db> {
        Checker {
            db,
            resolver,
            switches: subject.decl(db).switches,
            subject,
            anchor: None,
            notes: Notes::default(),
            exprs: Arena::new(),
            locals: Arena::new(),
            routines: Arena::new(),
            local_ids: FxHashMap::default(),
            local_references: Vec::new(),
            captures: Vec::new(),
            exact_currency: FxHashMap::default(),
            aliased: FxHashMap::default(),
            read_only: FxHashSet::default(),
            lexical: Vec::new(),
            frame: Frame::default(),
        }
    }

    /// Checks some part of a declaration, in the scope where it stands.
    pub(crate) fn declaration<T>(
        db: &'db dyn Db,
        def: Def,
        check: impl FnOnce(&mut Self) -> T,
    ) -> Checked<T> {
        Checker::run(db, def, Resolver::at(db, def), check)
    }

    pub(crate) fn run<T>(
        db: &'db dyn Db,
        def: Def,
        resolver: Resolver<'db>,
        check: impl FnOnce(&mut Self) -> T,
    ) -> Checked<T> {
        let mut checker = Checker::new(db, def, resolver);
        let value = check(&mut checker);
        Checked { value, notes: checker.notes }
    }

    fn site(&mut self, loc: Loc) -> Site {
        let anchor =
            *self.anchor.get_or_insert_with(|| self.subject.scope(self.db).anchor(self.db));
        Site { anchor, loc }
    }

    fn problem(&mut self, code: Code, loc: Loc, message: impl Into<String>) -> &mut Problem {
        let problem = Problem::new(code, self.site(loc), message);
        self.notes.problems.push_mut(problem)
    }

    pub(crate) fn report(&mut self, code: Code, loc: Loc, message: impl Into<String>) {
        self.problem(code, loc, message);
    }

    /// Reports an error, and returns the expression that stands for it.
    fn error(&mut self, code: Code, loc: Loc, message: impl Into<String>) -> ExprId {
        self.report(code, loc, message);
        self.missing(loc)
    }

    /// Like [`Checker::error`], unless `ty` shows that an error has been reported already.
    fn error_about(
        &mut self,
        ty: Ty,
        code: Code,
        loc: Loc,
        message: impl FnOnce(String) -> String,
    ) -> ExprId {
        if !ty.is_error() {
            self.report(code, loc, message(ty.display(self.db)));
        }
        self.missing(loc)
    }

    /// Reports that a value is not of the kind that `wanted` describes.
    fn expected(&mut self, wanted: &str, found: ExprId) -> ExprId {
        let message = |found| format!("expected {wanted}, found `{found}`");
        self.error_about(self.ty(found), codes::TYPE_MISMATCH, self.loc(found), message)
    }

    fn missing(&mut self, loc: Loc) -> ExprId {
        self.add(ExprKind::Error, Ty::ERROR, loc)
    }

    /// Records that the name at `loc` stands for `def`.
    pub(crate) fn refer(&mut self, loc: Loc, def: Def) {
        self.notes.references.push((loc, def));
        let hints = &def.decl(self.db).hints;
        let marks = [
            (hints.deprecated, "deprecated"),
            (hints.experimental, "experimental"),
            (hints.unimplemented, "not implemented"),
        ];
        if let Some((_, mark)) = marks.into_iter().find(|mark| mark.0)
            && !self.subject.decl(self.db).hints.deprecated
        {
            let message = format!("`{}` is {mark}", def.display(self.db));
            self.problem(codes::DEPRECATED, loc, message).hint =
                hints.message.as_deref().map(String::from);
        }
    }

    /// Runs `attempt`, and forgets what it reported if it gives up.
    fn tentatively<T>(&mut self, attempt: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let reported = self.notes.problems.len();
        let result = attempt(self);
        if result.is_none() {
            self.notes.problems.truncate(reported);
        }
        result
    }
}

//! Whole bodies: routines with those nested in them, initialisers and property accessors.

use std::sync::Arc;

use la_arena::Arena;
use pasjvm_db::Db;
use smol_str::SmolStr;

use super::{
    Checker,
    expressions::Operand,
    jumps::Jumps,
    names::{LocalKey, Receiver},
    unset_results::may_inherit,
};
use crate::{
    Anchor, Container, Def, DefKind, Directives, Loc, ParamMode, Storage, Ty,
    body::{Body, ExprId, LocalKind, RoutineBody, RoutineId, Stmt, Usage},
    decl::implementation_of,
    declared_type, property,
    resolve::{Implicit, Resolver},
    routine,
    scope::Scope,
    signature, source,
    transient::Transient,
    tree::{self, Block, DeclKind},
    variable,
};

/// What the checker knows about the routine that it is in.
pub(super) struct Frame {
    pub(super) id: RoutineId,
    /// How many `SizeOf`s and the like surround the current expression.
    pub(super) unevaluated: u32,
    /// The variables of the `for` loops around the current statement.
    pub(super) loop_variables: Vec<ExprId>,
    pub(super) jumps: Jumps,
}

impl Default for Frame {
    fn default() -> Frame {
        Frame {
            id: RoutineId::from_raw(0.into()),
            unevaluated: 0,
            loop_variables: Vec::new(),
            jumps: Jumps::default(),
        }
    }
}

/// The checked body of a routine that is not nested, or the initialiser of a static variable.
/// Abstract, external and interface methods have none.
pub fn body(db: &dyn Db, def: Def) -> Option<Arc<Body>> {
    checked_body(db, def).as_ref()?.body.get_or_else(|| check_body(db, def))
}

/// Lets a frozen database free a [`body`], which it would then have to check again for an asker.
pub fn forget_body(db: &dyn Db, def: Def) {
    checked_body(db, def).iter().for_each(|checked| checked.body.forget(db));
}

/// Whether a function reads what its result, of this type, starts with.
pub fn inherits_result(db: &dyn Db, function: Def, result: Ty) -> bool {
    may_inherit(db, function, result) && reads_unset_result(db, function)
}

/// A query, so that other edits of a function's body leave the code of its callers alone.
#[salsa::tracked(returns(copy))]
fn reads_unset_result(db: &dyn Db, function: Def) -> bool {
    let mut outermost = function;
    while let Container::Routine(outer) = outermost.container(db) {
        outermost = outer;
    }
    checked_body(db, outermost).as_ref().is_some_and(|it| it.inheriting.contains(&function))
}

#[derive(PartialEq)]
struct CheckedBody {
    body: Transient<Body>,
    /// Its functions that inherit their results, which callers ask about when it is forgotten.
    inheriting: Box<[Def]>,
}

#[salsa::tracked]
fn checked_body(db: &dyn Db, def: Def) -> Option<CheckedBody> {
    let body = check_body(db, def)?;
    let inherited = body.locals.values().filter(|local| local.usage.contains(Usage::INHERITED));
    let inheriting = inherited.map(|result| body.routines[result.owner].def).collect();
    Some(CheckedBody { body: Transient::new(body), inheriting })
}

fn check_body(db: &dyn Db, def: Def) -> Option<Body> {
    let own_stmts;
    let mut checker = Checker::new(db, def, Resolver::at(db, def));
    if def.kind(db) == DefKind::Variable {
        let loc = def.decl(db).name.loc;
        checker.open_routine(def, loc, loc);
        let stmt = checker.initialization(def)?;
        return Some(checker.finish_with(stmt));
    }
    let (anchor, block) = def.block(db)?;
    let stmts = match (def.nested_statements(db), anchor) {
        (None, Anchor::Body(id)) => {
            own_stmts = source::statements(db, id)?;
            // All specialisations of a generic read the same statements.
            if !def.is_specialised(db) {
                source::forget_statements(db, id);
            }
            &own_stmts
        }
        (nested, _) => nested?,
    };
    checker.anchor = Some(anchor);
    checker.reserve(block.end.0.saturating_sub(block.begin.0) as usize);
    checker.check_block(def, block, stmts);
    Some(checker.finish())
}

/// A function of `Self` and the property's indices that reads a property, or a procedure of those
/// and a value that writes it.
pub fn accessor_body(db: &dyn Db, property: Def, writes: bool) -> Option<Arc<Body>> {
    checked_accessor_body(db, property, writes).clone()
}

#[salsa::tracked]
fn checked_accessor_body(db: &dyn Db, def: Def, writes: bool) -> Option<Arc<Body>> {
    let (property, signature, loc) = (property(db, def), signature(db, def), def.decl(db).name.loc);
    if writes { &property.write } else { &property.read }.as_ref()?;
    let mut checker = Checker::new(db, def, Resolver::at(db, def));
    let id = checker.open_routine(def, loc, loc);
    let receiver = match def.owner(db).map(|owner| declared_type(db, owner)) {
        None => Receiver::Implicit,
        Some(ty) if property.is_class => Receiver::Type(ty),
        Some(ty) => {
            let this = checker.new_local(SmolStr::new_static("Self"), ty, LocalKind::SelfParam);
            checker.routines[id].self_param = Some(this);
            Receiver::Value(checker.local(this, loc))
        }
    };
    let mut param = |name: SmolStr, ty, mode| {
        let local = checker.new_local(name, ty, LocalKind::Param(mode));
        checker.routines[id].params.push(local);
        Operand::Value(checker.local(local, loc))
    };
    let indices =
        signature.params.iter().map(|it| param(it.name.clone(), it.ty, it.mode)).collect();
    let stmt = if writes {
        let value = param(SmolStr::new_static("Value"), signature.result, ParamMode::Value);
        checker.write_property(def, receiver, indices, value, loc)
    } else {
        let result =
            checker.new_local(SmolStr::new_static("Result"), signature.result, LocalKind::Result);
        checker.routines[id].result = Some(result);
        let (result, value) =
            (checker.local(result, loc), checker.read_property(def, receiver, indices, loc));
        checker.assignment(result, value)
    };
    Some(Arc::new(checker.finish_with(stmt)))
}

impl<'db> Checker<'db> {
    /// Makes room for the body of a routine that has so many `Loc`s.
    fn reserve(&mut self, places: usize) {
        self.exprs = Arena::with_capacity(places);
        self.locals = Arena::with_capacity(16);
        self.local_ids.reserve(14);
        self.local_references.reserve(places / 4);
        self.notes.references.reserve(places / 4);
    }

    fn open_routine(&mut self, def: Def, begin: Loc, end: Loc) -> RoutineId {
        let parent = (!self.routines.is_empty()).then_some(self.frame.id);
        let (params, stmts, non_local_labels) = Default::default();
        self.routines.alloc(RoutineBody {
            def,
            parent,
            self_param: None,
            params,
            result: None,
            stmts,
            non_local_labels,
            begin,
            end,
        })
    }

    pub(super) fn check_nested_routine(&mut self, def: Def) {
        if let Some(((_, block), stmts)) = def.block(self.db).zip(def.nested_statements(self.db)) {
            self.check_block(def, block, stmts);
        }
    }

    fn check_block(&mut self, def: Def, block: &'db Block, written: &'db [tree::Stmt]) {
        let db = self.db;
        let id = self.open_routine(def, block.begin, block.end);
        let scope = Scope::locals(db, def);
        let outer = (
            std::mem::replace(&mut self.frame, Frame { id, ..Frame::default() }),
            std::mem::replace(&mut self.resolver, Resolver::within(db, scope)),
            std::mem::replace(&mut self.subject, def),
            self.switches,
        );
        self.declare_implicits(def);
        let mut stmts = self.declare_locals(scope, block);
        self.statements_into(written, &mut stmts);
        self.check_jumps();
        if self.routines[id].non_local_labels.contains(&def) {
            stmts.push(Stmt { loc: block.end, kind: crate::body::StmtKind::Label(def) });
        }
        self.routines[id].stmts = stmts;
        (self.frame, self.resolver, self.subject, self.switches) = outer;
    }

    fn declare_implicits(&mut self, def: Def) {
        let (id, signature) = (self.frame.id, signature(self.db, def));
        let has_self = routine(self.db, def).self_ty.is_some();
        let mut declare = |implicit| self.local_id(LocalKey::Implicit(implicit));
        let self_param = has_self.then(|| declare(Implicit::SelfParam(def)));
        let params = (0..signature.params.len() as u32)
            .map(|index| declare(Implicit::Param(def, index)))
            .collect();
        let result = (signature.result != Ty::VOID).then(|| declare(Implicit::Result(def)));
        let routine = &mut self.routines[id];
        (routine.self_param, routine.params, routine.result) = (self_param, params, result);
    }

    /// Declares the variables, checks the nested routines, and returns the initialisations.
    fn declare_locals(&mut self, scope: Scope, block: &'db Block) -> Vec<Stmt> {
        let db = self.db;
        let mut stmts = Vec::new();
        if block.decls.is_empty() {
            return stmts;
        }
        for &def in crate::def::concrete_defs(db, scope) {
            match &def.decl(db).kind {
                DeclKind::Var(decl) if variable(db, def).storage == Storage::Local => {
                    self.local_id(LocalKey::Variable(def));
                    if decl.init.is_some() {
                        let resolver = std::mem::replace(&mut self.resolver, Resolver::at(db, def));
                        stmts.extend(self.initialization(def));
                        self.resolver = resolver;
                    }
                }
                DeclKind::Routine(decl) if !decl.directives.contains(Directives::ANONYMOUS) => {
                    self.check_nested_routine(def)
                }
                _ => {}
            }
        }
        stmts
    }

    fn initialization(&mut self, def: Def) -> Option<Stmt> {
        let decl = def.decl(self.db);
        let DeclKind::Var(variable) = &decl.kind else { return None };
        let init = variable.init.as_ref()?;
        self.switches = decl.switches;
        let target = self.variable(def, Receiver::Implicit, decl.name.loc);
        let value = self.initial_value(init, self.ty(target));
        Some(self.assignment(target, value))
    }

    fn finish_with(mut self, stmt: Stmt) -> Body {
        self.routines[self.frame.id].stmts.push(stmt);
        self.finish()
    }

    fn finish(mut self) -> Body {
        let anchor = self.site(Loc::default()).anchor;
        self.record_usage();
        if !self.db.inputs().is_frozen() {
            self.exprs.shrink_to_fit();
            self.locals.shrink_to_fit();
        }
        let Checker { routines, locals, exprs, notes, local_references, .. } = self;
        Body { anchor, routines, locals, exprs, local_references, notes }
    }
}

impl Def {
    /// Whether [`body`] has an answer for it, which this tells without checking anything.
    pub fn has_body(self, db: &dyn Db) -> bool {
        match &self.decl(db).kind {
            DeclKind::Var(decl) => {
                decl.init.is_some() && variable(db, self).storage != Storage::Local
            }
            DeclKind::Routine(_) => implementation_of(db, self)
                .and_then(|it| it.routine_decl(db))
                .is_some_and(|it| it.body.is_some()),
            _ => false,
        }
    }
}

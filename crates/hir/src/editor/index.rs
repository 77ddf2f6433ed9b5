//! All that the checker noted about the names of one section or one body.

use pasjvm_db::Db;

use super::{
    Entity, Occurrence,
    entity::{header, params},
};
use crate::{
    Anchor, Def, DefKind, Implementer, Loc, Notes, Ty, body,
    body::{Body, LocalKind},
    decl::bodies::method_owner,
    declaration_notes, declaration_of, implementation_of, interface_map,
    problem::Qualifier,
    resolve::{Resolver, Wanted},
    scope::Scope,
    source::{BodyId, Section, item_tree},
    tree::{BodyRef, RoutineDecl, StructDecl},
};

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Index {
    pub(super) names: Vec<(Loc, Occurrence)>,
    pub(super) qualifiers: Vec<(Loc, Qualifier)>,
    pub(super) variable_types: Vec<(Loc, Ty)>,
}

pub(super) fn index(db: &dyn Db, anchor: Anchor) -> &Index {
    match anchor {
        Anchor::Section(section) => section_index(db, section),
        Anchor::Body(body) => body_index(db, body),
    }
}

#[salsa::tracked]
fn section_index(db: &dyn Db, section: Section) -> Index {
    let mut collector = Collector { db, index: Index::default() };
    collector.scope(Scope::section(db, section));
    collector.index
}

#[salsa::tracked]
fn body_index(db: &dyn Db, id: BodyId) -> Index {
    let mut collector = Collector { db, index: Index::default() };
    if let Some(routine) = routine_of(db, id) {
        collector.scope(Scope::locals(db, routine));
        collector.body(routine);
    }
    collector.index
}

/// The routine as which a body is checked.
pub(super) fn routine_of(db: &dyn Db, id: BodyId) -> Option<Def> {
    let section = id.section(db);
    let position = *body_positions(db, section).get(id.index(db) as usize)?;
    Some(subject(db, Def::new(db, Scope::section(db, section), position)))
}

#[salsa::tracked(returns(deref))]
fn body_positions(db: &dyn Db, section: Section) -> Vec<u32> {
    let has_body = |it: &RoutineDecl| matches!(it.body, Some(BodyRef::TopLevel(_)));
    let decls = (0..).zip(item_tree(db, section).decls.iter());
    decls.filter(|(_, decl)| decl.routine().is_some_and(has_body)).map(|it| it.0).collect()
}

/// What a written declaration is checked as: the routine that it completes, or its template.
pub(super) fn subject(db: &dyn Db, written: Def) -> Def {
    let placeholders = |def: Def| if def.is_generic(db) { def.template(db) } else { def };
    let completed = completed(db, written).map(placeholders);
    completed
        .filter(|&it| implementation_of(db, it) == Some(written))
        .unwrap_or_else(|| placeholders(written))
}

pub(super) fn completed(db: &dyn Db, written: Def) -> Option<Def> {
    written.routine_decl(db).filter(|it| it.is_definition())?;
    declaration_of(db, written)
}

struct Collector<'db> {
    db: &'db dyn Db,
    index: Index,
}

impl Collector<'_> {
    fn declare(&mut self, loc: Loc, entity: Entity) {
        self.index.names.push((loc, Occurrence { entity, is_declaration: true }));
    }

    fn refer(&mut self, loc: Loc, entity: Entity) {
        self.index.names.push((loc, Occurrence { entity, is_declaration: false }));
    }

    fn scope(&mut self, scope: Scope) {
        for (def, _) in scope.defs(self.db) {
            self.declaration(def);
        }
    }

    fn declaration(&mut self, written: Def) {
        let db = self.db;
        let (decl, def) = (written.decl(db), subject(db, written));
        self.declare(decl.name.loc, Entity::Def(self.announced(written).unwrap_or(def)));
        for (index, param) in (0..).zip(decl.generics()) {
            self.declare(param.name.loc, Entity::TypeParam(def, index));
        }
        for (index, param) in (0..).zip(params(decl)) {
            self.declare(param.name.loc, Entity::Param(def, index));
        }
        if let Some(name) = header(decl).and_then(|it| it.result_name.as_ref()) {
            self.declare(name.loc, Entity::Result(def));
        }
        let noted = if completed(db, written).is_some() { written } else { def };
        declaration_notes(db, noted).into_iter().for_each(|notes| self.notes(notes));
        if let Some(routine) = decl.routine() {
            self.owners(written, routine);
            if matches!(routine.body, Some(BodyRef::Nested(..))) {
                self.scope(Scope::locals(db, def));
            }
        } else if let Some(structure) = def.struct_decl(db) {
            self.scope(Scope::members(db, def));
            self.resolutions(def, structure);
        } else if def.kind(db) == DefKind::Variable {
            self.body(def);
        }
    }

    /// The type that a forward declaration announces.
    fn announced(&self, forward: Def) -> Option<Def> {
        let decl = Some(forward.decl(self.db)).filter(|decl| decl.is_forward())?;
        let wanted = Wanted { arity: decl.generics().len(), ..Wanted::declaration(decl.name.name) };
        Resolver::within(self.db, forward.scope(self.db)).lookup(wanted)?.first_def()
    }

    /// The `TOuter<T>.TInner.` before the name of a method.
    fn owners(&mut self, written: Def, routine: &RoutineDecl) {
        for (depth, segment) in routine.owner.iter().enumerate() {
            let path = &routine.owner[..=depth];
            let Some(owner) = method_owner(self.db, written.scope(self.db), path) else { return };
            self.refer(segment.name.loc, Entity::Def(owner));
            for (index, param) in (0..).zip(&segment.generics) {
                self.refer(param.loc, Entity::TypeParam(owner, index));
            }
        }
    }

    fn resolutions(&mut self, class: Def, decl: &StructDecl) {
        let db = self.db;
        for clause in &decl.resolutions {
            for &(method, implementer) in interface_map(db, class) {
                if let Implementer::Method(target) = implementer
                    && method.name(db) == clause.method.name
                    && target.name(db) == clause.target.name
                {
                    self.refer(clause.method.loc, Entity::Def(method));
                    self.refer(clause.target.loc, Entity::Def(target));
                }
            }
        }
    }

    fn notes(&mut self, notes: &Notes) {
        for &(loc, def) in &notes.references {
            self.refer(loc, Entity::referring_to(self.db, def));
        }
        self.index.qualifiers.extend_from_slice(&notes.qualifiers);
    }

    fn body(&mut self, def: Def) {
        let Some(body) = def.has_body(self.db).then(|| body(self.db, def)).flatten() else {
            return;
        };
        self.locals(&body);
        self.notes(&body.notes);
    }

    fn locals(&mut self, body: &Body) {
        for &(loc, id) in &body.local_references {
            let owner = &body.routines[body.locals[id].owner];
            if let Some(index) = owner.params.iter().position(|&it| it == id) {
                self.refer(loc, Entity::Param(owner.def, index as u32));
            } else if owner.result == Some(id) {
                self.refer(loc, Entity::Result(owner.def));
            } else if owner.self_param == Some(id) {
                self.refer(loc, Entity::SelfParam(owner.def));
            }
        }
        let variables = body.locals.values().filter(|local| local.kind == LocalKind::Variable);
        self.index.variable_types.extend(variables.filter_map(|it| Some((it.site?.loc, it.ty))));
    }
}

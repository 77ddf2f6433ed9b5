//! Names that are declared twice.

use pasjvm_syntax::{Mode, ModeSwitches};

use super::Validator;
use crate::{
    Def, DefKind, Directives, ModuleKind, RoutineKind, StructKind, Visibility, codes,
    decl::{
        bodies::{is_class_structor, named, preceding},
        crowds::{is_crowded, rivals},
    },
    resolve::inherited_members,
    scope::{Scope, ScopeKind},
    signature,
    source::item_tree,
    structure,
    tree::{Decl, TypeDef},
};

impl Validator<'_> {
    pub(super) fn check_names(&mut self, scope: Scope) {
        let db = self.db;
        for (def, decl) in scope.defs(db) {
            if !decl.binds_name() || decl.name.text.contains('$') || decl.completes_another(db, def)
            {
                continue;
            }
            let earlier = preceding(db, scope, def.index(db), |scope| {
                match decl.routine().is_some() && is_crowded(db, scope, decl.name.name) {
                    true => rivals(db, scope, def),
                    false => named(db, scope, decl.name.name).collect(),
                }
            });
            match earlier.into_iter().find(|&earlier| self.clashes(earlier, def)) {
                Some(earlier) => self.duplicate(def, Some(earlier)),
                None if self.hides_surroundings(scope, decl) => self.duplicate(def, None),
                None => {
                    if let Some(inherited) = self.hidden_member(def, decl) {
                        self.duplicate(def, Some(inherited));
                    }
                }
            }
        }
    }

    fn duplicate(&mut self, def: Def, earlier: Option<Def>) {
        let db = self.db;
        let is_overload = def.kind(db) == DefKind::Routine
            && earlier.is_some_and(|it| it.kind(db) == DefKind::Routine);
        let message = match earlier {
            Some(earlier) if is_overload && self.same_parameters(earlier, def) => {
                format!("`{}` is already declared with these parameters", def.display(db))
            }
            _ if is_overload => {
                format!("`{}` is already declared; mark both routines `overload`", def.display(db))
            }
            _ => format!("`{}` is already declared", def.spelling(db)),
        };
        let related = earlier.map(|it| (it.site(db), "first declared here".to_owned()));
        self.report(codes::DUPLICATE_NAME, def, message).related.extend(related);
    }

    fn clashes(&self, earlier: Def, later: Def) -> bool {
        let db = self.db;
        let (first, second) = (earlier.decl(db), later.decl(db));
        let arities_differ = first.generics().len() != second.generics().len();
        match (first.routine(), second.routine()) {
            (Some(a), Some(b)) => {
                let is_marked = |it: &crate::tree::RoutineDecl| {
                    it.directives.intersects(Directives::OVERLOAD | Directives::OVERRIDE)
                        || matches!(it.kind, RoutineKind::Operator(_))
                };
                let is_imported =
                    later.owner(db).is_some_and(|it| structure(db, it).external_name.is_some());
                let needs_mark = second.switches.mode.is_delphi()
                    && !is_imported
                    && !(is_marked(a) && is_marked(b))
                    && later
                        .owner(db)
                        .is_none_or(|it| it.struct_kind(db) == Some(StructKind::Interface));
                !arities_differ
                    && !first.completes_another(db, earlier)
                    && is_class_structor(a) == is_class_structor(b)
                    && (needs_mark || !is_imported && self.same_parameters(earlier, later))
            }
            _ if matches!(first.type_def(), Some(TypeDef::Struct(it)) if it.is_formal()) => {
                second.type_def().is_none()
            }
            _ if arities_differ
                && (second.switches.mode.is_delphi()
                    || first.routine().is_some()
                    || second.routine().is_some()) =>
            {
                false
            }
            _ => {
                !matches!((first.type_def(), second.type_def()), (Some(TypeDef::Forward(a)), Some(TypeDef::Struct(b))) if *a == b.kind)
            }
        }
    }

    fn same_parameters(&self, a: Def, b: Def) -> bool {
        let db = self.db;
        let converts = matches!(
            a.routine_decl(db).map(|it| it.kind),
            Some(RoutineKind::Operator(crate::Operator::Assign | crate::Operator::Explicit))
        );
        // Specialising may make two overloads alike, which matters only if they are called.
        let (a, b) = (signature(db, a.template(db)), signature(db, b.template(db)));
        a.clashes_with(db, b) && (!converts || a.result == b.result)
    }

    /// Whether it has the name of something that its scope holds without declaring it.
    fn hides_surroundings(&self, scope: Scope, decl: &Decl) -> bool {
        let (db, name) = (self.db, decl.name.name);
        match *scope.kind(db) {
            ScopeKind::Locals(routine) => routine.routine_decl(db).is_some_and(|own| {
                let is_strict = !decl.switches.allows(ModeSwitches::DUPLICATE_LOCALS)
                    && decl.switches.mode != Mode::MacPas;
                let has_result = own.header.result.is_some();
                own.header.params.iter().any(|param| param.name.name == name)
                    || matches!(decl.kind, crate::tree::DeclKind::Var(_))
                        && self.hides_data_member(routine, name)
                    || has_result
                        && decl.switches.allows(ModeSwitches::RESULT)
                        && name.folded(db) == "result"
                        && (is_strict || decl.switches.mode.is_delphi())
                    || has_result
                        && is_strict
                        && name == routine.name(db)
                        && decl.routine().is_none()
                        && !decl.switches.allows(ModeSwitches::RESULT)
            }),
            ScopeKind::Section(section) => {
                let tree = item_tree(db, section);
                let is_strict = match decl.switches.mode {
                    Mode::Fpc | Mode::ObjFpc => {
                        tree.kind == ModuleKind::Program && decl.routine().is_none()
                    }
                    Mode::Tp => tree.kind == ModuleKind::Unit,
                    _ => false,
                };
                is_strict && tree.name.name == name && decl.generics().is_empty()
            }
            ScopeKind::Members(owner) => {
                owner.decl(db).generics().iter().any(|param| param.name.name == name)
            }
            ScopeKind::Specialization { .. } => false,
        }
    }

    /// Outside Delphi's dialect, a field may not repeat the name of an inherited member.
    fn hidden_member(&self, def: Def, decl: &Decl) -> Option<Def> {
        let (db, owner) = (self.db, def.owner(self.db)?);
        let structure = structure(db, owner);
        let is_strict = structure.kind == StructKind::Object
            || structure.kind == StructKind::Class
                && !decl.switches.mode.is_delphi()
                && structure.external_name.is_none();
        let is_visible = |it: &Def| {
            it.visibility(db) > Visibility::Private
                || it.visibility(db) == Visibility::Private && it.file(db) == def.file(db)
        };
        let is_field = def.kind(db) == DefKind::Variable && is_strict && !def.is_specialised(db);
        inherited_members(db, structure.parent.filter(|_| is_field)?, decl.name.name)
            .find(is_visible)
            .filter(|it| {
                it.owner(db).is_none_or(|it| crate::structure(db, it).external_name.is_none())
            })
    }
}

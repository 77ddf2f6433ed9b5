//! The rules for the headers of routines, and for matching bodies to them.

use super::Validator;
use crate::{
    Binding, Def, Directives, Message, ParamMode, RoutineKind, StructKind, Ty, codes,
    decl::{
        bodies::{
            implementation_header, is_class_structor, method_owner, omits_header,
            possible_declarations, possible_implementations,
        },
        declaration_of, implementation_of,
    },
    resolve::inherited_members,
    routine, signature, structure,
    tree::{DeclKind, RoutineDecl, TypeDef},
};

impl Validator<'_> {
    /// A body that is apart from its declaration.
    pub(super) fn check_implementation(&mut self, def: Def) {
        let db = self.db;
        let Some(decl) = def.routine_decl(db) else { return };
        let Some(declaration) = declaration_of(db, def) else { return self.unmatched(def, decl) };
        let (header, routine) = (
            implementation_header(db, declaration, def),
            if declaration.is_generic(db) { declaration.template(db) } else { declaration },
        );
        self.absorb(&header.notes);
        let (own, declared) = (&header.value, signature(db, routine));
        let is_short = omits_header(db, def, declaration);
        let first = declaration.routine_decl(db).unwrap_or(decl);
        let difference = if implementation_of(db, routine) != Some(def) {
            "it has a body already"
        } else if first.kind != decl.kind
            || first.directives.contains(Directives::CLASS)
                != decl.directives.contains(Directives::CLASS)
        {
            "it is another kind of routine"
        } else if decl.generics.iter().zip(&first.generics).any(|(own, declared)| {
            own.name.name != declared.name.name || !own.constraints.is_empty()
        }) {
            "its type parameters must have the same names, and no constraints"
        } else if declaration.owner(db).zip(decl.owner.last()).is_some_and(|(owner, written)| {
            owner
                .decl(db)
                .generics()
                .iter()
                .zip(&written.generics)
                .any(|(a, b)| a.name.name != b.name)
        }) {
            "the type parameters of its owner have other names"
        } else if !(own.result.is_equivalent(db, declared.result)
            || is_short && own.result == Ty::VOID)
        {
            "its result is of another type"
        } else if own
            .params
            .iter()
            .zip(&declared.params)
            .any(|(a, b)| !a.name.eq_ignore_ascii_case(&b.name))
        {
            "its parameters have other names"
        } else if own
            .params
            .iter()
            .zip(&declared.params)
            .any(|(a, b)| a.default.is_some() && a.default != b.default && !a.ty.is_error())
        {
            "its parameters have other defaults"
        } else {
            self.check_import(def, decl);
            return self.routine_body(routine);
        };
        let related = (declaration.site(db), "declared here".to_owned());
        self.report(
            codes::HEADER_MISMATCH,
            def,
            format!("this is no body for `{}`: {difference}", declaration.display(db)),
        )
        .related
        .push(related);
    }

    fn unmatched(&mut self, def: Def, decl: &RoutineDecl) {
        let db = self.db;
        let Some(owner) = method_owner(db, def.scope(db), &decl.owner) else {
            let path: Vec<_> = decl.owner.iter().map(|it| it.name.text.as_str()).collect();
            return self.report_at(
                codes::UNKNOWN_NAME,
                def,
                decl.owner[0].name.loc,
                format!("this unit declares no class, object or record `{}`", path.join(".")),
            );
        };
        let candidates = possible_declarations(db, def);
        if let Some(notes) = candidates
            .first()
            .map(|&it| &implementation_header(db, it, def).notes)
            .filter(|it| !it.problems.is_empty())
        {
            return self.absorb(notes);
        }
        let what =
            if candidates.is_empty() { "method" } else { "method with these parameters named" };
        let problem = self.report(
            codes::HEADER_MISMATCH,
            def,
            format!("`{}` declares no {what} `{}`", owner.display(db), def.spelling(db)),
        );
        problem.related.extend(candidates.iter().map(|it| {
            (it.site(db), format!("declared as `{}`", it.template(db).display_header(db)))
        }));
    }

    pub(super) fn check_routine(&mut self, def: Def) {
        let db = self.db;
        let Some(decl) = def.routine_decl(db) else { return };
        self.check_params(def);
        self.check_body_exists(def, decl);
        self.check_import(def, decl);
        if let RoutineKind::Operator(operator) = decl.kind {
            self.check_operator(def, operator);
        }
        if signature(db, def).result.is_file() && !def.is_specialised(db) {
            self.report(codes::INVALID_DECLARATION, def, "a function cannot return a file");
        }
        let broken_rule = match def.owner(db) {
            Some(owner) => {
                self.check_override(def, owner);
                method_rule(db, def, decl, owner)
            }
            None => global_rule(db, def, decl),
        };
        if let Some(rule) = broken_rule {
            self.report(codes::INVALID_DECLARATION, def, rule);
        }
    }

    fn check_import(&mut self, def: Def, decl: &RoutineDecl) {
        if decl.external.is_some()
            && def.owner(self.db).is_none()
            && decl.owner.is_empty()
            && crate::decl::aliases::linked_routine(self.db, def).is_none()
        {
            self.report(
                codes::NOT_ON_JVM,
                def,
                format!(
                    "`{}` is imported from native code, which cannot run on the JVM",
                    def.spelling(self.db)
                ),
            );
        }
    }

    pub(super) fn check_params(&mut self, def: Def) {
        let decl = def.decl(self.db);
        let params = match (&decl.kind, decl.type_def()) {
            (DeclKind::Routine(routine), _) => &routine.header.params,
            (DeclKind::Property(property), _) => &property.params,
            (_, Some(TypeDef::Procedure { header, .. })) => &header.params,
            _ => return,
        };
        for (index, param) in params.iter().enumerate() {
            let (name, earlier) = (&param.name, &params[..index]);
            if earlier.iter().any(|it| it.name.name == name.name) {
                self.report_at(
                    codes::DUPLICATE_NAME,
                    def,
                    name.loc,
                    format!("`{name}` is already declared"),
                );
            } else if self.hides_data_member(def, name.name) {
                self.report_at(
                    codes::DUPLICATE_NAME,
                    def,
                    name.loc,
                    format!("`{name}` is already a field or a property of this class"),
                );
            } else if param.default.is_none()
                && earlier.last().is_some_and(|it| it.default.is_some())
            {
                self.report_at(
                    codes::INVALID_DECLARATION,
                    def,
                    name.loc,
                    format!("`{name}` needs a default, as the parameter before it has one"),
                );
            } else if param.ty.is_none() && param.mode == ParamMode::Value {
                self.report_at(
                    codes::INVALID_DECLARATION,
                    def,
                    name.loc,
                    format!("`{name}` needs a type"),
                );
            }
        }
    }

    /// Only the dialects that allow duplicate names let a parameter hide a member.
    pub(super) fn hides_data_member(&self, method: Def, name: crate::Name) -> bool {
        let db = self.db;
        let is_strict = matches!(
            method.decl(db).switches.mode,
            pasjvm_syntax::Mode::Fpc | pasjvm_syntax::Mode::ObjFpc
        ) && method.routine_decl(db).is_some()
            && !method.is_specialised(db)
            && !method.file(db).is_rtl(db);
        let Some(owner) = method.owner(db).filter(|it| {
            is_strict && matches!(it.struct_kind(db), Some(StructKind::Class | StructKind::Object))
        }) else {
            return false;
        };
        inherited_members(db, owner, name).any(|member| {
            let is_seen = if member.owner(db) == Some(owner) {
                member.index(db) < method.index(db)
            } else {
                member.visibility(db) > crate::Visibility::Private
            };
            is_seen
                && matches!(member.kind(db), crate::DefKind::Variable | crate::DefKind::Property)
                && !crate::declared_type(db, owner).is_java_rooted(db)
        })
    }

    fn check_body_exists(&mut self, def: Def, decl: &RoutineDecl) {
        let db = self.db;
        let is_bodiless = decl.directives.contains(Directives::ABSTRACT)
            || routine(db, def).is_external
            || def.owner(db).is_some_and(|it| it.struct_kind(db) == Some(StructKind::Interface));
        match implementation_of(db, def) {
            Some(body) if is_bodiless && body != def.generic(db) => {
                self.report(
                    codes::HEADER_MISMATCH,
                    body,
                    format!("`{}` is abstract or external, so it has no body", def.display(db)),
                );
            }
            None if !is_bodiless && !decl.directives.contains(Directives::BODY_IS_OPTIONAL) => {
                // A body that matches nothing is the likelier mistake, and is reported where it is.
                let stray = possible_implementations(db, def)
                    .into_iter()
                    .find(|&it| declaration_of(db, it).is_none());
                match stray {
                    Some(_) if def.owner(db).is_some() => {}
                    Some(stray)
                        if !decl.directives.contains(Directives::OVERLOAD)
                            && (def.decl(db).switches.mode.is_delphi()
                                || differs_in_modes(db, def, stray)) =>
                    {
                        self.report(
                            codes::HEADER_MISMATCH,
                            stray,
                            format!(
                                "this header differs from the declaration `{}`",
                                def.display_header(db)
                            ),
                        );
                    }
                    _ => drop(self.report(
                        codes::MISSING_BODY,
                        def,
                        format!("`{}` has no body", def.display_header(db)),
                    )),
                }
            }
            _ => {}
        }
    }

    fn check_override(&mut self, def: Def, owner: Def) {
        let db = self.db;
        let (own, structure) = (routine(db, def), structure(db, owner));
        let Some(inherited) = own.overrides else {
            if own.directives.contains(Directives::OVERRIDE)
                && !structure.is_incomplete
                && !own.is_external
                && structure.helper_for.is_none()
            {
                let similar = structure.parent.and_then(|it| {
                    inherited_members(db, it, def.name(db)).find(|it| it.routine_decl(db).is_some())
                });
                let problem = self.report(
                    codes::INVALID_OVERRIDE,
                    def,
                    format!(
                        "no ancestor has a virtual method for `{}` to override",
                        def.display_header(db)
                    ),
                );
                problem.related.extend(similar.map(|it| {
                    (it.site(db), format!("an ancestor has `{}`", it.display_header(db)))
                }));
            }
            return;
        };
        let other = routine(db, inherited);
        let difference = if other.directives.contains(Directives::FINAL) {
            "it is final"
        } else if other.binding != own.binding || other.kind != own.kind {
            "it is another kind of method"
        } else if !signature(db, def).result.narrows(db, signature(db, inherited).result) {
            "its result is of another type"
        } else {
            return;
        };
        self.report(
            codes::INVALID_OVERRIDE,
            def,
            format!("`{}` cannot be overridden: {difference}", inherited.display(db)),
        );
    }
}

const METHOD_DIRECTIVES: Directives = Directives::VIRTUAL
    .union(Directives::OVERRIDE)
    .union(Directives::ABSTRACT)
    .union(Directives::FINAL);

fn global_rule(db: &dyn pasjvm_db::Db, def: Def, decl: &RoutineDecl) -> Option<&'static str> {
    let is_nested = matches!(def.container(db), crate::Container::Routine(_));
    let rules = [
        (
            matches!(decl.kind, RoutineKind::Constructor | RoutineKind::Destructor),
            "a constructor or a destructor must be a method",
        ),
        (
            decl.directives.intersects(METHOD_DIRECTIVES | Directives::CLASS | Directives::STATIC)
                || decl.message.is_some(),
            "only a method can be declared so",
        ),
        (is_nested && !decl.generics.is_empty(), "a nested routine cannot be generic"),
        (
            decl.kind == RoutineKind::Function && decl.header.result.is_none(),
            "a function needs a result type",
        ),
    ];
    first_broken(&rules)
}

pub(super) fn first_broken(rules: &[(bool, &'static str)]) -> Option<&'static str> {
    rules.iter().find(|rule| rule.0).map(|rule| rule.1)
}

fn method_rule(
    db: &dyn pasjvm_db::Db,
    def: Def,
    decl: &RoutineDecl,
    owner: Def,
) -> Option<&'static str> {
    use RoutineKind::{Constructor, Destructor, Operator};
    let (own, signature, structure) = (routine(db, def), signature(db, def), structure(db, owner));
    let has = |directives| decl.directives.intersects(directives);
    let (kind, is_structor) = (structure.kind, matches!(decl.kind, Constructor | Destructor));
    let is_helper = structure.helper_for.is_some();
    let extends_value = kind == StructKind::Record
        || is_helper
            && !matches!(
                structure.helper_for.map(|it| it.kind),
                Some(crate::TyKind::Class(_) | crate::TyKind::Error)
            );
    let is_repeated = |it: &Def| {
        it.index(db) < def.index(db)
            && it.routine_decl(db).is_some_and(|it| is_class_structor(it) && it.kind == decl.kind)
    };
    let same_message = |it: &Def| {
        it.index(db) < def.index(db)
            && it.routine_decl(db).is_some()
            && routine(db, *it).message == own.message
    };
    let rules = [
        (
            has(METHOD_DIRECTIVES)
                && (kind == StructKind::Record
                    || is_helper && !def.decl(db).switches.mode.is_delphi()),
            "records and helpers have no virtual methods",
        ),
        (
            is_helper
                && (has(Directives::ABSTRACT)
                    || own.message.is_some() && !def.decl(db).switches.mode.is_delphi()),
            "a helper has no abstract methods or message handlers",
        ),
        (
            has(METHOD_DIRECTIVES) && kind == StructKind::Interface && !own.is_external,
            "the methods of an interface take no such directive",
        ),
        (
            has(Directives::ABSTRACT | Directives::FINAL)
                && !own.is_virtual
                && !own.is_external
                && !is_helper,
            "only a virtual method can be abstract or final",
        ),
        (
            has(Directives::ABSTRACT) && structure.is_sealed,
            "a sealed class cannot have an abstract method",
        ),
        (
            has(Directives::VIRTUAL) && has(Directives::OVERRIDE),
            "a method is either `virtual` or an `override`",
        ),
        (
            has(Directives::OVERRIDE) && kind == StructKind::Object,
            "a method of an object overrides by being `virtual`",
        ),
        (
            has(Directives::STATIC) && has(METHOD_DIRECTIVES) && !own.is_external,
            "a static method cannot be virtual",
        ),
        (
            has(Directives::STATIC)
                && !has(Directives::CLASS)
                && kind != StructKind::Object
                && !own.is_external,
            "only a class method can be static",
        ),
        (
            has(Directives::CLASS)
                && extends_value
                && !has(Directives::STATIC)
                && !is_structor
                && !matches!(decl.kind, Operator(_)),
            "a class method of a record must be static",
        ),
        (
            has(Directives::VIRTUAL) && has(Directives::INLINE) && !own.is_external,
            "a virtual method cannot be inlined",
        ),
        (own.is_virtual && !decl.generics.is_empty(), "a generic method cannot be virtual"),
        (
            is_structor && kind == StructKind::Interface,
            "an interface has no constructors or destructors",
        ),
        (
            decl.kind == Destructor
                && own.binding == Binding::Instance
                && (kind == StructKind::Record || is_helper),
            "records and helpers have no destructors",
        ),
        (
            decl.kind == Constructor
                && own.binding == Binding::Instance
                && extends_value
                && signature.required() == 0,
            "a constructor of a record needs a parameter",
        ),
        (
            decl.kind == Constructor && kind == StructKind::Object && has(Directives::VIRTUAL),
            "a constructor of an object cannot be virtual",
        ),
        (
            is_class_structor(decl) && (!signature.params.is_empty() || has(METHOD_DIRECTIVES)),
            "a class constructor or destructor takes no parameters or directives",
        ),
        (is_class_structor(decl) && is_helper, "a helper has no class constructor or destructor"),
        (
            is_class_structor(decl) && owner.children(db).iter().any(is_repeated),
            "a type has one class constructor and one class destructor at most",
        ),
        (
            matches!(decl.kind, Operator(_)) && kind != StructKind::Record,
            "only a record can overload operators",
        ),
        (
            own.message.is_some() && kind != StructKind::Class && !is_helper,
            "only a class can handle messages",
        ),
        (
            own.message.is_some()
                && !matches!(&signature.params[..], [only] if only.mode == ParamMode::Var),
            "a message handler takes one `var` parameter",
        ),
        (
            matches!(own.message, Some(Message::Number(_) | Message::Text(_)))
                && owner.children(db).iter().any(same_message),
            "another method handles this message",
        ),
        (
            decl.kind == RoutineKind::Function && decl.header.result.is_none(),
            "a function needs a result type",
        ),
    ];
    first_broken(&rules)
}

fn differs_in_modes(db: &dyn pasjvm_db::Db, a: Def, b: Def) -> bool {
    let types = |def: Def| signature(db, def.template(db)).params.iter().map(|param| param.ty);
    types(a).eq(types(b))
}

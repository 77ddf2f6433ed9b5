//! The rules for types, variables and properties.

use super::{Validator, routines::first_broken};
use crate::{
    Container, Def, DefKind, Storage, StructKind, Ty, TyKind, Visibility,
    check::Checker,
    codes,
    decl::properties::property_decl,
    declared_type, layout, property,
    resolve::Resolver,
    scope::Scope,
    signature, struct_layout, structure,
    tree::{DeclKind, ExprKind, Slot, TypeDef, VarKind},
    variable,
};

/// Offsets are signed 32-bit numbers.
const MAX_SIZE: u32 = i32::MAX as u32;
/// The JVM loads a class's ancestors by recursion.
const MAX_ANCESTORS: usize = 200;

impl<'db> Validator<'db> {
    pub(super) fn check_alias(&mut self, def: Def) {
        let db = self.db;
        if let Some(TypeDef::Forward(_)) = def.decl(db).type_def() {
            let (scope, name) = (def.generic(db).scope(db), def.name(db));
            if !scope
                .listing(db)
                .named(name)
                .any(|index| Def::new(db, scope, index).struct_decl(db).is_some())
            {
                self.report(
                    codes::MISSING_BODY,
                    def,
                    format!("`{}` is never completely declared", def.spelling(db)),
                );
            }
            return;
        }
        self.check_type(def, declared_type(db, def));
    }

    fn check_type(&mut self, def: Def, ty: Ty) {
        let db = self.db;
        match ty.kind {
            TyKind::Array(_) if layout(db, ty).size > MAX_SIZE => {
                self.report(codes::INVALID_TYPE, def, "this array is larger than 2 GiB");
            }
            TyKind::File(Some(element))
                if element.ty(db).is_managed(db) || element.ty(db).is_file() =>
            {
                self.report(
                    codes::INVALID_TYPE,
                    def,
                    format!("a file cannot hold values of type `{}`", element.ty(db).display(db)),
                );
            }
            _ => {}
        }
    }

    pub(super) fn check_variable(&mut self, def: Def) {
        let db = self.db;
        let (DeclKind::Var(decl), variable) = (&def.decl(db).kind, variable(db, def)) else {
            return;
        };
        self.check_type(def, variable.ty);
        if variable.storage == Storage::Overlay {
            self.absorb(
                &Checker::declaration(db, def, |checker| checker.overlay_target(def)).notes,
            );
        }
        let owner = def.owner(db).map(|it| structure(db, it));
        let is_field = variable.storage == Storage::Field;
        let rules = [
            (
                decl.init.is_some() && decl.kind == VarKind::Thread,
                "a thread variable cannot have an initial value",
            ),
            (decl.init.is_some() && variable.ty.is_file(), "a file cannot have an initial value"),
            (
                decl.kind == VarKind::Thread && matches!(def.container(db), Container::Routine(_)),
                "a thread variable cannot be local",
            ),
            (
                is_field
                    && owner.is_some_and(|it| {
                        it.helper_for.is_some() || it.kind == StructKind::Interface
                    }),
                "helpers and interfaces have no fields",
            ),
            (
                owner.is_some()
                    && decl.kind != VarKind::TypedConst
                    && def.visibility(db) == Visibility::Published
                    && !matches!(
                        variable.ty.kind,
                        TyKind::Class(_) | TyKind::Interface(_) | TyKind::Error
                    ),
                "only a field of a class type can be published",
            ),
        ];
        if let Some(rule) = first_broken(&rules) {
            self.report(codes::INVALID_DECLARATION, def, rule);
        } else if decl.external.is_some() && owner.is_none() {
            self.report(
                codes::NOT_ON_JVM,
                def,
                format!(
                    "`{}` is imported from native code, which the JVM cannot reach",
                    def.spelling(db)
                ),
            );
        }
    }

    pub(super) fn check_property(&mut self, def: Def) {
        let db = self.db;
        let Some(decl) = property_decl(db, def) else { return };
        self.check_params(def);
        let (own, signature) = (property(db, def), signature(db, def));
        let is_earlier_default = |it: &Def| {
            it.index(db) < def.index(db)
                && it.name(db) != def.name(db)
                && property_decl(db, *it).is_some_and(|it| it.is_default)
        };
        let rules = [
            (
                own.read.is_none()
                    && own.write.is_none()
                    && decl.ty.is_some()
                    && def.decl(db).switches.mode.is_delphi()
                    && def
                        .owner(db)
                        .is_some_and(|it| it.struct_kind(db) != Some(StructKind::Interface)),
                "a property needs `read` or `write`",
            ),
            (
                decl.is_class && (decl.stored.is_some() || decl.default_value.is_some()),
                "a class property is not streamed, so it has no `stored` or `default`",
            ),
            (
                decl.is_default && signature.params.is_empty(),
                "only a property with indices can be the default",
            ),
            (
                decl.is_default
                    && def
                        .owner(db)
                        .is_some_and(|it| it.children(db).iter().any(is_earlier_default)),
                "a type has one default property at most",
            ),
            (
                !own.implements.is_empty() && (own.read.is_none() || !signature.params.is_empty()),
                "a property that implements an interface must be readable without indices",
            ),
            (
                !own.implements.is_empty()
                    && !matches!(
                        signature.result.kind,
                        TyKind::Class(_) | TyKind::Interface(_) | TyKind::Error
                    ),
                "only a class or an interface can implement an interface",
            ),
            (
                own.is_class
                    && def.visibility(db) == Visibility::Published
                    && !def.decl(db).switches.has(pasjvm_syntax::Flags::TYPE_INFO),
                "a class property cannot be published",
            ),
        ];
        if let Some(rule) = first_broken(&rules) {
            self.report(codes::INVALID_PROPERTY, def, rule);
        }
    }

    pub(super) fn check_structure(&mut self, def: Def) {
        let db = self.db;
        let (Some(decl), structure) = (def.struct_decl(db), structure(db, def)) else { return };
        self.check_variants(def, &decl.slots);
        let is_parameter = |ty: Ty| {
            matches!(ty.brand(db), Some(crate::Brand::TypeParam(_)))
                && def.spelling(db).contains('$')
        };
        for field in struct_layout(db, def).fields.iter().filter(|it| {
            it.in_variant_part
                && (it.ty.is_managed(db) || is_parameter(it.ty))
                && !def.file(db).is_rtl(db)
        }) {
            self.report(
                codes::INVALID_TYPE,
                field.field,
                format!(
                    "a variant part cannot hold a `{}`, which may need finalising",
                    field.ty.display(db)
                ),
            );
        }
        let is_local = matches!(def.container(db), Container::Routine(_));
        let is_plain = is_local && decl.kind != StructKind::Interface
            || def.spelling(db).contains('$') && decl.kind == StructKind::Record;
        let is_data = |it: &&Def| {
            it.spelling(db).contains('$')
                || it.kind(db) == DefKind::Variable && variable(db, **it).storage == Storage::Field
        };
        if let Some(&member) = def.children(db).iter().filter(|_| is_plain).find(|it| !is_data(it))
        {
            self.report(
                codes::INVALID_DECLARATION,
                member,
                "a type that is local or has no name can hold only fields",
            );
        }
        let extended = structure.helper_for.filter(|it| !it.is_error());
        let inherited = structure.parent.and_then(|it| crate::structure(db, it).helper_for);
        let rules = [
            (
                structure.is_abstract && structure.is_sealed,
                "a class cannot be both abstract and sealed",
            ),
            (struct_layout(db, def).layout.size > MAX_SIZE, "this type is larger than 2 GiB"),
            (
                def.ancestry(db).take(MAX_ANCESTORS + 3).count() == MAX_ANCESTORS + 2,
                "this type has more than 200 ancestors",
            ),
            (
                extended.is_some_and(|ty| !may_extend(db, def, decl.kind, ty)),
                "this kind of helper cannot extend that kind of type",
            ),
            (
                extended.zip(inherited).is_some_and(|(own, other)| !own.narrows(db, other)),
                "a helper extends the type of its parent, or a descendant",
            ),
            (
                structure.parent.is_some()
                    && decl.kind == StructKind::RecordHelper
                    && def.decl(db).switches.mode.is_delphi(),
                "a record helper has no parent in Delphi's dialect",
            ),
        ];
        if let Some(rule) = first_broken(&rules) {
            self.report(codes::INVALID_TYPE, def, rule);
        }
    }

    fn check_variants(&mut self, record: Def, slots: &'db [Slot]) {
        let Some(Slot::Variants { tag, arms }) = slots.last() else { return };
        // Checked as the first member would be, so that a nameless type of the tag is found.
        let Some((member, _)) = Scope::members(self.db, record).defs(self.db).next() else {
            return;
        };
        let checked = Checker::run(
            self.db,
            member,
            Resolver::within(self.db, member.scope(self.db)),
            |checker| {
                let ty = checker.resolve_type(tag);
                if !ty.is_ordinal() && !ty.is_error() {
                    checker.report(
                        codes::INVALID_TYPE,
                        tag.loc,
                        "the tag of a variant part must be an ordinal",
                    );
                }
                for label in arms
                    .iter()
                    .flat_map(|arm| &arm.labels)
                    .filter(|it| !matches!(it.kind, ExprKind::Range(..)))
                {
                    checker.constant_of(label, None);
                }
            },
        );
        self.absorb(&checked.notes);
        for arm in arms {
            self.check_variants(record, &arm.slots);
        }
    }
}

fn may_extend(db: &dyn pasjvm_db::Db, helper: Def, kind: StructKind, ty: Ty) -> bool {
    let extended = ty.structure().and_then(|it| it.struct_kind(db));
    let is_plain = extended.is_none()
        && !ty.is_file()
        && !matches!(ty.kind, TyKind::Procedure(_) | TyKind::Untyped);
    match kind {
        StructKind::ClassHelper => extended == Some(StructKind::Class),
        StructKind::RecordHelper => {
            extended == Some(StructKind::Record)
                || is_plain && helper.decl(db).switches.mode.is_delphi()
        }
        _ => is_plain || extended.is_some(),
    }
}

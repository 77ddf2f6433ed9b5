//! The headers of routines and procedure types.

use pasjvm_db::Db;
use pasjvm_syntax::Flags;
use smol_str::SmolStr;

use crate::{
    Constant, Def, Directives, ParamMode, RoutineKind, StructKind, Ty, TyKind, Value,
    check::Checker,
    codes, declared_type,
    problem::Checked,
    resolve::callable_members,
    structure,
    tree::{self, DeclKind, ExprKind, Header, RoutineDecl, TypeDef, TypeRef, TypeRefKind},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    pub params: Vec<Param>,
    /// `Void` for a procedure, a constructor or a destructor.
    pub result: Ty,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Param {
    pub name: SmolStr,
    pub mode: ParamMode,
    pub ty: Ty,
    pub default: Option<Constant>,
    /// The type's name as the header spells it, if it is written as a name.
    pub type_name: Option<SmolStr>,
    /// MacPas's `univ`: it takes any argument of its size.
    pub is_univ: bool,
    /// It belongs to a Java method, to which `const` and `var` before an array are all one.
    pub(crate) is_java_form: bool,
}

impl Signature {
    const UNKNOWN: Signature = Signature { params: Vec::new(), result: Ty::ERROR };

    /// How many arguments a call must give.
    pub(crate) fn required(&self) -> usize {
        self.params.iter().rposition(|param| param.default.is_none()).map_or(0, |last| last + 1)
    }
}

/// Of a routine, a procedure type, or a property with its indices.
pub fn signature(db: &dyn Db, def: Def) -> &Signature {
    &checked_signature(db, def).value
}

#[salsa::tracked(cycle_result = |db, _, def| Checked::circular(db, def, Signature::UNKNOWN))]
pub(crate) fn checked_signature(db: &dyn Db, def: Def) -> Checked<Signature> {
    let decl = def.decl(db);
    Checker::declaration(db, def, |checker| match (&decl.kind, decl.type_def()) {
        (DeclKind::Routine(routine), _) => checker.resolve_header(&routine.header),
        (_, Some(TypeDef::Procedure { header, .. })) => checker.resolve_header(header),
        (DeclKind::Property(property), _) => match super::properties::redeclared(db, def) {
            Some(inherited) => signature(db, inherited).clone(),
            None => Signature {
                params: checker.resolve_params(&property.params),
                result: property.ty.as_ref().map_or(Ty::ERROR, |ty| checker.resolve_type(ty)),
            },
        },
        _ => Signature::UNKNOWN,
    })
}

impl<'db> Checker<'db> {
    pub(crate) fn resolve_header(&mut self, header: &'db Header) -> Signature {
        let params = self.resolve_params(&header.params);
        let result = header.result.as_ref().map_or(Ty::VOID, |ty| self.resolve_storable_type(ty));
        Signature { params, result }
    }

    fn resolve_params(&mut self, params: &'db [tree::Param]) -> Vec<Param> {
        params.iter().map(|param| self.resolve_param(param)).collect()
    }

    fn resolve_param(&mut self, param: &'db tree::Param) -> Param {
        let mut ty = param.ty.as_ref().map_or(Ty::UNTYPED, |ty| self.resolve_type(ty));
        let is_reference = matches!(param.mode, ParamMode::Var | ParamMode::Out);
        if ty == Ty::SHORT_STRING && is_reference && self.switches.has(Flags::OPEN_STRINGS) {
            ty = TyKind::OpenString.into();
        } else if ty.kind == TyKind::OpenString && !is_reference {
            ty = Ty::SHORT_STRING;
        }
        if ty.is_file() && matches!(param.mode, ParamMode::Value | ParamMode::Const) {
            self.report(
                codes::INVALID_DECLARATION,
                param.name.loc,
                "a file must be passed as a `var` parameter",
            );
        }
        let default = param.default.as_ref().map(|value| {
            if is_reference || matches!(ty.kind, TyKind::OpenArray(_) | TyKind::Untyped) {
                self.report(
                    codes::INVALID_DECLARATION,
                    value.loc,
                    "only a value or `const` parameter of a plain type can have a default",
                );
                return Constant::ERROR;
            }
            self.constant_of(value, Some(ty))
        });
        let is_imported =
            |owner: Def| owner.struct_decl(self.db).is_some_and(|it| it.external.is_some());
        let is_java_form = (!is_reference || matches!(ty.kind, TyKind::OpenArray(_)))
            && self.resolver.enclosing_types().next().is_some_and(is_imported);
        let type_name = param.ty.as_ref().and_then(written_name);
        Param {
            name: param.name.text.clone(),
            mode: param.mode,
            ty,
            default,
            type_name,
            is_univ: param.is_univ,
            is_java_form,
        }
    }
}

fn written_name(ty: &TypeRef) -> Option<SmolStr> {
    match &ty.kind {
        TypeRefKind::Named(path) => match &path.kind {
            ExprKind::Name(name) | ExprKind::Member(_, name) => Some(name.text.clone()),
            _ => None,
        },
        _ => None,
    }
}

/// What a routine takes as `Self`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    /// Nothing: it is global, nested, static, an operator, or a class constructor or destructor.
    None,
    Instance,
    /// A class reference.
    Class,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Number(i64),
    Text(SmolStr),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Routine {
    /// A class constructor is a `Constructor` with `Directives::CLASS`.
    pub kind: RoutineKind,
    pub directives: Directives,
    pub binding: Binding,
    /// The type of `Self`; in a helper, the type that it extends.
    pub self_ty: Option<Ty>,
    /// True also for overrides, and for the methods of interfaces.
    pub is_virtual: bool,
    /// The nearest method that it overrides.
    pub overrides: Option<Def>,
    /// The furthest.
    pub first_overridden: Option<Def>,
    /// It belongs to an external class, or is declared `external`.
    pub is_external: bool,
    pub external_name: Option<SmolStr>,
    pub message: Option<Message>,
}

const UNKNOWN: Routine = Routine {
    kind: RoutineKind::Procedure,
    directives: Directives::empty(),
    binding: Binding::None,
    self_ty: None,
    is_virtual: false,
    overrides: None,
    first_overridden: None,
    is_external: false,
    external_name: None,
    message: None,
};

pub fn routine(db: &dyn Db, def: Def) -> &Routine {
    &checked_routine(db, def).value
}

#[salsa::tracked(cycle_result = |db, _, def| Checked::circular(db, def, UNKNOWN))]
pub(crate) fn checked_routine(db: &dyn Db, def: Def) -> Checked<Routine> {
    let Some(decl) = def.routine_decl(db) else {
        return Checked { value: UNKNOWN, notes: Default::default() };
    };
    let mut value = Routine {
        kind: decl.kind,
        directives: decl.directives,
        is_external: decl.external.is_some()
            || decl.directives.contains(Directives::BODY_IS_OPTIONAL) && !def.has_body(db),
        ..UNKNOWN
    };
    if let Some(owner) = def.owner(db) {
        let structure = structure(db, owner);
        let instance = structure.helper_for.unwrap_or_else(|| declared_type(db, owner));
        (value.binding, value.self_ty) = binding(decl, instance);
        value.is_external |= structure.external_name.is_some();
        // An object's virtual method overrides without saying so.
        let replaces = if structure.kind == StructKind::Object {
            Directives::VIRTUAL
        } else {
            Directives::OVERRIDE
        };
        if decl.directives.contains(replaces) {
            value.overrides = structure.parent.and_then(|parent| overridden(db, def, parent));
            value.first_overridden =
                value.overrides.map(|it| routine(db, it).first_overridden.unwrap_or(it));
        }
        value.is_virtual = structure.helper_for.is_none()
            && (decl.directives.intersects(Directives::VIRTUAL | Directives::OVERRIDE)
                || structure.kind == StructKind::Interface && value.binding == Binding::Instance);
    }
    if decl.external.is_none() && decl.message.is_none() {
        return Checked { value, notes: Default::default() };
    }
    Checker::declaration(db, def, |checker| {
        value.external_name =
            decl.external.as_ref().and_then(|it| checker.constant_text(it.name.as_ref()?));
        value.message = decl.message.as_ref().and_then(|expr| {
            let Constant { ty, value } = checker.constant_of(expr, None);
            match value {
                Value::Int(number) if !ty.is_char() => Some(Message::Number(number as i64)),
                _ => checker.constant_text(expr).map(Message::Text),
            }
        });
        value
    })
}

fn binding(decl: &RoutineDecl, instance: Ty) -> (Binding, Option<Ty>) {
    let is_class = decl.directives.contains(Directives::CLASS);
    let is_plain = matches!(decl.kind, RoutineKind::Procedure | RoutineKind::Function);
    match instance.kind {
        _ if decl.directives.contains(Directives::STATIC)
            || matches!(decl.kind, RoutineKind::Operator(_)) =>
        {
            (Binding::None, None)
        }
        _ if !is_class => (Binding::Instance, Some(instance)),
        TyKind::Class(class) if is_plain => (Binding::Class, Some(TyKind::ClassRef(class).into())),
        _ => (Binding::None, None),
    }
}

/// The nearest inherited virtual method with the name and the parameters of `method`.
fn overridden(db: &dyn Db, method: Def, parent: Def) -> Option<Def> {
    let own = signature(db, method);
    let is_visible = |it: &Def| match it.visibility(db) {
        crate::Visibility::StrictPrivate => false,
        crate::Visibility::Private => it.file(db) == method.file(db),
        _ => true,
    };
    // A method that is not an overload hides all that its own ancestors have of that name.
    let is_open = |it: Def| {
        it.routine_decl(db).is_none_or(|it| {
            it.directives
                .intersects(Directives::OVERLOAD | Directives::OVERRIDE | Directives::VIRTUAL)
        })
    };
    let hides = |it: &Def| {
        let mut siblings = it.scope(db).listing(db).defs_named(db, it.name(db));
        !method.decl(db).switches.mode.is_delphi()
            && !routine(db, *it).is_external
            && !siblings.any(is_open)
    };
    let last_seen = crate::resolve::inherited_members(db, parent, method.name(db))
        .filter(is_visible)
        .find(hides)
        .and_then(|it| it.owner(db));
    let is_seen = move |it: &Def| {
        last_seen.zip(it.owner(db)).is_none_or(|(last, owner)| {
            owner.descends_from(db, last) || routine(db, *it).is_external
        })
    };
    let candidates = || {
        callable_members(db, parent, method.name(db), method.file(db))
            .filter(is_visible)
            .filter(is_seen)
    };
    let fits = |candidate: Def, same: fn(Ty, &dyn Db, Ty) -> bool| {
        routine(db, candidate).is_virtual
            && signature(db, candidate).params_agree(own, |a, b| same(a, db, b))
    };
    // `ToString` is both Pascal's and Java's; the result tells which is meant.
    let returns_alike = |candidate: Def| own.result.narrows(db, signature(db, candidate).result);
    (candidates().find(|&it| fits(it, Ty::is_identical) && returns_alike(it)))
        .or_else(|| candidates().find(|&it| fits(it, Ty::is_same_to_java) && returns_alike(it)))
        .or_else(|| candidates().find(|&it| fits(it, Ty::is_equivalent)))
}

//! Properties, and the fields and methods behind them.

use pasjvm_db::Db;

use crate::{
    Binding, Constant, Def, DefKind, ParamMode, Signature, Storage, Ty, TyKind, Value,
    check::Checker,
    codes,
    problem::Checked,
    resolve::{Symbol, Wanted, inherited_members},
    routine, signature, structure,
    tree::{DeclKind, Expr, ExprKind, PropertyDecl},
    variable,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Property {
    pub is_class: bool,
    /// The `index` that its methods get after its own indices.
    pub index: Option<Constant>,
    pub read: Option<Accessor>,
    pub write: Option<Accessor>,
    pub stored: Option<Stored>,
    pub default_value: Option<Constant>,
    /// `nodefault`, which also makes an empty string or a zero real worth storing.
    pub has_no_default: bool,
    /// The interfaces that it `implements` for its class.
    pub implements: Vec<Def>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Accessor {
    Method(Def),
    /// A field or variable, and the way to a part of it.
    Path(Def, Vec<Step>),
    /// It is given, but wrong.
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Field(Def),
    Index(i128),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stored {
    Constant(bool),
    Computed(Accessor),
}

pub fn property(db: &dyn Db, def: Def) -> &Property {
    &checked_property(db, def).value
}

/// The inherited property that a declaration without a type repeats.
pub(crate) fn redeclared(db: &dyn Db, def: Def) -> Option<Def> {
    property_decl(db, def).filter(|decl| decl.ty.is_none())?;
    let parent = structure(db, def.owner(db)?).parent?;
    inherited_members(db, parent, def.name(db)).find(|it| it.kind(db) == DefKind::Property)
}

#[salsa::tracked(cycle_result = |db, _, def| Checked::circular(db, def, Property::default()))]
pub(crate) fn checked_property(db: &dyn Db, def: Def) -> Checked<Property> {
    Checker::declaration(db, def, |checker| {
        let Some(decl) = property_decl(db, def) else { return Property::default() };
        let inherited = redeclared(db, def);
        if decl.ty.is_none() && inherited.is_none() {
            let message =
                format!("no ancestor has a property `{}`, so it needs a type", def.spelling(db));
            checker.report(codes::INVALID_PROPERTY, def.decl(db).name.loc, message);
        }
        let mut result = inherited.map(|it| property(db, it).clone()).unwrap_or_default();
        let own = signature(db, def);
        result.is_class |= decl.is_class;
        if let Some(index) = &decl.index {
            let given = checker.constant_of(index, None);
            if !given.ty.is_error()
                && !matches!(given.value, Value::Int(it) if given.ty.is_ordinal() && (i32::MIN.into()..=u32::MAX.into()).contains(&it))
            {
                checker.report(
                    codes::INVALID_PROPERTY,
                    index.loc,
                    "the index of a property is an ordinal of 32 bits at most",
                );
            }
            result.index = Some(given);
        }
        let context = Context {
            property: def,
            signature: own,
            index: result.index.clone(),
            is_class: result.is_class,
        };
        result.read =
            decl.read.as_ref().map(|it| checker.accessor(it, &context, false)).or(result.read);
        result.write =
            decl.write.as_ref().map(|it| checker.accessor(it, &context, true)).or(result.write);
        result.stored =
            decl.stored.as_ref().map(|it| checker.stored(it, &context)).or(result.stored);
        if let Some(value) = &decl.default_value {
            if !own.params.is_empty()
                || own.result.is_string()
                || matches!(own.result.kind, TyKind::Record(_) | TyKind::Array(_))
            {
                checker.report(
                    codes::INVALID_PROPERTY,
                    value.loc,
                    "this property cannot have a default value",
                );
            }
            result.default_value = Some(checker.constant_of(value, Some(own.result)));
            result.has_no_default = false;
        } else if decl.no_default {
            result.default_value = None;
            result.has_no_default = true;
        }
        for written in &decl.implements {
            let ty = checker.resolve_type(written);
            match ty.kind {
                TyKind::Interface(interface)
                    if def.owner(db).is_some_and(|owner| owner.implements(db, interface)) =>
                {
                    result.implements.push(interface)
                }
                TyKind::Error => {}
                _ => checker.report(
                    codes::INVALID_PROPERTY,
                    written.loc,
                    format!("`{}` is not an interface of this class", ty.display(db)),
                ),
            }
        }
        result
    })
}

pub(crate) fn property_decl(db: &dyn Db, def: Def) -> Option<&PropertyDecl> {
    match &def.decl(db).kind {
        DeclKind::Property(decl) => Some(decl),
        _ => None,
    }
}

struct Context<'db> {
    property: Def,
    signature: &'db Signature,
    index: Option<Constant>,
    is_class: bool,
}

impl Context<'_> {
    fn fits_method(&self, db: &dyn Db, method: Def, writes: bool) -> bool {
        let (own, actual) = (self.signature, signature(db, method));
        let count = own.params.len() + usize::from(self.index.is_some()) + usize::from(writes);
        let same = |a: Ty, b: Ty| a.is_equivalent(db, b);
        (actual.required()..=actual.params.len()).contains(&count)
            && own.params.iter().zip(&actual.params).all(|(a, b)| same(a.ty, b.ty))
            && (self.index.is_none() || actual.params[own.params.len()].ty.is_ordinal())
            && if writes {
                let value = &actual.params[count - 1];
                same(value.ty, own.result)
                    && value.mode != ParamMode::Out
                    && actual.result == Ty::VOID
            } else {
                same(actual.result, own.result)
            }
    }
}

impl<'db> Checker<'db> {
    fn stored(&mut self, expr: &'db Expr, context: &Context<'db>) -> Stored {
        let names_member = match &expr.kind {
            ExprKind::Name(name) => {
                self.resolver.lookup(Wanted::declaration(name.name)).and_then(|it| it.first_def())
            }
            _ => None,
        };
        if names_member.is_none_or(|def| def.kind(self.db) == DefKind::Const) {
            return Stored::Constant(
                self.constant_of(expr, Some(Ty::BOOLEAN)).value != Value::Int(0),
            );
        }
        let signature = Signature { params: Vec::new(), result: Ty::BOOLEAN };
        let context = Context { signature: &signature, index: context.index.clone(), ..*context };
        Stored::Computed(self.accessor(expr, &context, false))
    }

    fn accessor(&mut self, expr: &'db Expr, context: &Context<'_>, writes: bool) -> Accessor {
        let db = self.db;
        let name = context.property.spelling(db);
        if let ExprKind::Name(written) = &expr.kind
            && let Some(Symbol::Routines(methods)) =
                self.resolver.lookup(Wanted::declaration(written.name))
        {
            let is_member =
                |method: &Def| method.owner(db).is_some() == context.property.owner(db).is_some();
            let method = methods
                .iter()
                .copied()
                .filter(is_member)
                .find(|&it| context.fits_method(db, it, writes));
            let Some(method) = method else {
                let verb = if writes { "write" } else { "read" };
                self.report(
                    codes::INVALID_PROPERTY,
                    expr.loc,
                    format!("`{written}` does not have the header to {verb} property `{name}`"),
                );
                return Accessor::Error;
            };
            let routine = routine(db, method);
            if context.is_class
                && (routine.binding == Binding::Instance
                    || routine.is_virtual && !routine.is_external && self.switches.mode.is_delphi())
            {
                self.report(
                    codes::INVALID_PROPERTY,
                    expr.loc,
                    "a class property needs a static class method",
                );
            }
            self.refer(expr.loc, method);
            return Accessor::Method(method);
        }
        let mut steps = Vec::new();
        let Some((root, ty)) = self.accessor_path(expr, &mut steps) else { return Accessor::Error };
        let is_field = variable(db, root).storage == Storage::Field;
        let result = context.signature.result;
        let is_subclass = |a: Ty, b: Ty| matches!((a.kind, b.kind), (TyKind::Class(a), TyKind::Class(b)) if a.descends_from(db, b));
        let problem = if !context.signature.params.is_empty() {
            "a property with indices needs methods".to_owned()
        } else if context.is_class && is_field {
            "a class property needs a class variable".to_owned()
        } else if !(ty.is_equivalent(db, result) || !writes && is_subclass(ty, result)) {
            format!(
                "property `{name}` is of type `{}`, but this is of type `{}`",
                result.display(db),
                ty.display(db)
            )
        } else {
            return Accessor::Path(root, steps);
        };
        self.report(codes::INVALID_PROPERTY, expr.loc, problem);
        Accessor::Error
    }

    /// The variable that a path starts at, and the type that it ends at.
    fn accessor_path(&mut self, expr: &'db Expr, steps: &mut Vec<Step>) -> Option<(Def, Ty)> {
        let db = self.db;
        let as_variable = |symbol: Option<Symbol>| {
            symbol?.first_def().filter(|def| def.kind(db) == DefKind::Variable)
        };
        let found = match &expr.kind {
            ExprKind::Missing => return None,
            ExprKind::Name(name) => {
                as_variable(self.resolver.lookup(Wanted::declaration(name.name))).map(|def| {
                    self.refer(name.loc, def);
                    (def, variable(db, def).ty)
                })
            }
            ExprKind::Member(base, name) => {
                let (root, ty) = self.accessor_path(base, steps).filter(|it| !it.1.is_error())?;
                as_variable(self.resolver.lookup_member(ty, Wanted::declaration(name.name)))
                    .filter(|_| matches!(ty.kind, TyKind::Record(_)))
                    .map(|field| {
                        self.refer(name.loc, field);
                        steps.push(Step::Field(field));
                        (root, variable(db, field).ty)
                    })
            }
            ExprKind::Index(base, indices) => {
                let (root, ty) = self.accessor_path(base, steps).filter(|it| !it.1.is_error())?;
                let element = indices.iter().try_fold(ty, |ty, index| {
                    let TyKind::Array(array) = ty.kind else { return None };
                    let Value::Int(index) = self.constant_of(index, Some(array.index(db))).value
                    else {
                        return Some(Ty::ERROR);
                    };
                    steps.push(Step::Index(index));
                    Some(array.element(db))
                });
                element.map(|ty| (root, ty))
            }
            _ => None,
        };
        let is_incomplete =
            self.resolver.enclosing_types().any(|owner| structure(db, owner).is_incomplete);
        if found.is_none() && !is_incomplete {
            self.report(
                codes::INVALID_PROPERTY,
                expr.loc,
                "expected a field or a method that is declared before the property",
            );
        }
        found
    }
}

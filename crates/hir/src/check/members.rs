//! `a.b`, `inherited`, fields and properties.

use pasjvm_syntax::ModeSwitches;

use super::{
    Checker,
    expressions::Operand,
    names::{Group, Meaning, Receiver, Usage, plural},
};
use crate::{
    Accessor, Def, DefKind, Loc, Step, Ty, TyKind,
    body::{ExprId, ExprKind, Stmt},
    codes,
    decl::properties::{property_decl, redeclared},
    enumeration,
    problem::Qualifier,
    property,
    resolve::{Defs, Symbol, inherited_members, nearest},
    signature, structure,
    tree::{self, Ident},
    variable,
};

impl<'db> Checker<'db> {
    pub(super) fn member(
        &mut self,
        base: &'db tree::Expr,
        name: &'db Ident,
        usage: Usage<'db>,
    ) -> Meaning {
        let meaning = match &base.kind {
            // In the name of a type, a variable does not hide a unit.
            tree::ExprKind::Name(unit) if usage.as_type && self.names_only_a_unit(unit) => {
                Meaning::Namespace(unit.name.folded(self.db).into())
            }
            _ => self.meaning(base, usage.of_base()),
        };
        let (receiver, ty) = match meaning {
            Meaning::Namespace(namespace) => {
                let qualifier = Qualifier::Namespace(crate::Name::new(self.db, &namespace));
                self.notes.qualifiers.push((base.loc, qualifier));
                return match self.resolver.lookup_qualified(&namespace, usage.wanted(name)) {
                    Some(symbol) => self.symbol(symbol, Receiver::Implicit, name, usage),
                    None if name.text.is_empty() => Meaning::Value(self.missing(name.loc)),
                    None => Meaning::Value(self.error(
                        codes::UNKNOWN_NAME,
                        name.loc,
                        format!("`{namespace}` declares no `{name}`"),
                    )),
                };
            }
            Meaning::Type(ty) => (Receiver::Type(member_holder(ty)), ty),
            other => {
                let value = self.value_of(other, base.loc);
                let value = self.member_base(value, name);
                (Receiver::Value(value), self.ty(value))
            }
        };
        self.note_qualifier(base.loc, receiver, ty);
        if name.text.is_empty() {
            return Meaning::Value(self.missing(name.loc));
        }
        self.member_of(receiver, ty, name, usage)
    }

    pub(super) fn note_qualifier(&mut self, loc: Loc, receiver: Receiver, ty: Ty) {
        let qualifier = match receiver {
            Receiver::Type(_) => Qualifier::Type(member_holder(ty)),
            _ => Qualifier::Value(member_holder(ty)),
        };
        self.notes.qualifiers.push((loc, qualifier));
    }

    fn names_only_a_unit(&self, name: &Ident) -> bool {
        let is_type = |symbol: Symbol| {
            matches!(symbol, Symbol::Type(_))
                || symbol.first_def().is_some_and(|it| it.decl(self.db).type_def().is_some())
        };
        self.resolver.is_unit(name.name.folded(self.db))
            && !self.resolver.lookup(Usage::TYPE.wanted(name)).is_some_and(is_type)
    }

    /// What has the members, where Delphi lets a call or a `^` go unwritten.
    fn member_base(&mut self, value: ExprId, name: &Ident) -> ExprId {
        let value = self.auto_called(value);
        let ty = self.ty(value);
        match ty.pointee(self.db) {
            Some(target)
                if self.switches.allows(ModeSwitches::AUTO_DEREF)
                    && (target.structure().is_some() || target.is_error())
                    && self.resolver.lookup_member(ty, Usage::VALUE.wanted(name)).is_none() =>
            {
                self.add(ExprKind::Deref(value), target, self.loc(value))
            }
            _ if ty.is_literal(self.db) || ty == Ty::NIL => {
                self.convert(value, self.natural_type(value))
            }
            _ => value,
        }
    }

    pub(super) fn member_of(
        &mut self,
        receiver: Receiver,
        ty: Ty,
        name: &Ident,
        usage: Usage<'db>,
    ) -> Meaning {
        let db = self.db;
        if let (Receiver::Type(_), TyKind::Enum(def)) = (receiver, ty.kind)
            && let Some(&(member, _)) =
                enumeration(db, def).members.iter().find(|it| it.0.name(db) == name.name)
        {
            return self.symbol(Symbol::Def(member), receiver, name, usage);
        }
        let ty = member_holder(ty);
        let makes_array = matches!((receiver, ty.kind), (Receiver::Type(_), TyKind::DynArray(_)))
            && name.name.folded(db) == "create";
        let is_helper = ty.structure().is_some_and(|it| {
            structure(db, it).helper_for.is_some()
                && !self.resolver.enclosing_types().any(|own| own.descends_from(db, it))
        });
        match self.resolver.lookup_member(ty, usage.wanted(name)) {
            Some(Symbol::Routines(_)) if is_helper => Meaning::Value(self.error(
                codes::NOT_A_VALUE,
                name.loc,
                "a helper's methods are called through the type that it extends",
            )),
            Some(symbol) => self.symbol(symbol, receiver, name, usage),
            None if makes_array => Meaning::ArrayConstructor(ty),
            None if let (Receiver::Value(variant), true) = (receiver, self.is_variant(ty)) => {
                self.late_bound(variant, name)
            }
            None => Meaning::Value(self.unknown_member(ty, name)),
        }
    }

    fn unknown_member(&mut self, ty: Ty, name: &Ident) -> ExprId {
        let db = self.db;
        if ty.is_error() || ty.structure().is_some_and(|it| structure(db, it).is_incomplete) {
            return self.missing(name.loc);
        }
        if let Some(refusal) = self.native_only(name) {
            return refusal;
        }
        let hidden = ty
            .structure()
            .and_then(|it| inherited_members(db, it, name.name).next())
            .filter(|it| it.visibility(db) < crate::Visibility::Public);
        let (message, hint) = match hidden {
            Some(member) => (format!("`{}` is not visible from here", member.display(db)), None),
            None => {
                let similar = ty
                    .structure()
                    .and_then(|it| nearest(&name.text, self.resolver.member_spellings(it)));
                let hint = match similar {
                    Some(similar) => Some(format!("did you mean `{similar}`?")),
                    None => ty
                        .pointee(db)
                        .and_then(Ty::structure)
                        .map(|_| format!("write `^.{name}` to follow the pointer")),
                };
                (format!("`{}` has no member `{name}`", ty.display(db)), hint)
            }
        };
        self.problem(codes::UNKNOWN_MEMBER, name.loc, message).hint = hint;
        self.missing(name.loc)
    }

    /// The type whose method the current code is in.
    pub(super) fn inheriting_type(&mut self, loc: Loc) -> Option<Def> {
        let owner = self.resolver.enclosing_routines().find_map(|it| it.owner(self.db));
        let inherits = |it: &Def| match it.struct_kind(self.db) {
            Some(crate::StructKind::RecordHelper) => !self.switches.mode.is_delphi(),
            kind => kind != Some(crate::StructKind::Record),
        };
        let owner = owner.filter(inherits);
        if owner.is_none() {
            self.report(
                codes::INVALID_STATEMENT,
                loc,
                "`inherited` belongs in a method of a class or an object",
            );
        }
        owner
    }

    pub(super) fn inherited(&mut self, name: &Ident, usage: Usage<'db>) -> Meaning {
        let Some(owner) = self.inheriting_type(name.loc) else {
            return Meaning::Value(self.missing(name.loc));
        };
        match self.resolver.lookup_inherited(owner, usage.wanted(name)) {
            Some(symbol) => self.symbol(symbol, Receiver::Inherited, name, usage),
            None if structure(self.db, owner).is_incomplete => {
                Meaning::Value(self.missing(name.loc))
            }
            None => Meaning::Value(self.error(
                codes::UNKNOWN_MEMBER,
                name.loc,
                format!("`{}` inherits no `{name}`", owner.display(self.db)),
            )),
        }
    }

    pub(super) fn field(&mut self, field: Def, receiver: Receiver, loc: Loc) -> ExprId {
        let db = self.db;
        let instance = match receiver {
            Receiver::Value(value) => Some(value),
            Receiver::Implicit | Receiver::Inherited => self.self_value(loc),
            // Such a field has a type and a size, if no value.
            Receiver::Type(ty) if self.frame.unevaluated > 0 => {
                Some(self.add(ExprKind::Zero, ty, loc))
            }
            Receiver::Type(ty) => {
                self.self_value(loc).filter(|_| matches!(ty.kind, TyKind::Record(_)))
            }
        };
        let has_field = |it: &ExprId| {
            self.ty(*it)
                .structure()
                .zip(field.owner(db))
                .is_some_and(|(ty, owner)| ty.descends_from(db, owner))
        };
        match instance.filter(has_field) {
            Some(instance) => {
                self.add(ExprKind::Field(instance, field), variable(db, field).ty, loc)
            }
            None if self.frame.unevaluated > 0 => {
                self.add(ExprKind::Zero, variable(db, field).ty, loc)
            }
            None => self.no_instance(field, loc),
        }
    }

    pub(super) fn no_instance(&mut self, member: Def, loc: Loc) -> ExprId {
        self.error(
            codes::NO_INSTANCE,
            loc,
            format!("`{}` needs an instance", member.display(self.db)),
        )
    }

    pub(super) fn read_property(
        &mut self,
        def: Def,
        receiver: Receiver,
        indices: Vec<Operand>,
        loc: Loc,
    ) -> ExprId {
        let value = match self.accessor_of(def, false, indices.len(), loc) {
            Accessor::Method(method) => {
                self.call_accessor(def, *method, receiver, indices, None, loc)
            }
            Accessor::Path(root, steps) => self.follow(*root, steps, receiver, loc),
            Accessor::Error => return self.missing(loc),
        };
        let value = self.convert(value, signature(self.db, def).result);
        self.read_only.insert(value);
        value
    }

    pub(super) fn write_property(
        &mut self,
        def: Def,
        receiver: Receiver,
        indices: Vec<Operand>,
        value: Operand,
        loc: Loc,
    ) -> Stmt {
        let accessor = self.accessor_of(def, true, indices.len(), loc);
        let value = self.coerce(value, signature(self.db, def).result);
        let effect = match accessor {
            Accessor::Method(method) => {
                self.call_accessor(def, *method, receiver, indices, Some(value), loc)
            }
            Accessor::Path(root, steps) => {
                let target = self.follow(*root, steps, receiver, loc);
                let value = self.convert(value, self.ty(target));
                return self.assignment(target, value);
            }
            Accessor::Error => self.missing(loc),
        };
        self.evaluation(effect)
    }

    fn accessor_of(
        &mut self,
        def: Def,
        writes: bool,
        index_count: usize,
        loc: Loc,
    ) -> &'db Accessor {
        let (db, property) = (self.db, property(self.db, def));
        let (name, wanted) = (def.spelling(db), signature(db, def).params.len());
        match if writes { &property.write } else { &property.read } {
            None if writes => {
                self.report(codes::NOT_ASSIGNABLE, loc, format!("property `{name}` is read-only"))
            }
            None => {
                self.report(codes::NOT_A_VALUE, loc, format!("property `{name}` is write-only"))
            }
            Some(_) if index_count != wanted => {
                self.report(
                    codes::WRONG_ARGUMENTS,
                    loc,
                    format!("property `{name}` takes {} in brackets", plural(wanted, "value")),
                );
            }
            Some(accessor) => return accessor,
        }
        &Accessor::Error
    }

    fn call_accessor(
        &mut self,
        def: Def,
        method: Def,
        receiver: Receiver,
        mut args: Vec<Operand>,
        value: Option<ExprId>,
        loc: Loc,
    ) -> ExprId {
        let db = self.db;
        let mut defs = Defs::from_elem(method, 1);
        if !args.is_empty() {
            // As in FPC, other overloads of the method serve other kinds of index.
            let siblings = method
                .owner(db)
                .into_iter()
                .flat_map(|it| inherited_members(db, it, method.name(db)));
            defs.extend(siblings.filter(|it| {
                *it != method && it.scope(db) == method.scope(db) && it.kind(db) == DefKind::Routine
            }));
        }
        if let Some(index) = &property(db, def).index {
            let wanted = signature(db, method).params.get(args.len()).map_or(Ty::ERROR, |it| it.ty);
            args.push(Operand::Value(self.constant(index.value.clone(), wanted, loc)));
        }
        args.extend(value.map(Operand::Value));
        // `inherited` picks the property; its method is still called virtually.
        let receiver = if receiver == Receiver::Inherited { Receiver::Implicit } else { receiver };
        let references = self.notes.references.len();
        let call = self.call_group(&Group { defs, receiver, loc }, args, loc);
        self.notes.references.truncate(references);
        call
    }

    fn follow(&mut self, root: Def, steps: &[Step], receiver: Receiver, loc: Loc) -> ExprId {
        let start = self.variable(root, receiver, loc);
        steps.iter().fold(start, |place, step| match *step {
            _ if self.ty(place).is_error() => place,
            Step::Field(field) => self.variable(field, Receiver::Value(place), loc),
            Step::Index(index) => {
                let (index, element) = (self.longint(index, loc), self.ty(place).element(self.db));
                self.add(ExprKind::Index(place, index), element.unwrap_or(Ty::ERROR), loc)
            }
        })
    }

    /// The property that `value[...]` means.
    pub(super) fn default_property(&self, ty: Ty) -> Option<Def> {
        let db = self.db;
        let is_default = |def: &Def| {
            std::iter::successors(Some(*def), |&it| redeclared(db, it))
                .any(|it| property_decl(db, it).is_some_and(|decl| decl.is_default))
        };
        self.resolver
            .member_holders(member_holder(ty))
            .into_iter()
            .flat_map(|it| it.children(db))
            .copied()
            .find(is_default)
    }
}

/// A class reference has the members of its class.
pub(super) fn member_holder(ty: Ty) -> Ty {
    match ty.kind {
        TyKind::ClassRef(class) => TyKind::Class(class).into(),
        _ => ty,
    }
}

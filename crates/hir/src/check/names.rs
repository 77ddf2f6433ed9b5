//! Names, and the things they can stand for before they become values.

use pasjvm_syntax::ModeSwitches;
use smol_str::SmolStr;

use super::{Checker, variants::LateBound};
use crate::{
    Container, Def, DefKind, Loc, Name, Site, Storage, Ty, TyKind,
    body::{ExprId, ExprKind, LocalId, LocalKind},
    builtin::Builtin,
    codes, constant, declared_type,
    resolve::{Defs, Implicit, Resolver, Symbol, Wanted, nearest},
    routine, signature, structure,
    tree::{self, DeclKind, Ident, TypeRef},
    variable,
};

/// What a designator stands for.
pub(super) enum Meaning {
    Value(ExprId),
    Type(Ty),
    Routines(Group),
    Property(Def, Receiver, Loc),
    Builtin(Builtin),
    /// `TArray.Create`.
    ArrayConstructor(Ty),
    LateBound(LateBound),
    Namespace(SmolStr),
}

/// The overloads that a name stands for.
#[derive(Clone)]
pub(super) struct Group {
    pub(super) defs: Defs,
    pub(super) receiver: Receiver,
    pub(super) loc: Loc,
}

/// What a member was reached through.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Receiver {
    /// Nothing was written, so it is `Self` if one is needed.
    Implicit,
    Value(ExprId),
    Type(Ty),
    Inherited,
}

/// A scope that a statement opens.
#[derive(Clone, Copy)]
pub(super) enum Lexical {
    With(Receiver, Ty),
    Variable(Name, ExprId),
    /// An anonymous function starts here; its own names hide those of the statements around it.
    Lambda(Def),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum LocalKey {
    Variable(Def),
    Implicit(Implicit),
}

/// How a name is being used.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage<'db> {
    pub(super) type_args: &'db [TypeRef],
    /// It is followed by arguments, or follows `@`.
    pub(super) as_routine: bool,
    /// It starts the target of an assignment.
    pub(super) as_target: bool,
    pub(super) as_type: bool,
    pub(super) looks_ahead: bool,
}

impl Usage<'_> {
    pub(super) const ROUTINE: Self = Usage { as_routine: true, ..Usage::VALUE };
    pub(super) const TARGET: Self = Usage { as_target: true, ..Usage::VALUE };
    pub(super) const TYPE: Self = Usage { as_type: true, ..Usage::VALUE };
    pub(super) const VALUE: Self = Usage {
        type_args: &[],
        as_routine: false,
        as_target: false,
        as_type: false,
        looks_ahead: false,
    };

    pub(super) fn wanted(self, name: &Ident) -> Wanted {
        Wanted {
            name: name.name,
            arity: self.type_args.len(),
            looks_ahead: self.looks_ahead,
            sees_helpers: !self.as_type,
            is_type: self.as_type,
            sees_object: true,
        }
    }

    /// The usage of `a` in `a.b` or `a[b]`.
    pub(super) fn of_base(self) -> Self {
        Usage { as_target: self.as_target, as_type: self.as_type, ..Usage::VALUE }
    }
}

impl<'db> Checker<'db> {
    pub(super) fn meaning(&mut self, expr: &'db tree::Expr, usage: Usage<'db>) -> Meaning {
        use tree::ExprKind as Tree;
        match &expr.kind {
            Tree::Name(name) => self.name(name, usage),
            Tree::Member(base, name) => self.member(base, name, usage),
            Tree::Specialize(generic, type_args) => {
                self.meaning(generic, Usage { type_args, ..usage })
            }
            Tree::Inherited(Some(name)) => self.inherited(name, usage),
            Tree::Type(ty) => Meaning::Type(self.resolve_type(ty)),
            Tree::Paren(inner) if !usage.as_routine => match self.meaning(inner, usage.of_base()) {
                routines @ Meaning::Routines(_) => {
                    Meaning::Value(self.value_of(routines, expr.loc))
                }
                other => other,
            },
            Tree::Index(base, indices) => {
                Meaning::Value(self.index(base, indices, usage, expr.loc))
            }
            Tree::Deref(pointer) => Meaning::Value(self.deref(pointer, usage, expr.loc)),
            _ => {
                let operand = self.operand(expr);
                Meaning::Value(self.settle(operand))
            }
        }
    }

    fn name(&mut self, name: &'db Ident, usage: Usage<'db>) -> Meaning {
        let wanted = Wanted { sees_object: false, ..usage.wanted(name) };
        for depth in (0..self.lexical.len()).rev() {
            match self.lexical[depth] {
                Lexical::Variable(declared, value) if declared == name.name => {
                    return Meaning::Value(self.reused(value, name.loc));
                }
                Lexical::With(receiver, ty) => {
                    if let Some(symbol) = self.resolver.lookup_member(ty, wanted) {
                        return self.symbol(symbol, receiver, name, usage);
                    }
                }
                Lexical::Lambda(lambda)
                    if self
                        .resolver
                        .lookup(wanted)
                        .is_some_and(|it| self.belongs_to(&it, lambda)) =>
                {
                    break;
                }
                Lexical::Variable(..) | Lexical::Lambda(_) => {}
            }
        }
        match self
            .sibling_member(name)
            .or_else(|| self.resolver.lookup(wanted))
            .or_else(|| self.resolver.lookup(usage.wanted(name)))
            .or_else(|| self.resolver.nested_enum_member(name.name).map(Symbol::Def))
        {
            Some(symbol) => match self.function_result(&symbol, usage) {
                Some(function) => {
                    self.notes.references.push((name.loc, function));
                    Meaning::Value(self.implicit(Implicit::Result(function), name.loc))
                }
                None => self.symbol(symbol, Receiver::Implicit, name, usage),
            },
            None => match self
                .resolver
                .specialization_named(name.name)
                .filter(|_| wanted.arity == 0 && usage.as_type)
            {
                Some(own) => Meaning::Type(declared_type(self.db, own)),
                None => Meaning::Value(self.unknown_name(name, wanted)),
            },
        }
    }

    /// Within its own declaration, even a scoped enumeration's members need no qualifier.
    fn sibling_member(&self, name: &Ident) -> Option<Symbol> {
        let db = self.db;
        let DeclKind::EnumMember { owner, .. } =
            self.routines.is_empty().then(|| &self.subject.decl(db).kind)?
        else {
            return None;
        };
        let scope = self.subject.scope(db);
        let index = (*owner + 1..self.subject.index(db))
            .find(|&index| scope.decls(db)[index as usize].name.name == name.name)?;
        Some(Symbol::Def(Def::new(db, scope, index)))
    }

    fn belongs_to(&self, symbol: &Symbol, routine: Def) -> bool {
        match *symbol {
            Symbol::Implicit(Implicit::Param(owner, _) | Implicit::Result(owner)) => {
                owner == routine
            }
            _ => symbol
                .first_def()
                .is_some_and(|def| def.container(self.db) == Container::Routine(routine)),
        }
    }

    /// A fresh node for what a statement has declared.
    fn reused(&mut self, value: ExprId, loc: Loc) -> ExprId {
        let copy = match *self.kind(value) {
            ExprKind::Local(local) => {
                self.local_references.push((loc, local));
                self.local(local, loc)
            }
            ref constant => self.add(constant.clone(), self.ty(value), loc),
        };
        if self.read_only.contains(&value) {
            self.read_only.insert(copy);
        }
        copy
    }

    /// The enclosing function whose name this is, where the name means its result.
    fn function_result(&self, symbol: &Symbol, usage: Usage<'db>) -> Option<Def> {
        let Symbol::Routines(defs) = symbol else { return None };
        if usage.as_routine {
            return None;
        }
        let is_named = |it: &Def| {
            it.name(self.db) == defs[0].name(self.db)
                && it.owner(self.db).is_some() == defs[0].owner(self.db).is_some()
        };
        let function = self.resolver.enclosing_routines().find(is_named)?;
        let signature = signature(self.db, function);
        // Where procedures need no `@`, a function's name in an expression calls it.
        let recurses = self.has_classic_procvars() && !usage.as_target;
        (signature.result != Ty::VOID && !recurses).then_some(function)
    }

    pub(super) fn has_classic_procvars(&self) -> bool {
        self.switches
            .mode_switches
            .intersects(ModeSwitches::CLASSIC_PROCVARS | ModeSwitches::MAC_PROCVARS)
    }

    fn unknown_name(&mut self, name: &Ident, wanted: Wanted) -> ExprId {
        let db = self.db;
        // A generic routine's result is assigned through its bare name.
        let is_named = |it: &Def| it.name(db) == name.name && signature(db, *it).result != Ty::VOID;
        let enclosing = self.resolver.enclosing_routines().find(is_named);
        if let Some(function) = enclosing {
            self.notes.references.push((name.loc, function));
            return self.implicit(Implicit::Result(function), name.loc);
        }
        let is_vague = |ty: Ty| {
            ty.is_error() || ty.structure().is_some_and(|it| structure(db, it).is_incomplete)
        };
        if self.resolver.lacks_a_unit()
            || self.resolver.enclosing_types().any(|it| structure(db, it).is_incomplete)
            || self.lexical.iter().any(|it| matches!(*it, Lexical::With(_, ty) if is_vague(ty)))
        {
            return self.missing(name.loc);
        }
        if let Some(refusal) = self.native_only(name) {
            return refusal;
        }
        if let Some(damage) = self.resolver.damaged_class(name.name) {
            return self.error(codes::DAMAGED_CLASS, name.loc, damage);
        }
        let other_arity =
            (0..=8).find(|&arity| self.resolver.lookup(Wanted { arity, ..wanted }).is_some());
        if let Some(arity) = other_arity {
            let message =
                format!("`{name}` takes {}, not {}", plural(arity, "type argument"), wanted.arity);
            return self.error(codes::INVALID_SPECIALIZATION, name.loc, message);
        }
        let classes = self.resolver.java_spellings(&name.text);
        let hint = nearest(
            &name.text,
            self.resolver
                .spellings()
                .map(|it| it as &str)
                .chain(classes.iter().map(SmolStr::as_str)),
        )
        .map(|it| format!("did you mean `{it}`?"));
        self.problem(codes::UNKNOWN_NAME, name.loc, format!("unknown name `{name}`")).hint = hint;
        self.missing(name.loc)
    }

    pub(super) fn symbol(
        &mut self,
        symbol: Symbol,
        receiver: Receiver,
        name: &Ident,
        usage: Usage<'db>,
    ) -> Meaning {
        let loc = name.loc;
        match symbol {
            Symbol::Def(def) => {
                self.refer(loc, def);
                match self.specialized(&[def], usage, loc).first() {
                    Some(&def) => self.declared(def, receiver, loc),
                    None => Meaning::Type(Ty::ERROR),
                }
            }
            Symbol::Routines(defs) => match self.specialized(&defs, usage, loc) {
                defs if defs.is_empty() => Meaning::Value(self.missing(loc)),
                defs => Meaning::Routines(Group { defs, receiver, loc }),
            },
            Symbol::Type(ty) => Meaning::Type(ty),
            Symbol::Implicit(implicit) => Meaning::Value(self.implicit(implicit, loc)),
            Symbol::Builtin(builtin) => Meaning::Builtin(builtin),
            Symbol::Boolean(value) => Meaning::Value(self.boolean(value, loc)),
            Symbol::Namespace(namespace) => Meaning::Namespace(namespace),
        }
    }

    pub(super) fn declared(&mut self, def: Def, receiver: Receiver, loc: Loc) -> Meaning {
        let db = self.db;
        Meaning::Value(match def.kind(db) {
            DefKind::Const | DefKind::EnumMember => {
                let constant = constant(db, def);
                self.constant(constant.value.clone(), constant.ty, loc)
            }
            DefKind::Variable => self.variable(def, receiver, loc),
            DefKind::Property => return Meaning::Property(def, receiver, loc),
            DefKind::Routine => {
                return Meaning::Routines(Group { defs: Defs::from_elem(def, 1), receiver, loc });
            }
            DefKind::Label => {
                let name = def.spelling(db);
                let message =
                    format!("`{name}` is a label, which has no value, and on the JVM no address");
                self.error(codes::NOT_A_VALUE, loc, message)
            }
            DefKind::Enum | DefKind::Struct(_) | DefKind::ProcedureType | DefKind::Alias => {
                return Meaning::Type(declared_type(db, def));
            }
        })
    }

    pub(super) fn variable(&mut self, def: Def, receiver: Receiver, loc: Loc) -> ExprId {
        let variable = variable(self.db, def);
        match variable.storage {
            Storage::Static | Storage::Thread => self.add(ExprKind::Global(def), variable.ty, loc),
            Storage::Local => {
                let local = self.local_id(LocalKey::Variable(def));
                self.local(local, loc)
            }
            Storage::Field => self.field(def, receiver, loc),
            Storage::Overlay => self.overlay(def, loc),
        }
    }

    /// The place that an `absolute` variable stands for. Its declaration reports any mistake.
    fn overlay(&mut self, def: Def, loc: Loc) -> ExprId {
        let resolver = std::mem::replace(&mut self.resolver, Resolver::at(self.db, def));
        let (lexical, notes) = (std::mem::take(&mut self.lexical), std::mem::take(&mut self.notes));
        let (references, first_new) = (self.local_references.len(), self.exprs.len());
        let place = self.overlay_target(def);
        self.exprs.values_mut().skip(first_new).for_each(|expr| expr.loc = loc);
        self.local_references.truncate(references);
        (self.resolver, self.lexical, self.notes) = (resolver, lexical, notes);
        self.reinterpreted(place, variable(self.db, def).ty, loc)
    }

    pub(crate) fn overlay_target(&mut self, def: Def) -> ExprId {
        let decl = def.decl(self.db);
        let DeclKind::Var(variable) = &decl.kind else { return self.missing(decl.name.loc) };
        let Some(target) = &variable.absolute else { return self.missing(decl.name.loc) };
        let meaning = self.meaning(target, Usage::TARGET);
        let place = self.value_of(meaning, target.loc);
        if self.const_value(place).is_some() {
            return self.error(
                codes::NOT_ON_JVM,
                target.loc,
                "a variable cannot lie at an absolute address on the JVM",
            );
        }
        let is_indirect = |it: ExprId| {
            self.container_of(it).is_none()
                && !matches!(
                    self.kind(it),
                    ExprKind::Local(_) | ExprKind::Global(_) | ExprKind::Error
                )
        };
        let is_own_field = |it: ExprId| matches!(*self.kind(it), ExprKind::Field(base, _) if matches!(self.kind(base), ExprKind::Local(_)));
        if std::iter::successors(Some(place), |&it| self.container_of(it))
            .any(|it| is_indirect(it) && !is_own_field(it))
        {
            return self.error(
                codes::INVALID_DECLARATION,
                target.loc,
                "`absolute` takes a variable, or a part of one that no pointer leads to",
            );
        }
        self.addressable(place)
    }

    pub(super) fn implicit(&mut self, implicit: Implicit, loc: Loc) -> ExprId {
        let local = self.local_id(LocalKey::Implicit(implicit));
        self.local_references.push((loc, local));
        self.local(local, loc)
    }

    /// `Self` of the innermost routine that has one.
    pub(super) fn self_value(&mut self, loc: Loc) -> Option<ExprId> {
        let method = self
            .resolver
            .enclosing_routines()
            .find(|&it| routine(self.db, it).self_ty.is_some())?;
        let local = self.local_id(LocalKey::Implicit(Implicit::SelfParam(method)));
        Some(self.local(local, loc))
    }

    /// The local for a key, which belongs to the current routine if it is new.
    pub(super) fn local_id(&mut self, key: LocalKey) -> LocalId {
        if let Some(&local) = self.local_ids.get(&key) {
            return local;
        }
        let db = self.db;
        let (name, ty, kind, site) = match key {
            LocalKey::Variable(def) => (
                def.spelling(db).clone(),
                variable(db, def).ty,
                LocalKind::Variable,
                Some(def.site(db)),
            ),
            LocalKey::Implicit(Implicit::Param(def, index)) => {
                let param = signature(db, def).params.get(index as usize);
                let written =
                    def.routine_decl(db).and_then(|it| it.header.params.get(index as usize));
                let site = written.map(|it| Site { loc: it.name.loc, ..def.site(db) });
                param.map_or((SmolStr::default(), Ty::ERROR, LocalKind::Variable, None), |it| {
                    (it.name.clone(), it.ty, LocalKind::Param(it.mode), site)
                })
            }
            LocalKey::Implicit(Implicit::Result(def)) => {
                (SmolStr::new_static("Result"), signature(db, def).result, LocalKind::Result, None)
            }
            LocalKey::Implicit(Implicit::SelfParam(def)) => (
                SmolStr::new_static("Self"),
                routine(db, def).self_ty.unwrap_or(Ty::ERROR),
                LocalKind::SelfParam,
                None,
            ),
        };
        let local = self.new_local(name, ty, kind);
        self.locals[local].site = site;
        self.local_ids.insert(key, local);
        local
    }

    /// The value of a designator: a routine is called, a property read, a class becomes a reference.
    pub(super) fn value_of(&mut self, meaning: Meaning, loc: Loc) -> ExprId {
        match meaning {
            Meaning::Value(value) => value,
            Meaning::Routines(group) => self.call_group(&group, Vec::new(), loc),
            Meaning::Property(def, receiver, loc) => {
                self.read_property(def, receiver, Vec::new(), loc)
            }
            Meaning::Builtin(builtin) => self.builtin(builtin, &[], loc),
            Meaning::ArrayConstructor(ty) => self.nil(ty, loc),
            Meaning::LateBound(member) => self.call_late_bound(member, Vec::new(), loc),
            Meaning::Type(ty) => match ty.kind {
                TyKind::Class(class) if structure(self.db, class).helper_for.is_none() => {
                    self.class_value(class, loc)
                }
                TyKind::Interface(interface) => self.interface_identifier(interface, loc),
                _ => self.error_about(ty, codes::NOT_A_VALUE, loc, |ty| {
                    format!("`{ty}` is a type, not a value")
                }),
            },
            Meaning::Namespace(name) => {
                self.error(codes::NOT_A_VALUE, loc, format!("`{name}` is a unit, not a value"))
            }
        }
    }
}

pub(super) fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

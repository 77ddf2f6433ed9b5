//! Calls: what is called, on which receiver, and how each argument is passed.

use pasjvm_syntax::Flags;

use super::{
    Checker,
    expressions::Operand,
    names::{Group, Meaning, Receiver, Usage, plural},
    overloads::Choice,
};
use crate::{
    Binding, Def, DefKind, Directives, Loc, Param, ParamMode, RoutineKind, Signature, Ty, TyKind,
    body::{Callee, ExprId, ExprKind, Intrinsic, Stmt, Target},
    builtin, codes,
    relation::shares_storage,
    resolve::{Defs, Implicit, Symbol, Wanted},
    routine, signature, structure, tree,
};

impl<'db> Checker<'db> {
    pub(super) fn call(
        &mut self,
        callee: &'db tree::Expr,
        args: &'db [tree::Expr],
        loc: Loc,
    ) -> ExprId {
        match self.meaning(callee, Usage::ROUTINE) {
            Meaning::Type(ty) => self.cast(ty, args, loc),
            Meaning::Builtin(builtin) => self.builtin(builtin, args, loc),
            Meaning::ArrayConstructor(ty) => {
                let elements = super::brackets::Brackets::list(self.operands(args), loc);
                self.array_of(elements, ty)
            }
            Meaning::LateBound(member) => {
                let args = self.operands(args);
                self.call_late_bound(member, args, loc)
            }
            Meaning::Routines(group) => match self.overloaded_builtin(&group) {
                // A routine marked `overload` adds to a built-in one instead of hiding it.
                Some(builtin) => {
                    let declared = self.tentatively(|this| {
                        let operands = this.operands(args);
                        let fits = !matches!(this.choose(&group.defs, &operands), Choice::None)
                            && !this.prefers_builtin(&group, &operands);
                        fits.then(|| this.call_group(&group, operands, loc))
                    });
                    declared.unwrap_or_else(|| self.builtin(builtin, args, loc))
                }
                None => {
                    let args = self.operands(args);
                    self.call_group(&group, args, loc)
                }
            },
            other => {
                let callee = self.value_of(other, callee.loc);
                let args = self.operands(args);
                self.call_value(callee, args, loc)
            }
        }
    }

    fn overloaded_builtin(&self, group: &Group) -> Option<builtin::Builtin> {
        let (db, last) = (self.db, *group.defs.last()?);
        if !last.routine_decl(db)?.directives.contains(Directives::OVERLOAD)
            || last.owner(db).is_some()
        {
            return None;
        }
        match builtin::lookup(db, last.name(db).folded(db))? {
            Symbol::Builtin(builtin) => Some(builtin),
            _ => None,
        }
    }

    /// A number or a string is not converted by an operator just to reach a declared overload.
    fn prefers_builtin(&self, group: &Group, args: &[Operand]) -> bool {
        let fits = |def: &Def| {
            signature(self.db, *def).params.iter().zip(args).all(|(param, arg)| {
                param.ty == Ty::UNTYPED || self.builtin_rank(arg, param.ty).is_some()
            })
        };
        !group.defs.iter().any(fits)
    }

    pub(super) fn call_group(&mut self, group: &Group, mut args: Vec<Operand>, loc: Loc) -> ExprId {
        let chosen = self.exact_in_crowd(group, &args).or_else(|| {
            self.supply_record_size(group, &mut args, loc);
            self.gather_variable_arguments(group, &mut args, loc);
            self.resolve_overload(group, &args, loc)
        });
        match chosen {
            Some(def) => {
                self.refer(group.loc, def);
                self.check_reachable(def, group.loc);
                self.invoke(group, def, args, loc)
            }
            None => self.missing(loc),
        }
    }

    /// Puts the last arguments in brackets, if only a Java method with `...` can take them.
    fn gather_variable_arguments(&mut self, group: &Group, args: &mut Vec<Operand>, loc: Loc) {
        let db = self.db;
        let is_variadic = |def: &&Def| {
            def.routine_decl(db).is_some_and(|it| it.directives.contains(Directives::VARARGS))
        };
        for &def in group.defs.iter().filter(is_variadic) {
            let Some(fixed) =
                signature(db, def).params.len().checked_sub(1).filter(|&it| it <= args.len())
            else {
                continue;
            };
            let mut gathered = args.clone();
            let rest = gathered.split_off(fixed);
            gathered.push(Operand::Brackets(super::brackets::Brackets::list(rest, loc)));
            if matches!(self.choose(&group.defs, args), Choice::None)
                && !matches!(self.choose(&[def], &gathered), Choice::None)
            {
                return *args = gathered;
            }
        }
    }

    /// System's `Reset` and `Rewrite` must be told the size of a typed file's elements.
    fn supply_record_size(&mut self, group: &Group, args: &mut Vec<Operand>, loc: Loc) {
        let db = self.db;
        if let Some(&Operand::Value(file)) = args.first()
            && let TyKind::File(Some(element)) = self.ty(file).kind
            && args.get(1).is_none_or(|name| {
                args.len() == 2 && self.operand_ty(name).is_some_and(|ty| self.is_text(ty))
            })
            && matches!(group.defs[0].name(db).folded(db), "reset" | "rewrite")
            && group.defs[0].file(db).is_rtl(db)
        {
            args.push(Operand::Value(
                self.longint(crate::layout(db, element.ty(db)).size.into(), loc),
            ));
        }
    }

    /// Calls the overload that has been chosen.
    pub(super) fn invoke(
        &mut self,
        group: &Group,
        def: Def,
        args: Vec<Operand>,
        loc: Loc,
    ) -> ExprId {
        let (def, signature) = (self.linked(def), signature(self.db, def));
        let routine = routine(self.db, def);
        let args = self.arguments(signature, args, loc);
        if routine.kind == RoutineKind::Constructor
            && let Some((callee, ty)) = self.construction(group, def)
        {
            return self.add(ExprKind::Call(callee, args), ty, loc);
        }
        if routine.directives.contains(Directives::BODY_IS_OPTIONAL) && !def.has_body(self.db) {
            return self.error(
                codes::NOT_ON_JVM,
                loc,
                format!(
                    "`{}` has no body, and native code cannot run on the JVM",
                    def.display(self.db)
                ),
            );
        }
        if let Some(folded) = self.fold_call(def, &args, signature.result, loc) {
            return folded;
        }
        let mut stmts = Vec::new();
        let Some(mut target) = self.target(group, def, &mut stmts) else {
            return self.no_instance(def, group.loc);
        };
        if routine.directives.contains(Directives::ABSTRACT)
            && group.receiver == Receiver::Inherited
        {
            return self.error(
                codes::INVALID_STATEMENT,
                loc,
                format!("`{}` is abstract, so it cannot be called directly", def.display(self.db)),
            );
        }
        // Run on an existing record, a constructor gives that record.
        let is_of_value = routine.kind == RoutineKind::Constructor
            && def.owner(self.db).and_then(|it| it.struct_kind(self.db))
                != Some(crate::StructKind::Object);
        if let Some(value) = target
            .receiver
            .filter(|&it| is_of_value && !matches!(self.ty(it).kind, TyKind::Class(_)))
        {
            let value = self.pinned(value, &mut stmts);
            target.receiver = Some(value);
            let call = self.add(ExprKind::Call(Callee::Routine(target), args), Ty::BOOLEAN, loc);
            stmts.push(self.evaluation(call));
            return self.block(stmts, Some(value), loc);
        }
        let ty = match target.receiver.map(|it| self.ty(it)) {
            Some(instance) if routine.kind == RoutineKind::Constructor => {
                if matches!(instance.kind, TyKind::Class(_)) { instance } else { Ty::BOOLEAN }
            }
            _ => signature.result,
        };
        let mut call = self.add(ExprKind::Call(Callee::Routine(target), args), ty, loc);
        if routine.directives.contains(Directives::IO_CHECK) && self.switches.has(Flags::IO_CHECKS)
        {
            if ty == Ty::VOID {
                stmts.push(self.evaluation(call));
            } else {
                call = self.copied(call, &mut stmts);
            }
            stmts.push(self.runtime_stmt("fpcCheckIO", &[], loc));
            return self.block(stmts, Some(call).filter(|_| ty != Ty::VOID), loc);
        }
        // Called from a method with no qualifier, a constructor is a procedure.
        let is_procedure = routine.kind == RoutineKind::Constructor
            && group.receiver == Receiver::Implicit
            && ty != Ty::BOOLEAN;
        if is_procedure || ty == Ty::VOID && !stmts.is_empty() {
            stmts.push(self.evaluation(call));
            return self.block(stmts, None, loc);
        }
        self.block(stmts, Some(call), loc)
    }

    /// The routine that has the code of this one.
    pub(super) fn linked(&self, def: Def) -> Def {
        let is_imported = routine(self.db, def).external_name.is_some();
        is_imported
            .then(|| crate::decl::aliases::linked_routine(self.db, def))
            .flatten()
            .unwrap_or(def)
    }

    /// What a constructor makes, unless it is called on something that exists.
    fn construction(&mut self, group: &Group, constructor: Def) -> Option<(Callee, Ty)> {
        let (db, loc) = (self.db, group.loc);
        let class = match group.receiver {
            Receiver::Type(Ty { kind: TyKind::Class(class), .. }) => self.class_value(class, loc),
            Receiver::Type(ty)
                if ty.structure().and_then(|it| it.struct_kind(db))
                    == Some(crate::StructKind::Object) =>
            {
                return None;
            }
            Receiver::Type(ty) => return Some((Callee::New { class: None, constructor }, ty)),
            Receiver::Value(value) => value,
            Receiver::Implicit | Receiver::Inherited => match self.self_value(loc) {
                Some(this) => this,
                None => {
                    return self.construction(
                        &Group {
                            receiver: Receiver::Type(self.static_self(constructor)?),
                            ..group.clone()
                        },
                        constructor,
                    );
                }
            },
        };
        let TyKind::ClassRef(def) = self.ty(class).kind else { return None };
        if matches!(self.kind(class), ExprKind::Class(_)) {
            self.warn_if_abstract(def, loc);
        }
        Some((Callee::New { class: Some(class), constructor }, TyKind::Class(def).into()))
    }

    fn warn_if_abstract(&mut self, class: Def, loc: Loc) {
        if structure(self.db, class).is_abstract
            && crate::declared_type(self.db, class).is_java_rooted(self.db)
        {
            self.report(
                codes::INVALID_STATEMENT,
                loc,
                format!("`{}` is abstract, so Java cannot create it", class.display(self.db)),
            );
        } else if structure(self.db, class).is_abstract {
            self.report(
                codes::ABSTRACT_INSTANCE,
                loc,
                format!("`{}` is created, but is declared abstract", class.display(self.db)),
            );
        } else if let Some(method) = crate::decl::structures::first_abstract_method(self.db, class)
        {
            let message = format!(
                "`{}` is created, but `{}` is abstract",
                class.display(self.db),
                method.display(self.db)
            );
            self.report(codes::ABSTRACT_INSTANCE, loc, message);
        }
    }

    /// In a static method, the type whose `member` is named without a qualifier.
    fn static_self(&self, member: Def) -> Option<Ty> {
        let (db, owner) = (self.db, member.owner(self.db)?);
        let holder =
            self.resolver.enclosing_types().find(|it| it.descends_from(db, owner)).unwrap_or(owner);
        Some(structure(db, holder).helper_for.unwrap_or_else(|| crate::declared_type(db, holder)))
    }

    /// The routine with its `Self`, or `None` if it needs an instance and there is none.
    pub(super) fn target(
        &mut self,
        group: &Group,
        def: Def,
        stmts: &mut Vec<Stmt>,
    ) -> Option<Target> {
        let (db, loc) = (self.db, group.loc);
        let routine = routine(db, def);
        let Some(wanted) = routine.self_ty else {
            return Some(Target { routine: def, receiver: None, is_virtual: false });
        };
        let owner = super::members::member_holder(wanted);
        let suits = |this: &Self, value: &ExprId| {
            let ty = super::members::member_holder(this.ty(*value));
            ty.structure()
                .zip(owner.structure())
                .map_or(ty.kind == owner.kind, |(a, b)| this.supertype_distance(a, b).is_some())
        };
        let mut is_virtual = routine.is_virtual && group.receiver != Receiver::Inherited;
        let value = match group.receiver {
            Receiver::Value(value) => Some(value),
            Receiver::Type(Ty { kind: TyKind::Class(class), .. })
                if routine.binding == Binding::Class =>
            {
                Some(self.class_value(class, loc))
            }
            Receiver::Type(ty) => {
                // `TParent.Method` in a method of an object is an older spelling of `inherited`.
                is_virtual = false;
                self.self_value(loc).filter(|it| {
                    (matches!(ty.kind, TyKind::Record(_)) || self.switches.mode.is_delphi())
                        && suits(self, it)
                })
            }
            Receiver::Implicit | Receiver::Inherited => {
                match self.self_value(loc).filter(|it| suits(self, it)) {
                    None if routine.binding == Binding::Class => {
                        Some(self.class_value(self.static_self(def)?.structure()?, loc))
                    }
                    this => this,
                }
            }
        }?;
        let receiver = match (routine.binding, self.ty(value).kind) {
            (Binding::Class, TyKind::Class(class)) => {
                self.intrinsic(Intrinsic::ClassOf, vec![value], TyKind::ClassRef(class).into(), loc)
            }
            (Binding::Instance, TyKind::ClassRef(_)) if wanted.kind != self.ty(value).kind => {
                return None;
            }
            (
                _,
                TyKind::Class(_) | TyKind::ClassRef(_) | TyKind::Interface(_) | TyKind::Record(_),
            ) => value,
            // A helper takes any other `Self` as a variable.
            _ if self.is_writable(value) => value,
            _ => self.copied(value, stmts),
        };
        Some(Target { routine: def, receiver: Some(receiver), is_virtual })
    }

    pub(super) fn call_value(&mut self, callee: ExprId, args: Vec<Operand>, loc: Loc) -> ExprId {
        let TyKind::Procedure(def) = self.ty(callee).kind else {
            // Empty parentheses may follow a property, which is read either way.
            return if args.is_empty() && self.read_only.contains(&callee) {
                callee
            } else {
                self.expected("a routine", callee)
            };
        };
        let signature = signature(self.db, def);
        if !(signature.required()..=signature.params.len()).contains(&args.len()) {
            let message = format!(
                "`{}` takes {}, not {}",
                self.ty(callee).display(self.db),
                plural(signature.params.len(), "argument"),
                args.len()
            );
            return self.error(codes::WRONG_ARGUMENTS, loc, message);
        }
        let args = self.arguments(signature, args, loc);
        self.add(ExprKind::Call(Callee::Value(callee), args), signature.result, loc)
    }

    fn arguments(&mut self, signature: &Signature, args: Vec<Operand>, loc: Loc) -> Vec<ExprId> {
        let mut args = args.into_iter();
        let passed = signature.params.iter().map(|param| match (args.next(), &param.default) {
            (Some(arg), _) => self.pass(arg, param),
            (None, Some(default)) => self.constant(default.value.clone(), default.ty, loc),
            (None, None) => self.missing(loc),
        });
        passed.collect()
    }

    pub(super) fn pass(&mut self, arg: Operand, param: &Param) -> ExprId {
        let db = self.db;
        let is_reference = matches!(param.mode, ParamMode::Var | ParamMode::Out);
        match arg {
            Operand::Value(value)
                if param.is_univ
                    && self.fits_univ(value, param.ty)
                    && (is_reference || self.value_rank(value, param.ty).is_none()) =>
            {
                return self.reinterpreted(value, param.ty, self.loc(value));
            }
            Operand::Brackets(_)
                if matches!(param.ty.kind, TyKind::OpenArray(_)) && !is_reference =>
            {
                return self.coerce(arg, param.ty);
            }
            _ if !is_reference && param.ty != Ty::UNTYPED => return self.coerce(arg, param.ty),
            _ => {}
        }
        let value = match arg {
            Operand::Routines { group, .. } if self.bare_call_result(&group) == Some(Ty::VOID) => {
                self.settle(Operand::Routines { group, is_addressed: true })
            }
            _ => self.settle(arg),
        };
        if !is_reference {
            return match self.ty(value) {
                Ty::VOID => self.expected("a variable or a value", value),
                _ if self.could_be_place(value) => self.as_place(value),
                _ => self.convert(value, self.natural_type(value)),
            };
        }
        // The elements of a dynamic array can be changed even where the variable cannot.
        let shares_elements = matches!(param.ty.kind, TyKind::OpenArray(_))
            && (matches!(self.ty(value).kind, TyKind::DynArray(_))
                || matches!(self.kind(value), ExprKind::Slice { .. }));
        let place = if shares_elements { value } else { self.referable(value) };
        let (actual, loc) = (self.ty(place), self.loc(place));
        match param.ty.kind {
            TyKind::Untyped => place,
            _ if self.reference_rank(actual, param.ty).is_none() => {
                let wanted = param.ty.display(db);
                self.error(
                    codes::TYPE_MISMATCH,
                    loc,
                    format!(
                        "`{}` is a `var` parameter of type `{wanted}`, but this variable is a `{}`",
                        param.name,
                        actual.display(db)
                    ),
                )
            }
            TyKind::OpenArray(element)
                if !actual.element(db).is_some_and(|it| it.is_equivalent(db, element.ty(db))) =>
            {
                let (pointer, zero) = (
                    self.add(ExprKind::AddressOf(place), Ty::pointer_to(db, actual), loc),
                    self.longint(0, loc),
                );
                self.slice(pointer, zero, zero, loc)
            }
            TyKind::OpenArray(_) => self.converted(place, param.ty),
            _ if shares_storage(db, actual, param.ty) => place,
            _ => self.reinterpreted(place, param.ty, loc),
        }
    }

    /// A bare `inherited`: the parent's method of this name, with this method's own arguments.
    pub(super) fn call_inherited(&mut self, loc: Loc) -> ExprId {
        let db = self.db;
        let Some(owner) = self.inheriting_type(loc) else { return self.missing(loc) };
        let Some(method) = self.resolver.enclosing_routines().find(|it| it.owner(db).is_some())
        else {
            return self.missing(loc);
        };
        let params = 0..signature(db, method).params.len() as u32;
        let args: Vec<_> = params
            .map(|index| self.local_id(super::LocalKey::Implicit(Implicit::Param(method, index))))
            .collect();
        let mut args: Vec<_> =
            args.into_iter().map(|local| Operand::Value(self.local(local, loc))).collect();
        let inherited = |name| {
            self.resolver
                .lookup_inherited(owner, Wanted::value(name))
                .map(Symbol::into_routines)
                .unwrap_or_default()
        };
        let defs = match &routine(db, method).message {
            Some(message) => {
                let mut methods = owner
                    .ancestry(db)
                    .skip(1)
                    .flat_map(|it| it.children(db))
                    .filter(|it| it.kind(db) == DefKind::Routine);
                let fallback = if matches!(message, crate::Message::Text(_)) {
                    "DefaultHandlerStr"
                } else {
                    "DefaultHandler"
                };
                match methods.find(|&&it| routine(db, it).message.as_ref() == Some(message)) {
                    Some(&handler) => {
                        // Each handler has its own view of the message.
                        if let ([Operand::Value(message)], [param]) =
                            (&mut args[..], &signature(db, handler).params[..])
                        {
                            *message = self.reinterpreted(*message, param.ty, loc);
                        }
                        Defs::from_elem(handler, 1)
                    }
                    None => {
                        let group = Group {
                            defs: inherited(crate::Name::new(db, fallback)),
                            receiver: Receiver::Implicit,
                            loc,
                        };
                        return if group.defs.is_empty() {
                            self.missing(loc)
                        } else {
                            self.call_group(&group, args, loc)
                        };
                    }
                }
            }
            None => {
                // A method with as many parameters comes before one that would need defaults.
                let mut defs = inherited(method.name(db));
                defs.sort_by_key(|&def| signature(db, def).params.len() != args.len());
                defs
            }
        };
        let group = Group { defs, receiver: Receiver::Inherited, loc };
        let is_abstract = |def| routine(db, def).directives.contains(Directives::ABSTRACT);
        match self.choose(&group.defs, &args) {
            Choice::One(def) | Choice::Ambiguous(def, _)
                if !is_abstract(def) || !self.switches.mode.is_delphi() =>
            {
                self.notes.references.push((loc, def));
                self.invoke(&group, def, args, loc)
            }
            Choice::None if !group.defs.is_empty() && !self.switches.mode.is_delphi() => {
                self.call_group(&group, args, loc)
            }
            // With nothing to inherit, it does nothing.
            _ => self.block(Vec::new(), None, loc),
        }
    }
}

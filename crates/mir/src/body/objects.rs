//! Making, destroying and testing instances.

use pasjvm_abi::{self as abi, Invocation, Passing};
use pasjvm_hir::{
    self as hir, Def, RoutineKind, Ty, TyKind,
    body::{self as checked, Callee, ExprId, ExprKind, StmtKind, Target, TypeTest},
};

use super::{Lowering, designators::Intent};
use crate::{
    build::NOTHING,
    classes::{check_constructor, class_getter, constructing, guid_halves, is_remade_by_java},
    ir::{ClassRef, Dispatch, Expr, Local, MethodRef, Type},
};

impl<'a> Lowering<'a, '_> {
    /// An instance, for using a member that a class declares. A cast on the way is not checked any
    /// further than that, since programs cast to a descendant just to reach protected members.
    pub(super) fn instance(&self, mut id: ExprId, class: ClassRef) -> Expr {
        while let ExprKind::Convert(inner) | ExprKind::Reinterpret(inner) = *self.kind(id)
            && matches!(self.ty(inner).kind, TyKind::Class(_))
            && matches!(self.ty(id).kind, TyKind::Class(_))
        {
            id = inner;
        }
        self.adapt(self.value(id), Type::class(class))
    }

    pub(super) fn class_of(&self, id: ExprId) -> Expr {
        let db = self.db;
        match self.ty(id).kind {
            TyKind::Class(def) if !abi::class_of(db, def).is_external(db) => {
                let method = class_getter(db, def);
                self.invoke(Dispatch::Virtual, method, [self.instance(id, method.class(db))])
            }
            TyKind::Record(_) => {
                self.rt_method("JLObject", "getClass", [self.object(self.place(id, Intent::Read))])
            }
            _ => self.unsupported("the class reference of an instance of a Java class"),
        }
    }

    /// The class that an expression names, if it is a constant.
    fn named_class(&self, id: ExprId) -> Option<Def> {
        match *self.kind(id) {
            ExprKind::Class(def) => Some(def),
            ExprKind::Convert(inner) => self.named_class(inner),
            _ => None,
        }
    }

    pub(super) fn create(
        &self,
        ty: Ty,
        class: Option<ExprId>,
        constructor: Def,
        args: &[ExprId],
    ) -> Expr {
        let db = self.db;
        let args = || self.arguments(constructor, args);
        let Some(class) = class else {
            let made = self.new_variable(ty);
            self.initialize(made.clone());
            let passing = abi::self_passing(db, constructor).unwrap_or(Passing::Untyped);
            self.run(self.call(
                constructor,
                false,
                [self.pass(made.clone(), passing), args()].concat(),
            ));
            return self.load(made);
        };
        let named = self.named_class(class);
        let abi::Method { method, invocation } = abi::method(db, constructor);
        if invocation == Invocation::Constructor {
            let Some(named) = named else {
                return self
                    .unsupported("making an instance of a Java class through a class reference");
            };
            check_constructor(self, named, method.selector(db));
            let method = MethodRef::new(db, abi::concrete_class(db, named), method.selector(db));
            let made = self.constructor_call(constructor, args(), |it| self.construct(method, it));
            return self.adapt(made, self.jvm_type(ty));
        }
        if named.is_none() && is_remade_by_java(db, constructor) {
            let made = self.create_virtually(constructor, self.value(class), args());
            return self.adapt(made, self.jvm_type(ty));
        }
        let allocator = named.and_then(|class| hir::member(db, class, "NewInstance")?.owner(db));
        let blank = match named {
            Some(named) if allocator == self.known.tobject => self.blank_instance(named),
            Some(named) if allocator == hir::system_def(db, "TInterfacedObject") => {
                self.rt("fpcCountedOnce", [self.blank_instance(named)])
            }
            _ => self.rt_method("TObject", "NewInstance", [self.value(class)]),
        };
        let made = match constructor.owner(db).map(|owner| hir::structure(db, owner).kind) {
            Some(hir::StructKind::Class) => self.invoke(
                Dispatch::Static,
                constructing(db, constructor),
                [vec![blank], args()].concat(),
            ),
            _ => {
                let blank = self.spill(blank);
                self.run(self.call(constructor, false, [vec![blank.clone()], args()].concat()));
                self.run(self.rt_method("TObject", "AfterConstruction", [blank.clone()]));
                blank
            }
        };
        self.adapt(made, self.jvm_type(ty))
    }

    /// A call of a class's constructor or destructor on an instance that exists.
    pub(super) fn call_on_instance(
        &self,
        target: Target,
        context: Vec<Expr>,
        args: &[ExprId],
    ) -> Expr {
        let db = self.db;
        if abi::method(db, target.routine).invocation == Invocation::Constructor {
            return self.unsupported(
                "a call of a Java class's constructor, other than at the start of another",
            );
        }
        let instance = self.spill(context.into_iter().next().unwrap_or(NOTHING));
        let passed = [vec![instance.clone()], self.arguments(target.routine, args)].concat();
        let call = self.call(target.routine, target.is_virtual, passed);
        if hir::routine(db, target.routine).kind == RoutineKind::Constructor {
            let finish = || self.rt_method("TObject", "AfterConstruction", [instance.clone()]);
            if target.receiver.is_some_and(|id| self.is_self(id)) {
                self.run(call);
            } else if target.is_virtual {
                self.run(call);
                self.run(finish());
            } else {
                // Natively a constructor does nothing to `nil`.
                self.push_if(instance.clone().differs(self.null()), || {
                    self.run(call);
                    self.run(finish());
                });
            }
            return target
                .receiver
                .map_or(NOTHING, |id| self.adapt(instance, self.jvm_type(self.ty(id))));
        }
        let is_pascal =
            target.routine.owner(db).is_some_and(|class| abi::is_below_tobject(db, class));
        let is_inherited = !target.is_virtual
            && (hir::routine(db, target.routine).is_virtual
                || self.info().is_some_and(|info| info.kind == RoutineKind::Destructor)
                    && target.receiver.is_some_and(|id| self.is_self(id)));
        if is_inherited || !is_pascal {
            return call;
        }
        self.run(self.rt_method("TObject", "BeforeDestruction", [instance.clone()]));
        self.run(call);
        self.rt_method("TObject", "FreeInstance", [instance])
    }

    fn is_self(&self, id: ExprId) -> bool {
        match *self.kind(id) {
            ExprKind::Local(local) => self.body.locals[local].kind == checked::LocalKind::SelfParam,
            ExprKind::Convert(inner) => self.is_self(inner),
            _ => false,
        }
    }

    /// Lowers a constructor below a Java class as far as its call of another, and gives the rest.
    pub(super) fn java_constructor_start(
        &self,
        statements: &'a [checked::Stmt],
        receiver: Local,
    ) -> &'a [checked::Stmt] {
        let db = self.db;
        let Some(class) = self.routine.def.owner(db) else { return statements };
        let parent = hir::structure(db, class)
            .parent
            .map_or(self.known.object, |def| abi::class_of(db, def));
        let chained = statements.iter().enumerate().find_map(|(index, statement)| {
            let StmtKind::Expr(id) = statement.kind else { return None };
            let ExprKind::Call(Callee::Routine(target), args) = self.kind(id) else { return None };
            (abi::method(db, target.routine).invocation == Invocation::Constructor).then_some((
                index,
                target.routine,
                args,
            ))
        });
        let start = |method, passed: Vec<Expr>| {
            self.invoke(Dispatch::Special, method, [vec![Expr::Local(receiver)], passed].concat())
        };
        let (mut method, mut rest) =
            (self.method_ref(parent, "<init>", Vec::new(), Type::VOID), statements);
        if let Some((index, constructor, args)) = chained {
            self.statements(&statements[..index]);
            self.mark(statements[index].loc);
            let declared = abi::method(db, constructor).method;
            method = if declared.class(db) == self.class {
                declared
            } else {
                MethodRef::new(db, parent, declared.selector(db))
            };
            rest = &statements[index + 1..];
            let args = self.arguments(constructor, args);
            self.run(self.constructor_call(constructor, args, |passed| start(method, passed)));
        } else {
            self.run(start(method, Vec::new()));
        }
        if method.class(db) == parent {
            if let Some(parent) = hir::structure(db, class).parent {
                check_constructor(self, parent, method.selector(db));
            }
            self.make_fields(class, &Expr::Local(receiver));
        }
        if let Some(own) = self.routine.self_param {
            self.receive(own, Passing::Value(Type::class(self.class)), vec![receiver]);
        }
        rest
    }

    /// The arguments by which System asks a value for a counted interface, if it has a GUID.
    fn query(&self, operand: ExprId, value: &Expr, interface: Def) -> Option<[Expr; 4]> {
        let [first, second] = guid_halves(self.db, interface)
            .filter(|_| hir::structure(self.db, interface).is_com)?;
        let is_interface = matches!(self.ty(operand).kind, TyKind::Interface(_));
        Some([value.clone(), Expr::Int(is_interface.into()), first, second])
    }

    pub(super) fn is(&self, operand: ExprId, test: TypeTest) -> Expr {
        let db = self.db;
        let value = self.value(operand);
        match test {
            TypeTest::Class(class) if matches!(self.ty(operand).kind, TyKind::ClassRef(_)) => {
                self.rt("fpcInheritsFrom", [value, self.value(class)])
            }
            TypeTest::Class(class) => match self.named_class(class) {
                Some(named) => value.instance_of(abi::class_type(db, named)),
                None => self.rt("fpcIsInstance", [value, self.value(class)]),
            },
            TypeTest::Interface(interface) => match self.query(operand, &value, interface) {
                Some(args) => self.rt("fpcSupports", args),
                None => value.instance_of(abi::class_type(db, interface)),
            },
        }
    }

    pub(super) fn checked_cast(&self, ty: Ty, operand: ExprId, test: TypeTest) -> Expr {
        let value = self.value(operand);
        let result = match test {
            TypeTest::Class(class) if self.named_class(class).is_some() => value,
            TypeTest::Class(class) => self.rt("fpcAsInstance", [value, self.value(class)]),
            TypeTest::Interface(interface) => {
                let value = self.spill(value);
                match self.query(operand, &value, interface) {
                    Some(args) => self.rt("fpcAsInterface", args),
                    None => {
                        let cast = self.spill(self.adapt(value, self.jvm_type(ty)));
                        if self.is_counted(ty) {
                            self.retain(cast.clone());
                        }
                        cast
                    }
                }
            }
        };
        self.adapt(result, self.jvm_type(ty))
    }
}

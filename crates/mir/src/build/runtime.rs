//! Calls, with arguments fitted to their parameters; and System's helpers, found by name.

use pasjvm_abi::{self as abi, Invocation, Origin};
use pasjvm_hir::{self as hir, Def, StructKind};
use smol_str::SmolStr;

use super::Builder;
use crate::ir::{BinaryOp, ClassRef, Dispatch, Expr, FieldRef, Kind, MethodRef, Selector, Type};

impl Builder<'_> {
    pub(crate) fn object_type(&self) -> Type {
        Type::class(self.known.object)
    }

    pub(crate) fn null(&self) -> Expr {
        Expr::Null(self.object_type())
    }

    /// The value as a JVM type: cast, narrowed or widened, but only if it must be.
    pub(crate) fn adapt(&self, value: Expr, to: Type) -> Expr {
        let from = self.type_of(&value);
        match (value, to.kind()) {
            (value, _) if from == to => value,
            (Expr::Null(_), _) => Expr::Null(to),
            (value, Some(Kind::Reference))
                if !self.is_assignable(from, to) || self.checks_upcast(from, to) =>
            {
                Expr::Cast(to, Box::new(value))
            }
            (value, Some(Kind::Reference) | None) => value,
            (value, _) if to == Type::BOOLEAN => value,
            (value, _) if to == Type::INT && from.kind() == Some(Kind::Int) => value,
            // An unsigned value that was just widened.
            (Expr::Binary(BinaryOp::And, narrow, mask), _)
                if self.type_of(&narrow) == to
                    && matches!(
                        (to, &*mask),
                        (Type::BYTE, Expr::Int(0xFF)) | (Type::SHORT, Expr::Int(0xFFFF))
                    ) =>
            {
                *narrow
            }
            (value, _) => value.convert(to),
        }
    }

    fn checks_upcast(&self, from: Type, to: Type) -> bool {
        let is_loaded =
            |class| [self.class, self.known.ansi_string, self.known.dyn_array].contains(&class);
        self.checks_upcasts
            && to != self.object_type()
            && from.as_class().is_some_and(|from| !is_loaded(from) && !from.is_external(self.db))
    }

    pub(super) fn is_assignable(&self, from: Type, to: Type) -> bool {
        let db = self.db;
        let (Some(from), Some(to)) = (from.as_class(), to.as_class()) else {
            return to == self.object_type();
        };
        match (from.origin(db), to.origin(db)) {
            _ if to == self.known.object => true,
            (Origin::Type(from), _) if to == self.known.record => {
                matches!(hir::structure(db, from).kind, StructKind::Record | StructKind::Object)
            }
            (Origin::Type(from), Origin::Type(to)) => from.descends_from(db, to),
            (Origin::Type(from), Origin::External) => {
                from.ancestry(db).any(|ancestor| abi::class_of(db, ancestor) == to)
            }
            (Origin::Java(from, abi::JavaClass::Concrete), Origin::Type(to)) => {
                from.descends_from(db, to)
            }
            // Nothing is cast down from these.
            (Origin::Ref(..) | Origin::MemberRef(_) | Origin::Program(_), _) => true,
            _ => false,
        }
    }

    /// The receiver, if there is one, is the first argument.
    pub(crate) fn invoke(
        &self,
        dispatch: Dispatch,
        method: MethodRef,
        args: impl IntoIterator<Item = Expr>,
    ) -> Expr {
        let (dispatch, method) = self.java_base_call(dispatch, method);
        let receiver = match dispatch {
            Dispatch::Static | Dispatch::InterfaceStatic => None,
            Dispatch::Special => Some(self.class),
            Dispatch::Virtual | Dispatch::Interface => Some(method.class(self.db)),
        };
        Expr::Call(dispatch, method, self.fit(receiver, method, args))
    }

    pub(crate) fn construct(
        &self,
        method: MethodRef,
        args: impl IntoIterator<Item = Expr>,
    ) -> Expr {
        Expr::New(method, self.fit(None, method, args))
    }

    /// A new instance of a generated class, whose constructor takes just these types.
    pub(crate) fn instantiate(&self, class: ClassRef, args: Vec<(Type, Expr)>) -> Expr {
        let (types, args): (Vec<_>, Vec<_>) = args.into_iter().unzip();
        self.construct(self.method_ref(class, "<init>", types, Type::VOID), args)
    }

    fn fit(
        &self,
        receiver: Option<ClassRef>,
        method: MethodRef,
        args: impl IntoIterator<Item = Expr>,
    ) -> Vec<Expr> {
        let params = method.selector(self.db).params(self.db).iter().copied();
        let mut args = args.into_iter();
        let fit = |ty| match args.next() {
            Some(arg) => self.adapt(arg, ty),
            None if ty.base == Type::class(self.known.marker).base => Expr::Null(ty),
            None => self
                .unsupported(format!("this call of `{}`", method.selector(self.db).name(self.db))),
        };
        receiver.map(Type::class).into_iter().chain(params).map(fit).collect()
    }

    pub(crate) fn method_ref(
        &self,
        class: ClassRef,
        name: &str,
        params: Vec<Type>,
        result: Type,
    ) -> MethodRef {
        MethodRef::new(self.db, class, Selector::new(self.db, SmolStr::new(name), params, result))
    }

    /// Calls a routine. `Self` or the frame, if it takes one, is the first argument.
    pub(crate) fn call(
        &self,
        routine: Def,
        is_virtual: bool,
        args: impl IntoIterator<Item = Expr>,
    ) -> Expr {
        match self.is_java_call(routine, is_virtual) {
            true => self.java_call(routine, is_virtual, args.into_iter().collect()),
            false => self.call_body(routine, is_virtual, args),
        }
    }

    /// Calls the method that holds a routine's body, with the arguments that this takes.
    pub(crate) fn call_body(
        &self,
        routine: Def,
        is_virtual: bool,
        args: impl IntoIterator<Item = Expr>,
    ) -> Expr {
        let db = self.db;
        let abi::Method { method, invocation } = abi::method(db, routine);
        let owner = routine.owner(db);
        let info = hir::routine(db, routine);
        let dispatch = match invocation {
            Invocation::Static if is_virtual && info.is_virtual && !info.is_external => {
                let method = abi::meta_method(db, routine).unwrap_or(method);
                return self.invoke(Dispatch::Virtual, method, args);
            }
            Invocation::Static => match owner.map(|owner| hir::structure(db, owner).kind) {
                Some(StructKind::Interface) => Dispatch::InterfaceStatic,
                _ => Dispatch::Static,
            },
            Invocation::Interface => Dispatch::Interface,
            Invocation::Constructor => Dispatch::Special,
            Invocation::Instance if is_virtual || !info.is_virtual => Dispatch::Virtual,
            Invocation::Instance => return self.call_exactly(routine, args),
        };
        self.invoke(dispatch, method, args)
    }

    /// Calls a virtual method without dispatch.
    fn call_exactly(&self, routine: Def, args: impl IntoIterator<Item = Expr>) -> Expr {
        let db = self.db;
        let method = abi::method(db, routine).method;
        let is_inherited = match (self.class.origin(db), routine.owner(db)) {
            (Origin::Type(own), Some(owner)) => own.descends_from(db, owner),
            _ => false,
        };
        if is_inherited || hir::routine(db, routine).is_external {
            self.invoke(
                if is_inherited { Dispatch::Special } else { Dispatch::Virtual },
                method,
                args,
            )
        } else {
            self.invoke(Dispatch::Static, crate::classes::exact_call(db, method), args)
        }
    }

    pub(super) fn rt_routine(&self, name: &str) -> Option<MethodRef> {
        Some(abi::method(self.db, hir::system_def(self.db, name)?).method)
    }

    /// Calls a routine of System.
    pub(crate) fn rt<const N: usize>(&self, name: &str, args: [Expr; N]) -> Expr {
        match self.rt_routine(name) {
            Some(method) => self.invoke(Dispatch::Static, method, args),
            None => self.unsupported(format!("code that needs System's missing `{name}`")),
        }
    }

    fn system_member(&self, class: &str, name: &str) -> Option<Def> {
        let member = hir::system_member(self.db, class, name);
        if member.is_none() {
            self.unsupported(format!("code that needs System's missing `{class}.{name}`"));
        }
        member
    }

    /// Calls a method of one of System's classes.
    pub(crate) fn rt_method<const N: usize>(
        &self,
        class: &str,
        name: &str,
        args: [Expr; N],
    ) -> Expr {
        self.system_member(class, name).map_or(super::NOTHING, |def| self.call(def, true, args))
    }

    pub(crate) fn rt_field(&self, class: &str, name: &str) -> FieldRef {
        match self.system_member(class, name) {
            Some(def) => abi::field(self.db, def),
            None => FieldRef::new(self.db, self.class, SmolStr::new(name), self.object_type()),
        }
    }

    /// Calls a method of the JDK whose parameters have just the types of these arguments.
    pub(crate) fn jdk<const N: usize>(
        &self,
        (class, name): (&str, &str),
        result: Type,
        args: [(Type, Expr); N],
    ) -> Expr {
        let params = args.iter().map(|(ty, _)| *ty).collect();
        let method = self.method_ref(ClassRef::external(self.db, class), name, params, result);
        self.invoke(Dispatch::Static, method, args.map(|(_, arg)| arg))
    }
}

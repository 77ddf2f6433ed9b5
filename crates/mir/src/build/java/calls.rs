//! Calls into Java, and calls from it.

use pasjvm_abi::{self as abi, Header, Invocation, Member, Passing};
use pasjvm_db::Db;
use pasjvm_hir::{self as hir, Def, ParamMode, Ty, TyKind};
use smol_str::format_smolstr;

use crate::{
    build::{At, Builder, NOTHING, Place},
    ir::{Dispatch, Expr, MethodRef, Selector, Stmt},
};

/// The method by which Pascal calls a virtual method that Java may have overridden through its
/// bridge. It takes what the body takes.
#[salsa::tracked(returns(copy))]
pub(crate) fn dispatcher(db: &dyn Db, routine: Def) -> Option<MethodRef> {
    let first = abi::first_declaration(db, routine);
    let abi::Method { method, invocation } = abi::method(db, first);
    let is_overridable = invocation == Invocation::Instance
        && matches!(hir::routine(db, first).self_ty?.kind, TyKind::Class(_))
        && !Member::routine(first).is_constructor(db)
        && abi::is_bridged(db, first);
    let body = method.selector(db);
    let name = format_smolstr!("{}$call", body.name(db));
    let selector = Selector::new(db, name, body.params(db).clone(), body.result(db));
    is_overridable.then(|| MethodRef::new(db, method.class(db), selector))
}

fn is_written(mode: ParamMode) -> bool {
    matches!(mode, ParamMode::Var | ParamMode::Out)
}

fn is_value(mode: ParamMode) -> bool {
    matches!(mode, ParamMode::Value | ParamMode::Const)
}

impl Builder<'_> {
    /// Whether a call may end in Java code that takes other values than Pascal passes.
    pub(crate) fn is_java_call(&self, routine: Def, is_virtual: bool) -> bool {
        let (db, info) = (self.db, hir::routine(self.db, routine));
        if info.is_external {
            return !Header::of(db, routine).is_plain(db);
        }
        is_virtual
            && info.is_virtual
            && match abi::answers_to_java(db, routine) {
                true => abi::is_bridged(db, routine),
                false => !routine.file(db).is_rtl(db) && dispatcher(db, routine).is_some(),
            }
    }

    pub(crate) fn java_call(&self, routine: Def, is_virtual: bool, mut args: Vec<Expr>) -> Expr {
        let db = self.db;
        if let Some(dispatcher) = dispatcher(db, routine) {
            return self.invoke(Dispatch::Virtual, dispatcher, args);
        }
        let context = abi::self_passing(db, routine).is_some() && !args.is_empty();
        let receiver = context.then(|| args.remove(0));
        self.calling_java(&Header::of(db, routine), args, |passed| {
            let passed = receiver.into_iter().chain(passed);
            if hir::routine(db, routine).is_external {
                return self.call_body(routine, is_virtual, passed);
            }
            let bridge = abi::java_method(db, Member::routine(routine)).method;
            self.invoke(Dispatch::Virtual, bridge, passed)
        })
    }

    /// `call` runs an `<init>` with the arguments that it is given.
    pub(crate) fn constructor_call(
        &self,
        constructor: Def,
        args: Vec<Expr>,
        call: impl FnOnce(Vec<Expr>) -> Expr,
    ) -> Expr {
        match hir::routine(self.db, constructor).is_external {
            true => self.calling_java(&Header::of(self.db, constructor), args, call),
            false => call(args),
        }
    }

    /// Gives `call` Java's form of Pascal's arguments, and gives Pascal's form of its result.
    pub(crate) fn calling_java(
        &self,
        header: &Header,
        args: Vec<Expr>,
        call: impl FnOnce(Vec<Expr>) -> Expr,
    ) -> Expr {
        let mut args = args.into_iter();
        let result = self.with_write_backs(|| {
            let mut passed = Vec::new();
            for &(mode, ty) in &header.params {
                let count = abi::passing(self.db, mode, ty).types(self.db).len();
                let parts = args.by_ref().take(count).collect();
                passed.push(self.scoped(|| self.java_argument(mode, ty, parts)));
                passed.extend((ty.kind == TyKind::OpenString).then_some(Expr::Int(255)));
            }
            call(passed)
        });
        if header.result == Ty::VOID { result } else { self.pascal_value(header.result, result) }
    }

    fn write_back(&self, build: impl FnOnce()) {
        let statements = self.block(build);
        self.write_backs.borrow_mut().extend(statements);
    }

    fn java_argument(&self, mode: ParamMode, ty: Ty, parts: Vec<Expr>) -> Expr {
        let (db, passing) = (self.db, abi::passing(self.db, mode, ty));
        let java_type = abi::java_parameter_type(db, mode, ty);
        match (passing, parts.as_slice()) {
            (Passing::Open(_) | Passing::OpenSpan(_), [Expr::Null(_), ..]) => Expr::Null(java_type),
            (Passing::Open(_), [array, start, count]) => {
                self.open_array_to_java(ty, [array, start, count].map(|it| self.spill(it.clone())))
            }
            (Passing::OpenSpan(_), [_, _, _, _]) if ty.kind != TyKind::OpenString => {
                self.open_variable_to_java(self.pinned_parameter(ty, passing, parts))
            }
            (Passing::Value(_), [Expr::Null(_)]) if !ty.is_string() => Expr::Null(java_type),
            (Passing::Untyped, [pointer]) if is_value(mode) => pointer.clone(),
            (Passing::Untyped, [pointer]) => Expr::ArrayOf(java_type, vec![pointer.clone()]),
            (Passing::Value(_), [value]) if is_value(mode) => self.java_value(ty, value.clone()),
            _ => {
                let place = self.pinned_parameter(ty, passing, parts);
                let value = self.java_value(ty, self.load(place.clone()));
                let is_in_place = abi::is_changed_in_place(db, ty);
                let java = self.snapshot(match is_in_place {
                    true => value,
                    false => Expr::ArrayOf(java_type, vec![value]),
                });
                if is_written(mode) {
                    let left =
                        if is_in_place { java.clone() } else { java.clone().element(Expr::Int(0)) };
                    self.write_back(|| {
                        self.store(place, self.widen(ty, self.pascal_value(ty, left)))
                    });
                }
                java
            }
        }
    }

    fn pinned_parameter(&self, ty: Ty, passing: Passing, parts: Vec<Expr>) -> Place {
        self.passed(ty, passing, parts.into_iter().map(|part| self.snapshot(part)))
    }

    fn open_variable_to_java(&self, place: Place) -> Expr {
        let (ty, count) = (place.ty, self.element_count(&place));
        let (array, start) = self.span(place.clone(), count.clone());
        let java = self.open_array_to_java(ty, [array.clone(), start.clone(), count.clone()]);
        if let At::Either { is_real, viewed, .. } = place.at {
            let size = self.size_of(ty.element(self.db).unwrap_or(Ty::ERROR));
            let copy = self.address(Place::new(ty, At::Span { array, start, count: None }));
            let copy_back = self.rt("fpcMove", [copy, self.address(*viewed), count.times(size)]);
            self.write_back(|| self.push_if(is_real.negated(), || self.run(copy_back)));
        }
        java
    }

    /// Java may change the elements of any array that it is given.
    fn open_array_to_java(&self, ty: Ty, [array, start, count]: [Expr; 3]) -> Expr {
        let element = ty.element(self.db).unwrap_or(Ty::ERROR);
        let args = [array.clone(), start.clone(), count, self.model(element)];
        let exact = self.adapt(self.rt("fpcExactArray", args), self.jvm_type(ty));
        let exact = self.snapshot(exact);
        let java = self.spill(self.java_elements(element, exact.clone(), self.null()));
        self.write_back(|| {
            let changed = self.pascal_elements(element, java.clone(), exact);
            self.run(self.rt("fpcCopyBack", [changed, array, start]));
        });
        java
    }

    /// Gives `call` Pascal's form of Java's arguments, and gives Java's form of its result.
    pub(crate) fn called_from_java(
        &self,
        header: &Header,
        args: &[Expr],
        call: impl FnOnce(Vec<Expr>) -> Expr,
    ) -> Expr {
        let mut args = args.iter().cloned();
        let result = self.with_write_backs(|| {
            let mut passed = Vec::new();
            for &(mode, ty) in &header.params {
                passed.extend(self.pascal_argument(mode, ty, args.next().unwrap_or(NOTHING)));
                if ty.kind == TyKind::OpenString {
                    args.next();
                }
            }
            call(passed)
        });
        if header.result == Ty::VOID {
            return result;
        }
        self.java_value(header.result, self.unerase(header.result, result))
    }

    fn pascal_argument(&self, mode: ParamMode, ty: Ty, java: Expr) -> Vec<Expr> {
        let (db, passing) = (self.db, abi::passing(self.db, mode, ty));
        let java = self.adapt(java, abi::java_parameter_type(db, mode, ty));
        let first = || java.clone().element(Expr::Int(0));
        match passing {
            Passing::Untyped if is_value(mode) => vec![self.rt("fpcUnbox", [java])],
            Passing::Untyped => {
                let pointer = self.spill(self.rt("fpcUnbox", [first()]));
                self.write_back(|| {
                    let value = self.rt("fpcRebox", [first(), pointer.clone()]);
                    self.push(Stmt::SetElement { array: java.clone(), index: Expr::Int(0), value });
                });
                vec![pointer]
            }
            Passing::Value(_) if is_value(mode) => {
                let value = self.spill(self.pascal_value(ty, java.clone()));
                if let TyKind::DynArray(element) = ty.kind {
                    // The caller shares the elements, although it has another form of them.
                    let changed = || self.rt("fpcDynData", [value.clone()]);
                    if !abi::is_shared(db, element.ty(db)) {
                        self.write_back(|| {
                            self.run(self.java_elements(element.ty(db), changed(), java))
                        });
                    }
                }
                vec![value]
            }
            Passing::Ref(_) if abi::is_changed_in_place(db, ty) => {
                let variable = self.variable_with(ty, java.clone());
                self.write_back(|| self.update_java(ty, java, self.load(variable.clone())));
                self.pass(variable, passing)
            }
            Passing::Ref(stored)
                if self.java_type(ty) == stored && !ty.is_string() && !ty.is_pointer() =>
            {
                self.pass(self.array_element(ty, java, Expr::Int(0)), passing)
            }
            Passing::Ref(_) => {
                let variable = self.variable_with(ty, first());
                self.write_back(|| {
                    let value = self.java_value(ty, self.load(variable.clone()));
                    self.push(Stmt::SetElement { array: java.clone(), index: Expr::Int(0), value });
                });
                self.pass(variable, passing)
            }
            _ => {
                let value = self.spill(self.pascal_value(ty, java.clone()));
                if is_written(mode) {
                    self.write_back(|| self.update_java(ty, java, value.clone()));
                }
                self.whole_array(passing, value)
            }
        }
    }

    /// A new variable with a value that Java goes on holding.
    fn variable_with(&self, ty: Ty, java: Expr) -> Place {
        let variable = self.new_variable(ty);
        self.store(variable.clone(), self.shared(ty, self.pascal_value(ty, java)));
        variable
    }
}

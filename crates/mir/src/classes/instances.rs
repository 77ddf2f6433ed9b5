//! The classes of Pascal classes: making, destroying and sending messages to their instances.

use pasjvm_abi::{self as abi, Invocation};
use pasjvm_db::Db;
use pasjvm_hir::{self as hir, Binding, Def, Message, RoutineKind};
use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use super::{Members, STATIC, companion, routines};
use crate::{
    build::{At, Builder, NOTHING, Place},
    class::Access,
    ir::{Catch, Dispatch, Expr, MethodRef, Selector, Stmt, Type},
};

/// The virtual method that gives an instance's class reference. Classes below a Java class have
/// their own, so that asking a `TObject` does not reach theirs.
pub(crate) fn class_getter(db: &dyn Db, class: Def) -> MethodRef {
    let root = abi::known(db).tobject.filter(|_| abi::is_below_tobject(db, class));
    let name = SmolStr::new_static(if root.is_some() { "$class" } else { "$javaRootedClass" });
    let selector = Selector::new(db, name, Vec::new(), Type::class(abi::known(db).class));
    MethodRef::new(db, abi::class_of(db, root.unwrap_or(class)), selector)
}

/// The static method that runs a constructor on a blank instance, with the steps around it, and
/// returns the instance.
#[salsa::tracked(returns(copy))]
pub(crate) fn constructing(db: &dyn Db, constructor: Def) -> MethodRef {
    let abi::Method { method, invocation } = abi::method(db, constructor);
    let instance = Type::class(method.class(db));
    let mut params = method.selector(db).params(db).clone();
    if invocation == Invocation::Instance {
        params.insert(0, instance);
    }
    companion(db, method, "new", params, instance)
}

/// The static method that calls a virtual one without dispatch, for callers outside its class.
pub(crate) fn exact_call(db: &dyn Db, method: MethodRef) -> MethodRef {
    let selector = method.selector(db);
    let params = [&[Type::class(method.class(db))], selector.params(db).as_slice()].concat();
    companion(db, method, "exact", params, selector.result(db))
}

impl Builder<'_> {
    /// A zeroed instance of a class below `TObject`.
    pub(crate) fn blank_instance(&self, class: Def) -> Expr {
        let marker = Type::class(self.known.marker);
        self.instantiate(abi::concrete_class(self.db, class), vec![(marker, Expr::Null(marker))])
    }

    /// Makes the records and arrays among the fields that a class declares.
    pub(crate) fn make_fields(&self, class: Def, instance: &Expr) {
        for field in &hir::struct_layout(self.db, class).fields {
            if let Some(value) = self.first_value(field.field) {
                self.put(instance.clone(), abi::field(self.db, field.field), value);
                self.initialize(Place::new(field.ty, At::Instance(instance.clone(), field.field)));
            }
        }
    }
}

fn is_constructor(db: &dyn Db, def: Def) -> bool {
    def.decl(db).routine().is_some_and(|it| it.kind == RoutineKind::Constructor)
        && hir::routine(db, def).binding == Binding::Instance
}

pub(super) fn constructors(db: &dyn Db, class: Def) -> impl Iterator<Item = Def> {
    class.children(db).iter().copied().filter(move |&def| is_constructor(db, def))
}

impl Members<'_, '_> {
    pub(super) fn instance_class(&mut self, def: Def) {
        let db = self.db;
        if let Some(parent) = hir::structure(db, def).parent {
            self.shape.parent = abi::class_of(db, parent);
        }
        self.each_part(&hir::struct_layout(db, def).fields, |this, field| {
            this.instance_field(abi::field(db, field.field));
            if let Some(offset) =
                field.ty.is_pointer().then(|| abi::offset_field(db, field.field)).flatten()
            {
                this.instance_field(offset);
            }
        });
        self.virtual_method(class_getter(db, def).selector(db), |b, params| {
            b.class_of_instance(def, &params[0])
        });
        self.implementations(def);
        if !abi::is_below_tobject(db, def) {
            return self.repeated_constructors(def);
        }
        self.blank_constructor(def);
        self.each_part(def.children(db), |this, member| {
            if is_constructor(db, member) {
                this.construction(member);
            }
        });
        self.each_part(&[Self::field_release, Self::message_dispatch], |this, hooks| {
            hooks(this, def);
        });
    }

    pub(super) fn exact_caller(&mut self, method: MethodRef) {
        self.generated(exact_call(self.db, method).selector(self.db), STATIC, |b, params| {
            b.invoke(Dispatch::Special, method, params.to_vec())
        });
    }

    fn blank_constructor(&mut self, def: Def) {
        let marker = vec![Type::class(abi::known(self.db).marker)];
        self.chained_constructor(marker, !self.shape.parent.is_external(self.db), |b, params| {
            b.make_fields(def, &params[0]);
        });
    }

    /// An exception destroys the instance and goes on; `Fail` frees it and gives nil.
    fn construction(&mut self, constructor: Def) {
        let (db, own) = (self.db, self.own_type());
        self.generated(constructing(db, constructor).selector(db), STATIC, |b, params| {
            let step = |name| b.run(b.rt_method("TObject", name, [params[0].clone()]));
            let body = b.block(|| {
                b.run(b.call(constructor, true, params.to_vec()));
                step("AfterConstruction");
            });
            let local = b.local(Type::class(b.known.throwable));
            let handler = b.block(|| {
                b.push_if(b.rt("fpcIsFail", [Expr::Local(local)]), || {
                    step("FreeInstance");
                    b.push(Stmt::Return(Some(Expr::Null(own))));
                });
                step("Destroy");
                step("FreeInstance");
                b.push(Stmt::Throw(Expr::Local(local)));
            });
            let catch = Catch { class: b.known.throwable, local, body: handler };
            b.push(Stmt::TryCatch { body, catches: vec![catch] });
            params[0].clone()
        });
    }

    /// Java does not inherit constructors, so a class below a Java class repeats its ancestors'.
    fn repeated_constructors(&mut self, def: Def) {
        let (db, parent) = (self.db, self.shape.parent);
        let selector_of = |constructor| abi::method(db, constructor).method.selector(db);
        let mut seen: FxHashSet<_> = constructors(db, def).map(selector_of).collect();
        let inherited = super::java::inherited_constructors(db, def);
        for selector in inherited.map(selector_of).filter(|selector| seen.insert(*selector)) {
            self.generated(selector, Access::PUBLIC, |b, params| {
                b.run(b.invoke(
                    Dispatch::Special,
                    MethodRef::new(db, parent, selector),
                    params.to_vec(),
                ));
                b.make_fields(def, &params[0]);
                NOTHING
            });
        }
    }

    /// Calls the parent's version of one of the hooks of `TObject`.
    pub(super) fn inherited_hook(b: &Builder, class: Def, name: &str, args: &[Expr]) -> Expr {
        let db = b.db;
        let parent = hir::structure(db, class).parent;
        let hook = b.known.tobject.and_then(|root| hir::member(db, root, name));
        let Some(hook) = hook.filter(|_| parent.is_some()) else { return NOTHING };
        // The hook is named where it is declared, and the JVM finds the nearest override.
        b.invoke(Dispatch::Special, abi::method(db, hook).method, args.to_vec())
    }

    fn field_release(&mut self, def: Def) {
        let db = self.db;
        let counted = || {
            hir::struct_layout(db, def).fields.iter().filter(|field| abi::is_counted(db, field.ty))
        };
        if counted().next().is_none() {
            return;
        }
        self.overriding("TObject", "fpcReleaseFields", |b, params| {
            for field in counted() {
                b.finalize(Place::new(field.ty, At::Instance(params[0].clone(), field.field)));
            }
            Self::inherited_hook(b, def, "fpcReleaseFields", params)
        });
    }

    fn message_dispatch(&mut self, def: Def) {
        let db = self.db;
        let methods = routines(db, def.children(db));
        for (hook, takes_text) in [("fpcHandleNumber", false), ("fpcHandleText", true)] {
            let handlers = methods.iter().filter_map(|&method| {
                let message = hir::routine(db, method).message.as_ref()?;
                (matches!(message, Message::Text(_)) == takes_text).then_some((method, message))
            });
            let handlers: Vec<_> = handlers.collect();
            if handlers.is_empty() {
                continue;
            }
            self.overriding("TObject", hook, |b, params| {
                for (handler, message) in handlers {
                    let matches = match message {
                        Message::Number(id) => params[1].clone().equals(Expr::Int(*id as i32)),
                        Message::Text(id) => {
                            b.rt("fpcUnicodeEqual", [params[1].clone(), Expr::text(id)])
                        }
                    };
                    b.push_if(matches, || {
                        b.run(b.with_write_backs(|| send(b, handler, &params[0], &params[2])));
                        b.push(Stmt::Return(Some(Expr::Int(1))));
                    });
                }
                Self::inherited_hook(b, def, hook, params)
            });
        }
    }
}

fn send(b: &Builder, handler: Def, instance: &Expr, content: &Expr) -> Expr {
    let passed = hir::signature(b.db, handler).params.iter().flat_map(|param| {
        let at = At::Memory { pointer: b.as_ptr(content.clone()), offset: Expr::Int(0) };
        b.pass(Place::new(param.ty, at), abi::passing(b.db, param.mode, param.ty))
    });
    b.call(handler, true, std::iter::once(instance.clone()).chain(passed))
}

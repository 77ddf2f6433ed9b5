//! The bridges of routines, properties and interfaces.

use pasjvm_abi::{self as abi, Header, Invocation, Member, Role};
use pasjvm_db::Db;
use pasjvm_hir::{self as hir, Binding, Def, DefKind, Directives, Implementer, Visibility};
use smol_str::format_smolstr;

use super::visibility_flag;
use crate::{
    Source,
    build::{Builder, NOTHING, dispatcher},
    class::{Access, MethodDef},
    classes::{Members, STATIC, class_getter, interfaces::implementing_call, routines},
    ir::{Dispatch, Expr, MethodRef, Selector},
};

/// The static method that holds what a virtual class method or constructor does in one class.
pub(super) fn class_body(db: &dyn Db, dispatching: Selector) -> Selector {
    let name = format_smolstr!("{}__fpcvirtualclassmethod__", dispatching.name(db));
    Selector::new(db, name, dispatching.params(db).clone(), dispatching.result(db))
}

/// Whether Java's method for a routine cannot be overridden.
fn is_final(db: &dyn Db, def: Def) -> bool {
    let routine = hir::routine(db, def);
    !routine.is_virtual
        || routine.directives.contains(Directives::FINAL)
        || abi::is_bridged(db, def) && !is_open_to_java(db, def)
}

/// Whether Pascal's calls of a virtual method would reach an override that is written in Java.
fn is_open_to_java(db: &dyn Db, def: Def) -> bool {
    abi::answers_to_java(db, def) || dispatcher(db, def).is_some()
}

/// The instance method of a class or of its nearest ancestor that has a selector in the JVM.
fn provider(db: &dyn Db, class: Def, selector: Selector) -> Option<Def> {
    let mut methods = class.ancestry(db).flat_map(|it| routines(db, it.children(db)));
    methods.find(|&def| {
        let fits = |it: abi::Method| {
            it.invocation == Invocation::Instance && it.method.selector(db) == selector
        };
        def.spelling(db).eq_ignore_ascii_case(selector.name(db))
            && (fits(abi::method(db, def))
                || abi::has_java_method(db, def)
                    && fits(abi::java_method(db, Member::routine(def))))
    })
}

/// Passes a call from Java on. The first of `params` is the receiver, if there is one.
pub(super) fn pass_on(
    b: &Builder,
    header: &Header,
    (params, has_receiver): (&[Expr], bool),
    call: impl FnOnce(Vec<Expr>) -> Expr,
) -> Expr {
    let (receiver, args) = params.split_at(usize::from(has_receiver));
    b.called_from_java(header, args, |passed| call([receiver, &passed].concat()))
}

impl Members<'_, '_> {
    pub(super) fn java_routine(&mut self, def: Def) {
        let (db, member) = (self.db, Member::routine(def));
        if member.is_constructor(db) {
            return;
        }
        let abi::Method { method, invocation } = abi::java_method(db, member);
        let (selector, header) = (method.selector(db), member.java_header(db));
        let (routine, is_bridged) = (hir::routine(db, def), abi::is_bridged(db, def));
        let mut access = visibility_flag(abi::java_visibility(db, def));
        match invocation {
            Invocation::Interface => return self.interface_method(def, selector, &header),
            Invocation::Static if def.owner(db).is_none() => {
                access |= Access::STATIC | Access::FINAL
            }
            Invocation::Static => access |= Access::STATIC,
            _ if abi::answers_to_java(db, def) => access = Access::PUBLIC,
            _ if is_final(db, def) => access |= Access::FINAL,
            _ => {
                let is_abstract = routine.directives.contains(Directives::ABSTRACT);
                access.set(Access::ABSTRACT, is_abstract && abi::is_exported(db, def));
            }
        }
        if !is_bridged {
            self.expose(selector, access, Some(&header));
            return;
        }
        let has_receiver = invocation == Invocation::Instance;
        let is_exact = has_receiver && is_open_to_java(db, def);
        let is_inherited = routine.overrides.is_some_and(|it| abi::has_java_method(db, it));
        if has_receiver && !is_exact && is_inherited {
            return;
        }
        let call = |is_virtual| {
            let header = &header;
            move |b: &Builder, params: &[Expr]| {
                pass_on(b, header, (params, has_receiver), |args| b.call(def, is_virtual, args))
            }
        };
        self.bridge(selector, access, Some(&header), call(!is_exact));
        if routine.binding == Binding::Class && routine.is_virtual {
            self.bridge(class_body(db, selector), access, Some(&header), call(false));
        }
        if let (Some(dispatcher), None) = (dispatcher(db, def), routine.overrides) {
            self.dispatcher(def, dispatcher, method);
        }
    }

    /// Only an instance of a class that is written in Java is called through the bridge.
    fn dispatcher(&mut self, def: Def, dispatcher: MethodRef, bridge: MethodRef) {
        let db = self.db;
        let Some(class) = def.owner(db) else { return };
        let selector = dispatcher.selector(db);
        self.generated(selector, Access::PUBLIC | Access::FINAL, |b, params| {
            let meta = b.invoke(Dispatch::Virtual, class_getter(db, class), [params[0].clone()]);
            b.push_if(meta.field(b.rt_field("FpcClass", "IsJava")), || {
                let result = b.calling_java(&Header::of(db, def), params[1..].to_vec(), |passed| {
                    b.invoke(Dispatch::Virtual, bridge, [&params[..1], &passed].concat())
                });
                b.give_back(result, selector.result(db));
            });
            b.call_body(def, true, params.to_vec())
        });
    }

    /// Pascal's classes override the default, so only Java's objects convert.
    fn interface_method(&mut self, def: Def, selector: Selector, header: &Header) {
        let db = self.db;
        self.bridge(selector, Access::PUBLIC | Access::ABSTRACT, Some(header), |_, _| NOTHING);
        self.virtual_method(abi::method(db, def).method.selector(db), |b, params| {
            b.calling_java(header, params[1..].to_vec(), |passed| {
                let method = MethodRef::new(db, b.class, selector);
                b.invoke(Dispatch::Interface, method, [&params[..1], &passed].concat())
            })
        });
        if let Some(default) = self.shape.methods.last_mut() {
            default.on_demand = false;
        }
    }

    /// The methods of Java's interfaces, and of those that Java sees, which the class lacks so far.
    pub(super) fn java_implementations(&mut self, class: Def) {
        let db = self.db;
        if !hir::structure(db, class).interfaces.is_empty() {
            self.each_part(hir::interface_map(db, class), |this, (wanted, implementer)| {
                this.java_implementation(class, wanted, implementer);
            });
        }
    }

    fn java_implementation(&mut self, class: Def, wanted: Def, implementer: Implementer) {
        let db = self.db;
        if !hir::routine(db, wanted).is_external && !abi::has_java_method(db, wanted) {
            return;
        }
        let selector = abi::java_method(db, Member::routine(wanted)).method.selector(db);
        let provider = provider(db, class, selector);
        let is_provided = provider.is_some_and(|def| {
            def.owner(db) == Some(class)
                || hir::routine(db, def).is_external
                || abi::has_java_method(db, def) && is_final(db, def)
        });
        if is_provided {
            return;
        }
        // An inherited method that this one overrides must not be called by dispatch.
        let (declared, is_virtual) = match implementer {
            Implementer::Method(method) => (method, provider != Some(method)),
            Implementer::Delegate(_) => (wanted, true),
        };
        let header = Header::of(db, declared);
        self.bridge(selector, Access::PUBLIC, Some(&header), |b, params| {
            pass_on(b, &header, (params, true), |args| {
                implementing_call(b, wanted, implementer, is_virtual, &args)
            })
        });
    }

    pub(super) fn java_accessor(&mut self, accessor: Member) {
        let db = self.db;
        let abi::Method { method, invocation } = abi::java_method(db, accessor);
        let (selector, header) = (method.selector(db), accessor.header(db));
        let ancestors = accessor.def.owner(db).into_iter().flat_map(|it| it.ancestry(db).skip(1));
        let mut inherited =
            ancestors.flat_map(|it| it.children(db)).filter(|it| it.kind(db) == DefKind::Property);
        let is_inherited = invocation == Invocation::Instance
            && inherited.any(|&def| {
                Member::all_of(db, def).any(|other| {
                    other.is_final_accessor(db)
                        && abi::java_method(db, other).method.selector(db) == selector
                })
            });
        if is_inherited {
            return;
        }
        let mut access = visibility_flag(accessor.def.visibility(db));
        match invocation {
            Invocation::Static => access |= Access::STATIC,
            _ => access.set(Access::FINAL, accessor.is_final_accessor(db)),
        }
        let body = abi::accessor_method(db, accessor).method;
        self.bridge(selector, access, Some(&header), |b, params| {
            let has_receiver = invocation != Invocation::Static;
            pass_on(b, &header, (params, has_receiver), |args| {
                b.invoke(Dispatch::Static, body, args)
            })
        });
        let code = self.code(Source::Accessor(accessor));
        let def = MethodDef {
            method: body,
            access: STATIC,
            code,
            on_demand: true,
            called_by_java: false,
        };
        self.shape.methods.push(def);
    }

    /// An inherited protected method becomes public where it serves a public property.
    pub(super) fn republished_methods(&mut self, class: Def) {
        let db = self.db;
        let properties = class.children(db).iter().filter(|def| {
            def.kind(db) == DefKind::Property && def.visibility(db) >= Visibility::Public
        });
        let accessors = properties
            .flat_map(|&def| [Role::Getter, Role::Setter].map(|role| Member { def, role }));
        for def in accessors.filter_map(|accessor| abi::serving_method(db, accessor)) {
            let is_hidden = def.owner(db) != Some(class)
                && dispatcher(db, def).is_some()
                && !is_final(db, def)
                && abi::java_visibility(db, def) < Visibility::Public;
            if is_hidden {
                let selector = abi::java_method(db, Member::routine(def)).method.selector(db);
                let header = Header::of(db, def);
                self.bridge(selector, Access::PUBLIC, Some(&header), |b, params| {
                    pass_on(b, &header, (params, true), |args| b.call(def, false, args))
                });
            }
        }
    }
}

//! What lets Java extend a class.

use pasjvm_abi::{self as abi, JavaClass, Member};
use pasjvm_hir::{self as hir, Binding, Def};
use rustc_hash::FxHashSet;

use super::methods::{class_body, pass_on};
use crate::{
    build::{Builder, NOTHING},
    class::Access,
    class_shape,
    classes::{Members, STATIC, class_getter, routines},
    ir::{Dispatch, Expr, Type},
};

/// The static method that gives the class reference of a class, or of a Java subclass of it. System
/// finds it by this name.
const METACLASS: &str = "$metaclass";

impl Builder<'_> {
    /// The class reference of an instance, for the nearest Pascal class that it has.
    pub(crate) fn class_of_instance(&self, class: Def, instance: &Expr) -> Expr {
        let own = self.class_reference(class);
        if !abi::is_exported(self.db, class) {
            return own;
        }
        let actual = self.rt_method("JLObject", "getClass", [instance.clone()]);
        let foreign = self.rt("fpcClassFromJava", [actual.clone()]);
        actual.equals(self.class_literal(class)).choose(Type::class(self.known.class), own, foreign)
    }
}

impl Members<'_, '_> {
    pub(super) fn java_class(&mut self, def: Def) {
        let db = self.db;
        self.java_implementations(def);
        if abi::is_exported(db, def) {
            self.java_constructors(def);
            self.republished_methods(def);
        } else if Some(def) == abi::known(db).tobject {
            self.root_class(def);
        }
        let class = Type::class(crate::ir::ClassRef::external(db, "java/lang/Class"));
        let meta = Type::class(abi::known(db).class);
        self.generated(self.selector(METACLASS, vec![class], meta), STATIC, |b, params| {
            let own = b.class_reference(def);
            if !abi::is_exported(db, def) {
                return own;
            }
            let made =
                b.instantiate(abi::java_side_class(db, def, JavaClass::SubclassMeta), Vec::new());
            let foreign = b.rt("fpcDescribeJavaClass", [made, own.clone(), params[0].clone()]);
            params[0].clone().equals(b.class_literal(def)).choose(meta, own, foreign)
        });
    }

    /// `TObject` has `<init>()` and `Free()`, whatever the options.
    fn root_class(&mut self, root: Def) {
        let db = self.db;
        let (Some(create), Some(free)) =
            (hir::member(db, root, "Create"), hir::member(db, root, "Free"))
        else {
            return;
        };
        let (member, listed) = (Member::routine(free), self.shape.methods.len());
        self.java_constructor(
            root,
            create,
            self.selector("<init>", Vec::new(), Type::VOID),
            Access::PUBLIC,
        );
        let selector = abi::java_method(db, member).method.selector(db);
        self.bridge(selector, Access::PUBLIC | Access::FINAL, None, |b, params| {
            pass_on(b, &member.header(db), (params, true), |args| b.call(free, false, args))
        });
        self.shape.methods[listed..].iter_mut().for_each(|it| it.called_by_java = false);
    }

    pub(super) fn concrete_subclass(&mut self, def: Def) {
        let db = self.db;
        self.shape.access |= Access::FINAL | Access::SYNTHETIC;
        self.shape.parent = abi::class_of(db, def);
        let inherited = class_shape(db, self.shape.parent).methods.iter().map(|it| it.method);
        for constructor in inherited.filter(|it| it.selector(db).name(db) == "<init>") {
            self.virtual_method(constructor.selector(db), |b, params| {
                b.run(b.invoke(Dispatch::Special, constructor, params.to_vec()));
                NOTHING
            });
        }
        self.virtual_method(class_getter(db, def).selector(db), |b, _| b.class_reference(def));
    }

    /// Each virtual class method is the static method that the Java class has for it.
    pub(super) fn subclass_meta(&mut self, def: Def) {
        let db = self.db;
        self.shape.parent = abi::meta_class(db, def);
        self.constructor(Vec::new(), |_, _| {});
        let mut seen = FxHashSet::default();
        for routine in def.ancestry(db).flat_map(|class| routines(db, class.children(db))) {
            let info = hir::routine(db, routine);
            let is_nearest = info.binding == Binding::Class
                && info.is_virtual
                && seen.insert(abi::first_declaration(db, routine));
            let method = (is_nearest && abi::is_exported(db, routine))
                .then(|| abi::meta_method(db, routine));
            let Some(method) = method.flatten() else { continue };
            self.virtual_method(method.selector(db), |b, params| {
                let member = Member::routine(routine);
                let body = class_body(db, abi::java_method(db, member).method.selector(db));
                let found = b.find_method(b.rt("fpcClassToJava", [params[0].clone()]), body);
                b.call_reflected(&member.java_header(db), [found, b.null()], params.to_vec())
            });
        }
    }
}

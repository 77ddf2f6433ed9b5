//! The constructors that Java sees.

use pasjvm_abi::{self as abi, Header, Invocation, Member};
use pasjvm_db::Db;
use pasjvm_hir::{self as hir, Def, Ty, TyKind, Visibility};

use super::{
    methods::{class_body, pass_on},
    visibility_flag,
};
use crate::{
    build::{Builder, NOTHING},
    class::Access,
    classes::{Members, constructing, instances::constructors},
    ir::{Dispatch, Expr, MethodRef, Selector, Type},
};

/// The constructors of a class's ancestors, the nearest first. Java's own are not inherited, so
/// the first Java class is the last to count.
pub(in crate::classes) fn inherited_constructors(
    db: &dyn Db,
    class: Def,
) -> impl Iterator<Item = Def> {
    let mut is_past_java = false;
    let ancestors = class.ancestry(db).skip(1).take_while(move |&ancestor| {
        let is_java = hir::structure(db, ancestor).external_name.is_some()
            && constructors(db, ancestor).next().is_some();
        !std::mem::replace(&mut is_past_java, is_java)
    });
    ancestors.flat_map(move |ancestor| constructors(db, ancestor))
}

/// Reports an `<init>` that a class below a Java class lacks, although an ancestor has it.
pub(crate) fn check_constructor(b: &Builder, class: Def, selector: Selector) {
    let (db, file) = (b.db, class.file(b.db));
    let is_java = hir::structure(db, class).external_name.is_some();
    // Only a class file lists all of a Java class's constructors.
    if is_java && !file.path(db).starts_with(pasjvm_db::JAVA_ROOT) {
        return;
    }
    let inherited = inherited_constructors(db, class).filter(|_| !is_java);
    let mut all = constructors(db, class).chain(inherited);
    if !all.any(|def| abi::method(db, def).method.selector(db) == selector) {
        let name = class.spelling(db);
        b.unsupported(format!("a call of a constructor that `{name}` does not inherit in Java"));
    }
}

/// Whether a Java subclass may replace a constructor, by a static method that makes the instance.
pub(crate) fn is_remade_by_java(db: &dyn Db, constructor: Def) -> bool {
    hir::routine(db, constructor).is_virtual
        && abi::is_exported(db, constructor)
        && constructor.owner(db).is_some_and(|class| abi::is_below_tobject(db, class))
}

/// The static method by which Java calls a virtual constructor on a class, and its header.
fn virtual_constructor(db: &dyn Db, constructor: Def, class: Def) -> (Selector, Header) {
    let first = abi::first_declaration(db, constructor);
    let result = Ty::of(TyKind::Class(class));
    let header = Header { result, ..Header::of(db, constructor) }.on_class(class);
    (header.java_selector(db, &abi::method_name(db, first.file(db), first.spelling(db))), header)
}

impl Builder<'_> {
    /// Makes an instance of the class that a reference names, which may be written in Java.
    pub(crate) fn create_virtually(&self, constructor: Def, class: Expr, args: Vec<Expr>) -> Expr {
        let db = self.db;
        let Some(owner) = constructor.owner(db) else { return NOTHING };
        let class = self.snapshot(class);
        let args: Vec<_> = args.into_iter().map(|arg| self.snapshot(arg)).collect();
        let (selector, header) = virtual_constructor(db, constructor, owner);
        let in_java = self.scoped(|| {
            let java_class = self.rt("fpcClassToJava", [class.clone()]);
            let method = self.find_method(java_class, class_body(db, selector));
            let passed = [std::slice::from_ref(&class), &args].concat();
            self.call_reflected(&header, [method, self.null()], passed)
        });
        let blank = self.rt_method("TObject", "NewInstance", [class.clone()]);
        let in_pascal = self.construct_on(constructor, blank, args);
        let is_java = class.field(self.rt_field("FpcClass", "IsJava"));
        is_java.choose(abi::class_type(db, owner), in_java, in_pascal)
    }

    fn construct_on(&self, constructor: Def, blank: Expr, args: Vec<Expr>) -> Expr {
        self.invoke(
            Dispatch::Static,
            constructing(self.db, constructor),
            [vec![blank], args].concat(),
        )
    }

    /// A new instance of just this class.
    fn create_exactly(&self, class: Def, constructor: Def, args: Vec<Expr>) -> Expr {
        let db = self.db;
        let abi::Method { method, invocation } = abi::method(db, constructor);
        if invocation == Invocation::Constructor {
            let method = MethodRef::new(db, abi::concrete_class(db, class), method.selector(db));
            return self.construct(method, args);
        }
        let blank = self.rt_method("TObject", "NewInstance", [self.class_reference(class)]);
        self.construct_on(constructor, blank, args)
    }
}

impl Members<'_, '_> {
    /// Java does not inherit constructors, so a class repeats those of its ancestors.
    pub(super) fn java_constructors(&mut self, class: Def) {
        let db = self.db;
        let all = constructors(db, class).chain(inherited_constructors(db, class));
        for def in all.filter(|def| def.visibility(db) > Visibility::Private) {
            let (access, header) = (visibility_flag(def.visibility(db)), Header::of(db, def));
            let abi::Method { method, invocation } = abi::java_method(db, Member::routine(def));
            let selector = method.selector(db);
            if invocation == Invocation::Constructor {
                self.java_constructor(class, def, selector, access);
            } else if def.owner(db) == Some(class) {
                let header = Header { result: TyKind::Class(class).into(), ..header };
                self.bridge(selector, access | Access::STATIC, Some(&header), |b, params| {
                    b.called_from_java(&header, params, |args| b.create_exactly(class, def, args))
                });
            }
            if is_remade_by_java(db, def) {
                self.virtual_constructor_pair(class, def, access | Access::STATIC);
            }
        }
    }

    pub(super) fn java_constructor(
        &mut self,
        class: Def,
        def: Def,
        selector: Selector,
        access: Access,
    ) {
        let (db, header) = (self.db, Header::of(self.db, def));
        let abi::Method { method, invocation } = abi::method(db, def);
        let own = MethodRef::new(db, self.class, method.selector(db));
        if invocation == Invocation::Constructor && own.selector(db) == selector {
            self.expose(selector, access, Some(&header));
            return;
        }
        self.bridge(selector, access, Some(&header), |b, params| {
            if invocation == Invocation::Constructor {
                return pass_on(b, &header, (params, true), |args| {
                    b.invoke(Dispatch::Special, own, args)
                });
            }
            let (this, marker) = (params[0].clone(), Type::class(b.known.marker));
            let blank = b.method_ref(b.class, "<init>", vec![marker], Type::VOID);
            b.run(b.invoke(Dispatch::Special, blank, [this.clone()]));
            if hir::system_def(db, "TInterfacedObject")
                .is_some_and(|it| class.descends_from(db, it))
            {
                // One count is for the constructor, and one for Java, which never gives it back.
                b.put(this.clone(), b.rt_field("TInterfacedObject", "FRefCount"), Expr::Int(2));
            }
            b.called_from_java(&header, &params[1..], |args| b.construct_on(def, this, args))
        });
    }

    fn virtual_constructor_pair(&mut self, class: Def, def: Def, access: Access) {
        let (selector, header) = virtual_constructor(self.db, def, class);
        self.bridge(selector, access, Some(&header), |b, params| {
            b.called_from_java(&header, params, |mut args| {
                let class = args.remove(0);
                b.create_virtually(def, class, args)
            })
        });
        self.bridge(class_body(self.db, selector), access, Some(&header), |b, params| {
            b.called_from_java(&header, params, |args| {
                b.create_exactly(class, def, args[1..].to_vec())
            })
        });
    }
}

//! Procedure types as Java's classes. An instance holds a `TMethod`, which Pascal uses in place.

use pasjvm_abi::{self as abi, Header, JavaClass};
use pasjvm_db::Db;
use pasjvm_hir::{self as hir, Def, ProcKind, Ty, TyKind};
use smol_str::SmolStr;

use crate::{
    build::{Builder, NOTHING, WRAP},
    class::{Access, Face, Nested},
    classes::{Members, STATIC, code_pointers::typed_arguments},
    ir::{ClassRef, Dispatch, Expr, MethodRef, Selector, Type},
};

fn is_pair(db: &dyn Db, def: Def) -> bool {
    def.proc_kind(db) == ProcKind::Method
}

fn callback_selector(db: &dyn Db, def: Def) -> Selector {
    let name = abi::method_name(db, def.file(db), &format!("{}Callback", def.spelling(db)));
    Header::of(db, def).java_selector(db, &name)
}

fn callback_nesting(db: &dyn Db, def: Def) -> Nested {
    Nested {
        class: abi::java_side_class(db, def, JavaClass::Callback),
        outer: abi::class_of(db, def),
        name: SmolStr::new_static("Callback"),
        access: STATIC | Access::INTERFACE | Access::ABSTRACT,
    }
}

/// The code pointer of a Java method; with null for that, the one that calls a callback.
fn java_code(b: &Builder, def: Def, method: Expr, receiver: Expr) -> Expr {
    let class = abi::java_side_class(b.db, def, JavaClass::Code);
    b.instantiate(class, vec![(b.object_type(), method), (b.object_type(), receiver)])
}

impl<'db> Members<'_, 'db> {
    pub(in crate::classes) fn procedure_type(&mut self, def: Def) {
        let (db, own, known) = (self.db, self.own_type(), abi::known(self.db));
        let Some(pair) = known.tmethod else { return };
        let (pair_ty, header) = (Ty::of(TyKind::Record(pair)), Header::of(db, def));
        let (pair_type, held) =
            (abi::value_type(db, pair_ty), abi::value_type(db, hir::declared_type(db, def)));
        self.show_type(def);
        self.shape.parent = abi::system_class(db, "FpcBaseProcVarType");
        let method = |b: &Builder, this: &Expr| {
            this.clone().field(b.rt_field("FpcBaseProcVarType", "method"))
        };
        let set = |b: &Builder, this: &Expr, code, data| {
            b.put(method(b, this), b.rt_field("TMethod", "Code"), code);
            b.put(method(b, this), b.rt_field("TMethod", "Data"), data);
        };

        self.public_constructor(Vec::new(), |_, _| {});
        self.public_constructor(vec![pair_type], |b, params| {
            b.run(b.copy_record(pair, method(b, &params[0]), params[1].clone()));
        });
        let classes = Type::class(ClassRef::external(db, "java/lang/Class")).array();
        self.public_constructor(
            vec![Type::class(known.object), Type::class(known.string), classes],
            |b, params| {
                let found = b.rt("fpcFindMethodOf", [1, 2, 3].map(|index| params[index].clone()));
                set(b, &params[0], java_code(b, def, found, params[1].clone()), params[1].clone());
            },
        );
        if is_pair(db, def) {
            let callback = callback_nesting(db, def);
            self.public_constructor(vec![Type::class(callback.class)], |b, params| {
                let class = Type::class(abi::java_side_class(db, def, JavaClass::Code));
                let code =
                    b.constant("$callback".into(), class, || java_code(b, def, b.null(), b.null()));
                set(b, &params[0], code, params[1].clone());
            });
            self.shape.face.iter_mut().for_each(|face| face.nested.push(callback.clone()));
        }

        let access = Access::PUBLIC | Access::FINAL;
        self.bridge(header.java_selector(db, "invoke"), access, Some(&header), |b, params| {
            let parts = ["Code", "Data"]
                .map(|name| method(b, &params[0]).field(b.rt_field("TMethod", name)));
            let context = &parts[..1 + usize::from(is_pair(db, def))];
            let invoke = abi::code_selector(db, def, is_pair(db, def));
            let invoke = MethodRef::new(db, abi::code_class(db, invoke), invoke);
            b.called_from_java(&header, &params[1..], |args| {
                b.invoke(Dispatch::Virtual, invoke, [context, &args].concat())
            })
        });
        self.overriding("FpcBaseProcVarType", "newEmpty", |b, _| {
            b.instantiate(b.class, Vec::new())
        });
        self.generated(self.selector(WRAP, vec![held], own), STATIC, |b, params| {
            let (made, value) = (b.spill(b.instantiate(b.class, Vec::new())), params[0].clone());
            if is_pair(db, def) {
                b.put(made.clone(), b.rt_field("FpcBaseProcVarType", "method"), value);
                return made;
            }
            set(b, &made, value.clone(), b.null());
            value.equals(b.null()).choose(own, Expr::Null(own), made)
        });
    }

    fn public_constructor(
        &mut self,
        params: Vec<Type>,
        build: impl FnOnce(&Builder<'db>, &[Expr]),
    ) {
        self.expose(self.selector("<init>", params.clone(), Type::VOID), Access::PUBLIC, None);
        self.constructor(params, build);
    }

    pub(super) fn callback(&mut self, def: Def) {
        let db = self.db;
        self.shape.access |= Access::INTERFACE | Access::ABSTRACT;
        self.shape.face = Some(Face { nested: vec![callback_nesting(db, def)], ..Face::default() });
        let (access, header) = (Access::PUBLIC | Access::ABSTRACT, Header::of(db, def));
        self.bridge(callback_selector(db, def), access, Some(&header), |_, _| NOTHING);
    }

    pub(super) fn java_code(&mut self, def: Def) {
        let (db, object) = (self.db, Type::class(abi::known(self.db).object));
        let invoke = abi::code_selector(db, def, is_pair(db, def));
        self.shape.parent = abi::code_class(db, invoke);
        let [method, receiver] =
            self.constructed_fields([("method", object), ("receiver", object)]);
        self.virtual_method(invoke, |b, params| {
            let (header, method) = (Header::of(db, def), params[0].clone().field(method));
            let (context, args) = params[1..].split_at(usize::from(is_pair(db, def)));
            let args = || typed_arguments(b, def, args.iter().cloned());
            let receiver =
                context.first().cloned().unwrap_or_else(|| params[0].clone().field(receiver));
            let reflected = |target| b.scoped(|| b.call_reflected(&header, target, args()));
            if !is_pair(db, def) {
                return reflected([method, receiver]);
            }
            let callback = abi::java_side_class(db, def, JavaClass::Callback);
            let callback = MethodRef::new(db, callback, callback_selector(db, def));
            b.push_if(method.clone().equals(b.null()), || {
                let result = b.calling_java(&header, args(), |passed| {
                    b.invoke(Dispatch::Interface, callback, [context, &passed].concat())
                });
                b.give_back(result, invoke.result(db));
            });
            reflected([method, receiver])
        });
    }
}

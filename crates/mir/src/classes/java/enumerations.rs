//! Enumerations as Java's.

use pasjvm_abi as abi;
use pasjvm_hir::{self as hir, Def};
use rustc_hash::FxHashSet;

use crate::{
    build::{Builder, ENUM_ORDINAL, NOTHING, WRAP},
    class::Access,
    classes::{Members, STATIC},
    ir::{ClassRef, Dispatch, Expr, MethodRef, Selector, Stmt, SwitchArm, Type},
};

const INTERFACE: &str = "FpcEnumValueObtainable";

impl Members<'_, '_> {
    /// `fpcOrdinal` and `fpcGenericValueOf`.
    fn enum_methods(&self) -> [Selector; 2] {
        let any = Type::class(ClassRef::external(self.db, "java/lang/Enum"));
        [
            self.selector("fpcOrdinal", Vec::new(), Type::INT),
            self.selector("fpcGenericValueOf", vec![Type::INT], any),
        ]
    }

    /// Pascal would give the methods of System's interface other names.
    pub(super) fn enum_interface(&mut self, def: Def) {
        if hir::system_def(self.db, INTERFACE) == Some(def) {
            self.enum_methods().into_iter().for_each(|selector| self.abstract_method(selector));
        }
    }

    pub(in crate::classes) fn enumeration(&mut self, def: Def) {
        let (db, own) = (self.db, self.own_type());
        let (parent, string) =
            (ClassRef::external(db, "java/lang/Enum"), Type::class(abi::known(db).string));
        self.show_type(def);
        self.shape.parent = parent;
        self.shape.interfaces.push(abi::system_class(db, INTERFACE));
        if let Some(face) = &mut self.shape.face {
            let interface = Type::class(self.shape.interfaces[0]).descriptor(db);
            face.signature = Some(format!("Ljava/lang/Enum<{}>;{interface}", own.descriptor(db)));
        }

        let ordinal = self.own_field("$value", Type::INT);
        self.instance_field(ordinal);
        let constructor = self.selector("<init>", vec![string, Type::INT, Type::INT], Type::VOID);
        self.generated(constructor, Access::PRIVATE, |b, params| {
            let inherited = b.method_ref(parent, "<init>", vec![string, Type::INT], Type::VOID);
            b.run(b.invoke(Dispatch::Special, inherited, params[..3].to_vec()));
            b.put(params[0].clone(), ordinal, params[3].clone());
            NOTHING
        });
        let make = |b: &Builder, args: [Expr; 3]| {
            b.construct(MethodRef::new(db, b.class, constructor), args)
        };

        let members = &hir::enumeration(db, def).members;
        let all = self.own_field("$VALUES", own.array());
        self.generated_field(all, |b| {
            let made = (0..).zip(members).map(|(position, &(member, value))| {
                make(
                    b,
                    [Expr::text(member.spelling(db)), Expr::Int(position), Expr::Int(value as i32)],
                )
            });
            Expr::ArrayOf(own.array(), made.collect())
        });
        let instance = |position| Expr::Static(all).element(Expr::Int(position));
        for (position, (member, _)) in (0..).zip(members) {
            let field = self.own_field(member.spelling(db), own);
            self.generated_field(field, |_| instance(position));
            self.expose_field(field, STATIC | Access::FINAL | Access::ENUM, None);
        }
        self.bridge(self.selector("values", Vec::new(), own.array()), STATIC, None, |b, _| {
            b.rt("fpcCloneElements", [Expr::Static(all), Expr::Int(0), Expr::count(members.len())])
        });
        self.bridge(self.selector("valueOf", vec![string], own), STATIC, None, |b, params| {
            let args = [(b.reflected_class_type(), Expr::Class(own)), (string, params[0].clone())];
            b.jdk(("java/lang/Enum", "valueOf"), Type::class(parent), args)
        });

        let named =
            self.selector(&abi::method_name(db, def.file(db), "FPCValueOf"), vec![Type::INT], own);
        self.bridge(named, STATIC, None, |b, params| {
            let mut seen = FxHashSet::default();
            let distinct = (0..).zip(members).filter(|(_, member)| seen.insert(member.1));
            let arms = distinct.map(|(position, &(_, value))| SwitchArm {
                values: vec![value as i32],
                body: vec![Stmt::Return(Some(instance(position)))],
            });
            b.push(Stmt::Switch {
                value: params[0].clone(),
                arms: arms.collect(),
                default: Vec::new(),
            });
            b.null()
        });
        let find = |b: &Builder, value: &Expr| {
            b.invoke(Dispatch::Static, MethodRef::new(db, b.class, named), [value.clone()])
        };
        self.generated(self.selector(WRAP, vec![Type::INT], own), STATIC, |b, params| {
            let found = b.spill(find(b, &params[0]));
            let name =
                b.jdk(("java/lang/String", "valueOf"), string, [(Type::INT, params[0].clone())]);
            let nameless = make(b, [name, Expr::Int(-1), params[0].clone()]);
            let nameless = b.adapt(b.rt("fpcInternedEnum", [nameless]), own);
            found.clone().differs(b.null()).choose(own, found, nameless)
        });
        self.generated(self.selector(ENUM_ORDINAL, vec![own], Type::INT), STATIC, |b, params| {
            params[0].clone().equals(b.null()).choose(
                Type::INT,
                Expr::Int(0),
                params[0].clone().field(ordinal),
            )
        });
        let access = Access::PUBLIC | Access::FINAL;
        let [own_ordinal, generic] = self.enum_methods();
        self.bridge(own_ordinal, access, None, |_, params| params[0].clone().field(ordinal));
        self.bridge(generic, access, None, |b, params| find(b, &params[1]));
    }
}

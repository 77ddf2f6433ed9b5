//! Calling the Java methods that are known only by name: those of procedure variables that Java
//! makes, and the class methods of Java's subclasses.

use pasjvm_abi::Header;
use smol_str::SmolStr;

use crate::{
    build::Builder,
    ir::{ClassRef, Dispatch, Expr, FieldRef, Selector, Type},
};

/// Each primitive type's wrapper class, and the method that unwraps it.
const WRAPPERS: [(Type, &str, &str); 8] = [
    (Type::BOOLEAN, "java/lang/Boolean", "booleanValue"),
    (Type::BYTE, "java/lang/Byte", "byteValue"),
    (Type::SHORT, "java/lang/Short", "shortValue"),
    (Type::CHAR, "java/lang/Character", "charValue"),
    (Type::INT, "java/lang/Integer", "intValue"),
    (Type::LONG, "java/lang/Long", "longValue"),
    (Type::FLOAT, "java/lang/Float", "floatValue"),
    (Type::DOUBLE, "java/lang/Double", "doubleValue"),
];

impl Builder<'_> {
    fn wrapper(&self, ty: Type) -> Option<(ClassRef, &'static str)> {
        let &(_, class, unwrap) = WRAPPERS.iter().find(|wrapper| wrapper.0 == ty)?;
        Some((ClassRef::external(self.db, class), unwrap))
    }

    pub(crate) fn reflected_class_type(&self) -> Type {
        Type::class(ClassRef::external(self.db, "java/lang/Class"))
    }

    /// The `java.lang.reflect.Method` that a class has or inherits.
    pub(crate) fn find_method(&self, class: Expr, selector: Selector) -> Expr {
        let (db, class_type) = (self.db, self.reflected_class_type());
        let literal = |&ty: &Type| match self.wrapper(ty) {
            Some((wrapper, _)) => {
                Expr::Static(FieldRef::new(db, wrapper, SmolStr::new_static("TYPE"), class_type))
            }
            None => Expr::Class(ty),
        };
        let params =
            Expr::ArrayOf(class_type.array(), selector.params(db).iter().map(literal).collect());
        self.rt("fpcFindMethod", [class, Expr::text(selector.name(db)), params])
    }

    /// Calls a `java.lang.reflect.Method` with Pascal's arguments.
    pub(crate) fn call_reflected(
        &self,
        header: &Header,
        [method, receiver]: [Expr; 2],
        args: Vec<Expr>,
    ) -> Expr {
        let (db, selector) = (self.db, header.java_selector(self.db, ""));
        self.calling_java(header, args, |passed| {
            let boxed = passed.into_iter().zip(selector.params(db)).map(|(value, &ty)| {
                let Some((class, _)) = self.wrapper(ty) else { return value };
                let wrap = self.method_ref(class, "valueOf", vec![ty], Type::class(class));
                self.invoke(Dispatch::Static, wrap, [value])
            });
            let boxed = Expr::ArrayOf(self.object_type().array(), boxed.collect());
            let (result, ty) =
                (self.rt("fpcInvoke", [method, receiver, boxed]), selector.result(db));
            match self.wrapper(ty) {
                Some((class, unwrap)) => self.invoke(
                    Dispatch::Virtual,
                    self.method_ref(class, unwrap, Vec::new(), ty),
                    [result],
                ),
                None => self.adapt(result, ty),
            }
        })
    }
}

//! Classes that depend on a type alone: those that convert arrays, and thread variables' holders.

use pasjvm_abi as abi;
use pasjvm_hir::Ty;

use crate::{
    build::{Builder, ELEMENT_COPIES},
    classes::{Members, STATIC},
    ir::{ClassRef, Dispatch, Expr, Stmt, Type},
};

/// Runs `copy` for each index of `source`. The target is made if it is null.
fn copy_each(
    b: &Builder,
    params: &[Expr],
    make: impl FnOnce(Expr) -> Expr,
    copy: impl FnOnce(Expr, Expr),
) -> Expr {
    let (source, target) = (params[0].clone(), params[1].clone());
    let (count, ty) = (Expr::Length(Box::new(source.clone())), b.type_of(&target));
    b.push_if(source.equals(b.null()), || b.push(Stmt::Return(Some(target.clone()))));
    let made = b.adapt(make(count.clone()), ty);
    let target = b.spill(target.clone().equals(b.null()).choose(ty, made, target));
    b.for_each(count, |index| copy(target.clone(), index));
    target
}

impl Members<'_, '_> {
    pub(in crate::classes) fn element_copies(&mut self, ty: Ty) {
        let (pascal, java) = (abi::array_type(self.db, ty), abi::java_type(self.db, ty).array());
        let [to_java, from_java] = ELEMENT_COPIES;
        self.generated(self.selector(to_java, vec![pascal, java], java), STATIC, |b, params| {
            copy_each(
                b,
                params,
                |count| Expr::NewArray(java, vec![count]),
                |array, index| {
                    let value = b.load(b.array_element(ty, params[0].clone(), index.clone()));
                    b.push(Stmt::SetElement { array, index, value: b.java_value(ty, value) });
                },
            )
        });
        self.generated(
            self.selector(from_java, vec![java, pascal], pascal),
            STATIC,
            |b, params| {
                copy_each(
                    b,
                    params,
                    |count| b.rt("fpcNewArray", [b.model(ty), count]),
                    |array, index| {
                        let value = b.pascal_value(ty, params[0].clone().element(index.clone()));
                        b.store(b.array_element(ty, array, index), value);
                    },
                )
            },
        );
    }

    pub(in crate::classes) fn thread_holder(&mut self, stored: Type) {
        let (parent, array) =
            (ClassRef::external(self.db, "java/lang/ThreadLocal"), stored.array());
        let object = Type::class(abi::known(self.db).object);
        self.shape.parent = parent;
        self.constructor(Vec::new(), |_, _| {});
        let public = crate::class::Access::PUBLIC;
        self.bridge(self.selector("initialValue", Vec::new(), object), public, None, |_, _| {
            Expr::NewArray(array, vec![Expr::Int(1)])
        });
        self.bridge(
            self.selector("getReadWriteReference", Vec::new(), array),
            public,
            None,
            |b, params| {
                b.invoke(
                    Dispatch::Virtual,
                    b.method_ref(parent, "get", Vec::new(), object),
                    params.to_vec(),
                )
            },
        );
    }
}

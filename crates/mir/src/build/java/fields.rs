//! Fields and variables that Java sees.

use pasjvm_abi as abi;
use pasjvm_db::Db;
use pasjvm_hir::{self as hir, Def, Storage, TyKind, Visibility};
use smol_str::format_smolstr;

use crate::{
    build::{Builder, Place},
    ir::{ClassRef, Dispatch, Expr, MethodRef, Selector, Stmt, Type},
};

/// The static method that reads or writes a field for other packages, if it is protected in Java.
pub(crate) fn protected_accessor(db: &dyn Db, def: Def, writes: bool) -> Option<MethodRef> {
    if def.visibility(db) >= Visibility::Public || !abi::is_exported(db, def) {
        return None;
    }
    let field = abi::field(db, def);
    let is_static = hir::variable(db, def).storage != Storage::Field;
    let owner = (!is_static).then_some(Type::class(field.class(db)));
    let params: Vec<_> = owner.into_iter().chain(writes.then_some(field.ty(db))).collect();
    let result = if writes { Type::VOID } else { field.ty(db) };
    let selector = Selector::new(db, format_smolstr!("$access${}", field.name(db)), params, result);
    Some(MethodRef::new(db, field.class(db), selector))
}

impl Builder<'_> {
    /// Pascal's value, from what a field holds. A record or an array is the variable itself.
    pub(crate) fn held_value(&self, def: Def, held: Expr) -> Expr {
        let ty = hir::variable(self.db, def).ty;
        match ty.kind {
            _ if !abi::is_held_for_java(self.db, def) => held,
            TyKind::ShortString(capacity) => {
                self.rt("fpcShortStorage", [held, Expr::Int(capacity.into())])
            }
            _ => self.pascal_value(ty, held),
        }
    }

    /// What a field holds for a value.
    pub(crate) fn value_to_hold(&self, def: Def, value: Expr) -> Expr {
        match abi::is_held_for_java(self.db, def) {
            true => self.java_value(hir::variable(self.db, def).ty, value),
            false => value,
        }
    }

    /// What a field holds when it is new, unless that is zero. It uses no locals.
    pub(crate) fn first_value(&self, def: Def) -> Option<Expr> {
        let ty = hir::variable(self.db, def).ty;
        let is_made = self.repr(ty).is_aggregate()
            || matches!(ty.kind, TyKind::Enum(_) | TyKind::Set(_))
                && abi::is_held_for_java(self.db, def);
        is_made.then(|| self.value_to_hold(def, self.new_value(ty)))
    }

    fn accessor_from_here(&self, def: Def, writes: bool) -> Option<MethodRef> {
        protected_accessor(self.db, def, writes).filter(|it| it.class(self.db) != self.class)
    }

    /// What a static variable holds, or a field of an instance.
    pub(crate) fn get_variable(&self, def: Def, instance: Option<Expr>) -> Expr {
        match (self.accessor_from_here(def, false), instance) {
            (Some(accessor), instance) => self.invoke(Dispatch::Static, accessor, instance),
            (None, Some(instance)) => instance.field(abi::field(self.db, def)),
            (None, None) => Expr::Static(abi::field(self.db, def)),
        }
    }

    pub(crate) fn set_variable(&self, def: Def, instance: Option<Expr>, held: Expr) {
        let field = abi::field(self.db, def);
        match (self.accessor_from_here(def, true), instance) {
            (Some(accessor), instance) => {
                self.run(self.invoke(
                    Dispatch::Static,
                    accessor,
                    instance.into_iter().chain([held]),
                ));
            }
            (None, Some(instance)) => self.put(instance, field, held),
            (None, None) => {
                self.push(Stmt::SetStatic(field, self.storable(held, field.ty(self.db))))
            }
        }
    }

    /// The running thread's copy of a variable, which Java reaches as the element of an array.
    pub(crate) fn thread_element(&self, def: Def, holder: ClassRef) -> Place {
        let ty = hir::variable(self.db, def).ty;
        let array = abi::erased(self.db, self.jvm_type(ty)).array();
        let method = self.method_ref(holder, "getReadWriteReference", Vec::new(), array);
        let array = self.invoke(Dispatch::Virtual, method, [self.get_variable(def, None)]);
        self.array_element(ty, array, Expr::Int(0))
    }
}

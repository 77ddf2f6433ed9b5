//! Interfaces, and the methods by which classes implement them.

use pasjvm_abi::{self as abi, Invocation};
use pasjvm_db::Db;
use pasjvm_hir::{self as hir, Def, Implementer, TyKind};
use rustc_hash::FxHashSet;
use smol_str::format_smolstr;

use super::{Members, STATIC, lineage};
use crate::{
    Source,
    build::Builder,
    class::{Access, MethodDef},
    ir::{Dispatch, Expr, MethodRef, Selector, Stmt, Type},
};

/// The static method that reads a property which implements an interface.
pub(crate) fn getter(db: &dyn Db, property: Def) -> abi::Method {
    let class = abi::host_class(db, property);
    let name = format_smolstr!("{}$delegate", property.spelling(db));
    let result = abi::value_type(db, hir::signature(db, property).result);
    let selector = Selector::new(db, name, vec![Type::class(class)], result);
    abi::Method { method: MethodRef::new(db, class, selector), invocation: Invocation::Static }
}

/// An interface's GUID as two `long`s.
pub(crate) fn guid_halves(db: &dyn Db, interface: Def) -> Option<[Expr; 2]> {
    let guid = u128::from_le_bytes(hir::structure(db, interface).guid?);
    Some([Expr::Long(guid as i64), Expr::Long((guid >> 64) as i64)])
}

fn selector_of(db: &dyn Db, routine: Def) -> Selector {
    abi::method(db, routine).method.selector(db)
}

impl Members<'_, '_> {
    pub(super) fn interface(&mut self, def: Def) {
        let db = self.db;
        let structure = hir::structure(db, def);
        self.shape.access |= Access::INTERFACE | Access::ABSTRACT;
        let parents = structure.parent.iter().chain(&structure.interfaces);
        let parents = parents.filter(|&&parent| Some(parent) != abi::known(db).iunknown);
        self.shape.interfaces = parents.map(|&parent| abi::class_of(db, parent)).collect();
    }

    /// Whether a virtual method overrides a Java method, or implements one of a Java interface.
    pub(super) fn is_called_by_java(&self, method: Def) -> bool {
        let db = self.db;
        let classes = method.owner(db).into_iter().flat_map(|owner| lineage(db, owner));
        let mut implemented = classes
            .filter(|class| !hir::structure(db, *class).interfaces.is_empty())
            .flat_map(|class| hir::interface_map(db, class));
        abi::answers_to_java(db, method)
            || implemented.any(|&(wanted, _)| {
                hir::routine(db, wanted).is_external
                    && selector_of(db, wanted) == selector_of(db, method)
            })
    }

    pub(super) fn implementations(&mut self, class: Def) {
        let db = self.db;
        let listed = &hir::structure(db, class).interfaces;
        if listed.is_empty() {
            return;
        }
        let map = hir::interface_map(db, class);
        let declaring = map.iter().filter_map(|&(wanted, _)| wanted.owner(db));
        let counted = declaring.filter(|&owner| Some(owner) == abi::known(db).iunknown);
        let mut seen = FxHashSet::default();
        let interfaces = listed.iter().copied().chain(counted).map(|def| abi::class_of(db, def));
        self.shape.interfaces = interfaces.filter(|interface| seen.insert(*interface)).collect();

        let (mut selectors, mut delegates) = (FxHashSet::default(), FxHashSet::default());
        for &(wanted, implementer) in map {
            if selectors.insert(selector_of(db, wanted)) {
                self.implementation(class, wanted, implementer);
            }
            if let Implementer::Delegate(property) = implementer
                && property.owner(db) == Some(class)
                && delegates.insert(property)
            {
                self.shape.methods.push(MethodDef {
                    method: getter(db, property).method,
                    access: STATIC,
                    code: self.code(Source::Getter(property)),
                    on_demand: true,
                    called_by_java: false,
                });
            }
        }
        if abi::is_below_tobject(db, class) {
            self.overriding("TObject", "fpcFindInterface", |b, params| {
                for [first, second] in listed.iter().filter_map(|&def| guid_halves(db, def)) {
                    let is_wanted =
                        params[1].clone().equals(first).and_then(params[2].clone().equals(second));
                    b.push_if(is_wanted, || b.push(Stmt::Return(Some(params[0].clone()))));
                }
                Self::inherited_hook(b, class, "fpcFindInterface", params)
            });
        }
    }

    fn implementation(&mut self, class: Def, wanted: Def, implementer: Implementer) {
        let db = self.db;
        let selector = selector_of(db, wanted);
        // Only a Java interface's method can have the selector of the method that implements it.
        let is_same = |method| {
            abi::method(db, method).invocation == Invocation::Instance
                && selector_of(db, method) == selector
        };
        if let Implementer::Method(method) = implementer
            && is_same(method)
            && (method.owner(db) == Some(class) || abi::answers_to_java(db, method))
        {
            return;
        }
        self.virtual_method(selector, |b, params| match implementer {
            Implementer::Method(method) => b.call(method, !is_same(method), params.to_vec()),
            Implementer::Delegate(property) => delegated(b, property, wanted, params),
        });
        if let Some(added) = self.shape.methods.last_mut() {
            added.called_by_java = hir::routine(db, wanted).is_external;
        }
    }
}

fn delegated(b: &Builder, property: Def, wanted: Def, params: &[Expr]) -> Expr {
    let db = b.db;
    let ty = hir::signature(db, property).result;
    let method = match ty.kind {
        TyKind::Class(class) => hir::member(db, class, wanted.spelling(db)),
        _ => Some(wanted),
    };
    let Some(method) = method else { return b.unsupported("this delegation of an interface") };
    let delegate =
        b.spill(b.invoke(Dispatch::Static, getter(db, property).method, [params[0].clone()]));
    let result =
        b.keep(b.call(method, true, std::iter::once(&delegate).chain(&params[1..]).cloned()));
    if b.is_counted(ty) {
        b.release(delegate);
    }
    result
}

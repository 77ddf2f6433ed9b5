//! Interfaces, and the methods by which classes implement them.

use pasjvm_abi as abi;
use pasjvm_db::Db;
use pasjvm_hir::{self as hir, Def, Implementer, TyKind};
use rustc_hash::FxHashSet;

use super::Members;
use crate::{
    build::Builder,
    class::Access,
    ir::{ClassRef, Expr, Selector, Stmt},
};

/// An interface's GUID as two `long`s.
pub(crate) fn guid_halves(db: &dyn Db, interface: Def) -> Option<[Expr; 2]> {
    let guid = u128::from_le_bytes(hir::structure(db, interface).guid?);
    Some([Expr::Long(guid as i64), Expr::Long((guid >> 64) as i64)])
}

/// Whether the value of a property that `implements` an interface can stand for that interface.
/// Otherwise the property's owner does, and passes each call on.
fn hands_on(db: &dyn Db, property: Def, interface: Def) -> bool {
    match hir::signature(db, property).result.kind {
        TyKind::Class(class) => class.implements(db, interface),
        _ => true,
    }
}

/// The property whose value a class gives out as an interface.
pub(crate) fn delegate_for(db: &dyn Db, class: Def, interface: Def) -> Option<Def> {
    let covers = |listed: &Def| listed.descends_from(db, interface);
    let lister =
        class.ancestry(db).find(|def| hir::structure(db, *def).interfaces.iter().any(covers))?;
    let listed = &hir::structure(db, lister).interfaces;
    let listed = listed
        .iter()
        .find(|listed| **listed == interface)
        .or(listed.iter().find(|it| covers(it)))?;
    let members = lister.ancestry(db).flat_map(|def| def.children(db)).copied();
    members.filter(|def| def.kind(db) == hir::DefKind::Property).find(|&property| {
        hir::property(db, property).implements.contains(listed) && hands_on(db, property, *listed)
    })
}

/// The methods of Java's interfaces that a class or an ancestor implements.
#[salsa::tracked(returns(deref))]
fn java_interface_methods(db: &dyn Db, class: Def) -> Vec<Selector> {
    let listing = class.ancestry(db).filter(|&it| !hir::structure(db, it).interfaces.is_empty());
    let wanted = listing.flat_map(|it| hir::interface_map(db, it)).map(|&(wanted, _)| wanted);
    wanted.filter(|&it| hir::routine(db, it).is_external).map(|it| selector_of(db, it)).collect()
}

impl Builder<'_> {
    /// What stands for an instance as an interface, with a reference for the caller to give up.
    pub(crate) fn counted_interface(&self, class: Def, interface: Def, instance: Expr) -> Expr {
        let db = self.db;
        let (mut found, mut holder, mut is_retained) = (self.spill(instance), Some(class), false);
        // A delegate may delegate in turn.
        let mut followed = FxHashSet::default();
        while let Some(property) = holder.and_then(|class| delegate_for(db, class, interface))
            && let Some(accessor) = &hir::property(db, property).read
            && followed.insert(property)
        {
            let ty = hir::signature(db, property).result;
            found = self.spill(self.read_property(property, accessor, &found));
            holder = ty.structure().filter(|_| matches!(ty.kind, TyKind::Class(_)));
            is_retained = self.is_counted(ty);
        }
        if hir::structure(db, interface).is_com && !is_retained {
            self.retain(found.clone());
        }
        found
    }
}

/// What implements the methods of `IUnknown` in the nearest ancestor that lists it anew.
fn counting_methods(db: &dyn Db, class: Def) -> Vec<(Def, Implementer)> {
    let is_counting =
        |(wanted, _): &(Def, Implementer)| wanted.owner(db) == abi::known(db).iunknown;
    let maps = class.ancestry(db).skip(1).map(|ancestor| hir::interface_map(db, ancestor));
    let mut found = maps.map(|map| map.iter().copied().filter(is_counting).collect::<Vec<_>>());
    found.find(|methods| !methods.is_empty()).unwrap_or_default()
}

/// The JVM interfaces of a class, and the methods that it needs for them.
#[derive(PartialEq)]
struct Implemented {
    interfaces: Vec<ClassRef>,
    methods: Vec<(Def, Implementer)>,
}

#[salsa::tracked]
fn implemented(db: &dyn Db, class: Def) -> Implemented {
    let map = hir::interface_map(db, class);
    let declaring = map.iter().filter_map(|&(wanted, _)| wanted.owner(db));
    let counted = declaring.filter(|&owner| Some(owner) == abi::known(db).iunknown);
    let listed = hir::structure(db, class).interfaces.iter().copied();
    let interfaces = listed.chain(counted).map(|def| abi::class_of(db, def));

    let (mut classes, mut selectors) = (FxHashSet::default(), FxHashSet::default());
    let inherited = counting_methods(db, class);
    let is_own = |&(wanted, implementer): &(Def, Implementer)| {
        let is_handed_on = |property| hands_on(db, property, wanted.owner(db).unwrap_or(class));
        let is_needed =
            !matches!(implementer, Implementer::Delegate(property) if is_handed_on(property));
        // With one method for many classes, the JIT compiler needs no dispatch to count them.
        let is_inherited = inherited.contains(&(wanted, implementer));
        is_needed && selectors.insert(selector_of(db, wanted)) && !is_inherited
    };
    Implemented {
        interfaces: interfaces.filter(|interface| classes.insert(*interface)).collect(),
        methods: map.iter().copied().filter(is_own).collect(),
    }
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
        let imported = method.owner(db).map_or(&[][..], |class| java_interface_methods(db, class));
        abi::answers_to_java(db, method) && !abi::is_bridged(db, method)
            || !imported.is_empty() && imported.contains(&selector_of(db, method))
    }

    pub(super) fn implementations(&mut self, class: Def) {
        let db = self.db;
        let listed = &hir::structure(db, class).interfaces;
        if listed.is_empty() {
            return;
        }
        let Implemented { interfaces, methods } = implemented(db, class);
        self.shape.interfaces.clone_from(interfaces);
        self.each_part(methods, |this, (wanted, implementer)| {
            this.implementation(wanted, implementer);
        });
        if abi::is_below_tobject(db, class) {
            self.overriding("TObject", "fpcFindInterface", |b, params| {
                for &interface in listed {
                    let Some([first, second]) = guid_halves(db, interface) else { continue };
                    let is_wanted =
                        params[1].clone().equals(first).and_then(params[2].clone().equals(second));
                    b.push_if(is_wanted, || {
                        let found = b.counted_interface(class, interface, params[0].clone());
                        b.push(Stmt::Return(Some(found)));
                    });
                }
                Self::inherited_hook(b, class, "fpcFindInterface", params)
            });
        }
    }

    /// A Java interface's methods are among the class's Java members.
    fn implementation(&mut self, wanted: Def, implementer: Implementer) {
        let db = self.db;
        if !hir::routine(db, wanted).is_external {
            self.virtual_method(selector_of(db, wanted), |b, params| {
                implementing_call(b, wanted, implementer, true, params)
            });
        }
    }
}

/// Calls what implements a method of an interface, with Pascal's arguments.
pub(super) fn implementing_call(
    b: &Builder,
    wanted: Def,
    implementer: Implementer,
    is_virtual: bool,
    args: &[Expr],
) -> Expr {
    match implementer {
        Implementer::Method(method) => b.call(method, is_virtual, args.to_vec()),
        Implementer::Delegate(property) => delegated(b, property, wanted, args),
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
    let Some(read) = &hir::property(db, property).read else {
        return b.unsupported("code with errors");
    };
    let delegate = b.spill(b.read_property(property, read, &params[0]));
    let result =
        b.keep(b.call(method, true, std::iter::once(&delegate).chain(&params[1..]).cloned()));
    if b.is_counted(ty) {
        b.release(delegate);
    }
    result
}

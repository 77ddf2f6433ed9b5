//! The classes of class references. They mirror the hierarchy, and dispatch class methods.

use pasjvm_abi as abi;
use pasjvm_hir::{self as hir, Binding, Def, DefKind, TyKind};

use super::Members;
use crate::ir::{Expr, Type};

impl Members<'_, '_> {
    pub(super) fn metaclass(&mut self, def: Def) {
        let db = self.db;
        let root = abi::known(db).class;
        let structure = hir::structure(db, def);
        self.shape.parent = structure.parent.map_or(root, |parent| abi::meta_class(db, parent));
        self.singleton(Type::class(root), |b, made| {
            let parent = structure.parent.map_or(b.null(), |parent| b.class_reference(parent));
            let name = b.type_name(TyKind::Class(def).into());
            let unit = Expr::text(&hir::module_header(db, def.file(db)).name);
            let size = Expr::count(hir::struct_layout(db, def).layout.size);
            let class = Expr::Class(abi::class_type(db, def));
            b.rt("fpcDescribeClass", [made, parent, Expr::text(&name), unit, size, class])
        });
        if abi::is_below_tobject(db, def) {
            self.overriding("FpcClass", "fpcNew", |b, _| b.blank_instance(def));
            self.published_members(def);
        }
        self.each_part(def.children(db), Self::dispatched_class_method);
    }

    fn dispatched_class_method(&mut self, def: Def) {
        let db = self.db;
        let is_dispatched = def.kind(db) == DefKind::Routine && {
            let info = hir::routine(db, def);
            info.binding == Binding::Class && info.is_virtual && !info.is_external
        };
        if let Some(method) = is_dispatched.then(|| abi::meta_method(db, def)).flatten() {
            self.virtual_method(method.selector(db), |b, params| {
                b.call(def, false, params.to_vec())
            });
            self.code_getter(def);
        }
    }
}

//! The classes of the references that stand for variables passed as `var`.

use pasjvm_abi::{self as abi, RefKind};
use pasjvm_hir::{self as hir, Def, Storage, StructKind};

use super::{Members, records::SlotKind};
use crate::{
    build::{Builder, NOTHING, Scalar},
    class::Access,
    ir::{Expr, Stmt, Type},
};

impl<'db> Members<'_, 'db> {
    pub(super) fn reference(&mut self, stored: Type, kind: RefKind) {
        let db = self.db;
        self.shape.parent = abi::ref_class(db, stored, RefKind::Abstract);
        match kind {
            RefKind::Abstract => self.abstract_reference(stored),
            RefKind::Cell => {
                let [field] = self.constructed_fields([("value", stored)]);
                self.get_and_set(
                    stored,
                    |_, cell| cell.field(field),
                    |b, cell, value| b.put(cell, field, value),
                );
            }
            RefKind::Element => {
                let fields =
                    self.constructed_fields([("array", stored.array()), ("index", Type::INT)]);
                let parts = |this: Expr| fields.map(|field| this.clone().field(field));
                self.get_and_set(
                    stored,
                    |_, this| {
                        let [array, index] = parts(this);
                        array.element(index)
                    },
                    |b, this, value| {
                        let [array, index] = parts(this);
                        b.push(Stmt::SetElement { array, index, value });
                    },
                );
                self.overriding("FpcRef", "fpcPointer", |b, params| {
                    let [array, index] = parts(params[0].clone());
                    b.rt("fpcPointerInto", [array, index.times(Scalar::of(stored).size)])
                });
            }
            RefKind::Memory => self.memory_reference(stored),
        }
    }

    fn abstract_reference(&mut self, stored: Type) {
        self.shape.parent = abi::system_class(self.db, "FpcRef");
        self.constructor(Vec::new(), |_, _| {});
        self.abstract_method(self.selector("get", Vec::new(), stored));
        self.abstract_method(self.selector("set", vec![stored], Type::VOID));
        let size = Scalar::of(stored).size;
        let (kind, get, set) = match stored.is_reference() {
            true => (SlotKind::Reference, "fpcGetObject", "fpcSetObject"),
            false => (SlotKind::Bits, "fpcGetBits", "fpcSetBits"),
        };
        self.slot_table(size, || vec![(0, size, kind)]);
        self.overriding("FpcRef", "fpcNumberSize", |_, _| {
            Expr::count(if stored.is_reference() { 0 } else { size })
        });
        self.overriding("FpcContainer", get, |b, params| {
            b.bits_of(b.access_ref(stored, params[0].clone(), None))
        });
        self.overriding("FpcContainer", set, |b, params| {
            b.access_ref(stored, params[0].clone(), Some(b.stored_bits(stored, params[2].clone())))
        });
    }

    fn memory_reference(&mut self, stored: Type) {
        let [field] = self.constructed_fields([("pointer", Type::class(abi::known(self.db).ptr))]);
        let scalar = Scalar::of(stored);
        self.get_and_set(
            stored,
            |b, this| b.load_memory(scalar, this.field(field), Expr::Int(0)),
            |b, this, value| b.store_memory(scalar, this.field(field), Expr::Int(0), value),
        );
        self.overriding("FpcRef", "fpcPointer", |_, params| params[0].clone().field(field));
    }

    pub(super) fn member_reference(&mut self, def: Def) {
        let db = self.db;
        let variable = hir::variable(db, def);
        let (ty, stored) = (variable.ty, abi::erased(db, abi::value_type(db, variable.ty)));
        self.shape.parent = abi::ref_class(db, stored, RefKind::Abstract);
        let owner = def.owner(db).filter(|_| variable.storage == Storage::Field);
        let record = owner.filter(|owner| hir::structure(db, *owner).kind != StructKind::Class);
        let field = match owner {
            Some(owner) => {
                Some(self.constructed_fields([("owner", abi::class_type(db, owner))])[0])
            }
            None => {
                self.constructed_fields([]);
                None
            }
        };
        let place =
            |b: &Builder, this: Expr| b.member_place(def, field.map(|field| this.field(field)));
        self.get_and_set(
            stored,
            |b, this| b.load(place(b, this)),
            |b, this, value| b.store(place(b, this), b.unerase(ty, value)),
        );
        if record.is_some() {
            self.overriding("FpcRef", "fpcPointer", |b, params| {
                b.address(place(b, params[0].clone()))
            });
        }
        let own = self.own_type();
        self.overriding("FpcRef", "fpcOwner", |_, params| {
            field.map_or(Expr::Class(own), |field| params[0].clone().field(field))
        });
    }

    fn get_and_set(
        &mut self,
        stored: Type,
        get: impl FnOnce(&Builder<'db>, Expr) -> Expr,
        set: impl FnOnce(&Builder<'db>, Expr, Expr),
    ) {
        self.shape.access |= Access::FINAL;
        self.virtual_method(self.selector("get", Vec::new(), stored), |b, params| {
            get(b, params[0].clone())
        });
        self.virtual_method(self.selector("set", vec![stored], Type::VOID), |b, params| {
            set(b, params[0].clone(), params[1].clone());
            NOTHING
        });
    }
}

//! The classes of the references that stand for variables passed as `var`.

use pasjvm_abi::{self as abi, RefKind};
use pasjvm_db::Db;
use pasjvm_hir::{self as hir, Def, Storage, StructKind};
use smol_str::SmolStr;

use super::{Members, records::SlotKind};
use crate::{
    build::{Builder, NOTHING, Scalar},
    class::Access,
    ir::{Expr, FieldRef, Stmt, Type},
};

/// How many bytes lie natively between a field of a class and the next, or the instance's end.
fn padding_after(db: &dyn Db, class: Def, field: Def) -> u32 {
    let layout = hir::struct_layout(db, class);
    let mut fields = layout.fields.iter().skip_while(|it| it.field != field);
    let Some(own) = fields.next() else { return 0 };
    let next = fields.next().map_or(8 * u64::from(layout.layout.size), |it| it.bit_offset);
    (next.saturating_sub(own.bit_offset + own.bit_size) / 8) as u32
}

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
        self.overriding("FpcRef", "fpcSlotSize", |_, _| Scalar::of(stored).slot_size());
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
        } else if let Some(class) = owner.filter(|_| !stored.is_reference()) {
            self.field_padding(stored, padding_after(db, class, def));
        }
        let own = self.own_type();
        self.overriding("FpcRef", "fpcOwner", |_, params| {
            field.map_or(Expr::Class(own), |field| params[0].clone().field(field))
        });
    }

    /// Programs reach into the padding after a field. An instance has none, so the reference does.
    fn field_padding(&mut self, stored: Type, bytes: u32) {
        if bytes == 0 {
            return;
        }
        let size = Scalar::of(stored).size;
        let padding =
            FieldRef::new(self.db, self.class, SmolStr::new_static("padding"), Type::LONG);
        self.instance_field(padding);
        self.slot_table(size + bytes, || vec![(0, size, SlotKind::Bits)]);
        self.overriding("FpcContainer", "fpcGetBits", |b, params| {
            let value =
                b.adapt(b.bits_of(b.access_ref(stored, params[0].clone(), None)), Type::LONG);
            params[1].clone().choose(Type::LONG, params[0].clone().field(padding), value)
        });
        self.overriding("FpcContainer", "fpcSetBits", |b, params| {
            b.push_if(params[1].clone(), || {
                b.put(params[0].clone(), padding, params[2].clone());
                b.push(Stmt::Return(None));
            });
            b.access_ref(stored, params[0].clone(), Some(b.stored_bits(stored, params[2].clone())))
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

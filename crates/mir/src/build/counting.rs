//! Assignment, and the start and end of a variable's life, for types that are counted or managed.

use pasjvm_abi::{self as abi, Origin, Repr};
use pasjvm_hir::{
    DefKind, ParamMode, StructKind, Ty,
    body::{Local, LocalKind},
};

use super::{Builder, Place};
use crate::ir::{Dispatch, Expr, Type};

/// The static method of a counted record's class that assigns one to another.
pub(crate) const ASSIGN_COUNTED: &str = "$assignCounted";

impl Builder<'_> {
    pub(crate) fn is_counted(&self, ty: Ty) -> bool {
        abi::is_counted(self.db, ty)
    }

    /// Whether a local holds a reference that must be released when it goes.
    pub(crate) fn owns(&self, local: &Local) -> bool {
        matches!(
            local.kind,
            LocalKind::Variable | LocalKind::Temporary | LocalKind::Param(ParamMode::Value)
        ) && self.is_counted(local.ty)
    }

    pub(crate) fn retain(&self, value: Expr) {
        if !value.is_zero() {
            let helper = if self.is_interface(&value) { "fpcRetainInterface" } else { "fpcRetain" };
            self.run(self.rt(helper, [value]));
        }
    }

    /// A test of its own for each release lets the JIT compiler leave out the destructors wherever
    /// the value has always been nil.
    pub(crate) fn release(&self, value: Expr) {
        let helper = if self.is_interface(&value) { "fpcReleaseInterface" } else { "fpcRelease" };
        let value = self.spill(value);
        self.push_if(value.clone().differs(self.null()), || self.run(self.rt(helper, [value])));
    }

    /// Whether a counted value is known to be no record, array or closure. The helpers for any
    /// value call themselves, so the JIT compiler makes much code of each call.
    fn is_interface(&self, value: &Expr) -> bool {
        let class = self.type_of(value).as_class().map(|class| class.origin(self.db));
        matches!(class, Some(Origin::Type(def)) if def.kind(self.db) == DefKind::Struct(StructKind::Interface))
    }

    /// Stores a value that something else goes on holding.
    pub(crate) fn assign(&self, place: Place, value: Expr) {
        match self.repr(place.ty) {
            _ if !self.is_counted(place.ty) => self.store(place, value),
            Repr::Record(record) => {
                let class = abi::class_of(self.db, record);
                let params = vec![Type::class(class); 2];
                let method = self.method_ref(class, ASSIGN_COUNTED, params, Type::VOID);
                self.run(self.invoke(Dispatch::Static, method, [self.object(place), value]));
            }
            _ => {
                let value = self.snapshot(value);
                self.retain(value.clone());
                self.replace(place, value);
            }
        }
    }

    /// Stores a counted value whose reference the place takes over.
    pub(crate) fn replace(&self, place: Place, value: Expr) {
        let value = self.spill(value);
        let place = self.pin(place);
        if self.repr(place.ty).is_aggregate() {
            self.release(self.load(place.clone()));
            self.store(place, value);
        } else {
            // A destructor that this runs must find the new value.
            let old = self.snapshot(self.load(place.clone()));
            self.store(place, value);
            self.release(old);
        }
    }

    /// Runs the `Initialize` operators of a zeroed variable.
    pub(crate) fn initialize(&self, place: Place) {
        if self.is_counted(place.ty) && self.repr(place.ty).is_aggregate() {
            self.run(self.rt("fpcInitialize", [self.load(place)]));
        }
    }

    /// Releases what a variable holds, and empties its strings, dynamic arrays and interfaces.
    pub(crate) fn finalize(&self, place: Place) {
        let place = self.pin(place);
        if self.is_counted(place.ty) {
            if !self.repr(place.ty).is_aggregate() {
                return self.replace(place.clone(), self.new_value(place.ty));
            }
            self.release(self.load(place.clone()));
        }
        self.clear_managed(place);
    }

    /// Empties the strings, dynamic arrays and interfaces in a variable, without releasing them.
    pub(crate) fn clear_managed(&self, place: Place) {
        let ty = place.ty;
        if !ty.is_managed(self.db) {
            return;
        }
        let place = self.pin(place);
        match self.repr(ty) {
            Repr::Record(record) => {
                for field in crate::classes::all_fields(self.db, record) {
                    if field.ty.is_managed(self.db) {
                        self.clear_managed(self.field_of(place.clone(), field.field));
                    }
                }
            }
            Repr::Array { element, length } => self.for_each(Expr::count(length), |index| {
                self.clear_managed(self.element_of(place, element, index));
            }),
            _ => self.store(place, self.new_value(ty)),
        }
    }

    /// A loop from 0 up to a count that does not change.
    pub(crate) fn for_each(&self, count: Expr, body: impl FnOnce(Expr)) {
        use crate::ir::{CompareOp, Stmt};
        let counter = self.local(Type::INT);
        let index = Expr::Local(counter);
        self.push(Stmt::SetLocal(counter, Expr::Int(0)));
        let mut body = self.block(|| body(index.clone()));
        body.push(Stmt::SetLocal(counter, index.clone().plus(Expr::Int(1))));
        self.push(Stmt::While { condition: index.compare(CompareOp::Lt, count), body });
    }
}

//! Pointer arithmetic. A pointer that is being stepped stays an `FpcPtr` and a number of bytes
//! after it for as long as it can, which makes no objects.

use pasjvm_abi as abi;
use pasjvm_hir::{
    IntKind, Ty, TyKind, Value,
    body::{BinaryOp, ExprId, ExprKind},
};

use super::{Lowering, arithmetic::plain_op, designators::Intent};
use crate::{
    build::{At, Place},
    ir::{self, CompareOp, Expr},
};

/// Every container's address is a multiple of this.
const ADDRESS_ALIGNMENT: i128 = 16;

impl Lowering<'_, '_> {
    fn stride(&self, pointer_ty: Ty) -> u32 {
        self.size_of(pointer_ty.pointee(self.db).unwrap_or(Ty::UNTYPED))
    }

    /// A pointer as an `FpcPtr`, and how many bytes after that it points.
    pub(super) fn stepped(&self, id: ExprId) -> (Expr, Expr) {
        let ty = self.ty(id);
        match *self.kind(id) {
            ExprKind::Convert(inner) | ExprKind::Reinterpret(inner)
                if self.ty(inner).is_pointer() =>
            {
                self.stepped(inner)
            }
            ExprKind::Binary(op, pointer, count) if !self.ty(count).is_pointer() => {
                let (start, offset) = self.stepped(pointer);
                (start, offset.binary(plain_op(op), self.value(count).times(self.stride(ty))))
            }
            ExprKind::AddressOf(variable) => match self.place(variable, Intent::Address) {
                Place { at: At::Memory { pointer, offset }, .. } => (pointer, offset),
                place => (self.address(place), Expr::Int(0)),
            },
            _ => match self.place(id, Intent::Read) {
                Place { at: At::Split { start, offset }, .. } => {
                    (self.load(*start), self.load(*offset))
                }
                place => (self.as_ptr(self.load(place)), Expr::Int(0)),
            },
        }
    }

    /// The `X` of `PWord(@X)`, unless it is an element: its index may lie outside its array.
    fn pointed_at(&self, id: ExprId) -> Option<ExprId> {
        match *self.kind(id) {
            ExprKind::Convert(inner) | ExprKind::Reinterpret(inner)
                if self.ty(inner).is_pointer() =>
            {
                self.pointed_at(inner)
            }
            ExprKind::AddressOf(variable)
                if !matches!(self.kind(variable), ExprKind::Index(..)) =>
            {
                Some(variable)
            }
            _ => None,
        }
    }

    /// What lies `count` elements after a pointer.
    pub(super) fn dereferenced(&self, pointer: ExprId, count: Expr) -> Place {
        let ty = self.ty(pointer);
        if let (Some(number), Some(target)) = (self.pointed_at(pointer), ty.pointee(self.db))
            && count.is_zero()
            && (self.ty(number).is_integer() || matches!(self.ty(number).kind, TyKind::Real(_)))
            && (1..=self.size_of(self.ty(number))).contains(&self.size_of(target))
            && target != Ty::UNTYPED
        {
            return self.retype(self.place(number, Intent::Address), target);
        }
        if abi::pointed_record(self.db, ty).is_some() {
            return self.pointee(ty, self.value(pointer), count);
        }
        let (start, mut offset) = self.stepped(pointer);
        if !count.is_zero() {
            offset = offset.plus(count.times(self.stride(ty)));
        }
        Place::new(
            ty.pointee(self.db).unwrap_or(Ty::UNTYPED),
            At::Memory { pointer: start, offset },
        )
    }

    /// Lowers an assignment to a pointer that is held in two parts, if this is one.
    pub(super) fn assigned_in_parts(&self, target: ExprId, source: ExprId) -> bool {
        if self.jvm_type(self.ty(target)) != self.ptr_type() {
            return false;
        }
        let (preparation, place) = self.collect(|| self.place(target, Intent::Write));
        let At::Split { start, offset } = place.at else { return false };
        let parts = self.stepped(source);
        let parts = (self.spill(parts.0), self.spill(parts.1));
        self.extend(preparation);
        self.store(*start, parts.0);
        self.store(*offset, parts.1);
        true
    }

    pub(super) fn step_pointer(&self, variable: Place, count: Expr) {
        let ty = variable.ty;
        match variable.at {
            At::Split { offset, .. } => {
                self.store(*offset.clone(), self.load(*offset).plus(count.times(self.stride(ty))));
            }
            _ => self.store(variable.clone(), self.advance(ty, self.load(variable), count)),
        }
    }

    /// How many bytes one pointer lies after another, as a `long`.
    pub(super) fn distance(&self, left: ExprId, right: ExprId) -> Expr {
        self.bytes_apart(self.stepped(left), self.stepped(right))
    }

    pub(super) fn pointer_difference(&self, left: ExprId, right: ExprId) -> Expr {
        let bytes = self.distance(left, right).convert(ir::Type::INT);
        match self.stride(self.ty(left)) {
            0 | 1 => bytes,
            size => bytes.binary(ir::BinaryOp::Div, Expr::count(size)),
        }
    }

    pub(super) fn compare_pointers(&self, op: CompareOp, left: ExprId, right: ExprId) -> Expr {
        let is_nil = |id| matches!(self.kind(id), ExprKind::Const(Value::Nil));
        let is_stepped = self.jvm_type(self.ty(left)) == self.ptr_type();
        let equal = match op {
            CompareOp::Eq | CompareOp::Ne if is_stepped && is_nil(right) => {
                self.rt("fpcIsNil", <[Expr; 2]>::from(self.stepped(left)))
            }
            CompareOp::Eq | CompareOp::Ne if is_nil(left) || is_nil(right) => {
                return self.value(left).compare(op, self.value(right));
            }
            CompareOp::Eq | CompareOp::Ne if is_stepped => {
                self.is_same_position(self.stepped(left), self.stepped(right))
            }
            CompareOp::Eq | CompareOp::Ne => {
                let is_record = abi::pointed_record(self.db, self.ty(left)).is_some();
                self.rt(
                    if is_record { "fpcSameRecord" } else { "fpcSamePointer" },
                    <[Expr; 2]>::from(self.operands(left, right)),
                )
            }
            _ => return self.distance(left, right).compare(op, Expr::Long(0)),
        };
        if op == CompareOp::Eq { equal } else { equal.negated() }
    }

    /// The pointer that an integer is the unsigned address of, as in `PtrUInt(P)`. Arithmetic on
    /// such integers can use offsets, and so gives no container an address.
    pub(super) fn addressed(&self, id: ExprId) -> Option<ExprId> {
        let (ExprKind::Convert(inner) | ExprKind::Reinterpret(inner)) = *self.kind(id) else {
            return None;
        };
        match (self.ty(inner).kind, self.ty(id).kind) {
            (TyKind::Pointer(_), TyKind::Int(IntKind::U32)) => Some(inner),
            (
                TyKind::Int(IntKind::U32),
                TyKind::Int(IntKind::U32 | IntKind::I64 | IntKind::U64),
            ) => self.addressed(inner),
            _ => None,
        }
    }

    /// For `PtrUInt(P) and 3` or `PtrUInt(P) mod 4`, which need no address: the mask, applied.
    pub(super) fn misalignment(&self, op: BinaryOp, left: ExprId, right: ExprId) -> Option<Expr> {
        let mask = match (op, self.kind(right)) {
            (BinaryOp::And, &ExprKind::Const(Value::Int(mask))) => mask,
            (BinaryOp::Mod, &ExprKind::Const(Value::Int(size))) if size.count_ones() == 1 => {
                size - 1
            }
            _ => return None,
        };
        let pointer = self.addressed(left).filter(|_| (0..ADDRESS_ALIGNMENT).contains(&mask))?;
        let offset = self.rt("fpcOutermostOffset", <[Expr; 2]>::from(self.stepped(pointer)));
        Some(self.adapt(offset.bit_and(Expr::count(mask)), self.jvm_type(self.ty(left))))
    }

    /// `Pointer(PtrUInt(P) + N)`, for the integer in it.
    pub(super) fn moved_address(&self, id: ExprId) -> Option<Expr> {
        let is_wide = |id| self.ty(id).is_integer() && self.size_of(self.ty(id)) >= 4;
        match *self.kind(id) {
            ExprKind::Convert(inner) if is_wide(inner) && is_wide(id) => self.moved_address(inner),
            ExprKind::Binary(op @ (BinaryOp::Add | BinaryOp::Subtract), address, count)
                if self.addressed(count).is_none() =>
            {
                let (start, offset) = self.stepped(self.addressed(address)?);
                let count = self.adapt(self.value(count), ir::Type::INT);
                Some(self.rt("fpcAdvance", [start, offset.binary(plain_op(op), count)]))
            }
            _ => None,
        }
    }
}

//! Following and comparing pointers. Each operation first tries the storage that it expects, and
//! otherwise asks the run-time library.

use pasjvm_abi::{self as abi, Origin, RefKind, Repr};
use pasjvm_hir::Ty;

use super::{Builder, NOTHING, own_tests::Test};
use crate::ir::{CompareOp, Expr, Stmt, Type};

/// A variable that a pointer is followed to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Scalar {
    /// The type of the elements of an array of such variables.
    pub(crate) stored: Type,
    pub(crate) size: u32,
}

impl Scalar {
    pub(crate) fn of(stored: Type) -> Scalar {
        let size = match stored {
            Type::BOOLEAN | Type::BYTE => 1,
            Type::SHORT | Type::CHAR => 2,
            Type::LONG | Type::DOUBLE => 8,
            _ => 4,
        };
        Scalar { stored, size }
    }

    /// What an `FpcPtr` to such a variable has as its `SlotSize`; -1 is `ReferenceSlot`.
    pub(crate) fn slot_size(self) -> Expr {
        if self.stored.is_reference() { Expr::Int(-1) } else { Expr::count(self.size) }
    }
}

/// An `FpcPtr`, and a number of bytes after it.
type Position = (Expr, Expr);

/// Reads an element, or with a value writes it.
fn accessed_element(array: Expr, index: Expr, value: Option<Expr>) -> Expr {
    match value {
        Some(value) => NOTHING.after(vec![Stmt::SetElement { array, index, value }]),
        None => array.element(index),
    }
}

// The operands of an access are a position, and the value if it writes one.
impl Builder<'_> {
    pub(crate) fn scalar(&self, ty: Ty) -> Scalar {
        match self.repr(ty) {
            Repr::Primitive(stored) => Scalar { stored, size: self.size_of(ty) },
            _ => Scalar::of(abi::element_type(self.db, ty)),
        }
    }

    /// What a primitive type stores for the bytes at a position, or the pointer there in any form.
    pub(crate) fn load_memory(&self, scalar: Scalar, pointer: Expr, offset: Expr) -> Expr {
        self.access(scalar, vec![pointer, offset])
    }

    pub(crate) fn store_memory(&self, scalar: Scalar, pointer: Expr, offset: Expr, value: Expr) {
        self.run(self.access(scalar, vec![pointer, offset, self.storable(value, scalar.stored)]));
    }

    /// How many bytes one position lies after another, as a `long`.
    pub(crate) fn bytes_apart(&self, first: Position, second: Position) -> Expr {
        self.tested(Test::Distance, vec![first.0, first.1, second.0, second.1])
    }

    pub(crate) fn is_same_position(&self, first: Position, second: Position) -> Expr {
        self.tested(Test::SamePosition, vec![first.0, first.1, second.0, second.1])
    }

    fn access(&self, scalar: Scalar, operands: Vec<Expr>) -> Expr {
        // A view has an access for each field, and seldom lies over an array of a field's type.
        let is_view = matches!(self.class.origin(self.db), Origin::View(_));
        match scalar == Scalar::of(scalar.stored) && (!is_view || scalar.stored == Type::BYTE) {
            true => self.tested(Test::Element { scalar, writes: operands.len() > 2 }, operands),
            false => self.untested(scalar, &operands),
        }
    }

    /// The container of a position, and the offset in that.
    fn located(&self, position: &[Expr]) -> (Expr, Expr) {
        let part = |name| position[0].clone().field(self.rt_field("FpcPtr", name));
        (part("Data"), part("Offset").plus(position[1].clone()))
    }

    /// Within 35 bytes of code, which even HotSpot's first compiler inlines.
    fn byte_test(&self, operands: &[Expr]) -> Expr {
        let (pointer, value) = (operands[0].clone(), operands.get(2).cloned());
        let array = self.spill(pointer.clone().field(self.rt_field("FpcPtr", "Bytes")));
        let at = match (&operands[1], self.located(operands).1) {
            (&Expr::Local(own), at) => {
                self.push(Stmt::SetLocal(own, at));
                Expr::Local(own)
            }
            (_, at) => self.spill(at),
        };
        let exists = (at.clone().compare(CompareOp::Ge, Expr::Int(0)))
            .and_then(at.clone().compare(CompareOp::Lt, Expr::Length(Box::new(array.clone()))));
        let otherwise = match value.clone() {
            Some(value) => self.rt("fpcStoreByte", [pointer, at.clone(), value]),
            None => self.rt("fpcLoadByte", [pointer, at.clone()]),
        };
        let ways = [accessed_element(array, at, value), otherwise];
        self.either(Scalar::of(Type::BYTE), operands, exists, ways)
    }

    /// The operands are the test's own, and it may change them.
    pub(super) fn element_test(&self, scalar: Scalar, operands: &[Expr]) -> Expr {
        if scalar.stored == Type::BYTE {
            return self.byte_test(operands);
        }
        let [data, at] = <[Expr; 2]>::from(self.located(operands)).map(|it| self.spill(it));
        let (array_type, value) = (scalar.stored.array(), operands.get(2).cloned());
        let is_array = match scalar.stored.is_reference() {
            // An array of a descendant could refuse the value, or hold records in place.
            true => self
                .rt_method("JLObject", "getClass", [data.clone()])
                .equals(Expr::Class(array_type)),
            false => data.clone().instance_of(array_type),
        };
        // A negative offset shifts to an index that no array within 2 GiB has.
        let starts_element = match scalar.size {
            1 => at.clone().compare(CompareOp::Ge, Expr::Int(0)),
            size => at.clone().bit_and(Expr::count(size - 1)).equals(Expr::Int(0)),
        };
        let (array, index) =
            (self.adapt(data, array_type), at.shifted(-(scalar.size.ilog2() as i32)));
        let exists = index.clone().compare(CompareOp::Lt, Expr::Length(Box::new(array.clone())));
        let writes = value.is_some();
        let element = accessed_element(array, index, value);
        let otherwise = match scalar.size {
            1 => self.untested(scalar, operands),
            _ => self.tested(Test::BytesOrVariable { scalar, writes }, operands.to_vec()),
        };
        let holds = is_array.and_then(starts_element).and_then(exists);
        self.either(scalar, operands, holds, [element, otherwise])
    }

    pub(super) fn bytes_or_variable_test(&self, scalar: Scalar, operands: &[Expr]) -> Expr {
        let (data, at) = self.located(operands);
        let (Scalar { stored, size }, value) = (scalar, operands.get(2).cloned());
        let reference = Type::class(abi::ref_class(self.db, stored, RefKind::Abstract));
        let is_variable =
            data.clone().instance_of(reference).and_then(at.clone().equals(Expr::Int(0)));
        let ways =
            [self.access_ref(stored, data.clone(), value.clone()), self.untested(scalar, operands)];
        let otherwise = self.either(scalar, operands, is_variable, ways);
        if stored.is_reference() {
            return otherwise;
        }
        // A store may overwrite what stands for a reference.
        let test = if value.is_some() { "fpcInBytes" } else { "fpcInPlainBytes" };
        let array = operands[0].clone().field(self.rt_field("FpcPtr", "Bytes"));
        let bytes = match value {
            Some(value) => {
                self.rt(&format!("fpcPut{}", 8 * size), [array, at, self.bits_of(value)])
            }
            None => self.stored_bits(stored, self.rt(&format!("fpcGet{}", 8 * size), [array, at])),
        };
        let stretch = [operands[0].clone(), operands[1].clone(), Expr::count(size)];
        self.either(scalar, operands, self.rt(test, stretch), [bytes, otherwise])
    }

    /// An access that is made in one of two ways.
    fn either(&self, scalar: Scalar, operands: &[Expr], condition: Expr, ways: [Expr; 2]) -> Expr {
        if operands.len() > 2 {
            let [then, otherwise] = ways.map(|way| self.block(|| self.run(way)));
            return NOTHING.after(vec![Stmt::If { condition, then, otherwise }]);
        }
        let [then, otherwise] = ways;
        condition.choose(abi::erased(self.db, scalar.stored), then, otherwise)
    }

    /// The run-time library's access, which suits any storage.
    fn untested(&self, scalar: Scalar, operands: &[Expr]) -> Expr {
        let (pointer, offset) = (operands[0].clone(), operands[1].clone());
        let (Scalar { stored, size }, value) = (scalar, operands.get(2).cloned());
        match (stored.is_reference(), size, value) {
            (true, _, None) => self.rt("fpcLoadObject", [pointer, offset]),
            (true, _, Some(value)) => self.rt("fpcStoreObject", [pointer, offset, value]),
            (_, _, None) => self
                .stored_bits(stored, self.rt("fpcLoadBits", [pointer, offset, Expr::count(size)])),
            (_, _, Some(value)) => {
                self.rt("fpcStoreBits", [pointer, offset, Expr::count(size), self.bits_of(value)])
            }
        }
    }

    /// Relates the offsets of two positions in one container, and else calls System's `helper`.
    pub(super) fn one_container_test(
        &self,
        helper: &str,
        operands: &[Expr],
        relate: impl FnOnce(Expr, Expr) -> Expr,
    ) -> Expr {
        let (first, second) = (self.located(operands), self.located(&operands[2..]));
        let exists = |reference: &Expr| reference.clone().differs(self.null());
        let is_one = (exists(&operands[0]).and_then(exists(&operands[2])))
            .and_then(exists(&first.0).and_then(first.0.equals(second.0)));
        let apart = self.rt::<4>(helper, std::array::from_fn(|index| operands[index].clone()));
        is_one.choose(self.type_of(&apart), relate(first.1, second.1), apart)
    }
}

//! The values of constants.

use std::sync::Arc;

/// A value known at compile time. The type beside it says what it means.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// Of an ordinal type, within its storage. Also a `Currency` in ten-thousandths, and an
    /// integer cast to a pointer.
    Int(i128),
    /// Of `Single` or `Double`.
    Real(Real),
    /// Of a short or ANSI string, in the type's code page; or of a `PChar` to a literal.
    Bytes(Arc<[u8]>),
    /// Of a `UnicodeString`, or of a `PWideChar` to a literal.
    Wide(Arc<[u16]>),
    Set(Bits),
    /// Of a pointer, class, interface, class reference, procedure type, dynamic or Java array.
    Nil,
}

impl Value {
    pub fn real(value: f64) -> Value {
        Value::Real(Real(value.to_bits()))
    }
}

/// An `f64` that is equal to itself, as query results must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Real(u64);

impl Real {
    pub fn get(self) -> f64 {
        f64::from_bits(self.0)
    }
}

/// The members of a set: ordinal `n` is bit `n % 64` of word `n / 64`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bits(pub [u64; 4]);

impl Bits {
    pub fn range(low: u8, high: u8) -> Bits {
        let mut bits = Bits::default();
        (low..=high).for_each(|member| bits.0[usize::from(member / 64)] |= 1 << (member % 64));
        bits
    }

    pub fn contains(self, member: i128) -> bool {
        u8::try_from(member).is_ok_and(|n| self.0[usize::from(n / 64)] >> (n % 64) & 1 == 1)
    }

    pub fn members(self) -> impl DoubleEndedIterator<Item = u8> {
        (0..=255).filter(move |&member| self.contains(member.into()))
    }

    pub fn is_empty(self) -> bool {
        self.0 == [0; 4]
    }

    pub fn combine(self, other: Bits, word: impl Fn(u64, u64) -> u64) -> Bits {
        Bits(std::array::from_fn(|i| word(self.0[i], other.0[i])))
    }
}

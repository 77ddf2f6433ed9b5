//! The words that the fields of a variant part share, and the parts of numbers.

use pasjvm_abi::{self as abi, Content, Repr, Slot};
use pasjvm_hir::{Def, Ty};

use super::{Builder, Place};
use crate::ir::{Expr, Type};

impl Builder<'_> {
    /// The words that some bytes lie in, each with how many bits after those bytes it starts.
    fn words(&self, owner: Def, offset: u32, size: u32) -> impl Iterator<Item = (Slot, i32)> {
        let slots = abi::slots(self.db, owner).slots.iter();
        slots
            .filter(move |slot| slot.offset < offset + size && offset < slot.offset + slot.size)
            .map(move |slot| (*slot, 8 * (slot.offset as i32 - offset as i32)))
    }

    pub(crate) fn word_bits(&self, record: &Place, word: Slot) -> Expr {
        let bits = self.get_field(record.clone(), word.field);
        match word.content {
            Content::Word { reference: Some(reference) } => {
                self.rt("fpcWordBits", [bits, self.get_field(record.clone(), reference)])
            }
            _ => bits,
        }
    }

    /// In a view both fields are the same bytes, so the one that counts is written last.
    pub(crate) fn set_word_bits(&self, record: &Place, word: Slot, mut bits: Expr) {
        if let Content::Word { reference: Some(reference) } = word.content {
            bits = self.spill(bits);
            self.set_field(record.clone(), reference, self.null());
        }
        self.set_field(record.clone(), word.field, bits);
    }

    pub(crate) fn word_object(&self, record: &Place, word: Slot) -> Expr {
        let reference = match word.content {
            Content::Word { reference: Some(reference) } => {
                self.get_field(record.clone(), reference)
            }
            _ => self.null(),
        };
        self.rt("fpcWordObject", [self.get_field(record.clone(), word.field), reference])
    }

    pub(crate) fn set_word_object(&self, record: &Place, word: Slot, value: Expr) {
        if let Content::Word { reference: Some(reference) } = word.content {
            let value = self.spill(value);
            self.set_field(record.clone(), word.field, Expr::Int(0));
            self.set_field(record.clone(), reference, value);
        } else {
            self.set_field(record.clone(), word.field, self.rt("fpcAddress", [value]));
        }
    }

    pub(super) fn load_part(&self, number: Place, offset: u32, ty: Ty) -> Expr {
        let bits = self.bits_of(self.load(number)).shifted(-8 * offset as i32);
        match self.repr(ty) {
            Repr::Reference => self.reinterpret(self.adapt(bits, Type::INT), Ty::LONGINT, ty),
            _ => self.value_of_bits(ty, bits),
        }
    }

    pub(super) fn store_part(&self, number: Place, offset: u32, ty: Ty, value: Expr) {
        let part = self.spill(match self.repr(ty) {
            Repr::Reference => self.reinterpret(value, ty, Ty::LONGINT),
            _ => self.bits_of(value),
        });
        let (number, shift) = (self.pin(number), 8 * offset as i32);
        let is_long = self.size_of(number.ty) > 4;
        let mask = ((1 << (8 * self.size_of(ty))) - 1) << shift;
        let kept = self.bits_of(self.load(number.clone())).bit_and(Expr::integer(!mask, is_long));
        let part = self.adapt(part, if is_long { Type::LONG } else { Type::INT }).shifted(shift);
        let bits = kept.bit_or(part.bit_and(Expr::integer(mask, is_long)));
        self.store(number.clone(), self.value_of_bits(number.ty, bits));
    }

    pub(super) fn load_words(&self, record: Place, owner: Def, offset: u32, ty: Ty) -> Expr {
        let size = self.size_of(ty);
        self.scoped(|| {
            let record = self.pin(record);
            let parts = self.words(owner, offset, size).map(|(word, shift)| {
                if self.repr(ty) == Repr::Reference {
                    return self.held_as(ty, self.word_object(&record, word));
                }
                let bits = self.word_bits(&record, word);
                match size > 4 {
                    true => {
                        bits.convert(Type::LONG).bit_and(Expr::Long(0xFFFF_FFFF)).shifted(shift)
                    }
                    false => bits.shifted(shift),
                }
            });
            let value = parts.reduce(Expr::bit_or).unwrap_or(super::NOTHING);
            if self.repr(ty) == Repr::Reference { value } else { self.value_of_bits(ty, value) }
        })
    }

    pub(super) fn store_words(&self, record: Place, owner: Def, offset: u32, ty: Ty, value: Expr) {
        let size = self.size_of(ty);
        // The value may be one of the words, if the record is held as scalars.
        let value = self.snapshot(self.bits_of(value));
        let record = self.pin(record);
        for (word, shift) in self.words(owner, offset, size) {
            if self.repr(ty) == Repr::Reference {
                self.set_word_object(&record, word, value.clone());
                continue;
            }
            let all = (1u128 << (8 * size)) - 1;
            let mask = if shift < 0 { all << -shift } else { all >> shift } as i32;
            let mut bits = self.adapt(value.clone().shifted(-shift), Type::INT);
            if mask != -1 {
                let kept = self.word_bits(&record, word).bit_and(Expr::Int(!mask));
                bits = kept.bit_or(bits.bit_and(Expr::Int(mask)));
            }
            self.set_word_bits(&record, word, bits);
        }
    }
}

//! The constant pool of a class being written (JVMS 4.4).

use std::hash::BuildHasher;

use hashbrown::{HashTable, hash_table};
use rustc_hash::FxBuildHasher;

use crate::{ConstantValue, Limit, bytes::Put};

const UTF8: u8 = 1;
const INTEGER: u8 = 3;
const FLOAT: u8 = 4;
const LONG: u8 = 5;
const DOUBLE: u8 = 6;
const CLASS: u8 = 7;
const STRING: u8 = 8;
const NAME_AND_TYPE: u8 = 12;

/// What a member reference names. The discriminant is its tag in the pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemberKind {
    Field = 9,
    Method = 10,
    InterfaceMethod = 11,
}

/// The place of a constant in its pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PoolIndex(pub(crate) u16);

/// Constants in the order of their first use, each held once.
///
/// Adding never fails: a passed limit is remembered, and reported when the class is finished.
#[derive(Default)]
pub struct ConstantPool {
    bytes: Vec<u8>,
    /// Entries are compared in their written form, so no key is ever allocated.
    entries: HashTable<Entry>,
    slots: usize,
    passed_limit: Option<Limit>,
}

struct Entry {
    start: u32,
    end: u32,
    index: PoolIndex,
}

impl ConstantPool {
    /// With room for what most classes need.
    pub(crate) fn for_class() -> ConstantPool {
        let (bytes, entries) = (Vec::with_capacity(4096), HashTable::with_capacity(200));
        ConstantPool { bytes, entries, ..ConstantPool::default() }
    }

    pub(crate) fn constant(&mut self, value: &ConstantValue) -> PoolIndex {
        match value {
            ConstantValue::Int(value) => self.add(INTEGER, |out| out.extend(value.to_be_bytes())),
            ConstantValue::Long(value) => self.add(LONG, |out| out.extend(value.to_be_bytes())),
            ConstantValue::Float(bits) => self.add(FLOAT, |out| out.extend(bits.to_be_bytes())),
            ConstantValue::Double(bits) => self.add(DOUBLE, |out| out.extend(bits.to_be_bytes())),
            ConstantValue::String(units) => {
                let text = self.text(|out| units.iter().for_each(|&unit| put_unit(out, unit)));
                self.add(STRING, |out| out.put_u16(text.0))
            }
        }
    }

    /// A class by its internal name (`java/lang/Object`), or an array type by its descriptor.
    pub fn class(&mut self, name: &str) -> PoolIndex {
        let name = self.utf8(name);
        self.add(CLASS, |out| out.put_u16(name.0))
    }

    pub fn member(
        &mut self,
        kind: MemberKind,
        class: PoolIndex,
        name: &str,
        descriptor: &str,
    ) -> PoolIndex {
        let (name, descriptor) = (self.utf8(name), self.utf8(descriptor));
        let name_and_type = self.pair(NAME_AND_TYPE, name, descriptor);
        self.pair(kind as u8, class, name_and_type)
    }

    pub(crate) fn utf8(&mut self, text: &str) -> PoolIndex {
        self.text(|out| out.extend_from_slice(&simd_cesu8::mutf8::encode(text)))
    }

    pub(crate) fn write(&self, out: &mut Vec<u8>) -> Result<(), Limit> {
        if let Some(limit) = self.passed_limit {
            return Err(limit);
        }
        out.put_u16(u16::try_from(self.slots + 1).map_err(|_| Limit::Constants)?);
        out.extend_from_slice(&self.bytes);
        Ok(())
    }

    pub(crate) fn byte_len(&self) -> usize {
        self.bytes.len()
    }

    fn pair(&mut self, tag: u8, first: PoolIndex, second: PoolIndex) -> PoolIndex {
        self.add(tag, |out| {
            out.put_u16(first.0);
            out.put_u16(second.0);
        })
    }

    fn text(&mut self, write: impl FnOnce(&mut Vec<u8>)) -> PoolIndex {
        let mut fits = true;
        let index = self.add(UTF8, |out| {
            let at = out.len();
            out.put_u16(0);
            write(out);
            match u16::try_from(out.len() - at - 2) {
                Ok(len) => out.set_u16(at, len),
                Err(_) => fits = false,
            }
        });
        if !fits {
            self.passed_limit = Some(Limit::Text);
        }
        index
    }

    fn add(&mut self, tag: u8, write: impl FnOnce(&mut Vec<u8>)) -> PoolIndex {
        let start = self.bytes.len();
        self.bytes.push(tag);
        write(&mut self.bytes);

        let bytes = &self.bytes;
        let written = |entry: &Entry| &bytes[entry.start as usize..entry.end as usize];
        let new = &bytes[start..];
        match self.entries.entry(
            FxBuildHasher.hash_one(new),
            |entry| written(entry) == new,
            |entry| FxBuildHasher.hash_one(written(entry)),
        ) {
            hash_table::Entry::Occupied(known) => {
                self.bytes.truncate(start);
                known.get().index
            }
            hash_table::Entry::Vacant(vacant) => {
                // An index that wraps is never written: `write` refuses the pool.
                let index = PoolIndex((self.slots + 1) as u16);
                self.slots += if matches!(tag, LONG | DOUBLE) { 2 } else { 1 };
                vacant.insert(Entry { start: start as u32, end: bytes.len() as u32, index });
                index
            }
        }
    }
}

/// The bytes that a UTF-16 unit takes in a string constant.
fn encoded_len(unit: u16) -> usize {
    match unit {
        0x01..=0x7F => 1,
        0 | 0x80..=0x7FF => 2,
        _ => 3,
    }
}

fn put_unit(out: &mut Vec<u8>, unit: u16) {
    let continuation = |shift: u32| 0x80 | (unit >> shift & 0x3F) as u8;
    match encoded_len(unit) {
        1 => out.push(unit as u8),
        2 => out.extend([0xC0 | (unit >> 6) as u8, continuation(0)]),
        _ => out.extend([0xE0 | (unit >> 12) as u8, continuation(6), continuation(0)]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ConstantValue::{Double, Int, Long};

    #[test]
    fn equal_constants_share_an_index_and_wide_ones_take_two() {
        let mut pool = ConstantPool::default();
        let indices = [Long(7), Int(7), Long(7), Double(0)].map(|value| pool.constant(&value));
        assert_eq!(indices.map(|index| index.0), [1, 3, 1, 4]);
    }

    #[test]
    fn strings_are_modified_utf8() {
        let mut pool = ConstantPool::default();
        pool.constant(&ConstantValue::String([0x41, 0, 0xE9, 0xD800].into()));
        assert_eq!(pool.bytes[..11], [UTF8, 0, 8, 0x41, 0xC0, 0x80, 0xC3, 0xA9, 0xED, 0xA0, 0x80]);
    }

    #[test]
    fn limits_are_exact() {
        let mut pool = ConstantPool::default();
        (0..65_534).for_each(|value| _ = pool.constant(&Int(value)));
        assert_eq!(pool.write(&mut Vec::new()), Ok(()));
        pool.constant(&Int(-1));
        assert_eq!(pool.write(&mut Vec::new()), Err(Limit::Constants));

        let mut pool = ConstantPool::default();
        pool.constant(&ConstantValue::String(vec![0x41; 65_535].into()));
        assert_eq!(pool.write(&mut Vec::new()), Ok(()));
        pool.constant(&ConstantValue::String(vec![0; 32_768].into()));
        assert_eq!(pool.write(&mut Vec::new()), Err(Limit::Text));
    }
}

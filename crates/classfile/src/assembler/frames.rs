//! Writes a `StackMapTable`, each frame in its shortest form (JVMS 4.7.4).

use super::{Label, ValueType};
use crate::{Operand, bytes::Put, code::Template};

const SAME_LOCALS_ONE_ITEM: u8 = 64;
const SAME_LOCALS_ONE_ITEM_EXTENDED: u8 = 247;
/// The tags on either side of it chop or append up to three locals.
const SAME_EXTENDED: u8 = 251;
const FULL: u8 = 255;

/// One entry a variable, and `None` for each slot that holds nothing usable. None ends in `None`.
pub(super) type Locals<C> = Vec<Option<ValueType<C>>>;

pub(super) struct FrameWriter<C, M> {
    table: Template<C, M>,
    count: u16,
    next_offset: usize,
    previous: Locals<C>,
}

impl<C: Copy + Eq, M: Copy> FrameWriter<C, M> {
    pub(super) fn new(parameters: Locals<C>) -> Self {
        let table = Template::with_capacity(0, 0);
        FrameWriter { table, count: 0, next_offset: 0, previous: parameters }
    }

    /// Leaves scrap in `locals`, whose allocation the caller can use again.
    pub(super) fn frame(
        &mut self,
        offset: usize,
        locals: &mut Locals<C>,
        stack: &[ValueType<C>],
        offset_of: impl Fn(Label) -> usize,
    ) {
        if self.count == 0 {
            self.table.bytes.put_u16(0);
        }
        let delta = (offset - self.next_offset) as u16;
        let shared = locals.len().min(self.previous.len());
        let growth = locals.len() as isize - self.previous.len() as isize;
        let extends = locals[..shared] == self.previous[..shared];
        let (tag, listed) = match (extends, growth, stack.len()) {
            (true, 0, 0) if delta < 64 => (delta as u8, &[][..]),
            (true, 0, 1) if delta < 64 => (SAME_LOCALS_ONE_ITEM + delta as u8, &[][..]),
            (true, 0, 1) => (SAME_LOCALS_ONE_ITEM_EXTENDED, &[][..]),
            (true, -3..=3, 0) => {
                (SAME_EXTENDED.wrapping_add_signed(growth as i8), &locals[shared..])
            }
            _ => (FULL, &locals[..]),
        };
        self.table.bytes.push(tag);
        if tag >= SAME_LOCALS_ONE_ITEM_EXTENDED {
            self.table.bytes.put_u16(delta);
        }
        self.types(listed.iter().copied(), tag == FULL, &offset_of);
        self.types(stack.iter().copied().map(Some), tag == FULL, &offset_of);

        std::mem::swap(&mut self.previous, locals);
        self.next_offset = offset + 1;
        self.count = self.count.wrapping_add(1);
    }

    pub(super) fn finish(mut self) -> Option<Template<C, M>> {
        (self.count > 0).then(|| {
            self.table.bytes.set_u16(0, self.count);
            self.table
        })
    }

    fn types(
        &mut self,
        types: impl ExactSizeIterator<Item = Option<ValueType<C>>>,
        counted: bool,
        offset_of: impl Fn(Label) -> usize,
    ) {
        if counted {
            self.table.bytes.put_u16(types.len() as u16);
        }
        for ty in types {
            self.table.bytes.push(match ty {
                None => 0,
                Some(ValueType::Int) => 1,
                Some(ValueType::Float) => 2,
                Some(ValueType::Double) => 3,
                Some(ValueType::Long) => 4,
                Some(ValueType::UninitializedThis) => 6,
                Some(ValueType::Object(_)) => 7,
                Some(ValueType::Uninitialized(_)) => 8,
            });
            match ty {
                Some(ValueType::Object(class)) => self.table.put_hole(Operand::Class(class)),
                Some(ValueType::Uninitialized(at)) => {
                    self.table.bytes.put_u16(offset_of(at) as u16)
                }
                _ => {}
            }
        }
    }
}

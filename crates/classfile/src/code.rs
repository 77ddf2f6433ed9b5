//! A method's finished code, which belongs to no constant pool and knows no line numbers.

use smol_str::SmolStr;

use crate::{ConstantPool, ConstantValue, PoolIndex, bytes::Put};

/// Something that code names through the constant pool.
///
/// `C` is the client's own name for a class or array type, and `M` for a field or method.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Operand<C, M> {
    Constant(ConstantValue),
    Class(C),
    Member(M),
}

/// Gives meaning to the client's names when code is written into a class.
pub trait Resolver<C, M> {
    fn class(&mut self, pool: &mut ConstantPool, class: C) -> PoolIndex;
    fn member(&mut self, pool: &mut ConstantPool, member: M) -> PoolIndex;
}

/// What an [`Assembler`](crate::Assembler) produces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code<C, M> {
    /// The bytes of instructions.
    pub(crate) len: u16,
    /// The `Code` attribute from `max_stack` to the end of the exception table.
    pub(crate) body: Template<C, M>,
    /// The contents of the `StackMapTable` attribute.
    pub(crate) stack_map: Option<Template<C, M>>,
    /// Offsets in the code, each with the client's number for a source position.
    pub(crate) positions: Box<[(u16, u32)]>,
    pub(crate) variables: Box<[NamedVariable]>,
}

/// A variable that debuggers can show throughout its method.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NamedVariable {
    pub(crate) slot: u16,
    pub(crate) name: SmolStr,
    pub(crate) descriptor: SmolStr,
}

/// Bytes with holes for pool indices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Template<C, M> {
    pub(crate) bytes: Vec<u8>,
    holes: Vec<(u32, Operand<C, M>)>,
}

impl<C, M> Code<C, M> {
    /// The number of bytes of instructions.
    pub fn size(&self) -> usize {
        self.len.into()
    }

    /// Every mention of a constant, class or member, stack maps included.
    pub fn operands(&self) -> impl Iterator<Item = &Operand<C, M>> {
        let templates = [&self.body].into_iter().chain(&self.stack_map);
        templates.flat_map(|template| &template.holes).map(|(_, operand)| operand)
    }

    /// The client's number for the first source position.
    pub fn first_position(&self) -> Option<u32> {
        self.positions.first().map(|&(_, position)| position)
    }
}

impl<C: Copy, M: Copy> Template<C, M> {
    pub(crate) fn with_capacity(bytes: usize, holes: usize) -> Self {
        Template { bytes: Vec::with_capacity(bytes), holes: Vec::with_capacity(holes) }
    }

    pub(crate) fn put_hole(&mut self, operand: Operand<C, M>) {
        self.holes.push((self.bytes.len() as u32, operand));
        self.bytes.put_u16(0);
    }

    pub(crate) fn write(
        &self,
        out: &mut Vec<u8>,
        pool: &mut ConstantPool,
        resolver: &mut impl Resolver<C, M>,
    ) {
        let start = out.len();
        out.extend_from_slice(&self.bytes);
        for (at, operand) in &self.holes {
            let index = match operand {
                Operand::Constant(value) => pool.constant(value),
                Operand::Class(class) => resolver.class(pool, *class),
                Operand::Member(member) => resolver.member(pool, *member),
            };
            out.set_u16(start + *at as usize, index.0);
        }
    }
}

//! Turns the assembler's instructions into bytes.

use std::mem;

use super::{
    Assembler, AssemblyError, Instruction, Jumps, Label, Start, ValueType, Variable,
    flow::{Role, Switch},
    frames::{FrameWriter, Locals},
    slots::Slots,
};
use crate::{
    Code, Limit, MAX_CODE_BYTES, Operand,
    bytes::Put,
    code::{NamedVariable, Template},
    opcode::*,
};

/// `max_stack`, `max_locals` and `code_length`.
const HEADER_BYTES: usize = 8;

struct Encoder<'a, C, M> {
    source: &'a Assembler<C, M>,
    out: Template<C, M>,
    slots: Slots,
    frames: FrameWriter<C, M>,
    locals: Locals<C>,
    /// Of several labels at one offset, the last gives the frame: it assumes the least.
    pending_frame: Option<Label>,
    offsets: Vec<usize>,
    patches: Vec<Patch>,
    positions: Vec<(u16, u32)>,
    /// The index of the instruction being written.
    now: u32,
}

/// A distance that is filled in once all labels have offsets.
struct Patch {
    at: usize,
    from: usize,
    to: Label,
    width: Jumps,
}

pub(super) fn encode<C: Copy + Eq, M: Copy>(
    mut source: Assembler<C, M>,
) -> Result<Code<C, M>, AssemblyError> {
    let operands = mem::take(&mut source.operands);
    let parameters = (0..source.variables.len() as u32)
        .map(Variable)
        .filter(|variable| source.variables[variable.index()].start == Start::Parameter)
        .map(|variable| Some(source.type_at(variable, 0)));
    let mut encoder = Encoder {
        source: &source,
        out: Template::with_capacity(2 * source.instructions.len() + 16, operands.len()),
        slots: Slots::new(&source.variables),
        frames: FrameWriter::new(parameters.collect()),
        locals: Vec::new(),
        pending_frame: None,
        offsets: vec![0; source.labels.len()],
        patches: Vec::new(),
        positions: Vec::new(),
        now: 0,
    };
    encoder.out.bytes.resize(HEADER_BYTES, 0);
    let prologue_stack = encoder.zero_variables();
    let mut operands = operands.into_iter();
    for &instruction in &source.instructions {
        encoder.instruction(instruction, &mut operands);
        encoder.now += 1;
        if encoder.offset() > MAX_CODE_BYTES {
            return Err(Limit::Code.into());
        }
    }
    encoder.finish(source.max_stack.max(prologue_stack))
}

impl<C: Copy + Eq, M: Copy> Encoder<'_, C, M> {
    fn offset(&self) -> usize {
        self.out.bytes.len() - HEADER_BYTES
    }

    fn offset_of(&self, label: Label) -> usize {
        self.offsets[self.source.resolve(label).index()]
    }

    /// Returns the words of stack that this takes.
    fn zero_variables(&mut self) -> usize {
        let mut stack = 0;
        for (index, state) in self.source.variables.iter().enumerate() {
            if state.start == Start::Zeroed {
                self.out.bytes.push(match state.ty {
                    ValueType::Int => ICONST_0,
                    ValueType::Long => LCONST_0,
                    ValueType::Float => FCONST_0,
                    ValueType::Double => DCONST_0,
                    _ => ACONST_NULL,
                });
                self.access(ISTORE, ISTORE_0, Variable(index as u32));
                stack = stack.max(state.ty.words());
            }
        }
        stack
    }

    fn instruction(
        &mut self,
        instruction: Instruction,
        operands: &mut impl Iterator<Item = Operand<C, M>>,
    ) {
        if !matches!(instruction, Instruction::Label(_) | Instruction::Position(_))
            && let Some(label) = self.pending_frame.take()
        {
            self.frame(label);
        }
        let start = self.offset();
        let bytes = &mut self.out.bytes;
        match instruction {
            Instruction::Plain(opcode) => bytes.push(opcode),
            Instruction::WithByte(opcode, byte) => bytes.extend([opcode, byte]),
            Instruction::WithShort(opcode, short) => {
                bytes.push(opcode);
                bytes.put_u16(short as u16);
            }
            Instruction::Pooled(opcode, count) => {
                bytes.push(opcode);
                self.out.put_hole(operands.next().expect("each was pushed with its operand"));
                match opcode {
                    INVOKEINTERFACE => self.out.bytes.extend([count, 0]),
                    MULTIANEWARRAY => self.out.bytes.push(count),
                    _ => {}
                }
            }
            Instruction::Load(variable) => self.access(ILOAD, ILOAD_0, variable),
            Instruction::Store(variable) => self.access(ISTORE, ISTORE_0, variable),
            Instruction::Increment(variable, amount) => self.increment(variable, amount),
            Instruction::Jump(GOTO, target) if self.source.jumps == Jumps::Wide => {
                bytes.push(GOTO_W);
                self.distance(start, target, Jumps::Wide);
            }
            Instruction::Jump(opcode, target) => {
                bytes.push(opcode);
                self.distance(start, target, Jumps::Short);
            }
            Instruction::Switch(index) => self.switch(&self.source.switches[index as usize]),
            Instruction::Label(label) => self.label(label),
            Instruction::Position(position) => {
                // The first position also covers the zeroing.
                let start = if self.positions.is_empty() { 0 } else { start as u16 };
                self.positions.push((start, position));
            }
        }
    }

    fn label(&mut self, label: Label) {
        let state = &self.source.labels[label.index()];
        self.offsets[label.index()] = self.offset();
        if let Role::LoopHead(last_jump) = state.role {
            self.slots.enter_loop(self.now, last_jump);
        }
        if state.needs_frame() {
            self.pending_frame = Some(label);
        }
    }

    fn frame(&mut self, label: Label) {
        let state = &self.source.labels[label.index()];
        let has_value = |variable: &Variable| {
            self.source.variables[variable.index()].start != Start::Stored
                || state.assigned.as_ref().is_some_and(|assigned| assigned.contains(*variable))
        };
        self.locals.clear();
        let mut slot = 0;
        while slot < self.slots.len() {
            let variable = self.slots.holder(slot, self.now).filter(has_value);
            let ty = variable.map(|variable| self.source.type_at(variable, self.now));
            slot += ty.map_or(1, |ty| ty.words());
            self.locals.push(ty);
        }
        while self.locals.pop_if(|ty| ty.is_none()).is_some() {}
        let stack = state.stack.as_deref().unwrap_or_default();
        self.frames.frame(self.offset(), &mut self.locals, stack, |at| self.offsets[at.index()]);
    }

    fn slot(&mut self, variable: Variable) -> usize {
        self.slots.of(variable, &self.source.variables[variable.index()], self.now)
    }

    /// A load or store, given the `int` forms of its opcode: the general one and that for slot 0.
    fn access(&mut self, general: u8, short: u8, variable: Variable) {
        let slot = self.slot(variable);
        let kind = self.source.variables[variable.index()].ty.variant_of(0);
        let bytes = &mut self.out.bytes;
        match u8::try_from(slot) {
            Ok(slot @ 0..4) => bytes.push(short + 4 * kind + slot),
            Ok(slot) => bytes.extend([general + kind, slot]),
            Err(_) => {
                bytes.extend([WIDE, general + kind]);
                bytes.put_u16(slot as u16);
            }
        }
    }

    fn increment(&mut self, variable: Variable, amount: i16) {
        let slot = self.slot(variable);
        let bytes = &mut self.out.bytes;
        if let (Ok(slot), Ok(amount)) = (u8::try_from(slot), i8::try_from(amount)) {
            bytes.extend([IINC, slot, amount as u8]);
        } else {
            bytes.extend([WIDE, IINC]);
            bytes.put_u16(slot as u16);
            bytes.put_u16(amount as u16);
        }
    }

    fn switch(&mut self, switch: &Switch) {
        let start = self.offset();
        let bounds =
            switch.cases.first().zip(switch.cases.last()).map(|(low, high)| (low.0, high.0));
        // A table takes a word for each value in its range, a lookup two for each case and more time.
        let table =
            bounds.filter(|&(low, high)| high.abs_diff(low) as usize <= 4 * switch.cases.len());
        self.out.bytes.push(if table.is_some() { TABLESWITCH } else { LOOKUPSWITCH });
        self.out.bytes.resize(HEADER_BYTES + self.offset().next_multiple_of(4), 0);
        self.distance(start, switch.default, Jumps::Wide);
        if let Some((low, high)) = table {
            self.out.bytes.put_u32(low as u32);
            self.out.bytes.put_u32(high as u32);
            let mut cases = switch.cases.iter().peekable();
            for value in low..=high {
                let case = cases.next_if(|case| case.0 == value);
                self.distance(start, case.map_or(switch.default, |case| case.1), Jumps::Wide);
            }
        } else {
            self.out.bytes.put_u32(switch.cases.len() as u32);
            for &(value, target) in &switch.cases {
                self.out.bytes.put_u32(value as u32);
                self.distance(start, target, Jumps::Wide);
            }
        }
    }

    fn distance(&mut self, from: usize, to: Label, width: Jumps) {
        let at = self.out.bytes.len();
        self.patches.push(Patch { at, from, to, width });
        self.out.bytes.resize(at + if width == Jumps::Wide { 4 } else { 2 }, 0);
    }

    fn finish(mut self, max_stack: usize) -> Result<Code<C, M>, AssemblyError> {
        let len = self.offset() as u16;
        let max_locals = u16::try_from(self.slots.len()).map_err(|_| Limit::Locals)?;
        self.out.bytes.set_u16(0, u16::try_from(max_stack).map_err(|_| Limit::Stack)?);
        self.out.bytes.set_u16(2, max_locals);
        self.out.bytes.set_u32(4, len.into());
        for patch in &self.patches {
            let distance = self.offset_of(patch.to) as i32 - patch.from as i32;
            match (patch.width, i16::try_from(distance)) {
                (Jumps::Wide, _) => self.out.bytes.set_u32(patch.at, distance as u32),
                (Jumps::Short, Ok(distance)) => self.out.bytes.set_u16(patch.at, distance as u16),
                (Jumps::Short, Err(_)) => return Err(AssemblyError::JumpTooFar),
            }
        }
        self.exception_table();
        let variables = self.source.names.iter().map(|(variable, name, descriptor)| {
            let slot = self.slot(*variable) as u16;
            NamedVariable { slot, name: name.clone(), descriptor: descriptor.clone() }
        });
        Ok(Code {
            len,
            variables: variables.collect(),
            body: self.out,
            stack_map: self.frames.finish(),
            positions: self.positions.into(),
        })
    }

    fn exception_table(&mut self) {
        self.out.bytes.put_u16(self.source.handlers.len() as u16);
        for handler in &self.source.handlers {
            for label in [handler.start, handler.end, handler.entry] {
                let offset = self.offset_of(label);
                self.out.bytes.put_u16(offset as u16);
            }
            match handler.class {
                Some(class) => self.out.put_hole(Operand::Class(class)),
                None => self.out.bytes.put_u16(0),
            }
        }
    }
}

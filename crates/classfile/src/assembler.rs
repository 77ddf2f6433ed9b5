//! Builds code that passes the verifier, from instructions over variables and labels.
//!
//! While instructions come in, the assembler follows the types on the operand stack and the
//! variables that are assigned on every path. That gives the stack maps, and finds the variables
//! that must start as zero. It drops what cannot be reached and shortens chains of jumps
//! ([`flow`]). At the end it shares slots between variables ([`slots`]) and writes bytes
//! ([`encode`], [`frames`]).

mod encode;
mod flow;
mod frames;
mod slots;

use smallvec::SmallVec;
use smol_str::SmolStr;

use self::flow::{Handler, LabelState, Switch};
pub use self::flow::{Label, Region};
use crate::{Code, ConstantValue, Limit, Operand, opcode::*};

/// What the verifier knows about a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueType<C> {
    Int,
    Long,
    Float,
    Double,
    Object(C),
    /// The receiver of an `<init>` that has not yet called another.
    UninitializedThis,
    /// The result of the `new` at this label.
    Uninitialized(Label),
}

impl<C> ValueType<C> {
    /// The words that it takes on the stack or among the locals.
    pub fn words(&self) -> usize {
        if matches!(self, ValueType::Long | ValueType::Double) { 2 } else { 1 }
    }

    /// The variant for this type of an instruction such as `iload`, `iadd` or `ireturn`.
    pub fn variant_of(&self, int_opcode: u8) -> u8 {
        int_opcode
            + match self {
                ValueType::Int => 0,
                ValueType::Long => 1,
                ValueType::Float => 2,
                ValueType::Double => 3,
                _ => 4,
            }
    }
}

/// A local variable of one type. It reads as zero or null until it is stored to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variable(u32);

/// How far jumps reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jumps {
    /// 32 kB.
    Short,
    Wide,
}

/// Why code could not be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AssemblyError {
    /// Assemble it again, with [`Jumps::Wide`].
    JumpTooFar,
    Limit(Limit),
}

/// Assembles one method. See [`Operand`] for `C` and `M`.
pub struct Assembler<C, M> {
    jumps: Jumps,
    instructions: Vec<Instruction>,
    /// Of the [`Instruction::Pooled`], in order.
    operands: Vec<Operand<C, M>>,
    variables: Vec<VariableState<C>>,
    names: Vec<(Variable, SmolStr, SmolStr)>,
    labels: Vec<LabelState<C>>,
    switches: Vec<Switch>,
    handlers: Vec<Handler<C>>,
    /// In an `<init>`: the index of the instruction that initialises the receiver.
    receiver_ready: Option<u32>,
    pending_position: Option<u32>,

    reachable: bool,
    /// Followed in unreachable code too, so that clients need not care.
    stack: Vec<ValueType<C>>,
    stack_words: usize,
    max_stack: usize,
    assigned: VariableSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instruction {
    Plain(u8),
    WithByte(u8, u8),
    WithShort(u8, i16),
    /// An opcode with a pool index, and the count of `invokeinterface` or `multianewarray`.
    Pooled(u8, u8),
    Load(Variable),
    Store(Variable),
    Increment(Variable, i16),
    Jump(u8, Label),
    Switch(u32),
    Label(Label),
    Position(u32),
}

struct VariableState<C> {
    ty: ValueType<C>,
    start: Start,
    /// The index of the last instruction that names it.
    last_use: u32,
}

/// How a variable gets its first value.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Start {
    Parameter,
    Zeroed,
    /// Every read comes after a store.
    Stored,
}

#[derive(Clone, Default)]
struct VariableSet(SmallVec<[u64; 2]>);

impl<C: Copy + Eq, M: Copy> Assembler<C, M> {
    pub fn new(jumps: Jumps) -> Self {
        Assembler {
            jumps,
            instructions: Vec::with_capacity(128),
            operands: Vec::with_capacity(16),
            variables: Vec::with_capacity(16),
            names: Vec::new(),
            labels: Vec::new(),
            switches: Vec::new(),
            handlers: Vec::new(),
            receiver_ready: None,
            pending_position: None,
            reachable: true,
            stack: Vec::with_capacity(8),
            stack_words: 0,
            max_stack: 0,
            assigned: VariableSet::default(),
        }
    }

    /// Declares the receiver or the next parameter.
    pub fn parameter(&mut self, ty: ValueType<C>) -> Variable {
        self.declare(ty, Start::Parameter)
    }

    /// Makes the method an `<init>`: its receiver is unusable until [`Self::initialize`].
    pub fn start_constructor(&mut self) {
        self.receiver_ready = Some(u32::MAX);
    }

    pub fn variable(&mut self, ty: ValueType<C>) -> Variable {
        self.declare(ty, Start::Stored)
    }

    /// Shows a variable to debuggers, throughout the method.
    pub fn name_variable(&mut self, variable: Variable, name: SmolStr, descriptor: SmolStr) {
        self.require_zero(variable);
        self.names.push((variable, name, descriptor));
    }

    /// The code that follows comes from the source position with this number.
    pub fn position(&mut self, position: u32) {
        self.pending_position = Some(position);
    }

    /// How many values are on the stack.
    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    /// The type of the value on top of the stack.
    pub fn top(&self) -> ValueType<C> {
        self.stack[self.stack.len() - 1]
    }

    /// Takes the value on top of the stack to be of a type that it is assignable to.
    pub fn widen(&mut self, ty: ValueType<C>) {
        self.apply(1, Some(ty));
    }

    pub fn load(&mut self, variable: Variable) {
        self.read(variable);
        self.emit(Instruction::Load(variable));
        self.apply(0, Some(self.type_at(variable, self.next_index())));
    }

    pub fn store(&mut self, variable: Variable) {
        if self.reachable {
            self.variables[variable.index()].last_use = self.next_index();
            self.assigned.insert(variable);
        }
        self.emit(Instruction::Store(variable));
        self.apply(1, None);
    }

    pub fn increment(&mut self, variable: Variable, amount: i16) {
        self.read(variable);
        self.emit(Instruction::Increment(variable, amount));
    }

    /// Pushes a number, in the shortest way.
    pub fn number(&mut self, value: ConstantValue) {
        let (ty, short_form) = match value {
            ConstantValue::Int(value) => (ValueType::Int, short_int(value)),
            ConstantValue::Long(value) => {
                let small = (0..=1).contains(&value);
                (ValueType::Long, small.then(|| Instruction::Plain(LCONST_0 + value as u8)))
            }
            ConstantValue::Float(bits) => {
                (ValueType::Float, short_real(FCONST_0, &[0.0, 1.0, 2.0].map(f32::to_bits), bits))
            }
            ConstantValue::Double(bits) => {
                (ValueType::Double, short_real(DCONST_0, &[0.0, 1.0].map(f64::to_bits), bits))
            }
            ConstantValue::String(_) => unreachable!("a string is not a number"),
        };
        match short_form {
            Some(instruction) => {
                self.emit(instruction);
                self.apply(0, Some(ty));
            }
            None => self.constant(Operand::Constant(value), ty),
        }
    }

    pub fn int(&mut self, value: i32) {
        self.number(ConstantValue::Int(value));
    }

    /// Pushes a constant or a `Class` from the pool.
    pub fn constant(&mut self, operand: Operand<C, M>, ty: ValueType<C>) {
        // `ldc` is a byte shorter, but only the pool could tell whether the index fits it.
        self.pooled(if ty.words() == 2 { LDC2_W } else { LDC_W }, operand, 0, Some(ty));
    }

    /// An instruction of one byte that takes `pops` values and may leave one.
    pub fn plain(&mut self, opcode: u8, pops: usize, result: Option<ValueType<C>>) {
        self.emit(Instruction::Plain(opcode));
        self.apply(pops, result);
        self.reachable &= !matches!(opcode, IRETURN..=RETURN | ATHROW);
    }

    /// An instruction that names a constant, class or member, takes `pops` values and may leave one.
    pub fn pooled(
        &mut self,
        opcode: u8,
        operand: Operand<C, M>,
        pops: usize,
        result: Option<ValueType<C>>,
    ) {
        if self.reachable {
            let words: usize = self.stack.iter().rev().take(pops).map(ValueType::words).sum();
            self.emit(Instruction::Pooled(opcode, words as u8));
            self.operands.push(operand);
        }
        self.apply(pops, result);
    }

    /// `newarray`, with the code of its element type.
    pub fn new_primitive_array(&mut self, element_code: u8, array: C) {
        self.emit(Instruction::WithByte(NEWARRAY, element_code));
        self.apply(1, Some(ValueType::Object(array)));
    }

    pub fn duplicate(&mut self) {
        let top = self.top();
        self.plain(if top.words() == 2 { DUP2 } else { DUP }, 0, Some(top));
    }

    pub fn discard(&mut self) {
        self.plain(if self.top().words() == 2 { POP2 } else { POP }, 1, None);
    }

    /// Pushes an object that [`Self::initialize`] must follow, with no loop between the two.
    pub fn allocate(&mut self, class: C) {
        let here = self.mark();
        self.pooled(NEW, Operand::Class(class), 0, Some(ValueType::Uninitialized(here)));
    }

    /// Calls an `<init>` of `class`, on the new object or receiver below its `arguments`.
    pub fn initialize(&mut self, class: C, constructor: M, arguments: usize) {
        let object = self.stack[self.stack.len() - arguments - 1];
        self.pooled(INVOKESPECIAL, Operand::Member(constructor), arguments + 1, None);
        if object == ValueType::UninitializedThis {
            self.receiver_ready = Some(self.next_index());
        }
        for copy in self.stack.iter_mut().rev().take_while(|value| **value == object) {
            *copy = ValueType::Object(class);
        }
    }

    /// The constants, classes and members that the instructions so far name.
    pub fn operands(&self) -> &[Operand<C, M>] {
        &self.operands
    }

    /// The end of the code must not be reachable.
    pub fn finish(self) -> Result<Code<C, M>, AssemblyError> {
        debug_assert!(!self.reachable, "the code runs off its end");
        encode::encode(self)
    }

    fn declare(&mut self, ty: ValueType<C>, start: Start) -> Variable {
        self.variables.push(VariableState { ty, start, last_use: 0 });
        Variable(self.variables.len() as u32 - 1)
    }

    fn type_at(&self, variable: Variable, index: u32) -> ValueType<C> {
        match self.receiver_ready {
            Some(ready) if variable.0 == 0 && index < ready => ValueType::UninitializedThis,
            _ => self.variables[variable.index()].ty,
        }
    }

    fn read(&mut self, variable: Variable) {
        if self.reachable {
            self.variables[variable.index()].last_use = self.next_index();
            if !self.assigned.contains(variable) {
                self.require_zero(variable);
            }
        }
    }

    fn require_zero(&mut self, variable: Variable) {
        let state = &mut self.variables[variable.index()];
        if state.start == Start::Stored {
            state.start = Start::Zeroed;
        }
    }

    /// The index that the next instruction will have, after any position that waits for it.
    fn next_index(&self) -> u32 {
        self.instructions.len() as u32 + u32::from(self.pending_position.is_some())
    }

    fn emit(&mut self, instruction: Instruction) {
        if self.reachable {
            self.instructions.extend(self.pending_position.take().map(Instruction::Position));
            self.instructions.push(instruction);
        }
    }

    fn apply(&mut self, pops: usize, result: Option<ValueType<C>>) {
        let kept = self.stack.len() - pops;
        self.stack_words -= self.stack.drain(kept..).map(|ty| ty.words()).sum::<usize>();
        if let Some(ty) = result {
            self.stack_words += ty.words();
            self.max_stack = self.max_stack.max(self.stack_words);
            self.stack.push(ty);
        }
    }
}

fn short_int(value: i32) -> Option<Instruction> {
    Some(match value {
        -1..=5 => Instruction::Plain((i32::from(ICONST_0) + value) as u8),
        -128..=127 => Instruction::WithByte(BIPUSH, value as u8),
        _ => Instruction::WithShort(SIPUSH, value.try_into().ok()?),
    })
}

fn short_real<T: Eq>(first_opcode: u8, values: &[T], bits: T) -> Option<Instruction> {
    let index = values.iter().position(|value| *value == bits)?;
    Some(Instruction::Plain(first_opcode + index as u8))
}

impl From<Limit> for AssemblyError {
    fn from(limit: Limit) -> AssemblyError {
        AssemblyError::Limit(limit)
    }
}

impl Variable {
    fn index(self) -> usize {
        self.0 as usize
    }
}

impl VariableSet {
    fn contains(&self, variable: Variable) -> bool {
        self.0.get(variable.index() / 64).is_some_and(|word| word >> (variable.0 % 64) & 1 != 0)
    }

    fn insert(&mut self, variable: Variable) {
        let word = variable.index() / 64;
        if word >= self.0.len() {
            self.0.resize(word + 1, 0);
        }
        self.0[word] |= 1 << (variable.0 % 64);
    }

    fn intersect(&mut self, other: &VariableSet) {
        self.0.truncate(other.0.len());
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= other);
    }

    fn difference(&self, other: &VariableSet) -> Vec<Variable> {
        let mut variables = Vec::new();
        for (index, word) in self.0.iter().enumerate() {
            let mut rest = word & !other.0.get(index).unwrap_or(&0);
            while rest != 0 {
                variables.push(Variable(index as u32 * 64 + rest.trailing_zeros()));
                rest &= rest - 1;
            }
        }
        variables
    }
}

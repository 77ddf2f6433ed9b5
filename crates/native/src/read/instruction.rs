//! Bytecode, with the opcodes that differ only in type or width made one.

use std::{fmt, ops::Range};

use pasjvm_classfile::ConstantValue;
use smol_str::SmolStr;

use crate::{
    descriptor::{self, Storage},
    ir::{Binary, Condition},
};

/// A position in it is the index of an instruction.
#[derive(Default)]
pub(crate) struct Code {
    pub(crate) instructions: Vec<Instruction>,
    /// In the order in which they are tried.
    pub(crate) handlers: Vec<Handler>,
    /// The positions at which lines start, sorted, and those lines.
    pub(crate) lines: Vec<(usize, u16)>,
}

pub(crate) struct Handler {
    pub(crate) range: Range<usize>,
    pub(crate) target: usize,
    pub(crate) class: Option<SmolStr>,
}

#[derive(Clone, Debug)]
pub(crate) enum Instruction {
    Nop,
    Null,
    Constant(ConstantValue),
    ClassLiteral(SmolStr),
    Load(u16),
    Store(u16),
    Increment(u16, i16),
    /// Drops so many words.
    Pop(u16),
    /// Copies the top `words` to below the next `under`.
    Duplicate {
        words: u16,
        under: u16,
    },
    Swap,
    Binary(Binary),
    Negate,
    Convert(Storage),
    Compare {
        unordered: i32,
    },
    If(Condition, Comparand, usize),
    Goto(usize),
    Switch {
        cases: Vec<(i32, usize)>,
        default: usize,
    },
    Return,
    Throw,
    GetStatic(Member),
    PutStatic(Member),
    GetField(Member),
    PutField(Member),
    GetElement(Storage),
    PutElement(Storage),
    Length,
    Invoke(Invocation, Member),
    InvokeDynamic(Box<CallSite>),
    /// A class, and how many lengths are on the stack.
    New(SmolStr, u8),
    Cast(SmolStr),
    InstanceOf(SmolStr),
    Monitor,
    /// Initialises a class. Only generated code has this.
    Initialize(SmolStr),
    /// Names a construct that is an error if the program reaches it.
    Unsupported(String),
}

/// What a branch compares the top of the stack with.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Comparand {
    Zero,
    Null,
    Stack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Invocation {
    Static,
    Special,
    /// Of classes and interfaces alike.
    Virtual,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Member {
    pub(crate) class: SmolStr,
    pub(crate) name: SmolStr,
    pub(crate) descriptor: SmolStr,
}

#[derive(Clone, Debug)]
pub(crate) struct CallSite {
    pub(crate) name: SmolStr,
    pub(crate) descriptor: SmolStr,
    pub(crate) bootstrap: Member,
    pub(crate) arguments: Vec<Argument>,
}

/// An argument of a bootstrap method.
#[derive(Clone, Debug)]
pub(crate) enum Argument {
    Constant(ConstantValue),
    Class(SmolStr),
    MethodType(SmolStr),
    /// A handle of a method or a constructor.
    Method(Invocation, Member),
    Field(Member),
}

impl Code {
    pub(crate) fn new(instructions: Vec<Instruction>) -> Code {
        Code { instructions, ..Code::default() }
    }

    /// 0 if it is unknown.
    pub(crate) fn line(&self, position: usize) -> u16 {
        let following = self.lines.partition_point(|&(start, _)| start <= position);
        following.checked_sub(1).map_or(0, |index| self.lines[index].1)
    }
}

impl Instruction {
    pub(crate) fn int(value: i32) -> Instruction {
        Instruction::Constant(ConstantValue::Int(value))
    }

    pub(crate) fn call_static(class: &str, name: &str, descriptor: &str) -> Instruction {
        Instruction::Invoke(Invocation::Static, Member::new(class, name, descriptor))
    }

    pub(crate) fn call_virtual(class: &str, name: &str, descriptor: &str) -> Instruction {
        Instruction::Invoke(Invocation::Virtual, Member::new(class, name, descriptor))
    }

    /// Where control can go from here, if this ends a basic block.
    pub(crate) fn targets(&self, position: usize) -> Option<Vec<usize>> {
        match self {
            Instruction::If(_, _, target) => Some(vec![*target, position + 1]),
            Instruction::Goto(target) => Some(vec![*target]),
            Instruction::Switch { cases, default } => {
                Some(cases.iter().map(|case| case.1).chain([*default]).collect())
            }
            Instruction::Return | Instruction::Throw | Instruction::Unsupported(_) => Some(vec![]),
            _ => None,
        }
    }
}

impl Member {
    pub(crate) fn new(class: &str, name: &str, descriptor: &str) -> Member {
        Member { class: class.into(), name: name.into(), descriptor: descriptor.into() }
    }
}

impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let class = self.class.replace('/', ".");
        match self.name.as_str() {
            "<init>" => write!(f, "new {class}")?,
            name => write!(f, "{class}.{name}")?,
        }
        if self.descriptor.starts_with('(') {
            let parameters = descriptor::parameters(&self.descriptor).map(descriptor::display);
            write!(f, "({})", parameters.collect::<Vec<_>>().join(", "))?;
        }
        Ok(())
    }
}

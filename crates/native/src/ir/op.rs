//! What instructions do.

use std::cmp::Ordering;

use crate::{
    descriptor::Storage,
    natives::{Effect, Native},
    program::{ClassId, FieldId, MethodId, SelectorId},
};

/// Only checks, allocations and calls can fail. The rest rely on the checks before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Op {
    Binary(Binary),
    /// An addition, subtraction or multiplication of `int`s that is known not to overflow.
    Exact(Binary),
    Negate,
    Convert(Storage),
    /// Gives -1, 0 or 1, and `unordered` for a NaN.
    Compare {
        unordered: i32,
    },
    InstanceOf(ClassId),
    Length,
    /// The arguments locate the place.
    Load(Place),
    /// As for a load, and then the value.
    Store(Place),
    Check(Check),
    /// Runs the class's own initialiser, unless that has started.
    Initialize(ClassId),
    /// Whether `Initialize` would do nothing.
    IsInitialized(ClassId),
    /// The arguments are the lengths of an array's dimensions.
    New(ClassId),
    /// Like `New`, in the method's frame.
    NewLocal(ClassId),
    Call(MethodId),
    Dispatch(SelectorId),
    Native(Native),
    /// Takes the pending exception.
    Caught,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    And,
    Or,
    Xor,
}

/// Different places never overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Place {
    Static(FieldId),
    /// Of an object.
    Field(FieldId),
    /// Of an array, at an index. Booleans are bytes here.
    Element(Storage),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Check {
    NotNull,
    /// Of an index against a length.
    Index,
    Divisor,
    Cast(ClassId),
    /// That an array can hold a reference.
    Element,
}

/// On reals, all but `NotEqual` are false for a NaN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Condition {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Op {
    /// Whether equal arguments give equal results, and nothing else happens.
    pub(crate) fn is_pure(self) -> bool {
        match self {
            Op::Binary(_) | Op::Exact(_) | Op::Negate | Op::Convert(_) | Op::Compare { .. } => true,
            Op::InstanceOf(_) | Op::Length => true,
            Op::Native(native) => native.effect() == Effect::Pure,
            _ => false,
        }
    }

    pub(crate) fn may_throw(self) -> bool {
        match self {
            Op::Check(_) | Op::Initialize(_) | Op::New(_) | Op::Call(_) | Op::Dispatch(_) => true,
            Op::Native(native) => matches!(native.effect(), Effect::Throws | Effect::Pins),
            _ => false,
        }
    }

    /// Whether any place may hold something else afterwards.
    pub(crate) fn clobbers_memory(self) -> bool {
        match self {
            Op::Initialize(_) | Op::Call(_) | Op::Dispatch(_) | Op::Caught => true,
            Op::Native(native) => native.effect() != Effect::Pure,
            _ => false,
        }
    }
}

impl Place {
    pub(crate) fn field(self) -> Option<FieldId> {
        match self {
            Place::Static(field) | Place::Field(field) => Some(field),
            Place::Element(_) => None,
        }
    }
}

impl Condition {
    pub(crate) fn holds(self, ordering: Ordering) -> bool {
        match self {
            Condition::Equal => ordering.is_eq(),
            Condition::NotEqual => ordering.is_ne(),
            Condition::Less => ordering.is_lt(),
            Condition::AtMost => ordering.is_le(),
            Condition::Greater => ordering.is_gt(),
            Condition::AtLeast => ordering.is_ge(),
        }
    }

    pub(crate) fn negated(self) -> Condition {
        match self {
            Condition::Equal => Condition::NotEqual,
            Condition::NotEqual => Condition::Equal,
            Condition::Less => Condition::AtLeast,
            Condition::AtMost => Condition::Greater,
            Condition::Greater => Condition::AtMost,
            Condition::AtLeast => Condition::Less,
        }
    }

    /// The same condition for swapped operands.
    pub(crate) fn mirrored(self) -> Condition {
        match self {
            Condition::Equal | Condition::NotEqual => self,
            Condition::Less => Condition::Greater,
            Condition::AtMost => Condition::AtLeast,
            Condition::Greater => Condition::Less,
            Condition::AtLeast => Condition::AtMost,
        }
    }
}

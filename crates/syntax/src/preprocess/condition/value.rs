//! The values of conditions, and the operators on them.

use std::cmp::Ordering;
use std::fmt;

use smol_str::SmolStr;

use crate::SyntaxKind::{self, *};

/// The value of a condition or of one of its operands.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ConditionValue {
    /// The answer when nothing suitable has the name.
    Unknown,
    Boolean(bool),
    Integer(i128),
    /// The bits of an `f64`.
    Real(u64),
    String(String),
    Set(Vec<i128>),
    /// An upper-case name that nothing declares. It compares as a string.
    Name(SmolStr),
}

impl ConditionValue {
    pub fn real(value: f64) -> ConditionValue {
        ConditionValue::Real(value.to_bits())
    }

    pub(in crate::preprocess) fn truth(&self) -> Result<bool, String> {
        match self {
            Self::Boolean(value) => Ok(*value),
            Self::Integer(value @ (0 | 1)) => Ok(*value == 1),
            _ => Err(format!("expected a Boolean in the condition, found {self}")),
        }
    }

    pub(super) fn negation(&self) -> Result<ConditionValue, String> {
        match (self, self.truth()) {
            (Self::Integer(value), Err(_)) => Ok(Self::Integer(!value)),
            (_, truth) => truth.map(|truth| Self::Boolean(!truth)),
        }
    }

    pub(super) fn ordinal(self) -> ConditionValue {
        match &self {
            Self::Boolean(value) => Self::Integer((*value).into()),
            Self::String(text) if text.len() == 1 => Self::Integer(text.as_bytes()[0].into()),
            _ => self,
        }
    }

    fn as_integer(&self) -> Option<i128> {
        match self {
            Self::Integer(value) => Some(*value),
            Self::Boolean(value) => Some((*value).into()),
            _ => None,
        }
    }

    fn as_real(&self) -> Option<f64> {
        match self {
            Self::Real(bits) => Some(f64::from_bits(*bits)),
            _ => self.as_integer().map(|value| value as f64),
        }
    }

    fn as_text(&self) -> Option<&str> {
        match self {
            Self::String(text) => Some(text),
            Self::Name(name) => Some(name),
            _ => None,
        }
    }

    fn compare(&self, other: &ConditionValue) -> Option<Ordering> {
        let integers = || Some(self.as_integer()?.cmp(&other.as_integer()?));
        let texts = || Some(self.as_text()?.cmp(other.as_text()?));
        integers().or_else(texts).or_else(|| self.as_real()?.partial_cmp(&other.as_real()?))
    }

    pub(super) fn apply(
        &self,
        operator: SyntaxKind,
        right: &ConditionValue,
    ) -> Result<ConditionValue, String> {
        let comparison =
            |test: fn(Ordering) -> bool| self.compare(right).map(test).map(Self::Boolean);
        let value = match (operator, self, right) {
            (Eq, ..) => comparison(Ordering::is_eq),
            (NotEq, ..) => comparison(Ordering::is_ne),
            (Lt, ..) => comparison(Ordering::is_lt),
            (LtEq, ..) => comparison(Ordering::is_le),
            (Gt, ..) => comparison(Ordering::is_gt),
            (GtEq, ..) => comparison(Ordering::is_ge),
            (InKw, Self::Integer(member), Self::Set(set)) => {
                Some(Self::Boolean(set.contains(member)))
            }
            (Plus, Self::String(left), Self::String(right)) => {
                Some(Self::String(format!("{left}{right}")))
            }
            (_, Self::Integer(left), Self::Integer(right)) if operator != Slash => {
                integer_operation(operator, *left, *right).map(Self::Integer)
            }
            (AndKw, ..) => Some(Self::Boolean(self.truth()? & right.truth()?)),
            (OrKw, ..) => Some(Self::Boolean(self.truth()? | right.truth()?)),
            (XorKw, ..) => Some(Self::Boolean(self.truth()? ^ right.truth()?)),
            _ => real_operation(operator, self.as_real(), right.as_real()).map(Self::real),
        };
        value.ok_or_else(|| {
            format!("cannot apply `{}` to {self} and {right}", operator.text().unwrap_or_default())
        })
    }
}

fn integer_operation(operator: SyntaxKind, left: i128, right: i128) -> Option<i128> {
    match operator {
        Plus => left.checked_add(right),
        Minus => left.checked_sub(right),
        Star => left.checked_mul(right),
        DivKw => left.checked_div(right),
        ModKw => left.checked_rem(right),
        ShlKw => left.checked_shl(right.try_into().ok()?),
        ShrKw => left.checked_shr(right.try_into().ok()?),
        AndKw => Some(left & right),
        OrKw => Some(left | right),
        XorKw => Some(left ^ right),
        _ => None,
    }
}

fn real_operation(operator: SyntaxKind, left: Option<f64>, right: Option<f64>) -> Option<f64> {
    let (left, right) = (left?, right?);
    match operator {
        Plus => Some(left + right),
        Minus => Some(left - right),
        Star => Some(left * right),
        Slash => Some(left / right),
        _ => None,
    }
}

impl fmt::Display for ConditionValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown => f.write_str("an unknown value"),
            Self::Boolean(value) => write!(f, "`{value}`"),
            Self::Integer(value) => write!(f, "`{value}`"),
            Self::Real(bits) => write!(f, "`{:?}`", f64::from_bits(*bits)),
            Self::String(_) => f.write_str("a string"),
            Self::Set(_) => f.write_str("a set"),
            Self::Name(name) => write!(f, "`{name}`, which has no value"),
        }
    }
}

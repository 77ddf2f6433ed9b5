//! What can be known about a value.

use std::slice;

use super::Context;
use crate::{
    descriptor::Storage,
    ir::{Binary, Condition},
    program::ClassId,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Fact {
    /// Of an `int`. For an array, of its length.
    pub(super) range: Range,
    pub(super) is_not_null: bool,
    /// The object is an instance of this. Unless it is exact, it is a type that the JVM's verifier
    /// vouches for, so no interface.
    pub(super) class: Option<ClassId>,
    pub(super) is_exact: bool,
}

/// Inclusive. The bounds are wide, so that the result of an operation shows whether it overflows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Range {
    pub(super) low: i64,
    pub(super) high: i64,
}

impl Fact {
    pub(super) fn within(range: Range) -> Fact {
        Fact { range, ..Fact::default() }
    }

    pub(super) fn exactly(class: ClassId) -> Fact {
        Fact { is_not_null: true, class: Some(class), is_exact: true, ..Fact::default() }
    }

    /// What holds of both values.
    pub(super) fn join(self, other: Fact) -> Fact {
        let same_class = self.class == other.class;
        Fact {
            range: self.range.hull(other.range),
            is_not_null: self.is_not_null && other.is_not_null,
            class: self.class.filter(|_| same_class),
            is_exact: same_class && self.is_exact && other.is_exact,
        }
    }
}

impl Default for Range {
    fn default() -> Range {
        Range::INT
    }
}

impl Range {
    pub(super) const INT: Range = Range::new(i32::MIN as i64, i32::MAX as i64);
    pub(super) const NATURAL: Range = Range::new(0, Range::INT.high);

    pub(super) const fn new(low: i64, high: i64) -> Range {
        Range { low, high }
    }

    pub(super) fn only(value: i64) -> Range {
        Range::new(value, value)
    }

    pub(super) fn of(storage: Storage) -> Range {
        match storage {
            Storage::Boolean => Range::new(0, 1),
            Storage::Byte => Range::new(i8::MIN.into(), i8::MAX.into()),
            Storage::Char => Range::new(0, u16::MAX.into()),
            Storage::Short => Range::new(i16::MIN.into(), i16::MAX.into()),
            _ => Range::INT,
        }
    }

    pub(super) fn constant(self) -> Option<i32> {
        i32::try_from(self.low).ok().filter(|_| self.low == self.high)
    }

    pub(super) fn includes(self, other: Range) -> bool {
        self.low <= other.low && other.high <= self.high
    }

    pub(super) fn hull(self, other: Range) -> Range {
        Range::new(self.low.min(other.low), self.high.max(other.high))
    }

    /// The part of this range that can meet a condition with some value of the other.
    pub(super) fn given(self, condition: Condition, other: Range) -> Option<Range> {
        let (low, high) = match condition {
            Condition::Equal => (other.low, other.high),
            Condition::NotEqual => (
                self.low + i64::from(other == Range::only(self.low)),
                self.high - i64::from(other == Range::only(self.high)),
            ),
            Condition::Less => (self.low, other.high - 1),
            Condition::AtMost => (self.low, other.high),
            Condition::Greater => (other.low + 1, self.high),
            Condition::AtLeast => (other.low, self.high),
        };
        Some(Range::new(low.max(self.low), high.min(self.high))).filter(|it| it.low <= it.high)
    }

    /// The results of an operation, before they wrap.
    pub(super) fn apply(self, operator: Binary, other: Range) -> Option<Range> {
        let shift = other.constant().map(|count| count & 31);
        Some(match operator {
            Binary::Add => Range::new(self.low + other.low, self.high + other.high),
            Binary::Subtract => Range::new(self.low - other.high, self.high - other.low),
            Binary::Multiply => self.corners(other, |a, b| a * b),
            Binary::Divide if other.low > 0 => self.corners(other, |a, b| a / b),
            Binary::Remainder if other.low >= 0 && other.high > 0 => {
                let most = other.high - 1;
                Range::new(self.low.clamp(-most, 0), self.high.clamp(0, most))
            }
            Binary::ShiftLeft => Range::new(self.low << shift?, self.high << shift?),
            Binary::ShiftRightUnsigned if self.low < 0 => {
                Range::new(0, (u32::MAX >> shift?).into())
            }
            Binary::ShiftRight | Binary::ShiftRightUnsigned => {
                Range::new(self.low >> shift?, self.high >> shift?)
            }
            Binary::And => {
                let masks = [self, other].into_iter().filter(|it| it.low >= 0);
                Range::new(0, masks.map(|it| it.high).min()?)
            }
            Binary::Or | Binary::Xor if self.low >= 0 && other.low >= 0 => {
                Range::new(0, (1 << (i64::BITS - (self.high | other.high).leading_zeros())) - 1)
            }
            _ => return None,
        })
    }

    fn corners(self, other: Range, operation: fn(i64, i64) -> i64) -> Range {
        let row =
            |a| Range::only(operation(a, other.low)).hull(Range::only(operation(a, other.high)));
        row(self.low).hull(row(self.high))
    }
}

impl Context<'_> {
    /// What the type of a field, a parameter or a result says.
    pub(super) fn declared(&self, descriptor: &str) -> Fact {
        match Storage::of(descriptor) {
            Storage::Reference => self.instance_of(self.program.loaded(descriptor)),
            // A caller may pass any `int` for a narrower parameter.
            _ => Fact::default(),
        }
    }

    pub(super) fn instance_of(&self, class: Option<ClassId>) -> Fact {
        Fact { class: class.filter(|&it| self.program.is_tree_type(it)), ..Fact::default() }
    }

    /// The classes that the object may have.
    pub(super) fn candidates<'a>(&'a self, object: &'a Fact) -> &'a [ClassId] {
        match &object.class {
            Some(class) if object.is_exact => slice::from_ref(class),
            class => &self.world.instances[class.unwrap_or(self.world.support.object)],
        }
    }

    /// Whether the object is an instance of a class, supposing that it is not null.
    pub(super) fn is_instance(&self, object: &Fact, of: ClassId) -> Option<bool> {
        let Context { program, world, .. } = self;
        let known = object.class.unwrap_or(world.support.object);
        if object.is_exact || program.is_subtype(known, of) {
            return Some(program.is_subtype(known, of));
        }
        let candidates = &world.instances[known];
        let is_tree_type = program.is_tree_type(of);
        // Arrays of interfaces are not among the ancestors of their subtypes.
        let is_listed = is_tree_type || program.classes[of].is_interface();
        let matching = match program.is_subtype(of, known) {
            true if is_listed => world.instances[of].len(),
            false if is_tree_type => 0,
            _ => candidates.iter().filter(|&&it| program.is_subtype(it, of)).count(),
        };
        (matching == 0 || matching == candidates.len()).then_some(matching != 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::optimize::simplify::fold;

    #[test]
    fn a_range_holds_every_result() {
        use Binary::*;
        let edges = [i32::MIN, -65_536, -33, -2, -1, 0, 1, 2, 7, 31, 32, 255, 1 << 30, i32::MAX];
        let ranges = || (0..edges.len()).flat_map(|end| (0..=end).map(move |it| (it, end)));
        let range =
            |(start, end): (usize, usize)| Range::new(edges[start].into(), edges[end].into());
        let shifts = [ShiftLeft, ShiftRight, ShiftRightUnsigned];
        for operator in
            [Add, Subtract, Multiply, Divide, Remainder, And, Or, Xor].iter().chain(&shifts)
        {
            for (a, b) in ranges().flat_map(|a| ranges().map(move |b| (a, b))) {
                let claimed = range(a).apply(*operator, range(b));
                let Some(claimed) = claimed.filter(|&it| Range::INT.includes(it)) else { continue };
                for (&x, &y) in edges[a.0..=a.1]
                    .iter()
                    .flat_map(|x| edges[b.0..=b.1].iter().map(move |y| (x, y)))
                {
                    let result = fold::int(*operator, x, y).map(|it| Range::only(it.into()));
                    assert!(result.is_none_or(|it| claimed.includes(it)), "{x} {operator:?} {y}");
                }
            }
        }
    }
}

//! Integer expressions.
//!
//! Operands of up to 32 bits are combined in 32 bits on one target and in 64 on another. So such a
//! result either provably fits a `LongInt`, or is cast to a type that keeps only its low bits.

use std::fmt;

use super::{
    Generator,
    places::Access,
    types::{BOOLEAN, Kind, TypeId},
};
use crate::markup::{reducible, stand_in};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum IntKind {
    ShortInt,
    Byte,
    SmallInt,
    Word,
    LongInt,
    LongWord,
    Int64,
    QWord,
}

use IntKind::{Byte, Int64, LongInt, LongWord, QWord, ShortInt, SmallInt, Word};

impl IntKind {
    pub(super) const ALL: [Self; 8] =
        [ShortInt, Byte, SmallInt, Word, LongInt, LongWord, Int64, QWord];
    pub(super) const NARROW: [Self; 6] = [ShortInt, Byte, SmallInt, Word, LongInt, LongWord];

    pub(super) fn bits(self) -> u32 {
        8 << (self as u32 / 2)
    }

    fn is_signed(self) -> bool {
        (self as u32).is_multiple_of(2)
    }

    pub(super) fn bounds(self) -> (i128, i128) {
        let low = if self.is_signed() { -(1 << (self.bits() - 1)) } else { 0 };
        (low, low + (1 << self.bits()) - 1)
    }
}

impl fmt::Display for IntKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// An expression that is not constant, unless it comes from `operand`.
pub(super) struct Number {
    pub(super) text: String,
    bounds: (i128, i128),
    /// `None` if the type depends on the target. The value then fits a `LongInt`.
    kind: Option<IntKind>,
}

impl Number {
    fn of(kind: IntKind, text: String) -> Self {
        Self { text, bounds: kind.bounds(), kind: Some(kind) }
    }

    fn small(text: String, bounds: (i128, i128)) -> Self {
        Self { text, bounds, kind: None }
    }

    fn fits(&self, (low, high): (i128, i128)) -> bool {
        low <= self.bounds.0 && self.bounds.1 <= high
    }

    fn wide_kind(&self) -> Option<IntKind> {
        self.kind.filter(|kind| kind.bits() == 64)
    }

    pub(super) fn cast(self, kind: IntKind) -> Self {
        let bounds = if self.fits(kind.bounds()) { self.bounds } else { kind.bounds() };
        Self { text: format!("{kind}({})", self.text), bounds, kind: Some(kind) }
    }

    fn converted(self, kind: IntKind) -> Self {
        if self.kind == Some(kind) { self } else { self.cast(kind) }
    }
}

impl Generator {
    pub(super) fn number(&self, depth: usize) -> Number {
        let number = match if depth == 0 { 0 } else { self.below(16) } {
            0..3 => self.variable_number(depth),
            3..7 => self.arithmetic(depth - 1),
            7..9 => self.bitwise(depth - 1),
            9 => self.division(depth - 1),
            10 => self.shift(depth - 1),
            11 => self.unary(depth - 1),
            12 => self.number(depth - 1).cast(self.pick(&IntKind::ALL)),
            13 => self.measure(depth - 1).unwrap_or_else(|| self.variable_number(depth)),
            _ => self.called_number(depth).unwrap_or_else(|| self.variable_number(depth)),
        };
        if !(number.bounds.0..=number.bounds.1).contains(&1) {
            return number;
        }
        let one = format!("One{}", number.kind.unwrap_or(LongInt));
        Number { text: reducible(&number.text, &one), ..number }
    }

    pub(super) fn number_of(&self, kind: IntKind, depth: usize) -> String {
        self.number(depth).converted(kind).text
    }

    /// An integer within the bounds. At depth 0 it is a constant or a loop's counter.
    pub(super) fn ranged(&self, low: i128, high: i128, depth: usize) -> String {
        let constant = self.between(low, high).to_string();
        let variables = self.scope.variables.iter();
        let counters = variables.filter(|it| it.bounds.is_some_and(|(a, b)| low <= a && b <= high));
        if let Some(counter) = self.choose(counters).filter(|_| !self.one_in(3)) {
            return counter.text.clone();
        }
        if depth == 0 || low == high || self.one_in(3) {
            return constant;
        }
        let (number, count) = (self.number(depth - 1), high - low + 1);
        let offset = match count.count_ones() {
            1 => format!("{} and {}", number.converted(Word).text, count - 1),
            _ => format!("{} mod {count}", number.converted(Word).text),
        };
        let text = if low == 0 { offset } else { format!("LongInt({offset}) + {}", signed(low)) };
        reducible(&format!("({text})"), &constant)
    }

    /// A constant of this type, often at the edge of this type or of another.
    pub(super) fn integer_constant(&self, kind: IntKind) -> i128 {
        let (low, high) = kind.bounds();
        let edges = self.pick(&IntKind::ALL).bounds();
        let value = match self.below(5) {
            0 => self.pick(&[edges.0, edges.1]) + self.between(-1, 1),
            1 => 1 << self.below(kind.bits() as usize),
            2 => self.between(low, high),
            _ => self.between(-9, 40),
        };
        if (low..=high).contains(&value) { value } else { self.between(low, high) }
    }

    pub(super) fn comparison(&self, depth: usize) -> String {
        let (left, right) = self.operands(depth);
        // With 64 bits, a sum of unsigned operands may be compared as a `QWord`.
        let is_signed = left.bounds.0 < 0 || right.bounds.0 < 0;
        let [left, right] = [left, right].map(|it| match it.kind {
            None if is_signed && it.bounds.0 >= 0 => it.cast(LongInt),
            _ => it,
        });
        format!("({} {} {})", left.text, self.relation(), right.text)
    }

    pub(super) fn is_integer(&self, ty: TypeId) -> bool {
        matches!(self.kind(ty), Kind::Integer(_) | Kind::Subrange(..))
    }

    fn typed_number(&self, text: String, ty: TypeId) -> Number {
        match *self.kind(ty) {
            Kind::Integer(kind) => Number::of(kind, text),
            _ => Number::small(text, self.bounds(ty).unwrap_or_default()),
        }
    }

    fn variable_number(&self, depth: usize) -> Number {
        match self.place(Access::Read, depth.saturating_sub(1), |ty| self.is_integer(ty)) {
            Some(place) => self.typed_number(place.text, place.ty),
            None => Number::of(LongInt, "OneLongInt".into()),
        }
    }

    fn called_number(&self, depth: usize) -> Option<Number> {
        let (text, ty) = self.pure_call(depth, |ty| self.is_integer(ty))?;
        Some(self.typed_number(text, ty))
    }

    /// A constant other than 0, 1 and -1, with which Free Pascal folds an operation and its type away.
    fn constant_for(&self, other: &Number) -> Number {
        let kind = if other.kind == Some(QWord) { QWord } else { self.pick(&IntKind::ALL[..7]) };
        let value = Some(self.integer_constant(kind)).filter(|it| it.abs() > 1).unwrap_or(3);
        let constant = Number::small(signed(value), (value, value));
        if constant.fits(LongInt.bounds()) {
            return constant;
        }
        constant.cast(kind)
    }

    /// Two operands that may be mixed. A `QWord` meets only unsigned ones.
    fn operands(&self, depth: usize) -> (Number, Number) {
        let first = self.number(depth);
        let second = if self.one_in(3) { self.constant_for(&first) } else { self.number(depth) };
        let (left, right) = if self.one_in(4) { (second, first) } else { (first, second) };
        if left.kind != Some(QWord) && right.kind != Some(QWord) {
            return (left, right);
        }
        let unsigned = |it: Number| match it.kind {
            Some(kind) if !kind.is_signed() => it,
            _ => it.cast(QWord),
        };
        (unsigned(left), unsigned(right))
    }

    /// `bounds` are those of the exact result, if every target computes that where it fits.
    fn combine(
        &self,
        left: Number,
        op: &str,
        right: Number,
        bounds: Option<(i128, i128)>,
    ) -> Number {
        let wide = left.wide_kind().or(right.wide_kind());
        let text = format!("({} {op} {})", left.text, right.text);
        let exact = bounds.map(|it| Number::small(text.clone(), it));
        match (wide, exact.filter(|it| it.fits(LongInt.bounds()))) {
            // With 64 bits, an operand that is a sum or a product may make the result a `QWord`.
            (None, Some(exact)) if exact.bounds.0 < 0 && left.kind.and(right.kind).is_none() => {
                exact.cast(LongInt)
            }
            (None, Some(exact)) => exact,
            (Some(kind), _) if !self.one_in(3) => Number::of(kind, text),
            _ => {
                let text = format!("{} {op} {}", stand_in(&left.text), stand_in(&right.text));
                self.low_bits(&reducible(&text, "OneByte"))
            }
        }
    }

    fn low_bits(&self, text: &str) -> Number {
        let kind = self.pick(&IntKind::NARROW);
        Number::of(kind, format!("{kind}({text})"))
    }

    fn arithmetic(&self, depth: usize) -> Number {
        let (left, right) = self.operands(depth);
        let op = self.pick(&["+", "-", "*"]);
        let apply = |a: i128, b: i128| match op {
            "+" => a + b,
            "-" => a - b,
            _ => a.saturating_mul(b),
        };
        let ((a, b), (c, d)) = (left.bounds, right.bounds);
        let mut corners = [apply(a, c), apply(a, d), apply(b, c), apply(b, d)];
        corners.sort_unstable();
        let kinds = [left.kind, right.kind];
        let has_signed = [ShortInt, SmallInt, LongInt].iter().any(|&it| kinds.contains(&Some(it)));
        if has_signed && kinds.contains(&Some(LongWord)) {
            return Number::of(Int64, format!("({} {op} {})", left.text, right.text));
        }
        self.combine(left, op, right, Some((corners[0], corners[3])))
    }

    fn bitwise(&self, depth: usize) -> Number {
        let (left, right) = self.operands(depth);
        let (low, high) = (left.bounds.0.min(right.bounds.0), left.bounds.1.max(right.bounds.1));
        let mask = (high.max(-low - 1) as u128 + 1).next_power_of_two() as i128 - 1;
        let is_signed = |it: &Number| it.kind.is_some_and(IntKind::is_signed);
        let bounds = match low {
            0.. => Some((0, mask)),
            _ => (is_signed(&left) && is_signed(&right)).then_some((-mask - 1, mask)),
        };
        self.combine(left, self.pick(&["and", "or", "xor"]), right, bounds)
    }

    /// The divisor is neither 0 nor -1.
    fn division(&self, depth: usize) -> Number {
        let left = self.number(depth);
        let left = if left.kind.is_some() { left } else { left.cast(LongInt) };
        let kind = left.kind.unwrap_or(LongInt);
        let right = if self.one_in(2) {
            self.constant_for(&left)
        } else {
            let other = if kind == QWord { QWord } else { self.pick(&IntKind::ALL[..7]) };
            Number::of(other, format!("{other}(({} or 2) and not 1)", self.number_of(other, depth)))
        };
        let right = if kind == QWord { right.converted(QWord) } else { right };
        let size = left.bounds.1.max(-left.bounds.0);
        let low = if left.bounds.0 < 0 || right.bounds.0 < 0 { -size } else { 0 };
        self.combine(left, self.pick(&["div", "mod"]), right, Some((low, size)))
    }

    fn shift(&self, depth: usize) -> Number {
        let kind = self.pick(&IntKind::ALL);
        let (value, op) = (self.number_of(kind, depth), self.pick(&["shl", "shr"]));
        let count = self.ranged(1, kind.bits().max(32) as i128 - 1, depth);
        match kind.bits() {
            64 => Number::of(kind, format!("({value} {op} {count})")),
            _ => self.low_bits(&format!("{value} {op} {count}")),
        }
    }

    fn unary(&self, depth: usize) -> Number {
        const FUNCTIONS: [(&str, IntKind, IntKind); 10] = [
            ("Lo", Word, Byte),
            ("Hi", Word, Byte),
            ("Hi", LongWord, Word),
            ("Hi", QWord, LongWord),
            ("Swap", Word, Word),
            ("SwapEndian", LongInt, LongInt),
            ("RolDWord", LongWord, LongWord),
            ("RorByte", Byte, Byte),
            ("SarInt64", Int64, Int64),
            ("Sqr", Int64, Int64),
        ];
        let kind = self.pick(&IntKind::ALL);
        match self.below(5) {
            0 => Number::of(kind, format!("(not {})", self.number_of(kind, depth))),
            1 => Number::of(kind, format!("{kind}(-{})", self.number_of(kind, depth))),
            2 => Number::small(format!("Abs({})", self.number_of(SmallInt, depth)), (0, 1 << 15)),
            _ => {
                let (name, from, to) = self.pick(&FUNCTIONS);
                Number::of(to, format!("{name}({})", self.number_of(from, depth)))
            }
        }
    }

    /// A number that tells something of a value of another type.
    fn measure(&self, depth: usize) -> Option<Number> {
        let text = match self.below(5) {
            0 => format!("Length({})", self.string_place(depth)?),
            1 => format!("Pos({}, {})", self.text(0), self.string_place(depth)?),
            2 => self.array_length()?,
            3 => format!("Ord({})", self.place_of(Access::Read, depth, BOOLEAN)?),
            _ => {
                let fits = |ty| self.is_ordinal(ty) && !self.is_integer(ty);
                format!("Ord({})", self.place(Access::Read, depth, fits)?.text)
            }
        };
        Some(Number::small(text, (0, 1 << 16)))
    }

    /// `Inc`, `Dec` or a C-style assignment.
    pub(super) fn update(&mut self, _depth: usize) -> Option<String> {
        let place = self.place(Access::Write, 2, |ty| matches!(self.kind(ty), Kind::Integer(_)))?;
        let (target, amount) = (place.text, self.number_of(IntKind::ALL[place.ty], 2));
        Some(match self.below(4) {
            0 => format!("\n{}({target});", self.pick(&["Inc", "Dec"])),
            1 => format!("\n{target} {} {amount};", self.pick(&["+=", "-=", "*="])),
            _ => format!("\n{}({target}, {amount});", self.pick(&["Inc", "Dec"])),
        })
    }
}

/// A constant that may follow an operator.
fn signed(value: i128) -> String {
    if value < 0 { format!("({value})") } else { value.to_string() }
}

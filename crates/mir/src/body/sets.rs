//! Sets. An expression is computed word by word, or tested member by member, with no temporaries.

use pasjvm_abi::{self as abi, SetBits};
use pasjvm_hir::{
    Bits, Ty, TyKind, Value,
    body::{BinaryOp, Comparison, ExprId, ExprKind},
};
use pasjvm_syntax::Flags;

use super::{Lowering, designators::Intent};
use crate::{
    build::{bits_from, widened},
    ir::{self, CompareOp, Expr, Type},
};

/// A constant set of more ranges is tested as bits.
const MAX_TESTED_RANGES: usize = 3;

/// A set expression whose operands are evaluated.
enum Set {
    Constant(Bits),
    Small(Expr, SetBits),
    /// A `long[4]`.
    Large(Expr),
    Member(Expr),
    Range(Expr, Expr),
    Combined(BinaryOp, Box<Set>, Box<Set>),
}

/// The members from `first` on, as the bits of an `int` or a `long`.
#[derive(Clone, Copy)]
struct Window {
    first: i32,
    is_long: bool,
}

impl Window {
    const LARGE: [Window; 4] = {
        const fn word(index: i32) -> Window {
            Window { first: 64 * index, is_long: true }
        }
        [word(0), word(1), word(2), word(3)]
    };

    fn of(bits: SetBits) -> Window {
        Window { first: bits.first, is_long: bits.ty == Type::LONG }
    }

    fn width(self) -> i32 {
        if self.is_long { 64 } else { 32 }
    }

    fn number(self, value: i128) -> Expr {
        Expr::integer(value, self.is_long)
    }

    fn constant(self, members: Bits) -> Expr {
        self.number(bits_from(members, self.first, self.width()))
    }

    fn fit(self, bits: Expr) -> Expr {
        if self.is_long { bits } else { bits.convert(Type::INT) }
    }

    /// The JIT compiler drops these tests where a loop's bounds settle them.
    fn holds(self, member: Expr) -> Expr {
        let is_from_first = member.clone().compare(CompareOp::Ge, Expr::Int(self.first));
        is_from_first.and_then(member.compare(CompareOp::Lt, Expr::Int(self.first + self.width())))
    }

    /// The part in this window of the bits of another.
    fn part_of(self, other: Window, bits: Expr) -> Expr {
        let shift = other.first - self.first;
        match other.is_long {
            _ if shift >= self.width() || -shift >= other.width() => self.number(0),
            true => self.fit(bits.shifted(shift)),
            false if self.is_long => {
                bits.convert(Type::LONG).bit_and(Expr::Long(0xFFFF_FFFF)).shifted(shift)
            }
            false => bits.shifted(shift),
        }
    }
}

impl Set {
    fn bits(&self, b: &Lowering, window: Window) -> Expr {
        let offset = |member: &Expr| member.clone().minus(Expr::Int(window.first));
        match self {
            Set::Constant(members) => window.constant(*members),
            Set::Small(bits, held) => window.part_of(Window::of(*held), bits.clone()),
            Set::Large(words) => (0..)
                .zip(Window::LARGE)
                .map(|(index, word)| window.part_of(word, words.clone().element(Expr::Int(index))))
                .fold(window.number(0), Expr::bit_or),
            Set::Member(member) => {
                let bit = window.number(1).binary(ir::BinaryOp::Shl, offset(member));
                let ty = if window.is_long { Type::LONG } else { Type::INT };
                window.holds(member.clone()).choose(ty, bit, window.number(0))
            }
            Set::Range(low, high) => window.fit(b.rt("fpcSetRange", [offset(low), offset(high)])),
            Set::Combined(op, left, right) => {
                let (left, right) = (left.bits(b, window), right.bits(b, window));
                match op {
                    BinaryOp::Add => left.bit_or(right),
                    BinaryOp::Subtract => {
                        left.bit_and(right.binary(ir::BinaryOp::Xor, window.number(-1)))
                    }
                    BinaryOp::Multiply => left.bit_and(right),
                    _ => left.binary(ir::BinaryOp::Xor, right),
                }
            }
        }
    }

    fn contains(&self, b: &Lowering, member: &Expr) -> Expr {
        let is_set = |bits: Expr, window: Window| {
            let position = member.clone().minus(Expr::Int(window.first));
            bits.bit_and(window.number(1).binary(ir::BinaryOp::Shl, position))
                .differs(window.number(0))
        };
        match self {
            Set::Constant(members) => match ranges(*members) {
                ranges if ranges.len() > MAX_TESTED_RANGES => {
                    Set::Large(b.large_set_constant(*members)).contains(b, member)
                }
                ranges => Expr::any(
                    ranges
                        .into_iter()
                        .map(|(low, high)| b.is_within(Ty::LONGINT, member, low, high))
                        .collect(),
                ),
            },
            Set::Small(bits, held) => {
                let window = Window::of(*held);
                window.holds(member.clone()).and_then(is_set(bits.clone(), window))
            }
            Set::Large(words) => {
                let word = words.clone().element(member.clone().shifted(-6));
                member
                    .clone()
                    .shifted(-8)
                    .equals(Expr::Int(0))
                    .and_then(is_set(word, Window::LARGE[0]))
            }
            Set::Member(other) => member.clone().equals(other.clone()),
            Set::Range(low, high) => member
                .clone()
                .compare(CompareOp::Ge, low.clone())
                .and_then(member.clone().compare(CompareOp::Le, high.clone())),
            Set::Combined(op, left, right) => {
                let (left, right) = (left.contains(b, member), right.contains(b, member));
                match op {
                    BinaryOp::Add => left.or_else(right),
                    BinaryOp::Subtract => left.and_then(right.negated()),
                    BinaryOp::Multiply => left.and_then(right),
                    _ => left.differs(right),
                }
            }
        }
    }
}

fn ranges(members: Bits) -> Vec<(i128, i128)> {
    let mut ranges: Vec<(i128, i128)> = Vec::new();
    for member in members.members().map(i128::from) {
        match ranges.last_mut() {
            Some((_, high)) if *high + 1 == member => *high = member,
            _ => ranges.push((member, member)),
        }
    }
    ranges
}

impl Lowering<'_, '_> {
    fn set_bits(&self, ty: Ty) -> Option<SetBits> {
        match ty.kind {
            TyKind::Set(set) => abi::set_bits(self.db, set),
            _ => None,
        }
    }

    /// False for a cast from another kind of type.
    pub(super) fn is_set_operation(&self, id: ExprId) -> bool {
        match *self.kind(id) {
            ExprKind::Convert(operand) => matches!(self.ty(operand).kind, TyKind::Set(_)),
            _ => true,
        }
    }

    fn set(&self, id: ExprId) -> Set {
        let operand = |id| self.spill(self.value(id));
        match self.kind(id) {
            ExprKind::Const(Value::Set(members)) => Set::Constant(*members),
            ExprKind::Convert(inner) if self.is_set_operation(id) => self.set(*inner),
            ExprKind::Binary(op, left, right) => {
                Set::Combined(*op, self.set(*left).into(), self.set(*right).into())
            }
            ExprKind::SetOf { constant, members } => {
                let parts = members.iter().map(|&(low, high)| match high {
                    Some(high) => Set::Range(operand(low), operand(high)),
                    None => Set::Member(operand(low)),
                });
                let constant = (!constant.is_empty()).then_some(Set::Constant(*constant));
                let union =
                    |left: Set, right: Set| Set::Combined(BinaryOp::Add, left.into(), right.into());
                constant
                    .into_iter()
                    .chain(parts)
                    .reduce(union)
                    .unwrap_or(Set::Constant(Bits::default()))
            }
            _ => match self.set_bits(self.ty(id)) {
                Some(bits) => Set::Small(operand(id), bits),
                None => Set::Large(operand(id)),
            },
        }
    }

    fn build_set(&self, ty: Ty, set: &Set) -> Expr {
        match self.set_bits(ty) {
            Some(bits) => {
                let value = set.bits(self, Window::of(bits));
                if bits.ty == widened(bits.ty) { value } else { self.widen(ty, value) }
            }
            None => self.large_set(set),
        }
    }

    fn large_set(&self, set: &Set) -> Expr {
        Expr::ArrayOf(Type::LONG.array(), Window::LARGE.map(|word| set.bits(self, word)).into())
    }

    pub(super) fn set_value(&self, id: ExprId) -> Expr {
        self.build_set(self.ty(id), &self.set(id))
    }

    /// As natively, only the low 32 bits of an ordinal count; with range checks it must fit them.
    fn member(&self, id: ExprId) -> Expr {
        let (ty, mut value) = (self.ty(id), self.value(id));
        if self.is_long(ty) && self.expr(id).flags.contains(Flags::RANGE_CHECKS) {
            let is_signed = ty.storage(self.db).is_some_and(|kind| kind.is_signed());
            value =
                self.range_checked(value, ty, if is_signed { Ty::LONGINT } else { Ty::CARDINAL });
        }
        self.spill(self.adapt(value, Type::INT))
    }

    pub(super) fn membership(&self, member: ExprId, set: ExprId) -> Expr {
        let member = self.member(member);
        self.set(set).contains(self, &member)
    }

    pub(super) fn compare_sets(&self, comparison: Comparison, left: ExprId, right: ExprId) -> Expr {
        let windows = match self.set_bits(self.ty(left)) {
            Some(bits) => vec![Window::of(bits)],
            None => Window::LARGE.into(),
        };
        let (left, right) = (Box::new(self.set(left)), Box::new(self.set(right)));
        let witnesses = match comparison {
            Comparison::LessOrEqual => Set::Combined(BinaryOp::Subtract, left, right),
            Comparison::GreaterOrEqual => Set::Combined(BinaryOp::Subtract, right, left),
            _ => Set::Combined(BinaryOp::Xor, left, right),
        };
        let none = windows[0].number(0);
        let any = windows
            .into_iter()
            .map(|window| witnesses.bits(self, window))
            .fold(none.clone(), Expr::bit_or);
        if comparison == Comparison::NotEqual { any.differs(none) } else { any.equals(none) }
    }

    /// `Include` or `Exclude`.
    pub(super) fn change_member(&self, op: BinaryOp, set: ExprId, member: ExprId) {
        let ty = self.ty(set);
        let member = self.member(member);
        let variable = self.place(set, Intent::Write);
        if let Some(bits) = self.set_bits(ty) {
            let variable = self.pin(variable);
            let old = Set::Small(self.load(variable.clone()), bits);
            let new = Set::Combined(op, old.into(), Set::Member(member).into());
            return self.store(variable, self.build_set(ty, &new));
        }
        let index = member.clone().shifted(-6).bit_and(Expr::Int(3));
        let word = self.pin(self.element_of(variable, Ty::INT64, index));
        let old = Set::Small(self.load(word.clone()), SetBits { ty: Type::LONG, first: 0 });
        let new = Set::Combined(
            op,
            old.into(),
            Set::Member(self.spill(member.bit_and(Expr::Int(63)))).into(),
        );
        self.store(word, new.bits(self, Window::LARGE[0]));
    }
}

//! Sets.

use super::{
    Generator,
    integers::IntKind,
    places::Access,
    types::{CHAR, Kind, TypeId},
};
use crate::markup::{reducible, stand_in};

impl Generator {
    pub(super) fn declare_set(&mut self) -> TypeId {
        let enumeration = self.pick_type(|ty| matches!(self.kind(ty), Kind::Enumeration(_)));
        let element = match (self.below(4), enumeration) {
            (0, _) => CHAR,
            (1, Some(enumeration)) => enumeration,
            _ => {
                let bounds = [(0, 7), (0, 31), (1, 32), (0, 63), (9, 70), (200, 255), (0, 255)];
                let (low, high) = self.pick(&bounds);
                self.declare_subrange(low, high)
            }
        };
        self.declare_type(Kind::Set(element), &format!("set of {}", self.name(element)))
    }

    fn element_type(&self, ty: TypeId) -> Option<TypeId> {
        match *self.kind(ty) {
            Kind::Set(element) => Some(element),
            _ => None,
        }
    }

    pub(super) fn constant_set(&self, element: TypeId) -> String {
        let (low, high) = self.bounds(element).unwrap_or_default();
        let mut ordinals: Vec<_> = (0..self.below(7)).map(|_| self.between(low, high)).collect();
        ordinals.sort_unstable();
        ordinals.dedup();
        let item = |pair: &[i128]| {
            let ends: Vec<_> = pair.iter().map(|&it| self.ordinal_constant(element, it)).collect();
            ends.join(if pair[pair.len() - 1] - pair[0] < 12 { ".." } else { ", " })
        };
        format!("[{}]", ordinals.chunks(2).map(item).collect::<Vec<_>>().join(", "))
    }

    pub(super) fn set(&self, ty: TypeId, depth: usize) -> String {
        let element = self.element_type(ty).unwrap_or(CHAR);
        let inner = depth.saturating_sub(1);
        let text = match self.below(if depth == 0 { 2 } else { 7 }) {
            0 | 1 => self.existing(ty, depth),
            2 => Some(format!("[{}]", self.value(element, inner))),
            3 => Some(format!("[{}..{}]", self.value(element, inner), self.value(element, inner))),
            _ => self.existing(ty, depth).map(|variable| {
                let mut operands = [stand_in(&variable), stand_in(&self.value(ty, inner))];
                operands.rotate_left(self.below(2));
                format!("({})", operands.join(self.pick(&[" + ", " - ", " * ", " >< "])))
            }),
        };
        reducible(&text.unwrap_or_else(|| self.constant_set(element)), "[]")
    }

    pub(super) fn set_test(&self, depth: usize) -> Option<String> {
        let set = self.place(Access::Read, depth, |ty| self.element_type(ty).is_some());
        let Some(set) = set.filter(|_| !self.one_in(4)) else {
            let number = self.number_of(self.pick(&IntKind::NARROW), depth);
            return Some(format!("({number} in {})", self.constant_set(IntKind::Byte as TypeId)));
        };
        let element = self.element_type(set.ty)?;
        Some(match self.below(4) {
            0 => {
                let op = self.pick(&["=", "<>", "<=", ">="]);
                format!("({} {op} {})", set.text, self.set(set.ty, depth))
            }
            1 if self.is_integer(element) => {
                format!("({} in {})", self.number_of(self.pick(&IntKind::NARROW), depth), set.text)
            }
            _ => format!("({} in {})", self.value(element, depth), self.set(set.ty, depth)),
        })
    }

    pub(super) fn set_statement(&mut self, _depth: usize) -> Option<String> {
        let set = self.place(Access::Write, 1, |ty| self.element_type(ty).is_some())?;
        let element = self.element_type(set.ty)?;
        // Free Pascal crashes on a computed element of a set that omits its first bytes.
        let value = match self.is_delphi && self.bounds(element)?.0 >= 8 {
            true => self.initial(element),
            false => self.value(element, 2),
        };
        Some(format!("\n{}({}, {value});", self.pick(&["Include", "Exclude"]), set.text))
    }
}

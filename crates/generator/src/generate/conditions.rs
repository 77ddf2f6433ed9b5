//! Boolean expressions, `if` and `case`.

use std::collections::BTreeSet;

use super::{
    Generator, compound, indent,
    integers::IntKind,
    places::Access,
    types::{BOOLEAN, Kind},
};
use crate::markup::{optional, reducible, stand_in};

impl Generator {
    pub(super) fn relation(&self) -> &'static str {
        self.pick(&["=", "<>", "<", "<=", ">", ">="])
    }

    pub(super) fn condition(&self, depth: usize) -> String {
        let inner = depth.saturating_sub(1);
        let text = match self.below(if depth == 0 { 4 } else { 12 }) {
            0 => self.existing(BOOLEAN, depth),
            1 => Some(format!("Odd({})", self.number(inner).text)),
            2 | 3 => None,
            4 => Some(format!("(not {})", stand_in(&self.condition(inner)))),
            5 | 6 => {
                let [left, right] = [(); 2].map(|()| stand_in(&self.condition(inner)));
                Some(format!("({left} {} {right})", self.pick(&["and", "or", "xor", "=", "<"])))
            }
            7 | 8 => self.set_test(inner),
            9 => self.string_test(inner),
            10 => self.class_test(inner),
            _ => self.equality(inner),
        };
        reducible(&text.unwrap_or_else(|| self.comparison(inner)), self.pick(&["True", "False"]))
    }

    fn equality(&self, depth: usize) -> Option<String> {
        let is_ordered = |ty| matches!(self.kind(ty), Kind::Char | Kind::Enumeration(_));
        let is_reference = |ty| matches!(self.kind(ty), Kind::Pointer(_) | Kind::Class(_));
        let left = self.place(Access::Read, depth, |ty| is_ordered(ty) || is_reference(ty))?;
        let op = if is_ordered(left.ty) { self.relation() } else { self.pick(&["=", "<>"]) };
        Some(format!("({} {op} {})", left.text, self.value(left.ty, depth)))
    }

    /// A condition that may have effects, in the order that short-circuit evaluation gives.
    fn test(&self) -> String {
        let mut text = self.condition(2);
        while let Some(call) = self.one_in(4).then(|| self.effectful_number()).flatten() {
            let (call, op) = (format!("Odd({call})"), self.pick(&["and", "or"]));
            text = match self.one_in(2) {
                true => format!("({text} {op} {call})"),
                false => format!("({call} {op} {text})"),
            };
        }
        text
    }

    pub(super) fn if_statement(&mut self, depth: usize) -> Option<String> {
        let mut text = format!("\nif {} then{}", self.test(), self.branch(depth));
        if self.one_in(2) {
            text += &format!("\nelse{}", self.branch(depth));
        }
        Some(text + ";")
    }

    fn branch(&mut self, depth: usize) -> String {
        compound(&stand_in(&self.block(depth)))
    }

    pub(super) fn case_statement(&mut self, depth: usize) -> Option<String> {
        let (selector, labels) = match self.below(5) {
            0 if !self.is_delphi => self.string_cases()?,
            1 => {
                let place = self.place(Access::Read, 1, |ty| self.is_ordinal(ty))?;
                let (low, high) = self.bounds(place.ty)?;
                let label = |ordinal| self.ordinal_constant(place.ty, ordinal);
                (place.text, self.case_labels(|| self.between(low, high), label))
            }
            2 => {
                let kind = self.pick(&IntKind::ALL);
                let labels = self.case_labels(|| self.integer_constant(kind), |it| it.to_string());
                (self.number_of(kind, 2), labels)
            }
            _ => {
                let number = self.effectful_number().unwrap_or_else(|| self.number(2).text);
                let labels = self.case_labels(|| self.between(-3, 7), |it| it.to_string());
                (format!("ShortInt({number}) mod 8"), labels)
            }
        };
        let mut arms = String::new();
        for label in labels {
            let arm = format!("\n{label}:{};", self.branch(depth / 2));
            arms += &if arms.is_empty() { arm } else { optional(&arm) };
        }
        let otherwise =
            if self.one_in(3) { "".into() } else { format!("\nelse{}", self.branch(0)) };
        Some(format!("\ncase {selector} of{}{otherwise}\nend;", indent(&arms)))
    }

    fn case_labels(
        &self,
        ordinal: impl Fn() -> i128,
        label: impl Fn(i128) -> String,
    ) -> Vec<String> {
        let ordinals: BTreeSet<_> = (0..self.between(2, 6)).map(|_| ordinal()).collect();
        let labels: Vec<_> = ordinals.into_iter().map(label).collect();
        labels.chunks(self.pick(&[1, 2, 2])).map(|it| it.join(self.pick(&["..", ", "]))).collect()
    }
}

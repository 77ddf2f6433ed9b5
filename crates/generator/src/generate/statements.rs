//! Blocks, assignments, and the choice among all kinds of statement.

use super::{Generator, places::Access, types::LONGINT};
use crate::markup::optional;

/// Makes a statement whose blocks nest to the given depth, if the scope has what it needs.
type Make = fn(&mut Generator, usize) -> Option<String>;

#[derive(PartialEq)]
pub(super) enum Shape {
    Simple,
    Nesting,
}

/// Each kind with its weight.
pub(super) const KINDS: [(u32, Shape, Make); 28] = [
    (14, Shape::Simple, Generator::assignment),
    (6, Shape::Simple, Generator::observation),
    (10, Shape::Simple, Generator::call_statement),
    (2, Shape::Simple, Generator::effectful_index),
    (3, Shape::Simple, Generator::update),
    (3, Shape::Simple, Generator::set_statement),
    (5, Shape::Simple, Generator::string_statement),
    (4, Shape::Simple, Generator::array_statement),
    (2, Shape::Simple, Generator::byte_statement),
    (3, Shape::Simple, Generator::jump),
    (1, Shape::Simple, Generator::raise),
    (4, Shape::Simple, Generator::checked_statement),
    (6, Shape::Nesting, Generator::if_statement),
    (2, Shape::Nesting, Generator::case_statement),
    (5, Shape::Nesting, Generator::for_loop),
    (2, Shape::Nesting, Generator::for_in_loop),
    (3, Shape::Nesting, Generator::counted_loop),
    (3, Shape::Nesting, Generator::goto_block),
    (4, Shape::Nesting, Generator::try_finally),
    (4, Shape::Nesting, Generator::try_except),
    (3, Shape::Nesting, Generator::with_statement),
    (3, Shape::Nesting, Generator::alias_block),
    (1, Shape::Nesting, Generator::heap_block),
    (2, Shape::Nesting, Generator::element_block),
    (2, Shape::Nesting, Generator::pointer_walk),
    (2, Shape::Nesting, Generator::view_block),
    (2, Shape::Nesting, Generator::downcast_block),
    (3, Shape::Nesting, Generator::instance_block),
];

impl Generator {
    pub(super) fn block(&mut self, depth: usize) -> String {
        (0..self.between(1, 2 + depth as i128 / 2)).map(|_| self.statement(depth)).collect()
    }

    pub(super) fn statement(&mut self, depth: usize) -> String {
        self.spend(1);
        for _ in 0..8 {
            let weight = |index: usize| match KINDS[index] {
                (_, Shape::Nesting, _) if depth == 0 => 0,
                (weight, ..) => (weight * self.tastes[index]) as usize + usize::from(index == 0),
            };
            let mut ticket = self.below((0..KINDS.len()).map(weight).sum());
            let wins = |&index: &usize| {
                ticket.checked_sub(weight(index)).map(|rest| ticket = rest).is_none()
            };
            let index = (0..KINDS.len()).find(wins).unwrap_or(0);
            if let Some(statement) = KINDS[index].2(self, depth.saturating_sub(1)) {
                return optional(&statement);
            }
        }
        String::new()
    }

    fn assignment(&mut self, _depth: usize) -> Option<String> {
        let target = self.place(Access::Write, 2, |_| true)?;
        Some(format!("\n{} := {};", target.text, self.value(target.ty, self.pick(&[1, 2, 2, 3]))))
    }

    /// Prints a value.
    pub(super) fn observation(&mut self, _depth: usize) -> Option<String> {
        let place = self.place(Access::Read, 1, |_| true).filter(|_| self.may_have_effects())?;
        Some(match self.one_in(3) {
            true => self.print_line(&self.number(3).text, LONGINT),
            false => self.print_line(&place.text, place.ty),
        })
    }
}

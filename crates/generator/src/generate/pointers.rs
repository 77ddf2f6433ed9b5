//! Pointers, and storage that is seen through another type.

use super::{
    Generator, compound,
    integers::IntKind,
    places::{Access, Place},
    scope::Variable,
    types::{ANSI_STRING, CHAR, Kind, TypeId},
};
use crate::markup::named;

impl Generator {
    pub(super) fn declare_pointer(&mut self) -> TypeId {
        let global = self.place(Access::Keep, 0, |ty| self.weight(ty) <= 12);
        let target = global.map_or_else(|| self.any_type(12), |it| it.ty);
        self.declare_type(Kind::Pointer(target), &format!("^{}", self.name(target)))
    }

    pub(super) fn address(&self, target: TypeId, depth: usize) -> Option<String> {
        Some(format!("@{}", self.place_of(Access::Keep, depth.saturating_sub(1), target)?))
    }

    fn pointer_to(&mut self, ty: TypeId) -> String {
        self.temporary(&format!("^{}", self.name(ty)))
    }

    /// A block that knows one more place. The pointer in it is no value, so it cannot escape.
    fn block_with(&mut self, place: &str, ty: TypeId, depth: usize) -> String {
        self.scoped(|this| {
            this.reveal(Variable::new(place, ty, Some(this.scope.level)));
            this.block(depth)
        })
    }

    /// Statements that reach a place both by its name and through a pointer.
    pub(super) fn alias_block(&mut self, depth: usize) -> Option<String> {
        let place = self.place(Access::Borrow, 1, |ty| self.types[ty].is_complete)?;
        let pointer = self.pointer_to(place.ty);
        let body = self.block_with(&format!("{pointer}^"), place.ty, depth);
        Some(named(&pointer, &format!("\n{pointer} := @{};", place.text)) + &body)
    }

    pub(super) fn heap_block(&mut self, depth: usize) -> Option<String> {
        let ty = self.any_type(12);
        let (pointer, value) = (self.pointer_to(ty), self.value(ty, 1));
        let (allocate, free) = match self.is_managed(ty) || self.one_in(2) {
            true => (format!("New({pointer})"), "Dispose"),
            false => (format!("GetMem({pointer}, SizeOf({pointer}^))"), "FreeMem"),
        };
        let body = self.block_with(&format!("{pointer}^"), ty, depth);
        let start = named(&pointer, &format!("\n{allocate};\n{pointer}^ := {value};"));
        Some(start + &body + &named(&pointer, &format!("\n{free}({pointer});")))
    }

    /// Statements that may refer to an element of a dynamic array or a string. It belongs to a copy
    /// that they cannot resize.
    pub(super) fn element_block(&mut self, depth: usize) -> Option<String> {
        let fits = |ty| ty == ANSI_STRING || self.is_dynamic(ty);
        let Place { text, ty } = self.steady_place(Access::Write, fits)?;
        let copy = self.temporary_of(ty);
        let (start, element) = match *self.kind(ty) {
            Kind::Dynamic(element) => (format!("\n{copy} := Copy({text});"), element),
            _ => (format!("\n{copy} := Copy({text}, 1, 9) + 'ab';\nUniqueString({copy});"), CHAR),
        };
        let body = self.block_with(&format!("{copy}[{}]", self.between(1, 2)), element, depth);
        Some(format!("{start}{body}\n{text} := {copy};"))
    }

    /// Steps a pointer through an array.
    pub(super) fn pointer_walk(&mut self, depth: usize) -> Option<String> {
        let place =
            self.steady_place(Access::Borrow, |ty| matches!(self.kind(ty), Kind::Array { .. }))?;
        let Kind::Array { index, element } = *self.kind(place.ty) else { return None };
        let (array, count, pointer) = (place.text, self.count(index), self.pointer_to(element));
        let start = format!("\n{pointer} := @{array}[Low({})];", self.name(index));
        // In `delphi` mode, an index after a pointer to an array indexes that array.
        let is_array = self.is_dynamic(element) || matches!(self.kind(element), Kind::Array { .. });
        if self.one_in(2) && !(self.is_delphi && is_array) {
            let (forth, back) = (self.ranged(1, count - 1, 2), self.pick(&["-1", "0"]));
            let body = self.block_with(&format!("{pointer}[{back}]"), element, depth);
            return Some(named(&pointer, &format!("{start}\nInc({pointer}, {forth});")) + &body);
        }
        let counter = self.temporary("LongInt");
        let body = self.scoped(|this| {
            this.repeat(count);
            this.block_with(&format!("{pointer}^"), element, depth)
        });
        let body = compound(&format!("{body}\nInc({pointer});"));
        Some(format!("{start}\nfor {counter} := 1 to {count} do{body};"))
    }

    /// The size of a plain type.
    pub(super) fn size(&self, ty: TypeId) -> i128 {
        match *self.kind(ty) {
            Kind::Integer(kind) => kind.bits() as i128 / 8,
            Kind::Array { index, element } => self.count(index) * self.size(element),
            _ if self.is_overlay(ty) => self.size(self.fields(ty)[0].1),
            _ => self.parts(ty).map(|it| self.size(it)).sum(),
        }
    }

    /// An integer type that is no larger than this plain one.
    pub(super) fn view_of(&self, ty: TypeId) -> TypeId {
        let views = (0..IntKind::ALL.len()).filter(|&it| self.size(it) <= self.size(ty));
        self.choose(views).unwrap_or_default()
    }

    /// Statements that see some bytes of a place as an integer.
    pub(super) fn view_block(&mut self, depth: usize) -> Option<String> {
        let place = self.place(Access::Borrow, 1, |ty| self.is_plain(ty))?;
        let (size, view) = (self.size(place.ty), self.view_of(place.ty));
        let (pointer, offset) = (self.pointer_to(view), self.ranged(0, size - self.size(view), 1));
        let body = self.block_with(&format!("{pointer}^"), view, depth);
        let start = format!("\n{pointer} := Pointer(PByte(@{}) + {offset});", place.text);
        Some(named(&pointer, &start) + &body)
    }

    pub(super) fn byte_statement(&mut self, _depth: usize) -> Option<String> {
        let target = self.place(Access::Write, 1, |ty| self.is_plain(ty))?;
        let source = self.place(Access::Borrow, 1, |ty| self.is_plain(ty))?;
        let count = self.between(1, self.size(target.ty).min(self.size(source.ty)));
        let [target, source] = [target, source].map(|place| match self.size(place.ty) - count {
            slack if slack == 0 || self.one_in(2) => place.text,
            slack => format!("PByte(@{})[{}]", place.text, self.ranged(0, slack, 1)),
        });
        Some(match self.one_in(3) {
            true => format!("\nFillChar({target}, {count}, {});", self.number_of(IntKind::Byte, 1)),
            false => format!("\nMove({source}, {target}, {count});"),
        })
    }
}

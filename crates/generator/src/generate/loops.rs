//! Loops. Each has a counter that its body cannot change.

use super::{
    Generator, compound, indent,
    integers::IntKind,
    places::Access,
    scope::Variable,
    types::{ANSI_STRING, CHAR, Kind, LONGINT, TypeId},
};

impl Generator {
    /// Notes that what follows runs up to `count` times, and cannot leave an outer loop by name.
    pub(super) fn repeat(&mut self, count: i128) {
        self.scope.repeats = Some(self.scope.repeats.unwrap_or(1) * count as i64);
        self.forbid_jumps(|jump| jump == "Break" || jump == "Continue");
    }

    fn loop_body(&mut self, counter: Variable, count: i128, depth: usize) -> String {
        self.scoped(|this| {
            this.repeat(count);
            this.scope.jumps.extend(["Break".into(), "Continue".into()]);
            this.reveal(counter);
            this.block(depth)
        })
    }

    pub(super) fn for_loop(&mut self, depth: usize) -> Option<String> {
        // 32-bit targets have no 64-bit counters.
        let ty = match self.one_in(4) {
            true => self.pick_type(|ty| (1..1 << 32).contains(&self.count(ty)))?,
            false => self.pick(&IntKind::NARROW) as TypeId,
        };
        let (least, greatest) = self.bounds(ty)?;
        let steps = self.between(1, 3).min(greatest - least);
        let low = self.pick(&[0, 0, 0, 1, least, greatest]).clamp(least, greatest - steps);
        let high = low + steps;
        let bound = |ordinal| match self.is_integer(ty) && self.one_in(3) {
            true => self.ranged(low, high, 2),
            false => self.ordinal_constant(ty, ordinal),
        };
        let range = match self.one_in(3) {
            true => format!("{} downto {}", bound(high), bound(low)),
            false => format!("{} to {}", bound(low), bound(high)),
        };
        let counter = self.temporary_of(ty);
        let bounds = self.is_integer(ty).then_some((low, high));
        let body = self.loop_body(
            Variable { bounds, ..Variable::new(&counter, ty, None) },
            steps + 1,
            depth,
        );
        Some(format!("\nfor {counter} := {range} do{};", compound(&body)))
    }

    /// Runs over a copy, since it is undefined whether a loop sees changes to its collection.
    pub(super) fn for_in_loop(&mut self, depth: usize) -> Option<String> {
        let items = |ty| match *self.kind(ty) {
            Kind::Array { element, .. } | Kind::Dynamic(element) => Some((element, 5)),
            Kind::Set(element) => Some((element, self.count(element).min(30))),
            _ => (ty == ANSI_STRING).then_some((CHAR, 12)),
        };
        let place = self.place(Access::Read, 1, |ty| items(ty).is_some())?;
        let (element, count) =
            items(place.ty).filter(|&(_, count)| self.can_afford(count as i64 * 3))?;
        let (copy, item) = (self.temporary_of(place.ty), self.temporary_of(element));
        let body = self.loop_body(Variable::new(&item, element, None), count, depth / 2);
        Some(format!("\n{copy} := {};\nfor {item} in {copy} do{};", place.text, compound(&body)))
    }

    pub(super) fn counted_loop(&mut self, depth: usize) -> Option<String> {
        let (counter, count) = (self.temporary_of(LONGINT), self.between(2, 3));
        let variable =
            Variable { bounds: Some((1, count)), ..Variable::new(&counter, LONGINT, None) };
        let body = format!("\nInc({counter});{}", self.loop_body(variable, count, depth));
        let test = self.condition(1);
        let text = match self.one_in(2) {
            true => format!(
                "while ({counter} < {count}) and (({counter} = 0) or {test}) do{}",
                compound(&body)
            ),
            false => format!("repeat{}\nuntil {test} or ({counter} >= {count})", indent(&body)),
        };
        Some(format!("\n{counter} := 0;\n{text};"))
    }
}

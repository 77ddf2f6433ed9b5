//! Gives variables their slots, in one pass over the code.
//!
//! Parameters and zeroed variables keep theirs. Any other holds one from its first store to its
//! last use, or to the end of the loops that it is alive at the head of.

use super::{Start, Variable, VariableState};

pub(super) struct Slots {
    /// Both words of a `long` or `double` name it.
    occupants: Vec<Option<Occupant>>,
    of_variable: Vec<Option<usize>>,
}

#[derive(Clone, Copy)]
struct Occupant {
    variable: Variable,
    /// The index of the last instruction that needs it.
    until: u32,
}

impl Slots {
    pub(super) fn new<C>(variables: &[VariableState<C>]) -> Slots {
        let mut slots = Slots { occupants: Vec::new(), of_variable: vec![None; variables.len()] };
        for start in [Start::Parameter, Start::Zeroed] {
            for (index, state) in variables.iter().enumerate().filter(|(_, it)| it.start == start) {
                let occupant = Occupant { variable: Variable(index as u32), until: u32::MAX };
                slots.occupy(slots.occupants.len(), state.ty.words(), occupant);
            }
        }
        slots
    }

    pub(super) fn len(&self) -> usize {
        self.occupants.len()
    }

    /// The slot of a variable, which takes the lowest free one if instruction `now` is its first use.
    pub(super) fn of<C>(
        &mut self,
        variable: Variable,
        state: &VariableState<C>,
        now: u32,
    ) -> usize {
        if let Some(slot) = self.of_variable[variable.index()] {
            return slot;
        }
        let words = state.ty.words();
        let is_free = |slot: usize| (slot..slot + words).all(|it| self.holder(it, now).is_none());
        let slot = (0..self.len()).find(|&slot| is_free(slot)).unwrap_or(self.len());
        self.occupy(slot, words, Occupant { variable, until: state.last_use });
        slot
    }

    /// The variable that holds a slot at instruction `now`.
    pub(super) fn holder(&self, slot: usize, now: u32) -> Option<Variable> {
        let occupant = (*self.occupants.get(slot)?)?;
        (occupant.until >= now).then_some(occupant.variable)
    }

    /// Keeps all that is alive at the head of a loop alive to its last jump back.
    pub(super) fn enter_loop(&mut self, head: u32, last_jump: u32) {
        for occupant in self.occupants.iter_mut().flatten().filter(|it| it.until >= head) {
            occupant.until = occupant.until.max(last_jump);
        }
    }

    fn occupy(&mut self, slot: usize, words: usize, occupant: Occupant) {
        self.occupants.resize(self.len().max(slot + words), None);
        self.occupants[slot..slot + words].fill(Some(occupant));
        self.of_variable[occupant.variable.index()] = Some(slot);
    }
}

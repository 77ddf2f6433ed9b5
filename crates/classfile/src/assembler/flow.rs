//! Labels, jumps, switches and exception handlers.

use super::{Assembler, Instruction, Jumps, ValueType, VariableSet};
use crate::opcode::*;

/// A place in the code. All ways to it must have equal types on the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(u32);

/// A stretch of code that handlers can cover. No jump enters it.
pub struct Region {
    start: Label,
    end: Option<Label>,
    first_instruction: usize,
    has_code: bool,
    assigned: VariableSet,
}

pub(super) struct LabelState<C> {
    pub(super) stack: Option<Vec<ValueType<C>>>,
    /// The variables assigned on all the ways here so far.
    pub(super) assigned: Option<VariableSet>,
    pub(super) role: Role,
    jumps: u32,
    /// Whether the instruction before it runs on into it.
    fallen_into: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Unbound,
    /// All jumps to it come before it.
    Forward,
    /// It has the index of the last instruction that jumps back to it.
    LoopHead(u32),
    /// An offset is needed here, so no jump may be merged across it.
    Mark,
    /// It stood before a `goto`, whose target its jumps now take.
    Alias(Label),
}

pub(super) struct Switch {
    /// In increasing order.
    pub(super) cases: Vec<(i32, Label)>,
    pub(super) default: Label,
}

pub(super) struct Handler<C> {
    pub(super) start: Label,
    pub(super) end: Label,
    pub(super) entry: Label,
    pub(super) class: Option<C>,
}

impl Label {
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

impl<C> LabelState<C> {
    pub(super) fn needs_frame(&self) -> bool {
        self.jumps > 0 || !self.fallen_into
    }
}

impl<C: Copy + Eq, M: Copy> Assembler<C, M> {
    /// Whether the next instruction could run. If not, it is dropped.
    pub fn is_reachable(&self) -> bool {
        self.reachable
    }

    /// Whether a jump that can run goes to this label.
    pub fn is_target(&self, label: Label) -> bool {
        self.labels[label.index()].jumps > 0
    }

    pub fn label(&mut self) -> Label {
        let role = Role::Unbound;
        let state = LabelState { stack: None, assigned: None, role, jumps: 0, fallen_into: true };
        self.labels.push(state);
        Label(self.labels.len() as u32 - 1)
    }

    /// Places a label to which nothing will jump from here on.
    pub fn bind(&mut self, label: Label) {
        self.shorten_jumps_to(label);
        self.place(label, Role::Forward);
    }

    /// Places a label to which later code may jump. That may be the only way here.
    pub fn bind_loop_head(&mut self, label: Label) {
        self.shorten_jumps_to(label);
        // If nothing leads here yet, this is a guess. Jumps that belie it get variables zeroed.
        self.labels[label.index()].assigned.get_or_insert_with(|| self.assigned.clone());
        self.place(label, Role::LoopHead(0));
    }

    pub fn goto(&mut self, target: Label) {
        self.arrive(target);
        while self.reachable
            && let Some(&Instruction::Label(passed)) = self.instructions.last()
            && self.labels[passed.index()].role == Role::Forward
        {
            self.instructions.pop();
            let passed = &mut self.labels[passed.index()];
            passed.role = Role::Alias(target);
            self.reachable = passed.fallen_into;
            self.labels[target.index()].jumps += passed.jumps;
        }
        self.jump(GOTO, target);
        self.reachable = false;
    }

    /// A conditional branch such as `ifeq`, `if_icmplt` or `ifnull`.
    pub fn branch(&mut self, opcode: u8, target: Label) {
        self.apply(if (IF_ICMPEQ..=IF_ACMPNE).contains(&opcode) { 2 } else { 1 }, None);
        if self.reachable {
            self.instructions.extend(self.pending_position.take().map(Instruction::Position));
        }
        if self.jumps == Jumps::Short {
            self.arrive(target);
            self.jump(opcode, target);
        } else {
            let next = self.label();
            self.arrive(next);
            self.jump(negated(opcode), next);
            self.goto(target);
            self.place(next, Role::Mark);
        }
    }

    /// Jumps by the `int` on the stack, to labels that are yet to be bound. No value occurs twice.
    pub fn switch(&mut self, mut cases: Vec<(i32, Label)>, default: Label) {
        self.apply(1, None);
        for target in cases.iter().map(|&(_, target)| target).chain([default]) {
            self.arrive(target);
            self.labels[target.index()].jumps += u32::from(self.reachable);
        }
        cases.sort_unstable_by_key(|&(value, _)| value);
        self.emit(Instruction::Switch(self.switches.len() as u32));
        self.switches.push(Switch { cases, default });
        self.reachable = false;
    }

    /// The stack must be empty.
    pub fn begin_region(&mut self) -> Region {
        debug_assert!(self.stack.is_empty(), "an exception would clear the stack");
        let (start, assigned) = (self.mark(), self.assigned.clone());
        let first_instruction = self.instructions.len();
        Region { start, end: None, first_instruction, has_code: false, assigned }
    }

    pub fn end_region(&mut self, region: &mut Region) {
        let is_code =
            |it: &Instruction| !matches!(it, Instruction::Label(_) | Instruction::Position(_));
        region.has_code = self.instructions[region.first_instruction..].iter().any(is_code);
        region.end = Some(self.mark());
    }

    /// Starts a handler, with the exception on the stack. Earlier handlers take precedence.
    ///
    /// The code before it must not run on into it.
    pub fn catch(&mut self, region: &Region, class: C) {
        self.handle(region, class, Some(class));
    }

    /// Like [`Self::catch`], for every exception. HotSpot needs this kind around a held monitor.
    pub fn catch_all(&mut self, region: &Region, throwable: C) {
        self.handle(region, throwable, None);
    }

    fn handle(&mut self, region: &Region, on_stack: C, class: Option<C>) {
        self.apply(0, Some(ValueType::Object(on_stack)));
        if let (Some(end), true) = (region.end, region.has_code) {
            let entry = self.label();
            self.labels[entry.index()].assigned = Some(region.assigned.clone());
            self.place(entry, Role::Mark);
            self.handlers.push(Handler { start: region.start, end, entry, class });
        }
    }

    /// A label that only records an offset.
    pub(super) fn mark(&mut self) -> Label {
        let label = self.label();
        self.labels[label.index()].role = Role::Mark;
        self.instructions.push(Instruction::Label(label));
        label
    }

    pub(super) fn resolve(&self, mut label: Label) -> Label {
        while let Role::Alias(target) = self.labels[label.index()].role {
            label = target;
        }
        label
    }

    /// Jumps carry no position, so that they can be merged.
    fn jump(&mut self, opcode: u8, target: Label) {
        if self.reachable {
            self.labels[target.index()].jumps += 1;
            self.instructions.push(Instruction::Jump(opcode, target));
        }
    }

    /// Merges what is known here into what is known at `target`.
    fn arrive(&mut self, target: Label) {
        let state = &mut self.labels[target.index()];
        state.stack.get_or_insert_with(|| self.stack.clone());
        if !self.reachable {
            return;
        }
        match (&mut state.role, &mut state.assigned) {
            (Role::Unbound, None) => state.assigned = Some(self.assigned.clone()),
            (Role::Unbound, Some(assigned)) => assigned.intersect(&self.assigned),
            (Role::LoopHead(last_jump), Some(assigned)) => {
                *last_jump = self.instructions.len() as u32;
                for variable in assigned.difference(&self.assigned) {
                    self.require_zero(variable);
                }
            }
            _ => unreachable!("a jump goes back to a label that does not expect it"),
        }
    }

    fn place(&mut self, label: Label, role: Role) {
        self.arrive(label);
        let state = &mut self.labels[label.index()];
        state.role = role;
        state.fallen_into = self.reachable;
        self.stack.clear();
        self.stack.extend(state.stack.iter().flatten());
        self.stack_words = self.stack.iter().map(ValueType::words).sum();
        if let Some(assigned) = &state.assigned {
            self.assigned.clone_from(assigned);
            self.reachable = true;
            if state.needs_frame() || role != Role::Forward {
                self.instructions.push(Instruction::Label(label));
            }
        }
    }

    /// Drops a `goto` to the next instruction, and folds a branch over a `goto` into one branch.
    fn shorten_jumps_to(&mut self, label: Label) {
        let Some(&Instruction::Jump(GOTO, target)) = self.instructions.last() else { return };
        let goto = self.instructions.len() - 1;
        if self.resolve(target) != label {
            match goto.checked_sub(1).map(|before| &self.instructions[before]) {
                Some(&Instruction::Jump(opcode, over))
                    if self.jumps == Jumps::Short && self.resolve(over) == label =>
                {
                    self.instructions[goto - 1] = Instruction::Jump(negated(opcode), target);
                }
                _ => return,
            }
        }
        self.instructions.pop();
        let state = &mut self.labels[label.index()];
        state.jumps -= 1;
        if let (Some(stack), Some(assigned)) = (&state.stack, &state.assigned) {
            self.stack.clone_from(stack);
            self.assigned.clone_from(assigned);
        }
        self.reachable = true;
    }
}

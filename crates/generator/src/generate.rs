//! Makes a valid program from a seed. Four rules keep its behaviour defined:
//!
//! - An expression has no effect, so no order of evaluation shows. A statement makes at most one
//!   call that has effects, unless `and` or `or` orders them.
//! - Every variable holds a valid value from its start. No reference is `nil` or outlives its target.
//! - The generator knows the range of each integer expression, so indexes and divisors are valid,
//!   and nothing depends on whether arithmetic has 32 or 64 bits.
//! - A routine calls only cheaper ones, and each loop has a counter, so the program soon ends.

mod arrays;
mod calls;
mod classes;
mod conditions;
mod exceptions;
mod generics;
mod integers;
mod jumps;
mod loops;
mod places;
mod pointers;
mod records;
mod routines;
mod scope;
mod sets;
mod statements;
mod strings;
mod types;
mod units;
mod values;

use std::cell::{Cell, RefCell};

use self::{
    generics::Generic,
    scope::Scope,
    types::{Type, TypeId},
    units::Unit,
};
use crate::Program;

pub fn generate(seed: u64) -> Program {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut generator = Generator {
        is_delphi: random.u8(..3) == 0,
        uses_sysutils: random.u8(..12) == 0,
        tastes: statements::KINDS.map(|_| random.u32(..4)).into(),
        random: RefCell::new(random),
        names: Cell::new(0),
        budget: Cell::new(0),
        types: types::predefined(),
        generics: Vec::new(),
        scope: Scope::default(),
        unit: Unit::default(),
        locals: String::new(),
    };
    Program::parse(&generator.program())
}

struct Generator {
    random: RefCell<fastrand::Rng>,
    is_delphi: bool,
    uses_sysutils: bool,
    /// A factor for the weight of each kind of statement. Programs that lack some kinds and abound
    /// in others find more than evenly mixed ones.
    tastes: Vec<u32>,
    names: Cell<u32>,
    /// About how many more statements the current routine may run.
    budget: Cell<i64>,
    types: Vec<Type>,
    generics: Vec<Generic>,
    scope: Scope,
    unit: Unit,
    /// The declarations of the current block.
    locals: String,
}

impl Generator {
    fn below(&self, limit: usize) -> usize {
        self.random.borrow_mut().u32(..limit as u32) as usize
    }

    fn between(&self, low: i128, high: i128) -> i128 {
        self.random.borrow_mut().i128(low..=high)
    }

    fn one_in(&self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn pick<T: Copy>(&self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn choose<T>(&self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    fn pick_type(&self, fits: impl Fn(TypeId) -> bool) -> Option<TypeId> {
        self.choose((0..self.types.len()).filter(|&ty| self.types[ty].is_complete && fits(ty)))
    }

    fn fresh(&self, prefix: &str) -> String {
        self.names.set(self.names.get() + 1);
        format!("{prefix}{}", self.names.get())
    }

    /// A word that `objfpc` mode needs and `delphi` mode does without.
    fn unless_delphi(&self, word: &'static str) -> &'static str {
        if self.is_delphi { "" } else { word }
    }
}

/// Each statement and declaration starts with a line break.
fn indent(lines: &str) -> String {
    lines.replace('\n', "\n  ")
}

fn compound(statements: &str) -> String {
    format!("\nbegin{}\nend", indent(statements))
}

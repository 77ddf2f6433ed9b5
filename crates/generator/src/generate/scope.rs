//! What the code being generated can see, and what it may do.

use super::{Generator, routines::Routine, types::TypeId};
use crate::markup::named;

#[derive(Clone, Default)]
pub(super) struct Scope {
    pub(super) variables: Vec<Variable>,
    pub(super) routines: Vec<Routine>,
    /// Instances whose methods may be called, but that no variable may keep: they will be freed.
    pub(super) receivers: Vec<(String, TypeId)>,
    /// How many routines enclose the code.
    pub(super) level: usize,
    /// Only variables of this level or a deeper one may change. At 0, so may the heap and the output.
    pub(super) writes_from: usize,
    /// The product of the bounds of the enclosing loops, if there are any.
    pub(super) repeats: Option<i64>,
    /// Statements that leave the block, such as `Break`.
    pub(super) jumps: Vec<String>,
    /// The type of the current function.
    pub(super) result: Option<TypeId>,
    pub(super) is_in_handler: bool,
    /// The `T` of the enclosing generic.
    pub(super) type_parameter: Option<TypeId>,
}

#[derive(Clone)]
pub(super) struct Variable {
    pub(super) text: String,
    pub(super) ty: TypeId,
    /// The level of the routine that owns it; `None` if it must not change.
    pub(super) level: Option<usize>,
    pub(super) is_immortal: bool,
    /// Narrower bounds than its type's.
    pub(super) bounds: Option<(i128, i128)>,
}

impl Variable {
    pub(super) fn new(text: &str, ty: TypeId, level: Option<usize>) -> Self {
        Self { text: text.into(), ty, level, is_immortal: false, bounds: None }
    }

    pub(super) fn immortal(text: &str, ty: TypeId) -> Self {
        Self { is_immortal: true, ..Self::new(text, ty, Some(0)) }
    }
}

impl Generator {
    /// Runs `generate`, and then forgets what it did to the scope.
    pub(super) fn scoped<T>(&mut self, generate: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.scope.clone();
        let result = generate(self);
        self.scope = outer;
        result
    }

    pub(super) fn may_have_effects(&self) -> bool {
        self.scope.writes_from == 0
    }

    /// Adds a variable, which hides any other of its name.
    pub(super) fn reveal(&mut self, variable: Variable) {
        self.scope.variables.retain(|it| it.text != variable.text);
        self.scope.variables.push(variable);
    }

    pub(super) fn reveal_fields(&mut self, prefix: &str, ty: TypeId, level: Option<usize>) {
        for (name, ty) in self.fields(ty).to_vec() {
            self.reveal(Variable::new(&format!("{prefix}{name}"), ty, level));
        }
    }

    /// Declares a variable of the current block that no other code knows.
    pub(super) fn temporary(&mut self, type_name: &str) -> String {
        let name = self.fresh("t");
        self.locals += &named(&name, &format!("\nvar {name}: {type_name};"));
        name
    }

    pub(super) fn temporary_of(&mut self, ty: TypeId) -> String {
        let type_name = self.name(ty).to_owned();
        self.temporary(&type_name)
    }

    pub(super) fn can_afford(&self, cost: i64) -> bool {
        cost * self.scope.repeats.unwrap_or(1) <= self.budget.get()
    }

    pub(super) fn spend(&self, cost: i64) {
        self.budget.set(self.budget.get() - cost * self.scope.repeats.unwrap_or(1));
    }
}

//! Signatures and bodies of routines.

use std::mem;

use super::{
    Generator, compound, indent,
    integers::IntKind,
    places::Access,
    scope::Variable,
    types::{Kind, LONGINT, TypeId},
};
use crate::markup::{named, optional};

/// About how many statements a call of a routine may run.
const BUDGET: i64 = 250;
pub(super) const MAX_RECURSION: i128 = 2;

#[derive(Clone)]
pub(super) struct Routine {
    pub(super) name: String,
    pub(super) parameters: Vec<Parameter>,
    pub(super) result: Option<TypeId>,
    /// Whether it changes nothing but its own variables, so that expressions may call it.
    pub(super) is_pure: bool,
    /// The lowest level of the variables that it may change, if it is not pure.
    pub(super) writes_from: usize,
    pub(super) is_virtual: bool,
    pub(super) is_nested: bool,
    pub(super) is_generic: bool,
    pub(super) form: Form,
    pub(super) cost: i64,
}

/// How a call is spelled.
#[derive(Clone, PartialEq)]
pub(super) enum Form {
    Call,
    Getter(String),
    Setter(String),
}

#[derive(Clone)]
pub(super) struct Parameter {
    pub(super) name: String,
    pub(super) ty: TypeId,
    pub(super) mode: Mode,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    Value,
    Const,
    Var,
    Out,
    /// A `var` parameter that the body casts to its type.
    Untyped,
    /// How many more times the routine calls itself.
    Countdown,
}

impl Routine {
    /// Joins a text for each parameter, so that an unused parameter goes with its arguments.
    pub(super) fn list(&self, separator: &str, texts: impl IntoIterator<Item = String>) -> String {
        let item = |(index, text): (usize, String)| match index {
            0 => text,
            _ => named(&self.parameters[index].name, &format!("{separator}{text}")),
        };
        texts.into_iter().enumerate().map(item).collect()
    }
}

impl Generator {
    pub(super) fn local_type(&self) -> TypeId {
        self.scope.type_parameter.filter(|_| self.one_in(2)).unwrap_or_else(|| self.any_type(24))
    }

    pub(super) fn signature(&mut self, prefix: &str) -> Routine {
        let is_pure = self.one_in(3);
        let mut parameters: Vec<Parameter> = Vec::new();
        for _ in 0..self.between(1, 3) {
            // Two `var` parameters of one type can be given one variable.
            let twin = parameters.last().filter(|it| it.mode == Mode::Var && self.one_in(2));
            let (ty, mode) =
                twin.map(|it| (it.ty, it.mode)).unwrap_or_else(|| self.parameter(is_pure));
            parameters.push(Parameter { name: self.fresh("a"), ty, mode });
        }
        let is_nested = self.scope.level > 0;
        let result = match self.below(4) {
            0 | 1 if !is_pure => None,
            // In a generic, Free Pascal refuses a nested function with a hidden result parameter.
            1 | 3 if !is_nested || self.scope.type_parameter.is_none() => Some(self.local_type()),
            _ => Some(self.below(IntKind::ALL.len())),
        };
        Routine {
            name: self.fresh(prefix),
            parameters,
            result,
            is_pure,
            writes_from: self.scope.writes_from,
            is_virtual: false,
            is_nested,
            is_generic: false,
            form: Form::Call,
            // A nested routine may call only what its parent may.
            cost: if is_nested { self.budget.get() } else { BUDGET },
        }
    }

    fn parameter(&mut self, is_pure: bool) -> (TypeId, Mode) {
        let variable =
            self.place(Access::Borrow, 0, |_| true).filter(|_| !is_pure && !self.one_in(3));
        let (ty, mode) = match variable {
            // The caller clears a managed `out` argument at some point among the other arguments.
            Some(it) if !self.is_managed(it.ty) && self.one_in(6) => return (it.ty, Mode::Out),
            Some(it) if self.one_in(8) => return (it.ty, Mode::Untyped),
            Some(it) => (it.ty, Mode::Var),
            None => {
                // A `const` argument may or may not be copied, so it must not change during the call.
                let ty = self.local_type();
                let is_const = (is_pure || self.is_ordinal(ty)) && self.one_in(2);
                (ty, if is_const { Mode::Const } else { Mode::Value })
            }
        };
        match *self.kind(ty) {
            Kind::Array { element, .. } if self.one_in(2) => (
                self.add_type(format!("array of {}", self.name(element)), Kind::Open(element)),
                mode,
            ),
            _ => (ty, mode),
        }
    }

    pub(super) fn header(&self, routine: &Routine, name: &str) -> String {
        let declare = |parameter: &Parameter| {
            let mode = match parameter.mode {
                Mode::Value | Mode::Countdown => "",
                Mode::Const => "const ",
                Mode::Var => "var ",
                Mode::Out => "out ",
                Mode::Untyped => return format!("var {}", parameter.name),
            };
            format!("{mode}{}: {}", parameter.name, self.name(parameter.ty))
        };
        let parameters = routine.list("; ", routine.parameters.iter().map(declare));
        match routine.result {
            Some(result) => format!("function {name}({parameters}): {};", self.name(result)),
            None => format!("procedure {name}({parameters});"),
        }
    }

    /// Adds a routine to the scope. Returns its name, its header and its block.
    pub(super) fn declare_routine(&mut self) -> (String, String, String) {
        let mut routine = self.signature("R");
        if self.one_in(4) {
            let countdown = Parameter { name: self.fresh("a"), ty: LONGINT, mode: Mode::Countdown };
            routine.parameters.insert(0, countdown);
        }
        let (routine, block) = self.define(routine, false);
        let (name, header) = (routine.name.clone(), self.header(&routine, &routine.name));
        self.scope.routines.push(routine);
        (name, header, block)
    }

    /// The routine with its cost, and its block. An override calls only what is cheaper than the
    /// method that it overrides, so it cannot come back to itself.
    pub(super) fn define(&mut self, mut routine: Routine, overrides: bool) -> (Routine, String) {
        let recurses = routine.parameters[0].mode == Mode::Countdown;
        let runs = if recurses { MAX_RECURSION as i64 + 1 } else { 1 };
        let budget = (routine.cost - 1) / runs / (self.scope.level as i64 + 1);
        let (outer_budget, outer_locals) =
            (self.budget.replace(budget), mem::take(&mut self.locals));
        let block = self.scoped(|this| this.routine_block(&routine, recurses, overrides));
        let spent = budget - self.budget.replace(outer_budget);
        self.locals = outer_locals;
        if !overrides {
            routine.cost = (spent + if routine.is_virtual { 20 } else { 1 }) * runs;
        }
        (routine, block)
    }

    fn routine_block(&mut self, routine: &Routine, recurses: bool, overrides: bool) -> String {
        self.scope.level += 1;
        if routine.is_pure {
            self.scope.writes_from = self.scope.level;
        }
        let start = self.enter(routine);
        let mut nested = String::new();
        while self.scope.level < 3 && self.one_in(if routine.name.starts_with('R') { 3 } else { 9 })
        {
            let (name, header, block) = self.declare_routine();
            nested += &named(&name, &indent(&format!("\n{header}{block};")));
        }
        let locals = mem::take(&mut self.locals);
        (self.scope.jumps, self.scope.result) = (vec!["Exit".into()], routine.result);
        let mut body = self.block(if self.scope.level == 1 { 2 } else { 1 });
        if let Some(last) = self.scope.routines.last().filter(|_| !nested.is_empty()).cloned() {
            body += &optional(&self.call_of(&last, "").unwrap_or_default());
        }
        if recurses {
            body += &optional(&self.recursive_call(routine).unwrap_or_default());
        }
        if overrides {
            body += &optional(&self.inherited_call(routine).unwrap_or_default());
        }
        body += &self.block(1);
        body += &optional(&self.observation(0).unwrap_or_default());
        if let Some(result) = routine.result {
            body += &optional(&format!("\nResult := {};", self.value(result, 2)));
        }
        format!("{locals}{nested}{}{}", self.locals, compound(&(start + &body)))
    }

    /// Reveals the parameters and new locals. Returns the statements that give them their values.
    fn enter(&mut self, routine: &Routine) -> String {
        let (level, mut start) = (Some(self.scope.level), String::new());
        for Parameter { name, ty, mode } in &routine.parameters {
            let is_constant = matches!(mode, Mode::Const | Mode::Countdown);
            let text = match mode {
                Mode::Untyped => format!("{}({name})", self.name(*ty)),
                _ => name.clone(),
            };
            self.reveal(Variable::new(&text, *ty, level.filter(|_| !is_constant)));
            if *mode == Mode::Out {
                start += &named(name, &format!("\n{name} := {};", self.initial(*ty)));
            }
        }
        if let Some(result) = routine.result {
            start += &format!("\nResult := {};", self.initial(result));
            self.reveal(Variable::new("Result", result, level));
        }
        for _ in 0..self.between(1, 3) {
            start += &self.declare_local();
        }
        start
    }

    /// Returns the statement that gives it a value.
    fn declare_local(&mut self) -> String {
        let (name, ty, level) = (self.fresh("v"), self.local_type(), Some(self.scope.level));
        // A typed constant keeps its value between calls. How many a generic has is not defined.
        let constant = self.constant(ty).filter(|_| self.one_in(8));
        if let Some(constant) = constant.filter(|_| self.scope.type_parameter.is_none()) {
            self.locals +=
                &named(&name, &format!("\nconst {name}: {} = {constant};", self.name(ty)));
            self.reveal(Variable::immortal(&name, ty));
            return String::new();
        }
        let (declaration, assignment) = self.variable(&name, ty);
        self.locals += &declaration;
        self.reveal(Variable::new(&name, ty, level));
        if self.is_plain(ty) && self.one_in(6) {
            let (alias, view) = (self.fresh("v"), self.view_of(ty));
            self.locals +=
                &named(&alias, &format!("\nvar {alias}: {} absolute {name};", self.name(view)));
            self.reveal(Variable::new(&alias, view, level));
        }
        assignment
    }

    /// The declaration of a variable, and the statement that gives it a value if that does not.
    pub(super) fn variable(&self, name: &str, ty: TypeId) -> (String, String) {
        let declaration = format!("\nvar {name}: {}", self.name(ty));
        let (declaration, assignment) = match self.constant(ty).filter(|_| self.one_in(2)) {
            Some(constant) => (format!("{declaration} = {constant};"), String::new()),
            None => (declaration + ";", format!("\n{name} := {};", self.initial(ty))),
        };
        (named(name, &declaration), named(name, &assignment))
    }
}

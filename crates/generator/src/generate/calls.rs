//! Calls of routines and methods.

use super::{
    Generator, compound,
    places::Access,
    routines::{Form, MAX_RECURSION, Mode, Parameter, Routine},
    types::{Kind, TypeId},
};
use crate::markup::{fixed, named};

impl Generator {
    fn may_call(&self, routine: &Routine) -> bool {
        let is_harmless = self.scope.writes_from <= routine.writes_from;
        (routine.is_pure || is_harmless) && self.can_afford(routine.cost)
    }

    /// A routine or a method, with its receiver and a dot.
    fn callee(&self, depth: usize, fits: impl Fn(&Routine) -> bool) -> Option<(&Routine, String)> {
        let fits = |routine: &&Routine| fits(routine) && self.may_call(routine);
        let methods = |ty| self.structure(ty).into_iter().flat_map(|it| &it.methods).filter(fits);
        let routine =
            || Some((self.choose(self.scope.routines.iter().filter(fits))?, String::new()));
        let method = || {
            let known = self.choose(&self.scope.receivers).filter(|_| self.one_in(2)).cloned();
            let (receiver, ty) = known.or_else(|| {
                let access = if self.may_have_effects() { Access::Borrow } else { Access::Read };
                let place = self.place(access, depth, |ty| methods(ty).next().is_some())?;
                Some((place.text, place.ty))
            })?;
            Some((self.choose(methods(ty))?, receiver + "."))
        };
        if self.one_in(2) { routine().or_else(method) } else { method().or_else(routine) }
    }

    /// In `delphi` mode, Free Pascal misreads the `<` of a generic in some expressions.
    fn operand_callee(
        &self,
        depth: usize,
        fits: impl Fn(&Routine) -> bool,
    ) -> Option<(&Routine, String)> {
        self.callee(depth, |it| fits(it) && !(self.is_delphi && it.is_generic))
    }

    fn arguments(&self, routine: &Routine, depth: usize) -> Option<Vec<String>> {
        let mut arguments: Vec<String> = Vec::new();
        let mut borrowed = None;
        for &Parameter { ty, mode, .. } in &routine.parameters {
            let access = if matches!(mode, Mode::Var | Mode::Out | Mode::Untyped) {
                Access::Borrow
            } else {
                Access::Read
            };
            let argument = match (self.kind(ty), access) {
                _ if mode == Mode::Countdown => self.ranged(0, MAX_RECURSION, depth),
                (_, Access::Borrow) if borrowed == Some(ty) && self.one_in(2) => {
                    fixed(arguments.last()?)
                }
                (&Kind::Open(element), _) => self.open_array_argument(element, access, depth)?,
                (_, Access::Borrow) => self.place_of(access, depth, ty)?,
                _ => self.value(ty, depth),
            };
            borrowed = (access == Access::Borrow).then_some(ty);
            arguments.push(argument);
        }
        Some(arguments)
    }

    fn call(&self, routine: &Routine, receiver: &str, depth: usize) -> Option<String> {
        self.spend(routine.cost);
        let arguments = self.arguments(routine, depth)?;
        Some(match &routine.form {
            Form::Call => format!("{receiver}{}({})", routine.name, routine.list(", ", arguments)),
            Form::Getter(property) => format!("{receiver}{property}[{}]", arguments[0]),
            Form::Setter(property) => {
                format!("{receiver}{property}[{}] := {}", arguments[0], arguments[1])
            }
        })
    }

    pub(super) fn pure_call(
        &self,
        depth: usize,
        fits: impl Fn(TypeId) -> bool,
    ) -> Option<(String, TypeId)> {
        let depth = depth.checked_sub(1)?;
        let (routine, receiver) =
            self.operand_callee(depth, |it| it.is_pure && it.result.is_some_and(&fits))?;
        Some((self.call(routine, &receiver, depth)?, routine.result?))
    }

    /// A call with effects. What stands beside it in an expression must not depend on variables.
    pub(super) fn effectful_number(&self) -> Option<String> {
        let fits = |it: &Routine| !it.is_pure && it.result.is_some_and(|ty| self.is_integer(ty));
        let (routine, receiver) = self.operand_callee(1, fits)?;
        self.call(routine, &receiver, 1)
    }

    /// Changes an element whose index has effects, which must happen once.
    pub(super) fn effectful_index(&mut self, _depth: usize) -> Option<String> {
        let level = Some(self.scope.level);
        let arrays = self.scope.variables.iter().filter_map(|it| match *self.kind(it.ty) {
            Kind::Array { index, element } if it.level == level => Some((&it.text, index, element)),
            _ => None,
        });
        let (array, index, element) = self.choose(arrays)?;
        let (low, call) = (self.bounds(index)?.0, self.effectful_number()?);
        let target = format!("{array}[{}({low} + LongInt(Byte({call}) and 1))]", self.name(index));
        Some(match *self.kind(element) {
            Kind::Integer(_) if self.one_in(2) => format!("\nInc({target}, 3);"),
            Kind::Set(member) => {
                format!("\nInclude({target}, {});", self.initial(member))
            }
            _ => format!("\n{target} := {};", self.initial(element)),
        })
    }

    pub(super) fn call_statement(&mut self, _depth: usize) -> Option<String> {
        let (routine, receiver) = self.callee(1, |it| !it.is_pure)?;
        let routine = routine.clone();
        // In a generic, Free Pascal finds a method incompatible with its own type.
        if routine.is_generic || self.scope.type_parameter.is_some() || !self.one_in(5) {
            return self.call_of(&routine, &receiver);
        }
        let kind = match (receiver.is_empty(), routine.is_nested) {
            (false, _) => " of object",
            (_, true) => " is nested",
            _ => "",
        };
        let variable = self.fresh("t");
        let header = self.header(&routine, "").replacen(" (", "(", 1);
        self.locals += &named(
            &variable,
            &format!("\nvar {variable}: {}{kind};", header.trim_end_matches(';')),
        );
        let start =
            format!("\n{variable} := {}{receiver}{};", self.unless_delphi("@"), routine.name);
        Some(start + &self.call_of(&Routine { name: variable, form: Form::Call, ..routine }, "")?)
    }

    pub(super) fn call_of(&mut self, routine: &Routine, receiver: &str) -> Option<String> {
        let call = self.call(routine, receiver, 1)?;
        Some(self.use_result(routine, &call))
    }

    /// The result goes to a new variable first. Otherwise it would be undefined whether the target is
    /// found before the call, and whether an exception leaves it half written.
    fn use_result(&mut self, routine: &Routine, call: &str) -> String {
        let Some(ty) = routine.result else { return format!("\n{call};") };
        let result = self.temporary_of(ty);
        let next = match self.place_of(Access::Write, 1, ty) {
            _ if self.may_have_effects() && self.one_in(2) => self.print_line(&result, ty),
            Some(target) => format!("\n{target} := {result};"),
            None => String::new(),
        };
        format!("\n{result} := {call};{next}")
    }

    pub(super) fn recursive_call(&mut self, routine: &Routine) -> Option<String> {
        let (countdown, mut arguments) = (&routine.parameters[0].name, self.arguments(routine, 1)?);
        arguments[0] = format!("{countdown} - 1");
        let call = self
            .use_result(routine, &format!("{}({})", routine.name, routine.list(", ", arguments)));
        Some(format!("\nif {countdown} > 0 then{};", compound(&call)))
    }

    pub(super) fn inherited_call(&mut self, method: &Routine) -> Option<String> {
        self.call_of(&Routine { form: Form::Call, ..method.clone() }, "inherited ")
    }
}

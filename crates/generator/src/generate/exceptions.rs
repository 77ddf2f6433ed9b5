//! Raising and handling exceptions, and the run-time checks that raise them.

use super::{
    Generator, compound, indent,
    integers::IntKind,
    scope::Variable,
    types::{LONGINT, TypeId},
};
use crate::markup::{optional, stand_in};

/// The classes of `base.pas`, descendants first.
const NAMES: [&str; 4] = ["EDeep", "ERight", "ELeft", "EBase"];

impl Generator {
    /// Generates a part of a `try` statement, which no `goto` may leave.
    pub(super) fn guarded(&mut self, generate: impl FnOnce(&mut Self) -> String) -> String {
        self.scoped(|this| {
            this.forbid_jumps(|jump| jump.starts_with("goto"));
            this.scope.is_in_handler = false;
            generate(this)
        })
    }

    pub(super) fn raise(&mut self, _depth: usize) -> Option<String> {
        let raised = match self.scope.is_in_handler && self.one_in(2) {
            true => String::new(),
            false => format!(" {}.Create({})", self.pick(&NAMES), self.value(LONGINT, 1)),
        };
        // Free Pascal frees the wrong object if a third exception replaces one within a handler.
        let guard = if raised.is_empty() { "" } else { " and (Exceptions < 2)" };
        self.may_have_effects()
            .then(|| format!("\nif {}{guard} then raise{raised};", self.condition(1)))
    }

    pub(super) fn try_finally(&mut self, depth: usize) -> Option<String> {
        let body =
            self.guarded(|this| this.block(depth) + &optional(&this.jump(0).unwrap_or_default()));
        let cleanup = self.guarded(|this| {
            this.scope.jumps.clear();
            this.block(depth)
        });
        let [body, cleanup] = [body, cleanup].map(|it| indent(&stand_in(&it)));
        Some(format!("\ntry{body}\nfinally{cleanup}\nend;"))
    }

    pub(super) fn try_except(&mut self, depth: usize) -> Option<String> {
        let raise = optional(&self.guarded(|this| this.raise(0).unwrap_or_default()));
        let body = indent(&stand_in(&(self.guarded(|this| this.block(depth)) + &raise)));
        let mut handlers = String::new();
        for class in NAMES {
            if self.one_in(if class == "EBase" { 2 } else { 4 }) {
                let name = self.fresh("x");
                let code = Variable::new(&format!("{name}.Code"), LONGINT, Some(0));
                handlers += &format!(
                    "\non {name}: {class} do{};",
                    compound(&self.handler(Some(code), depth))
                );
            }
        }
        if handlers.is_empty() {
            handlers = self.handler(None, depth);
        } else if self.one_in(3) {
            handlers += &format!("\nelse{}", self.handler(None, 0));
        }
        Some(format!("\ntry{body}\nexcept{}\nend;", indent(&handlers)))
    }

    fn handler(&mut self, code: Option<Variable>, depth: usize) -> String {
        self.guarded(|this| {
            this.scope.is_in_handler = true;
            this.scope.variables.extend(code);
            // Free Pascal cannot specialise a routine in a handler.
            this.scope.routines.retain(|it| !it.is_generic);
            let raise = this.one_in(4).then(|| this.raise(0)).flatten();
            this.block(depth) + &optional(&raise.unwrap_or_default())
        })
    }

    /// Arithmetic that may fail a check. Whether an overflow or the range check after it fails
    /// depends on the target, so the handler takes both.
    pub(super) fn checked_statement(&mut self, _depth: usize) -> Option<String> {
        if !self.uses_sysutils || !self.may_have_effects() {
            return None;
        }
        let op = self.pick(&["+", "-", "*", "div", ""]);
        let kinds = match op {
            "" => [(); 3].map(|()| self.pick(&IntKind::ALL)),
            // Dividing the least integer by -1 is undefined.
            "div" => [IntKind::LongInt, IntKind::LongInt, IntKind::Byte],
            _ => [self.pick(&IntKind::ALL); 3],
        };
        let [result, left, right] = kinds.map(|kind| self.temporary_of(kind as TypeId));
        let [a, b] = [kinds[1], kinds[2]].map(|kind| self.number_of(kind, 1));
        let value = if op.is_empty() { left.clone() } else { format!("{left} {op} {right}") };
        let (print, tag) = (indent(&self.print_line(&result, LONGINT)), self.fresh("#"));
        Some(format!(
            "\n{left} := {a};\n{right} := {b};\ntry\n  {{$R+,Q+}} {result} := {value}; {{$R-,Q-}}{print}\
             \nexcept\n  on EIntError do WriteLn('{tag} fails');\nend;"
        ))
    }
}

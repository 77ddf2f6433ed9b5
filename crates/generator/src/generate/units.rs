//! Units and the main program. Each file uses all the units before it.

use std::mem;

use super::{
    Generator, compound, indent,
    places::Access,
    scope::Variable,
    types::{ANSI_STRING, Kind, TypeId},
};
use crate::{
    Program,
    markup::{file, named, optional},
};

/// About how many statements each statement of a main block may run.
const BUDGET: i64 = 400;

#[derive(Default)]
pub(super) struct Unit {
    pub(super) interface: String,
    /// The headers of the routines, which only an interface section repeats.
    headers: String,
    pub(super) implementation: String,
    /// Statements that give the variables their values.
    start: String,
}

impl Unit {
    pub(super) fn add_routine(&mut self, name: &str, header: &str, block: &str) {
        self.headers += &named(name, &format!("\n{header}"));
        self.implementation += &named(name, &format!("\n{header}{block};"));
    }
}

impl Generator {
    /// The marked text of all files.
    pub(super) fn program(&mut self) -> String {
        let mut text = file(
            "base.pas",
            &include_str!("base.pas").replace("{$mode objfpc}", &self.directives()),
        );
        let mut uses = format!("uses {}base", if self.uses_sysutils { "SysUtils, " } else { "" });
        let units = self.between(1, 2);
        let size = 5 - units as usize;
        for number in 1..=units {
            let name = format!("unit{number}");
            text += &named(&name, &file(&format!("{name}.pas"), &self.unit(&name, &uses, size)));
            uses += &named(&name, &format!(", {name}"));
        }
        text + &file(Program::MAIN, &self.main(&uses, size - 1))
    }

    fn directives(&self) -> String {
        let mode = if self.is_delphi { "delphi" } else { "objfpc" };
        format!(
            "{{$mode {mode}}}{{$H+}}{{$pointermath on}}\
             {{$modeswitch advancedrecords}}{{$modeswitch nestedprocvars}}"
        )
    }

    /// Free Pascal loses what a finalization section leaves in the buffer of `Output`.
    fn unit(&mut self, name: &str, uses: &str, size: usize) -> String {
        self.declarations(size);
        let (start, end) = (
            self.top_statement(|this| this.statement(1)),
            self.top_statement(|this| this.statement(0)),
        );
        let (unit, locals) = (mem::take(&mut self.unit), mem::take(&mut self.locals));
        format!(
            "unit {name};\n{}\ninterface\n{uses};{}{}\nimplementation{}{locals}\
             \ninitialization{}\nfinalization{}\n  Flush(Output);\nend.",
            self.directives(),
            unit.interface,
            unit.headers,
            unit.implementation,
            indent(&(unit.start + &start)),
            indent(&end),
        )
    }

    fn main(&mut self, uses: &str, size: usize) -> String {
        self.declarations(size);
        let mut body = mem::take(&mut self.unit.start);
        for _ in 0..3 {
            body += &self.top_statement(|this| this.statement(3));
        }
        body += &self.call_everything();
        for Variable { text, ty, .. } in &self.scope.variables {
            body += &optional(&self.print_line(text, *ty));
        }
        let Unit { interface, implementation, .. } = &self.unit;
        let (directives, locals, body) = (self.directives(), &self.locals, compound(&body));
        format!("program main;\n{directives}\n{uses};{interface}{implementation}{locals}{body}.")
    }

    fn declarations(&mut self, size: usize) {
        for ty in [self.below(8), self.below(8), ANSI_STRING + self.below(2)] {
            self.declare_global(ty);
        }
        for _ in 0..size {
            self.declare_any_type();
        }
        for _ in 0..size - 1 {
            let (name, header, block) = self.declare_routine();
            self.unit.add_routine(&name, &header, &block);
        }
    }

    fn declare_any_type(&mut self) {
        let ty = match self.below(21) {
            0 => self.declare_ordinal(),
            1 | 2 => self.declare_set(),
            3 => self.declare_short_string(),
            4..7 => self.declare_array(),
            7 | 8 => self.declare_dynamic_array(),
            9 | 10 => self.declare_pointer(),
            11..14 => self.declare_record(),
            14 => self.declare_plain_record(),
            15 => self.declare_overlay(),
            16 | 17 => self.declare_class(),
            18 => self.declare_type(Kind::Interface, "ICounted"),
            _ => return self.declare_specialization(),
        };
        self.declare_global(ty);
        if let Some(parent) = self.structure(ty).and_then(|it| it.parent) {
            self.declare_global(parent);
        }
    }

    pub(super) fn declare_global(&mut self, ty: TypeId) {
        let name = self.fresh("g");
        let (declaration, assignment) = self.variable(&name, ty);
        self.unit.interface += &declaration;
        self.unit.start += &assignment;
        self.reveal(Variable::immortal(&name, ty));
    }

    /// Statements of a main block, after which the program goes on whatever they raise.
    fn top_statement(&mut self, generate: impl FnOnce(&mut Self) -> String) -> String {
        self.budget.set(BUDGET);
        optional(&format!("\ntry{}\nexcept on EBase do end;", indent(&generate(self))))
    }

    /// Calls each routine and each method, so that little code stays dead.
    fn call_everything(&mut self) -> String {
        let mut callees: Vec<_> =
            self.scope.routines.iter().map(|it| (it.clone(), String::new())).collect();
        for ty in 0..self.types.len() {
            let Some(receiver) = self.steady_place(Access::Borrow, |it| it == ty) else { continue };
            let methods = self.structure(ty).into_iter().flat_map(|it| &it.methods);
            callees.extend(methods.map(|it| (it.clone(), format!("{}.", receiver.text))));
        }
        let call = |(routine, receiver): &(_, String)| {
            self.top_statement(|this| this.call_of(routine, receiver).unwrap_or_default())
        };
        callees.iter().map(call).collect()
    }
}

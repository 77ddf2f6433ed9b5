//! Generic records, classes and routines. Their bodies copy and pass values of `T`.

use super::{
    Generator,
    places::Access,
    routines::{Mode, Parameter, Routine},
    types::{Kind, LONGINT, TypeId},
};
use crate::markup::named;

#[derive(Clone)]
pub(super) struct Generic {
    parameter: TypeId,
    template: Template,
}

#[derive(Clone)]
enum Template {
    Type(TypeId),
    Routine(Routine),
}

impl Generator {
    pub(super) fn specialized(&self, generic: &str, argument: &str) -> String {
        format!("{}{generic}<{argument}>", self.unless_delphi("specialize "))
    }

    /// Specialises a new generic, or one that may come from another unit.
    pub(super) fn declare_specialization(&mut self) {
        let known = self.choose(&self.generics).filter(|_| !self.one_in(3)).cloned();
        let Generic { parameter, template } = known.unwrap_or_else(|| self.declare_generic());
        let global = self.place(Access::Keep, 0, |ty| self.weight(ty) <= 6);
        let argument = global.map_or(LONGINT, |it| it.ty);
        let substitute = |ty: &mut TypeId| *ty = if *ty == parameter { argument } else { *ty };
        let substitute_in = |routine: &mut Routine| {
            routine.parameters.iter_mut().for_each(|it| substitute(&mut it.ty));
            routine.result.iter_mut().for_each(substitute);
        };
        match template {
            Template::Routine(mut routine) => {
                substitute_in(&mut routine);
                routine.name = self.specialized(&routine.name, self.name(argument));
                self.scope.routines.push(routine);
            }
            Template::Type(template) => {
                let mut kind = self.kind(template).clone();
                if let Kind::Record(it) | Kind::Class(it) = &mut kind {
                    it.fields.iter_mut().for_each(|(_, ty)| substitute(ty));
                    it.methods.iter_mut().for_each(substitute_in);
                    it.is_generic = true;
                }
                let definition = self.specialized(self.name(template), self.name(argument));
                let ty = self.declare_type(kind, &definition);
                if let Kind::Class(_) = self.kind(ty) {
                    let maker = format!("{}.Create(#, {})", self.name(ty), self.initial(argument));
                    self.types[ty].maker = Some(maker);
                }
                self.declare_global(ty);
            }
        }
    }

    fn declare_generic(&mut self) -> Generic {
        let parameter = self.add_type("T".into(), Kind::Parameter);
        let template = self.scoped(|this| {
            this.scope.type_parameter = Some(parameter);
            match this.below(3) {
                0 => this.generic_routine(parameter),
                kind => {
                    let (name, keyword) = (this.fresh("G"), this.unless_delphi("generic "));
                    let (ty, definition) = match kind {
                        1 => this.record(name.clone()),
                        _ => this.class(name.clone(), None),
                    };
                    this.unit.interface +=
                        &named(&name, &format!("\ntype {keyword}{name}<T> = {definition};"));
                    Template::Type(ty)
                }
            }
        });
        let generic = Generic { parameter, template };
        self.generics.push(generic.clone());
        generic
    }

    fn generic_routine(&mut self, parameter: TypeId) -> Template {
        let (mut routine, name) = (self.signature("G"), self.fresh("a"));
        self.types[parameter].maker = Some(name.clone());
        routine.parameters.insert(0, Parameter { name, ty: parameter, mode: Mode::Value });
        routine.is_generic = true;
        let (routine, block) = self.define(routine, false);
        let header = self.header(&routine, &format!("{}<T>", routine.name));
        let header = format!("{}{header}", self.unless_delphi("generic "));
        self.unit.add_routine(&routine.name, &header, &block);
        Template::Routine(routine)
    }
}

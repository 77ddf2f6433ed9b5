//! Classes, and the methods and properties of all structures.

use super::{
    Generator, compound, indent,
    places::Access,
    routines::{Form, Mode, Parameter, Routine},
    types::{Kind, LONGINT, Structure, TypeId},
};
use crate::markup::{fixed, named, optional};

impl Generator {
    fn is_class(&self, ty: TypeId) -> bool {
        matches!(self.kind(ty), Kind::Class(_))
    }

    fn descends(&self, ty: TypeId, ancestor: TypeId) -> bool {
        let parent = self.structure(ty).and_then(|it| it.parent);
        ty == ancestor || parent.is_some_and(|parent| self.descends(parent, ancestor))
    }

    pub(super) fn declare_class(&mut self) -> TypeId {
        let can_extend =
            |ty| self.is_class(ty) && self.structure(ty).is_some_and(|it| !it.is_generic);
        let mut parent = self.pick_type(|ty| can_extend(ty) && self.weight(ty) < 16);
        let mut ty = LONGINT;
        for _ in 0..if parent.is_some() { 1 } else { 2 } {
            let definition;
            (ty, definition) = self.class(self.fresh("T"), parent);
            self.define_type(ty, &definition);
            self.types[ty].maker = Some(format!("{}.Create(#)", self.name(ty)));
            self.complete_type(ty);
            parent = Some(ty);
        }
        ty
    }

    /// The type and its definition. The bodies of its methods are added to the unit.
    pub(super) fn class(&mut self, name: String, parent: Option<TypeId>) -> (TypeId, String) {
        let inherited = parent.and_then(|it| self.structure(it)).cloned().unwrap_or_default();
        let own_fields = self.new_fields(self.between(1, 2));
        let fields = [inherited.fields, own_fields.clone()].concat();
        let structure = Structure {
            fields,
            methods: inherited.methods.clone(),
            parent,
            ..Structure::default()
        };
        let ty = self.add_type(name, Kind::Class(structure));
        let declare =
            |(name, ty): &(String, TypeId)| named(name, &format!("\n{name}: {};", self.name(*ty)));
        let mut members: String = own_fields.iter().map(declare).collect();
        members += &self.declare_lifetime(ty, &own_fields, parent.is_some());
        for method in inherited.methods {
            if method.is_virtual && !self.one_in(4) {
                let (_, header) = self.define_method(ty, method.clone(), true);
                members += &named(&method.name, &format!("\n{header} override;"));
            }
        }
        for _ in 0..if parent.is_some() { self.below(2) } else { 2 } {
            members += &self.declare_method(ty);
        }
        let heritage = parent.map(|it| format!("({})", self.name(it))).unwrap_or_default();
        (ty, format!("class{heritage}{}\nend", indent(&members)))
    }

    /// The constructor has no effects, so expressions may call it. The destructor prints.
    fn declare_lifetime(
        &mut self,
        ty: TypeId,
        fields: &[(String, TypeId)],
        inherits: bool,
    ) -> String {
        let generic = self.scope.type_parameter;
        let set = |(name, ty): &(String, TypeId)| {
            let value = if Some(*ty) == generic { "item".into() } else { self.seeded(*ty) };
            named(name, &format!("\n{name} := {value};"))
        };
        let mut create: String = fields.iter().map(set).collect();
        if inherits {
            create.insert_str(
                if self.one_in(2) { 0 } else { create.len() },
                "\ninherited Create(n + 1);",
            );
        }
        let print = |(name, ty): &(String, TypeId)| optional(&self.print_line(name, *ty));
        let destroy = fields.iter().map(print).collect::<String>() + "\ninherited;";
        let item = if generic.is_some() { "; const item: T" } else { "" };
        let (create, destroy, owner) =
            (compound(&create), compound(&destroy), self.name(ty).to_owned());
        let text = format!(
            "\nconstructor {}.Create(n: LongInt{item});{create};\ndestructor {0}.Destroy;{destroy};",
            self.qualifier(ty)
        );
        self.unit.implementation += &named(&owner, &text);
        format!("\nconstructor Create(n: LongInt{item});\ndestructor Destroy; override;")
    }

    fn qualifier(&self, ty: TypeId) -> String {
        let shows_parameter = self.is_delphi && self.scope.type_parameter.is_some();
        format!("{}{}", self.name(ty), if shows_parameter { "<T>" } else { "" })
    }

    /// Adds a method to a structure, perhaps as a property's accessor. Returns its declaration.
    pub(super) fn declare_method(&mut self, ty: TypeId) -> String {
        let mut method = self.signature("M");
        method.is_virtual = self.is_class(ty) && !self.one_in(4);
        let property = self.one_in(4).then(|| self.make_accessor(&mut method));
        let (method, header) = self.define_method(ty, method, false);
        let directive = if method.is_virtual { " virtual;" } else { "" };
        let text = named(&method.name, &format!("\n{header}{directive}"));
        if let Kind::Record(it) | Kind::Class(it) = &mut self.types[ty].kind {
            it.methods.push(method);
        }
        text + &property.unwrap_or_default()
    }

    /// Returns the declaration of the property.
    fn make_accessor(&self, method: &mut Routine) -> String {
        let (property, ty) = (self.fresh("Property"), self.local_type());
        let parameter = |ty| Parameter { name: self.fresh("a"), ty, mode: Mode::Value };
        method.parameters = vec![parameter(LONGINT)];
        let access = if method.is_pure {
            (method.result, method.form) = (Some(ty), Form::Getter(property.clone()));
            "read"
        } else {
            method.parameters.push(parameter(ty));
            (method.result, method.form) = (None, Form::Setter(property.clone()));
            "write"
        };
        let text = format!(
            "\nproperty {property}[i: LongInt]: {} {access} {};",
            self.name(ty),
            method.name
        );
        named(&property, &text)
    }

    /// Adds the body to the unit. Returns the method with its cost, and its header.
    fn define_method(&mut self, ty: TypeId, method: Routine, overrides: bool) -> (Routine, String) {
        let (method, block) = self.scoped(|this| {
            this.reveal_fields("", ty, Some(0));
            this.scope.receivers.push(("Self".into(), ty));
            if let Some(parameter) = this.scope.type_parameter {
                this.types[parameter].maker = Some(format!("Self.{}", this.fields(ty)[0].0));
            }
            this.define(method, overrides)
        });
        let header = self.header(&method, &format!("{}.{}", self.qualifier(ty), method.name));
        let text = named(&method.name, &format!("\n{header}{block};"));
        self.unit.implementation += &named(self.name(ty), &text);
        let header = self.header(&method, &method.name);
        (method, header)
    }

    /// An instance of a class or of a descendant.
    pub(super) fn instance_below(&self, ty: TypeId, depth: usize) -> Option<String> {
        let class = self.pick_type(|it| self.descends(it, ty))?;
        let instance = self.existing(class, depth).filter(|_| self.one_in(2));
        Some(instance.unwrap_or_else(|| self.initial(class)))
    }

    /// A place that may hold an instance of the class, or of one of its ancestors.
    fn downcast(&self, depth: usize) -> Option<(String, TypeId)> {
        let place = self.place(Access::Read, depth, |ty| self.is_class(ty))?;
        Some((place.text, self.pick_type(|it| self.descends(it, place.ty))?))
    }

    pub(super) fn class_test(&self, depth: usize) -> Option<String> {
        let (instance, class) = self.downcast(depth)?;
        let class = self.name(class);
        Some(match self.below(3) {
            0 => format!("({instance}.ClassType = {class})"),
            1 => format!("{instance}.InheritsFrom({class})"),
            _ => format!("({instance} is {class})"),
        })
    }

    fn block_with_instance(&mut self, instance: &str, class: TypeId, depth: usize) -> String {
        self.scoped(|this| {
            this.reveal_fields(&format!("{instance}."), class, Some(0));
            this.scope.receivers.push((instance.into(), class));
            this.block(depth)
        })
    }

    pub(super) fn downcast_block(&mut self, depth: usize) -> Option<String> {
        let (source, class) = self.downcast(0)?;
        let (source, instance) = (fixed(&source), self.temporary_of(class));
        let (body, class) = (self.block_with_instance(&instance, class, depth), self.name(class));
        let cast = if self.one_in(2) {
            format!("{source} as {class}")
        } else {
            format!("{class}({source})")
        };
        Some(format!(
            "\nif {source} is {class} then{};",
            compound(&format!("\n{instance} := {cast};{body}"))
        ))
    }

    /// Creates an instance, uses it and frees it.
    pub(super) fn instance_block(&mut self, depth: usize) -> Option<String> {
        let class = self.pick_type(|ty| self.is_class(ty)).filter(|_| self.may_have_effects())?;
        let actual = self.pick_type(|it| self.descends(it, class))?;
        let instance = self.temporary_of(class);
        let body = indent(&self.guarded(|this| this.block_with_instance(&instance, class, depth)));
        self.spend(self.weight(actual) as i64);
        let created = self.initial(actual);
        Some(format!("\n{instance} := {created};\ntry{body}\nfinally\n  {instance}.Free;\nend;"))
    }
}

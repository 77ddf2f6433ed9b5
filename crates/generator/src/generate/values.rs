//! Values of any type: constants, expressions, and the routines that make and print them.

use super::{
    Generator,
    arrays::MIN_DYNAMIC_LENGTH,
    compound,
    integers::IntKind,
    places::Access,
    types::{Kind, TypeId},
};
use crate::markup::{named, reducible};

impl Generator {
    /// An expression without effects that can be assigned to this type.
    pub(super) fn value(&self, ty: TypeId, depth: usize) -> String {
        let initial = self.initial(ty);
        if self.one_in(8) {
            return initial;
        }
        let value = match *self.kind(ty) {
            Kind::Integer(kind) if self.one_in(2) => Some(self.number_of(kind, depth)),
            Kind::Integer(_) => Some(self.number(depth).text),
            Kind::Boolean => Some(self.condition(depth)),
            Kind::Set(_) => Some(self.set(ty, depth)),
            Kind::String { .. } => Some(self.bounded_text(depth)),
            Kind::Pointer(target) if !self.one_in(3) => self.address(target, depth),
            Kind::Class(_) if self.one_in(2) => self.instance_below(ty, depth),
            _ if self.is_ordinal(ty) && self.one_in(2) => Some(self.ordinal_within(ty, depth)),
            _ => self.existing(ty, depth),
        };
        value.map_or(initial.clone(), |value| reducible(&value, &initial))
    }

    /// A variable or a function's result, of exactly this type.
    pub(super) fn existing(&self, ty: TypeId, depth: usize) -> Option<String> {
        let call = self.one_in(2).then(|| self.pure_call(depth, |it| it == ty)).flatten();
        call.map(|(text, _)| text)
            .or_else(|| self.place_of(Access::Read, depth.saturating_sub(1), ty))
    }

    /// An ordinal that is computed from an integer.
    pub(super) fn ordinal_within(&self, ty: TypeId, depth: usize) -> String {
        let (low, high) = self.bounds(ty).unwrap_or_default();
        let number = self.ranged(low, high, depth);
        match number.parse() {
            Ok(constant) => self.ordinal_constant(ty, constant),
            Err(_) if self.is_integer(ty) => number,
            Err(_) => format!("{}({number})", self.name(ty)),
        }
    }

    pub(super) fn ordinal_constant(&self, ty: TypeId, ordinal: i128) -> String {
        match self.kind(ty) {
            Kind::Boolean => ["False", "True"][ordinal as usize].into(),
            Kind::Char => format!("'{}'", ordinal as u8 as char),
            Kind::Enumeration(members) => members[ordinal as usize].clone(),
            _ => ordinal.to_string(),
        }
    }

    /// A constant for a declaration, if the type has any.
    pub(super) fn constant(&self, ty: TypeId) -> Option<String> {
        let list =
            |parts: Option<Vec<String>>, separator| Some(format!("({})", parts?.join(separator)));
        match *self.kind(ty) {
            Kind::Integer(kind) => Some(self.integer_constant(kind).to_string()),
            Kind::Set(element) => Some(self.constant_set(element)),
            Kind::String { .. } => Some(self.string_constant()),
            Kind::Array { index, element } => {
                list((0..self.count(index)).map(|_| self.constant(element)).collect(), ", ")
            }
            Kind::Record(ref record) if record.has_constants => {
                let field =
                    |(name, ty): &(String, _)| Some(format!("{name}: {}", self.constant(*ty)?));
                list(record.fields.iter().map(field).collect(), "; ")
            }
            _ => self.bounds(ty).map(|(a, b)| self.ordinal_constant(ty, self.between(a, b))),
        }
    }

    /// A value that depends on no variable, or for a generic's `T`, on one that is set already.
    pub(super) fn initial(&self, ty: TypeId) -> String {
        match &self.types[ty].maker {
            Some(maker) => maker.replace('#', &self.below(100).to_string()),
            None => self.constant(ty).unwrap_or_default(),
        }
    }

    /// An initial value that varies with the parameter `n`.
    pub(super) fn seeded(&self, ty: TypeId) -> String {
        match (&self.types[ty].maker, self.kind(ty)) {
            (Some(maker), _) => maker.replace('#', &format!("n + {}", self.below(9))),
            (_, &Kind::Integer(kind)) => {
                format!("{kind}(Int64(n + 1) * {})", self.integer_constant(IntKind::Int64) | 2)
            }
            _ => self.initial(ty),
        }
    }

    /// A statement for each field. Those of a plain record are never dropped: offsets count on them.
    pub(super) fn for_fields(&self, ty: TypeId, text: impl Fn(&str, TypeId) -> String) -> String {
        let each = |(name, field): &(String, TypeId)| match self.is_plain(ty) {
            true => text(name, *field),
            false => named(name, &text(name, *field)),
        };
        self.fields(ty).iter().map(each).collect()
    }

    pub(super) fn declare_maker(&mut self, ty: TypeId) {
        let fill = |element| {
            let each = format!("\nInc(n);\nResult[i] := {};", self.seeded(element));
            format!("\nfor i := Low(Result) to High(Result) do{};", compound(&each))
        };
        let (counter, body) = match *self.kind(ty) {
            Kind::Array { index, element } => (self.name(index), fill(element)),
            Kind::Dynamic(element) => {
                let size =
                    format!("\nResult := nil;\nSetLength(Result, {MIN_DYNAMIC_LENGTH} + n mod 2);");
                ("LongInt", size + &fill(element))
            }
            Kind::Pointer(target) => {
                ("", format!("\nNew(Result);\nResult^ := {};", self.seeded(target)))
            }
            Kind::Interface => ("", "\nResult := TCounted.Create(n);".into()),
            Kind::Record(_) => {
                let set = |name: &str, ty| format!("\nResult.{name} := {};", self.seeded(ty));
                ("", self.for_fields(ty, set))
            }
            _ => return,
        };
        let name = format!("Make{}", self.name(ty));
        let header = format!("function {name}(n: LongInt): {};", self.name(ty));
        self.unit.add_routine(&name, &header, &helper_block(counter, &body));
        self.types[ty].maker = Some(format!("{name}(#)"));
    }

    pub(super) fn declare_printer(&mut self, ty: TypeId) {
        let each = |element| format!("\nfor i in v do {}", self.print("i", element));
        let (counter, body) = match *self.kind(ty) {
            Kind::Set(element) | Kind::Array { element, .. } | Kind::Dynamic(element) => {
                (self.name(element), each(element))
            }
            Kind::Pointer(target) => ("", format!("\n{}", self.print("v^", target))),
            Kind::Interface => ("", "\nWrite(v.Number);".into()),
            Kind::Record(_) | Kind::Class(_) => {
                let print = |name: &str, ty| format!("\n{}", self.print(&format!("v.{name}"), ty));
                ("", self.for_fields(ty, print))
            }
            _ => return,
        };
        let name = format!("Print{}", self.name(ty));
        let header = format!("procedure {name}(const v: {});", self.name(ty));
        self.unit.add_routine(&name, &header, &helper_block(counter, &(body + "\nWrite('; ');")));
    }

    /// A statement that prints a value without ending the line.
    fn print(&self, value: &str, ty: TypeId) -> String {
        match self.kind(ty) {
            Kind::Parameter => "Write('?');".into(),
            Kind::String { .. } => format!("Write({value}, ' ');"),
            _ if self.is_ordinal(ty) => format!("Write({value}, ' ');"),
            _ => format!("Print{}({value});", self.name(ty)),
        }
    }

    /// Statements that print a value on a line, after a tag that leads back to them.
    pub(super) fn print_line(&self, value: &str, ty: TypeId) -> String {
        self.spend(self.weight(ty) as i64 / 2);
        let tag = self.fresh("#");
        match self.is_ordinal(ty) || matches!(self.kind(ty), Kind::String { .. }) {
            true => format!("\nWriteLn('{tag} ', {value});"),
            false => format!("\n{} WriteLn('{tag}');", self.print(value, ty)),
        }
    }
}

fn helper_block(counter_type: &str, body: &str) -> String {
    match counter_type {
        "" => compound(body),
        _ => format!("\nvar i: {counter_type};{}", compound(body)),
    }
}

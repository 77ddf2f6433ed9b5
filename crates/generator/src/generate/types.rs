//! The types of a program. A type is built from earlier ones only.

use super::{Generator, integers::IntKind, routines::Routine};
use crate::markup::named;

pub(super) type TypeId = usize;

pub(super) const LONGINT: TypeId = IntKind::LongInt as TypeId;
pub(super) const BOOLEAN: TypeId = IntKind::ALL.len();
pub(super) const CHAR: TypeId = BOOLEAN + 1;
pub(super) const ANSI_STRING: TypeId = BOOLEAN + 2;
pub(super) const UNICODE_STRING: TypeId = BOOLEAN + 3;

pub(super) struct Type {
    pub(super) name: String,
    pub(super) kind: Kind,
    /// An expression for a new value, in which `#` stands for a small number. Scalars have none.
    pub(super) maker: Option<String>,
    /// Whether any variable may have this type.
    pub(super) is_complete: bool,
}

#[derive(Clone)]
pub(super) enum Kind {
    Integer(IntKind),
    Boolean,
    Char,
    Enumeration(Vec<String>),
    Subrange(i128, i128),
    Set(TypeId),
    String {
        is_short: bool,
    },
    Array {
        index: TypeId,
        element: TypeId,
    },
    Dynamic(TypeId),
    Open(TypeId),
    Pointer(TypeId),
    Record(Structure),
    Class(Structure),
    Interface,
    /// The `T` of a generic.
    Parameter,
}

#[derive(Clone, Default)]
pub(super) struct Structure {
    /// The inherited ones come first.
    pub(super) fields: Vec<(String, TypeId)>,
    pub(super) methods: Vec<Routine>,
    pub(super) parent: Option<TypeId>,
    /// Whether it is packed, and all its fields are plain.
    pub(super) is_plain: bool,
    /// Whether a constant can list its fields.
    pub(super) has_constants: bool,
    pub(super) is_generic: bool,
}

pub(super) fn predefined() -> Vec<Type> {
    let integers = IntKind::ALL.map(|kind| (kind.to_string(), Kind::Integer(kind)));
    let others = [
        ("Boolean".into(), Kind::Boolean),
        ("Char".into(), Kind::Char),
        ("AnsiString".into(), Kind::String { is_short: false }),
        ("UnicodeString".into(), Kind::String { is_short: false }),
    ];
    let types = integers.into_iter().chain(others);
    types.map(|(name, kind)| Type { name, kind, maker: None, is_complete: true }).collect()
}

impl Generator {
    pub(super) fn kind(&self, ty: TypeId) -> &Kind {
        &self.types[ty].kind
    }

    pub(super) fn name(&self, ty: TypeId) -> &str {
        &self.types[ty].name
    }

    pub(super) fn structure(&self, ty: TypeId) -> Option<&Structure> {
        match self.kind(ty) {
            Kind::Record(structure) | Kind::Class(structure) => Some(structure),
            _ => None,
        }
    }

    pub(super) fn fields(&self, ty: TypeId) -> &[(String, TypeId)] {
        self.structure(ty).map_or(&[], |it| &it.fields)
    }

    /// The types of the fields, the elements or the target.
    pub(super) fn parts(&self, ty: TypeId) -> impl Iterator<Item = TypeId> {
        let element = match *self.kind(ty) {
            Kind::Array { element, .. }
            | Kind::Dynamic(element)
            | Kind::Open(element)
            | Kind::Pointer(element) => Some(element),
            _ => None,
        };
        element.into_iter().chain(self.fields(ty).iter().map(|&(_, ty)| ty))
    }

    /// The least and greatest ordinal that a variable of this type holds. Characters are printable.
    pub(super) fn bounds(&self, ty: TypeId) -> Option<(i128, i128)> {
        match *self.kind(ty) {
            Kind::Integer(kind) => Some(kind.bounds()),
            Kind::Boolean => Some((0, 1)),
            Kind::Char => Some((40, 122)),
            Kind::Enumeration(ref members) => Some((0, members.len() as i128 - 1)),
            Kind::Subrange(low, high) => Some((low, high)),
            _ => None,
        }
    }

    pub(super) fn is_ordinal(&self, ty: TypeId) -> bool {
        self.bounds(ty).is_some()
    }

    /// How many values an ordinal type has.
    pub(super) fn count(&self, ty: TypeId) -> i128 {
        self.bounds(ty).map_or(0, |(low, high)| high - low + 1)
    }

    /// About how many scalars a value holds or refers to.
    pub(super) fn weight(&self, ty: TypeId) -> i128 {
        let copies = match *self.kind(ty) {
            Kind::Array { index, .. } => self.count(index),
            Kind::Dynamic(_) | Kind::Open(_) => 4,
            _ => 1,
        };
        copies * self.parts(ty).map(|part| self.weight(part)).sum::<i128>().max(1)
    }

    /// Whether any bytes are a valid value, and the layout is the same on every target.
    pub(super) fn is_plain(&self, ty: TypeId) -> bool {
        match *self.kind(ty) {
            Kind::Integer(_) => true,
            Kind::Array { element, .. } => self.is_plain(element),
            Kind::Record(ref record) => record.is_plain,
            _ => false,
        }
    }

    /// Whether a value of zero bytes keeps the generator's rules.
    pub(super) fn is_zeroable(&self, ty: TypeId) -> bool {
        match self.kind(ty) {
            Kind::Set(_) | Kind::String { .. } => true,
            Kind::Array { .. } | Kind::Record(_) => self.parts(ty).all(|it| self.is_zeroable(it)),
            _ => self.bounds(ty).is_some_and(|(low, high)| (low..=high).contains(&0)),
        }
    }

    /// Whether it may hold counted references.
    pub(super) fn is_managed(&self, ty: TypeId) -> bool {
        match self.kind(ty) {
            Kind::String { is_short: false }
            | Kind::Dynamic(_)
            | Kind::Interface
            | Kind::Parameter => true,
            Kind::Array { .. } | Kind::Record(_) => self.parts(ty).any(|it| self.is_managed(it)),
            _ => false,
        }
    }

    /// A type for a variable or a part, often one that the program declares.
    pub(super) fn any_type(&self, max_weight: i128) -> TypeId {
        let first = if self.one_in(2) { ANSI_STRING } else { 0 };
        self.pick_type(|ty| ty >= first && self.weight(ty) <= max_weight).unwrap_or(LONGINT)
    }

    /// A type that is not complete yet.
    pub(super) fn add_type(&mut self, name: String, kind: Kind) -> TypeId {
        self.types.push(Type { name, kind, maker: None, is_complete: false });
        self.types.len() - 1
    }

    pub(super) fn declare_type(&mut self, kind: Kind, definition: &str) -> TypeId {
        let ty = self.add_type(self.fresh("T"), kind);
        self.define_type(ty, definition);
        self.complete_type(ty);
        ty
    }

    pub(super) fn define_type(&mut self, ty: TypeId, definition: &str) {
        let name = self.name(ty);
        self.unit.interface += &named(name, &format!("\ntype {name} = {definition};"));
    }

    pub(super) fn complete_type(&mut self, ty: TypeId) {
        self.declare_maker(ty);
        self.declare_printer(ty);
        self.types[ty].is_complete = true;
    }

    pub(super) fn declare_subrange(&mut self, low: i128, high: i128) -> TypeId {
        self.declare_type(Kind::Subrange(low, high), &format!("{low}..{high}"))
    }

    pub(super) fn declare_ordinal(&mut self) -> TypeId {
        if self.one_in(2) {
            let low = self.pick(&[-40_000, -130, -3, 0, 1, 120, 250, 65_530]);
            return self.declare_subrange(low, low + self.pick(&[2, 9, 200]));
        }
        let members: Vec<_> = (0..self.pick(&[2, 3, 4, 9])).map(|_| self.fresh("e")).collect();
        let definition = format!("({})", members.join(", "));
        self.declare_type(Kind::Enumeration(members), &definition)
    }
}

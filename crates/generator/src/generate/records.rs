//! Records, with and without methods and variant parts, and old-style objects.

use super::{
    Generator, compound, indent,
    integers::IntKind,
    places::Access,
    types::{Kind, Structure, TypeId},
};

impl Generator {
    /// A generic has two fields of its `T`, and they come first.
    pub(super) fn new_fields(&self, count: i128) -> Vec<(String, TypeId)> {
        let generic = self.scope.type_parameter.into_iter().flat_map(|ty| [ty; 2]);
        let types = generic.chain((0..count).map(|_| self.any_type(6)));
        types.map(|ty| (self.fresh("f"), ty)).collect()
    }

    pub(super) fn field_list(&self, ty: TypeId) -> String {
        self.for_fields(ty, |name, ty| format!("\n{name}: {};", self.name(ty)))
    }

    pub(super) fn declare_record(&mut self) -> TypeId {
        let (ty, definition) = self.record(self.fresh("T"));
        self.define_type(ty, &definition);
        self.complete_type(ty);
        ty
    }

    /// The type and its definition. The bodies of its methods are added to the unit.
    pub(super) fn record(&mut self, name: String) -> (TypeId, String) {
        let keyword = self.pick(&["record", "record", "packed record", "object"]);
        let fields = self.new_fields(self.between(2, 4));
        let structure =
            Structure { fields, has_constants: keyword != "object", ..Structure::default() };
        let ty = self.add_type(name, Kind::Record(structure));
        let count = if self.scope.type_parameter.is_some() { 2 } else { self.below(2) };
        let methods: String = (0..count).map(|_| self.declare_method(ty)).collect();
        (ty, format!("{keyword}{}\nend", indent(&(self.field_list(ty) + &methods))))
    }

    pub(super) fn declare_plain_record(&mut self) -> TypeId {
        let plain = || self.pick_type(|ty| self.is_plain(ty) && self.weight(ty) <= 6);
        let types = (0..self.between(2, 4)).filter_map(|_| plain());
        let fields = types.map(|ty| (self.fresh("f"), ty)).collect();
        let structure =
            Structure { fields, is_plain: true, has_constants: true, ..Structure::default() };
        let ty = self.add_type(self.fresh("T"), Kind::Record(structure));
        self.define_type(ty, &format!("packed record{}\nend", indent(&self.field_list(ty))));
        self.complete_type(ty);
        ty
    }

    /// A record of variants with one plain field each. The first is the largest.
    pub(super) fn declare_overlay(&mut self) -> TypeId {
        let first = match self.below(3) {
            0 => self.declare_plain_record(),
            1 => self.declare_array_of(self.pick(&IntKind::NARROW) as TypeId),
            _ => IntKind::QWord as TypeId,
        };
        let mut types = vec![first];
        for _ in 0..2 {
            // Assigning between overlapping values of one structured type is undefined.
            let is_apart =
                |ty| self.is_integer(ty) || types.iter().all(|&it| !self.shares_structure(it, ty));
            let fits = |ty| self.is_plain(ty) && self.size(ty) <= self.size(first) && is_apart(ty);
            types.extend(self.pick_type(fits));
        }
        let fields: Vec<_> = types.into_iter().map(|ty| (self.fresh("f"), ty)).collect();
        let variant = |(tag, (name, ty)): (usize, &(String, TypeId))| {
            format!("\n  {tag}: ({name}: {});", self.name(*ty))
        };
        let variants: String = fields.iter().enumerate().map(variant).collect();
        let structure = Structure { fields, is_plain: true, ..Structure::default() };
        self.declare_type(
            Kind::Record(structure),
            &format!("packed record case Byte of{variants}\nend"),
        )
    }

    pub(super) fn is_overlay(&self, ty: TypeId) -> bool {
        self.structure(ty).is_some_and(|it| it.is_plain && !it.has_constants)
    }

    fn shares_structure(&self, one: TypeId, other: TypeId) -> bool {
        !self.is_integer(one)
            && (one == other
                || self.parts(one).any(|part| self.shares_structure(part, other))
                || self.parts(other).any(|part| self.shares_structure(one, part)))
    }

    pub(super) fn with_statement(&mut self, depth: usize) -> Option<String> {
        let place = self.place(Access::Borrow, 1, |ty| self.structure(ty).is_some())?;
        let is_record = matches!(self.kind(place.ty), Kind::Record(_));
        let body = self.scoped(|this| {
            this.reveal_fields("", place.ty, Some(if is_record { this.scope.level } else { 0 }));
            this.block(depth)
        });
        // If the body assigns to an element that is its subject, the addressing mode decides which
        // instance Free Pascal uses. A cast makes it keep the first.
        let subject = match is_record || place.text.chars().all(|c| c.is_ascii_alphanumeric()) {
            true => place.text,
            false => format!("({} as {})", place.text, self.name(place.ty)),
        };
        Some(format!("\nwith {subject} do{};", compound(&body)))
    }
}

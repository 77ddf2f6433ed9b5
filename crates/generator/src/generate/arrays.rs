//! Fixed, dynamic and open arrays.

use super::{
    Generator,
    places::Access,
    types::{Kind, TypeId},
};
use crate::markup::named;

/// No array is shorter, so indexes below this need no test.
pub(super) const MIN_LENGTH: i128 = 2;
pub(super) const MIN_DYNAMIC_LENGTH: i128 = 3;

impl Generator {
    pub(super) fn declare_array(&mut self) -> TypeId {
        let element = self.any_type(6);
        self.declare_array_of(element)
    }

    pub(super) fn declare_array_of(&mut self, element: TypeId) -> TypeId {
        let known = self.pick_type(|ty| (MIN_LENGTH..=4).contains(&self.count(ty)));
        let index = known.filter(|_| self.one_in(2)).unwrap_or_else(|| {
            let low = self.pick(&[0, 0, 1, -2, 254]);
            self.declare_subrange(low, low + self.between(MIN_LENGTH, 5) - 1)
        });
        let shape = format!("array[{}] of", self.name(index));
        self.declare_container(Kind::Array { index, element }, &shape, element)
    }

    pub(super) fn declare_dynamic_array(&mut self) -> TypeId {
        let element = self.any_type(6);
        self.declare_container(Kind::Dynamic(element), "array of", element)
    }

    fn declare_container(&mut self, kind: Kind, shape: &str, element: TypeId) -> TypeId {
        let element = self.name(element).to_owned();
        if !self.one_in(5) {
            return self.declare_type(kind, &format!("{shape} {element}"));
        }
        let (name, keyword) = (self.fresh("G"), self.unless_delphi("generic "));
        self.unit.interface += &named(&name, &format!("\ntype {keyword}{name}<T> = {shape} T;"));
        self.declare_type(kind, &self.specialized(&name, &element))
    }

    pub(super) fn is_dynamic(&self, ty: TypeId) -> bool {
        matches!(self.kind(ty), Kind::Dynamic(_))
    }

    pub(super) fn array_length(&self) -> Option<String> {
        let open =
            self.scope.variables.iter().filter(|it| matches!(self.kind(it.ty), Kind::Open(_)));
        let array = self.choose(open).map(|it| it.text.clone());
        let array =
            array.or_else(|| Some(self.place(Access::Read, 0, |ty| self.is_dynamic(ty))?.text))?;
        Some(format!("{}({array})", self.pick(&["Length", "High"])))
    }

    pub(super) fn open_array_argument(
        &self,
        element: TypeId,
        access: Access,
        depth: usize,
    ) -> Option<String> {
        let fits = |ty| match *self.kind(ty) {
            Kind::Array { element: it, .. } => it == element,
            Kind::Dynamic(it) => it == element && access == Access::Read,
            _ => false,
        };
        let array = self.place(access, depth, fits).map(|it| it.text);
        if access != Access::Read || array.is_some() && self.one_in(2) {
            return array;
        }
        let items = (0..self.between(MIN_LENGTH, 3)).map(|_| self.value(element, depth));
        Some(format!("[{}]", items.collect::<Vec<_>>().join(", ")))
    }

    pub(super) fn array_statement(&mut self, _depth: usize) -> Option<String> {
        let place = self.steady_place(Access::Write, |ty| self.is_dynamic(ty))?;
        let (target, element) = (place.text, self.parts(place.ty).next()?);
        let (index, length) = (self.ranged(0, 3, 1), self.ranged(MIN_DYNAMIC_LENGTH, 6, 1));
        let source = self.place_of(Access::Read, 1, place.ty)?;
        Some(match self.below(5) {
            0 if self.is_zeroable(element) => format!("\nSetLength({target}, {length});"),
            0 => format!("\nSetLength({target}, {MIN_DYNAMIC_LENGTH});"),
            1 => {
                // Free Pascal clears the target before it reads a source that is the same variable.
                let copy = self.temporary_of(place.ty);
                format!("\n{copy} := Copy({source}, 0, {length});\n{target} := {copy};")
            }
            2 => format!(
                "\nif Length({target}) > {MIN_DYNAMIC_LENGTH} then Delete({target}, {index}, 1);"
            ),
            3 => format!("\n{target} := Copy(Concat({source}, {target}), {index}, {length});"),
            _ => {
                // Free Pascal reads the new element after it has moved the old ones.
                let (item, value) = (self.temporary_of(element), self.value(element, 1));
                format!(
                    "\n{item} := {value};\nif Length({target}) < 6 then Insert({item}, {target}, {index});"
                )
            }
        })
    }
}

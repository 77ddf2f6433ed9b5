//! Variables and their parts.

use super::{
    Generator,
    arrays::{MIN_DYNAMIC_LENGTH, MIN_LENGTH},
    scope::Variable,
    types::{Kind, TypeId},
};
use crate::markup::fixed;

pub(super) struct Place {
    pub(super) text: String,
    pub(super) ty: TypeId,
}

/// What is done with a place.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Access {
    Read,
    Write,
    /// It is written through a reference while other statements run.
    Borrow,
    /// Its address is stored for good.
    Keep,
}

#[derive(Clone, Copy)]
struct Rights {
    is_writable: bool,
    /// Elements of dynamic arrays are not: `SetLength` moves them.
    is_stable: bool,
    is_immortal: bool,
}

struct Search<'a> {
    access: Access,
    fits: &'a dyn Fn(TypeId) -> bool,
}

impl Generator {
    pub(super) fn place(
        &self,
        access: Access,
        depth: usize,
        fits: impl Fn(TypeId) -> bool,
    ) -> Option<Place> {
        let search = Search { access, fits: &fits };
        let variables = &self.scope.variables;
        // The latest variables are preferred, so that a block uses what it introduced.
        let reach = self.pick(&[3, 8, usize::MAX]).min(variables.len());
        let (earlier, later) = variables.split_at(variables.len() - self.below(reach.max(1)));
        let mut candidates = earlier.iter().rev().chain(later);
        let root = candidates.find(|it| self.leads_to(&search, it.ty, self.rights(it)))?;
        let (mut place, mut rights) =
            (Place { text: root.text.clone(), ty: root.ty }, self.rights(root));
        loop {
            let inner = self.inner_rights(place.ty, rights);
            let parts = self.parts(place.ty).enumerate();
            let part = self.choose(parts.filter(|&(_, ty)| self.leads_to(&search, ty, inner)));
            let stops = self.is_found(&search, place.ty, rights) && self.one_in(3);
            let Some((index, ty)) = part.filter(|_| !stops) else { return Some(place) };
            place = Place { text: place.text + &self.selector(place.ty, index, depth), ty };
            rights = inner;
        }
    }

    pub(super) fn place_of(&self, access: Access, depth: usize, ty: TypeId) -> Option<String> {
        Some(self.place(access, depth, |it| it == ty)?.text)
    }

    /// A place that may be spelled several times.
    pub(super) fn steady_place(
        &self,
        access: Access,
        fits: impl Fn(TypeId) -> bool,
    ) -> Option<Place> {
        self.place(access, 0, fits).map(|it| Place { text: fixed(&it.text), ..it })
    }

    fn rights(&self, variable: &Variable) -> Rights {
        let is_writable = variable.level.is_some_and(|level| level >= self.scope.writes_from);
        Rights { is_writable, is_stable: true, is_immortal: variable.is_immortal }
    }

    fn inner_rights(&self, ty: TypeId, outer: Rights) -> Rights {
        let is_writable = self.may_have_effects();
        match self.kind(ty) {
            Kind::Pointer(_) | Kind::Class(_) => {
                Rights { is_writable, is_stable: true, is_immortal: true }
            }
            Kind::Dynamic(_) => Rights { is_writable, is_stable: false, is_immortal: false },
            _ => outer,
        }
    }

    fn is_found(&self, search: &Search, ty: TypeId, rights: Rights) -> bool {
        let is_allowed = match search.access {
            Access::Read => true,
            Access::Write => rights.is_writable,
            Access::Borrow => rights.is_writable && rights.is_stable,
            Access::Keep => rights.is_immortal,
        };
        is_allowed && !matches!(self.kind(ty), Kind::Open(_)) && (search.fits)(ty)
    }

    fn leads_to(&self, search: &Search, ty: TypeId, rights: Rights) -> bool {
        let inner = self.inner_rights(ty, rights);
        self.is_found(search, ty, rights)
            || self.parts(ty).any(|it| self.leads_to(search, it, inner))
    }

    /// At depth 0, an index depends on nothing that a statement can change.
    fn selector(&self, ty: TypeId, part: usize, depth: usize) -> String {
        match *self.kind(ty) {
            Kind::Array { index, .. } => format!("[{}]", self.ordinal_within(index, depth)),
            Kind::Dynamic(_) => format!("[{}]", self.ranged(0, MIN_DYNAMIC_LENGTH - 1, depth)),
            Kind::Open(_) => format!("[{}]", self.ranged(0, MIN_LENGTH - 1, depth)),
            Kind::Pointer(_) => "^".into(),
            _ => format!(".{}", self.fields(ty)[part].0),
        }
    }
}

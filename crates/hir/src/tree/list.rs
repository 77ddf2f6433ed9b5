//! Lists of declarations, and the names in them.

use std::{hash::BuildHasher, ops::Deref, sync::OnceLock};

use pasjvm_syntax::Flags;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::{Decl, DeclKind};
use crate::Name;

/// Below this many declarations, a scan is quicker than a table.
const SCAN_LIMIT: usize = 24;

/// The declarations of a section, a structured type or a block, in order.
#[derive(Debug)]
pub struct Decls {
    list: Vec<Decl>,
    /// Has the [`bit`] of each name, which spares most lookups the scan.
    filter: u128,
    table: OnceLock<FxHashMap<Name, SmallVec<[u32; 2]>>>,
}

impl Decls {
    pub(crate) const fn empty() -> Decls {
        Decls { list: Vec::new(), filter: 0, table: OnceLock::new() }
    }

    pub(crate) fn new(mut list: Vec<Decl>) -> Decls {
        list.shrink_to_fit();
        let filter = list.iter().fold(0, |filter, decl| filter | bit(decl.name.name));
        Decls { list, filter, table: OnceLock::new() }
    }

    #[inline]
    pub(crate) fn may_have(&self, name: Name) -> bool {
        self.filter & bit(name) != 0
    }

    /// The indices of the declarations of a name, in order.
    #[inline]
    pub(crate) fn named(&self, name: Name) -> impl Iterator<Item = u32> {
        let (listed, unlisted): (&[u32], &[Decl]) = match self.may_have(name) {
            false => (&[], &[]),
            true if self.len() <= SCAN_LIMIT => (&[], self),
            true => (self.table().get(&name).map_or(&[], |it| it), &[]),
        };
        let scanned = (0..)
            .zip(unlisted)
            .filter(move |(_, decl)| decl.name.name == name && decl.binds_name());
        listed.iter().copied().chain(scanned.map(|(index, _)| index))
    }

    fn table(&self) -> &FxHashMap<Name, SmallVec<[u32; 2]>> {
        self.table.get_or_init(|| {
            let mut table = FxHashMap::with_capacity_and_hasher(self.len(), FxBuildHasher);
            for (index, decl) in (0..).zip(self.iter()).filter(|(_, decl)| decl.binds_name()) {
                table.entry(decl.name.name).or_insert_with(SmallVec::new).push(index);
            }
            table
        })
    }
}

fn bit(name: Name) -> u128 {
    1 << (FxBuildHasher.hash_one(name) % 128)
}

impl Deref for Decls {
    type Target = [Decl];

    fn deref(&self) -> &[Decl] {
        &self.list
    }
}

impl PartialEq for Decls {
    fn eq(&self, other: &Decls) -> bool {
        self.list == other.list
    }
}

impl Eq for Decls {}

impl Decl {
    /// All declarations do but the implementations of methods and the members of scoped enumerations.
    pub(crate) fn binds_name(&self) -> bool {
        match &self.kind {
            DeclKind::Routine(routine) => routine.owner.is_empty(),
            DeclKind::EnumMember { .. } => !self.switches.has(Flags::SCOPED_ENUMS),
            _ => true,
        }
    }
}

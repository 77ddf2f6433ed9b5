//! The names of classes and members as they are written.

use pasjvm_classfile::{ConstantPool, MemberKind, PoolIndex, Resolver};
use pasjvm_db::Db;
use pasjvm_mir::ir::{BaseType, ClassRef, Dispatch, FieldRef, Selector, Type};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::symbol::Member;

/// Classes that lost their name to another, each with an external class that has its new one.
pub(crate) type Renames = Vec<(ClassRef, ClassRef)>;

#[derive(Clone, Copy)]
pub(crate) struct Names<'a> {
    pub(crate) db: &'a dyn Db,
    pub(crate) renames: &'a [(ClassRef, ClassRef)],
}

impl<'a> Names<'a> {
    pub(crate) fn class(self, class: ClassRef) -> &'a str {
        self.renamed(class).name(self.db)
    }

    pub(crate) fn field_descriptor(self, ty: Type) -> String {
        let mut text = String::with_capacity(64);
        self.write_descriptor(ty, &mut text);
        text
    }

    pub(crate) fn method_descriptor(self, selector: Selector) -> String {
        let mut text = String::with_capacity(128);
        text.push('(');
        selector.params(self.db).iter().for_each(|&ty| self.write_descriptor(ty, &mut text));
        text.push(')');
        self.write_descriptor(selector.result(self.db), &mut text);
        text
    }

    fn write_descriptor(self, mut ty: Type, text: &mut String) {
        if let BaseType::Class(class) = &mut ty.base {
            *class = self.renamed(*class);
        }
        ty.write_descriptor(self.db, text);
    }

    fn renamed(self, class: ClassRef) -> ClassRef {
        self.renames.iter().find(|rename| rename.0 == class).map_or(class, |rename| rename.1)
    }
}

/// Enters symbols in the pool of one class, spelling each only once.
pub(crate) struct PoolEntries<'a> {
    names: Names<'a>,
    class: ClassRef,
    is_interface: bool,
    /// The class has these itself, even where its code was moved here from another.
    constants: FxHashSet<FieldRef>,
    classes: FxHashMap<Type, PoolIndex>,
    members: FxHashMap<Member, PoolIndex>,
}

impl<'a> PoolEntries<'a> {
    pub(crate) fn new(
        names: Names<'a>,
        class: ClassRef,
        is_interface: bool,
        constants: FxHashSet<FieldRef>,
    ) -> Self {
        let classes = FxHashMap::with_capacity_and_hasher(28, FxBuildHasher);
        let members = FxHashMap::with_capacity_and_hasher(56, FxBuildHasher);
        PoolEntries { names, class, is_interface, constants, classes, members }
    }
}

impl Resolver<Type, Member> for PoolEntries<'_> {
    fn class(&mut self, pool: &mut ConstantPool, ty: Type) -> PoolIndex {
        *self.classes.entry(ty).or_insert_with(|| match ty.as_class() {
            Some(class) => pool.class(self.names.class(class)),
            None => pool.class(&self.names.field_descriptor(ty)),
        })
    }

    fn member(&mut self, pool: &mut ConstantPool, member: Member) -> PoolIndex {
        if let Some(&index) = self.members.get(&member) {
            return index;
        }
        let (names, db) = (self.names, self.names.db);
        let (class, name, descriptor) = match member {
            Member::Field(it) => {
                let class = if self.constants.contains(&it) { self.class } else { it.class(db) };
                (class, it.name(db), names.field_descriptor(it.ty(db)))
            }
            Member::Call(_, it) | Member::New(it) => {
                let selector = it.selector(db);
                (it.class(db), selector.name(db), names.method_descriptor(selector))
            }
        };
        let kind = match member {
            Member::Field(_) => MemberKind::Field,
            Member::Call(Dispatch::Interface | Dispatch::InterfaceStatic, _) => {
                MemberKind::InterfaceMethod
            }
            // The parts of a split method are called as those of a class are.
            _ if self.is_interface && class == self.class => MemberKind::InterfaceMethod,
            _ => MemberKind::Method,
        };
        let class = self.class(pool, Type::class(class));
        let index = pool.member(kind, class, name, &descriptor);
        self.members.insert(member, index);
        index
    }
}

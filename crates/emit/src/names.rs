//! The names of classes and members as they are written.

use pasjvm_classfile::{ConstantPool, MemberKind, PoolIndex, Resolver};
use pasjvm_db::Db;
use pasjvm_mir::ir::{BaseType, ClassRef, Dispatch, Selector, Type};
use rustc_hash::FxHashMap;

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
    /// The class itself, if it is an interface: the parts of its split methods are its members.
    interface: Option<ClassRef>,
    classes: FxHashMap<Type, PoolIndex>,
    members: FxHashMap<Member, PoolIndex>,
}

impl<'a> PoolEntries<'a> {
    pub(crate) fn new(names: Names<'a>, interface: Option<ClassRef>) -> Self {
        PoolEntries {
            names,
            interface,
            classes: FxHashMap::default(),
            members: FxHashMap::default(),
        }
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
        let kind = match member {
            Member::Field(_) => MemberKind::Field,
            Member::Call(Dispatch::Interface | Dispatch::InterfaceStatic, _) => {
                MemberKind::InterfaceMethod
            }
            Member::Call(_, it) if Some(it.class(db)) == self.interface => {
                MemberKind::InterfaceMethod
            }
            Member::Call(..) | Member::New(_) => MemberKind::Method,
        };
        let (class, name, descriptor) = match member {
            Member::Field(it) => (it.class(db), it.name(db), names.field_descriptor(it.ty(db))),
            Member::Call(_, it) | Member::New(it) => {
                let selector = it.selector(db);
                (it.class(db), selector.name(db), names.method_descriptor(selector))
            }
        };
        let class = self.class(pool, Type::class(class));
        let index = pool.member(kind, class, name, &descriptor);
        self.members.insert(member, index);
        index
    }
}

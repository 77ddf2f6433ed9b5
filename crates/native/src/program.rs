//! The classes that have been loaded, with their members.

mod load;
mod resolve;

use std::iter;

use cranelift_entity::PrimaryMap;
use pasjvm_classfile::{Access, ConstantValue};
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use crate::{
    FindClass, Redirect,
    descriptor::{self, Kind, Storage},
    ir::{Interner, Value, id},
    read::{ClassFile, Code},
};

id!(ClassId, "C");
id!(FieldId, "field");
id!(MethodId, "m");
id!(TextId, "t");
id!(SelectorId, "selector");

pub(crate) struct Program<'a> {
    /// A class comes after its supertypes and its component.
    pub(crate) classes: PrimaryMap<ClassId, Class>,
    pub(crate) fields: PrimaryMap<FieldId, Field>,
    pub(crate) methods: PrimaryMap<MethodId, Method>,
    /// String literals, as UTF-16.
    pub(crate) texts: Interner<TextId, Box<[u16]>>,
    pub(crate) selectors: Interner<SelectorId, Selector>,
    pub(crate) redirects: &'a [Redirect<'a>],
    find_class: Box<FindClass<'a>>,
    by_name: FxHashMap<SmolStr, ClassId>,
    /// Lambda classes that nothing has asked for yet.
    generated: FxHashMap<SmolStr, ClassFile>,
    /// The classes whose supertypes are being loaded.
    loading: Vec<SmolStr>,
}

#[derive(Default)]
pub(crate) struct Class {
    pub(crate) name: SmolStr,
    pub(crate) inner_name: Option<SmolStr>,
    pub(crate) source_file: Option<SmolStr>,
    pub(crate) access: Access,
    /// The superclass. For an array of references, the array of its component's parent.
    pub(crate) parent: Option<ClassId>,
    pub(crate) interfaces: Vec<ClassId>,
    /// What an array holds.
    pub(crate) element: Option<Storage>,
    /// The class of the elements, if they are references.
    pub(crate) component: Option<ClassId>,
    pub(crate) fields: Vec<FieldId>,
    pub(crate) initializer: Option<MethodId>,
    /// There is no such class. It stands in as an empty interface, for type tests.
    pub(crate) is_missing: bool,
    /// The class itself, and all that it extends or implements. Sorted.
    pub(crate) ancestors: Vec<ClassId>,
    has_default_method: bool,
    field_index: FxHashMap<Signature, FieldId>,
    method_index: FxHashMap<Signature, MethodId>,
}

/// A name and a descriptor.
type Signature = (SmolStr, SmolStr);

pub(crate) struct Field {
    pub(crate) class: ClassId,
    pub(crate) descriptor: SmolStr,
    pub(crate) storage: Storage,
    pub(crate) is_static: bool,
    /// What a static field holds at the start, if not zero.
    pub(crate) initial: Option<Value>,
}

pub(crate) struct Method {
    pub(crate) class: ClassId,
    pub(crate) access: Access,
    pub(crate) name: SmolStr,
    pub(crate) descriptor: SmolStr,
    /// Taken when the method is lowered.
    pub(crate) code: Option<Code>,
}

/// A virtual call: the class that it names, and the method that this resolves to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Selector {
    pub(crate) receiver: ClassId,
    pub(crate) method: MethodId,
}

impl<'a> Program<'a> {
    pub(crate) fn new(find_class: &'a mut FindClass<'a>, redirects: &'a [Redirect<'a>]) -> Self {
        Program {
            classes: PrimaryMap::new(),
            fields: PrimaryMap::new(),
            methods: PrimaryMap::new(),
            texts: Interner::default(),
            selectors: Interner::default(),
            redirects,
            find_class: Box::new(find_class),
            by_name: FxHashMap::default(),
            generated: FxHashMap::default(),
            loading: Vec::new(),
        }
    }

    pub(crate) fn constant(&mut self, constant: &ConstantValue) -> Value {
        match constant {
            ConstantValue::Int(value) => Value::Int(*value),
            ConstantValue::Long(value) => Value::Long(*value),
            ConstantValue::Float(bits) => Value::Float(*bits),
            ConstantValue::Double(bits) => Value::Double(*bits),
            ConstantValue::String(units) => Value::Text(self.texts.intern(units.clone())),
        }
    }

    /// The class of a reference type, unless nothing has needed it.
    pub(crate) fn loaded(&self, descriptor: &str) -> Option<ClassId> {
        self.by_name.get(descriptor::class_name(descriptor)).copied()
    }

    /// A class, its parent, and so on up to `Object`.
    pub(crate) fn lineage(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        iter::successors(Some(class), |&class| self.classes[class].parent)
    }

    pub(crate) fn is_subtype(&self, class: ClassId, of: ClassId) -> bool {
        match (self.classes[class].component, self.classes[of].component) {
            (Some(class), Some(of)) => self.is_subtype(class, of),
            _ => self.classes[class].ancestors.binary_search(&of).is_ok(),
        }
    }

    /// Whether the subtypes of a class are just those that have it in their lineage.
    pub(crate) fn is_tree_type(&self, class: ClassId) -> bool {
        match self.classes[class].component {
            Some(component) => self.is_tree_type(component),
            None => !self.classes[class].is_interface(),
        }
    }

    /// The initialisers that a use of the class starts directly, in order, given by their classes.
    pub(crate) fn initializers(&self, class: ClassId) -> Vec<ClassId> {
        match self.classes[class].initializer {
            Some(_) => vec![class],
            None => self.prerequisites(class),
        }
    }

    /// The initialisers that run before the class's own (JVMS 5.5, step 7).
    pub(crate) fn prerequisites(&self, class: ClassId) -> Vec<ClassId> {
        let class = &self.classes[class];
        if class.is_interface() {
            return Vec::new();
        }
        let mut found = class.parent.map_or_else(Vec::new, |parent| self.initializers(parent));
        self.interface_initializers(class, &mut FxHashSet::default(), &mut found);
        found
    }

    fn interface_initializers(
        &self,
        class: &Class,
        seen: &mut FxHashSet<ClassId>,
        found: &mut Vec<ClassId>,
    ) {
        for &id in &class.interfaces {
            let interface = &self.classes[id];
            if seen.insert(id) {
                self.interface_initializers(interface, seen, found);
                if interface.has_default_method && interface.initializer.is_some() {
                    found.push(id);
                }
            }
        }
    }
}

impl Class {
    pub(crate) fn is_interface(&self) -> bool {
        self.access.contains(Access::INTERFACE)
    }

    pub(crate) fn method(&self, name: &str, descriptor: &str) -> Option<MethodId> {
        self.method_index.get(&(name.into(), descriptor.into())).copied()
    }

    fn package(&self) -> &str {
        self.name.rsplit_once('/').map_or("", |(package, _)| package)
    }
}

impl Method {
    pub(crate) fn is_static(&self) -> bool {
        self.access.contains(Access::STATIC)
    }

    /// The receiver comes first.
    pub(crate) fn parameters(&self) -> impl Iterator<Item = &str> {
        let receiver = (!self.is_static()).then_some("Ljava/lang/Object;");
        receiver.into_iter().chain(descriptor::parameters(&self.descriptor))
    }

    pub(crate) fn result(&self) -> Option<Kind> {
        Kind::of(descriptor::result(&self.descriptor))
    }
}

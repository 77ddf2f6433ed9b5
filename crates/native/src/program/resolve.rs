//! From a symbolic reference to a member (JVMS 5.4.3), and from that to what a receiver runs
//! (JVMS 5.4.6).

use pasjvm_classfile::Access;

use super::{ClassId, FieldId, MethodId, Program, Selector, Signature};
use crate::{error::Failure, read::Member};

impl Program<'_> {
    pub(crate) fn field(&mut self, member: &Member, is_static: bool) -> Result<FieldId, Failure> {
        let class = self.class_or_stand_in(&member.class)?;
        let signature = signature(member);
        let found = self.lineage(class).find_map(|class| self.own_field(class, &signature));
        let found = found.filter(|&field| self.fields[field].is_static == is_static);
        found.ok_or_else(|| Failure::Missing(member.to_string()))
    }

    /// A field of the class or of the interfaces that it names.
    fn own_field(&self, class: ClassId, signature: &Signature) -> Option<FieldId> {
        let class = &self.classes[class];
        let inherited = || class.interfaces.iter().find_map(|&it| self.own_field(it, signature));
        class.field_index.get(signature).copied().or_else(inherited)
    }

    pub(crate) fn method(&mut self, member: &Member, is_static: bool) -> Result<Selector, Failure> {
        let receiver = self.class_or_stand_in(&member.class)?;
        let signature = signature(member);
        let declared = |class: ClassId| self.classes[class].method_index.get(&signature).copied();
        let found = if member.name == "<init>" {
            declared(receiver)
        } else {
            let inherited = || self.interface_method(receiver, &signature);
            self.lineage(receiver).find_map(declared).or_else(inherited)
        };
        let found = found.filter(|&method| self.methods[method].is_static() == is_static);
        let method = found.ok_or_else(|| Failure::Missing(member.to_string()))?;
        Ok(Selector { receiver, method })
    }

    /// The method that an instance of `class` runs in place of `resolved`. It may be abstract.
    pub(crate) fn select(&self, class: ClassId, resolved: MethodId) -> MethodId {
        let method = &self.methods[resolved];
        let signature = (method.name.clone(), method.descriptor.clone());
        let below = self.lineage(class).take_while(|&class| class != method.class);
        let candidates = below.filter_map(|class| self.instance_method(class, &signature));

        // Only its own package overrides a method without a modifier, until one there widens it.
        let package = self.classes[method.class].package();
        let is_open = |access: Access| access.intersects(Access::PUBLIC | Access::PROTECTED);
        let mut open = is_open(method.access);
        let mut selected = None;
        for id in candidates.collect::<Vec<_>>().into_iter().rev() {
            let candidate = &self.methods[id];
            if open || self.classes[candidate.class].package() == package {
                open |= is_open(candidate.access);
                selected = Some(id);
            }
        }
        if selected.is_none() && self.classes[method.class].is_interface() {
            selected = self.interface_method(class, &signature);
        }
        selected.unwrap_or(resolved)
    }

    /// A maximally specific method of the class's interfaces, with a body if there is one such.
    fn interface_method(&self, class: ClassId, signature: &Signature) -> Option<MethodId> {
        let ancestors = self.classes[class].ancestors.iter().copied();
        let interfaces = ancestors.filter(|&it| self.classes[it].is_interface());
        let all: Vec<_> = interfaces.filter_map(|it| self.instance_method(it, signature)).collect();
        let overrides = |a: MethodId, b: MethodId| {
            a != b && self.is_subtype(self.methods[a].class, self.methods[b].class)
        };
        let specific = all.iter().copied().filter(|&it| !all.iter().any(|&by| overrides(by, it)));
        specific.min_by_key(|&method| self.methods[method].access.contains(Access::ABSTRACT))
    }

    fn instance_method(&self, class: ClassId, signature: &Signature) -> Option<MethodId> {
        let method = *self.classes[class].method_index.get(signature)?;
        let is_virtual = !self.methods[method].access.intersects(Access::STATIC | Access::PRIVATE);
        is_virtual.then_some(method)
    }
}

fn signature(member: &Member) -> Signature {
    (member.name.clone(), member.descriptor.clone())
}

//! The class library of native executables: Java's own classes, written in Pascal.
//!
//! It must not need System, and some of its classes stand for interfaces.

use pasjvm_abi as abi;

use super::Members;
use crate::{
    build::Builder,
    class::Access,
    ir::{Dispatch, MethodRef},
};

impl Members<'_, '_> {
    /// Makes an interface of a class that stands for one, and implements it where it is the parent.
    pub(super) fn java_base_header(&mut self) {
        let (db, shape) = (self.db, &mut self.shape);
        if !self.class.origin(db).def().is_some_and(|def| abi::is_in_java_base(db, def)) {
            return;
        }
        if abi::is_java_base_interface(db, shape.parent) {
            shape.interfaces.push(std::mem::replace(&mut shape.parent, abi::known(db).object));
        }
        let is_constructor = |method: MethodRef| method.selector(db).name(db) == "<init>";
        if abi::is_java_base_interface(db, self.class) {
            shape.access |= Access::INTERFACE | Access::ABSTRACT;
            shape.methods.retain(|def| !is_constructor(def.method));
        }
        // Java calls the inherited constructors too.
        for def in &mut shape.methods {
            def.on_demand &= !is_constructor(def.method);
        }
    }
}

impl Builder<'_> {
    pub(crate) fn is_java_base(&self) -> bool {
        let file = self.class.origin(self.db).source_file(self.db);
        file.is_some_and(|file| file.options(self.db).java_base)
    }

    /// What a call becomes if the method's class stands for an interface.
    pub(crate) fn java_base_call(
        &self,
        dispatch: Dispatch,
        method: MethodRef,
    ) -> (Dispatch, MethodRef) {
        let db = self.db;
        match dispatch {
            _ if !abi::is_java_base_interface(db, method.class(db)) => (dispatch, method),
            Dispatch::Static | Dispatch::InterfaceStatic => (Dispatch::InterfaceStatic, method),
            Dispatch::Virtual | Dispatch::Interface => (Dispatch::Interface, method),
            Dispatch::Special => {
                (dispatch, MethodRef::new(db, self.known.object, method.selector(db)))
            }
        }
    }
}

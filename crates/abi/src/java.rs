//! What Java sees of Pascal, which is what FPC's JVM port shows it.
//!
//! Pascal code calls the methods of [`crate::method`]. Where Java needs another descriptor, or a
//! value needs converting, the method described here is a bridge beside that one.

mod exports;
mod members;
mod types;

use pasjvm_db::Db;
use pasjvm_hir::{self as hir, Def, DefKind, Storage};

pub use self::{
    exports::{has_java_method, is_exported, is_held_for_java, java_visibility, serving_method},
    members::{Header, Member, Role, accessor_method, is_bridged, java_method, method_name},
    types::{
        generic_signature, is_changed_in_place, is_shared, java_parameter_type, java_type,
        pointed_element, thread_holder,
    },
};
pub(crate) use self::{
    exports::{has_own_face, implements_java},
    members::{body_name, inherited_members, members_of, namesakes, wanted_selector},
};
use crate::{ClassRef, class_of, field, host_class};

/// How Java knows a declaration.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JavaName {
    /// A type's own class, or else the class that has the member.
    pub class: ClassRef,
    /// The name, after any renaming, and the descriptor.
    pub member: Option<(String, String)>,
}

/// `None` for what has no class or member of its own.
pub fn java_name(db: &dyn Db, def: Def) -> Option<JavaName> {
    let member = match def.kind(db) {
        DefKind::Struct(_) | DefKind::Enum | DefKind::ProcedureType => {
            return Some(JavaName { class: class_of(db, def), member: None });
        }
        DefKind::Routine => {
            let selector = java_method(db, Member::routine(def)).method.selector(db);
            (selector.name(db).to_string(), selector.descriptor(db))
        }
        DefKind::Variable => {
            if matches!(hir::variable(db, def).storage, Storage::Local | Storage::Overlay) {
                return None;
            }
            let field = field(db, def);
            (field.name(db).to_string(), field.ty(db).descriptor(db))
        }
        _ => return None,
    };
    Some(JavaName { class: host_class(db, def), member: Some(member) })
}

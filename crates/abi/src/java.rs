//! The descriptors that Java sees, which are those of FPC's JVM port.

use pasjvm_db::Db;
use pasjvm_hir::{
    self as hir, Binding, Def, DefKind, ParamMode, ProcKind, RoutineKind, Storage, Ty, TyKind,
};

use crate::{
    ClassRef, RTL_PACKAGE, Repr, class_of, collisions, field, host_class, names::path, repr,
    value_type,
};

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
        DefKind::Struct(_) => return Some(JavaName { class: class_of(db, def), member: None }),
        DefKind::Routine => {
            let first = crate::first_declaration(db, def);
            let collision = collisions(db, first.file(db)).iter().find(|it| it.renamed == first);
            let name = collision.map_or(name(db, first), |collision| &collision.new_name);
            (name.to_owned(), descriptor(db, first).clone())
        }
        DefKind::Variable => {
            let variable = hir::variable(db, def);
            if matches!(variable.storage, Storage::Local | Storage::Overlay) {
                return None;
            }
            (field(db, def).name(db).to_string(), value_form(db, variable.ty))
        }
        _ => return None,
    };
    Some(JavaName { class: host_class(db, def), member: Some(member) })
}

/// The descriptor of a routine as a Java caller knows it.
#[salsa::tracked]
pub(crate) fn descriptor(db: &dyn Db, def: Def) -> String {
    let signature = hir::signature(db, def);
    let mut text = String::from("(");
    if hir::routine(db, def).binding == Binding::Class {
        text.push_str("Ljava/lang/Class;");
    }
    for param in &signature.params {
        text.push_str(&match param.mode {
            ParamMode::Value | ParamMode::Const => value_form(db, param.ty),
            ParamMode::Var | ParamMode::Out | ParamMode::ConstRef => reference_form(db, param.ty),
        });
        if param.ty.kind == TyKind::OpenString {
            text.push('I');
        }
    }
    text + ")" + &value_form(db, signature.result)
}

/// The name of a routine as a Java caller knows it.
pub(crate) fn name(db: &dyn Db, def: Def) -> &str {
    let routine = hir::routine(db, def);
    let is_of_class = routine.self_ty.is_some_and(|ty| matches!(ty.kind, TyKind::Class(_)));
    match routine.kind {
        RoutineKind::Constructor if is_of_class && routine.binding == Binding::Instance => "<init>",
        _ => def.spelling(db),
    }
}

fn value_form(db: &dyn Db, ty: Ty) -> String {
    let rtl_class = |name: &str| format!("L{RTL_PACKAGE}{name};");
    match ty.kind {
        TyKind::Enum(def) | TyKind::Procedure(def) => format!("L{};", path(db, def)),
        TyKind::ShortString(_) | TyKind::OpenString => rtl_class("ShortstringClass"),
        TyKind::Set(set) => match set.element(db).kind {
            TyKind::Enum(_) => "Ljava/util/EnumSet;".into(),
            _ => rtl_class("FpcBitSet"),
        },
        TyKind::Array(_) | TyKind::DynArray(_) | TyKind::JavaArray(_) | TyKind::OpenArray(_) => {
            format!("[{}", value_form(db, ty.element(db).unwrap_or(Ty::ERROR)))
        }
        TyKind::ClassRef(_) => "Ljava/lang/Class;".into(),
        TyKind::Pointer(pointee) => match pointee.ty(db) {
            target if target.kind == TyKind::Untyped => value_form(db, target),
            // A pointer may lead back to itself.
            target
                if matches!(pointee, hir::Pointee::Forward(_)) && target.structure().is_none() =>
            {
                format!("[{}", value_type(db, ty).descriptor(db))
            }
            target => reference_form(db, target),
        },
        _ => value_type(db, ty).descriptor(db),
    }
}

/// An array whose element 0 is the variable, unless the value is changed in place.
fn reference_form(db: &dyn Db, ty: Ty) -> String {
    let is_changed_in_place = match ty.kind {
        TyKind::Set(_) | TyKind::OpenArray(_) => true,
        TyKind::Procedure(def) => def.proc_kind(db) == ProcKind::Method,
        _ => matches!(repr(db, ty), Repr::Record(_) | Repr::Array { .. }),
    };
    format!("{}{}", if is_changed_in_place { "" } else { "[" }, value_form(db, ty))
}

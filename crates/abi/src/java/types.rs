//! The Java types of Pascal types.

use pasjvm_db::Db;
use pasjvm_hir::{self as hir, Def, ParamMode, ProcKind, Storage, Ty, TyKind};

use crate::{
    ClassRef, Repr, Type, array_type, class_of, class_type, classes::thread_holder_class,
    is_bit_packed, is_exported, repr, system_class, value_type,
};

/// Whether Java can use a variable of this type just as Pascal holds it.
pub fn is_shared(db: &dyn Db, ty: Ty) -> bool {
    match ty.kind {
        TyKind::Enum(_)
        | TyKind::Set(_)
        | TyKind::ShortString(_)
        | TyKind::OpenString
        | TyKind::DynArray(_)
        | TyKind::ClassRef(_) => false,
        TyKind::Procedure(def) => !matches!(def.proc_kind(db), ProcKind::Plain | ProcKind::Method),
        TyKind::Array(array) => is_bit_packed(db, array) || is_shared(db, array.element(db)),
        TyKind::OpenArray(element) => is_shared(db, element.ty(db)),
        _ => true,
    }
}

/// The elements of the array that Java sees a pointer as, if it sees it as one.
pub fn pointed_element(db: &dyn Db, pointer: Ty) -> Option<Ty> {
    let target = pointer.pointee(db).filter(|&target| is_shared(db, target))?;
    match repr(db, target) {
        Repr::Primitive(_) | Repr::Reference => Some(target),
        Repr::Array { element, .. } => Some(element),
        Repr::Record(_) | Repr::None => None,
    }
}

/// The type of a value, a result or a field.
pub fn java_type(db: &dyn Db, ty: Ty) -> Type {
    if is_shared(db, ty) {
        return pointed_element(db, ty).map_or_else(|| value_type(db, ty), |it| array_type(db, it));
    }
    Type::class(match ty.kind {
        TyKind::Enum(def) | TyKind::Procedure(def) => class_of(db, def),
        TyKind::Set(set) => match set.element(db).kind {
            TyKind::Enum(_) => ClassRef::external(db, "java/util/EnumSet"),
            _ => system_class(db, "FpcBitSet"),
        },
        TyKind::ClassRef(_) => ClassRef::external(db, "java/lang/Class"),
        TyKind::ShortString(_) | TyKind::OpenString => system_class(db, "ShortstringClass"),
        _ => return java_array_type(db, ty.element(db).unwrap_or(Ty::ERROR)),
    })
}

fn java_array_type(db: &dyn Db, element: Ty) -> Type {
    if is_shared(db, element) { array_type(db, element) } else { java_type(db, element).array() }
}

/// Whether a reference to a variable is its Java object, rather than an array that holds that.
pub fn is_changed_in_place(db: &dyn Db, ty: Ty) -> bool {
    matches!(ty.kind, TyKind::Set(_) | TyKind::OpenArray(_)) || repr(db, ty).is_aggregate()
}

pub fn java_parameter_type(db: &dyn Db, mode: ParamMode, ty: Ty) -> Type {
    match mode {
        ParamMode::Value | ParamMode::Const => java_type(db, ty),
        _ if is_changed_in_place(db, ty) => java_type(db, ty),
        _ => java_type(db, ty).array(),
    }
}

/// The descriptor of `java`, which is a type's Java type or an array of it, with type arguments.
pub fn generic_signature(db: &dyn Db, mut ty: Ty, java: Type) -> String {
    while let (TyKind::Array(_) | TyKind::DynArray(_) | TyKind::OpenArray(_), Some(element)) =
        (ty.kind, ty.element(db))
    {
        ty = element;
    }
    let argument = match ty.kind {
        TyKind::ClassRef(class) => Some(format!("+{}", class_type(db, class).descriptor(db))),
        TyKind::Set(set) if matches!(set.element(db).kind, TyKind::Enum(_)) => {
            Some(java_type(db, set.element(db)).descriptor(db))
        }
        _ => None,
    };
    let descriptor = java.descriptor(db);
    match (argument, descriptor.strip_suffix(';')) {
        (Some(argument), Some(class)) => format!("{class}<{argument}>;"),
        _ => descriptor,
    }
}

/// The class through which Java reaches a thread variable, if it can.
pub fn thread_holder(db: &dyn Db, def: Def) -> Option<ClassRef> {
    let hir::Variable { ty, storage, .. } = *hir::variable(db, def);
    let is_open = storage == Storage::Thread
        && is_exported(db, def)
        && is_shared(db, ty)
        && !repr(db, ty).is_aggregate();
    is_open.then(|| thread_holder_class(db, value_type(db, ty)))
}
